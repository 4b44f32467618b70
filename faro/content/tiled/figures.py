"""Reading a normalised map with pytmx, into a zone for each object."""

import sys
from pathlib import Path
from typing import Any

from faro.content.cloth import Picture, Rect, Zone
from faro.content.tiled.flatten import FlatMap

_DECIMALS = 3


def read_figures(flat: FlatMap) -> dict[int, Zone]:
    """The zones by their objects' ids. pytmx's default image loader opens no file."""
    tiled = _empty_map()
    tiled.filename = str(flat.source.file)
    tiled.parse_xml(flat.xml)
    return {figure.id: _zone(figure, tiled) for figure in tiled.objects}


def _empty_map() -> Any:
    # pytmx imports pygame if it can, only to load images. Hiding it for the length of this import
    # keeps `faro check` free of pygame, of its greeting and of the time that it takes.
    unwanted = [name for name in ("pygame", "pytmx.util_pygame") if name not in sys.modules]
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys(unwanted))
    try:
        from pytmx import TiledMap
    finally:
        for name in unwanted:
            del modules[name]
    return TiledMap(invert_y=False)


def _zone(figure: Any, tiled: Any) -> Zone:
    outline = tuple(
        (round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in figure.apply_transformations()
    )
    xs, ys = zip(*outline, strict=True)
    bounds = _tidy(Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
    upright = not hasattr(figure, "points") and figure.rotation % 90 == 0
    picture = _picture(figure, tiled, bounds) if figure.gid else None
    return Zone(bounds, () if upright else outline, picture)


def _picture(figure: Any, tiled: Any, bounds: Rect) -> Picture:
    flags = dict(tiled.map_gid(tiled.tiledgidmap[figure.gid]))[figure.gid]
    return Picture(
        Path(tiled.get_tile_properties_by_gid(figure.gid)["source"]),
        _tidy(Rect.around(bounds.centre, figure.width, figure.height)),
        angle=figure.rotation % 360,
        flip_x=bool(flags.flipped_horizontally),
        flip_y=bool(flags.flipped_vertically),
        opacity=figure.opacity,
    )


def _tidy(rect: Rect) -> Rect:
    """Without the crumbs that sums of offsets and sines leave."""
    return Rect(*(round(value, _DECIMALS) for value in rect))
