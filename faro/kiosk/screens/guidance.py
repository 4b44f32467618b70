"""What guides a newcomer at the table: the instruction, the fist and the painted words."""

from math import cos, radians, sin

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.stage import inks
from faro.stage.geometry import enclosing
from faro.stage.picture import Item, Run, Sprite, Style, Text, art, text
from faro.stage.table.layout import Layout
from faro.stage.table.view import View

FIST = art("kiosk/fist")
_FIST_LENGTH, _FIST_TILT = 190, 32
_FINGERTIP = (0.48, -0.11)  # from the picture's middle, in its lengths
_TOLD = Style("bold", 35, inks.INK, 24)
_ASKED = Style("display", 50, inks.RED_INK, 28)
_USUAL_CARD = 680  # on a wider one the type is larger
_MOTTO = Style("display", 34, inks.GOLD, 20, 0.08)
_NOTE = Style("italic", 36, inks.GOLD, 24)
_WIDEST_MOTTO = 840  # which leaves the fist room to point at the rail


def instruction(view: View, told: str, ask: str) -> Item:
    card = view.layout.cloth.fixtures["speech"].bounds
    larger = min(max(card.w / _USUAL_CARD, 1), 1.2)
    said = (told, _TOLD), (view.words(f"visit.ask.{ask}"), _ASKED)
    runs = tuple(Run(words, style._replace(size=style.size * larger)) for words, style in said)
    return Text(card.grown(-26, -18), runs)


def fist_at(target: Rect, board: Rect, drawn_back: float) -> Item:
    """It comes from above for what lies low, so that it covers neither the motto nor the strip."""
    from_above = target.y > board.at(0, 0.4)[1] or target.x > board.right
    on_card = board.holds(target.centre)
    x, y = target.at(0.3, 0.5 if from_above else 0.64) if on_card else target.at(0.16, 0.2)
    tilt = _FIST_TILT if from_above else -_FIST_TILT
    along, aside = _FINGERTIP[0] * _FIST_LENGTH + drawn_back, _FINGERTIP[1] * _FIST_LENGTH
    dx, dy = cos(radians(tilt)), sin(radians(tilt))
    centre = x - along * dx + aside * dy, y - along * dy - aside * dx
    return Sprite(FIST, Rect.around(centre, _FIST_LENGTH, _FIST_LENGTH / 2), 8, tilt)


def turns_left(view: View) -> list[Item]:
    rect = view.layout.fixture("clock")
    if not rect:
        return []
    title = Run(view.words("visit.turns_left").upper(), inks.PAINTED._replace(size=21))
    left = view.table.rules.turns - len(view.table.turns)
    return [Text(rect, (title, Run(str(left), Style("display", 64, inks.CREAM, 24))))]


def motto(view: View) -> list[Item]:
    """The one rule of the game, painted where the panels will lie."""
    room = _room_of_panels(view.layout)
    if not room:
        return []
    name = "motto" if view.table.rules.first_card == "loses" else "motto_first_wins"
    rule = view.words(f"visit.{name}").upper()
    if room.w < _WIDEST_MOTTO:
        return [text(room, rule.replace(", ", ",\n"), _MOTTO)]
    return [text(room, rule.replace(" ", "\N{NO-BREAK SPACE}"), _MOTTO)]


def dark_cards(view: View) -> list[Item]:
    """Why some cards are dimmed, if any are. It takes the motto's place."""
    table, room = view.table, _room_of_panels(view.layout)
    if not (room and table.is_open) or all(table.unseen[rank] for rank in view.layout.cards):
        return []
    return [text(room, view.words("visit.dark_cards"), _NOTE)]


def _room_of_panels(layout: Layout) -> Rect | None:
    panels = [place.zone.bounds for place in layout.cloth.places if place.kind == "panel"]
    if not panels:
        return None
    room = enclosing(panels)
    return Rect.around(room.centre, min(room.w, _WIDEST_MOTTO), room.h)


def rail_halves(layout: Layout) -> tuple[Rect, Rect]:
    """Room for the invitation and for the languages, while nobody sits at the rail."""
    rail = layout.fixture("rail") or Rect(0, 884, 1920, 196)
    line = Rect.around(rail.at(0.5, 0.39), rail.w - 24, 108)
    languages = Rect.around(line.at(0.77, 0.5), line.w * 0.46, 84)
    return line._replace(w=line.w * 0.52), languages


def invitation(words: Words, rect: Rect) -> list[Item]:
    """A red sign between two fists."""
    length = min(rect.h * 1.2, rect.w / 8)
    ends = [rect.x + length * 0.5 + 30, rect.right - length * 0.5 - 30]
    room = rect.grown(-length - 36, -10)
    return [
        Sprite(art("button-red"), rect, 3, plate=True),
        *(
            Sprite(FIST, Rect.around((x, rect.centre[1]), length, length / 2), 2, flip_x=bool(at))
            for at, x in enumerate(ends)
        ),
        text(room, words("attract.invitation"), Style("display", 56, inks.CREAM, 24)),
    ]
