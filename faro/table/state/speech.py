"""What the dealer says of a turn, and the words of the game that he explains once each."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from faro.content.words import Words
from faro.gui.announcement import Announcement, announce
from faro.rules.cards import RANK_OF, RANKS, is_split
from faro.rules.events import Event, Returned, Settled, Turned
from faro.rules.money import dollars
from faro.rules.table import Table
from faro.table.state.beats import DRAWING, Beat
from faro.table.state.own_results import has_result
from faro.table.state.phrases import rank_words, wager_words
from faro.table.state.shown import Shown

_ROUTINE = ("dealer.place_bets", "dealer.bets_stand", "dealer.ready", "dealer.last_turn")


class Speech(NamedTuple):
    headline: Announcement | None = None
    detail: Announcement | None = None
    remark: Announcement | None = None

    def with_remark(self, line: str) -> "Speech":
        """It takes the place of a prompt that says only what the player knows by now."""
        is_routine = self.detail and self.detail.message in _ROUTINE
        return Speech(
            self.headline, None if is_routine else self.detail, announce("dealer.remark", line=line)
        )

    def texts(self, words: Words) -> list[str]:
        return [said.text(words) if said else "" for said in self]


def dealers_speech(
    words: Words, shown: Shown, beat: Beat | None, running: bool = False, prompts: bool = False
) -> Speech:
    """`prompts` is for a table at which nobody else says what comes next."""
    table = shown.table
    if beat and beat.motion in DRAWING:
        # Turns that run on come too fast for anything to be said between them.
        if running and shown.turn:
            return Speech(_cards(words, table, shown.turn))
        if beat.motion == "draw" and isinstance(beat.about, Turned) and table.rules.soda:
            first = rank_words(words, "name", RANK_OF[beat.about.first])  # it shows in the box
            return Speech(announce(f"dealer.drawing_{table.rules.first_card}", card=first))
        return Speech(announce("dealer.turning"))
    if beat and beat.motion in ("riffle", "cut", "box"):
        return Speech(announce("dealer.shuffling"))
    if table.phase == "opening" or (beat and beat.motion == "gather"):
        invitation = announce("dealer.opening_bets") if prompts else None
        return Speech(announce("dealer.new_deal"), invitation)
    next_step = announce(f"dealer.{name}") if (name := _what_next(shown, prompts)) else None
    if turn := shown.turn:
        results = _results(words, [*shown.act, *(beat.lands if beat else ())], shown)
        return Speech(_cards(words, table, turn), results or (None if beat else next_step))
    if not table.soda:
        return Speech(announce("dealer.no_soda"), next_step)
    soda = rank_words(words, "the", RANK_OF[table.soda])
    return Speech(announce("dealer.soda", card=soda), next_step)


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


def _cards(words: Words, table: Table, turn: Turned) -> Announcement:
    loser, winner = (RANK_OF[card] for card in table.loser_and_winner(turn.first, turn.second))
    if loser == winner:
        return announce("dealer.split", pair=rank_words(words, "pair", loser))
    names = {"loser": rank_words(words, "name", loser), "winner": rank_words(words, "name", winner)}
    return announce(f"dealer.first_{table.rules.first_card}", **names)


def _results(words: Words, events: Sequence[Event], shown: Shown) -> Announcement | None:
    player = shown.player
    own = [e for e in events if isinstance(e, Settled) and e.punter == player]
    if own and _is_bankers_turn(shown.before_act) and not any(e.gain for e in own):
        return announce("result.unpaid")
    if len(own) == 1:
        amount, spot = dollars(abs(own[0].gain)), wager_words(words, own[0].spot)
        stack, outcome = shown.stack_before(own[0]), own[0].outcome
        copper = "copper_" if stack and stack.coppered and outcome in ("won", "lost") else ""
        return announce(f"result.{copper}{outcome}", amount=amount, spot=spot)
    won, lost = sum(max(e.gain, 0) for e in own), sum(max(-e.gain, 0) for e in own)
    if won or lost:
        kind = "both" if won and lost else "all_won" if won else "all_lost"
        return announce(f"result.{kind}", won=dollars(won), lost=dollars(lost))
    if own:
        return announce("result.level")
    home = sum(e.amount for e in events if isinstance(e, Returned) and e.punter == player)
    return announce("result.home", amount=dollars(home)) if home else None


def _is_bankers_turn(table: Table) -> bool:
    return table.is_last_turn and not table.takes_calls


def _what_next(shown: Shown, prompts: bool) -> str | None:
    """A message under `dealer`."""
    table, player = shown.table, shown.player
    if table.phase == "broken":
        return "broken"
    if table.phase == "over" or not player:
        return "over" if prompts and table.phase == "over" else None
    if _is_bankers_turn(table):
        return "bankers_turn"
    tally = shown.tallies.get(player)
    is_new = not (table.staked(player) or (tally and has_result(tally)))
    if is_new and table.soda and not table.turns:
        return "first_bet_at_soda" if prompts else "soda_is_out"
    if not prompts:
        return None
    if not table.staked(player):
        return "last_turn" if table.takes_calls else "first_bet" if is_new else "place_bets"
    waited = shown.turn and shown.before_act.stacks_of(player) == table.stacks_of(player)
    return "bets_stand" if waited else "ready"
