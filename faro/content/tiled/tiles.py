"""Looking up a tile object's picture in the tilesets of its map or template."""

from msgspec import Struct

from faro.content.cloth import Point
from faro.content.tiled.document import Node
from faro.content.tiled.sources import Image, Sources, number, one_of
from faro.errors import FaroError

FLIPS = 0xC000_0000  # the bits of a gid that mirror its picture
_TURNS = 0x3000_0000  # the bits that turn it, which Tiled sets only in tile layers
_ANCHORS: dict[str, Point] = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


class Tile(Struct, frozen=True):
    node: Node
    tileset: Node

    def anchor(self) -> Point:
        """The part of the picture, across and down, that an object's x and y refer to."""
        alignment = self.tileset.get("objectalignment", "unspecified")
        return _ANCHORS[one_of(alignment, _ANCHORS, "object alignment")]

    def offset(self) -> Point:
        """The tileset's drawing offset, in the picture's pixels."""
        shift = self.tileset.first("tileoffset")
        return (number(shift, "x"), number(shift, "y")) if shift else (0, 0)

    def image(self, sources: Sources) -> Image:
        if self.node.first("animation"):
            raise FaroError("its tile is animated; remove the animation")
        if self.tileset.get("fillmode", "stretch") != "stretch":
            raise FaroError("its tileset keeps proportions; set the tileset's Fill Mode to Stretch")
        entry = self.node.first("image")
        if not entry:
            raise FaroError("its tile has no picture; choose another tile")
        image = read_image(entry, sources)
        whole = {"x": 0, "y": 0, "width": image.width, "height": image.height}
        # The user's own picture may differ in size from the one that the map was saved with.
        whole |= {key: int(number(entry, key, whole[key])) for key in ("width", "height")}
        if any(number(self.node, key, value) != value for key, value in whole.items()):
            raise FaroError("its tile shows part of a picture; crop the file instead")
        return image


class Tilesets:
    """The tilesets of one map or template."""

    def __init__(self, owner: Node, sources: Sources) -> None:
        self._sources = sources
        self._entries: dict[int, Node] = {}
        self._tiles: dict[int, dict[str, Node]] = {}
        for entry in owner.all("tileset"):
            with sources.blaming(entry):
                self._entries[int(number(entry, "firstgid", 1))] = entry

    def tile(self, gid: int) -> Tile:
        if gid & _TURNS:
            raise FaroError("its tile is turned; insert it again, and set the object's Rotation")
        gid &= ~FLIPS
        first = max((first for first in self._entries if first <= gid), default=None)
        if first is not None:
            tileset = self._sources.tileset(self._entries[first])
            if tileset.first("image"):
                raise FaroError("its tile is cut from a sheet; use a Collection of Images tileset")
            if first not in self._tiles:
                self._tiles[first] = {tile.get("id"): tile for tile in tileset.all("tile")}
            if node := self._tiles[first].get(str(gid - first)):
                return Tile(node, tileset)
        raise FaroError(f"its tile ({gid}) is in no tileset; choose another tile")


def read_image(entry: Node, sources: Sources) -> Image:
    if entry.get("trans"):
        raise FaroError("it has a transparent colour; unset that, and use a PNG's own transparency")
    if not entry.get("source"):
        raise FaroError("its picture is not a file; choose a PNG or a JPEG")
    return sources.image(entry)
