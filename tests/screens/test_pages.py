"""What the solo player does on the pages."""

import shutil
from datetime import date

import pytest

from faro.desktop import ledger
from faro.desktop.dates import day_and_time
from faro.gui.picture import Text
from faro.sdl.lettering import Lettering
from faro.sdl.sprites import Sprites
from faro.store.store import Store
from tests.conftest import ASSETS
from tests.store.playing import saved_night
from tools.tours.bank import seat_first_comers


def offers(game):
    return [name for name in game.stage.targets() if name.startswith("go on")]


def test_cashing_in_asks_first_and_a_second_click_does_not_answer(sit):
    game = sit()
    game.drag("chip-25", "Q")
    game.click("deal", "deal", "menu")
    point = game.point("cash_in")
    game.click(point, point)
    assert any("You leave with $225" in words for words in game.texts())
    game.click("stay")
    assert game.stage.top is game.scene
    assert game.table.view.table.staked("ann") == 2500
    assert game.show.store.nights()[0].ending is None


def test_a_night_that_a_new_one_followed_goes_on_from_the_ledger_and_then_the_title(launch):
    game = launch()
    game.click("play", *["deal"] * 6)
    left = game.host.game.table
    game.click("menu", "title", "play", "deal", "deal", "menu", "cash_in", "cash_in")
    game = launch()
    game.click("ledger")
    (offer,) = offers(game)
    game.click(offer)
    assert game.table.view.table == left
    game.click("deal", "deal")
    left = game.host.game.table
    game = launch()
    game.click("go_on")
    assert game.table.view.table == left
    assert len(game.show.store.records()) == 2


def test_a_night_as_the_bank_goes_on_from_the_ledger_too(launch):
    game = launch()
    game.click("bank", "open_bank")
    seat_first_comers(game)
    for _ in range(4):
        game.table.dealing.deal()
        game.table.dealing.skip()
    left = game.host.game.table
    game = launch()
    game.click("ledger")
    game.click(*offers(game))
    assert (game.host.game.opening.mode, game.host.game.table) == ("bank", left)


def test_the_ledger_does_not_take_a_night_from_another_window(launch):
    other = Store()
    path, _ = saved_night(other)
    game = launch()
    game.click("ledger")
    journal = other.resume(other.open(path))
    game.click(*offers(game))
    journal.close()
    assert game.show.words("ledger.taken") in game.texts()


def test_without_its_cache_the_ledger_fills_in_newest_first(launch, monkeypatch):
    store = Store()
    paths = [saved_night(store, ending="cashed_in", seed=seed)[0] for seed in range(12)]
    shutil.rmtree(store.home / "cache")
    monkeypatch.setattr(ledger, "FIRST_SECONDS", 0)
    monkeypatch.setattr(ledger, "SLICE_SECONDS", 0)
    game = launch()
    game.click("ledger")
    assert len(list(store.home.glob("cache/*"))) == 1
    assert paths[-1].name in game.stage.targets()
    assert "Nights played" not in game.texts()
    game.wait(1.1)
    texts = game.texts()
    assert texts[texts.index("Nights played") + 1] == "12"


@pytest.mark.parametrize(
    ("language", "started", "said"),
    [
        ("en", "2027-03-01T00:05:00+09:00", ("Today", "00:05")),
        ("en", "2027-02-28T23:59:00-08:00", ("Yesterday", "23:59")),
        ("en", "2026-12-09T21:14:00", ("Dec. 9, 2026", "21:14")),
        ("de", "2027-03-02T21:14:00", ("2. März 2027", "21:14")),
        ("en", "last night", ("", "")),
    ],
)
def test_dates_are_as_a_person_says_them(language, started, said):
    assert day_and_time(ASSETS.words(language), started, date(2027, 3, 1)) == said


def test_reading_a_punters_card_seats_nobody_and_a_full_table_turns_nobody_out(launch):
    def company():
        return ASSETS.company(game.show.settings)

    game = launch()
    usual = company()
    game.click("company", "punter harlan", "punter belle")
    assert ASSETS.punters["belle"].story["en"] in game.texts()
    assert company() == usual
    assert "seat" not in game.stage.targets()
    game.click("punter pete", "excuse", "punter belle", "seat")
    assert company() == (*usual[1:], "belle")


def test_a_chip_on_the_volumes_wire_sets_it(launch):
    game = launch()
    game.click("settings", "volume 9")
    assert game.show.settings.volume == 9


def test_the_music_has_a_wire_of_its_own_and_is_heard_as_it_is_set(launch):
    game = launch()
    game.click("settings", "named")
    assert game.show.settings.plain_signs and not game.show.ambience()
    game.click("music 9", "music quieter")
    assert (game.show.settings.music, game.show.settings.volume) == (8, 6) and game.show.ambience()
    game.click("volume 1", "quieter")
    assert not game.controls()["music 8"].chosen
    game.click("music 3", "done")
    assert (game.show.settings.music, game.show.settings.volume) == (3, 1)
    assert not game.show.ambience()


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("language", ASSETS.languages)
def test_no_paragraph_of_how_to_play_has_to_shrink(launch, language, larger):
    game = launch(language=language, larger_text=larger)
    game.stop_drawing()
    fit = Lettering(Sprites(game.show.library, 1), 1).fit
    game.click("how_to_play")
    paragraphs = game.stage.top.picture()
    if larger:
        game.click("next")
        paragraphs += game.stage.top.picture()
    scale = game.show.frame().text_scale
    sizes = [
        {line.size for line in fit(item, (int(item.rect.w), int(item.rect.h)), scale).lines}
        for item in paragraphs
        if isinstance(item, Text) and len(item.runs) == 2
    ]
    assert sizes == [sizes[0]] * 7
