from itertools import product
from random import Random
from typing import get_args

import pytest

from faro.content.house_rules import presets
from faro.content.library import Library
from faro.game.boxes import HonestBox, next_turn
from faro.game.crooked import NeedleBox
from faro.punters.picking import bets_at_once, picks_of
from faro.punters.profile import Habits, PickingSystem, Stakes, StakingSystem
from faro.rules.commands import Bet, Shuffle
from faro.rules.decide import refusal_of
from faro.rules.house import HouseRules
from faro.rules.spots import parse_spot
from tests.punters.seating import Seat, punter

HOUSES = presets(Library()) | {
    "tight": HouseRules(minimum=3_00, limit=7_00, case_limit=3_00, parlays=1, running_limit=9_00)
}
YOUR_SPOTS = [parse_spot(name) for name in ("K", "9-10", "5/10", "odd", "high-card")]


@pytest.mark.parametrize("house", HOUSES)
def test_every_system_bets_and_never_twice_over(house):
    rules, lots = HOUSES[house], Random(house)
    systems = product(get_args(PickingSystem), get_args(StakingSystem))
    for seed, (picks, stakes) in enumerate(systems):
        profile = punter(
            picks,
            Stakes(stakes, lots.choice([None, 25, 3_33, 40_00, 900_00])),
            spots=lots.choice(["", "Q Q-K Q/K high-card"]) * (picks in ("favourite", "groups")),
            at_once=lots.choice([None, 4]),
            purse=lots.choice([3_50, 12_01, 60_00, 5000_00]),
            habits=lots.choice([Habits(), Habits(0.5, 0.2, 0.2, 0.8, 1)]),
        )
        seat, pack = Seat(profile, None, rules, seed), HonestBox(seed).pack(1)
        sent = len(seat.act())
        seat.do(Shuffle(pack[0]))
        while seat.table.is_open:
            yours = Bet("you", lots.choice(YOUR_SPOTS), 3_00, coppered=lots.random() < 0.5)
            if not refusal_of(seat.table, yours):
                seat.do(yours)
            pin = NeedleBox().pin(pack, seat.table)
            first, again = seat.act(pin), seat.act(pin)
            sent += len(first)
            assert not (first and again), profile
            assert len(picks_of(seat.table.stacks_of("ann"))) <= bets_at_once(profile.picks)
            seat.do(next_turn(pack, seat.table))
        assert sent, profile
        assert seat.act() == []
