import pytest

from faro.content.cloth import HEIGHT, WIDTH
from faro.gui.picture import Sprite, art
from faro.kiosk.screens.closing import Closing
from faro.modes.lessons.contents import LessonList


def strip_of(game):
    return {button.name: button.rect for button in game.visit.stage.strip()}


def test_go_back_goes_one_level_and_leaves_no_finish_under_the_finger(visitor):
    spot = visitor.point("strip done")
    visitor.finish(spot)
    visitor.tap("lessons", "lesson 1", "help", spot)
    assert "do_it" in visitor.stage.targets()
    visitor.tap(spot)
    assert isinstance(visitor.stage.top, LessonList)
    visitor.finish(spot, spot, spot)
    assert isinstance(visitor.stage.top, Closing)
    assert visitor.texts().count("Finish") == 1


@pytest.mark.parametrize(
    "presses",
    [
        "gallery,next",
        "bank",
        "bank,open_bank,see_table",
        "bank,open_bank,see_table,menu,close_bank",
        "brace",
        "brace,accuse 1",
    ],
)
def test_go_back_leads_out_of_every_attraction(visitor, presses):
    visitor.finish("strip done")
    for name in presses.split(","):
        visitor.tap(name)
        if name != "run-on":
            visitor.settle()
    visitor.tap("strip done")
    assert isinstance(visitor.stage.top, Closing)


@pytest.mark.parametrize("low", [False, True])
def test_the_strip_keeps_its_places_in_a_lesson(visitor, low):
    visitor.tap(*["strip reach"] * low)
    places = strip_of(visitor)
    visitor.finish("strip done")
    visitor.tap("lessons", "lesson 1")
    assert strip_of(visitor) == places


def test_what_is_on_is_lit_and_the_rest_is_dark(visitor):
    visitor.tap("language fr", "strip motion", "strip sound", "strip sound")
    plates = {i.rect: i.art for i in visitor.kiosk.frame().items if isinstance(i, Sprite)}
    looks = {name: plates[rect] for name, rect in strip_of(visitor).items()}
    lit = {name: look for name, look in looks.items() if look != art("button-dark")}
    assert lit == dict.fromkeys(("language fr", "strip motion"), art("button-brass"))


def test_what_is_this_keeps_the_screen_still(visitor):
    before = visitor.kiosk.frame().backdrop, strip_of(visitor)
    visitor.tap("explain")
    assert (visitor.kiosk.frame().backdrop, strip_of(visitor)) == before
    assert "Done" in visitor.texts() and "Go back" not in visitor.texts()
    visitor.tap("strip reach")
    assert visitor.stage.top is visitor.scene


def test_the_wood_of_an_attractions_table_reaches_both_sides_and_lies_under_the_strip(visitor):
    visitor.finish("strip done")
    visitor.tap("lessons", "lesson 1")
    sprites = visitor.kiosk.frame().backdrop.sprites
    woods = [sprite.rect for sprite in sprites if sprite.art.endswith(("wood.jpg", "rail.jpg"))]
    assert len(woods) > 2 and {(rect.x, rect.w) for rect in woods} == {(0, WIDTH)}
    assert (0, 1020, WIDTH, 60) in woods


def test_on_a_square_screen_the_low_table_sits_on_the_bottom_edge(exhibit):
    def bottom():
        return game.loop.canvas.viewport.pixel((0, HEIGHT))[1]

    game = exhibit(size=(512, 384))
    game.tap("lower")
    assert bottom() == 384
    game.obey()
    assert game.visit.host.game.table.staked("you")
    game.tap("strip reach")
    assert bottom() == 336
