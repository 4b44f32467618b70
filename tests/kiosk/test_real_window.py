import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from ctypes import (
    CDLL,
    POINTER,
    Structure,
    byref,
    c_char_p,
    c_int,
    c_long,
    c_short,
    c_ulong,
    c_void_p,
)
from ctypes.util import find_library
from functools import partial

import pytest

from faro.store.store import default_home
from tools import xvfb

pytestmark = pytest.mark.skipif(bool(xvfb.MISSING), reason=f"needs {' and '.join(xvfb.MISSING)}")
KIOSK = [sys.executable, "-m", "faro", "kiosk"]
_CLIENT_MESSAGE, _ALREADY_GRABBED, _SUBSTRUCTURE_NOTIFY = 33, 1, 1 << 19


class ClientMessage(Structure):
    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 19),
    )


class CursorImage(Structure):
    _fields_ = (("box", c_short * 6), ("serial", c_ulong), ("pixels", POINTER(c_ulong)))


@contextmanager
def xlib(environment):
    x11 = CDLL(find_library("X11"))
    x11.XOpenDisplay.restype, x11.XInternAtom.restype = c_void_p, c_ulong
    display = c_void_p(x11.XOpenDisplay(c_char_p(environment["DISPLAY"].encode())))
    try:
        yield x11, display
    finally:
        x11.XCloseDisplay(display)


def ask_to_close(environment, window):
    """As a window manager does. xdotool needs one for this, and Xvfb has none."""
    with xlib(environment) as (x11, display):
        kind, wish = (
            x11.XInternAtom(display, n, 0) for n in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
        )
        message = ClientMessage(_CLIENT_MESSAGE, 0, 1, display, int(window), kind, 32, (wish,))
        assert x11.XSendEvent(display, c_ulong(int(window)), 0, c_long(0), byref(message))


@contextmanager
def never_minimised(environment):
    """Listens where a window manager would hear the request."""
    with xlib(environment) as (x11, display):
        x11.XDefaultRootWindow.restype = c_ulong
        root = c_ulong(x11.XDefaultRootWindow(display))
        x11.XSelectInput(display, root, c_long(_SUBSTRUCTURE_NOTIFY))
        change_state = x11.XInternAtom(display, b"WM_CHANGE_STATE", 0)
        x11.XSync(display, 0)
        yield
        event = ClientMessage()
        while x11.XCheckTypedEvent(display, _CLIENT_MESSAGE, byref(event)):
            assert event.message_type != change_state, "the window asked to be minimised"


def keyboard_is_grabbed(environment, window):
    with xlib(environment) as (x11, display):
        answer = x11.XGrabKeyboard(display, c_ulong(int(window)), 0, 1, 1, c_ulong(0))
        return answer == _ALREADY_GRABBED


def pointer_is_grabbed(environment, window):
    with xlib(environment) as (x11, display):
        nothing = c_ulong(0)
        answer = x11.XGrabPointer(display, c_ulong(int(window)), 0, 0, 1, 1, *[nothing] * 3)
        return answer == _ALREADY_GRABBED


def cursor_is_hidden(environment):
    fixes = CDLL(find_library("Xfixes"))
    fixes.XFixesGetCursorImage.restype = POINTER(CursorImage)
    with xlib(environment) as (_, display):
        image = fixes.XFixesGetCursorImage(display).contents
        return not any(image.pixels[: image.box[2] * image.box[3]])


def test_only_sigterm_stops_the_real_kiosk_whose_frames_send_the_heartbeat():
    with (
        xvfb.display((1280, 720)) as environment,
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(60)
        environment["NOTIFY_SOCKET"] = f"{folder}/notify"
        with subprocess.Popen(KIOSK, env=environment, stderr=subprocess.PIPE, text=True) as kiosk:
            try:
                assert systemd.recv(100) == b"READY=1"
                window = xvfb.window_of(environment)
                assert "1280x720" in xvfb.xdotool(environment, "getwindowgeometry", window)
                xvfb.xdotool(environment, "windowfocus", "--sync", window)
                xvfb.xdotool(environment, "mousemove", 600, 200, "click", 1)
                with never_minimised(environment):
                    xvfb.xdotool(environment, "key", "Escape", "alt+F4", "alt+Tab", "F11", "Escape")
                    ask_to_close(environment, window)
                    assert [systemd.recv(100) for _ in range(3)] == [b"WATCHDOG=1"] * 3
                assert keyboard_is_grabbed(environment, window) and cursor_is_hidden(environment)
                assert "1280x720" in xvfb.xdotool(environment, "getwindowgeometry", window)
                assert kiosk.poll() is None
                kiosk.send_signal(signal.SIGTERM)
                assert kiosk.wait(60) == 0
            finally:
                kiosk.kill()
            said = kiosk.stderr.read()
        assert "the staff menu is off" in said and "Traceback" not in said
    totals = subprocess.run([*KIOSK[:-1], "usage"], capture_output=True, text=True).stdout
    assert totals.splitlines()[1].split(",")[1] == "1", "the visit under way was not counted"


@pytest.mark.skipif(not shutil.which("openbox"), reason="needs openbox")
def test_the_desktop_gets_no_pointer_and_the_kiosk_comes_back_if_it_is_hidden():
    with (
        xvfb.display((640, 360)) as environment,
        xvfb.window_manager(environment),
        xvfb.running(KIOSK, environment),
    ):
        xdotool = partial(xvfb.xdotool, environment)
        log = default_home() / "logs/kiosk.log"

        def in_front():
            window = xvfb.window_of(environment)
            return xdotool("getactivewindow") == window and pointer_is_grabbed(environment, window)

        xvfb.until(in_front, "the kiosk")
        xdotool("mousemove", 300, 100, "keydown", "alt", "click", 5, "click", 2, "keyup", "alt")
        assert xdotool("get_desktop") == "0"
        hidings = ("set_desktop", 2), ("getactivewindow", "windowminimize")
        for times, hiding in enumerate(hidings, 1):
            xdotool(*hiding)
            xvfb.until(lambda n=times: log.read_text().count("bringing it back") >= n, "the log")
            xvfb.until(in_front, "its return")
            assert "640x360" in xdotool("getwindowgeometry", xvfb.window_of(environment))
