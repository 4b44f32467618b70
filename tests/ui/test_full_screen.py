"""F11 fills the screen and comes back to the same place, with a window manager or none."""

import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tools import xvfb

pytestmark = pytest.mark.skipif(
    bool(xvfb.MISSING) or not shutil.which("openbox"),
    reason="needs Xvfb, xdotool and openbox",
)
FULL = (0, 0, 1280, 720)


@pytest.mark.parametrize("managed", [False, True])
def test_f11_there_and_back(managed):
    with xvfb.display(FULL[2:]) as environment, ExitStack() as running:

        def start(*command):
            process = running.enter_context(subprocess.Popen(command, env=environment))
            running.callback(process.terminate)

        def place():
            window = xvfb.window_of(environment)
            told = xvfb.xdotool(environment, "getwindowgeometry", "--shell", window)
            return tuple(int(line.partition("=")[2]) for line in told.split()[1:5])

        if managed:
            start("openbox")
            xvfb.until(lambda: xvfb.xdotool(environment, "get_num_desktops"), "the manager")
        start(sys.executable, "-m", "faro", "--window", "800x450")
        first = place()
        assert first[2:] == (800, 450)
        for wanted in (FULL, first, FULL, first):
            xvfb.xdotool(environment, "mousemove", 640, 360, "key", "F11")
            xvfb.until(lambda wanted=wanted: place() == wanted, f"a window at {wanted}")
