"""A called last turn: two cards that are turned up slowly, and what comes of them."""

from faro.content.cloth import Rect
from faro.gui.motion import arc, eased, part
from faro.gui.picture import Item, Shape
from faro.table.paint.cards import BACK, card
from faro.table.paint.climaxes.props import MIDDLE, Moment, banner, caption, figure, shaken, towers
from faro.table.state.climax import HEARTBEAT
from faro.table.state.phrases import order_words

_CARD = 228, 320
_MOST_NAMED = 2  # more calls than this would not fit on a line


def suspense(moment: Moment) -> list[Item]:
    throb = 1 - part(moment.age % HEARTBEAT, 0, 0.45)
    return [*_cards(moment, 0, round(throb * 4) / 4), *banner(moment), *_calls(moment)]


def called(moment: Moment) -> list[Item]:
    return [
        *_cards(moment, -260 * eased(part(moment.age, 0.1, 0.45)), 1),
        *towers(moment, ((860, 456), (724, 444), (996, 444)), (1, 1, 1)),
        *figure(moment, (860, 210), 480),
        *banner(moment),
        *_calls(moment),
    ]


def miscalled(moment: Moment) -> list[Item]:
    cards = _cards(moment, shaken(moment.since_blow, 14), 0)
    return [*cards, *banner(moment, grim=True), *_calls(moment)]


def _cards(moment: Moment, aside: float, glow: float) -> list[Item]:
    items: list[Item] = []
    for side, (name, turned) in zip((-1, 1), moment.drawn, strict=True):
        x, y = MIDDLE[0] + aside + side * 132, MIDDLE[1] - 26 * arc(turned)
        # Few widths, since each is a picture to be made.
        width = _CARD[0] * max(0.08, round(abs(1 - 2 * turned) * 4) / 4)
        rect = Rect.around((x, round(y)), width, _CARD[1])
        if glow and turned in (0, 1):
            items.append(Shape("glow", rect, "highlight", radius=2, opacity=glow))
        items.append(card(name if turned > 0.5 else BACK, rect, 4))
    return items


def _calls(moment: Moment) -> list[Item]:
    """The caption is up throughout, from the suspense into the outcome."""
    words, calls = moment.words, moment.climax.calls
    if len(calls) > _MOST_NAMED:
        return []
    named = " / ".join(order_words(words, order) for order in calls)
    who = moment.climax.who
    said = (
        words("seats.of", name=who, said=named) if who else words("climax.your_call", order=named)
    )
    return caption(moment._replace(age=moment.climax.seconds), said)
