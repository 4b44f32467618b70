"""The player's rail: the purse, the chips and the tokens."""

from collections.abc import Collection
from math import ceil, dist, log2

from faro.content.cloth import Rect
from faro.gui import styles
from faro.gui.picture import Item, Run, Shape, Sprite, Style, Text, art, sprite_of, text
from faro.rules.money import Cents, dollars
from faro.table.paint.chips import chips, figure_of, marker, token
from faro.table.state.chips import COLOURS
from faro.table.state.held import TOKEN_CONTROLS
from faro.table.state.view import View

_AS_ONE_SAT_DOWN, _TALLEST = 7, 14  # chips in the purse's stack
_CHIP, _THICKNESS = (46, 30), 5.5


def purse(view: View, counted: Cents = 0) -> list[Item]:
    """`counted` is so much of a win as is on its way to it."""
    if view.player not in view.table.purses:
        return []
    rect, amount = view.layout.cloth.fixtures["purse"].bounds, view.table.purses[view.player]
    beside = Rect(rect.x + 43, rect.y, rect.w - 43, rect.h)
    return [
        *_stack(view, rect, amount + counted),
        titled_figure(beside, view.words("rail.purse"), dollars(amount + counted)),
    ]


def _stack(view: View, rect: Rect, amount: Cents) -> list[Item]:
    """It grows until the purse is doubled, and then turns to gold from the top down."""
    share = amount / max(view.table.worth(view.player) - view.shown.tallies[view.player].net, 1)
    height = min(_TALLEST, ceil(_AS_ONE_SAT_DOWN * share))
    gold = ceil(_AS_ONE_SAT_DOWN * log2(share / 2)) if share > 2 else 0
    foot = Rect.around((rect.x + 15, rect.bottom - 22), *_CHIP)
    return [
        Sprite(
            art(f"climax/chip-{'red' if level < height - gold else 'gold'}"),
            foot.moved(level * 2 % 3 - 1, -level * _THICKNESS),
            2 * (not level),
        )
        for level in range(height)
    ]


def titled_figure(rect: Rect, title: str, figure: str, size: float = 64) -> Item:
    above = Run(title.upper(), styles.PAINTED.sized(21))
    return Text(rect, (above, Run(figure, Style("display", size, "light", 24))))


def chips_and_tokens(
    view: View, offered: Collection[str], chosen: str | None, hovered: str | None
) -> list[Item]:
    items: list[Item] = []
    for name, zone in view.layout.cloth.controls.items():
        if name not in offered:
            continue
        rect = zone.bounds.moved(0, -8 if name == chosen else -4 if name == hovered else 0)
        if name == chosen:
            radius = rect.w / 2 if name in view.chips or name == "copper" else 8
            items.append(Shape("glow", rect, "highlight", radius=radius))
        if name in view.chips:
            items += _chips(view, name, rect)
        elif name in TOKEN_CONTROLS or name == "marker":
            if name == "marker":
                items += marker(view, rect.centre, rect.w / 0.94, None)
            elif name == "copper" and zone.picture:
                items.append(sprite_of(zone.picture, 2)._replace(rect=rect))
            else:
                side = rect.w / 1.1
                items += token(view, TOKEN_CONTROLS[name], Rect.around(rect.centre, side, side))
            below = zone.bounds.centre[1] + max(zone.bounds.h / 2, 36) + 24
            label = Rect.around((rect.centre[0], below), _label_width(view, zone.bounds), 34)
            items.append(text(label, view.words(f"control.{name}"), styles.LABEL.sized(24)))
    return items


def _label_width(view: View, token: Rect) -> float:
    """Nearly as far as the next control's middle."""
    others = (z.bounds for z in view.layout.cloth.controls.values() if z.bounds != token)
    return min(max(min(dist(token.centre, other.centre) for other in others) - 4, 86), 120)


def _chips(view: View, name: str, rect: Rect) -> list[Item]:
    """The stack is as tall as the purse can make it, and dark when the purse has not one."""
    amount = view.chips[name]
    count = view.table.purses.get(view.player, 0) // amount
    stack = chips(COLOURS[name], rect.centre, rect.w, figure_of(amount), max(count, 1))
    return stack if count else [*stack, Shape("oval", rect, "shadow", opacity=0.6)]
