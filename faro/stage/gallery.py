"""The gallery: one illustrated panel at a time."""

from collections.abc import Sequence

from faro.content.cloth import Rect
from faro.content.gallery import Panel, load_gallery
from faro.content.images import picture_size
from faro.content.library import Library
from faro.errors import FaroError
from faro.stage import inks
from faro.stage.buttons import Button
from faro.stage.picture import Item, Shape, Sprite, text
from faro.stage.scenes.menu import Message
from faro.stage.scenes.pages import beads
from faro.stage.scenes.sheet import Sheet, divider
from faro.stage.stage import Stage
from faro.stage.table.view import translated

_PICTURE_WIDTH, _MOUNT = 900, 14
_TEXT = inks.READING._replace(size=45)
_SOURCE = inks.FOOTNOTE._replace(size=26, least=20)


def open_gallery(stage: Stage) -> None:
    try:
        if panels := load_gallery(stage.library):
            stage.open(Gallery(stage, panels))
            return
        reason = stage.words("gallery.none")
    except FaroError as error:
        reason = str(error).splitlines()[0]
    stage.open(Message(stage, stage.words("gallery.title"), reason))


class Gallery(Sheet):
    size = (1800, 1030)

    def __init__(self, stage: Stage, panels: Sequence[Panel]) -> None:
        super().__init__(stage)
        self.panels = panels
        self.showing = 0

    def heading(self) -> str:
        return translated(self.panels[self.showing].title, self.words)

    def contents(self) -> list[Item]:
        panel, words, body = self.panels[self.showing], self.words, self.body.grown(0, -8)
        left = body.x + _PICTURE_WIDTH + 48
        room = Rect(left, body.y, body.right - left, body.h - 140)
        foot = Rect(room.x, room.bottom + 26, room.w, 84)
        items = _mounted(self.stage.library, panel.picture, body._replace(w=_PICTURE_WIDTH))
        if label := translated(panel.label, words):
            stamp = room._replace(h=56)
            items += [
                Shape("box", stamp, inks.RED_INK),
                Shape("box", stamp.grown(-4), inks.CREAM, 1.5),
                text(stamp.grown(-14, -8), label.upper(), inks.RUBRIC._replace(colour=inks.CREAM)),
            ]
            room = Rect(room.x, room.y + 66, room.w, room.h - 66)
        source = words("gallery.source", source=translated(panel.source, words))
        here = range(self.showing, self.showing + 1)
        return [
            *items,
            text(room, translated(panel.text, words), _TEXT, "left"),
            divider(room.centre[0], room.bottom + 14, 300),
            text(foot, source, _SOURCE),
            *beads(Rect(foot.x, foot.bottom + 6, foot.w, 22), len(self.panels), here),
        ]

    def buttons(self) -> list[Button]:
        previous, done, onward = self.footer(
            ("previous", lambda: self._turn(-1)),
            ("done", self.back),
            ("next", lambda: self._turn(1)),
        )
        if len(self.panels) == 1:
            return [done]
        return [onward._replace(look="red"), previous._replace(look="ivory"), done]

    def _turn(self, step: int) -> None:
        self.showing = (self.showing + step) % len(self.panels)
        self.stage.sound("paper")


def _mounted(library: Library, picture: str, room: Rect) -> list[Item]:
    """Whole and unstretched, inside a double rule that fits it."""
    inside = room.grown(-_MOUNT)
    across, down = picture_size(library.source(library.asset(picture)))
    scale = min(inside.w / across, inside.h / down)
    seen = Rect.around(room.centre, max(across * scale, 2), max(down * scale, 2))
    return [
        Sprite(picture, seen),
        Shape("box", seen.grown(2), inks.INK, 2),
        Shape("box", seen.grown(_MOUNT - 2), inks.INK, 5),
    ]
