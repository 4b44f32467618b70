"""Matching a word however it was typed, and guessing which one was meant."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from faro.content.library import caseless

DASHES = "‐‑‒–—―−"
_FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)}
_KEYBOARD_SIGNS = _FULL_WIDTH | dict.fromkeys(map(ord, DASHES), "-")
_GAPS = re.compile(r"[\s_-]+")
_MOST_CHOICES_SHOWN = 16
_MOST_LETTERS_SHOWN = 60


@lru_cache(1024)
def fold(word: str) -> str:
    """One form for `Case Limit`, `case-limit` and `case_limit`."""
    return _GAPS.sub("_", caseless(word.translate(_KEYBOARD_SIGNS).strip()))


def plain(text: str) -> str:
    """Lower case, with single spaces and the keyboard's own dash and letters."""
    return " ".join(text.translate(_KEYBOARD_SIGNS).lower().split())


def quoted(text: str) -> str:
    """Text from a file, cut to fit a one-line message."""
    text = " ".join(text.split())
    return f"'{text[:_MOST_LETTERS_SHOWN]}...'" if text[_MOST_LETTERS_SHOWN:] else f"'{text}'"


def so_many(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The mend for an unknown word: the nearest known one, or else the choice."""
    by_fold = {fold(name): name for name in known}
    if near := get_close_matches(fold(word[:100]), by_fold, n=1):
        return f"did you mean '{by_fold[near[0]]}'?"
    if 0 < len(by_fold) <= _MOST_CHOICES_SHOWN:
        return f"choose from {', '.join(by_fold.values())}"
    return "check its spelling, or remove it"
