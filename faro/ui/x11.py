"""Asking X what SDL does not tell."""

import ctypes


def has_window_manager() -> bool:
    """A manager owns the selection WM_Sn of its screen. In doubt, there is one."""
    try:
        x = ctypes.CDLL("libX11.so.6")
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
