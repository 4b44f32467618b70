"""The message catalogue: every word that the game shows, in one language."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from faro.content.glyphs import lacking_in_headings, lacking_in_text
from faro.content.library import Library
from faro.content.problems import ContentError, Problem, problems_of
from faro.content.reader import Value, did_you_mean, fold, read_yaml
from faro.content.reader.spelling import quoted
from faro.content.reader.tree import MOST_VALUES
from faro.content.reader.value import LANGUAGE_CODE
from faro.errors import FaroError

ENGLISH = "en"
_FOLDER = "languages"
_OWN_NAME = "language"
_MOST_UNKNOWN = 20  # warnings for one file
_MOST_LACKING = 0.02  # of a language's letters
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ANYTHING_IN_BRACES = re.compile(r"\{([^{}]*)\}")


class Words:
    def __init__(self, code: str, name: str, messages: dict[str, str]) -> None:
        self.code = code
        self.name = name
        self._messages = messages

    def __call__(self, message_id: str, /, **values: object) -> str:
        """The message with each `{name}` filled in. What is filled in is never read again."""
        message = self._messages[message_id]
        return fill(message, **values) if values else message

    def pick(self, texts: Mapping[str, str]) -> str:
        """Of a text that a content file gives in several languages."""
        return texts.get(self.code) or texts.get(ENGLISH) or next(iter(texts.values()), "")

    def has(self, message_id: str) -> bool:
        return message_id in self._messages


def fill(text: str, /, **values: object) -> str:
    """Plain substitution, since `str.format` would let a file reach into the values."""
    return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)


def load_words(library: Library, code: str = ENGLISH) -> Words:
    """What the user's file lacks comes from the shipped file, and then from English."""
    code = code.lower()
    files = library.yaml_files(_FOLDER)
    if code not in files:
        raise FaroError(f"there is no language '{code}'; {did_you_mean(code, files)}")
    messages = dict(_shipped(ENGLISH))
    for layer in dict.fromkeys((ENGLISH, code)):
        messages |= _shipped(layer)
        if library.is_own(files[layer]):
            messages |= _read_language(library, files[layer])
    return Words(code, messages.pop(_OWN_NAME), messages)


def languages(library: Library) -> dict[str, str]:
    """Each language's own name by its code, English first."""
    codes = sorted(library.yaml_files(_FOLDER), key=lambda code: code != ENGLISH)
    return {code: load_words(library, code).name for code in codes}


def reworded(library: Library) -> dict[str, set[str]]:
    """For each shipped language, the ids of the messages that the user's file has changed."""
    changed: dict[str, set[str]] = {}
    for code, file in library.yaml_files(_FOLDER).items():
        if shipped := _shipped(code):
            own = _read_language(library, file) if library.is_own(file) else {}
            changed[code] = {key for key, text in own.items() if text != shipped.get(key)}
            changed[code].discard(_OWN_NAME)
    return changed


def check_languages(library: Library) -> list[Problem]:
    problems: list[Problem] = []
    for code, file in _own_files(library).items():
        if not LANGUAGE_CODE.fullmatch(code):
            cause = "the name is not a language code; rename the file as in it.yaml or pt-br.yaml"
            problems.append(Problem(library.label(file), None, cause))
        problems += problems_of(_read_language, library, file)
    return problems


def unknown_messages(library: Library) -> list[Problem]:
    """Warnings only, since an id that this version lacks costs nothing but its own line."""
    unknown: list[Problem] = []
    for file in _own_files(library).values():
        problems_of(_read_language, library, file, unknown)
    return unknown


def undrawable_languages(library: Library) -> list[Problem]:
    """Those with so many letters beyond the fonts that their buttons could be blank."""
    problems = []
    for code, file in _own_files(library).items():
        with suppress(ContentError):  # its own checker will say so
            text = "".join((_shipped(code) | _read_language(library, file)).values())
            letters = Counter(filter(str.isalpha, text))
            lacking = lacking_in_text(text) | lacking_in_headings(text)
            if sum(letters[sign] for sign in lacking) > _MOST_LACKING * letters.total():
                cause = "the fonts cannot draw this language, so it is not offered"
                problems.append(Problem(library.label(file), None, f"{cause}; use Latin letters"))
    return problems


def _own_files(library: Library) -> dict[str, Path]:
    return {code: f for code, f in library.yaml_files(_FOLDER).items() if library.is_own(f)}


def _read_language(
    library: Library, file: Path, warnings: list[Problem] | None = None
) -> dict[str, str]:
    """One file's messages, held to the ids and placeholders of the shipped English."""
    english = _shipped(ENGLISH)
    ids = {fold(message_id): message_id for message_id in english}
    messages: dict[str, str] = {}
    unknown: list[tuple[int, str]] = []
    with read_yaml(library, file) as root:
        for written, value in _leaves(root):
            message_id = ids.get(fold(written))
            if message_id in messages:
                value.refuse(f"the message '{message_id}' is given twice; keep one")
            elif message_id is None:
                unknown += [(value.line, written)] if _is_unknown(value, written, ids) else []
            elif text := value.prose(""):
                messages[message_id] = with_known_placeholders(value, text, english[message_id])
        if warnings is not None:
            for line, written in unknown[:_MOST_UNKNOWN]:
                cause = f"unknown message {quoted(written)}; {did_you_mean(written, ids.values())}"
                warnings.append(Problem(library.label(file), line, cause))
        if root.ok and _OWN_NAME not in messages and not _shipped(file.stem.lower()):
            root.refuse("the language has no name; add a line such as 'language: Español'")
    return messages


@cache
def _shipped(code: str) -> dict[str, str]:
    library = Library()
    file = library.yaml_files(_FOLDER).get(code)
    if file is None:
        return {}
    with read_yaml(library, file) as root:
        return {message_id: value.text("") for message_id, value in _leaves(root)}


def _leaves(group: Value, prefix: str = "") -> Iterator[tuple[str, Value]]:
    for key, value in group.entries(
        MOST_VALUES
    ).items():  # the ids may all be written flat, with dots
        if value.is_mapping:
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _is_unknown(value: Value, written: str, ids: dict[str, str]) -> bool:
    folded = fold(written)
    if parent := ids.get(folded.rpartition(".")[0]):
        value.refuse(f"'{parent}' has braces or a colon that read as keys; put the text in quotes")
    return value.ok and not (value.is_blank and any(i.startswith(f"{folded}.") for i in ids))


def with_known_placeholders(value: Value, text: str, english: str) -> str:
    known = {fold(name): name for name in _PLACEHOLDER.findall(english)}

    def respell(found: re.Match[str]) -> str:
        if fold(found[1]) not in known:
            mend = did_you_mean(found[1], known.values()) if known else "this message takes none"
            value.refuse(f"unknown placeholder '{found[0]}'; {mend}")
        return f"{{{known.get(fold(found[1]))}}}"

    if re.search("[{}]", _ANYTHING_IN_BRACES.sub("", text)):
        value.refuse("a brace has no partner; write a placeholder as {name}")
    return _ANYTHING_IN_BRACES.sub(respell, text)
