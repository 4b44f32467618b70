"""How speech starts and ends at the kiosk."""

import pytest

from faro.content.kiosk import load_kiosk_setup
from faro.content.library import Library
from faro.content.problems import ContentError
from tests.speech.listener import Listener
from tools.exhibit import Exhibit, content_folder

CORNER = (1915, 1077)


@pytest.fixture
def kiosk(tmp_path):
    setup = """
idle_seconds: 10
speech_idle_seconds: 30
keypad: {start: f13, stop: f14, louder: plus, quieter: home}
"""
    game = Exhibit(tmp_path / "data", content_folder(tmp_path / "ours", setup), (320, 180), 3)
    yield game
    game.close()


def test_the_corner_starts_speech_with_its_guide_and_stops_it(kiosk):
    listener = Listener(kiosk)
    assert listener.heard == []
    kiosk.tap(CORNER)
    assert kiosk.stage.settings.speech and listener.heard[0].startswith("This is faro")
    kiosk.tap(CORNER)
    assert not kiosk.stage.settings.speech and "Speech is off." in listener.heard


def test_the_keys_are_those_that_the_file_names(kiosk):
    listener = Listener(kiosk)
    listener.press("v", wait=0.25)
    assert not kiosk.stage.settings.speech
    for _ in range(2):
        assert listener.press("f13", wait=0.25).startswith("This is faro")
    assert listener.press("[+]", "home", "home") == "Volume 8. Volume 7. Volume 6."
    assert kiosk.kiosk.narrator.loudness == 0.6
    assert listener.press("f14", wait=0.25) == "Speech is off."


def test_a_listener_has_longer_and_speech_ends_with_the_visit(kiosk):
    listener = Listener(kiosk)
    listener.press("f13", "home")
    kiosk.wait(29, 1)
    assert kiosk.kiosk.attendant.state == "visit"
    del listener.heard[:]
    kiosk.wait(25, 1)
    assert listener.heard[0] == "Are you still there?"
    assert listener.heard[3:] == ["The visit is over. Goodbye."]
    listener.press("return")
    assert not kiosk.stage.settings.speech and kiosk.kiosk.narrator.loudness == 0.7
    kiosk.wait(11, 1)
    assert kiosk.kiosk.attendant.state == "warning"


@pytest.mark.parametrize(
    ("keypad", "cause"),
    [("{start: f99}", "f99"), ("{louder: v}", "'v' is the key for both start and louder")],
)
def test_a_bad_key_is_refused(tmp_path, keypad, cause):
    with pytest.raises(ContentError, match=cause):
        load_kiosk_setup(Library(content_folder(tmp_path, f"keypad: {keypad}")))
