"""Something that is said, kept as its message and values so that no logic need read its words."""

from typing import NamedTuple

from faro.content.words import Words


class Announcement(NamedTuple):
    message: str
    values: dict[str, object]

    def text(self, words: Words) -> str:
        said = words(self.message, **self.values)
        return said[:1].upper() + said[1:]


def announce(message: str, /, **values: object) -> Announcement:
    return Announcement(message, values)
