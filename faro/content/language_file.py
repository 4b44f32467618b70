"""Reading one language file: its messages, their plural forms, its fonts and its direction."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from faro.content.fonts import Fonts, read_fonts
from faro.content.library import Library
from faro.content.locales import ENGLISH, PLURAL_FORMS, plural_form, plural_forms
from faro.content.problems import Problem
from faro.content.reader import Value, did_you_mean, fold, read_yaml
from faro.content.reader.spelling import quoted
from faro.content.reader.tree import MOST_VALUES

FOLDER = "languages"
OWN_NAME = "language"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ANYTHING_IN_BRACES = re.compile(r"\{([^{}]*)\}")
_MOST_WARNINGS = 20  # of unknown ids, for one file
_DIRECTIONS = {"left to right": "ltr", "right to left": "rtl"}
_COUNT, _BY = "count", "by"


class Plural(NamedTuple):
    code: str  # of the language that it is written in, whose rule it keeps
    by: str  # the placeholder that chooses
    forms: dict[str, str]

    def form_for(self, values: Mapping[str, object]) -> str:
        count = str(values.get(self.by))
        form = plural_form(self.code, int(count)) if count.isdecimal() else "other"
        return self.forms.get(form, self.forms["other"])


Message = str | Plural


class LanguageFile(NamedTuple):
    messages: dict[str, Message]
    fonts: Fonts = Fonts()
    direction: str = ""
    warnings: tuple[Problem, ...] = ()


def text_of(message: Message) -> str:
    return message if isinstance(message, str) else " ".join(message.forms.values())


@cache
def shipped_messages(code: str) -> dict[str, Message]:
    library = Library()
    file = library.yaml_files(FOLDER).get(code)
    if file is None:
        return {}
    with read_yaml(library, file) as root:
        return {
            message_id: Plural(code, _COUNT, {f: v.text("") for f, v in value.entries().items()})
            if value.is_mapping
            else value.text("")
            for message_id, value in _leaves(root.entries(MOST_VALUES), plurals_whole=True)
        }


def read_language(library: Library, file: Path) -> LanguageFile:
    """Its messages are held to the ids and placeholders of the shipped English."""
    code, english = file.stem.lower(), shipped_messages(ENGLISH)
    ids = {fold(message_id): message_id for message_id in english}
    messages: dict[str, Message] = {}
    plurals: dict[str, dict[str, Value]] = defaultdict(dict)
    unknown: list[tuple[int, str]] = []
    with read_yaml(library, file) as root:
        entries = root.entries(MOST_VALUES)
        fonts, direction = Fonts(), ""
        for key in list(entries):
            if fold(key) == "fonts":
                fonts = read_fonts(library, entries.pop(key))
            elif fold(key) == "direction":
                direction = entries.pop(key).choice(("ltr", "rtl"), aliases=_DIRECTIONS.copy)
        for written, value in _leaves(entries):
            parent, _, form = fold(written).rpartition(".")
            is_form = parent in ids and form in (*PLURAL_FORMS, _BY) and parent != OWN_NAME
            name = ids.get(parent if is_form else fold(written))
            if name is None:
                unknown += [(value.line, written)] if _is_unknown(value, written, ids) else []
            elif name in messages or (name in plurals and (form in plurals[name] or not is_form)):
                value.refuse(f"the message '{name}' is given twice; keep one")
            elif is_form:
                plurals[name] |= {} if value.is_blank else {form: value}
            elif text := value.prose(""):
                messages[name] = with_known_placeholders(value, text, text_of(english[name]))
        warnings = [
            (line, f"unknown message {quoted(written)}; {did_you_mean(written, ids.values())}")
            for line, written in unknown[:_MOST_WARNINGS]
        ]
        for name, forms in plurals.items():
            if forms:
                messages[name] = _plural(code, name, forms, text_of(english[name]))
                warnings += _odd_forms(code, name, forms)
        if root.ok and OWN_NAME not in messages and not shipped_messages(code):
            root.refuse("the language has no name; add a line such as 'language: Español'")
    noted = tuple(Problem(library.label(file), line, cause) for line, cause in warnings)
    return LanguageFile(messages, fonts, direction, noted)


def _plural(code: str, name: str, given: dict[str, Value], english: str) -> Plural:
    first, known = next(iter(given.values())), list(dict.fromkeys(PLACEHOLDER.findall(english)))
    by = _COUNT if _COUNT in known or not known else known[0]
    if not known:
        first.refuse(f"'{name}' has no number in it, and so no plural; write it as one text")
    elif _BY in given:
        by = given[_BY].choice(known)
    elif by != _COUNT and len(known) > 1:
        first.refuse(f"'{name}' must say what it counts; add 'by:' and one of {', '.join(known)}")
    if "other" not in given:
        first.refuse(f"'{name}' lacks the form 'other'; add it")
    forms = {
        form: with_known_placeholders(value, value.prose(), english)
        for form, value in given.items()
        if form != _BY
    }
    return Plural(code, by, forms)


def _odd_forms(code: str, name: str, given: dict[str, Value]) -> Iterator[tuple[int, str]]:
    real = plural_forms(code)
    for form, value in given.items():
        if form not in (*real, _BY):
            yield value.line, f"'{form}' is never used in this language; it has {', '.join(real)}"
    if lacking := [form for form in real if form not in given]:
        line = next(iter(given.values())).line
        yield line, f"'{name}' has no form for {', '.join(lacking)}, so 'other' is used; add them"


def _leaves(
    entries: dict[str, Value], prefix: str = "", plurals_whole: bool = False
) -> Iterator[tuple[str, Value]]:
    """The ids may also be written flat, with dots."""
    for key, value in entries.items():
        within = value.entries(MOST_VALUES) if value.is_mapping else None
        if within is None or (plurals_whole and within.keys() <= {*PLURAL_FORMS}):
            yield prefix + key, value
        else:
            yield from _leaves(within, f"{prefix}{key}.", plurals_whole)


def _is_unknown(value: Value, written: str, ids: dict[str, str]) -> bool:
    folded = fold(written)
    if parent := ids.get(folded.rpartition(".")[0]):
        value.refuse(
            f"'{parent}' has braces or a colon that read as keys; put the text in quotes, "
            f"or name plural forms from {', '.join(PLURAL_FORMS)}"
        )
    return value.ok and not (value.is_blank and any(i.startswith(f"{folded}.") for i in ids))


def with_known_placeholders(value: Value, text: str, english: str) -> str:
    known = {fold(name): name for name in PLACEHOLDER.findall(english)}

    def respell(found: re.Match[str]) -> str:
        if fold(found[1]) not in known:
            mend = did_you_mean(found[1], known.values()) if known else "this message takes none"
            value.refuse(f"unknown placeholder '{found[0]}'; {mend}")
        return f"{{{known.get(fold(found[1]))}}}"

    if re.search("[{}]", _ANYTHING_IN_BRACES.sub("", text)):
        value.refuse("a brace has no partner; write a placeholder as {name}")
    return _ANYTHING_IN_BRACES.sub(respell, text)
