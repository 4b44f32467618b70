"""On every shipped map, and on the released ones, nothing lies on what it explains."""

from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from faro.content.cloth import LOW_REACH, Rect
from faro.content.library import SHIPPED_ASSETS, Library
from faro.gui.geometry import overlap
from faro.gui.picture import SCREEN, Backdrop, Frame, Style, Text, text
from faro.modes.houses.plate import rooms
from faro.rules.cards import RANKS
from faro.sdl.canvas import Canvas
from faro.table.paint import bank, cards, cloth, keeper, rail
from faro.table.paint.slip import paint_slip
from faro.table.stack_menu import StackMenu
from faro.table.state.messages import Slip
from tools.exhibit import Exhibit

FOUR_BY_THREE = (1024, 768)
LANGUAGES = ("en", "es", "fr", "de")
MAPS = ("table", "visitor", "low-reach")
RELEASED_TABLE = {
    "slip": (325, 268, 1204, 70),
    "clock": (250, 228, 350, 76),
    "speech": (240, 42, 362, 176),
    "soda-pile": (642, 42, 152, 212),
    "loser-pile": (868, 42, 152, 212),
    "box": (1052, 28, 188, 240),
}


@pytest.fixture
def at(sit, tmp_path):
    """A table on the named map after one turn, at which a press on a stack opens its menu."""
    kiosks = []

    def start(name, language="en"):
        if name in ("visitor", "low-reach"):
            kiosks.append(game := Exhibit(tmp_path / "data", None, (960, 540), 3, False))
            game.wake()
            game.settle()
            game.tap(*["strip reach"] * (name == "low-reach"))
            while "more-bets" not in game.controls():
                game.tap("6", "8", "deal")
                game.settle()
                game.wait(6, 1)
            game.tap("more-bets")
            game.stage.change(language=language)
            return game
        library = released(tmp_path / "mine") if name == "released" else None
        game = sit(purse=900, language=language, library=library)
        game.stop_drawing()
        game.click("deal")
        game.settle()
        return game

    yield start
    for kiosk in kiosks:
        kiosk.close()


def released(folder):
    tree = ElementTree.parse(SHIPPED_ASSETS / "table.tmx")
    for thing in tree.iter("object"):
        place = map(str, RELEASED_TABLE.get(thing.get("name"), ()))
        thing.attrib.update(zip(("x", "y", "width", "height"), place, strict=False))
    (folder / "assets").mkdir(parents=True)
    tree.write(folder / "assets/table.tmx")
    return Library(folder)


def inks(items, size, text_scale):
    """Where each of these texts really darkens or lightens a window, in the design's units."""
    canvas, screen, found = Canvas(Library(), size), pygame.Surface(size), []
    canvas.draw(screen, Frame(Backdrop(()), []))
    bare = screen.copy()
    for item in items:
        canvas.draw(screen, Frame(Backdrop(()), [item], text_scale))
        near = canvas.viewport.area(item.rect.grown(20)).clip(screen.get_rect())
        same = pygame.mask.from_threshold(
            screen.subsurface(near), (0, 0, 0), (12, 12, 12, 255), bare.subsurface(near)
        )
        same.invert()
        first, *rest = same.get_bounding_rects()
        ink, scale = first.unionall(rest).move(near.topleft), canvas.viewport.scale
        found.append(Rect(*canvas.viewport.point(ink.topleft), ink.w / scale, ink.h / scale))
    return found


def texts_in(items):
    return [item for item in items if isinstance(item, Text)]


@pytest.mark.parametrize(("size", "text_scale"), [((1920, 1080), 1), (FOUR_BY_THREE, 1.25)])
@pytest.mark.parametrize("name", [*MAPS, "released"])
def test_the_slip_the_labels_the_tags_and_the_clock_all_lie_apart(at, name, size, text_scale):
    view = at(name, "de").table.view
    layout, words = view.layout, view.words
    long = words("term.split.note")
    # A visitor's table never has more than one line to say.
    said = [Slip("Nein"), Slip(long)] + [Slip(long, long)] * (name in ("table", "released"))
    slips = inks([paint_slip(layout, slip)[0] for slip in said], size, text_scale)
    labels = inks(cards.pile_labels(view, False), size, text_scale)
    lit = (item for rank in RANKS for item in cloth.lit(view, rank, False, words("cloth.loses")))
    tags = inks(texts_in(lit), size, text_scale)
    rules = inks(texts_in(cloth.lettering_and_dead_cards(view)), size, text_scale)
    clock = list(rooms(layout)) if name in ("table", "released") else [layout.clock]
    piles = [layout.fixture(n) for n in ("soda-pile", "loser-pile", "box", "speech")]
    faces = [place.zone.bounds for place in layout.cards.values()]
    buttons = [zone.bounds for zone in layout.cloth.controls.values()]
    assert (len(labels), len(tags), len(rules)) == (3, 13, 5)
    for slip in slips:
        spared = (*labels, *tags, *rules, *clock, *piles, *faces, *buttons)
        assert [rect for rect in spared if overlap(slip, rect)] == []
    assert not any(overlap(a, b) for a, b in combinations((*labels, *clock, *piles), 2))


def test_the_piles_keep_their_labels_under_a_slip_of_two_lines(at):
    game = at("table")
    game.table.messages.say(Slip("One line", "and another"))
    assert {"One line", "SODA & WINNERS", "LOSER", "WINNER"} <= set(game.texts())


@pytest.mark.parametrize("name", MAPS)
def test_a_stacks_menu_hides_no_place_on_the_layout_and_is_in_reach(at, name):
    game = at(name, "fr")
    layout, seat = game.table.layout, game.seat
    for place in ("7", "K", "odd", "even"):
        for _ in range(2):  # a tall stack has more choices
            game.drag("chip-25" if name == "table" else "chip-5", place)
        game.wait(2, 1)
        piece = next(p for p in seat.view.own_pieces if p.place.name == place)
        game.tap(piece.centre)
        menu = game.stage.top
        assert isinstance(menu, StackMenu), place
        assert [p.name for p in layout.places if overlap(p.zone.bounds, menu.rect)] == []
        assert not overlap(menu.rect, piece.bounds)
        assert overlap(menu.rect, SCREEN) == pytest.approx(menu.rect.w * menu.rect.h)
        buttons = [button.rect for button in menu.controls()]
        assert all(min(rect.w, rect.h) >= 66 and rect.y >= LOW_REACH for rect in buttons)
        assert game.overflowing() == []
        game.tap("take")
        assert piece.stack.spot not in [p.stack.spot for p in seat.view.own_pieces]


def pixels(canvas, item):
    setting = canvas.lettering.fit(item, canvas.viewport.extent(item.rect))
    return min(line.size for line in setting.lines)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", MAPS)
def test_the_small_labels_can_be_read_at_four_by_three(at, name, language):
    table = at(name, language).table
    view, canvas = table.view, Canvas(Library(), FOUR_BY_THREE)
    groups = {
        "letters": keeper.case_keeper(view, [4] * 14),
        "piles": cards.pile_labels(view, False),
        "panels": cloth.lettering_and_dead_cards(view),
        "tokens": rail.chips_and_tokens(view, table.offered, None, None),
        "limit": bank.limit_card(view),
        "key": keeper.key_to_letters(view),
    }
    least = {
        group: min(pixels(canvas, item) for item in texts_in(items))
        for group, items in groups.items()
        if items
    }
    assert least.pop("key") >= (10 if language == "de" else 11)  # one line, in a narrow frame
    assert min(least.values()) >= (13 if language == "en" else 12), least


def test_small_type_grows_only_in_a_small_window_and_only_into_the_room_that_it_has():
    pygame.font.init()

    def size(window, room):
        return pixels(Canvas(Library(), window), text(room, "Small", Style("regular", 19, "ink")))

    ample, tight = Rect(0, 0, 300, 60), Rect(0, 0, 300, 21)
    assert (size(FOUR_BY_THREE, ample), size(FOUR_BY_THREE, tight)) == (14, 11)
    assert size((1920, 1080), ample) == 19
