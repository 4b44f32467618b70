"""Walking a map's layers from the bottom up, with what each inherits from its groups."""

import base64
import zlib
from collections.abc import Iterator

from msgspec import Struct

from faro.content.cloth import HEIGHT, WIDTH
from faro.content.tiled.document import Node
from faro.content.tiled.sources import Sources, number
from faro.errors import FaroError

_MOST_TILE_BYTES = WIDTH * HEIGHT * 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_PLAIN = {
    "tintcolor": (("#ffffff", "#ffffffff"), "it is tinted; unset its Tint Color"),
    "repeatx": (("0",), "it repeats its picture; untick Repeat"),
    "repeaty": (("0",), "it repeats its picture; untick Repeat"),
    "mode": (("normal",), "it has a blend mode; set it to Normal"),
}


class Setting(Struct, frozen=True):
    """What a layer and the groups around it do to everything on it."""

    dx: float = 0
    dy: float = 0
    opacity: float = 1
    visible: bool = True


def is_shown(node: Node) -> bool:
    return node.get("visible").lower() not in ("0", "false")


def opacity_of(node: Node) -> float:
    return min(1, max(0, number(node, "opacity", 1)))


def drawn(parent: Node, around: Setting, sources: Sources) -> Iterator[tuple[Node, Setting]]:
    """Each object and image layer, hidden ones too, in the order in which Tiled paints them."""
    for layer in parent.children:
        if layer.tag not in ("group", "objectgroup", "imagelayer", "layer"):
            continue
        setting = _setting(layer, around, sources)
        if layer.tag == "group":
            yield from drawn(layer, setting, sources)
        elif layer.tag == "imagelayer" and layer.first("image"):
            yield layer, setting
        elif layer.tag == "objectgroup":
            objects = layer.all("object")
            if layer.get("draworder") != "index":
                objects.sort(key=_depth)
            yield from ((node, setting) for node in objects)
        elif layer.tag == "layer" and setting.visible:
            with sources.blaming(layer):
                if any(map(_holds_tiles, layer.all("data"))):
                    raise FaroError("it is a tile layer; delete it, and use tile objects instead")


def _setting(layer: Node, around: Setting, sources: Sources) -> Setting:
    if not (around.visible and is_shown(layer)):
        return Setting(visible=False)
    for key, (plain, complaint) in _PLAIN.items():
        with sources.blaming(layer):
            if layer.get(key, plain[0]).lower() not in plain:
                raise FaroError(complaint)
    with sources.blaming(layer):
        if (number(layer, "parallaxx", 1), number(layer, "parallaxy", 1)) != (1, 1):
            raise FaroError("it has parallax; set its Parallax Factor to 1")
    with sources.blaming(layer):
        # Old versions of Tiled placed an image layer by x and y, and new ones still read them.
        old = layer.tag == "imagelayer" and not layer.get("offsetx")
        dx, dy = (
            number(layer, axis if old and layer.get(axis) else f"offset{axis}") for axis in "xy"
        )
        return Setting(around.dx + dx, around.dy + dy, around.opacity * opacity_of(layer))
    return around


def _depth(node: Node) -> float:
    try:
        return number(node, "y")
    except FaroError:
        return 0  # it is reported when the object itself is read


def _holds_tiles(data: Node) -> bool:
    """A new map comes with an empty tile layer, which does no harm."""
    if data.children:
        return any(tile.tag != "tile" or tile.get("gid", "0") != "0" for tile in data.children)
    if data.get("encoding") != "base64":
        return bool(data.text.strip("0, \t\r\n"))
    from pyzstd import ZstdDecompressor, ZstdError

    try:
        cells = base64.b64decode(data.text)
        if compression := data.get("compression"):
            zstd = compression == "zstd"
            inflater = ZstdDecompressor() if zstd else zlib.decompressobj(_ZLIB_OR_GZIP)
            cells = inflater.decompress(cells, _MOST_TILE_BYTES + 1)
            if not inflater.eof:
                return True
    except (ValueError, zlib.error, ZstdError):
        return True
    return bool(cells.strip(b"\0"))
