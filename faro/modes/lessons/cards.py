"""The two printed things on the table in a lesson: the instruction, and the lesson's own card."""

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.gui import styles
from faro.gui.paging import beads
from faro.gui.picture import Item, Run, Shape, Sprite, Style, Text, art, text
from faro.table.state.layout import Layout

_INSTRUCTION = Style("bold", 40, "ink", 26)
_CARD = Rect(30, 310, 280, 580)  # where the punters would sit
_OVER_THE_RACK = Rect(1248, 30, 646, 232)


def instruction_rect(layout: Layout, pointed_at: Rect | None) -> Rect:
    """Off the way from the chips to the cards, and never over what the lesson points at."""
    if not (pointed_at and _OVER_THE_RACK.holds(pointed_at.centre)):
        return _OVER_THE_RACK
    return Rect.around(layout.board.centre, _OVER_THE_RACK.w, _OVER_THE_RACK.h)


def instruction(card: Rect, words: str) -> list[Item]:
    room = Rect(card.x + 130, card.y + 18, card.w - 154, card.h - 36)
    return [
        Shape("glow", card, "highlight", radius=2),
        Sprite(art("notice"), card, 4, plate=True),
        Sprite(art("ornaments/fist"), Rect.around((card.x + 66, card.centre[1]), 88, 44)),
        text(room, words, _INSTRUCTION, "left"),
    ]


def card_button(from_foot: int) -> Rect:
    return Rect(_CARD.x + 22, _CARD.bottom - 88 - 74 * from_foot, _CARD.w - 44, 64)


def lesson_card(words: Words, number: int, title: str, done: int, steps: int) -> list[Item]:
    room = _CARD.grown(-22)
    heading = Run(words("lesson.number", number=number).upper(), styles.RUBRIC)
    progress = words("lesson.step", step=done + 1, steps=steps)
    return [
        Sprite(art("notice"), _CARD, 3, plate=True),
        Sprite(art("tiger"), room._replace(h=room.w * 340 / 600), 1),
        Text(Rect(room.x, room.y + 142, room.w, 150), (heading, Run(title, styles.HEADING))),
        Sprite(
            art("ornaments/rule"), Rect.around((room.centre[0], room.y + 304), 220, 220 * 28 / 480)
        ),
        text(
            Rect(room.x, room.y + 318, room.w, 36),
            progress if done < steps else words("lesson.finished"),
            styles.ASIDE,
        ),
        *beads(Rect(room.x, room.y + 360, room.w, 22), steps, range(done)),
    ]
