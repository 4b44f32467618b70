"""The files that one map draws on, and the problems found in them so far."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

from msgspec import Struct

from faro.content.library import SHIPPED_ASSETS, Library
from faro.content.problems import ContentError, Problem
from faro.content.tiled.document import Node, read_document
from faro.content.tiled.images import image_size
from faro.errors import FaroError

MOST_FILES = 100
_LONGEST_QUOTE = 80


class Image(Struct, frozen=True):
    file: Path
    width: int
    height: int


class Sources:
    def __init__(self, library: Library) -> None:
        self.problems: list[Problem] = []
        self._library = library
        self._documents: dict[tuple[Path, str], Node | ContentError] = {}
        self._images: dict[tuple[Path, str], Image] = {}

    def report(self, node: Node, message: str) -> None:
        self.problems.append(Problem(self._library.label(node.file), node.line, message))

    @contextmanager
    def blaming(self, node: Node) -> Iterator[None]:
        """Notes an error against the node's name and line, and lets the reading go on."""
        try:
            yield
        except ContentError as error:
            self.problems += error.problems
        except FaroError as error:
            self.report(node, f"{_title(node)}: {error}")

    def document(self, file: Path, root: str) -> Node:
        key = file, root
        if key not in self._documents:
            if len(self._documents) > MOST_FILES:
                raise FaroError(f"the map uses over {MOST_FILES} templates and tilesets; use fewer")
            try:
                self._documents[key] = read_document(file, self._library.label(file), root)
            except ContentError as error:
                self._documents[key] = error
        found = self._documents[key]
        if isinstance(found, ContentError):
            raise found
        return found

    def linked(self, node: Node, path: str, root: str) -> Node:
        """The tileset or template that a node refers to."""
        return self.document(self._find(node, path, root), root)

    def image(self, node: Node, path: str) -> Image:
        key = node.file, path
        if key not in self._images:
            file = self._find(node, path, "picture")
            try:
                self._images[key] = Image(file, *image_size(file))
            except FaroError as error:
                raise FaroError(f"the picture {quoted(path)} {error}") from error
        return self._images[key]

    def _find(self, node: Node, path: str, what: str) -> Path:
        file = Path(os.path.normpath(node.file.parent / path.replace("\\", "/")))
        own = [self._library.overlay / "assets"] if self._library.overlay else []
        home = next((root for root in (*own, SHIPPED_ASSETS) if file.is_relative_to(root)), None)
        try:
            if home:
                file = self._library.asset(file.relative_to(home).as_posix())
            if file.is_file():
                return file
        except OSError:
            pass  # a name too long for the system, or a folder that is closed to us
        raise FaroError(
            f"the {what} {quoted(path)} is missing; put it back, or choose another in Tiled"
        )


def quoted(text: str) -> str:
    """Text from a file, made fit for a message of one line."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_QUOTE])
    return f"'{shown}...'" if len(text) > _LONGEST_QUOTE else f"'{shown}'"


def one_of(word: str, known: Iterable[str], what: str) -> str:
    """The word, if it is known; else an error that offers the nearest."""
    choices = list(known)
    if word in choices:
        return word
    near = get_close_matches(word[:_LONGEST_QUOTE], choices, n=1)
    mend = f"did you mean '{near[0]}'?" if near else f"use one of {', '.join(choices)}"
    raise FaroError(f"unknown {what} {quoted(word)}; {mend}")


def number(node: Node, key: str, default: float = 0) -> float:
    return parse_number(node.get(key), key) if node.get(key) else default


def parse_number(text: str, what: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = float("nan")
    # Tiled's largest number is a tile's, of 32 bits. This also keeps out `nan` and `inf`.
    if not abs(value) < 2**32:
        raise FaroError(f"its {what} is {quoted(text)}; write a number such as 12 or 12.5")
    return value


def _title(node: Node) -> str:
    if node.tag == "map":
        return "the map"
    noun = node.tag if node.tag in ("object", "tileset") else "layer"
    if name := node.get("name"):
        return f"{noun} {quoted(name)}"
    return f"unnamed {noun} (ID {quoted(node.get('id'))[1:-1]})" if node.get("id") else f"a {noun}"
