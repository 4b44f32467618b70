"""Normalising a map into the little of TMX that pytmx reads correctly.

That is one tileset and one layer of visible objects, in drawing order. Each is a rectangle or a
polygon, placed by its own origin, with its template, groups and offsets already applied.
"""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct
from msgspec.structs import replace

from faro.content.cloth import screen_of
from faro.content.problems import ContentError
from faro.content.reader.spelling import quoted
from faro.content.tiled.document import Node
from faro.content.tiled.layers import Setting, drawn, is_shown, opacity_of
from faro.content.tiled.shapes import SHAPE_TAGS, Shape, layer_shape, object_shape
from faro.content.tiled.sources import Sources, number
from faro.content.tiled.tiles import Tile, Tilesets
from faro.errors import FaroError

MOST_OBJECTS = 2000


class Label(Struct, frozen=True):
    """What the map says of an object, kept from pytmx, which raises on many a property's name."""

    node: Node
    class_name: str
    properties: dict[str, str]


class FlatMap(Struct, frozen=True):
    source: Node
    xml: Element
    labels: list[Label]  # by the objects' ids; one that was refused has a label but no object
    hidden: list[Node]


def flatten(root: Node, sources: Sources) -> FlatMap:
    _check_canvas(root, sources)
    flattener = _Flattener(root, sources)
    for count, (node, setting) in enumerate(drawn(root, Setting(), sources)):
        if count == MOST_OBJECTS:
            message = f"the map has over {MOST_OBJECTS:,} objects; remove some"
            raise ContentError([sources.problem(node, message)])
        flattener.add(node, setting)
    return flattener.flat


def _check_canvas(root: Node, sources: Sources) -> None:
    with sources.blaming(root):
        if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
            raise FaroError(f"its orientation is {quoted(orientation)}; set it to Orthogonal")
    with sources.blaming(root):
        if number(root, "infinite"):
            raise FaroError("it is infinite; untick Infinite in Map Properties")
        size = [number(root, side) * number(root, f"tile{side}") for side in ("width", "height")]
        _, _, width, height = screen_of(root.file.stem)
        if size != [width, height]:
            raise FaroError(
                f"it measures {size[0]:g} x {size[1]:g}; resize it to {width} x {height} pixels"
            )


class _Flattener:
    def __init__(self, root: Node, sources: Sources) -> None:
        self.flat = FlatMap(root, Element("map"), [], [])
        self._sources = sources
        self._tilesets = {root.file: Tilesets(root, sources)}
        self._tileset = SubElement(self.flat.xml, "tileset", firstgid="1")
        self._layer = SubElement(self.flat.xml, "objectgroup")
        self._gids: dict[Path, int] = {}

    def add(self, node: Node, setting: Setting) -> None:
        if not setting.visible or not is_shown(node):
            self.flat.hidden.append(node)
        elif node.tag == "imagelayer":
            self.flat.labels.append(Label(node, "", node.properties()))
            with self._sources.blaming(node):
                self._write(layer_shape(node, self._sources), setting)
        else:
            self._add_object(node, setting)

    def _add_object(self, node: Node, setting: Setting) -> None:
        labels = self.flat.labels
        labels.append(Label(node, node.class_name(), node.properties()))
        home = node.file
        with self._sources.blaming(node):
            if node.get("template"):
                node, home = self._with_template(node)
                labels[-1] = Label(node, node.class_name(), node.properties())
        if not is_shown(node):
            self.flat.hidden.append(labels.pop().node)
        elif not node.get("template"):
            with self._sources.blaming(node):
                tile = self._tile(node, home)
                shape = object_shape(node, tile, self._sources)
                self._write(shape, replace(setting, opacity=setting.opacity * opacity_of(node)))

    def _with_template(self, node: Node) -> tuple[Node, Path]:
        """The object with all that it inherits, and the file whose tilesets its gid refers to."""
        template = self._sources.template(node)
        model = template.first("object")
        if not model:
            raise FaroError("its template holds no object; detach it, or choose another")
        if template.file not in self._tilesets:
            self._tilesets[template.file] = Tilesets(template, self._sources)
        reshaped = any(child.tag in SHAPE_TAGS for child in node.children)
        inherited = [child for child in model.children if not reshaped or child.tag == "properties"]
        attributes = model.attributes | node.attributes
        attributes |= {"template": "", "class": node.class_name() or model.class_name()}
        whole = replace(node, attributes=attributes, children=inherited + node.children)
        return whole, node.file if node.get("gid") else template.file

    def _tile(self, node: Node, home: Path) -> Tile | None:
        """An object takes its tile's class and properties where it has none of its own."""
        if not (gid := int(number(node, "gid"))):
            return None
        tile = self._tilesets[home].tile(gid)
        self.flat.labels[-1] = Label(
            node,
            node.class_name() or tile.node.class_name(),
            tile.node.properties() | node.properties(),
        )
        return tile

    def _write(self, shape: Shape, setting: Setting) -> None:
        """Writes the object of the latest label."""
        values = {
            "id": len(self.flat.labels) - 1,
            "x": shape.x + setting.dx,
            "y": shape.y + setting.dy,
            "width": shape.width,
            "height": shape.height,
            "rotation": shape.rotation,
            "opacity": setting.opacity,
            "gid": self._gid(shape.image.file) | shape.flips if shape.image else 0,
        }
        element = SubElement(self._layer, "object", {key: str(values[key]) for key in values})
        if shape.points:
            points = " ".join(f"{x:.4f},{y:.4f}" for x, y in shape.points)
            SubElement(element, "polygon", points=points)

    def _gid(self, file: Path) -> int:
        if file not in self._gids:
            tile = SubElement(self._tileset, "tile", id=str(len(self._gids)))
            SubElement(tile, "image", source=str(file))
            self._gids[file] = len(self._gids) + 1
        return self._gids[file]
