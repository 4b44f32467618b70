import re

import pygame
import pytest

from faro.content.kiosk import OFFERS
from faro.game.boxes import HonestBox
from faro.kiosk.attract import POSTER_SECONDS, TABLE_SECONDS
from faro.kiosk.screens.closing import Closing
from faro.kiosk.screens.posters import POSTERS
from faro.rules.calls import order_of
from faro.rules.money import dollars
from faro.rules.spots import Order
from faro.store.usage import daily_usage
from tools.time_visits import time_visits
from tools.tours.bank import seat_first_comers


def stacks(game):
    return game.visit.host.game.table.stacks_of("you")


def usage(game):
    return list(daily_usage(game.kiosk.store).values())


def test_the_punters_play_a_captioned_deal_in_silence_between_bills(exhibit):
    game = exhibit()
    for _ in range(6):
        game.step(4)
        game.settle()
        if game.stage.top is not game.scene:
            break
    assert len(game.table.view.table.turns) >= 3
    bills = []
    for _ in POSTERS:
        while game.stage.top is game.scene:
            game.step(TABLE_SECONDS)
        bills.append(game.stage.top)
        game.step(POSTER_SECONDS)
        assert game.stage.top is game.scene
    assert [type(bill) for bill in bills] == list(POSTERS)
    assert any(" wins" in words or "split" in words for words in game.texts())
    assert (game.kiosk.settings.volume, usage(game)) == (0, [])
    assert exhibit("attract_sound: on").kiosk.settings.volume == 6


def test_the_touch_that_wakes_it_places_no_bet_and_the_next_one_does(exhibit):
    game = exhibit()
    game.tap("4")
    assert (stacks(game), game.asked.ask) == ([], "bet")
    assert len(game.table.view.table.turns) == 25 - 12
    assert any("play money" in words for words in game.texts())
    card = game.asked.target
    game.tap(card)
    assert [(stack.spot.name, stack.amount) for stack in stacks(game)] == [(card, 500)]


def test_deal_waits_for_a_first_bet(visitor):
    visitor.tap("deal")
    assert "Put a chip on a card first." in visitor.texts()
    assert len(visitor.visit.host.game.table.turns) == 13


def test_a_whole_visit_is_one_instruction_at_a_time(visitor):
    host, asked = visitor.visit.host, []
    while not host.has_result:
        assert not {"copper", "more-bets", "high-card"} & set(visitor.stage.targets())
        asked.append(visitor.asked.ask)
        visitor.obey()
    assert asked == ["bet", "bet_more", "deal"]
    for ask in ("copper", "copper_where", "deal"):
        assert visitor.asked.ask == ask
        assert any(stack.coppered for stack in stacks(visitor)) == (ask == "deal")
        visitor.obey()
    visitor.obey_until("last_turn")
    assert any(isinstance(stack.spot, Order) for stack in stacks(visitor))
    visitor.obey_until()
    table = host.game.table
    assert table.seen == HonestBox(host.game.opening.seed).pack(1)
    said = " ".join(visitor.texts())
    assert dollars(abs(table.purses["you"] - 10_000)) in visitor.stage.top.heading()
    assert "Why the bank wins" in said and "takes half" in said and "play money" in said

    visitor.tap("play_on")
    visitor.obey_until("bet_again")
    assert (host.game.table.deal, host.game.table.purses["you"]) == (2, table.purses["you"])
    visitor.finish("strip done", "finish")
    assert visitor.kiosk.visit is None
    assert [(day.visits, day.completions) for day in usage(visitor)] == [(1, 1)]
    written = {file.parent.name for file in visitor.kiosk.store.home.rglob("*") if file.is_file()}
    assert written == {"usage", "logs"}


def test_seeded_visits_are_quick():
    timings = time_visits(12)
    assert max(timing.touches_to_bet for timing in timings) == 2
    assert max(timing.to_first_result for timing in timings) <= 15
    assert max(timing.whole for timing in timings) <= 130


@pytest.mark.parametrize(
    "setup",
    [
        "rules: pharaon\ncompany: none\noffer: none",
        "rules: stuss\nturns_left: 3\nchip: 2\ncompany: harlan, belle",
        "rules: maskelyne\nbank: 1\nturns_left: 5",
    ],
)
def test_any_table_can_be_played_to_its_end_and_on(exhibit, setup):
    game = exhibit(setup)
    game.wake()
    game.obey_until()
    game.tap("play_on")
    assert game.stage.top is game.scene


def test_the_chip_is_worth_what_the_curator_says(exhibit):
    game = exhibit("chip: 2")
    game.wake()
    game.drag("chip-5", game.asked.target)
    game.obey()
    assert [stack.amount for stack in stacks(game)] == [200, 200]


def test_a_visitor_who_is_cleaned_out_is_offered_a_fresh_purse(exhibit):
    game = exhibit("purse: 15\nturns_left: 25", seed=1)
    game.wake()
    host = game.visit.host
    pack, table = HonestBox(host.game.opening.seed).pack(1), host.game.table
    assert not table.turns and pack[1][:-1] != pack[2][:-1]
    for _ in range(3):
        game.drag("chip-5", pack[1][:-1])
    game.tap("deal")
    game.obey_until()
    assert "You are $15 behind" in game.texts()
    game.tap("play_on")
    assert game.table.view.table.purses["you"] == 1500


def test_more_bets_opens_the_plain_layout(visitor):
    visitor.obey_until("copper")
    visitor.tap("more-bets", "high-card", "4-5")
    assert {"high-card", "4-5"} <= {stack.spot.name for stack in stacks(visitor)}


def test_the_warning_lasts_twenty_seconds_and_one_touch_extends(visitor):
    card = visitor.point(visitor.asked.target)
    visitor.wait(45, 1)
    visitor.wait(19, 1)
    assert "Are you still there?" in visitor.texts()
    visitor.tap(card)
    assert (visitor.stage.top, stacks(visitor)) == (visitor.scene, [])
    visitor.wait(44, 1)
    assert "Are you still there?" not in visitor.texts()


def test_the_reset_discards_everything_and_a_stuck_finger_does_not_hold_it_off(
    exhibit, add_languages
):
    add_languages(it="Italiano")
    game = exhibit("volume: 4")
    game.wake()
    game.settle()
    first = game.kiosk.settings
    game.obey()
    game.tap("language it", "strip text-size", "strip sound", "strip motion", "strip reach")
    now = game.kiosk.settings
    assert (now.language, now.larger_text, now.volume, now.reduced_motion) == ("it", True, 0, True)
    game.finger(pygame.FINGERDOWN, "chip-5", 7)
    for second in range(67):
        game.finger(pygame.FINGERMOTION, (900 + 20 * (second % 2), 700), 7)
        game.step(1)
    (day,) = usage(game)
    assert (day.visits, day.seconds, day.completions, day.languages) == (1, 1, 0, {"it": 1})
    game.wake()
    assert (game.kiosk.settings, game.visit.stage.low_reach, stacks(game)) == (first, False, [])
    assert game.table.view.table.purses["you"] == 10_000


def test_only_the_curators_offers_are_made(exhibit):
    game = exhibit("offer: gallery")
    game.wake()
    assert not set(OFFERS) & set(game.stage.targets())
    game.finish("strip done")
    assert set(OFFERS) & set(game.stage.targets()) == {"gallery"}


@pytest.mark.parametrize("offer", OFFERS)
def test_an_attraction_opens_above_the_strip_and_can_be_left(visitor, offer):
    visitor.finish("strip done")
    visitor.tap(offer)
    assert visitor.visit.stage.shows_attraction
    for name, rect in visitor.stage.targets().items():
        assert name.startswith(("strip ", "language ")) == (rect.bottom > 1020), name
    visitor.finish("strip done")
    assert isinstance(visitor.stage.top, Closing)
    assert not visitor.visit.stage.shows_attraction


def test_the_copper_is_explained_to_one_whose_only_bet_has_lost(exhibit):
    game = exhibit("turns_left: 25", seed=1)
    game.wake()
    pack = HonestBox(game.visit.host.game.opening.seed).pack(1)
    game.tap(pack[1][:-1], "deal")
    game.settle()
    assert (stacks(game), game.asked.ask) == ([], "bet_again")
    game.tap("deal", "deal")
    game.settle()
    game.obey()
    assert game.asked.ask == "copper"
    assert any("brown token is a copper" in words for words in game.texts())


def test_the_copper_is_offered_once_more_to_one_who_deals_past_it(exhibit):
    game = exhibit("turns_left: 25")
    game.wake()
    for _ in range(2):
        game.obey_until("copper")
        game.tap("deal")
        game.settle()
    game.obey_until("go_on")
    assert not any(stack.coppered for stack in stacks(game))


def test_a_second_tap_on_finish_or_go_back_does_not_end_the_visit(visitor):
    corner = visitor.point("strip done")
    visitor.finish("strip done")
    visitor.tap(corner, "gallery", corner, corner)
    assert isinstance(visitor.stage.top, Closing)
    visitor.finish("finish")
    assert visitor.kiosk.visit is None


@pytest.mark.parametrize("seconds", [0, TABLE_SECONDS])
def test_the_touch_that_wakes_it_may_lower_the_table(exhibit, seconds):
    game = exhibit()
    game.step(seconds)
    game.tap("lower")
    assert game.visit.stage.low_reach and stacks(game) == []


def guesses(game):
    return [(stack.spot, stack.amount) for stack in stacks(game) if isinstance(stack.spot, Order)]


def test_a_visitor_has_one_guess_at_the_order_and_may_change_it_or_take_it_back(visitor):
    visitor.obey_until("call_first")
    assert not any(", then " in words for words in visitor.texts())
    assert not {"copper", "more-bets"} & set(visitor.stage.targets())
    cards = visitor.table.calling.cards
    for first, second in (cards[:2], cards[:0:-1]):
        visitor.tap(f"card {first}")
        assert guesses(visitor) == []
        visitor.tap(f"card {second}")
        assert guesses(visitor) == [(order_of(first, second, cards), 500)]
    visitor.settle()
    visitor.tap(visitor.table.view.own_pieces[0].centre, "take")
    visitor.settle()
    assert (guesses(visitor), visitor.texts().count("?")) == ([], 2)


def test_a_right_guess_wins_what_the_board_promised(visitor):
    visitor.obey_until("call_first")
    assert "A right guess wins $20 for your $5." in visitor.texts()
    first, second, _ = HonestBox(visitor.visit.host.game.opening.seed).pack(1)[-3:]
    visitor.tap(f"card {first}", f"card {second}", "deal")
    visitor.settle()
    assert "Your guess wins $20!" in visitor.texts()


def test_a_visitor_meets_no_jargon_in_a_whole_deal(exhibit):
    game, said = exhibit("turns_left: 25"), set()
    game.wake()
    for _ in range(100):
        if isinstance(game.stage.top, Closing):
            break
        said.update(game.texts())
        game.obey()
    assert game.visit.completed
    jargon = r"(?i)\b(soda|hock|deuces?|dead|cat-hop|case-keeper)\b"
    assert [words for words in said if re.search(jargon, words)] == []
    assert "A dark card is used up: all four are out." in said


def test_a_curators_own_jargon_is_not_replaced_by_plain_english(exhibit, tmp_path):
    (folder := tmp_path / "content/languages").mkdir(parents=True)
    (folder / "it.yaml").write_text("language: Italiano\nkeeper: {title: Pallottoliere}")
    game = exhibit("language: it")
    assert {"PALLOTTOLIERE", "USED CARDS"} <= set(game.texts())


def test_a_visitors_night_as_the_bank_is_one_deal_and_so_is_the_next(visitor):
    visitor.finish("strip done")
    visitor.tap("bank")
    for _ in range(2):
        assert any("once through the pack" in words for words in visitor.texts())
        visitor.tap("limit $50", "open_bank")
        seat_first_comers(visitor)
        night = visitor.host.night
        for _ in range(60):
            visitor.tap(*{"keep_limit"} & set(visitor.stage.targets()))
            visitor.host.running = True  # whatever the commotion
            visitor.wait(1, 0.25)
            if "play_again" in visitor.stage.targets():
                break
        assert (night.ending, night.table.deal) == ("dawn", 1)
        visitor.tap("play_again")
