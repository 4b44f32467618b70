from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from faro.game import lookout
from faro.game.boxes import SetBox
from faro.game.crooked import box_of
from faro.game.port import LiveGame
from faro.game.practice import Score, round_opening, score_of
from faro.game.record import BOXES, TRICKS, Opening, Sitting
from faro.game.signs import TRICK_OF
from faro.game.sitting import WatchedNight
from faro.game.truth import Truth
from faro.rules.cards import cards_other_than
from faro.rules.commands import Bet, Take
from faro.rules.house import HouseRules
from faro.rules.spots import parse_spot

WATCHED = Sitting(signs=dict.fromkeys(TRICKS, 80), notices=100, silence=40)
QUEENS_WIN = "7D 2C QS 3C QH 4C QD 5C QC"


def sitting(box="honest", top="", seed=1, deals=3, purse=1000_00, **fields):
    opening = Opening(
        rules=HouseRules(),
        bank=50_000_00,
        player="you",
        box=box,
        seed=seed,
        deals=deals,
        circuit=True,
        sitting=replace(WATCHED, **fields),
    )
    pack = (*top.split(), *cards_other_than(top.split()))
    dealing_box = SetBox(pack, box_of(opening)) if top else box_of(opening)
    return LiveGame(opening, dealing_box, {}, kind=WatchedNight).begin(purse)


def bet(game, spot, dollars, coppered=False):
    if not game.table.stack("you", parse_spot(spot)):
        game.submit(Bet("you", parse_spot(spot), dollars * 100, coppered))


def play_out(game, dollars=1):
    while not game.night.ending:
        bet(game, "high-card", dollars)
        game.advance()
    return game.night.truth


def turn_the_needle(game):
    while not game.night.ending:
        pin = game.night.truth.now.sign("pin")
        bet(
            game,
            *(
                ("J-Q-K", 50, True)
                if pin and not game.table.is_dead(parse_spot("J-Q-K"))
                else ("7", 1)
            ),
        )
        game.night.truth.watched = 0
        game.advance()
    return game.night.truth


@pytest.mark.parametrize("box", BOXES)
def test_true_signs_are_the_games_own_and_every_dealer_fidgets(box):
    truths = [play_out(sitting(box, seed=seed)) for seed in range(8)]
    signs = [sign for truth in truths for m in truth.moments.values() for sign in m.signs]
    assert {sign.name for sign in signs if not sign.fidget} == {
        n for n in TRICK_OF if TRICK_OF[n] == box
    }
    assert {sign.name for sign in signs if sign.fidget} >= {
        n for n in TRICK_OF if TRICK_OF[n] != box
    }


def test_a_house_shows_no_sign_of_a_trick_that_it_does_not_have():
    truth = play_out(sitting(signs={"brace": 100}))
    assert {TRICK_OF[sign.name] for m in truth.moments.values() for sign in m.signs} == {"brace"}


def test_suspicion_rises_with_winnings_and_ends_at_the_door():
    game, gauge = sitting(top=QUEENS_WIN), []
    bet(game, "Q", 50)
    while not game.night.ending:
        game.advance()
        gauge.append(round(game.night.truth.now.suspicion, 2))
    assert (gauge, game.night.ending) == ([0.35, 0.7, 1], "shown_door")


def test_a_win_goes_unseen_while_the_lookout_looks_away_and_his_first_turn_away_is_safe():
    truths = [turn_the_needle(sitting("needle", seed=seed, fidgets=False)) for seed in range(12)]
    turns = [pair for t in truths for pair in pairwise(t.moments.values()) if pair[1].turn]
    assert all(now.away == 2 for before, now in turns if before.away == 1)
    assert {now.away for before, now in turns if before.away == 2} == {0, 3}
    won = [(before, now) for before, now in turns if now.gain_of("you") > 0]
    assert {(now.away > 1, now.suspicion == before.suspicion) for before, now in won} == {
        (True, True),
        (False, False),
    }


@pytest.mark.parametrize(
    ("spot", "dollars", "falls"),
    [("3", 50, True), ("K", 1, True), (None, 0, True), ("K", 50, False)],
)
def test_it_falls_with_a_loss_a_small_bet_or_a_turn_sat_out(spot, dollars, falls):
    game = sitting(top="7D 8C 8S 4C QS 3C 5H")
    game.advance()
    bet(game, "Q", 50)
    game.advance()
    before = game.night.truth.now.suspicion
    game.submit(Take("you", parse_spot("Q")))
    if spot:
        bet(game, spot, dollars)
    game.advance()
    assert (game.night.truth.now.suspicion < before) == falls


def test_the_dealer_wants_a_bet_after_a_few_turns_of_watching():
    game = sitting()
    for _ in range(20):
        game.advance()
    assert len(game.table.turns) == lookout.FREE_TURNS and game.night.wants_a_bet
    bet(game, "high-card", 1)
    game.advance()
    assert len(game.table.turns) == lookout.FREE_TURNS + 1


def test_a_dealer_goes_square_only_past_half_way_and_then_stays_square():
    truths = [turn_the_needle(sitting("needle", seed=seed, fidgets=False)) for seed in range(20)]
    squared = [truth for truth in truths if truth.squared]
    assert 5 < len(squared) < 20
    for truth in squared:
        assert truth.moments[truth.squared].suspicion >= lookout.WARY
        later = [moment for when, moment in truth.moments.items() if when > truth.squared]
        assert all(moment.game == "honest" and not moment.signs for moment in later)
        assert truth.answer == "needle", "and so it can still be called"


def test_a_dealer_who_changes_his_game_deals_each_in_turn():
    games = ("stacked", "brace", "stripped")
    assert play_out(sitting("stacked", games=games)).games == list(games)


@pytest.mark.parametrize("box", BOXES)
def test_a_night_taken_up_at_any_turn_goes_on_the_same_and_its_record_tells_the_same(box):
    whole, broken = sitting(box, deals=2), sitting(box, deals=2)
    truth = play_out(whole, 50)
    while not broken.night.ending:
        bet(broken, "high-card", 50)
        broken.advance()
        again = LiveGame(broken.opening, box_of(broken.opening), {}, kind=WatchedNight)
        broken = again.resume(broken.record)
    assert broken.record == whole.record
    assert Truth.of(whole.record).moments == truth.moments


def test_staring_at_nothing_is_noticed_once():
    game = sitting(fidgets=False)
    game.night.point_at("pin")
    game.night.point_at("pin")
    assert game.night.truth.now.suspicion == 0.05 and not game.night.truth.now.caught


@pytest.mark.parametrize(("named", "paid"), [("needle", 40_00), ("brace", -(100_00 + 20_00))])
def test_a_right_call_is_paid_and_a_wrong_one_forfeits_the_stakes_too(named, paid):
    game = sitting("needle")
    bet(game, "K", 20)
    game.night.call(named)
    assert (game.record.accused.paid, game.night.ending) == (paid, "called_brace")


def test_the_house_pays_less_to_one_who_has_been_winning():
    game = sitting(top=QUEENS_WIN)
    bet(game, "Q", 50)
    game.advance()
    game.advance()
    assert game.night.terms_of_a_call("brace")[0] == 26_00


def test_the_house_pays_more_for_each_sign_of_that_trick_that_was_noted():
    game = sitting("stripped", fidgets=False)
    game.night.point_at("pull")
    assert [game.night.terms_of_a_call(box)[0] for box in ("stripped", "brace")] == [50_00, 40_00]


def practice(seed):
    opening = round_opening(HouseRules(), 5000_00, (), seed, Score())
    return LiveGame(opening, box_of(opening), {}, kind=WatchedNight).begin(200_00)


def test_a_fifth_of_the_rounds_have_each_game():
    drawn = Counter(round_opening(HouseRules(), 1, (), seed, Score()).box for seed in range(3000))
    assert [round(drawn[box] / 150) for box in BOXES] == [4] * 5


@pytest.mark.parametrize("guess", BOXES)
@pytest.mark.parametrize("turns", [0, 9])
def test_guessing_loses_points(guess, turns):
    total = Score()
    for seed in range(60):
        game = practice(seed)
        for _ in range(turns):
            game.advance()
        game.night.call(guess)
        total += score_of(game.record)
    assert total.right and total.points < -30


def test_the_score_is_for_signs_caught_and_never_for_money():
    seed = next(seed for seed in range(99) if practice(seed).opening.box == "stripped")
    scores = []
    for dollars, points_at in ((1, "pin"), (50, "pin"), (1, "pull")):
        game = practice(seed)
        bet(game, "4", dollars)
        game.night.point_at(points_at)
        assert score_of(game.record) == Score()
        game.night.call("stripped")
        scores.append(score_of(game.record).points)
    assert scores == [2, 2, 3]
