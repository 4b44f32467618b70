"""All that the story's files tell: houses, scenes, speakers, keepsakes and rumours."""

from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct

from faro.game.record import BoxName
from faro.game.story.houses import House
from faro.punters.profile import Translated
from faro.rules.money import Cents

Cue = Literal[
    "opening",
    "returning",
    "arriving",
    "morning",
    "leaving",
    "broke",
    "barred",
    "unmasked",
    "miscalled",
    "duel",
    "duel_half",
    "won",
]
Effect = Literal["unnoticed", "rumours", "deals", "silence", "wages", "eye"]


class Speaker(Struct, frozen=True):
    name: Translated
    portrait: str


class Keepsake(Struct, frozen=True):
    """One with no name is only remembered. An effect is in hundredths, but for `deals`."""

    name: Translated | None
    picture: str
    effects: dict[Effect, int]


class Condition(Struct, frozen=True):
    needs: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def holds(self, keepsakes: Collection[str]) -> bool:
        return set(self.needs) <= set(keepsakes) and set(self.unless).isdisjoint(keepsakes)


class Line(Struct, frozen=True):
    says: Translated
    who: Speaker | None = None  # None tells the story
    condition: Condition = Condition()


class Answer(Struct, frozen=True):
    label: Translated
    pays: Cents = 0  # under nought if it costs
    gives: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()


class StoryScene(Struct, frozen=True, kw_only=True):
    key: str
    cue: Cue
    house: str  # empty for any
    condition: Condition
    lines: tuple[Line, ...]
    answers: tuple[Answer, ...]
    gives: tuple[str, ...]


class Tale(Struct, frozen=True, kw_only=True):
    houses: tuple[House, ...]
    scenes: dict[str, StoryScene]
    mentor: Speaker
    keepsakes: dict[str, Keepsake]
    rumours: dict[BoxName, tuple[Translated, ...]]

    def effect(self, keepsakes: Iterable[str], effect: Effect) -> int:
        held = (self.keepsakes[name] for name in keepsakes if name in self.keepsakes)
        return sum(keepsake.effects.get(effect, 0) for keepsake in held)
