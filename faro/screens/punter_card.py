"""A punter's card: their story, their system in plain words, and their night so far."""

from faro.content.words import Words
from faro.gui import styles
from faro.gui.layout import Column, Node, Row
from faro.gui.page import Page
from faro.gui.stage import Stage
from faro.gui.widgets import Paragraph
from faro.punters.describe import description
from faro.punters.profile import Profile
from faro.rules.money import dollars, signed_dollars
from faro.rules.tally import Tally
from faro.screens.chart import ink_for
from faro.screens.parts import face
from faro.table.state.table_state import TableState


def story_and_system(words: Words, profile: Profile) -> list[Node]:
    system = " ".join(words(message, **values) for message, values in description(profile))
    story = Paragraph((words.pick(profile.story), styles.ASIDE.sized(33)), align="left")
    return [story, _section(words("punter.system"), system)]


def introduce(table: TableState, punter: str, profile: Profile | None = None) -> None:
    profile = profile or table.stage.assets.punters[punter]
    table.stage.open(PunterCard(table.stage, profile, table.shown.tallies[punter]))


class PunterCard(Page):
    size = (1300, 860)

    def __init__(self, stage: Stage, profile: Profile, tally: Tally) -> None:
        super().__init__(stage)
        self._profile, self._tally = profile, tally

    def heading(self) -> str:
        return self.words.pick(self._profile.name)

    def body(self) -> Node:
        words, profile, tally = self.words, self._profile, self._tally
        counts = {"won": tally.won, "lost": tally.lost, "splits": tally.splits}
        night = words("punter.so_far", purse=dollars(tally.sat_down_with), **counts)
        net = signed_dollars(tally.net), styles.BANNER.inked(ink_for(tally.net))
        sitter = Column(
            face(profile.portrait, 380), Paragraph((words("ledger.net"), styles.ASIDE), net)
        )
        tonight = _section(words("punter.tonight"), night)
        told = Column(*story_and_system(words, profile), tonight, gap=24)
        return Row(sitter.wide(324), told, gap=40, stacks=True)


def _section(title: str, told: str) -> Node:
    return Paragraph((title.upper(), styles.RUBRIC), (told, styles.READING.sized(32)), align="left")
