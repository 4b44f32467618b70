"""The content that scenes draw on. Each part, and its reader, is loaded when it is first wanted."""

from functools import cached_property
from typing import TYPE_CHECKING

from faro.content.cloth import Cloth
from faro.content.library import Library
from faro.content.words import Words, languages, load_words
from faro.rules.house import HouseRules

if TYPE_CHECKING:
    from faro.content.game_setup import GameSetup
    from faro.game.circuit import House
    from faro.punters.profile import Profile


class Props:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._words: dict[str, Words] = {}
        self._cloths: dict[str, Cloth] = {}

    def words(self, language: str) -> Words:
        """English stands in for a language whose file has since been taken away."""
        if language not in self._words:
            known = language in self.library.yaml_files("languages")
            self._words[language] = load_words(self.library, language if known else "en")
        return self._words[language]

    def cloth(self, name: str = "table") -> Cloth:
        if name not in self._cloths:
            from faro.content.tiled import load_cloth

            self._cloths[name] = load_cloth(self.library, name)
        return self._cloths[name]

    @cached_property
    def languages(self) -> dict[str, str]:
        return languages(self.library)

    @cached_property
    def punters(self) -> dict[str, "Profile"]:
        from faro.content.punters import load_punters

        return load_punters(self.library)

    @cached_property
    def presets(self) -> dict[str, HouseRules]:
        from faro.content.house_rules import presets

        return presets(self.library)

    @cached_property
    def houses(self) -> tuple["House", ...]:
        from faro.content.houses import load_houses

        return load_houses(self.library)

    @cached_property
    def setup(self) -> "GameSetup":
        from faro.content.game_setup import load_game_setup

        return load_game_setup(self.library)
