"""Telling a test as a script: a few lines of play, and the table that they leave."""

from msgspec.structs import replace

from faro.content.script_lines import parse_action
from faro.game.referee import referee
from faro.game.script import Line, Script
from faro.rules.cards import cards_other_than
from faro.rules.commands import Undo
from faro.rules.house import HouseRules
from faro.rules.spots import parse_wager


def story(pack, play, *, bank=100_000, purse=100_000, **rules):
    """The last ruling of `play`, whose lines are parted by semicolons. Only it may be refused."""
    top = tuple(pack.split())
    punters = {"ann": purse, "bob": purse}
    lines = tuple(Line(text, _action(text.strip(), punters)) for text in play.split(";"))
    pack = top + cards_other_than(top)
    *earlier, last = referee(Script(HouseRules(**rules), bank, punters, pack, lines))
    assert [ruling.line.text for ruling in earlier if ruling.refused] == []
    return last


def ending_with(cards):
    """A whole pack whose last cards are these."""
    last = cards.split()
    return " ".join([*cards_other_than(last), *last])


def stack(ruling, spot, punter="ann"):
    return ruling.table.stack(punter, parse_wager(spot))


def gain(ruling, punter="ann"):
    return ruling.table.worth(punter) - 100_000


def as_seen(table):
    """Serial numbers only ever rise, and nobody sees them."""
    return replace(table, next_serial=0)


def _action(text, punters):
    punter, _, verb = text.partition(" ")
    return Undo(punter) if verb == "undoes" else parse_action(text, punters)
