"""The dealer's side of things: the fortune, its line and the clock, and what the dealer says."""

from collections.abc import Sequence

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.rules.events import Settled
from faro.rules.money import Cents, dollars, signed_dollars
from faro.stage import inks
from faro.stage.picture import Item, Run, Shape, Sprite, Stroke, Style, Text, art
from faro.stage.table.host import Dealer
from faro.stage.table.scene import TableScene
from faro.stage.table.speech import Speech

_FORTUNE = Style("display", 60, inks.CREAM, 24)
_PEN = inks.PEN


def you_as_dealer(words: Words) -> Dealer:
    return Dealer(words("banker.you"), "art/portraits/dealer.png", shows_hand=False)


def fortune(scene: TableScene) -> Item:
    title = Run(scene.words("banker.fortune").upper(), inks.PAINTED._replace(size=21))
    amount = Run(dollars(scene.dealing.shown.table.bank), _FORTUNE)
    return Text(scene.layout.cloth.fixtures["purse"].bounds, (title, amount))


def fortune_line(
    scene: TableScene, rect: Rect, fortunes: Sequence[Cents], deals: int
) -> list[Item]:
    """A strip of ledger paper with room for the whole night. The red rule is where it began."""
    table = scene.dealing.shown.table
    turns, limit = deals * table.rules.turns, table.rules.limit
    plot = Rect(rect.x + 24, rect.y + 22, rect.w - 260, rect.h - 44)
    start, net = fortunes[0], scene.dealing.shown.table.bank - fortunes[0]
    low, high = min(*fortunes, max(start - 2 * limit, 0)), max(*fortunes, start + 2 * limit)
    points = tuple(
        plot.at(at / turns, (high - worth) / (high - low)) for at, worth in enumerate(fortunes)
    )
    at_stake = dollars(sum(stack.playing for stack in table.stacks))
    figures = (
        Run(signed_dollars(net), Style("bold", 38, inks.RED_INK if net < 0 else inks.GREEN_INK)),
        Run(scene.words("banker.at_stake", amount=at_stake), Style("regular", 24, inks.INK)),
    )
    return [
        Sprite(art("notice"), rect, 2, plate=True),
        *(
            Shape("box", Rect(plot.x + plot.w * deal / deals, plot.y, 1, plot.h), _PEN, opacity=0.3)
            for deal in range(deals + 1)
        ),
        Shape("box", Rect(plot.x, points[0][1] - 1, plot.w, 2), inks.RED_INK, opacity=0.8),
        Stroke(points, _PEN, 3),
        Shape("oval", Rect.around(points[-1], 11, 11), _PEN),
        Text(Rect(plot.right + 8, plot.y - 6, 212, plot.h + 12), figures),
    ]


def as_the_dealer(scene: TableScene, dealers: Speech, prompt: str = "") -> Speech:
    """The dealer calls the cards as ever. What follows is the bank's side of the turn."""
    words, shown, beat = scene.words, scene.dealing.shown, scene.dealing.playback.beat
    if beat and beat.motion not in ("rake", "pay", "home", "hock"):
        return Speech(dealers.headline)
    if shown.table.phase == "broken":
        return Speech(dealers.headline, words("banker.broken"))
    gains = [e.gain for e in (*shown.act, *(beat.lands if beat else ())) if isinstance(e, Settled)]
    paid, taken = sum(max(gain, 0) for gain in gains), sum(max(-gain, 0) for gain in gains)
    if not (paid or taken):
        return Speech(dealers.headline, prompt)
    kind = "both" if paid and taken else "pay" if paid else "take"
    return Speech(
        dealers.headline, words(f"banker.result.{kind}", paid=dollars(paid), taken=dollars(taken))
    )
