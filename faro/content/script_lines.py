"""Reading one line of a script's `play`, such as `ann bets 10 on Q`, into a command."""

import re
from collections.abc import Collection

from faro.content.reader.notation import parse_order, parse_spot
from faro.content.reader.quantities import parse_count, parse_money
from faro.content.reader.spelling import did_you_mean, fold, quoted
from faro.errors import FaroError
from faro.game.script import DealTurns
from faro.rules.commands import Bet, Call, Move, Parlay, PunterCommand, SetMark, Take, Withdraw
from faro.rules.stacks import TOKENS

MOST_LETTERS = 300
_MARKS = {f"{token}s": mark for mark, token in TOKENS.items()}
# For each verb, what must follow it, and an example of that.
_FORMS = {
    "bets": (r"(?P<amount>.+?) on (?P<spot>.+?)(?P<coppered>,? \(?coppered\)?)?", "10 on Q"),
    "takes": (r"(?:(?P<amount>.+?) from )?(?P<spot>.+)", "5 from K"),
    "moves": (r"(?P<spot>.+?) to (?P<to>.+)", "Q to K"),
    "calls": (r"(?P<spot>.+?) for (?P<amount>.+)", "9 8 for 5"),
    "withdraws": (r"(?P<spot>.+)", "9 8"),
    "parlays": (r"(?P<spot>.+)", "Q"),
    **{un + verb: (r"(?P<spot>.+)", "Q") for verb in _MARKS for un in ("", "un")},
}


def parse_action(text: str, punters: Collection[str]) -> PunterCommand | DealTurns:
    if len(text) > MOST_LETTERS:
        raise FaroError(f"this line is over the limit of {MOST_LETTERS} letters; shorten it")
    words = text.removesuffix(".").split() or [text]
    names = {fold(name): name for name in punters}
    # A name may have several words, and one of them may even be a verb.
    cuts = [at for at in range(len(words), 0, -1) if fold(" ".join(words[:at])) in names]
    verbs = [at for at in range(1, len(words)) if words[at].lower() in _FORMS]
    for at in cuts:
        if at in verbs:
            punter = names[fold(" ".join(words[:at]))]
            return _command(punter, words[at].lower(), " ".join(words[at + 1 :]))
    if not verbs and words[0].lower() in ("turn", "turns"):
        return DealTurns(parse_count(" ".join(words[1:]) or "1", least=1))
    if verbs:
        name = " ".join(words[: verbs[0]])
        raise FaroError(f"unknown punter {quoted(name)}; {did_you_mean(name, punters)}")
    if cuts and cuts[0] < len(words):
        verb = words[cuts[0]]
        raise FaroError(f"unknown command {quoted(verb)}; {did_you_mean(verb, _FORMS)}")
    raise FaroError(f"{quoted(text)} is not a line of play; write 'turn' or 'ann bets 10 on Q'")


def _command(punter: str, verb: str, rest: str) -> PunterCommand:
    pattern, example = _FORMS[verb]
    found = re.fullmatch(pattern, rest, re.IGNORECASE)
    if not found:
        written = quoted(f"{verb} {rest}")
        raise FaroError(f"{written} is incomplete; write it as in '{punter} {verb} {example}'")
    if verb == "calls":
        return Call(punter, parse_order(found["spot"]), parse_money(found["amount"]))
    if verb == "withdraws":
        return Withdraw(punter, parse_order(found["spot"]))
    spot = parse_spot(found["spot"])
    if verb == "bets":
        return Bet(punter, spot, parse_money(found["amount"]), bool(found["coppered"]))
    if verb == "takes":
        return Take(punter, spot, parse_money(found["amount"]) if found["amount"] else None)
    if verb == "moves":
        return Move(punter, spot, parse_spot(found["to"]))
    if verb == "parlays":
        return Parlay(punter, spot)
    return SetMark(punter, spot, _MARKS[verb.removeprefix("un")], verb in _MARKS)
