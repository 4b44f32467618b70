"""What is chosen or carried belongs to a seat."""

import pygame

from faro.game.boxes import HonestBox
from faro.game.port import LiveGame
from faro.game.record import Opening
from faro.rules.commands import Sit
from faro.rules.house import HouseRules
from faro.table.host import Host
from faro.table.scene import TableScene
from faro.table.state.seat import Seat


class TwoSeats(Host):
    """Ann has the first finger, and Bob the second."""

    def __init__(self, stage):
        game = LiveGame(Opening(rules=HouseRules(), bank=10**6, player="ann"), HonestBox(1), {})
        game.begin(10_000).submit(Sit("bob", 10_000))
        super().__init__(stage, game)
        self.seats.append(Seat(self.table, "bob"))

    def seat_for(self, touch):
        return self.seats[touch.pointer.endswith("2")]


def test_two_seats_choose_carry_and_stake_apart(launch):
    game = launch()
    game.stage.show(TableScene(TwoSeats(game.stage)))
    game.tap("chip-5", finger=1)
    game.tap("chip-25", finger=2)
    assert [seat.hand.chosen.amount for seat in game.host.seats] == [500, 2500]
    game.tap("Q", finger=2)
    game.tap("K", finger=1)
    for finger, start, end in ((2, "K", "A"), (1, "K", "3")):  # Bob cannot lift Ann's stack
        game.finger(pygame.FINGERDOWN, start, finger)
        game.finger(pygame.FINGERMOTION, end, finger)
        game.finger(pygame.FINGERUP, end, finger)
    stacks = game.host.game.table.stacks
    assert {(s.punter, s.spot.name, s.amount) for s in stacks} == {
        ("ann", "3", 500),
        ("bob", "Q", 2500),
    }


def test_a_replay_does_not_prompt_a_player_who_cannot_bet(sit):
    game = sit(pack="7D 5H QS 10C 9D")
    game.drag("chip-5", "K")
    game.click("deal")
    game.settle()
    game.table.remark_on(None)
    assert "Your bets stand." in game.texts()
    game.click("menu", "cash_in", "cash_in", "watch", "pause", "step")
    game.settle()
    assert "Five loses, Queen wins." in game.texts()
    assert "Your bets stand." not in game.texts()
