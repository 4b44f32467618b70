"""A punter's card: their story, their system in plain words, and their night so far."""

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.punters.describe import description
from faro.punters.profile import Profile
from faro.rules.money import dollars, signed_dollars
from faro.stage import inks
from faro.stage.painters.bank import portrait
from faro.stage.painters.chart import ink_for
from faro.stage.picture import Item, Run, Text
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage
from faro.stage.table.shown import Shown
from faro.stage.table.view import translated

_READING = inks.READING._replace(size=32)
_GAP = Run(" ", inks.FOOTNOTE._replace(size=18))


def story_and_system(words: Words, profile: Profile) -> tuple[Run, ...]:
    system = " ".join(words(message, **values) for message, values in description(profile))
    return (
        Run(translated(profile.story, words), inks.ASIDE._replace(size=33)),
        _GAP,
        Run(words("punter.system").upper(), inks.RUBRIC),
        Run(system, _READING),
    )


class PunterCard(Sheet):
    size = (1300, 860)

    def __init__(self, stage: Stage, profile: Profile, shown: Shown) -> None:
        super().__init__(stage)
        self._profile = profile
        self._tally = shown.tallies[profile.key]

    def heading(self) -> str:
        return translated(self._profile.name, self.words)

    def contents(self) -> list[Item]:
        words, body, profile, tally = self.words, self.body, self._profile, self._tally
        night = words(
            "punter.so_far",
            purse=dollars(tally.sat_down_with),
            won=tally.won,
            lost=tally.lost,
            splits=tally.splits,
        )
        runs = (
            *story_and_system(words, profile),
            _GAP,
            Run(words("punter.tonight").upper(), inks.RUBRIC),
            Run(night, _READING),
        )
        face = Rect(body.x + 10, body.y + 30, 304, 380)
        standing = inks.BANNER._replace(colour=ink_for(tally.net))
        return [
            *portrait(profile.portrait, face),
            Text(
                Rect(face.x, face.bottom + 16, face.w, 130),
                (Run(words("ledger.net"), inks.ASIDE), Run(signed_dollars(tally.net), standing)),
            ),
            Text(Rect(face.right + 50, body.y, body.right - face.right - 60, body.h), runs, "left"),
        ]
