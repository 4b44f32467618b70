"""Fitting a map that was not drawn for it around the strip and the speech button."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from faro.content.cloth import Cloth, Picture, Rect, Zone
from faro.gui.geometry import for_a_finger, overlap
from faro.gui.scaling import Scaling

_ROW, _CORNER = 60, 70


def strip_of(screen: Rect) -> Rect:
    """It takes two rows on a screen that stands on end."""
    height = _ROW * (2 if screen.h > screen.w else 1)
    return screen._replace(y=screen.h - height, h=height)


def corner_of(screen: Rect) -> Rect:
    return Rect(screen.w - _CORNER, screen.h - _ROW, _CORNER, _ROW)


def around_strip(cloth: Cloth) -> Cloth:
    """Of a map that leaves room for it. A bottom row that runs into the corner is narrowed."""
    cloth = replace(cloth, strip=strip_of(cloth.screen).y)
    corner = corner_of(cloth.screen)
    row = {name: zone for name, zone in cloth.controls.items() if zone.bounds.y >= corner.y - 10}
    if not any(overlap(zone.bounds, corner) for zone in row.values()):
        return cloth
    share = corner.x / max(zone.bounds.right for zone in row.values())
    narrowed = {
        name: _moved(zone, lambda rect: rect._replace(x=rect.x * share, w=rect.w * share))
        for name, zone in row.items()
    }
    return replace(cloth, controls=cloth.controls | narrowed)


def above_strip(cloth: Cloth) -> Cloth:
    """The desktop's table a little smaller, but with no spot too small for a finger."""
    screen, strip = cloth.screen, strip_of(cloth.screen)
    share = strip.y / screen.h
    smaller = Scaling(share, screen.w * (1 - share) / 2).rect

    def scenery(rect: Rect) -> Rect:
        """What spans the table still does, and what is in a corner stays there."""
        left, right = rect.x <= _ROW / 2, rect.right >= screen.w - _ROW / 2
        small = smaller(rect)
        if left and right:
            return small._replace(x=rect.x, w=rect.w)
        return small._replace(x=rect.x if left else rect.right - small.w if right else small.x)

    def pressed(rect: Rect) -> Rect:
        return for_a_finger(smaller(rect))

    pictures = [replace(picture, rect=scenery(picture.rect)) for picture in cloth.scenery]
    return replace(
        cloth,
        strip=strip.y,
        scenery=(*pictures, Picture(Path("art/rail.jpg"), strip)),
        places=tuple(replace(place, zone=_moved(place.zone, pressed)) for place in cloth.places),
        controls={name: _moved(zone, pressed) for name, zone in cloth.controls.items()},
        fixtures={name: _moved(zone, smaller) for name, zone in cloth.fixtures.items()},
    )


def _moved(zone: Zone, move: Callable[[Rect], Rect]) -> Zone:
    was, now = zone.bounds, move(zone.bounds)
    outline = tuple(now.at((x - was.x) / was.w, (y - was.y) / was.h) for x, y in zone.outline)
    return Zone(now, outline, zone.picture and replace(zone.picture, rect=move(zone.picture.rect)))
