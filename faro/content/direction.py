"""Which way a paragraph runs. As in Unicode's rules, its first letter or direction mark decides."""

from unicodedata import bidirectional

LEFT_TO_RIGHT, RIGHT_TO_LEFT = "\u200e", "\u200f"  # marks, which are not seen
_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"
_MARKS = dict.fromkeys(map(ord, LEFT_TO_RIGHT + RIGHT_TO_LEFT + _ISOLATE + _END_OF_ISOLATE))
_STRONG = {"L": LEFT_TO_RIGHT, "R": RIGHT_TO_LEFT, "AL": RIGHT_TO_LEFT}


def direction_of(text: str) -> str:
    """The mark of its direction, or nothing if it has only figures and signs."""
    return next(filter(None, map(_STRONG.get, map(bidirectional, text))), "")


def has_rtl(text: str) -> bool:
    return not text.isascii() and RIGHT_TO_LEFT in map(_STRONG.get, map(bidirectional, text))


def running(mark: str, text: str) -> str:
    """With the mark before each paragraph that would run the other way."""
    lines = text.split("\n")
    return "\n".join(mark * (direction_of(line) not in (mark, "")) + line for line in lines)


def isolated(text: str) -> str:
    """Right-to-left words, kept from drawing in the figures and signs around them."""
    return _ISOLATE + text + _END_OF_ISOLATE if has_rtl(text) else text


def unmarked(text: str) -> str:
    return text.translate(_MARKS)
