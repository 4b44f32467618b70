"""Which way a paragraph runs. As in Unicode's rules, its first letter or direction mark decides."""

from unicodedata import bidirectional

LEFT_TO_RIGHT, RIGHT_TO_LEFT = "\u200e", "\u200f"  # marks, which are not seen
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


def unmarked(text: str) -> str:
    return text.replace(LEFT_TO_RIGHT, "").replace(RIGHT_TO_LEFT, "")
