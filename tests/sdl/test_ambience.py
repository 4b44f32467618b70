"""The room's tone and the music, from the scenes down to SDL's mixer."""

from itertools import islice, pairwise

import pygame
import pytest

from faro.content.sounds import read_sound, room_tone
from faro.gui.stage import Ambience, Scene
from faro.sdl.fader import Levels, faded, gain
from faro.sdl.playlist import LEAD_IN, LONGEST_REST, SHORTEST_REST, in_rotation
from faro.store.settings import Settings
from tests.content.folders import library_with
from tests.content.test_sounds import POLKA, TUNES
from tools.exhibit import Exhibit, content_folder


@pytest.fixture(autouse=True)
def patient_device(monkeypatch):
    monkeypatch.setattr("faro.sdl.audio._TOO_LATE", 60)


@pytest.fixture
def kiosk(tmp_path, request):
    content = content_folder(tmp_path / "ours", request.param)
    game = Exhibit(tmp_path / "data", content, (320, 200), 1)
    yield game
    game.close()


def heard(game, after=LEAD_IN + 2):
    """The tone's volume, and the music's, once so many seconds have passed."""
    for _ in range(round(after * 10)):
        game.step(0.1)
        game.window.audio.settle()
    if not pygame.mixer.get_init():
        return 0, 0
    tone, music = pygame.Channel(0).get_sound(), pygame.mixer.music
    return tone.get_volume() if tone else 0, music.get_busy() and music.get_volume()


def levels(tone, music):
    return pytest.approx((gain(tone), gain(music)), abs=1 / 128)


def test_the_title_is_silent_and_the_table_has_a_tone_and_music_at_their_own_volumes(launch):
    game = launch()
    assert heard(game) == (0, 0)
    game.click("play")
    assert heard(game) == levels(6, 4)
    game.stage.change(music=0)
    assert heard(game) == levels(6, 0)
    game.stage.change(music=9, volume=2)
    assert heard(game) == levels(2, 9)
    game.show.show_title()
    assert heard(game) == (0, 0)


def test_with_no_volume_no_device_is_opened(sit):
    heard(sit(volume=0))
    assert not pygame.mixer.get_init()


def test_the_topmost_scene_with_a_room_tone_is_heard(sit, tmp_path):
    game = sit(library=library_with(tmp_path / "ours", {"assets/sounds/rooms/tent.ogg": POLKA}))
    game.stage.open(Scene(game.stage))
    assert game.stage.ambience() == Ambience("")
    game.stage.top.room_tone = "tent"
    game.stage.open(Scene(game.stage))
    heard(game)
    tone = read_sound(room_tone(game.show.library, "tent"))
    assert pygame.Channel(0).get_sound().get_raw() == tone


def test_the_room_hushes_for_the_last_turn(sit):
    game = sit()
    game.stop_drawing()
    usual = heard(game)
    while not game.host.game.table.is_last_turn:
        game.table.dealing.deal()
        game.table.skip()
    assert all(0 < now < before / 2 for now, before in zip(heard(game), usual, strict=True))
    game.table.dealing.deal()
    game.settle()
    assert heard(game)[0] == usual[0]


def test_a_rest_follows_a_tune_and_sound_draws_nothing(sit):
    game = sit()
    heard(game, 10)
    game.window.surface.fill("blue")
    pygame.mixer.music.stop()
    assert heard(game, SHORTEST_REST - 1) == levels(6, 0)
    assert heard(game, LONGEST_REST - SHORTEST_REST + 4) == levels(6, 4)
    assert pygame.transform.average_color(game.window.surface)[:3] == (0, 0, 255)


def test_a_tune_with_the_wrong_ending_plays_and_one_that_has_gone_is_a_longer_rest(sit, tmp_path):
    files = {f"assets/music/{tune.stem}.mp3": POLKA for tune in TUNES}
    game = sit(library=library_with(tmp_path / "ours", files))
    assert heard(game) == levels(6, 4)
    pygame.mixer.music.unload()
    for name in files:
        (tmp_path / "ours" / name).unlink()
    assert heard(game, LONGEST_REST + 3) == levels(6, 0)


@pytest.mark.parametrize("kiosk", ["volume: 9"], indirect=True)
def test_the_kiosk_is_heard_only_while_somebody_plays_and_wants_it(kiosk):
    heard(kiosk)
    assert not pygame.mixer.get_init()
    kiosk.wake()
    assert heard(kiosk) == levels(9, 6)
    kiosk.tap("strip sound")
    assert heard(kiosk) == (0, 0)
    kiosk.tap("strip sound")
    assert heard(kiosk) == levels(9, 6)
    for state in ("warning", "attract"):
        while kiosk.kiosk.attendant.state != state:
            kiosk.step(1)
        assert heard(kiosk) == (0, 0)


@pytest.mark.parametrize("kiosk", ["attract_sound: on"], indirect=True)
def test_with_attract_sound_it_plays_to_an_empty_room(kiosk):
    assert heard(kiosk) == levels(6, 4)


def test_one_room_dies_away_before_the_next_and_the_music_plays_on():
    fade = [Levels("tent", gain(6), gain(4))]
    for _ in range(300):
        fade.append(faded(fade[-1], Ambience("club"), Settings(), 1 / 60))
    assert fade[-1] == Levels("club", gain(6), gain(4))
    assert {step.music for step in fade} == {gain(4)}
    assert [a.tone for a, b in pairwise(fade) if a.house != b.house] == [0]
    assert max(abs(a.tone - b.tone) for a, b in pairwise(fade)) < 0.03


@pytest.mark.parametrize("count", [2, 3, 4, 8])
def test_everything_has_its_turn_and_nothing_comes_twice_running(count):
    played = list(islice(in_rotation(range(count)), 1000))
    assert len(set(played)) == count and all(a != b for a, b in pairwise(played))
