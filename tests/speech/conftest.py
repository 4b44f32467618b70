import pytest

from tests.speech.listener import Listener


@pytest.fixture(autouse=True)
def no_speech_service(tmp_path, monkeypatch):
    """No test may reach the screen reader of whoever runs it, or start one."""
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path}/s")
    monkeypatch.setenv("SPEECHD_CMD", "/bin/false")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))


@pytest.fixture
def listen(launch):
    def start(game=None, **settings):
        game = game or launch((320, 180), **settings)
        game.stop_drawing()
        return Listener(game)

    return start
