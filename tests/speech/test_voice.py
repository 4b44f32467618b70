"""The real commands, with a real speech-dispatcher and with none."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from faro.cli.main import main
from faro.sdl.voice import SystemVoice
from tools.exhibit import Exhibit

pytestmark = pytest.mark.skipif(
    not shutil.which("speech-dispatcher"), reason="needs speech-dispatcher and its espeak-ng"
)
CONFIGURATION = """
LogLevel 5
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
"""


def until(is_so):
    for _ in range(240):
        if is_so():
            return
        time.sleep(0.25)
    raise AssertionError("it never happened")


def text_of(file):
    return file.read_text(encoding="utf-8", errors="replace") if file.exists() else ""


@contextmanager
def running(*command, errors, **options):
    with errors.open("w") as stream:
        process = subprocess.Popen(command, stdout=stream, stderr=stream, **options)
        try:
            yield
        finally:
            process.terminate()
            process.wait()


def faro(tmp_path, *words):
    command = sys.executable, "-m", "faro", *words, "--window", "320x200"
    return running(*command, "--transcript", tmp_path / "said", errors=tmp_path / "errors")


@pytest.fixture
def service(tmp_path):
    """Gives what reads its log. It speaks to libao's null device."""
    (tmp_path / "modules").mkdir()
    (tmp_path / "modules/espeak-ng.conf").touch()
    (tmp_path / "speechd.conf").write_text(CONFIGURATION)
    (tmp_path / ".libao").write_text("default_driver=null\n")
    places = "-C", tmp_path, "-L", tmp_path, "-S", tmp_path / "s", "-P", tmp_path / "pid"
    home = os.environ | {"HOME": str(tmp_path), "ESPEAK_DATA_PATH": str(tmp_path)}
    # Without its hundred variants of each voice, which take seconds to list into the log.
    (tmp_path / "espeak-ng-data").mkdir()
    for part in Path("/usr/lib").glob("*/espeak-ng-data/*"):
        if part.name != "voices":
            (tmp_path / "espeak-ng-data" / part.name).symlink_to(part)
    with running("speech-dispatcher", "-s", "-t", "0", *places, errors=tmp_path / "out", env=home):
        until((tmp_path / "s").exists)
        yield lambda: text_of(tmp_path / "speech-dispatcher.log")


def test_the_game_is_heard_through_speech_dispatcher(service, tmp_path):
    with faro(tmp_path, "play", "--speak"):
        until(lambda: "Queueing message |Speech is on." in service())
    assert text_of(tmp_path / "said").startswith("Speech is on.")
    assert "speech service" not in text_of(tmp_path / "errors")

    voice = SystemVoice()
    voice.say("Très long. " * 20, "fr", 0.6)
    voice.say("Jamais dit", "fr", 0.6)
    until(lambda: "Queueing message |Très long." in service())
    voice.cut()
    voice.say("Enfin", "fr", 0.6)
    until(lambda: "Queueing message |Enfin|" in service())
    voice.close()
    before, after = service().split("Queueing message |Très long.")
    assert "SYNTHESIS_VOICE French (France)" in before and "SET SELF VOLUME 20" in before
    assert "STOP SELF" in after and "Jamais dit" not in after


def test_with_no_service_it_says_what_to_install_and_plays_on(tmp_path):
    with faro(tmp_path, "play", "--speak"):
        until(lambda: "Install speech-dispatcher" in text_of(tmp_path / "said"))
    assert text_of(tmp_path / "errors").count("Install speech-dispatcher") == 1


def test_the_kiosk_tells_its_staff_only_once(tmp_path):
    game = Exhibit(tmp_path, None, (320, 180), 3)
    game.kiosk.narrator.open_voice, game.kiosk.always_speaks = SystemVoice, True
    game.key("return")
    until(lambda: game.key("right") or any("Install" in text for text in game.texts()))
    game.key("right", "right")
    game.kiosk.narrator.close()
    game.step()
    game.close()
    assert text_of(tmp_path / "logs/kiosk.log").count("Install speech-dispatcher") == 1


@pytest.mark.parametrize("command", ["play", "kiosk"])
def test_a_transcript_that_cannot_be_written_is_refused(command, tmp_path, capsys):
    assert main([command, "--transcript", str(tmp_path / "no/such/file")]) == 2
    assert "cannot write the transcript" in capsys.readouterr().err
