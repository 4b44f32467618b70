"""`faro odds`: the exact chances of a bet, and the bank's three edges on it."""

import argparse
import json
from collections.abc import Iterator

from msgspec.structs import asdict

from faro.api.odds import Question, read_question
from faro.content.library import Library
from faro.odds import BetOdds, odds_at
from faro.rules.cards import different_ranks

_CHANCES = {
    "win": "wins",
    "lose": "loses",
    "split": "is split",
    "stand_off": "is a stand-off",
    "untouched": "is untouched",
}
_EDGES = {
    "next_turn": "on the next turn",
    "when_decided": "if the next turn decides it",
    "left_to_ride": "left to ride until decided",
}
_LAST_THREE = {1: "three alike", 2: "a cat-hop", 3: "all different"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "spot",
        nargs="+",
        metavar="SPOT",
        help='a spot such as K, 9-10, 5/10 or high-card, or a call such as "9 8"',
    )
    parser.add_argument("--coppered", action="store_true", help="play the spot to lose")
    parser.add_argument("--rules", metavar="R", help="house rules: a preset or a file")
    parser.add_argument(
        "--seen",
        action="append",
        default=[],
        metavar="CARDS",
        help='the cards that are out, soda first, as in "7D 5H QS" or "7 5 Q"',
    )
    parser.add_argument("--json", action="store_true", help="print exact fractions as JSON")


def run(args: argparse.Namespace, library: Library) -> int:
    question = read_question(library, " ".join(args.spot), args.coppered, args.rules, args.seen)
    odds = odds_at(question.table, question.wager, question.coppered)
    if args.json:
        print(json.dumps({key: str(figure) for key, figure in asdict(odds).items()}))
    else:
        print(*_told(question, odds), sep="\n")
    return 0


def _told(question: Question, odds: BetOdds) -> Iterator[str]:
    table = question.table
    if question.supposed:
        kind = _LAST_THREE[different_ranks(table.unseen_cards)]
        moment = f"supposing that the last three cards are {kind}"
    elif table.phase == "opening":
        moment = "before the shuffle"
    else:
        moment = f"with {sum(table.unseen)} cards unseen"
    copper = " coppered" if question.coppered else ""
    yield f"{question.wager}{copper}, under the {question.rules_name} rules, {moment}"
    figures = asdict(odds)
    for heading, labels in (
        ("On the next turn the bet", _CHANCES),
        ("The bank's edge, as its gain on each dollar staked", _EDGES),
    ):
        yield f"\n{heading}"
        for key, label in labels.items():
            yield f"  {label:<28}{float(figures[key]):>8.2%}   {figures[key]}"
