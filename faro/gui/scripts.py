"""The room that a script's letters take, which the layout guesses and the lettering gives."""

import re
from typing import NamedTuple
from unicodedata import combining, east_asian_width

# Beyond the Latin, Greek and Cyrillic alphabets and their signs.
_COMPLEX = re.compile("[^\0-\u052f\u1e00-\u200a\u2010-\u2027\u2030-\u205f\u20a0-\u2bff]")
_NARROW = 0.46  # in ems


def is_simple(text: str) -> bool:
    """Whether spaces part its words, and its letters stand alone from left to right."""
    return text.isascii() or not _COMPLEX.search(text)


class Leading(NamedTuple):
    """In ems."""

    height: float
    baseline: float
    overhang: float = 0  # how far stacked accents and tails may reach beyond the line


def leading_of(text: str) -> Leading:
    if is_simple(text) or not (letters := list(filter(str.isalpha, _COMPLEX.findall(text)))):
        return Leading(1.1, 0.86)
    return Leading(1.25, 0.98) if _is_square(letters[0]) else Leading(1.4, 0.98, 0.26)


def width_in_ems(text: str) -> float:
    return sum(1 if _is_square(sign) else _NARROW for sign in text if not combining(sign))


def _is_square(sign: str) -> bool:
    return east_asian_width(sign) in "WF"
