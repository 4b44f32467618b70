from threading import Event

import pygame

from faro.sdl.audio import RETRY_SECONDS
from tests.content.folders import library_with
from tests.content.test_media import wav


def is_heard(game):
    game.drag("chip-5", "K")
    game.window.audio.settle()
    return bool(pygame.mixer.get_init()) and pygame.mixer.Channel(1).get_sound() is not None


def long_sounds(folder):
    """So that one is still playing when it is looked for."""
    names = ("lift", "chip")
    return library_with(folder, {f"assets/sounds/{n}.wav": wav(bytes(4_000_000)) for n in names})


def test_sound_starts_when_a_device_appears_and_again_after_it_is_unplugged(
    sit, tmp_path, monkeypatch
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    monkeypatch.setattr("faro.sdl.audio._TOO_LATE", 60)
    game = sit(library=long_sounds(tmp_path / "ours"))
    assert not is_heard(game)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert not is_heard(game), "it looks again at every sound"
    game.step(RETRY_SECONDS)
    assert is_heard(game)
    game.wait(3)  # a room that is still fading in would look for another device at once
    pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    game.step(RETRY_SECONDS)
    game.window.audio.settle()
    assert pygame.mixer.get_init() is None
    assert is_heard(game)


def test_play_goes_on_while_a_device_is_being_looked_for(sit, monkeypatch):
    asked, answer = Event(), Event()
    monkeypatch.setattr("faro.sdl.audio._TOO_LATE", 60)
    monkeypatch.setattr(pygame.mixer, "init", lambda *_, **__: asked.set() or answer.wait(60))
    game = sit()
    game.drag("chip-5", "K")
    assert asked.wait(60)
    game.drag("chip-5", "K")
    assert game.host.game.table.staked("ann") == 1000
    answer.set()
