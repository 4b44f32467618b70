from random import Random

import pytest

from faro.content.assets import Assets
from faro.content.library import Library
from faro.punters.talk import answer, remark
from faro.rules.events import Settled, Turned
from faro.rules.house import HouseRules
from faro.rules.spots import parse_spot
from faro.rules.table import Table
from faro.table.state.beats import PASSING_SECONDS

PUNTERS = Assets(Library()).punters
TABLE = Table(HouseRules(), 5000_00, {"you": 100, "pete": 100, "belle": 100})


def telling(game):
    return sum(beat.seconds for beat in game.table.dealing.playback._beats)


@pytest.mark.parametrize("seconds", [0.02 + 0.13 * n for n in range(14)])
def test_a_drag_begun_while_a_turn_is_told_skips_it_and_lands(sit, seconds):
    game = sit()
    game.stop_drawing()
    game.drag("chip-5", "Q")
    game.click("deal")
    game.step(seconds / 2)
    assert game.table.dealing.is_busy
    game.press("chip-25")
    assert game.table.dealing.is_at_rest and game.seat.hand.carried
    game.move("10")
    game.release("10")
    assert game.table.shown.table.stack("ann", parse_spot("10")).amount == 25_00


def test_so_does_moving_a_stack_pressing_a_button_or_taking_a_chip_by_its_key(sit):
    game = sit(pack="7D 5H QS 2C QH 3C QD 4C QC")
    game.drag("chip-5", "Q")
    game.click("deal")
    game.drag("Q", "K")
    assert game.table.shown.table.stack("ann", parse_spot("K"))
    game.drag("K", "Q")
    game.click("deal", "clear")
    assert not game.table.shown.table.staked("ann")
    game.click("deal")
    game.key("2")
    assert game.seat.hand.chosen.amount == 5_00


def test_a_press_that_skips_neither_deals_again_nor_opens_a_menu(sit):
    game = sit(pack="7D 5H QS 2C QH")
    game.drag("chip-5", "Q")
    game.click("deal", "deal", "deal", "Q")
    assert len(game.host.game.table.turns) == 2 and game.stage.top is game.scene


def test_turns_that_pass_the_player_by_take_half_a_second_and_theirs_take_longer(launch):
    game, lengths = launch(), {True: [], False: []}
    game.stop_drawing()
    game.click("play")
    for _ in range(24):
        if not game.table.shown.table.staked("you"):
            game.drag("chip-1", "9")
        game.table.skip()
        game.table.dealing.deal()
        lengths[game.table.dealing.playback.is_hurried].append(telling(game))
        game.table.skip()
    assert len(lengths[True]) > 15 and max(lengths[True]) <= PASSING_SECONDS + 1e-9
    assert min(lengths[False]) > 3 * PASSING_SECONDS


def test_a_dealer_names_the_cards_first_and_makes_no_remark_twice_in_a_deal(sit):
    game, deals = sit(purse=5000), {}
    game.stop_drawing()
    while (deal := game.host.game.table.deal) < 4:
        if len(game.host.game.table.turns) % 4 == 1:
            game.drag("chip-1", "high-card")
        game.click("deal", "deal")
        if line := game.table.remarks.line:
            texts = game.texts()
            assert game.table.shown.table.phase == "opening" or any(
                word in text
                for text in texts[texts.index(line["en"]) - 2 :][:2]
                for word in ("wins", "split", "soda")
            )
            deals.setdefault(deal, []).append(line["en"])
    assert all(8 < len(said) == len(set(said)) for said in deals.values())
    assert deals[1] != deals[2]


def test_punters_answer_each_other_by_name():
    boast = "pete", PUNTERS["pete"].says["wins"][0]
    replies = [answer(PUNTERS, TABLE, boast, Random(seed)) for seed in range(60)]
    assert {reply and reply[0] for reply in replies} == {None, "belle"}
    lines = {reply[1]["en"] for reply in replies if reply}
    assert lines == {
        line["en"].replace("{name}", "Dutch Pete") for line in PUNTERS["belle"].says["answers_win"]
    }


@pytest.mark.parametrize(
    ("streak", "gain", "occasion"), [(3, 1, "your_streak"), (-3, -1, "your_slump"), (2, 1, None)]
)
def test_punters_notice_the_players_runs(streak, gain, occasion):
    events = [
        Turned("2C", "QS"),
        Settled("you", parse_spot("Q"), "won" if gain > 0 else "lost", gain),
    ]
    said = list(
        filter(None, (remark(PUNTERS, TABLE, events, "you", Random(n), streak) for n in range(20)))
    )
    assert bool(said) == bool(occasion)
    assert all(line in PUNTERS[punter].says[occasion] for punter, line in said)
