"""The two printed things on the table in a lesson: the instruction, and the lesson's own card."""

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.gui import styles
from faro.gui.geometry import overlap
from faro.gui.localising import mirrored
from faro.gui.paging import beads
from faro.gui.picture import Item, Run, Shape, Sprite, Style, Text, art, text
from faro.table.state.layout import Layout

_INSTRUCTION = Style("bold", 40, "ink", 26)


def instruction_rect(layout: Layout, pointed_at: Rect | None) -> Rect:
    """Off the way from the chips to the cards, and never over what the lesson points at."""
    notice = layout.notice
    if not (pointed_at and overlap(notice, pointed_at)):
        return notice
    return Rect.around(layout.board.centre, notice.w, notice.h)


def instruction(card: Rect, words: str, is_rtl: bool) -> list[Item]:
    room = Rect(card.x + 130, card.y + 18, card.w - 154, card.h - 36)
    items: list[Item] = [
        Shape("glow", card, "highlight", radius=2),
        Sprite(art("notice"), card, 4, plate=True),
        Sprite(art("ornaments/fist"), Rect.around((card.x + 66, card.centre[1]), 88, 44)),
        text(room, words, _INSTRUCTION, "left"),
    ]
    return mirrored(items, card, is_rtl)


def card_button(from_foot: int, card: Rect) -> Rect:
    return Rect(card.x + 22, card.bottom - 88 - 74 * from_foot, card.w - 44, 64)


def lesson_card(
    card: Rect, words: Words, number: int, title: str, done: int, steps: int, has_buttons: bool
) -> list[Item]:
    room = card.grown(-22)
    foot = card_button(1, card).y - 10 if has_buttons else room.bottom - 40
    height = min(room.w * 340 / 600, (foot - room.y) * 0.35)
    tiger = Rect.around((room.centre[0], room.y + height / 2), height * 600 / 340, height)
    top = tiger.bottom + 4
    heading = Run(words("lesson.number", number=number).upper(), styles.RUBRIC)
    progress = words("lesson.step", step=done + 1, steps=steps)
    return [
        Sprite(art("notice"), card, 3, plate=True),
        Sprite(art("tiger"), tiger, 1),
        Text(Rect(room.x, top, room.w, foot - 78 - top), (heading, Run(title, styles.HEADING))),
        Sprite(art("ornaments/rule"), Rect.around((room.centre[0], foot - 70), 220, 13)),
        text(
            Rect(room.x, foot - 62, room.w, 36),
            progress if done < steps else words("lesson.finished"),
            styles.ASIDE,
        ),
        *mirrored(
            beads(Rect(room.x, foot - 22, room.w, 22), steps, range(done)), room, words.is_rtl
        ),
    ]
