"""A visitor has no time for the old jargon, so a message under `plain` stands in for its twin."""

from faro.content.assets import Assets
from faro.content.library import Library
from faro.content.words import ENGLISH, Words


class PlainWords(Words):
    def __init__(self, words: Words, english: Words) -> None:
        super().__init__(words.code, words.name, {}, words.writing)
        self._own, self._english = words, english

    def __call__(self, message_id: str, /, **values: object) -> str:
        own, english, plain = self._own, self._english, f"plain.{message_id}"
        # Jargon in a curator's own language is still better than plain English.
        if own.has(plain) and (
            own(plain) != english(plain) or own(message_id) == english(message_id)
        ):
            return own(plain, **values)
        return own(message_id, **values)

    def has(self, message_id: str) -> bool:
        return self._own.has(message_id)


class PlainAssets(Assets):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._plain: dict[str, Words] = {}

    def words(self, language: str) -> Words:
        if language not in self._plain:
            self._plain[language] = PlainWords(super().words(language), super().words(ENGLISH))
        return self._plain[language]
