"""Composing YAML's events into a tree of text with line numbers, within stated limits."""

import re
from typing import Any, NoReturn

import yaml
from msgspec import Struct

from faro.content.problems import ContentError, Problem, note
from faro.content.reader.spelling import quoted
from faro.content.reader.syntax import explain
from faro.content.reader.typography import CONTROL, tidy_lines

MOST_DEPTH = 20
MOST_VALUES = 50_000
MOST_LETTERS = 2_000_000
_QUICKEST_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBER_SIGN = re.compile(r" #\d")
_HARMLESS_TAGS = {
    f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "null", "seq", "map")
}


class Node(Struct):
    """A scalar, a list or a mapping. A mapping's keys are case-folded."""

    line: int
    content: "str | list[Node] | dict[str, Entry]"
    style: str = ""  # a scalar's quote, `|` or `>`
    rows: str = ""  # the lines of the file that a scalar of several lines was folded from
    cut_at_number: bool = False  # as `Table #3` is, since a # starts a comment

    @property
    def is_blank(self) -> bool:
        return not self.style and self.content in ("", "~", "null", "Null", "NULL")


class Entry(Struct):
    key: str
    line: int
    node: Node


def compose(text: str, label: str, problems: list[Problem]) -> Node:
    """Adds repeated keys to `problems`, and raises for whatever stops the reading."""
    lines = tidy_lines(text, label)
    tidied = "\n".join(lines)
    try:
        return _Composer(_QUICKEST_LOADER(tidied), lines, label, problems).document()
    except yaml.YAMLError:
        problems.clear()
    # The two loaders word their errors differently, and one wording is enough to explain.
    try:
        return _Composer(yaml.BaseLoader(tidied), lines, label, problems).document()
    except yaml.MarkedYAMLError as error:
        raise ContentError([*problems, Problem(label, *explain(error, lines))]) from None
    except (ValueError, OverflowError):
        cause = "a \\U code names no character; write the character itself"
        raise ContentError([Problem(label, None, cause)]) from None


class _Composer:
    def __init__(self, loader: Any, lines: list[str], label: str, problems: list[Problem]) -> None:
        self._next = loader.get_event
        self._lines = lines
        self._label = label
        self._problems = problems
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        # What an alias stands for is counted each time that it is used.
        self._values = self._letters = self._deepest = 0

    def document(self) -> Node:
        root = Node(1, "")
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(self._next(), 0)
                if root.is_blank:
                    root = node
                elif not node.is_blank:
                    self._stop(event.start_mark, "'---' starts a second document; remove the line")
        return root

    def _node(self, event: Any, depth: int) -> Node:
        mark = event.start_mark
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                self._stop(
                    mark,
                    f"{quoted(f'*{event.anchor}')} refers to no anchor above it; "
                    "put text that begins with * in quotes",
                )
            node, values, letters, height = self._anchors[event.anchor or ""]
            self._count(mark, values, letters, depth + height)
            return node
        if event.tag and event.tag not in _HARMLESS_TAGS:
            self._note(mark.line + 1, "'!' starts a YAML tag; put text that begins so in quotes")
        is_scalar = isinstance(event, yaml.ScalarEvent)
        if is_scalar and not event.anchor:  # nearly all are, and need no measuring
            self._count(mark, 1, len(event.value), depth)
            return self._scalar(event)
        values, letters, deepest = self._values, self._letters, self._deepest
        self._deepest = 0
        self._count(mark, 1, len(event.value) if is_scalar else 0, depth)
        if is_scalar:
            node = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(mark.line + 1, self._children(depth))
        else:
            node = Node(mark.line + 1, self._entries(self._children(depth)))
        if event.anchor:
            size = self._values - values, self._letters - letters, self._deepest - depth
            self._anchors[event.anchor] = (node, *size)
        self._deepest = max(deepest, self._deepest)
        return node

    def _scalar(self, event: Any) -> Node:
        start, end = event.start_mark, event.end_mark
        node = Node(start.line + 1, event.value, event.style or "")
        if node.style == '"' and CONTROL.search(event.value):
            self._note(node.line, "a backslash makes a control character; use single quotes")
        if end.line > start.line:
            node.rows = "\n".join(self._lines[start.line : end.line + 1])
        if not node.style and end.line < len(self._lines):
            node.cut_at_number = bool(_NUMBER_SIGN.match(self._lines[end.line], end.column))
        return node

    def _children(self, depth: int) -> list[Node]:
        children = []
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        return children

    def _entries(self, children: list[Node]) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        merged: dict[str, Entry] = {}
        for key, node in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.content, str):
                self._note(key.line, "a key must be a word; put text with brackets in quotes")
            elif key.content == "<<" and not key.style:
                for source in node.content if isinstance(node.content, list) else [node]:
                    if isinstance(source.content, dict):
                        merged = source.content | merged
                    else:
                        self._note(key.line, "'<<' merges keys; give it an alias such as *base")
            elif first := entries.get(folded := key.content.strip().casefold()):
                self._note(key.line, repeated(key.content, first.line))
            else:
                entries[folded] = Entry(key.content.strip(), key.line, node)
        return merged | entries if merged else entries

    def _count(self, mark: Any, values: int, letters: int, depth: int) -> None:
        self._values += values
        self._letters += letters
        if depth > self._deepest:
            self._deepest = depth
        if depth > MOST_DEPTH:
            self._stop(mark, f"this is nested past the limit of {MOST_DEPTH} levels; flatten it")
        if self._values > MOST_VALUES or self._letters > MOST_LETTERS:
            self._stop(
                mark,
                f"with its aliases written out, the file is over the limit of {MOST_VALUES:,} "
                f"values or {MOST_LETTERS:,} letters; shorten it",
            )

    def _note(self, line: int, message: str) -> None:
        note(self._problems, Problem(self._label, line, message))

    def _stop(self, mark: Any, message: str) -> NoReturn:
        raise ContentError([*self._problems, Problem(self._label, mark.line + 1, message)])


def repeated(key: str, first_line: int) -> str:
    return f"the key {quoted(key)} is repeated from line {first_line}; keep one of them"
