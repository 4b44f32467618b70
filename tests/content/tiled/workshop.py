"""A copy of the shipped map in a user's folder, to be edited as a curator would."""

import os
import shutil
import struct
import subprocess
import zlib
from xml.etree import ElementTree

import pytest

from faro.content.library import SHIPPED_ASSETS, Library
from faro.content.problems import problems_of
from faro.content.tiled import load_cloth

needs_tiled = pytest.mark.skipif(
    not (shutil.which("tiled") and shutil.which("tmxrasterizer")),
    reason="needs Tiled (tiled and tmxrasterizer) on the PATH",
)


def png(width, height, rows=None):
    rows = bytes((1 + 3 * width) * height) if rows is None else rows

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    parts = chunk(b"IHDR", header), chunk(b"IDAT", zlib.compress(rows)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(parts)


def place(cloth, name):
    return next(place for place in cloth.places if place.name == name)


class Workshop:
    def __init__(self, folder):
        self.assets = folder.resolve() / "assets"
        self.assets.mkdir()
        self.file = self.assets / "table.tmx"
        self.library = Library(folder)
        self.root = ElementTree.parse(SHIPPED_ASSETS / "table.tmx").getroot()

    def object(self, name):
        return self.root.find(f".//object[@name='{name}']")

    def layer(self, name):
        return self.root.find(f".//*[@name='{name}'][object]")

    def remove(self, name):
        self.root.find(f".//object[@name='{name}']/..").remove(self.object(name))

    def add(self, xml, parent=None):
        (self.root if parent is None else parent).append(ElementTree.fromstring(xml))

    def add_objects(self, xml, layer='draworder="index"'):
        self.add(f'<objectgroup name="extra" {layer}>{xml}</objectgroup>')

    def group(self, element, **attributes):
        group = ElementTree.Element("group", attributes)
        self.root[list(self.root).index(element)] = group
        group.append(element)
        return group

    def put(self, name, content):
        file = self.assets / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def save(self):
        ElementTree.indent(self.root)
        ElementTree.ElementTree(self.root).write(self.file, "UTF-8", xml_declaration=True)

    def load(self):
        self.save()
        return load_cloth(self.library)

    def problems(self):
        self.save()
        return problems_of(load_cloth, self.library, self.file.stem)

    def line(self, problem):
        return self.file.read_text().splitlines()[problem.line - 1]

    def run_tiled(self, *command):
        """With art beside the map, as `faro init` leaves it, and no settings of the user's."""
        home = str(self.assets.parent)
        for image in self.root.iter("image"):
            if not (self.assets / image.get("source")).exists():
                # A dot in place of each picture, since Tiled would decode them all.
                self.put(image.get("source"), png(1, 1, bytes(4)))
        settings = {"QT_QPA_PLATFORM": "offscreen", "HOME": home, "XDG_CONFIG_HOME": home}
        subprocess.run(command, env=os.environ | settings, check=True, capture_output=True)
