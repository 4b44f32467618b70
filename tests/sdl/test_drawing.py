import pygame
import pytest

from faro.content.cloth import Rect
from faro.gui import styles
from faro.gui.picture import text
from faro.sdl.canvas import Canvas
from faro.sdl.viewport import Viewport


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_redrawing_only_what_changed_gives_the_same_pixels_as_drawing_it_all(launch):
    game = launch(size=(640, 400))
    game.click("play")
    whole, fresh = game.window.surface.copy(), Canvas(game.show.library, (640, 400))

    def check():
        fresh.draw(whole, game.show.frame(), whole=True)
        assert pixels(whole) == pixels(game.window.surface)

    game.drag("chip-5", "high-card")
    game.press("chip-25")
    for place in ("K", "9-10", "odd"):
        game.move(place)
        check()
    game.release("odd")
    game.click("tab", "deal")
    for _ in range(40):
        game.step(0.07)
        check()
    game.click("menu")
    check()


def test_an_idle_table_is_not_drawn_again(sit):
    game = sit()
    game.wait(1)
    game.window.surface.fill("magenta")
    game.wait(1)
    assert game.window.surface.get_at((5, 5)) == pygame.Color("magenta")


@pytest.mark.parametrize("size", [(1024, 768), (2560, 1080), (3840, 2160)])
def test_the_design_is_centred_and_never_stretched(size):
    viewport = Viewport.filling(size)
    area = viewport.area(Rect(0, 0, 1920, 1080))
    assert area.w / area.h == pytest.approx(16 / 9, abs=0.002)
    assert area.center == (size[0] // 2, size[1] // 2)
    assert area.w == size[0] or area.h == size[1]


def test_a_resized_window_is_filled_with_wood_and_still_takes_bets(sit):
    game = sit()
    game.window.resize((600, 600))
    game.wait(0.5)
    red, green, blue, _ = game.window.surface.get_at((300, 40))
    assert red > green > blue and red > 40
    game.drag("chip-5", "K")
    assert game.table.view.table.staked("ann") == 500


def test_words_that_cannot_fit_are_known_to_overflow_and_stay_in_their_room(sit):
    lettering = sit().loop.canvas.lettering
    assert not lettering.fit(text(Rect(0, 0, 1, 1), "Faro", styles.READING), (100, 20)).overflows
    flood = text(Rect(0, 0, 1, 1), "{0} <b>\0 " * 4000, styles.READING)
    assert lettering.fit(flood, (100, 20)).overflows
    assert lettering.make(flood, (100, 20), 1).height <= 20 + 2 * lettering.bleed


def test_with_reduced_motion_nothing_travels(sit):
    game = sit(reduced_motion=True)
    game.drag("chip-5", "Q")
    game.click("deal")
    frames = set()
    for _ in range(60):
        game.step(0.04)
        frames.add(tuple(game.show.frame().items))
    assert 2 <= len(frames) <= 5


def test_a_decimal_point_has_room_of_its_own(sit):
    lettering = sit(size=(1920, 1080)).loop.canvas.lettering

    def width(words):
        return lettering.fit(text(Rect(0, 0, 1, 1), words, styles.SLIP_ASIDE), (400, 40)).width

    assert width("2.7") >= width("2") + width(".") + width("7")
