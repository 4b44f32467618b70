"""The picking systems: which spots a punter plays, and which way."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import assert_never

from faro.punters.chance import happens, one_of
from faro.punters.profile import PickingSystem, Picks, Profile
from faro.rules.cards import RANK_OF, RANKS, Card, Rank, colour_of
from faro.rules.cases import showings
from faro.rules.spots import Spot, parse_spot, spot_on
from faro.rules.stacks import Stack
from faro.rules.table import Table, is_dead

Pick = tuple[Spot, bool]  # a spot, and whether it is coppered

COURTS = parse_spot("J-Q-K")
END_SPOTS = parse_spot("A-2-Q-K"), parse_spot("6-7-8")
ENDS = frozenset(rank for spot in END_SPOTS for rank in spot.ranks)

WATCHERS: tuple[PickingSystem, ...] = ("follow", "oppose", "needle")
CASE_SYSTEMS: tuple[PickingSystem, ...] = ("cases", "three_on_a_side", "break_even", "colours")
# These say where to bet but not which way, and so leave room for a habit of coppering.
EITHER_WAY: tuple[PickingSystem, ...] = ("random", "favourite", "groups", "cases")

_CHANGEABLE: tuple[PickingSystem, ...] = (*WATCHERS, "tab")
_FLAT = {rank: spot_on([rank]) for rank in RANKS}
_USUAL_SPOTS: dict[PickingSystem, tuple[Spot, ...]] = {
    "random": tuple(_FLAT.values()),
    "favourite": (parse_spot("Q"),),
    "groups": tuple(
        map(parse_spot, ["6-7-8", "A-2-Q-K", "2-3-J-Q", "3-4-10-J", "4-5-9-10", "5-6-8-9"])
    ),
}
_BOTH_ENDS: list[Pick] = [
    *((spot, False) for spot in END_SPOTS),
    (parse_spot("3-4-5"), True),
    (parse_spot("9-10-J"), True),
]


def spots_of(picks: Picks) -> tuple[Spot, ...]:
    return picks.spots or _USUAL_SPOTS.get(picks.system, ())


def bets_at_once(picks: Picks) -> int:
    every_one = picks.system in CASE_SYSTEMS or picks.system in ("both_ends", "tab")
    return picks.at_once or (len(RANKS) if every_one else 1)


def keeps(picks: Picks, held: int) -> bool:
    """Whether a punter who has so many bets down wants just those, whatever else happens."""
    return picks.system not in _CHANGEABLE and held >= bets_at_once(picks)


def end_side(first: Card, second: Card) -> int:
    """1 if only the second is an end card, -1 if only the first is, and else nought."""
    return (RANK_OF[second] in ENDS) - (RANK_OF[first] in ENDS)


def run_of_ends(table: Table) -> tuple[int, int]:
    """How often in this deal an end card has won against a middle one, and how often lost."""
    sides = [end_side(*table.loser_and_winner(*turn)) for turn in table.turns]
    return sides.count(1), sides.count(-1)


def wanted(
    profile: Profile, table: Table, held: list[Pick], random: Random, pin: bool = False
) -> list[Pick]:
    """Every bet that the punter means to have down, given those that are down already."""
    if keeps(profile.picks, len(held)):
        return held
    system, room = profile.picks.system, bets_at_once(profile.picks)
    match system:
        case "follow" | "oppose":
            leads = _bets_of_biggest_bettor(profile.key, table)
            return [(spot, coppered != (system == "oppose")) for spot, coppered in leads[:room]]
        case "needle":
            return _live(table, [(COURTS, True)] * pin)
        case "tab":
            won, lost = run_of_ends(table)
            return _live(table, ((spot, lost > won) for spot in END_SPOTS if won != lost))[:room]
        case "both_ends":
            return _live(table, _BOTH_ENDS)[:room]
        case "random" | "groups" | "favourite":
            free = [*spots_of(profile.picks)]
            if 0 in table.unseen[1:]:  # until a rank is out, nothing can be dead
                free = [spot for spot in free if not is_dead(spot, table.unseen)]
        case "cases" | "three_on_a_side" | "break_even" | "colours":
            free = [_FLAT[rank] for rank in RANKS if table.unseen[rank] == 1]
        case _:
            assert_never(system)

    picked = list(held)
    for spot, _ in held:
        if spot in free:
            free.remove(spot)
    while free and len(picked) < room:
        spot = free.pop(0 if system == "favourite" else one_of(range(len(free)), random))
        picked.append((spot, _coppers(profile, table, spot, random)))
    return picked


def picks_of(stacks: Sequence[Stack]) -> list[Pick]:
    """The bets among these stacks, leaving out calls."""
    return [(stack.spot, stack.coppered) for stack in stacks if isinstance(stack.spot, Spot)]


def _live(table: Table, picks: Iterable[Pick]) -> list[Pick]:
    return [pick for pick in picks if not table.is_dead(pick[0])]


def _coppers(profile: Profile, table: Table, spot: Spot, random: Random) -> bool:
    system = profile.picks.system
    if system in EITHER_WAY:
        return happens(profile.habits.coppers, random)
    (case,) = spot.ranks
    if system == "colours":
        made_the_case = [card for card in table.seen if RANK_OF[card] == case][-1]
        return colour_of(made_the_case) != colour_of(table.seen[0])
    # One more win makes three and one of a rank that has won twice, or not at all.
    win_makes_three_and_one = _times_won(table, case) % 2 == 0
    return win_makes_three_and_one == (system == "break_even")


def _times_won(table: Table, rank: Rank) -> int:
    shown = showings(table)[rank]
    return shown.count("won") + shown.count("soda") + shown.count("split") // 2


def _bets_of_biggest_bettor(watcher: str, table: Table) -> list[Pick]:
    """Largest first. Of two who have as much in play, the one who sat down first counts."""
    in_play = [s for s in table.stacks if s.punter != watcher and s.playing]
    bets = [stack for stack in in_play if isinstance(stack.spot, Spot)]
    biggest = max(table.purses, key=lambda name: sum(s.playing for s in bets if s.punter == name))
    theirs = [stack for stack in bets if stack.punter == biggest]
    live = [stack for stack in theirs if not table.is_dead(stack.spot)]
    return picks_of(sorted(live, key=lambda stack: -stack.playing))
