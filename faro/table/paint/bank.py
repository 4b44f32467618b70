"""The bank's side of the table: the dealer and his words, the check rack and the limit card."""

from math import ceil, sqrt

from faro.content.cloth import Point, Rect
from faro.gui import styles
from faro.gui.geometry import column
from faro.gui.picture import Item, Run, Shape, Sprite, Style, Text, art, text
from faro.rules.money import Cents, dollars
from faro.table.state.setup import Dealer
from faro.table.state.speech import Speech
from faro.table.state.view import View

# Each trough's colour, and how full it is with the bank as it opened.
_TROUGHS = (
    ("white", 0.8),
    ("white", 0.6),
    ("red", 0.84),
    ("red", 0.68),
    ("blue", 0.56),
    ("gold", 0.3),
)
_RACK, _CHIPS_A_TROUGH = (372, 216), 25
_FULL_RACK: Cents = 500_000  # a smaller bank opens with fewer chips
_ENGRAVED = Style("display", 25, "ink")
_HEADLINE = Style("display", 30, "ink", 22)
_DETAIL = Style("italic", 29, "ink", 22)
_REMARK = Style("italic", 28, "accent", 21)


def portrait(picture: str, rect: Rect) -> list[Item]:
    return [Sprite(picture, rect, 2, cut="oval"), Sprite(art("frame"), rect)]


def brass_plate(rect: Rect, words: str) -> list[Item]:
    plate = Sprite(art("button-brass"), rect, 1, plate=True)
    return [plate, text(rect.grown(-10, -3), words, _ENGRAVED)]


def dealer(view: View, who: Dealer | None) -> list[Item]:
    who = who or Dealer(view.words("dealer.name"))
    rect = view.layout.fixture("dealer")
    if not rect:
        return []
    plate = Rect.around((rect.centre[0], rect.bottom + 22), rect.w + 32, 44)
    return [*portrait(who.portrait, rect), *brass_plate(plate, who.name)]


def speech_card(view: View, speech: Speech) -> list[Item]:
    rect = view.layout.cloth.fixtures["speech"].bounds
    larger = min(1.5, max(1, rect.w / 440))
    runs = tuple(
        Run(words, style._replace(size=style.size * larger))
        for words, style in zip(
            speech.texts(view.words), (_HEADLINE, _DETAIL, _REMARK), strict=True
        )
        if words
    )
    items: list[Item] = [
        Sprite(art("notice"), rect, 2, plate=True),
        Text(rect.grown(-24, -14), runs),
    ]
    if (speaker := view.layout.fixture("dealer")) and 0 < rect.x - speaker.right < 80:
        items.insert(0, speech_tail((rect.x + 2, rect.centre[1]), 30))
    return items


def speech_tail(centre: Point, size: float) -> Item:
    """The corner of a tile, which sticks out from under a card toward the speaker."""
    return Sprite(art("tile"), Rect.around(centre, size, size), 2, 45)


def check_rack(view: View, bank: Cents, opened_with: Cents) -> list[Item]:
    rect = view.layout.fixture("rack")
    if not rect:
        return []
    across, down = rect.w / _RACK[0], rect.h / _RACK[1]
    fullness = bank / max(opened_with, 1) * min(1, sqrt(opened_with / _FULL_RACK))
    items: list[Item] = []
    for at, (colour, share) in enumerate(_TROUGHS):
        if count := min(_CHIPS_A_TROUGH, ceil(_CHIPS_A_TROUGH * share * fullness)):
            height, foot = 6 * count * down, rect.y + 164 * down
            trough = Rect(rect.x + (15 + 58 * at) * across, foot - height, 52 * across, height)
            items.append(Sprite(art(f"chips/{colour}-edge"), trough, rows=count))
    plate = Rect.around(rect.at(0.5, 0.88), rect.w * 0.66, 40 * down)
    return [
        *items,
        *brass_plate(plate, view.words("bank.fortune", amount=dollars(bank))),
    ]


def limit_card(view: View) -> list[Item]:
    rect = view.layout.fixture("limit-card")
    if not rect:
        return []
    words, table, rules = view.words, view.table, view.table.rules
    limits = words("bank.limits", minimum=dollars(rules.minimum), limit=dollars(rules.limit))
    small = Style("regular", 22, "ink")
    terms = (
        [words("bank.running_limit", amount=dollars(rules.running_limit))]
        if rules.parlays != 0
        else []
    )
    if rules.case_limit is not None:
        terms.append(words("bank.case_limit", amount=dollars(rules.case_limit)))
    progress = words("bank.turn", turn=len(table.turns), turns=rules.turns)
    if not table.turns:
        progress = words("bank.deal", deal=table.deal)
    room, picture = rect.grown(-17, -16), view.layout.cloth.fixtures["limit-card"].picture
    top = Run(words("bank.limit").upper(), styles.RUBRIC.sized(36)), Run(limits, styles.HEADING)
    foot = *(Run(term, small) for term in terms), Run(progress, Style("display", 22, "ink"))
    lines = Rect.around(room.at(0.5, 0.77), room.w, room.h * 0.15 * len(foot))  # so none wraps
    return [
        Sprite(str(picture.file) if picture else art("notice"), rect, 2, light=0.96, plate=True),
        Text(room._replace(h=room.h * 0.5), top),
        Shape("box", Rect.around(room.at(0.5, 0.52), room.w * 0.66, 1.5), "ink"),
        *(Text(line, (run,)) for line, run in zip(column(lines, len(foot), 0), foot, strict=True)),
    ]
