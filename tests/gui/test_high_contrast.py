"""High contrast, measured in the pixels that the real game draws."""

from array import array
from itertools import islice

import pygame
import pytest

from faro.content.cloth import Rect
from faro.content.library import Library
from faro.gui import styles
from faro.gui.high_contrast import HIGH_CONTRAST
from faro.gui.picture import SCREEN, Backdrop, Frame, Run, Sprite, Text, Veil, art, text
from faro.gui.theme import LAMPLIGHT
from faro.sdl.canvas import Canvas
from faro.sdl.pictures import opaque
from tests.test_every_screen import luminance
from tools.exhibit import Exhibit
from tools.tours import Fitting, walk

SIZE = (960, 540)
SAMPLE = {"table": 8, "climaxes": 3, "story": 5, "kiosk": 7, "pages": 4}  # the first so many


def colours_in(surface):
    return {
        (pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255)
        for pixel in set(array("I", surface.copy().get_buffer().raw))
    }


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


class Eye:
    """Finds the words that are under 7:1 against any pixel that a letter lies on."""

    def __init__(self, size=SIZE):
        self.canvas, self.stencil = (Canvas(Library(), size, HIGH_CONTRAST) for _ in range(2))
        self.ground, self.letters, self.seen = opaque(size), opaque(size), set()

    def faint_words(self, frame):
        items = frame.items
        veiled = max((at for at, item in enumerate(items) if isinstance(item, Veil)), default=0)
        for at, item in islice(enumerate(items), veiled, None):
            if isinstance(item, Text) and item.opacity == 1 and item not in self.seen:
                self.seen.add(item)
                grounds = self._under(item, frame._replace(items=items[:at]))
                for words, style in item.runs:
                    ink = frame.theme.colours[style.colour]
                    if (worst := min((contrast(ink, g) for g in grounds), default=21)) < 7:
                        yield f"{words} ({worst:.1f}:1)"

    def _under(self, item, behind):
        plate = [Sprite(item.plate, item.rect.grown(20), plate=True)] if item.plate else []
        self.canvas.draw(self.ground, behind._replace(items=behind.items + plate))
        runs = tuple(Run(words, style.inked("light")) for words, style in item.runs)
        white = item._replace(runs=runs, plate="")
        self.stencil.draw(self.letters, behind._replace(backdrop=Backdrop(()), items=[white]))
        area = self.canvas.viewport.area(item.rect.grown(10)).clip(self.ground.get_rect())
        inked = pygame.mask.from_threshold(self.letters.subsurface(area), "white", (128,) * 3)
        ground, unused = self.ground.subsurface(area).copy(), (255, 0, 255)
        return colours_in(inked.to_surface(ground, setcolor=None, unsetcolor=unused)) - {unused}


def drawn(items, backdrop=(), theme=HIGH_CONTRAST, size=(320, 180)):
    surface = opaque(size)
    Canvas(Library(), size, theme).draw(surface, Frame(Backdrop(backdrop), items))
    return surface


@pytest.mark.parametrize("tour", SAMPLE)
def test_words_are_seven_to_one_and_fit_in_large_german(tour, tmp_path):
    eye, faults = Eye(), []
    fitting = Fitting(tmp_path, (320, 180), "de", larger_text=True, high_contrast=True)
    for stop, game in islice(walk(tour, fitting), SAMPLE[tour]):
        game.stop_drawing()
        frame = game.show.frame()
        assert frame.theme is HIGH_CONTRAST
        faults += [f"{stop}: {words}" for words in (*game.overflowing(), *eye.faint_words(frame))]
    game.close()
    assert len(eye.seen) > 10 and faults == []


def test_words_that_stray_from_their_ground_would_be_caught(launch):
    frame = launch(high_contrast=True).show.frame()
    paper = Sprite("art/paper.jpg", Rect(0, 0, 330, 100))
    frame.items[:] = [paper, text(Rect(0, 0, 600, 100), "Half on paper", styles.READING)]
    assert [*Eye().faint_words(frame)] == ["Half on paper (1.1:1)"]


@pytest.mark.parametrize(
    "name", ["title", "cloth", "paper", "rooms/tent", "houses/wine-cloth", "houses/navy-wood"]
)
def test_a_ground_is_one_colour_out_to_the_windows_edges(launch, name):
    launch()
    wall = (Sprite(f"art/{name}.jpg", SCREEN),)
    assert len(colours_in(drawn([], wall, size=(320, 240)))) <= 2
    assert len(colours_in(drawn([], wall, LAMPLIGHT))) > 50


def test_an_illustration_with_a_grounds_name_is_kept(launch):
    launch()
    assert len(colours_in(drawn([Sprite(art("gallery/layout"), SCREEN)]))) > 50


def test_a_red_card_is_printed_at_seven_to_one(launch):
    launch()
    card = drawn([Sprite(art("cards/AD"), Rect(0, 0, 400, 560))], size=SIZE)
    assert contrast(card.get_at((100, 140)), card.get_at((100, 30))) >= 7


def test_letters_that_the_plain_face_lacks_are_printed_in_the_usual_one(launch):
    def printed(words):
        return drawn([text(SCREEN, words, styles.LABEL.sized(300))]).get_buffer().raw

    launch()
    assert printed("ō") != printed("ễ")  # two blanks would be alike


def test_the_setting_thickens_the_ring_and_lasts(launch):
    def ring(game):
        game.key("tab")
        colour = game.show.frame().theme.colours["highlight"]
        return pygame.mask.from_threshold(game.window.surface, colour, (8, 8, 8)).count()

    game = launch(size=SIZE)
    thin = ring(game)
    game.click("settings", "high", "done")
    assert ring(launch(size=SIZE)) > 2 * thin > 0


@pytest.mark.parametrize("low", [False, True])
def test_a_visitor_has_it_from_the_strip_until_the_visit_ends(tmp_path, low):
    game = Exhibit(tmp_path, None, (320, 200), 1)
    game.wake()
    game.tap(*["strip reach"] * low, "strip contrast")
    assert game.show.frame().theme is HIGH_CONTRAST and game.controls()["strip contrast"].chosen
    for _ in range(2):  # to the warning, and through it
        game.step(100)
    game.wake()
    assert game.show.frame().theme is LAMPLIGHT
    game.close()
