"""The content that scenes draw on. Each part, and its reader, is loaded when it is first wanted."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from faro.content.cloth import Cloth
from faro.content.library import Library
from faro.content.words import Words, languages, load_words, own_languages
from faro.game.record import SEATS
from faro.rules.house import HouseRules
from faro.store.settings import Settings

if TYPE_CHECKING:
    from faro.content.dealers import Manner
    from faro.content.game_setup import GameSetup
    from faro.game.story.houses import House
    from faro.game.story.tale import Tale
    from faro.punters.profile import Profile


class NamedRules(NamedTuple):
    name: str
    rules: HouseRules


class Assets:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.rules_for_this_run: NamedRules | None = None  # until the player chooses others
        self._words: dict[str, Words] = {}
        self._cloths: dict[str, Cloth] = {}
        self._manners: dict[str, Manner] = {}

    def words(self, language: str) -> Words:
        """English stands in for a language whose file has since been taken away."""
        if language not in self._words:
            known = language in self.library.yaml_files("languages")
            self._words[language] = load_words(self.library, language if known else "en")
        return self._words[language]

    def manner(self, name: str) -> "Manner":
        if name not in self._manners:
            from faro.content.dealers import load_manner

            self._manners[name] = load_manner(self.library, name)
        return self._manners[name]

    def rules(self, settings: Settings) -> NamedRules:
        name = settings.rules if settings.rules in self.presets else self.setup.rules_name
        return self.rules_for_this_run or NamedRules(name, self.presets[name])

    def company(self, settings: Settings) -> tuple[str, ...]:
        keys = self.setup.company if settings.company is None else settings.company
        return tuple(key for key in dict.fromkeys(keys) if key in self.punters)[:SEATS]

    def cloth(self, name: str = "table") -> Cloth:
        if name not in self._cloths:
            from faro.content.tiled import load_cloth

            self._cloths[name] = load_cloth(self.library, name)
        return self._cloths[name]

    @cached_property
    def languages(self) -> dict[str, str]:
        return languages(self.library)

    @cached_property
    def fonts(self) -> tuple[Path, ...]:
        """Those of every language, since a screen may name a language that it is not in."""
        each = (self.words(code).writing.fonts for code in own_languages(self.library))
        return tuple(dict.fromkeys(file for fonts in each for file in reversed(fonts.files)))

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
    def tale(self) -> "Tale":
        from faro.content.story import load_tale

        return load_tale(self.library, self.houses)

    @cached_property
    def setup(self) -> "GameSetup":
        from faro.content.game_setup import load_game_setup

        return load_game_setup(self.library)
