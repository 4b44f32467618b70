"""The message catalogue: every word that the game shows, in one language."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from faro.content.library import SHIPPED_CONFIG, Library
from faro.content.problems import Problem, problems_of
from faro.content.reader import Value, did_you_mean, fold, read_yaml
from faro.content.reader.value import LANGUAGE_CODE
from faro.errors import FaroError

ENGLISH = "en"
_FOLDER = "languages"
_OWN_NAME = "language"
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
        if not files[layer].is_relative_to(SHIPPED_CONFIG):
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
            own = {} if file.is_relative_to(SHIPPED_CONFIG) else _read_language(library, file)
            changed[code] = {key for key, text in own.items() if text != shipped.get(key)}
            changed[code].discard(_OWN_NAME)
    return changed


def check_languages(library: Library) -> list[Problem]:
    problems: list[Problem] = []
    for code, file in library.yaml_files(_FOLDER).items():
        if not LANGUAGE_CODE.fullmatch(code):
            cause = "the name is not a language code; rename the file as in it.yaml or pt-br.yaml"
            problems.append(Problem(library.label(file), None, cause))
        if file.is_relative_to(SHIPPED_CONFIG):
            problems += _shipped_problems(file)
        else:
            problems += problems_of(_read_language, library, file)
    return problems


@cache
def _shipped_problems(file: Path) -> list[Problem]:
    return problems_of(_read_language, Library(), file)


def _read_language(library: Library, file: Path) -> dict[str, str]:
    """One file's messages, held to the ids and placeholders of the shipped English."""
    english = _shipped(ENGLISH)
    ids = {fold(message_id): message_id for message_id in english}
    messages: dict[str, str] = {}
    with read_yaml(library, file) as root:
        for written, value in _leaves(root):
            message_id = ids.get(fold(written))
            if message_id in messages:
                value.refuse(f"the message '{message_id}' is given twice; keep one")
            elif message_id is None:
                _refuse_unknown(value, written, ids)
            elif text := value.prose(""):
                messages[message_id] = _with_known_placeholders(value, text, english[message_id])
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
    for key, value in group.entries().items():
        if value.is_mapping:
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _refuse_unknown(value: Value, written: str, ids: dict[str, str]) -> None:
    folded = fold(written)
    if parent := ids.get(folded.rpartition(".")[0]):
        value.refuse(f"'{parent}' has braces or a colon that read as keys; put the text in quotes")
    elif not (value.is_blank and any(known.startswith(f"{folded}.") for known in ids)):
        value.refuse(f"unknown message '{written}'; {did_you_mean(written, ids.values())}")


def _with_known_placeholders(value: Value, text: str, english: str) -> str:
    known = {fold(name): name for name in _PLACEHOLDER.findall(english)}

    def respell(found: re.Match[str]) -> str:
        if fold(found[1]) not in known:
            mend = did_you_mean(found[1], known.values()) if known else "this message takes none"
            value.refuse(f"unknown placeholder '{found[0]}'; {mend}")
        return f"{{{known.get(fold(found[1]))}}}"

    if re.search("[{}]", _ANYTHING_IN_BRACES.sub("", text)):
        value.refuse("a brace has no partner; write a placeholder as {name}")
    return _ANYTHING_IN_BRACES.sub(respell, text)
