"""The dealer's side of things: the fortune, its line and the clock, and what the dealer says."""

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.game.bank.books import Books
from faro.gui.announcement import Announcement, announce
from faro.gui.picture import Item, Run, Shape, Sprite, Stroke, Style, Text, art
from faro.rules.events import Settled
from faro.rules.money import Cents, dollars, signed_dollars
from faro.screens.chart import ink_for
from faro.table.paint.rail import titled_figure
from faro.table.state.messages import Slip
from faro.table.state.setup import Dealer
from faro.table.state.speech import Speech
from faro.table.state.table_state import TableState
from faro.table.state.view import View


def you_as_dealer(words: Words) -> Dealer:
    return Dealer(words("banker.you"), art("portraits/player"), shows_hand=False)


def fortune(state: TableState, slate: Cents) -> Item:
    rect, amount = state.layout.cloth.fixtures["purse"].bounds, state.shown.table.bank + slate
    return titled_figure(rect, state.stage.words("banker.fortune"), dollars(max(amount, 0)), 60)


def charge_slip(view: View, punter: str, slate: Cents) -> Slip:
    told, name = "banker.charge." + ("wrong" if slate < 0 else "right"), view.name_of(punter)
    money = view.words(f"{told}_money", amount=dollars(abs(slate)))
    return Slip(view.words(told, name=name), money, refused=slate < 0)


def fortune_line(state: TableState, rect: Rect, books: Books, deals: int) -> list[Item]:
    """A strip of ledger paper with room for the whole night. The red rule is where it began."""
    table = state.shown.table
    dealt = (table.deal - 1) * table.rules.turns + len(table.turns)
    now = max(table.bank + books.slate, 0)
    fortunes = [*books.fortunes[: max(dealt, 1)], *[now] * bool(dealt)]
    turns, limit = deals * table.rules.turns, table.rules.limit
    beside = min(212, rect.w * 0.48)
    plot = Rect(rect.x + 24, rect.y + 22, rect.w - beside - 48, rect.h - 44)
    start, net = fortunes[0], now - fortunes[0]
    low, high = min(*fortunes, max(start - 2 * limit, 0)), max(*fortunes, start + 2 * limit)
    points = tuple(
        plot.at(at / turns, (high - worth) / (high - low)) for at, worth in enumerate(fortunes)
    )
    at_stake = dollars(sum(stack.playing for stack in table.stacks))
    figures = (
        Run(signed_dollars(net), Style("bold", 38, ink_for(net))),
        Run(state.stage.words("banker.at_stake", amount=at_stake), Style("regular", 24, "ink")),
    )
    return [
        Sprite(art("notice"), rect, 2, plate=True),
        *(
            Shape(
                "box", Rect(plot.x + plot.w * deal / deals, plot.y, 1, plot.h), "pen", opacity=0.3
            )
            for deal in range(deals + 1)
        ),
        Shape("box", Rect(plot.x, points[0][1] - 1, plot.w, 2), "accent", opacity=0.8),
        Stroke(points, "pen", 3),
        Shape("oval", Rect.around(points[-1], 11, 11), "pen"),
        Text(Rect(plot.right + 8, plot.y - 6, beside, plot.h + 12), figures),
    ]


def as_the_dealer(state: TableState, dealers: Speech, prompt: Announcement | None = None) -> Speech:
    """The dealer calls the cards as ever. What follows is the bank's side of the turn."""
    shown, beat = state.shown, state.dealing.playback.beat
    if beat and beat.motion not in ("rake", "pay", "home", "hock"):
        return Speech(dealers.headline)
    if shown.table.phase == "broken":
        return Speech(dealers.headline, announce("banker.broken"))
    gains = [e.gain for e in (*shown.act, *(beat.lands if beat else ())) if isinstance(e, Settled)]
    paid, taken = sum(max(gain, 0) for gain in gains), sum(max(-gain, 0) for gain in gains)
    if not (paid or taken):
        return Speech(dealers.headline, prompt)
    kind = "both" if paid and taken else "pay" if paid else "take"
    return Speech(
        dealers.headline,
        announce(f"banker.result.{kind}", paid=dollars(paid), taken=dollars(taken)),
    )
