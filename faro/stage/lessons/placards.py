"""The two printed things on the table in a lesson: the instruction, and the bill beside it."""

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.stage import inks
from faro.stage.picture import Item, Run, Shape, Sprite, Style, Text, art, text
from faro.stage.scenes.pages import beads
from faro.stage.scenes.sheet import divider
from faro.stage.table.layout import Layout

_INSTRUCTION = Style("bold", 40, inks.INK, 26)
BILL = Rect(30, 310, 280, 580)  # where the punters would sit
_OVER_THE_RACK = Rect(1262, 32, 630, 234)


def instruction_rect(layout: Layout, pointed_at: Rect | None) -> Rect:
    """Off the way from the chips to the cards, and never over what the lesson points at."""
    if not (pointed_at and _OVER_THE_RACK.holds(pointed_at.centre)):
        return _OVER_THE_RACK
    return Rect.around(layout.board.centre, _OVER_THE_RACK.w, _OVER_THE_RACK.h)


def instruction(card: Rect, words: str) -> list[Item]:
    room = Rect(card.x + 130, card.y + 18, card.w - 154, card.h - 36)
    return [
        Shape("glow", card, inks.LAMP, radius=2),
        Sprite(art("notice"), card, 4, plate=True),
        Sprite(art("ornaments/fist"), Rect.around((card.x + 66, card.centre[1]), 88, 44)),
        text(room, words, _INSTRUCTION, "left"),
    ]


def bill_button(from_foot: int) -> Rect:
    return Rect(BILL.x + 22, BILL.bottom - 88 - 74 * from_foot, BILL.w - 44, 64)


def bill(words: Words, number: int, title: str, done: int, steps: int) -> list[Item]:
    room = BILL.grown(-22)
    heading = Run(words("lesson.number", number=number).upper(), inks.RUBRIC)
    progress = words("lesson.step", step=done + 1, steps=steps)
    return [
        Sprite(art("notice"), BILL, 3, plate=True),
        Sprite(art("tiger"), room._replace(h=room.w * 340 / 600), 1),
        Text(Rect(room.x, room.y + 142, room.w, 150), (heading, Run(title, inks.HEADING))),
        divider(room.centre[0], room.y + 304, 220),
        text(
            Rect(room.x, room.y + 318, room.w, 36),
            progress if done < steps else words("lesson.finished"),
            inks.ASIDE,
        ),
        *beads(Rect(room.x, room.y + 360, room.w, 22), steps, range(done)),
    ]
