"""Reading a script: one deal's rules, bank, punters, pack, play and expected end."""

from collections.abc import Collection
from pathlib import Path

from faro.content.house_rules import read_rules
from faro.content.library import Library
from faro.content.reader import Value, did_you_mean, fold, read_yaml
from faro.content.script_lines import parse_action
from faro.game.script import DealTurns, Expectation, Line, Script
from faro.rules.cards import cards_other_than
from faro.rules.money import DOLLAR, Cents
from faro.rules.refusals import Refusal

SCRIPT_KEYS = ("rules", "bank", "punters", "pack", "play", "expect")
DEFAULT_BANK = 5000 * DOLLAR
MOST_PUNTERS = 100
MOST_LINES = 5000


def load_script(library: Library, path: Path) -> Script:
    with read_yaml(library, path) as root:
        return read_script(library, root.fields(*SCRIPT_KEYS))


def read_script(library: Library, fields: dict[str, Value]) -> Script:
    """From the fields of any mapping that has `SCRIPT_KEYS` among its keys."""
    punters = _punters(fields["punters"].require())
    top = fields["pack"].cards()
    named = fields["punters"].ok  # if not, every line would be blamed for it
    return Script(
        rules=read_rules(library, fields["rules"]),
        bank=fields["bank"].money(DEFAULT_BANK),
        punters=punters,
        pack=top + cards_other_than(top),
        play=tuple(read_line(line, punters) for line in fields["play"].lines(MOST_LINES) if named),
        expect=_expectation(fields["expect"], punters) if named else None,
    )


def read_line(value: Value, punters: Collection[str]) -> Line:
    return value.convert(
        lambda text: Line(" ".join(text.split()), parse_action(text, punters)),
        Line("", DealTurns()),
    )


def _punters(value: Value) -> dict[str, Cents]:
    punters: dict[str, Cents] = {}
    entries = value.entries(MOST_PUNTERS)
    for name, purse in entries.items():
        if not name or fold(name) in map(fold, punters):
            purse.refuse(f"'{name}' does not tell this punter from the others; rename one")
        elif ":" in name and purse.is_blank:
            value.refuse(f"the colon in '{name}' has no space after it; write 'name: purse'")
        else:
            punters[name] = purse.money(least=0)
    if value.ok and not entries:
        value.refuse("nobody is at the table; name a punter and a purse, as in {ann: 200}")
    return punters


def _expectation(value: Value, punters: Collection[str]) -> Expectation | None:
    if value.is_blank:
        return None
    fields = value.fields("bank", "purses", "staked", "refused")
    refused = fields["refused"]
    codes = [] if refused.says("none") else refused.items(commas=True, most=MOST_LINES)
    return Expectation(
        bank=fields["bank"].money(least=0) if fields["bank"].given else None,
        purses=_amounts(fields["purses"], punters),
        staked=_amounts(fields["staked"], punters),
        refused=tuple(code.choice(Refusal) for code in codes),
    )


def _amounts(value: Value, punters: Collection[str]) -> dict[str, Cents]:
    names = {fold(name): name for name in punters}
    amounts = {}
    for name, amount in value.entries().items():
        if fold(name) in names:
            amounts[names[fold(name)]] = amount.money(least=0)
        else:
            amount.refuse(f"unknown punter '{name}'; {did_you_mean(name, punters)}")
    return amounts
