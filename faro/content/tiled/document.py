"""Tiled's XML as a tree that remembers its lines, read within fixed limits."""

import re
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

from msgspec import Struct

from faro.content.library import Library
from faro.content.problems import ContentError, Problem
from faro.content.reader.decoding import read_text

MOST_DEPTH = 40
MOST_ELEMENTS = 50_000
# Notepad changes a file's encoding and leaves this line as it was, so it is not believed.
_DECLARATION = re.compile(r"\A\ufeff?(\s*)<\?xml\s[^>\n]*>")


class Node(Struct):
    tag: str
    attributes: dict[str, str]
    file: Path
    line: int
    children: list["Node"] = []
    text: str = ""

    def get(self, key: str, default: str = "") -> str:
        return self.attributes.get(key, "").strip() or default

    def all(self, tag: str) -> list["Node"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Node | None":
        return next(iter(self.all(tag)), None)

    def class_name(self) -> str:
        """Tiled 1.9 writes `class` where the versions before and after it write `type`."""
        return self.get("class", self.get("type")).lower()

    def properties(self) -> dict[str, str]:
        return {
            entry.get("name").lower(): entry.get("value", entry.text.strip())
            for block in self.all("properties")
            for entry in block.all("property")
        }


def read_document(library: Library, file: Path, root: str) -> Node:
    """The file's outermost element, which must be a `root`."""

    def refuse(line: int | None, message: str) -> NoReturn:
        raise ContentError([Problem(library.label(file), line, message)])

    text = _DECLARATION.sub(r"\1", read_text(library, file))
    if text.lstrip().startswith("{"):
        refuse(1, f"is JSON; in Tiled, save the {root} in the XML format")
    builder = _TreeBuilder(file)
    try:
        node = builder.parse(text)
    except _PastLimitError as error:
        refuse(builder.line, str(error))
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        refuse(error.lineno, f"is not whole XML ({cause}); mend it, or save it again from Tiled")
    if node.tag != root:
        refuse(node.line, f"is not a Tiled {root}; put one in its place")
    return node


class _PastLimitError(Exception):
    pass


class _TreeBuilder:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._open = [Node("", {}, file, 0)]
        self._elements = 0
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = lambda _tag: self._open.pop()
        self._parser.CharacterDataHandler = self._text
        self._parser.StartDoctypeDeclHandler = self._doctype

    @property
    def line(self) -> int:
        return self._parser.CurrentLineNumber

    def parse(self, text: str) -> Node:
        self._parser.Parse(text, True)
        return self._open[0].children[0]

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > MOST_ELEMENTS:
            raise _PastLimitError(f"has over {MOST_ELEMENTS:,} elements; remove what is not used")
        if len(self._open) > MOST_DEPTH:
            raise _PastLimitError(f"is nested more than {MOST_DEPTH} deep; use fewer groups")
        node = Node(tag, attributes, self._file, self.line)
        self._open[-1].children.append(node)
        self._open.append(node)

    def _text(self, text: str) -> None:
        if not text.isspace():
            self._open[-1].text += text

    def _doctype(self, _name: str, _system: object, _public: object, declares: int) -> None:
        if declares:
            raise _PastLimitError("declares XML entities, as Tiled never does; delete the DOCTYPE")
