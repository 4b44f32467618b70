"""Spelling out the characters that a terminal or a log's reader would obey instead of showing."""

import re

# Controls but tab and line feed, the marks that reorder or break a line, and undecoded bytes.
_UNSEEN = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff"


def visible(text: str) -> str:
    """Keeps its lines and tabs."""
    return re.sub(f"[{_UNSEEN}]", _spelt_out, text)


def on_one_line(text: str) -> str:
    return re.sub(rf"[\t\n{_UNSEEN}]", _spelt_out, text)


def _spelt_out(found: re.Match[str]) -> str:
    return found[0].encode("unicode_escape").decode()
