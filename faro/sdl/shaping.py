"""Unicode's rules for a line of type: where it may break, and in what order its parts lie."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple
from unicodedata import category

from faro.content.direction import has_rtl
from faro.gui.scripts import is_simple

_COMMON = "Zyyy"


class Stretch(NamedTuple):
    """Letters that can be shaped together."""

    text: str
    script: str = "Latn"
    is_rtl: bool = False


def unbroken(paragraph: str) -> list[str]:
    """What must stay on one line, each with the space that follows it."""
    if is_simple(paragraph):  # a no-break space holds its neighbours together
        return [f"{word} " for word in paragraph.split(" ") if word]
    return _units(paragraph)


def stretches(line: str, is_rtl: bool) -> Iterator[Stretch]:
    """From left to right. `is_rtl` is the direction of the line's paragraph."""
    levels = _levels(line, is_rtl) if is_rtl or has_rtl(line) else [0] * len(line)
    parts: list[tuple[int, Stretch]] = []
    script = _COMMON
    for sign, level in zip(line, levels, strict=True):
        script = script if _script(sign) == _COMMON else _script(sign)
        goes_on = parts and (parts[-1][0], parts[-1][1].script) == (level, script)
        begun = parts.pop()[1].text if goes_on else ""
        parts.append((level, Stretch(begun + sign, script, level % 2 == 1)))
    for depth in range(max(levels, default=0), 0, -1):  # rule L2 of the bidirectional algorithm
        groups = groupby(parts, lambda part: part[0] >= depth)  # noqa: B023 (it is used at once)
        parts = [part for deep, group in groups for part in list(group)[:: -1 if deep else 1]]
    return (stretch for _, stretch in parts)


def is_attached(sign: str) -> bool:
    """An accent, a joiner or a direction mark, which goes with the letter before it."""
    return category(sign) in ("Mn", "Mc", "Me", "Cf")


@lru_cache(maxsize=256)
def _units(paragraph: str) -> list[str]:
    from uniseg.linebreak import line_break_units

    return list(line_break_units(paragraph))


def _levels(line: str, is_rtl: bool) -> list[int]:
    """python-bidi tells the levels only in its report, where there is one for each byte."""
    from bidi import get_display

    report = str(get_display(line, base_dir="R" if is_rtl else "L", debug=True))
    by_byte = re.findall(r"\d+", report.rpartition("levels: [")[2].partition("]")[0])
    ends = accumulate(len(sign.encode()) for sign in line)
    return [int(by_byte[end - 1]) for end in ends]


@cache
def _script(sign: str) -> str:
    from fontTools.unicodedata import script

    return _COMMON if (own := str(script(sign))) in ("Zinh", "Zzzz") else own
