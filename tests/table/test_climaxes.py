"""Each staged moment plays, can be skipped, ends by itself, and gives no card away."""

from pathlib import Path
from typing import get_args

import pytest

from faro.content.library import SHIPPED_ASSETS
from faro.game.boxes import HonestBox
from faro.gui.page import Page
from faro.gui.picture import Sprite, Veil
from faro.kiosk.screens.closing import Closing
from faro.rules.commands import Bet
from faro.rules.spots import parse_spot
from faro.table.state.climax import Kind
from tools.exhibit import Exhibit, content_folder
from tools.tours.climaxes import LEADS, bring_about
from tools.tours.story import arrive

IN_A_TURN = ("last_turn", "called", "miscalled", "parlay", "big_win")
every_kind = pytest.mark.parametrize("kind", get_args(Kind))


@pytest.fixture
def staging(launch):
    def start(kind, **settings):
        game = launch(size=(320, 180), **settings)
        game.stop_drawing()
        bring_about(game, kind)
        return game

    return start


def over_the_veil(game):
    items = game.stage.frame().items
    veils = [at for at, item in enumerate(items) if isinstance(item, Veil)]
    return items[veils[0] :] if veils else []


def cards_among(items):
    pictures = (Path(item.art) for item in items if isinstance(item, Sprite))
    return {picture.stem for picture in pictures if picture.parent.name == "cards"} - {"back"}


def play_out(game, climax, step=0.1):
    """Gives the seconds that it took, and the sounds that were heard."""
    table, seconds, heard = game.table, 0, []
    while table.climax is climax:
        assert game.stage.top is game.scene and seconds < 5
        game.stage.update(step)
        seconds, heard = seconds + step, heard + game.stage.drain_sounds()
    return seconds, heard


def kinds_in_a_turn(game):
    game.click("deal")
    kinds = set()
    while not game.table.dealing.is_at_rest:
        game.stage.update(0.1)
        kinds |= {game.table.climax.kind} if game.table.climax else set()
    return kinds


def test_the_tour_has_every_kind():
    assert set(LEADS) == set(get_args(Kind))


@every_kind
def test_it_plays_with_sound_and_ends_by_itself(staging, kind):
    game = staging(kind)
    climax = game.table.climax
    _, heard = play_out(game, climax)
    assert heard and all((SHIPPED_ASSETS / f"sounds/{name}.wav").exists() for name in heard)
    game.settle()
    assert isinstance(game.stage.top, Page) == (kind not in IN_A_TURN)
    for _ in range(10):
        game.stage.update(1)
    if kind in IN_A_TURN:
        assert not over_the_veil(game) and not game.stage.update(1)


@every_kind
@pytest.mark.parametrize("way", ["press", "key"])
def test_a_press_or_a_key_skips_it_and_does_nothing_else(staging, kind, way):
    game = staging(kind)
    table, played = game.table, game.host.game.table
    game.press("box") if way == "press" else game.key("left")
    assert table.climax is None and table.dealing.is_at_rest
    game.step()
    assert game.host.game.table is played
    assert isinstance(game.stage.top, Page) == (kind not in IN_A_TURN)


@every_kind
def test_with_reduced_motion_it_is_one_picture_for_the_same_time(staging, kind):
    moving = staging(kind)
    seconds, _ = play_out(moving, moving.table.climax)
    game = staging(kind, reduced_motion=True)
    climax, first = game.table.climax, over_the_veil(game)
    assert game.stage.words(f"climax.{kind}").upper() in game.texts()
    assert not game.stage.update(0.2) and over_the_veil(game) == first
    assert play_out(game, climax)[0] + 0.2 == pytest.approx(seconds, abs=0.11)


def test_a_drag_skips_it_and_still_makes_its_bet(staging):
    game = staging("big_win")
    game.drag("chip-5", "K")
    assert game.table.climax is None and game.table.view.own(parse_spot("K")).amount == 5_00


def test_the_dealer_and_his_words_stay_in_the_light(staging):
    game = staging("big_win")
    game.wait(1, 0.25)
    lit = over_the_veil(game)
    assert any(isinstance(item, Sprite) and "portraits/dealer" in item.art for item in lit)
    assert any("Queen wins" in run.text for item in lit for run in getattr(item, "runs", ()))
    assert any(game.stage.words.pick(game.table.remarks.line) in text for text in game.texts())


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_suspense_shows_no_card_before_the_box_does_and_never_the_outcome(
    launch, reduced_motion
):
    stories = []
    for kind in ("called", "miscalled"):
        game = launch(size=(320, 180), reduced_motion=reduced_motion)
        LEADS[kind](game)
        game.step()
        table, story = game.table, []
        while table.climax.kind == "last_turn":
            top = table.layout.fixture("box").grown(400, 0)
            sprites = (item for item in game.stage.frame().items if isinstance(item, Sprite))
            in_the_box = cards_among(s for s in sprites if top.holds(s.rect.centre))
            assert cards_among(over_the_veil(game)) <= in_the_box
            story.append([text for text in game.texts() if "$" in text or "!" in text])
            game.stage.update(0.1)
        assert table.climax.kind == kind and cards_among(over_the_veil(game)) == {"9H", "KC"}
        stories.append(story)
    assert stories[0] == stories[1] and len(stories[0]) > 20


def test_a_big_win_is_staged_again_only_when_it_is_beaten(sit):
    game = sit(pack="7D 5H QS 4C QD 3H QH 2C QC")
    staged = []
    for chip in ("chip-5", "chip-25", None, "chip-5"):
        if chip:
            game.drag(chip, "Q")
        staged.append(kinds_in_a_turn(game))
    assert staged == [set(), {"big_win"}, set(), {"big_win"}]


def test_a_win_that_breaks_the_bank_is_staged_once(sit):
    game = sit(bank=25)
    game.drag("chip-25", "Q")
    assert kinds_in_a_turn(game) == {"bank_broken"}


def test_a_turn_that_is_skipped_takes_its_big_win_with_it(sit):
    game = sit()
    game.drag("chip-25", "Q")
    game.click("deal", "deal")
    game.step()
    assert game.table.climax is None


def test_in_the_story_a_win_at_the_limit_is_not_staged(launch):
    game = launch()
    game.stop_drawing()
    arrive(game, "tent", "honest", purse=100_00)
    game.click("table 1")
    table, player = game.table, game.seat.player
    while not table.shown.tallies[player].won:
        if not table.shown.table.staked(player):
            table.dealing.submit(
                [Bet(player, parse_spot("high-card"), table.shown.table.rules.limit)]
            )
        assert kinds_in_a_turn(game) == set()


def test_the_duel_breaks_the_bank_though_the_table_could_play_on(launch):
    game = launch()
    game.stop_drawing()
    house = game.stage.assets.houses[-1]
    duel = house.tables[-1]
    taken = duel.bank - duel.rules.minimum
    arrive(game, house.key, "needle", at=2, taken=taken, keepsakes=("ticket",))
    game.click("table 3")
    table, night = game.table, game.host.night
    while not night.ending:
        if not night.table.staked(table.shown.player):
            stake = max(duel.rules.minimum - night.tallies[table.shown.player].net, 0)
            table.dealing.submit([Bet(table.shown.player, parse_spot("high-card"), stake)])
        table.dealing.deal()
        table.skip()
    game.stage.nights.to_table()
    game.step()
    assert (table.climax.kind, night.table.phase) == ("bank_broken", "dealing")


def test_the_kiosks_closing_card_waits_for_a_visitor_to_go_broke(tmp_path):
    game = Exhibit(tmp_path / "data", content_folder(tmp_path, "purse: 15\nchip: 5"), (320, 180), 3)
    game.wake()
    game.settle()
    played = game.visit.host.game
    loser = HonestBox(played.opening.seed).pack(1)[len(played.table.seen)]
    game.tap(*[loser[:-1]] * 3)
    game.deal_to_result()
    assert game.table.climax.kind == "broke"
    game.wait(3, 0.25)
    assert game.stage.top is game.scene
    game.wake()
    game.step()
    assert isinstance(game.stage.top, Closing)
    game.close()
