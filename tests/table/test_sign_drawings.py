"""The signs keep to their panels, and the picture that is held still shows each of them."""

from functools import partial

import pytest

from faro.content.cloth import Rect
from faro.content.library import Library
from faro.gui.picture import SCREEN, Sprite, Stroke, art
from faro.sdl.shapes import bounds_of
from faro.table.signs import at_table, close_ups, shuffle
from faro.table.signs.engravings import PARTS, cut_open

WIDE, PANEL = Rect(300, 200, *shuffle.SIZE), Rect(700, 300, *close_ups.SIZE)
BOX, KEEPER = Rect(1052, 28, 188, 240), Rect(1548, 310, 344, 580)
CARD = Sprite(art("cards/7H"), Rect(868, 42, 152, 212))
STEPS = [n / 200 for n in range(201)]
STRENGTHS = (0, 0.1, 0.3, 0.45, 0.7, 0.85, 1)
bead = partial(close_ups.bead_slid, PANEL, rank_index="Q")
CLOSE = {
    "pull": (WIDE, lambda at, s: shuffle.shuffle(WIDE, at, pull=s, weave=0)),
    "weave": (WIDE, lambda at, s: shuffle.shuffle(WIDE, at, pull=0, weave=s)),
    "edge": (PANEL, lambda at, s: close_ups.card_drawn(PANEL, at, "7H", "QS", edge=s)),
    "late": (PANEL, lambda at, s: bead(at, late=s, rap=0)),
    "rap": (PANEL, lambda at, s: bead(at, late=0, rap=s)),
    "pin": (PANEL, lambda at, s: close_ups.box_side(PANEL, at, pin=s)),
}
SIGNS = {
    **{name: draw for name, (_, draw) in CLOSE.items()},
    "edge at the table": lambda at, s: at_table.doubled_edge(CARD, s * at),
    "pin at the table": lambda at, s: at_table.pin(BOX, s * at),
    "rap at the table": lambda at, s: at_table.rapping_hand(KEEPER, at, s),
}


def every_item(draw):
    return {item for at in STEPS for strength in STRENGTHS for item in draw(at, strength)}


def lies_within(item, room):
    rect = bounds_of(item) if isinstance(item, Stroke) else item.rect
    return room.holds(rect.at(0, 0)) and room.holds(rect.at(1, 1))


@pytest.mark.parametrize("name", CLOSE)
def test_a_close_up_keeps_to_its_panel(name):
    room, draw = CLOSE[name]
    assert [item for item in every_item(draw) if not lies_within(item, room.grown(0.01))] == []


@pytest.mark.parametrize("name", SIGNS)
def test_the_held_picture_shows_a_faint_sign_and_a_plain_one_apart(name):
    honest, faint, plain = (SIGNS[name](1, strength) for strength in (0, 0.3, 1))
    assert honest != faint != plain


@pytest.mark.parametrize("name", SIGNS)
def test_every_picture_of_a_sign_is_baked(name):
    pictures = {item.art for item in every_item(SIGNS[name]) if isinstance(item, Sprite)}
    assert [picture for picture in pictures if not Library().asset(picture).is_file()] == []


def test_the_hand_lies_still_unless_it_raps():
    assert len({tuple(at_table.rapping_hand(KEEPER, at, 0)) for at in STEPS}) == 1


@pytest.mark.parametrize("sign", [CARD.rect, at_table.pin_rect(BOX), at_table.hand_rect(KEEPER)])
def test_the_ring_is_drawn_from_nothing_and_stays_on_the_screen(sign):
    ring = at_table.pen_ring(sign, 1)
    assert ring
    assert not at_table.pen_ring(sign, 0)
    assert all(SCREEN.holds(point) for stroke in ring for point in stroke.points)


@pytest.mark.parametrize("box", PARTS)
def test_an_engravings_numbers_go_where_it_does(box):
    room = Rect(400, 300, 900, 560)
    assert all(lies_within(item, room) for item in cut_open(box, room))
