"""A printed sheet laid over the scene behind it, with a heading and a row of buttons."""

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.buttons import Action, Button, Look, row
from faro.stage.picture import SCREEN, Backdrop, Item, Shape, Sprite, Veil, art, text
from faro.stage.scene import Scene

SALOON = Backdrop((Sprite("art/title.jpg", SCREEN),))
_CORNER, _MARGIN, _HEAD, _FOOT = 96, 72, 150, 132
_WIDEST_BUTTON = 340


def paper(rect: Rect) -> list[Item]:
    """Rag paper with a printer's double rule and corners."""
    items: list[Item] = [Sprite("art/paper.jpg", rect, 8)]
    for inset, width in ((12, 4), (22.25, 1.5)):
        rule = rect.grown(-inset)
        across, down = rule._replace(h=width), rule._replace(w=width)
        sides = across, across.moved(0, rule.h - width), down, down.moved(rule.w - width, 0)
        items += [Shape("box", side, inks.INK) for side in sides]
    for right in (False, True):
        for low in (False, True):
            corner = rect.moved(right * (rect.w - _CORNER), low * (rect.h - _CORNER))
            corner = corner._replace(w=_CORNER, h=_CORNER)
            items.append(Sprite(art("ornaments/corner"), corner, flip_x=right, flip_y=low))
    return items


def divider(x: float, y: float, width: float = 480) -> Item:
    return Sprite(art("ornaments/rule"), Rect.around((x, y), width, width * 28 / 480))


class Sheet(Scene):
    size = (1500, 1000)

    @property
    def rect(self) -> Rect:
        return Rect.around(SCREEN.centre, *self.size)

    @property
    def body(self) -> Rect:
        """The room between the heading and the buttons."""
        rect = self.rect
        return Rect(rect.x + _MARGIN, rect.y + _HEAD, rect.w - 2 * _MARGIN, rect.h - _HEAD - _FOOT)

    def heading(self) -> str:
        raise NotImplementedError

    def contents(self) -> list[Item]:
        return []

    def paint(self) -> list[Item]:
        return [Veil(0.5), *self.ground(), *self.contents()]

    def ground(self) -> list[Item]:
        """What the contents lie on, with the heading."""
        rect = self.rect
        head = Rect(rect.x + 110, rect.y + 36, rect.w - 220, 76)
        return [
            *paper(rect),
            text(head, self.heading(), inks.BANNER),
            divider(rect.centre[0], rect.y + 126, 400),
        ]

    def buttons(self) -> list[Button]:
        return self.footer(("done", self.back))

    def footer(self, *actions: tuple[str, Action | None]) -> list[Button]:
        """Buttons named by their messages under `button`. The first is the chief one."""
        rect = self.rect
        width = min(rect.w - 220, len(actions) * _WIDEST_BUTTON)
        strip = Rect.around((rect.centre[0], rect.bottom - 80), width, 72)
        buttons: list[Button] = []
        for (name, action), cell in zip(actions, row(strip, len(actions)), strict=True):
            look: Look = "ivory" if buttons else "red"
            label = self.words(f"button.{name}")
            buttons.append(
                Button(name, cell, label, action or self.back, look, bool(action), size=30)
            )
        return buttons
