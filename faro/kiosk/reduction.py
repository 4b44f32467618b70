"""Showing a whole scene a little smaller, which leaves the bottom edge free for the strip."""

from typing import assert_never

from faro.content.cloth import HEIGHT, WIDTH, Point, Rect
from faro.stage.picture import SCREEN, Frame, Item, Run, Shape, Sprite, Stroke, Style, Text, Veil

EDGE = Rect(0, 1020, WIDTH, 60)
SCALE = EDGE.y / HEIGHT
_SMALLEST_TYPE = 18
_LEFT = WIDTH * (1 - SCALE) / 2


def reduced_rect(rect: Rect) -> Rect:
    return Rect(*_reduced_point((rect.x, rect.y)), rect.w * SCALE, rect.h * SCALE)


def unreduced(point: Point) -> Point:
    """The point of the scene that shows at this point of the screen."""
    return (point[0] - _LEFT) / SCALE, point[1] / SCALE


def reduced(frame: Frame) -> Frame:
    backdrop = frame.backdrop
    sprites = (_reduced_scenery(sprite) for sprite in backdrop.sprites)
    wood, rail = Sprite(backdrop.margin, SCREEN), Sprite("art/rail.jpg", EDGE)
    return frame._replace(
        backdrop=backdrop._replace(sprites=(wood, *sprites, rail)),
        items=[_reduced_item(item) for item in frame.items],
    )


def _reduced_scenery(sprite: Sprite) -> Sprite:
    return sprite if sprite.rect == SCREEN else sprite._replace(rect=_out_to_sides(sprite.rect))


def _out_to_sides(rect: Rect) -> Rect:
    """What reached a side of the screen still does, or a seam would show there."""
    small = reduced_rect(rect)
    left, right = 0 if rect.x <= 0 else small.x, WIDTH if rect.right >= WIDTH else small.right
    return small._replace(x=left, w=right - left)


def _reduced_point(point: Point) -> Point:
    return _LEFT + point[0] * SCALE, point[1] * SCALE


def _reduced_item(item: Item) -> Item:
    match item:
        case Shape():
            return item._replace(rect=_out_to_sides(item.rect))
        case Sprite():
            return item._replace(rect=reduced_rect(item.rect))
        case Text():
            runs = tuple(Run(words, _reduced_style(style)) for words, style in item.runs)
            # Type comes in whole pixels, so it may shrink a little less than its room.
            return item._replace(
                rect=reduced_rect(item.rect).grown(item.rect.w / 100, 1), runs=runs
            )
        case Stroke():
            return item._replace(points=tuple(map(_reduced_point, item.points)))
        case Veil():
            return item
        case _:
            assert_never(item)


def _reduced_style(style: Style) -> Style:
    size = max(style.size * SCALE, min(style.size, _SMALLEST_TYPE))
    return style._replace(size=size, least=style.least * SCALE)
