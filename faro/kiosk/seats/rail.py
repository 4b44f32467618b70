"""A visitor's rail, which is painted upright and then turned to face them."""

from collections.abc import Sequence
from typing import NamedTuple

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.gui.buttons import paint_buttons
from faro.gui.controls import Control, Presses
from faro.gui.geometry import enclosing, overlap
from faro.gui.picture import Item, Shape, Sprite, Style, art, text
from faro.gui.theme import Colour
from faro.kiosk.seats.chair import Chair
from faro.rules.money import Cents, dollars, signed_dollars
from faro.table.paint.chips import chips, ink_on, token
from faro.table.paint.turning import facing
from faro.table.state.held import control_of
from faro.table.state.rails import CHIP, Rail, turned

_NAME = Style("display", 28, "light")
_PURSE = Style("display", 36, "light", 20)
_NOTE = Style("bold", 27, "light", 20)
_INVITATION = Style("display", 36, "light", 22)
_WIN = Style("bold", 72, "gain", 30)
ROOM_FOR_A_SENTENCE = 400


class Note(NamedTuple):
    words: str
    colour: Colour = "light"
    is_urgent: bool = False


def empty_rail(words: Words, rail: Rail, invitation: str) -> list[Item]:
    chip, room = rail.parts[CHIP], rail.room.grown(-16)
    if rail.is_narrow:
        beside = room._replace(h=chip.y - room.y - 4)
    else:
        beside = room._replace(x=chip.right + 12, w=room.right - chip.right - 12)
    items = [
        *_tray(rail, 0.75),
        *chips(rail.chips, chip.centre, chip.w, rail.letter(words), 4),
        text(beside, invitation, _INVITATION),
    ]
    return facing(items, rail.room.centre, rail.angle)


def taken_rail(chair: Chair, note: Note, buttons: Sequence[Control], held: Presses) -> list[Item]:
    """The buttons are given where they lie before the rail is turned."""
    view, rail, chosen = chair.view, chair.rail, control_of(chair.hand.chosen)
    parts, words, purse = rail.parts, view.words, view.table.purses[chair.player]
    plate, ink = parts["purse"], ink_on(rail)
    name = Rect(plate.x + 10, plate.y, plate.w * 0.47 - 10, plate.h)
    figure = Rect(name.right, plate.y, plate.right - name.right - 8, plate.h)
    items: list[Item] = [
        *_tray(rail, 1),
        *[Shape("glow", rail.room.grown(-3), "highlight", radius=6)] * note.is_urgent,
        Shape("box", plate, rail.colour, radius=8),
        Shape("box", plate, "gilt", 2, 8),
        text(name, rail.name(words), _NAME.inked(ink), "left"),
        text(figure, dollars(purse), _PURSE.inked(ink), "right"),
        text(parts["note"], note.words, _NOTE.inked(note.colour)),
    ]
    for name_of_part in sorted(chair.offered):
        rect = parts[name_of_part].moved(0, -8 * (name_of_part == chosen))
        if name_of_part == chosen:
            items.append(Shape("glow", rect, "highlight", radius=rect.w / 2))
        if name_of_part == "copper":
            items += token(view, "coppered", rect)
        elif count := purse // chair.chip.amount:
            items += chips(rail.chips, rect.centre, rect.w, rail.letter(words), min(count, 4))
    presses = Presses()
    presses.held = held.held
    presses.hovering = held.hovering and turned(held.hovering, rail.room.centre, -rail.angle)
    return facing([*items, *paint_buttons(buttons, presses)], rail.room.centre, rail.angle)


def win(rail: Rail, gain: Cents, risen: float, cards: Sequence[Rect]) -> list[Item]:
    """A brass plate that comes up from the winner's rail, or stays on it if cards are near."""
    figure = signed_dollars(gain)
    rect = Rect.around(rail.room.at(0.5, 0), 70 + 38 * len(figure), 92).moved(0, -42)
    if any(overlap(rail.turned(rect), card) for card in cards):
        rect, risen = enclosing([rail.parts["undo"], rail.parts["deal"]]).grown(3), 1
    rect = rect.moved(0, round(24 * (1 - risen)))
    items: list[Item] = [
        Shape("glow", rect.grown(4), "highlight", radius=12),
        Sprite(art("button-brass"), rect, 8, plate=True, light=1.12),
        text(rect.grown(-12, 0), figure, _WIN),
    ]
    return facing(items, rail.room.centre, rail.angle)


def tab(words: Words, rail: Rail, said: str) -> list[Item]:
    """At the rail's outer edge, which a page leaves uncovered."""
    rect = Rect.around(rail.room.at(0.5, 1), 420, 56).moved(0, -26)
    items: list[Item] = [
        Shape("box", rect, rail.colour, radius=8),
        Shape("box", rect, "gilt", 2, 8),
        text(
            rect.grown(-12, 0),
            words("seats.of", name=rail.name(words), said=said),
            _PURSE.inked(ink_on(rail)),
        ),
    ]
    return facing(items, rail.room.centre, rail.angle)


def pile(words: Words, rail: Rail, room: Rect) -> list[Item]:
    return chips(rail.chips, room.at(0.5, 0.42), 76, rail.letter(words), 3)


def _tray(rail: Rail, light: float) -> list[Item]:
    return [
        Sprite(rail.art, rail.room, 2, light=light, plate=True),
        Shape("box", rail.room, rail.colour, 5, 6),
    ]
