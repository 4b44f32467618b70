"""What a language changes in a finished picture: how money is written, and which way cards run."""

from collections.abc import Sequence
from functools import lru_cache

from faro.content.cloth import Rect
from faro.content.words import ENGLISH, Words
from faro.gui.picture import Align, Item, Run, Shape, Sprite, Text

_OPPOSITE: dict[Align, Align] = {"left": "right", "centre": "centre", "right": "left"}


def with_local_money(items: list[Item], words: Words) -> list[Item]:
    if words.code == ENGLISH:
        return items
    return [_local(item, words) if isinstance(item, Text) else item for item in items]


def mirrored(items: Sequence[Item], within: Rect, is_rtl: bool) -> list[Item]:
    """For a right-to-left language, with left and right changed over."""
    return [_mirrored(item, within.centre[0]) for item in items] if is_rtl else list(items)


@lru_cache(maxsize=256)
def _local(text: Text, words: Words) -> Text:
    runs = tuple(Run(words.with_local_money(run.text), run.style) for run in text.runs)
    return text if runs == text.runs else text._replace(runs=runs)


def _mirrored(item: Item, axis: float) -> Item:
    if isinstance(item, Sprite | Text | Shape):
        item = item._replace(rect=item.rect._replace(x=2 * axis - item.rect.right))
    if isinstance(item, Text):
        return item._replace(align=_OPPOSITE[item.align])
    if isinstance(item, Sprite) and not item.plate:
        return item._replace(flip_x=not item.flip_x)
    return item
