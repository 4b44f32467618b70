"""What the dealer says of a turn, and the words of the game that he explains once each."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from faro.content.words import Words
from faro.rules.cards import RANK_OF, RANKS, is_split
from faro.rules.events import Event, Returned, Settled, Turned
from faro.rules.money import dollars
from faro.rules.table import Table
from faro.stage.table.beats import DRAWING, Beat
from faro.stage.table.phrases import rank_words, sentence, wager_words
from faro.stage.table.shown import Shown

_PROMPTS = (
    "first_bet",
    "place_bets",
    "ready",
    "opening_bets",
    "last_turn",
    "over",
)


class Speech(NamedTuple):
    headline: str
    detail: str = ""


def dealers_speech(words: Words, shown: Shown, beat: Beat | None, running: bool) -> Speech:
    table = shown.table
    if beat and beat.motion in DRAWING:
        # Turns that run on come too fast for anything to be said between them.
        last = shown.turn if running else None
        if last:
            return Speech(_cards(words, table, last))
        if beat.motion == "draw" and isinstance(beat.about, Turned) and table.rules.soda:
            first = rank_words(words, "name", RANK_OF[beat.about.first])  # it shows in the box
            return Speech(words(f"dealer.drawing_{table.rules.first_card}", card=first))
        return Speech(words("dealer.turning"))
    if beat and beat.motion in ("riffle", "cut", "box"):
        return Speech(words("dealer.shuffling"))
    if table.phase == "opening" or (beat and beat.motion == "gather"):
        return Speech(words("dealer.new_deal"), words("dealer.opening_bets"))
    if turn := shown.turn:
        so_far = [*shown.act, *(beat.lands if beat else ())]
        detail = _results(words, so_far, shown) or ("" if beat else _prompt(words, shown))
        return Speech(_cards(words, table, turn), detail)
    if not table.soda:
        return Speech(words("dealer.no_soda"), _prompt(words, shown))
    soda = rank_words(words, "the", RANK_OF[table.soda])
    return Speech(sentence(words("dealer.soda", card=soda)), _prompt(words, shown))


def without_prompt(words: Words, speech: Speech) -> Speech:
    """For a table at which someone else says what comes next, or nobody can bet."""
    if speech.detail == words("dealer.first_bet_at_soda"):
        return Speech(speech.headline, words("dealer.soda_is_out"))
    prompts = (words(f"dealer.{name}") for name in _PROMPTS)
    return Speech(speech.headline) if speech.detail in prompts else speech


def term_to_explain(shown: Shown, explained: Collection[str]) -> str | None:
    """The first word of the game that matters now, and has not been explained."""
    table, turn = shown.table, shown.turn
    if not turn or table.is_last_turn:  # which the dealer speaks of himself
        return None
    own = {e.outcome for e in shown.act if isinstance(e, Settled) and e.punter == shown.player}
    matters = {
        "hockelty": "hockelty" in own,
        "hock": bool(table.hock),
        "split": is_split(turn.first, turn.second),
        "stand_off": "stand_off" in own and not _is_bankers_turn(shown.before_act),
        "parlay": table.rules.parlays != 0 and any(s.paid for s in table.stacks_of(shown.player)),
        "case": table.is_open and any(table.unseen[rank] == 1 for rank in RANKS),
        "dead": table.is_open and any(table.unseen[rank] == 0 for rank in RANKS),
    }
    return next((term for term, now in matters.items() if now and term not in explained), None)


def _cards(words: Words, table: Table, turn: Turned) -> str:
    loser, winner = (RANK_OF[card] for card in table.loser_and_winner(turn.first, turn.second))
    if loser == winner:
        return words("dealer.split", pair=rank_words(words, "pair", loser))
    names = {"loser": rank_words(words, "name", loser), "winner": rank_words(words, "name", winner)}
    return words(f"dealer.first_{table.rules.first_card}", **names)


def _results(words: Words, events: Sequence[Event], shown: Shown) -> str:
    player = shown.player
    own = [e for e in events if isinstance(e, Settled) and e.punter == player]
    if own and _is_bankers_turn(shown.before_act) and not any(e.gain for e in own):
        return words("result.unpaid")
    if len(own) == 1:
        amount, spot = dollars(abs(own[0].gain)), wager_words(words, own[0].spot)
        stack, outcome = shown.stack_before(own[0]), own[0].outcome
        copper = "copper_" if stack and stack.coppered and outcome in ("won", "lost") else ""
        return words(f"result.{copper}{outcome}", amount=amount, spot=spot)
    won, lost = sum(max(e.gain, 0) for e in own), sum(max(-e.gain, 0) for e in own)
    if won or lost:
        kind = "both" if won and lost else "all_won" if won else "all_lost"
        return words(f"result.{kind}", won=dollars(won), lost=dollars(lost))
    if own:
        return words("result.level")
    home = sum(e.amount for e in events if isinstance(e, Returned) and e.punter == player)
    return words("result.home", amount=dollars(home)) if home else ""


def _is_bankers_turn(table: Table) -> bool:
    return table.is_last_turn and not table.takes_calls


def _prompt(words: Words, shown: Shown) -> str:
    table, player = shown.table, shown.player
    if table.phase == "broken":
        return words("dealer.broken")
    if table.phase == "over":
        return words("dealer.over")
    if not player:
        return ""
    if _is_bankers_turn(table):
        return words("dealer.bankers_turn")
    if not table.staked(player) and table.takes_calls:
        return words("dealer.last_turn")
    if not table.staked(player):
        tally = shown.tallies.get(player)
        new = not tally or not (tally.won or tally.lost or tally.splits)
        first = "first_bet_at_soda" if table.soda and not table.turns else "first_bet"
        return words(f"dealer.{first if new else 'place_bets'}")
    waited = shown.turn and shown.before_act.stacks_of(player) == table.stacks_of(player)
    return words("dealer.bets_stand" if waited else "dealer.ready")
