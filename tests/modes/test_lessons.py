"""Lessons, played through the real loop by a pupil who does as the hand shows."""

import pytest

from faro.desktop.title import Title
from faro.gui.geometry import overlap
from faro.gui.picture import Sprite
from faro.gui.stage import Scene, Stage
from faro.modes.lessons.cards import instruction_rect
from faro.modes.lessons.contents import open_lessons
from faro.modes.nights import Nights
from faro.store.settings import Settings
from tests.content.folders import library_with
from tests.keys import move_focus
from tests.manual import blocks
from tools.driver import Driver
from tools.tours.lessons import teaching

# What each turn does for the pupil, which is what the lesson's words say that it does.
RESULTS = {
    1: [("won", 500), ("lost", -500), ("won", 500)],
    2: [("split", -250), ("won", 2750)],
    3: [("won", 500), ("stand_off", 0), ("won", 500), ("won", 500)],
    4: [("won", 250), ("won", 750)],
    5: [("won", 2000)],
}
EVERY_ACTION = """
bet 5 on 4-5-10, move 4-5-10 to 4-9, take 4-9, bet 1 on 2, bet 25 on K, move 2 to 2-7,
move 2-7 to 2/7, copper K, uncopper K, bar K, unbar K, move K to odd, take odd, take 2/7
"""


def follow_the_hand(game, by):
    host = teaching(game)
    for _ in range(60):
        game.settle()
        step, gesture = host.course.step, host.gesture
        if not step:
            return host
        if not step.action:
            game.tap("onward")
        elif gesture.start and by == "drags":
            game.drag(gesture.start.centre, gesture.end.centre)
        elif gesture.start:
            game.tap(gesture.start.centre)
            if game.stage.top is not game.scene:  # a tap on a stack opens its menu
                takes_back = not game.table.layout.is_on_cloth(gesture.end.centre)
                game.tap("take" if takes_back else "move")
            if game.seat.hand.chosen:
                game.tap(gesture.end.centre)
        else:
            game.tap(gesture.end.centre, *filter(None, [gesture.choice]))
    pytest.fail(f"stuck at: {step.say['en']}")


def results(host):
    return [(e.outcome, e.gain) for e in host.course.record.events if hasattr(e, "outcome")]


def lesson_of(actions, head):
    steps = "".join(f"- {{say: Go, do: {action.strip()}}}\n" for action in actions.split(","))
    return f"title: Mine\n{head}\nsteps:\n{steps}"


def pointing_hands(game):
    items = game.stage.frame().items
    return [i.rect for i in items if isinstance(i, Sprite) and i.art.endswith("pointer.png")]


@pytest.mark.parametrize("by", ["drags", "taps"])
def test_every_lesson_is_played_to_its_end_even_with_the_plain_layout(launch, by):
    game = launch(plain_layout=True)
    game.tap("lessons", "lesson 1")
    for number, expected in RESULTS.items():
        host = follow_the_hand(game, by)
        assert results(host) == expected
        assert host.course.lesson.closing["en"] in game.texts()
        game.tap("next" if number < 5 else "leave")
    game.tap("done")
    assert isinstance(game.stage.top, Title)
    assert not game.stage.store.nights()


@pytest.mark.parametrize("by", ["drags", "taps"])
def test_a_curators_lessons_can_use_every_action(launch, tmp_path, by):
    files = {
        "lessons/6.yaml": blocks("lessons.md")[0],
        "lessons/7.yaml": lesson_of(EVERY_ACTION, "pack: 7D"),
        "lessons/8.yaml": lesson_of(
            "call J Q for 25, withdraw J Q, bet 5 on Q, call J Q for 1, deal",
            "pack: AS\nturns_before: 24",
        ),
    }
    game = launch(library=library_with(tmp_path, files))
    game.tap("lessons", "next", "lesson 6")
    for expected in ([("won", 500)], [], [("won", 500), ("won", 400)]):
        assert results(follow_the_hand(game, by)) == expected
        assert not game.overflowing()
        game.tap(teaching(game).buttons()[0].name)


def test_a_wrong_move_is_nudged_and_changes_nothing(launch):
    game = launch()
    game.click("lessons", "lesson 1")
    before = teaching(game).course.table
    for move, nudge in (
        (lambda: game.drag("chip-5", "K"), "Not there"),
        (lambda: game.drag("chip-25", "Q"), "Use the $5 chip"),
        (lambda: game.click("deal"), "Not just yet"),
    ):
        move()
        assert any(nudge in text for text in game.texts())
        assert teaching(game).course.table == before
    game.drag("chip-5", "Q")
    game.settle()
    game.drag("Q", "purse")
    assert any("press Deal" in text for text in game.texts())
    assert teaching(game).course.table.staked("you") == 500


def test_the_next_instruction_waits_for_the_turn_and_leaving_does_not(launch):
    game = launch()
    game.click("lessons", "lesson 1", "do_it")
    game.settle()
    game.click("deal")
    game.wait(0.3)
    assert not any("you won" in text for text in game.texts())
    game.click("leave")
    assert "lesson 1" in game.stage.targets()


@pytest.mark.parametrize("reduced", [False, True])
def test_the_hand_moves_unless_motion_is_reduced(launch, reduced):
    game = launch(reduced_motion=reduced)
    game.click("lessons", "lesson 1")
    (before,) = pointing_hands(game)
    game.wait(1.2)
    assert (pointing_hands(game) == [before]) == reduced


def test_the_first_lesson_by_keyboard_alone(launch):
    game = launch()
    game.click("lessons", "lesson 1")
    for names in (["chip-5", "Q"], ["deal"], ["deal"], ["chip-5", "9"], ["copper", "9"], ["deal"]):
        for name in names:
            move_focus(game, name)
            game.key("return")
        game.settle()
    assert results(teaching(game)) == RESULTS[1]


def test_lessons_need_no_store(launch):
    desktop = launch().stage
    stage = Stage(desktop.assets, Settings())
    stage.show(Scene(stage))
    open_lessons(Nights(stage))
    game = Driver(stage, (640, 360))
    game.tap("lesson 5")
    assert results(follow_the_hand(game, "taps")) == RESULTS[5]
    game.close()


def test_a_broken_lesson_is_told_and_does_not_stop_the_game(launch, tmp_path):
    library = library_with(tmp_path, {"lessons/9.yaml": "titel: Mine"})
    game = launch(library=library)
    game.click("lessons")
    assert any(text.startswith("lessons/9.yaml:1:") for text in game.texts())


@pytest.mark.parametrize("name", ["rack", "limit-card", "box", "case-keeper"])
def test_the_instruction_never_hides_what_the_lesson_points_at(sit, name):
    layout = sit().table.layout
    thing = layout.fixture(name)
    assert not overlap(instruction_rect(layout, thing), thing)
