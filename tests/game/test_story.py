import gc
from collections import Counter
from statistics import mean

import pytest
from msgspec.structs import replace

from faro.content.assets import Assets
from faro.content.library import Library
from faro.game.boxes import HonestBox, SetBox
from faro.game.port import LiveGame
from faro.game.record import BOXES, Opening
from faro.game.sitting import WatchedNight
from faro.game.story import road, tonight, work
from faro.game.story.houses import plainness
from faro.game.story.progress import Best, Progress, Shift
from faro.rules.cards import PACK, cards_other_than
from faro.rules.commands import Bet
from faro.rules.spots import parse_spot
from tools.tune_story.__main__ import figures, play
from tools.tune_story.players import PLAYERS, Reader
from tools.tune_story.playing import Story

ASSETS = Assets(Library())
TALE = ASSETS.tale
TENT, DEPOT, HOTEL, STEAMER, CLUB, SALOON = TALE.houses
QUEENS_WIN = ("7D", "2C", "QS", "3C", "QH", "4C", "QD", "5C", "QC")


def at(house, seed=1, **fields):
    return Progress(**{"house": house.key, "purse": house.stake, "seed": seed, **fields})


def sit(progress, table=0, on=None, turns=0):
    """Alone and at an honest box, with the limit on one card. Queens win, and the Two loses."""
    opening = tonight.opening_of(TALE, progress, tonight.offers(TALE, progress)[table])
    opening = replace(opening, box="honest", sitting=replace(opening.sitting, games=()))
    box = SetBox((*QUEENS_WIN, *cards_other_than(QUEENS_WIN)), HonestBox(1))
    game = LiveGame(opening, box, {}, kind=WatchedNight).begin(progress.purse)
    if on:
        game.submit(Bet("you", parse_spot(on), min(opening.rules.limit, progress.purse)))
    for _ in range(turns):
        game.advance()
    return game


def after(progress, game):
    return road.after_sitting(TALE, progress, game.record)


def cues(progress):
    return {TALE.scenes[key].cue for key in progress.due}


def test_a_story_begins_with_five_dollars_and_ends_at_a_bank_of_86000():
    progress = road.begin(TALE, Progress(), 1)
    assert (progress.house, progress.purse, cues(progress)) == (
        "tent",
        5_00,
        {"opening", "arriving"},
    )
    assert tonight.offers(TALE, at(SALOON))[-1].table.bank == 86_000_00


def test_rumours_are_right_two_times_in_three_and_no_night_is_all_square():
    right = []
    for seed in range(400):
        games, offers = (
            tonight.games_tonight(HOTEL, at(HOTEL, seed, night=2)),
            tonight.offers(TALE, at(HOTEL, seed, night=2)),
        )
        assert set(games) != {"honest"} and len({o.whisper["en"] for o in offers}) == 3
        right += [offer.rumour == game for offer, game in zip(offers, games, strict=True)]
    assert 0.63 < mean(right) < 0.71


@pytest.mark.parametrize("house", TALE.houses, ids=lambda house: house.key)
def test_a_blind_call_loses_on_average_at_every_table(house):
    nights = [tonight.games_tonight(house, at(house, seed)) for seed in range(600)]
    for table, games in enumerate(zip(*nights, strict=True)):
        paid, forfeit = sit(at(house), table).night.terms_of_a_call("brace")
        best = max(count for game, count in Counter(games).items() if game != "honest")
        assert best * paid < (len(games) - best) * forfeit


def test_signs_are_plain_where_a_trick_is_new_and_fainter_later():
    assert [plainness(TALE.houses, house)["brace"] for house in TALE.houses] == [
        100,
        75,
        60,
        50,
        45,
        45,
    ]
    assert plainness(TALE.houses, HOTEL) == {"brace": 60, "stripped": 75, "needle": 100}


def test_jake_changes_his_game_with_every_deal_and_notices_most():
    sitting = tonight.opening_of(TALE, at(SALOON), tonight.offers(TALE, at(SALOON))[-1]).sitting
    assert len(sitting.games) == 3 and sitting.games[0] != sitting.games[1] != sitting.games[2]
    assert sitting.notices > max(t.notices for h in TALE.houses for t in h.tables if not t.changes)


def test_leaving_costs_the_deal_and_the_seat_and_the_night_ends_with_its_deals():
    left = after(at(HOTEL), sit(at(HOTEL), turns=1))
    assert (left.night, tonight.deals_left(TALE, left)) == (1, 2)
    assert [offer.closed for offer in tonight.offers(TALE, left)] == ["left", "", ""]
    assert left.known == {"Mme Odile": ("honest",)}
    left = after(left, sit(left, 1))
    morning = after(left, sit(left, 2))
    assert (morning.night, morning.deals, morning.sat, cues(morning)) == (2, 0, (), {"morning"})


def test_the_door_keeps_the_winnings_and_bars_the_table_for_two_nights():
    progress = after(at(HOTEL), sit(at(HOTEL), on="Q", turns=4))
    assert (progress.purse, cues(progress)) == (425_00, {"barred"})
    closed = []
    for _ in range(3):
        progress = road.slept(TALE, progress)
        closed.append(tonight.offers(TALE, progress)[0].closed)
    assert closed == ["barred", "barred", ""]


def test_a_wrong_call_ends_the_night():
    game = sit(at(HOTEL))
    game.night.call("needle")
    progress = after(at(HOTEL), game)
    assert (progress.night, progress.purse) == (2, 63_00) and "miscalled" in cues(progress)


@pytest.mark.parametrize("job", work.TURNS)
@pytest.mark.parametrize("house", TALE.houses, ids=lambda house: house.key)
def test_work_gives_a_broke_player_a_stake_and_pays_for_care(house, job):
    start = at(house, purse=house.tables[0].rules.limit)
    broke = after(start, sit(start, on="2", turns=1))
    assert (broke.purse, broke.house) == (0, house.key) and "broke" in cues(broke)
    careless, careful = (
        work.paid_off(TALE, replace(broke, shift=shift))
        for shift in (Shift(job), work.faultless(job))
    )
    assert house.minimum <= careless.purse < careful.purse < house.stake
    assert careful.night == broke.night + 1 and careful.shift is None


def test_the_road_leads_on_only_with_the_stake_and_back_at_any_time():
    assert not road.may_ride(TALE, at(DEPOT), HOTEL)
    assert not road.may_ride(TALE, at(DEPOT, purse=10**9), STEAMER)
    assert road.may_ride(TALE, at(DEPOT, purse=0), TENT)
    ridden = road.ridden(TALE, at(DEPOT, purse=HOTEL.stake), HOTEL)
    assert (ridden.house, cues(ridden)) == ("hotel", {"leaving", "arriving"})
    assert road.lesson_due(TALE, replace(ridden, learned=("faro", "brace", "stripped"))) == "needle"


def test_jakes_bank_stays_as_low_as_it_was_left_and_breaking_it_wins():
    start = at(SALOON, from_the_start=True, night=12, taken=50_000_00, fewest=20)
    first = after(start, sit(start, 2, "Q", 2))
    assert tonight.offers(TALE, first)[2].table.bank == 16_000_00 and "duel_half" in cues(first)
    second = road.slept(TALE, first)
    game = sit(second, 2, "Q", 2)
    won = after(second, game)
    assert game.night.ending == "bank_broken"
    assert (won.is_won, won.wins, won.fewest, cues(won)) == (True, 1, 13, {"won"})
    again = road.begin(TALE, won, 2)
    assert (again.purse, again.taken, again.fewest, again.best.won) == (5_00, 0, 13, True)


def test_a_released_best_keeps_its_rank_though_the_stakes_have_changed():
    best = Best(False, 1000_00, 1200_00, "saloon")
    assert after(at(CLUB, best=best), sit(at(CLUB))).best.house == "saloon"


def test_keepsakes_do_what_they_say():
    plain, kept = (
        tonight.opening_of(TALE, p, tonight.offers(TALE, p)[0])
        for p in (at(HOTEL), at(HOTEL, keepsakes=("coat", "star", "watch", "spectacles")))
    )
    assert (plain.sitting.notices, kept.sitting.notices) == (100, 80)
    assert (plain.sitting.silence, kept.sitting.silence) == (40, 60)
    assert (plain.sitting.signs["stripped"], kept.sitting.signs["stripped"]) == (75, 100)
    assert (plain.deals, kept.deals) == (3, 4)


def test_every_keepsake_that_a_scene_asks_for_can_be_had():
    scenes = TALE.scenes.values()
    answers = [answer for scene in scenes for answer in scene.answers]
    given = {name for part in (*scenes, *answers) for name in part.gives}
    lines = [line for part in (*scenes, *answers) for line in part.lines]
    asked = {
        n for part in (*scenes, *lines) for n in (*part.condition.needs, *part.condition.unless)
    }
    assert asked and asked <= given == set(TALE.keepsakes)


def test_a_model_player_is_given_neither_the_pack_nor_the_boxs_name():
    sights = []

    class Spy(Reader):
        def move(self, sight):
            sights.append(sight)
            return super().move(sight)

    story = Story(TALE, ASSETS.punters, Spy, 1)
    story.progress = at(SALOON)
    story.sit(Spy, tonight.offers(TALE, story.progress)[-1])
    assert len(sights) > 20
    for sight in sights:
        found, seen = [sight], set()
        for thing in found:
            fresh = [
                part
                for part in gc.get_referents(thing)
                if id(part) not in seen and not isinstance(part, type)
            ]
            seen.update(map(id, fresh))
            found += fresh
        words = {thing for thing in found if isinstance(thing, str)}
        assert words & set(PACK) == set(sight.table.seen)
        assert not words & set(BOXES)
        assert not any(isinstance(thing, Opening | HonestBox | WatchedNight) for thing in found)


def test_skill_pays():
    reader = figures([play(None, "reader", seed) for seed in range(6)])
    assert reader["won"] > 0.6 and 100 < reader["minutes"] < 200
    assert not any(play(None, name, 1).won for name in PLAYERS if name != "reader")


def test_a_trick_that_is_taught_on_arrival_is_at_a_table_that_night_and_rumoured_there():
    for seed in range(1, 40):
        progress = road.ridden(TALE, at(TENT, seed, night=3, learned=("faro", "brace")), DEPOT)
        games = tonight.games_tonight(DEPOT, progress)
        assert "stripped" in games and [o.rumour for o in tonight.offers(TALE, progress)] == games


def test_one_who_rides_on_at_dawn_does_not_wake_in_the_town_that_he_left():
    morning = road.slept(TALE, replace(at(HOTEL), purse=10_000_00))
    onward = TALE.houses[TALE.houses.index(HOTEL) + 1]
    assert cues(morning) == {"morning"}
    assert cues(road.ridden(TALE, morning, onward)) == {"leaving", "arriving"}
