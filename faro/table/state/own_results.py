"""What the turn on show has done for the player."""

from collections.abc import Iterable

from faro.rules.events import Settled
from faro.rules.money import Cents
from faro.rules.tally import Tally
from faro.table.state.beats import DRAWING, Beat
from faro.table.state.shown import Shown


def own_results(shown: Shown, beat: Beat | None) -> list[Settled]:
    """The player's bets that the turn on show has decided, with any that is being paid or raked."""
    if beat and beat.motion in (*DRAWING, "gather"):
        return []
    events = (*shown.act, *(beat.lands if beat else ()))
    return [e for e in events if isinstance(e, Settled) and e.punter in shown.players]


def gain_of(results: Iterable[Settled]) -> Cents:
    return sum(result.gain for result in results)


def has_result(tally: Tally) -> bool:
    return bool(tally.won or tally.lost or tally.splits)
