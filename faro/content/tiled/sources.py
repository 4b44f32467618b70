"""The files that one map draws on, and the problems found in them so far."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from faro.content.images import picture_size
from faro.content.library import Library
from faro.content.named_pictures import require_picture
from faro.content.problems import ContentError, Problem
from faro.content.reader.spelling import did_you_mean, fold, quoted
from faro.content.tiled.document import Node, read_document
from faro.errors import FaroError

MOST_FILES = 100
_LONGEST_PATH = 55


class Image(Struct, frozen=True):
    file: Path
    width: int
    height: int


class Sources:
    def __init__(self, library: Library) -> None:
        self.problems: list[Problem] = []
        self._library = library
        self._documents: dict[tuple[Path, str], Node | ContentError] = {}
        self._pictures: dict[tuple[Path, str], Path] = {}

    def problem(self, node: Node, message: str) -> Problem:
        return Problem(self._library.label(node.file), node.line, message)

    def report(self, node: Node, message: str) -> None:
        self.problems.append(self.problem(node, message))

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
                self._documents[key] = read_document(self._library, file, root)
            except ContentError as error:
                self._documents[key] = error
        found = self._documents[key]
        if isinstance(found, ContentError):
            raise found
        return found

    def template(self, node: Node) -> Node:
        return self.document(self._find(node, node.get("template"), "template"), "template")

    def tileset(self, entry: Node) -> Node:
        """A tileset, embedded or not. If it is missing, that is one problem, not one an object."""
        if not entry.get("source"):
            return entry
        try:
            file = self._find(entry, entry.get("source"), "tileset")
        except FaroError as error:
            raise ContentError([self.problem(entry, str(error))]) from error
        return self.document(file, "tileset")

    def picture(self, node: Node, path: str) -> Path:
        key = node.file, path
        if key not in self._pictures:
            file = self._find(node, path, "picture")
            require_picture(self._library, file, _quoted_path(path))
            self._pictures[key] = file
        return self._pictures[key]

    def image(self, entry: Node) -> Image:
        """The map has the size of a shipped picture, so launch need not open it for that."""
        file = self.picture(entry, entry.get("source"))
        size = int(number(entry, "width")), int(number(entry, "height"))
        if min(size) <= 0 or self._library.is_own(file):
            size = picture_size(self._library.source(file))
        return Image(file, *size)

    def _find(self, node: Node, path: str, what: str) -> Path:
        library = self._library
        whole = Path(os.path.normpath(node.file.parent / path.replace("\\", "/")))
        home = next((root for root in library.asset_folders if whole.is_relative_to(root)), None)
        if home:
            file: Path | None = library.asset(whole.relative_to(home).as_posix())
        else:
            file = library.find(node.file.parent, path)
        if file and os.path.isfile(file):  # noqa: PTH113 (Path's own raises for a long name)
            return file
        raise FaroError(
            f"the {what} {_quoted_path(path)} is missing; put it back, or choose another in Tiled"
        )


def one_of(word: str, known: Collection[str], what: str) -> str:
    """The known word that this one spells, in any letter case."""
    folded = fold(word)
    for choice in known:
        if fold(choice) == folded:
            return choice
    raise FaroError(f"unknown {what} {quoted(word)}; {did_you_mean(word, known)}")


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


def _quoted_path(path: str) -> str:
    """A long path is cut at its start, since the file's name is what tells."""
    return quoted(path if len(path) < _LONGEST_PATH else f"...{path[-_LONGEST_PATH:]}")


def _title(node: Node) -> str:
    if node.tag == "map":
        return "the map"
    noun = node.tag if node.tag in ("object", "tileset") else "layer"
    if name := node.get("name"):
        return f"{noun} {quoted(name)}"
    return f"unnamed {noun} (ID {quoted(node.get('id'))[1:-1]})" if node.get("id") else f"a {noun}"
