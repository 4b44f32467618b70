import json
import shutil
from fractions import Fraction

import pytest
from msgspec.structs import replace

from faro.content.assets import Assets
from faro.content.library import Library
from faro.desktop.app import Desktop
from faro.game.boxes import HonestBox, SetBox
from faro.game.circuit import next_stop, opening_at
from faro.gui.geometry import overlap
from faro.gui.picture import Stroke
from faro.modes.circuit.hosts import host_at_house
from faro.modes.circuit.plate import rooms
from faro.modes.circuit.road import show_road
from faro.modes.circuit.standing import standing
from faro.rules.cards import cards_other_than
from faro.store.store import Store
from faro.table.paint.clock import hours_gone
from faro.table.state.messages import Slip
from tests.content.folders import library_with
from tools.driver import Driver

ASSETS = Assets(Library())
TENT, HOTEL, SALOON = ASSETS.houses
TOP = ("7D", "5H", "QS", "5C", "KD")
FERRY = "name: The Ferry\nstake: 500\nbank: 900\ndealer: Sam\ncloth: wine\n"


@pytest.fixture
def launch(tmp_path):
    """Each call drops the last launch, as a kill would, unless it is to be a second window."""
    games = []

    def start(assets=ASSETS, home=tmp_path / "home", kill=True):
        if games:
            games[-1].close()
            if kill:
                games[-1].stage.nights.hold(None)
        desktop = Desktop(assets, Store(home), 1)
        desktop.change(lesson_offered=True)
        desktop.show_title()
        games.append(Driver(desktop, (320, 180)))
        return games[-1]

    yield start
    games[-1].close()
    for game in games:
        game.stage.nights.hold(None)


def sit_at(game, house, purse):
    """The Five loses and the Queen wins."""
    box = SetBox((*TOP, *cards_other_than(TOP)), HonestBox(1))
    nights = game.stage.nights
    night = nights.begin(opening_at(house, "you", 1, circuit=True), box).begin(purse)
    nights.sit(host_at_house(nights, night, show_road))


def play_a_turn(game, house, purse, card):
    """Alone, with $25 on a card."""
    sit_at(game, replace(house, regulars=()), purse)
    game.drag("chip-25", card)
    game.click("deal")


def seat(game):
    opening = game.host.game.opening
    return opening.house, game.host.game.table.worth("you")


def pictures(game):
    return " ".join(sprite.art for sprite in game.stage.frame().backdrop.sprites)


def test_the_first_night_is_at_the_tent_with_its_goal_in_sight(launch):
    game = launch()
    game.click("circuit", "set_out")
    assert seat(game) == ("tent", 100_00)
    assert {"Old Cal", "Goal $275", "Deal 1 of 6", "Bank $175"} <= set(game.texts())
    assert all(f"blanket-{part}" in pictures(game) for part in ("cloth", "layout", "wood", "rail"))


def test_the_stake_shows_only_with_the_card_and_leads_to_the_next_house(launch):
    game = launch()
    play_a_turn(game, TENT, 255_00, "Q")
    assert "move_up" not in game.controls()
    game.settle()
    game.click("move_up", "ride_on")
    assert seat(game) == ("hotel", 280_00)
    assert "wine-cloth" in pictures(game)
    game = launch()
    game.click("circuit", "next_night")
    assert seat(game) == ("hotel", 280_00)


def test_the_clock_runs_to_dawn_and_the_purse_carries_over(launch):
    game = launch()
    play_a_turn(game, replace(TENT, deals=1), 100_00, "5")
    hands = set()
    for turn in range(1, 26):
        game.table.dealing.skip()
        assert hours_gone(game.table.view.table, 1) == Fraction(6 * turn, 25)
        hands.add(tuple(item for item in game.host.paint() if isinstance(item, Stroke)))
        if turn == 24:
            game.step()
            shown = [getattr(item, "art", "") for item in game.stage.frame().items]
            assert any("blanket-layout" in art for art in shown), "the call is on the house's board"
        game.table.dealing.deal()
    assert len(hands) == 25
    game.wait(2, 1)
    assert "Dawn" in game.texts()
    game.click("next_night")
    assert seat(game) == ("tent", 75_00)


def test_going_broke_starts_anew_and_the_ledger_keeps_the_best(launch):
    game = launch()
    game.click("play", "deal", "deal", "menu", "cash_in", "cash_in", "title", "ledger")
    assert "Nights played" in game.texts()
    assert not any(words.startswith("Best circuit") for words in game.texts())
    play_a_turn(game, HOTEL, 26_00, "5")
    game.settle()
    game.wait(2, 1)
    game.click("new_circuit", "set_out")
    assert seat(game) == ("tent", 100_00)
    game = launch()
    game.click("ledger")
    assert "Best circuit: The Juniper Hotel" in game.texts()


@pytest.mark.parametrize(("card", "left"), [("5", 275_00), ("Q", 325_00)])
def test_a_kill_before_the_card_shows_and_a_night_between_change_nothing(launch, card, left):
    play_a_turn(launch(), HOTEL, 300_00, card)
    game = launch()
    game.click("circuit", "go_on")
    assert seat(game) == ("hotel", left)
    assert {"Mme Odile", "Goal $1,000"} <= set(game.texts())
    game.click("menu", "title", "circuit", "free saloon", "deal", "deal")
    assert seat(game) == ("saloon", SALOON.stake)
    game.click("menu", "cash_in", "cash_in", "circuit", "go_on")
    assert seat(game) == ("hotel", left)


def test_looking_at_the_road_does_not_close_a_night(launch):
    game = launch()
    play_a_turn(game, HOTEL, 300_00, "Q")
    game = launch()
    game.click("circuit", "go_on")
    game.stage.store.settle()
    game.drag("chip-5", "high-card")
    game.click("deal", "deal")
    left = seat(game)
    assert left != ("hotel", 325_00)
    game = launch()
    game.click("new_night", "deal", "deal", "menu", "title", "circuit", "go_on")
    assert seat(game) == left


def test_a_new_circuit_is_asked_about_and_ends_the_old_one_only_when_it_is_played(launch):
    play_a_turn(launch(), HOTEL, 300_00, "5")
    game = launch()
    game.click("circuit", "go_on", "menu", "cash_in", "cash_in", "next_night", "deal", "deal")
    game.click("menu", "title", "circuit", "new_circuit", "keep_circuit")
    assert game.stage.top.stop == (HOTEL, 275_00)
    game.click("new_circuit", "new_circuit")
    assert seat(game) == ("tent", 100_00)
    game.click("menu", "title", "circuit")
    assert game.stage.top.stop == (HOTEL, 275_00)
    game.click("new_circuit", "new_circuit", "deal", "deal", "menu", "title", "ledger")
    assert "Best circuit: The Juniper Hotel" in game.texts()
    (offer,) = (name for name in game.stage.targets() if name.startswith("go on"))
    game.click(offer)
    assert seat(game) == ("tent", 100_00)
    game.click("menu", "cash_in", "cash_in", "circuit", "next_night")
    assert seat(game) == ("tent", 100_00)


def test_a_first_night_that_was_left_can_be_given_up(launch):
    play_a_turn(launch(), TENT, 100_00, "5")
    game = launch()
    game.click("circuit", "new_circuit", "new_circuit")
    assert seat(game) == ("tent", 100_00)


@pytest.mark.parametrize(("bank", "broken"), [(2_00, 1), (2_25, 0)])
def test_the_ledger_and_the_circuit_credit_a_broken_bank_alike(launch, bank, broken):
    """The player wins a dollar, and Belle, who follows with five, takes the rest."""
    game = launch()
    sit_at(game, replace(TENT, bank=bank, regulars=("belle",)), 100_00)
    game.drag("chip-1", "Q")
    game.click("deal")
    game.settle()
    game.wait(2, 1)
    assert game.stage.top.result.outcome == ("broke_bank" if broken else "others_broke_bank")
    game.click("circuit", "title", "ledger")
    texts = game.texts()
    assert texts[texts.index("Banks broken") + 1] == str(broken)
    assert ("Broke the bank" if broken else "Others broke the bank") in texts


@pytest.mark.parametrize("language", ASSETS.languages)
def test_the_slip_keeps_off_the_goal_and_still_holds_its_longest_note(launch, language):
    game = launch()
    game.stage.change(language=language)
    game.click("circuit", "set_out")
    layout, words = game.table.layout, game.stage.words
    assert not any(overlap(room, layout.fixture("slip")) for room in rooms(layout))
    for term in ("split", "case", "dead", "hock", "stand_off"):
        game.table.messages.say(Slip(words(f"term.{term}.title"), words(f"term.{term}.note")))
        assert words(f"term.{term}.note") in game.texts()
        assert game.overflowing() == []


def test_a_win_counts_once_wherever_the_record_was_cut(launch, tmp_path):
    game = launch()
    play_a_turn(game, replace(SALOON, bank=25_00), 1000_00, "Q")
    game.settle()
    game.wait(2, 1)
    store = game.stage.store
    store.settle()
    saved = json.loads((store.home / "circuit.json").read_text())
    assert set(saved) == {"format", "house", "purse", "wins", "best", "counted"}
    assert saved["best"] == {"won": True, "stake": 1000_00, "purse": 1025_00, "house": "saloon"}
    assert standing(store, ASSETS.houses).wins == 1

    (file,) = (store.home / "nights").glob("*.jsonl")
    lines = file.read_bytes().splitlines(keepends=True)
    for kept in range(1, len(lines) + 1):
        (nights := tmp_path / f"cut-{kept}" / "nights").mkdir(parents=True)
        (nights / file.name).write_bytes(b"".join(lines[:kept]))
        dealt = b'"turned"' in b"".join(lines[:kept])
        for _ in range(2):
            assert standing(Store(nights.parent), ASSETS.houses).wins == dealt


def test_progress_outlasts_either_its_document_or_the_records(launch):
    game = launch()
    play_a_turn(game, HOTEL, 300_00, "5")
    game.settle()
    game.click("menu", "cash_in", "cash_in")
    home = game.stage.store.home
    game.stage.store.settle()
    (home / "circuit.json").write_text("{")
    assert next_stop(ASSETS.houses, standing(Store(home), ASSETS.houses)) == (HOTEL, 275_00)
    shutil.rmtree(home / "nights")
    assert next_stop(ASSETS.houses, standing(Store(home), ASSETS.houses)) == (HOTEL, 275_00)


def test_the_purse_carries_over_when_nothing_can_be_saved(launch, tmp_path):
    (tmp_path / "file").touch()
    game = launch(home=tmp_path / "file" / "home")
    play_a_turn(game, HOTEL, 300_00, "5")
    game.settle()
    game.click("menu", "cash_in", "cash_in", "next_night")
    assert seat(game) == ("hotel", 275_00)


def test_a_second_window_cannot_stake_the_same_purse(launch):
    play_a_turn(launch(), HOTEL, 300_00, "5")
    game = launch(kill=False)
    game.click("circuit")
    assert "In another window" in game.texts()
    assert not {"go_on", "next_night", "set_out"} & set(game.stage.targets())


def test_a_fourth_house_is_played_and_then_taken_away(launch, tmp_path):
    assets = Assets(library_with(tmp_path / "own", {"houses/ferry.yaml": FERRY}))
    game = launch(assets)
    game.click("circuit")
    assert "free saloon" not in game.stage.targets()
    game.click("next", "free saloon")
    play_a_turn(game, assets.houses[2], 500_00, "5")
    assert "Sam" in game.texts()
    game = launch()
    game.click("go_on", "menu", "cash_in", "cash_in", "next_night")
    assert seat(game) == ("hotel", 475_00)


def test_a_replay_has_the_houses_cloth_and_dealer(launch):
    play_a_turn(launch(), HOTEL, 300_00, "5")
    game = launch()
    game.click("ledger", "watch")
    assert "Mme Odile" in game.texts()
    assert "wine-cloth" in pictures(game)
