"""Turning the pages of a list that may be longer than its page."""

from collections.abc import Sequence
from typing import TypeVar

from faro.content.cloth import Rect
from faro.gui.controls import Action
from faro.gui.picture import Item, Shape

Listed = TypeVar("Listed")


class Pages:
    def __init__(self, per_page: int, showing: int = 0) -> None:
        self.per_page = per_page
        self._page = showing // per_page

    def of(self, listed: Sequence[Listed]) -> Sequence[Listed]:
        return listed[self._page * self.per_page : (self._page + 1) * self.per_page]

    def turners(self, count: int) -> list[tuple[str, Action | None]]:
        """For a page's footer. There are none while everything fits on one page."""
        if count <= self.per_page:
            return []
        more = (self._page + 1) * self.per_page < count
        return [
            ("previous", (lambda: self._turn(-1)) if self._page else None),
            ("next", (lambda: self._turn(1)) if more else None),
        ]

    def keep_within(self, count: int) -> None:
        """For a list that has grown shorter."""
        self._page = min(self._page, max(count - 1, 0) // self.per_page)

    def _turn(self, step: int) -> None:
        self._page += step


def beads(room: Rect, count: int, filled: range) -> list[Item]:
    """A row of rings, some filled, to tell how far along a series one is."""
    pitch = min(room.h + 4, room.w / count)
    middle, y = room.centre
    return [
        Shape(
            "oval",
            Rect.around((middle + (at - (count - 1) / 2) * pitch, y), pitch * 0.7, pitch * 0.7),
            "accent" if at in filled else "faint",
            0 if at in filled else 2,
        )
        for at in range(count)
    ]
