"""Asking X what SDL does not tell."""

import ctypes

# Written inside the call, PyInstaller would bundle it, and SDL would load that for the system's.
_XLIB = "libX11.so.6"


def has_window_manager() -> bool:
    """A manager owns the selection WM_Sn of its screen. In doubt, there is one."""
    try:
        x = ctypes.CDLL(_XLIB)
    except OSError:
        return True
    x.XOpenDisplay.restype = ctypes.c_void_p
    x.XInternAtom.restype = x.XGetSelectionOwner.restype = ctypes.c_ulong
    if not (display := ctypes.c_void_p(x.XOpenDisplay(None))):
        return True
    selection = x.XInternAtom(display, b"WM_S%d" % x.XDefaultScreen(display), False)
    owner = x.XGetSelectionOwner(display, ctypes.c_ulong(selection))
    x.XCloseDisplay(display)
    return bool(owner)
