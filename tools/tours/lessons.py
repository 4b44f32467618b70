"""The list, and every step of every lesson."""

from faro.modes.lessons.host import Teaching
from tools.driver import Driver
from tools.tours import Fitting, Stops


def tour(fitting: Fitting) -> Stops:
    _, game = fitting.desktop()
    game.click("lessons")
    yield "list", game
    game.click("lesson 1")
    game.drag("chip-5", "K")
    yield "nudge", game
    number = 0
    while isinstance(game.host, Teaching):
        host, number = teaching(game), number + 1
        while step := host.course.step:
            game.step(1.3)  # the hand is half-way along its drag
            yield f"{number}-{host.course.steps_done + 1}", game
            if host.gesture and host.gesture.choice:
                game.click(host.gesture.end.centre)
                yield f"{number}-{host.course.steps_done + 1}-menu", game
                game.key("escape")
            game.click("do_it" if step.action else "onward")
            game.table.dealing.skip()
            game.step(0.25)
        yield f"{number}-end", game
        game.click(host.buttons()[0].name)
    game.close()


def teaching(game: Driver) -> Teaching:
    host = game.host
    assert isinstance(host, Teaching)
    return host
