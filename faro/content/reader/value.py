"""A cursor on one value of a file, which converts it and notes what is wrong with it."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from faro.content.problems import ContentError, Problem, note
from faro.content.reader import notation, quantities
from faro.content.reader.prose import note_prose
from faro.content.reader.spelling import did_you_mean, fold, quoted
from faro.content.reader.tree import Node, repeated
from faro.errors import FaroError
from faro.rules.cards import PACK, Card
from faro.rules.money import Cents
from faro.rules.spots import HIGH_CARD, Spot

T = TypeVar("T")
Word = TypeVar("Word", bound=str)
Aliases = Callable[[], dict[str, str]]  # other names for options, read only if one is needed
MOST_ITEMS = 1000  # in any list or mapping that does not have a limit of its own
_WIDEST_GAP = 500
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:[-_][a-z0-9]{2,8})*")


class Source(NamedTuple):
    label: str
    folder: Path
    problems: list[Problem]


class Value:
    """A value in a file, or the gap where a key was left out.

    A conversion's first argument is its default. With none, the key is required.
    """

    def __init__(
        self, source: Source, node: Node | None, key: str, line: int, *, excused: bool = False
    ) -> None:
        self.key = key  # as it was written
        self.line = line
        self.folder = source.folder  # what a path in this file is relative to
        self.given = node is not None
        self.ok = not excused  # false once refused, so that a stand-in is not judged again
        self._source = source
        self._node = node

    def refuse(self, message: str) -> None:
        """Notes a problem at this value's line: the cause, a semicolon, and the mend."""
        self.ok = False
        note(self._source.problems, Problem(self._source.label, self.line, message))

    def require(self) -> "Value":
        """For a list or a mapping that may not be left out."""
        if not self.given and self.ok:
            self.refuse(f"the key '{self.key}' is missing; add it")
        return self

    def at_most(self, things: Iterable[T], most: int = MOST_ITEMS) -> list[T]:
        """What this value lists; or nothing, and a refusal, as soon as that is too much."""
        taken = list(islice(things, most + 1))
        if len(taken) <= most:
            return taken
        self.refuse(f"{self._name} has more than {most:,} entries; shorten it")
        return []

    # Shapes

    @property
    def is_mapping(self) -> bool:
        return self._node is not None and isinstance(self._node.content, dict)

    @property
    def is_list(self) -> bool:
        return self._node is not None and isinstance(self._node.content, list)

    @property
    def is_blank(self) -> bool:
        """Left out, or given with nothing after the colon."""
        return self._node is None or self._node.is_blank

    def says(self, *words: str) -> bool:
        """Whether this is one of some special words, such as `none` or `unlimited`."""
        content = self._node.content if self._node else None
        if not isinstance(content, str):
            return False
        return re.sub(r"(?<=[a-z])\.$", "", fold(content)) in map(fold, words)

    def entries(self, most: int = MOST_ITEMS) -> dict[str, "Value"]:
        """A mapping whose keys are the writer's own, as written. Left out, it is empty."""
        if self._node is None or self.is_blank:
            return {}
        if not isinstance(self._node.content, dict):
            self.refuse(
                f"{self._name} should hold keys; write each on its own line as 'key: value', "
                "with a space after the colon"
            )
            return {}
        entries = self.at_most(self._node.content.values(), most)
        return {e.key: Value(self._source, e.node, e.key, e.line) for e in entries}

    def fields(self, *known: str) -> dict[str, "Value"]:
        """A mapping with these keys and no others. The result has every one, given or not."""
        names = {fold(name): name for name in known}
        found: dict[str, Value] = {}
        mends = ""
        for key, value in self.entries().items():
            name = names.get(fold(key))
            if name is None:
                mend = "put a space after the colon" if ":" in key else did_you_mean(key, known)
                value.refuse(f"unknown key {quoted(key)}; {mend}")
                mends += mend
            elif name in found:
                value.refuse(repeated(key, found[name].line))
            else:
                found[name] = value
        # A key that was only misspelt is not missing as well.
        return {
            name: found.get(name)
            or Value(
                self._source, None, name, self.line, excused=f"'{name}'" in mends or not self.ok
            )
            for name in known
        }

    def items(self, *, commas: bool = False, most: int = MOST_ITEMS) -> list["Value"]:
        """A list. A lone value is a list of one, or with `commas` is parted at them."""
        if self._node is None or self.is_blank:
            return []
        content = self._node.content
        if isinstance(content, list):
            return self.at_most((self._item(node) for node in content if not node.is_blank), most)
        if commas and isinstance(content, str):
            return self.at_most(self._parts(lambda row: re.split("[,;]", row)), most)
        return [self]

    def lines(self, most: int = MOST_ITEMS) -> list["Value"]:
        """A list, or a block of text with one item to a line."""
        if self.is_list or self.is_mapping:
            return self.items(most=most)
        return self.at_most(self._parts(lambda row: [row]), most)

    # Scalars

    def convert(self, parse: Callable[[str], T], stand_in: T, default: T | None = None) -> T:
        """Any other conversion: `parse` takes the text, and raises `FaroError` to refuse it."""
        if self._node is None:
            if default is None:
                self.require()
        elif not isinstance(self._node.content, str):
            self.refuse(
                f"{self._name} should be one value, not {'a list' if self.is_list else 'keys'}; "
                "if it is text with a colon or brackets, put it in quotes"
            )
        elif not self._node.content.strip():
            self.refuse(f"{self._name} has no value; give it one")
        else:
            try:
                return parse(self._node.content.strip())
            except ContentError as error:
                self.ok = False
                self._source.problems.extend(error.problems)
            except FaroError as error:
                self.refuse(str(error))
        return stand_in if default is None else default

    def text(self, default: str | None = None) -> str:
        """The text as written, so `0123` and `No` stay so. With a default it may be empty."""
        node = self._node
        if node and node.cut_at_number:
            self.refuse("the # starts a comment; put the whole text in quotes")
        is_empty = node and isinstance(node.content, str) and not node.content.strip()
        if default is not None and is_empty:
            return default
        return self.convert(str, "", default)

    def prose(self, default: str | None = None, code: str | None = None) -> str:
        """Text that the game will show, perhaps marked as being in one language."""
        text = self.text(default)
        note_prose(self._source.label, self.line, text, code)
        return text

    def translated(self, default: str | None = None) -> dict[str, str]:
        """A text, or one for each language code. There is always an `en`, to fall back on."""
        if not self.is_mapping:
            return {"en": self.prose(default)}
        texts = {}
        for code, value in self.entries().items():
            if LANGUAGE_CODE.fullmatch(code.lower()):
                texts[code.lower()] = value.prose(code=code.lower())
            else:
                value.refuse(
                    f"{quoted(code)} is not a language code such as en or es; "
                    "if this is text with a colon or braces, put it in quotes"
                )
        return {"en": next(iter(texts.values()), default or "")} | texts

    def short_text(self, most_letters: int, default: str | None = None) -> dict[str, str]:
        """Translated text that has only so much room."""
        texts = self.translated(default)
        for code, words in texts.items():
            if len(words) > most_letters:
                self.refuse(
                    f"the '{code}' text of '{self.key}' has {len(words)} letters; "
                    f"shorten it to {most_letters}"
                )
        return texts

    def choices(self, options: Collection[str], aliases: Aliases = dict) -> tuple[str, ...]:
        """Some of the options, each once, or `none`."""
        chosen: list[str] = []
        for item in [] if self.says("none", "nobody", "nothing") else self.items(commas=True):
            name = item.choice(options, aliases=aliases)
            if item.ok and name in chosen:
                item.refuse(f"'{name}' is listed twice; keep one")
            if item.ok:
                chosen.append(name)
            self.ok &= item.ok
        return tuple(chosen)

    def choice(
        self, options: Iterable[Word], default: Word | None = None, aliases: Aliases = dict
    ) -> Word:
        """One of the options, whatever its letter case, spaces, dashes or underscores."""
        by_fold = {fold(option): option for option in options}

        def parse(text: str) -> Word:
            # Many choices are names of files, which people write with their endings.
            word = re.sub(r"\.(ya?ml)?$", "", fold(text))
            if word not in by_fold:
                word = {fold(alias): fold(name) for alias, name in aliases().items()}.get(word, "")
            if word not in by_fold:
                mend = did_you_mean(text, by_fold.values())
                raise FaroError(f"{quoted(text)} is not a choice for {self._name}; {mend}")
            return by_fold[word]

        return self.convert(parse, next(iter(by_fold.values())), default)

    def money(self, default: Cents | None = None, *, least: Cents = 1) -> Cents:
        """Dollars in the file, and cents here."""
        return self.convert(lambda text: quantities.parse_money(text, least), least, default)

    def count(self, default: int | None = None, *, least: int = 0, most: int = 1_000_000) -> int:
        return self.convert(lambda text: quantities.parse_count(text, least, most), least, default)

    def share(self, default: Fraction | None = None) -> Fraction:
        """`25%`, `0.25`, `1/4` or `1 in 4`, from nought to one."""
        return self.convert(quantities.parse_share, Fraction(0), default)

    def payout(self, default: Fraction | None = None) -> Fraction:
        return self.convert(quantities.parse_payout, Fraction(1), default)

    def yes_no(self, default: bool | None = None) -> bool:
        return self.convert(quantities.parse_yes_no, False, default)

    def spot(self, default: Spot | None = None) -> Spot:
        return self.convert(notation.parse_spot, HIGH_CARD, default)

    def cards(self) -> tuple[Card, ...]:
        """Different cards, as a list or parted by spaces or commas. Left out, there are none."""
        lines: dict[Card, int] = {}
        for item in self.items():
            for word in (
                [item] if item.is_list or item.is_mapping else item._parts(notation.split_cards)
            ):
                card = word.convert(notation.parse_card, PACK[0])
                if word.ok and card in lines:
                    word.refuse(f"the card {card} is repeated from line {lines[card]}; keep one")
                if word.ok:
                    lines[card] = word.line
                self.ok &= word.ok
        return tuple(lines)

    @property
    def _name(self) -> str:
        return quoted(self.key) if self.key else "the file"

    def _item(self, node: Node) -> "Value":
        return Value(self._source, node, self.key, node.line)

    def _parts(self, split: Callable[[str], list[str]]) -> Iterator["Value"]:
        if self._node is None or self.is_blank:
            return
        rows, line, at = self._node.rows, self._node.line, 0
        for row in str(self._node.content).split("\n"):
            for part in filter(str.strip, split(row)):
                # Folding loses the line breaks, so each part is looked for in the file's own rows.
                found = rows.find(part.strip(), at, at + len(part) + _WIDEST_GAP)
                if found >= 0:
                    line += rows.count("\n", at, found)
                    at = found + len(part.strip())
                yield self._item(Node(line, part, "'"))
