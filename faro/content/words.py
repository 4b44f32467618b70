"""The message catalogue: every word that the game shows, in one language."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, time
from pathlib import Path
from typing import NamedTuple

from faro.content.direction import (
    LEFT_TO_RIGHT,
    RIGHT_TO_LEFT,
    direction_of,
    has_rtl,
    isolated,
    running,
)
from faro.content.fonts import Fonts
from faro.content.glyphs import lacking_in_headings, lacking_in_text
from faro.content.language_file import (
    FOLDER,
    OWN_NAME,
    PLACEHOLDER,
    LanguageFile,
    Message,
    read_language,
    shipped_messages,
    text_of,
)
from faro.content.library import Library
from faro.content.locales import ENGLISH as ENGLISH
from faro.content.locales import local_date, local_time, with_local_money
from faro.content.problems import ContentError, Problem, problems_of
from faro.content.reader import did_you_mean
from faro.content.reader.value import LANGUAGE_CODE
from faro.errors import FaroError

_MOST_LACKING = 0.02  # of a language's letters


class Writing(NamedTuple):
    fonts: Fonts = Fonts()
    is_rtl: bool = False
    has_calendar: bool = True  # its file words dates itself


class Words:
    def __init__(
        self, code: str, name: str, messages: dict[str, Message], writing: Writing | None = None
    ) -> None:
        self.code, self.name, self._messages = code, name, messages
        self.writing = writing or Writing()
        self.is_rtl = self.writing.is_rtl

    def __call__(self, message_id: str, /, **values: object) -> str:
        """The message with each `{name}` filled in. What is filled in is never read again."""
        message = self._messages[message_id]
        if not isinstance(message, str):
            message = message.form_for(values)
        if self.is_rtl:
            return _directed(message, values)
        return fill(message, **values) if values else message

    def pick(self, texts: Mapping[str, str]) -> str:
        """Of a text that a content file gives in several languages."""
        text = texts.get(self.code) or texts.get(ENGLISH) or next(iter(texts.values()), "")
        return _directed(text, {}) if self.is_rtl else text

    def has(self, message_id: str) -> bool:
        return message_id in self._messages

    def with_local_money(self, text: str) -> str:
        """The last step before any text is shown or spoken. Untranslated English keeps its form."""
        if "$" not in text or (self.is_rtl and direction_of(text) == LEFT_TO_RIGHT):
            return text
        return with_local_money(self.code, text)

    def time(self, clock: time) -> str:
        return local_time(self.code, clock)

    def date(self, day: date, is_short: bool = False) -> str:
        """With its weekday, or if short, with its year."""
        skeleton = "yMMMd" if is_short else "MMMMEEEEd"
        if not self.writing.has_calendar and (local := local_date(self.code, day, skeleton)):
            return local
        short = "short_" * is_short
        weekday = self(f"calendar.weekday.{day.isoweekday()}")
        month = self(f"calendar.{short}month.{day.month}")
        return self(
            f"calendar.{short}date", weekday=weekday, day=day.day, month=month, year=day.year
        )


def fill(text: str, /, **values: object) -> str:
    """Plain substitution, since `str.format` would let a file reach into the values."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)


def _directed(message: str, values: Mapping[str, object]) -> str:
    """A message runs the way of its own words, whatever is filled in at its start."""
    if has_rtl(message):
        return running(RIGHT_TO_LEFT, fill(message, **values))
    if not direction_of(PLACEHOLDER.sub("", message)):
        return fill(message, **values)
    apart = {key: isolated(str(value)) for key, value in values.items()}  # it is untranslated
    return running(LEFT_TO_RIGHT, fill(message, **apart))


def load_words(library: Library, code: str = ENGLISH) -> Words:
    """What the user's file lacks comes from the shipped file, and then from English."""
    code = code.lower()
    files = library.yaml_files(FOLDER)
    if code not in files:
        raise FaroError(f"there is no language '{code}'; {did_you_mean(code, files)}")
    messages: dict[str, Message] = {}
    for layer in dict.fromkeys((ENGLISH, code)):
        is_own = library.is_own(files[layer])
        own = read_language(library, files[layer]) if is_own else LanguageFile({})
        messages |= (given := shipped_messages(layer) | own.messages)
    name = text_of(messages.pop(OWN_NAME))
    is_rtl = own.direction == "rtl" if own.direction else direction_of(name) == RIGHT_TO_LEFT
    english = shipped_messages(ENGLISH)
    names = ("calendar.weekday.", "calendar.month.", "calendar.short_month.", "calendar.date")
    has_calendar = any(given[key] != english[key] for key in given if key.startswith(names))
    return Words(code, name, messages, Writing(own.fonts, is_rtl, has_calendar))


def languages(library: Library) -> dict[str, str]:
    """Each language's own name by its code, English first."""
    codes = sorted(library.yaml_files(FOLDER), key=lambda code: code != ENGLISH)
    return {code: load_words(library, code).name for code in codes}


def own_languages(library: Library) -> dict[str, Path]:
    """The files that the user has added or changed."""
    files = library.yaml_files(FOLDER) if library.overlay else {}
    return {code: file for code, file in files.items() if library.is_own(file)}


def sound_languages(library: Library) -> Iterator[tuple[str, Path, LanguageFile]]:
    """Those of the user's that can be read. `check_languages` speaks for the rest."""
    for code, file in own_languages(library).items():
        with suppress(ContentError):
            yield code, file, read_language(library, file)


def reworded(library: Library) -> dict[str, set[str]]:
    """For each shipped language, the ids of the messages that the user's file has changed."""
    own = {code: language.messages for code, _, language in sound_languages(library)}
    return {
        code: {key for key, text in own.get(code, {}).items() if text != shipped.get(key)}
        - {OWN_NAME}
        for code in library.yaml_files(FOLDER)
        if (shipped := shipped_messages(code))
    }


def check_languages(library: Library) -> list[Problem]:
    problems: list[Problem] = []
    for code, file in own_languages(library).items():
        if not LANGUAGE_CODE.fullmatch(code):
            cause = "the name is not a language code; rename the file as in it.yaml or pt-br.yaml"
            problems.append(Problem(library.label(file), None, cause))
        problems += problems_of(read_language, library, file)
    return problems


def unknown_messages(library: Library) -> list[Problem]:
    """Warnings only, since an id or a plural form that is never used costs only its own line."""
    return [warning for *_, language in sound_languages(library) for warning in language.warnings]


def undrawable_languages(library: Library) -> list[Problem]:
    """Those with so many letters beyond their fonts that their buttons could be blank."""
    problems = []
    for code, file, language in sound_languages(library):
        text = "".join(map(text_of, (shipped_messages(code) | language.messages).values()))
        letters, fonts = Counter(filter(str.isalpha, text)), language.fonts.files
        lacking = lacking_in_text(text, fonts) | lacking_in_headings(text, fonts)
        if sum(letters[sign] for sign in lacking) > _MOST_LACKING * letters.total():
            cause = "the fonts cannot draw this language, so it is not offered"
            mend = "under 'fonts', name a font that has its letters"
            problems.append(Problem(library.label(file), None, f"{cause}; {mend}"))
    return problems
