"""What a punter does between two turns, from what anyone at the table can see."""

from collections.abc import Callable
from random import Random

from faro.punters.chance import happens, one_of
from faro.punters.picking import WATCHERS, keeps, picks_of, wanted
from faro.punters.profile import Habits, Profile
from faro.punters.staking import PARLAY_RUN, opening_stake, stake
from faro.rules.calls import possible_orders
from faro.rules.commands import Bet, Call, Parlay, PunterCommand, SetMark, Take
from faro.rules.limits import most_allowed
from faro.rules.money import Cents
from faro.rules.spots import Spot, Wager
from faro.rules.stacks import Stack
from faro.rules.table import Table
from faro.rules.tally import Tally

# Puts a command to the rules, and gives the table that follows, or None if they refuse it.
Attempt = Callable[[PunterCommand], Table | None]


def place_bets(
    profile: Profile, table: Table, tally: Tally, random: Random, pin: bool, attempt: Attempt
) -> None:
    """A punter acts once between turns, and does without whatever is refused."""
    if not table.is_open or (table.undoable and table.last_command(profile.key)):
        return
    stacks = table.stacks_of(profile.key)
    held = picks_of(stacks)
    picks = wanted(profile, table, held, random, pin)
    amount = stake(profile, table, tally)
    if picks == held and _leaves_alone(profile, table, stacks, amount):
        return  # as on most turns
    hand = _Hand(profile.key, table, attempt)
    for spot, _ in held:
        if (spot, False) not in picks and (spot, True) not in picks:
            hand.attempt(Take(profile.key, spot))
    for spot, coppered in picks:
        if not _lets_it_ride(hand, profile, spot, random):
            hand.bring_to(amount, spot, coppered)
        _mark(hand, profile.habits, spot, coppered, random)
    if table.takes_calls and happens(profile.habits.calls, random):
        order = one_of(possible_orders(table.unseen_cards), random)
        if called := hand.affordable(opening_stake(profile.stakes, table.rules), order):
            hand.attempt(Call(profile.key, order, called))


def stands_pat(profile: Profile, table: Table, tally: Tally) -> bool:
    """The punter will neither stir nor draw a lot for as long as the turns settle nothing."""
    stacks = table.stacks_of(profile.key)
    return (
        keeps(profile.picks, len(stacks))
        and not profile.habits.calls
        and _leaves_alone(profile, table, stacks, stake(profile, table, tally))
        and not gets_up(profile, table, tally)
    )


def waits_for_others(profile: Profile) -> bool:
    """Whether the punter bets last, once everyone else has."""
    return profile.picks.system in WATCHERS


def gets_up(profile: Profile, table: Table, tally: Tally) -> bool:
    leaves = profile.leaves
    if leaves.ahead is not None and tally.net >= leaves.ahead:
        return True
    if leaves.behind is not None and -tally.net >= leaves.behind:
        return True
    return table.is_broke(profile.key)


def _leaves_alone(profile: Profile, table: Table, stacks: list[Stack], amount: Cents) -> bool:
    """The stacks lie as they are meant to, and no habit has an occasion."""
    habits = profile.habits
    if habits.bars or habits.halves or (habits.calls and table.takes_calls):
        return False
    for stack in stacks:
        if stack.amount != amount or stack.barred or stack.halved:
            return False
        if stack.paid and (stack.parlays or habits.parlays or profile.stakes.system == "parlay"):
            return False
    return True


class _Hand:
    """A punter's dealings with the table, in which the rules alone say what may be done."""

    def __init__(self, punter: str, table: Table, attempt: Attempt) -> None:
        self.punter = punter
        self.table = table
        self._attempt = attempt

    def attempt(self, command: PunterCommand) -> bool:
        after = self._attempt(command)
        self.table = after or self.table
        return after is not None

    def affordable(self, amount: Cents, spot: Wager, down: Cents = 0) -> Cents:
        """As much of the amount as the purse and the limit allow, counting what is down."""
        limit = most_allowed(self.table, self.punter, spot)
        return max(min(amount, down + self.table.purses[self.punter], limit), 0)

    def bring_to(self, amount: Cents, spot: Spot, coppered: bool) -> None:
        stack = self.table.stack(self.punter, spot)
        down = stack.amount if stack else 0
        if down > amount:
            self.attempt(Take(self.punter, spot, down - amount))
        elif down < amount and (more := self.affordable(amount, spot, down) - down) > 0:
            self.attempt(Bet(self.punter, spot, more, coppered))


def _lets_it_ride(hand: _Hand, profile: Profile, spot: Spot, random: Random) -> bool:
    """Parlays a win, or leaves a parlayed stack be. One that has had its run is taken up."""
    stack = hand.table.stack(hand.punter, spot)
    if stack is None or not stack.paid:
        return bool(stack and stack.parlays)
    stakes = profile.stakes
    by_system = stakes.system == "parlay" and stack.parlays < PARLAY_RUN
    dares = stakes.most is None or stack.amount + stack.paid <= stakes.most
    means_to = dares and (by_system or happens(profile.habits.parlays, random))
    if means_to and hand.attempt(Parlay(hand.punter, spot)):
        return True
    if stack.parlays:
        hand.attempt(Take(hand.punter, spot))
    return False


def _mark(hand: _Hand, habits: Habits, spot: Spot, coppered: bool, random: Random) -> None:
    """Bars and halves last for one turn, whatever the house would allow."""
    stack = hand.table.stack(hand.punter, spot)
    if stack is None:
        return
    barred = happens(habits.bars, random)
    halved = not barred and happens(habits.halves, random)
    if stack.coppered != coppered:
        hand.attempt(SetMark(hand.punter, spot, "coppered", coppered))
    if stack.barred != barred:
        hand.attempt(SetMark(hand.punter, spot, "barred", barred))
    if stack.halved != halved:
        hand.attempt(SetMark(hand.punter, spot, "halved", halved))
