"""Giving freed memory back to the system."""

import ctypes
import sys


def give_back_memory() -> None:
    """glibc would keep the 25 MB or so in which pictures were decoded."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
