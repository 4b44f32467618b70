"""Catch the cheat: three tables of three dealers, of whom one works a trick."""

from collections.abc import Sequence
from typing import NamedTuple

from faro.game.boxes import lots
from faro.game.record import SignName
from faro.rules.cards import PACK
from faro.rules.events import Turned

# From the easiest to the hardest, each as strong as is plain in a close-up but not glaring.
SIGNS: dict[SignName, float] = {"pin": 0.25, "edge": 0.75, "pull": 1}
_ABREAST = 3


class Suspect(NamedTuple):
    dealer: str
    turn: Turned
    cheats: bool


class LineUp(NamedTuple):
    sign: SignName
    suspects: tuple[Suspect, ...]

    @property
    def cheat(self) -> Suspect:
        return next(suspect for suspect in self.suspects if suspect.cheats)


def line_ups(dealers: Sequence[str], seed: int | None) -> list[LineUp]:
    """No dealer comes twice."""
    lot, left, cards = lots(seed, "line-up"), list(dealers), list(PACK)

    def suspect(cheats: bool) -> Suspect:
        turn = Turned(cards.pop(lot(len(cards))), cards.pop(lot(len(cards))))
        return Suspect(left.pop(lot(len(left))), turn, cheats)

    places = [lot(_ABREAST) for _ in SIGNS]
    return [
        LineUp(sign, tuple(suspect(at == place) for at in range(_ABREAST)))
        for sign, place in zip(SIGNS, places, strict=True)
    ]
