"""How the punters and the case-keeper sit, given their luck as far as it has been shown."""

from typing import Literal

from faro.rules.events import Settled
from faro.table.state.shown import Shown

Pose = Literal["easy", "leaning", "elated", "ruined", "suspicious"]
_RUN = 3  # wins or losses in a row
_HEAVY = 0.2  # of all that a punter has
_NEARLY_BROKE = 0.2  # of what they sat down with


def punters_pose(shown: Shown, punter: str) -> Pose:
    """What has just happened comes first, then what is at stake, then the night so far."""
    table, tally = shown.table, shown.tallies[punter]
    results = [result for result in _results(shown) if result.punter == punter]
    outcomes, gain = [result.outcome for result in results], sum(r.gain for r in results)
    worth, stacks = table.worth(punter), table.stacks_of(punter)
    is_ruined = tally.streak <= -_RUN or worth <= _NEARLY_BROKE * tally.sat_down_with
    if gain > 0:
        return "elated"
    if "split" in outcomes or _is_whipsawed(shown, results):
        return "suspicious"
    if gain < 0 and is_ruined:
        return "ruined"
    heavy = min(table.rules.limit, _HEAVY * worth)
    if table.is_last_turn or any(stack.amount >= heavy for stack in stacks):
        return "leaning"
    return "ruined" if is_ruined else "elated" if tally.streak >= _RUN else "easy"


def keepers_pose(shown: Shown) -> Pose:
    """He is the house's man, and it takes half the limit to move him."""
    table, taken = shown.table, -sum(result.gain for result in _results(shown))
    if table.phase == "broken":
        return "ruined"
    if table.is_last_turn:
        return "leaning"
    if 2 * abs(taken) >= table.rules.limit:
        return "elated" if taken > 0 else "ruined"
    if sum(tally.net for tally in shown.tallies.values()) >= table.bank:  # half of it is gone
        return "ruined"
    winners = (result.punter for result in _results(shown) if result.gain > 0)
    return "suspicious" if any(shown.tallies[w].streak >= _RUN for w in winners) else "easy"


def _results(shown: Shown) -> list[Settled]:
    return [event for event in shown.act if isinstance(event, Settled)]


def _is_whipsawed(shown: Shown, results: list[Settled]) -> bool:
    """A plain bet and a coppered one were both lost, one to each card of the turn."""
    lost = (shown.stack_before(result) for result in results if result.outcome == "lost")
    return len({stack.coppered for stack in lost if stack}) == 2
