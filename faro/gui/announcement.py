"""Something that is said, kept as its message and values so that no logic need read its words."""

from typing import NamedTuple

from faro.content.words import Words


class Announcement(NamedTuple):
    message: str
    values: dict[str, object]

    def text(self, words: Words) -> str:
        said = words(self.message, **self.values)
        return said[:1].upper() + said[1:]

    def aloud(self, words: Words) -> str:
        """What speaks of dragging or touching has other words for a listener, who uses keys."""
        instead = f"speech.instead.{self.message}"
        return (self._replace(message=instead) if words.has(instead) else self).text(words)


def announce(message: str, /, **values: object) -> Announcement:
    return Announcement(message, values)
