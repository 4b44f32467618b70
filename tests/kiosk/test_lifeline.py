import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

from faro.content.library import SHIPPED_ASSETS
from faro.kiosk.lifeline import HANG_SECONDS, Lifeline

UNIT = (SHIPPED_ASSETS / "kiosk/faro-kiosk.service").read_text()


@pytest.fixture(params=["path", "abstract"])
def systemd(request, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("systemd is Linux's")
    # A socket's path has to be shorter than pytest's folders may be.
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        name = f"{'@' if request.param == 'abstract' else ''}{folder}/notify"
        listener.bind(name.replace("@", "\0"))
        listener.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", name)
        yield listener


@pytest.fixture(autouse=True)
def no_real_systemd(monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)


def heard(listener):
    messages = []
    with suppress(BlockingIOError):
        while True:
            messages.append(listener.recv(100).decode())
    return messages


def test_the_heartbeat(tmp_path, systemd):
    with Lifeline(tmp_path) as lifeline:
        assert heard(systemd) == []
        for frame in range(150):
            lifeline.beat(frame / 60)
        assert heard(systemd) == ["READY=1", "WATCHDOG=1", "WATCHDOG=1", "WATCHDOG=1"]
    assert heard(systemd) == ["STOPPING=1"]


def test_a_listener_that_is_deaf_or_gone_does_not_stop_the_frames(tmp_path, systemd):
    with Lifeline(tmp_path) as lifeline:
        for second in range(1000):
            lifeline.beat(second)
        assert 0 < len(heard(systemd)) < 1000
        systemd.close()
        lifeline.beat(1001)


def test_sigterm_asks_for_a_stop(tmp_path):
    before = signal.getsignal(signal.SIGTERM)
    with Lifeline(tmp_path) as lifeline:
        assert not lifeline.stop_requested
        signal.raise_signal(signal.SIGTERM)
        assert lifeline.stop_requested
    assert signal.getsignal(signal.SIGTERM) == before


@pytest.mark.parametrize("can_log", [True, False])
def test_a_hang_that_holds_pythons_lock_ends_the_process(tmp_path, can_log):
    if not can_log:
        (tmp_path / "logs").touch()
    program = (
        "import pathlib, re, sys\n"
        "from faro.kiosk.lifeline import Lifeline\n"
        "def stuck(): re.match('(a*)*b', 'a' * 99)\n"
        "with Lifeline(pathlib.Path(sys.argv[1]), hang_seconds=0.3) as lifeline:\n"
        "    lifeline.beat(0)\n"
        "    stuck()\n"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path], capture_output=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert not can_log or "in stuck" in (tmp_path / "logs/hang.log").read_text()


def test_the_unit_restarts_and_outwaits_our_own_watchdog():
    keys = dict(line.split("=", 1) for line in UNIT.splitlines() if "=" in line)
    assert (keys["Type"], keys["Restart"]) == ("notify", "on-failure")
    assert int(keys["WatchdogSec"]) > HANG_SECONDS


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd-analyze is not installed")
@pytest.mark.parametrize("slip", ["", "WatchdogSecs=45\n"])
def test_systemd_finds_no_fault_in_the_unit(tmp_path, slip):
    # It insists that the program exists, and /opt/faro may not.
    text = UNIT.replace("/opt/faro/bin/faro", os.fspath(Path(sys.executable)))
    unit = tmp_path / "faro-kiosk.service"
    unit.write_text(text.replace("[Service]\n", f"[Service]\n{slip}"))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert ("faro-kiosk" in done.stdout + done.stderr or done.returncode != 0) == bool(slip)
