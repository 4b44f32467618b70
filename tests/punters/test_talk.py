from random import Random
from typing import get_args

import pytest

from faro.punters.profile import Occasion
from faro.punters.talk import remark
from faro.rules.cards import cards_other_than
from faro.rules.commands import Bet, Call, Leave, Turn
from faro.rules.events import Seated
from faro.rules.spots import parse_order, parse_spot
from tests.punters.seating import Seat, punter

ANN = punter(purse=10_00, says={each: [{"en": each}] for each in get_args(Occasion)})
Q, K = parse_spot("Q"), parse_spot("K")
TO_THE_LAST_TURN = cards_other_than(["2C", "9S", "8S", "7S"])


def heard(table, events, profile=ANN):
    remarks = (remark({"ann": profile}, table, events, "you", Random(seed)) for seed in range(40))
    return {(said[0], said[1]["en"]) for said in remarks if said}


@pytest.mark.parametrize(
    ("commands", "occasion"),
    [
        ([Bet("ann", Q, 5_00), Turn("3S", "QS")], "wins"),
        ([Bet("ann", Q, 5_00), Turn("QS", "3S")], "loses"),
        ([Bet("ann", Q, 5_00), Turn("QS", "QH")], "split"),
        ([Bet("ann", Q, 5_00), Bet("ann", K, 5_00, True), Turn("QS", "KS")], "whipsawed"),
        ([Bet("you", Q, 25_00), Turn("3S", "QS")], "your_big_win"),
        ([Bet("you", Q, 24_00), Turn("3S", "QS")], None),
        ([Bet("bob", Q, 50_00), Turn("3S", "QS")], None),
        ([Bet("ann", Q, 10_00), Turn("QS", "3S"), Leave("ann")], "goes_broke"),
        ([Bet("ann", Q, 10_00), Turn("3S", "QS"), Leave("ann")], "leaves_ahead"),
        ([Bet("ann", Q, 5_00), Turn("QS", "3S"), Leave("ann")], None),
        (
            [
                *map(Turn, TO_THE_LAST_TURN[0::2], TO_THE_LAST_TURN[1::2]),
                Call("ann", parse_order("9 8"), 1_00),
                Turn("9S", "8S"),
            ],
            "right_call",
        ),
    ],
)
def test_talk_answers_what_happened(commands, occasion):
    seat = Seat(ANN)
    seat.do(*commands[:-1])
    assert heard(seat.table, seat.do(commands[-1])) == ({("ann", occasion)} if occasion else set())


def test_a_newcomer_speaks_unless_their_file_gives_them_nothing_to_say():
    table, events = Seat(punter(key="cy")).table, [Seated("ann", 10_00)]
    assert heard(table, events) == {("ann", "sits_down")}
    assert heard(table, events, punter()) == set()
