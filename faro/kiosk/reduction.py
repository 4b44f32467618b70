"""Showing a whole scene a little smaller, which leaves the bottom edge free for the strip."""

from faro.content.cloth import HEIGHT, WIDTH, Rect
from faro.gui.picture import SCREEN, Frame, Shape, Sprite
from faro.gui.scaling import Scaling

EDGE = Rect(0, 1020, WIDTH, 60)
REDUCTION = Scaling(EDGE.y / HEIGHT, WIDTH * (1 - EDGE.y / HEIGHT) / 2)


def reduced(frame: Frame) -> Frame:
    backdrop = frame.backdrop
    sprites = (
        s if s.rect == SCREEN else s._replace(rect=_widened(s.rect)) for s in backdrop.sprites
    )
    wood, rail = Sprite(backdrop.margin, SCREEN), Sprite("art/rail.jpg", EDGE)
    items = [
        item._replace(rect=_widened(item.rect)) if isinstance(item, Shape) else REDUCTION.item(item)
        for item in frame.items
    ]
    return frame._replace(backdrop=backdrop._replace(sprites=(wood, *sprites, rail)), items=items)


def _widened(rect: Rect) -> Rect:
    """Reduced, but what reached a side of the screen still does, or a seam would show there."""
    small = REDUCTION.rect(rect)
    left, right = 0 if rect.x <= 0 else small.x, WIDTH if rect.right >= WIDTH else small.right
    return small._replace(x=left, w=right - left)
