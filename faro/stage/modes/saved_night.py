"""A night that is saved as it goes, and ends in a reckoning."""

from typing import TYPE_CHECKING

from faro.game.port import LiveGame
from faro.game.record import Ending
from faro.rules.money import dollars
from faro.stage.buttons import Action
from faro.stage.scene import Scene
from faro.stage.scenes.house_rules import departures
from faro.stage.scenes.how_to_play import HowToPlay
from faro.stage.scenes.menu import Menu
from faro.stage.scenes.question import Question
from faro.stage.scenes.settings import SettingsSheet
from faro.stage.scenes.summary import Summary
from faro.stage.table.host import Host
from faro.stage.table.slip import Slip
from faro.store.journal import Journal

if TYPE_CHECKING:
    from faro.stage.desktop import Desktop

_LAST_LOOK_SECONDS, _TERMS_SECONDS = 1.6, 10


class SavedNight(Host):
    def __init__(self, desktop: "Desktop", game: LiveGame, journal: Journal) -> None:
        super().__init__(desktop, game)
        self.desktop = desktop
        self.live = game
        self._journal = journal
        self._ending: Ending | None = None
        self._looked = 0.0
        self._has_told_terms = False

    def actions(self) -> dict[str, Action]:
        return {"menu": self.back, "help": self._help, "explain": self._explain}

    def back(self) -> None:
        choices = [
            ("how_to_play", self._help),
            ("settings", lambda: self.stage.open(SettingsSheet(self.stage))),
            ("cash_in", self._ask_to_cash_in),
            ("title", self.desktop.show_title),
            ("quit", self.stage.quit),
        ]
        self.stage.open(Menu(self.stage, choices))

    def update(self, seconds: float) -> bool:
        if not self._has_told_terms:
            self._tell_terms()
            return True
        if ending := self.live.night.ending:
            self._end(ending)
            self._looked += seconds * self.scene.dealing.is_at_rest
            if self._looked > _LAST_LOOK_SECONDS:
                self._reckon(ending)
        return False

    def reckoning(self, ending: Ending) -> Scene:
        desktop, record = self.desktop, self.live.record
        return Summary(
            desktop,
            record,
            ending,
            ("play_again", desktop.new_night),
            ("watch", lambda: desktop.watch(record)),
            ("title", desktop.show_title),
        )

    def _tell_terms(self) -> None:
        """A house that plays differently says so as the player sits down."""
        self._has_told_terms = True
        words, opening = self.stage.words, self.game.opening
        if (terms := departures(words, opening.rules)) and not self.scene.asides.slip:
            slip = Slip(words("terms.title"), " ".join(list(terms.values())[:2]))
            self.scene.asides.say(slip, _TERMS_SECONDS)

    def _help(self) -> None:
        self.stage.open(HowToPlay(self.stage, self.game.table.rules))

    def _explain(self) -> None:
        from faro.stage.explain import open_explain

        open_explain(self.stage, self.scene)

    def _ask_to_cash_in(self) -> None:
        self.stage.show(self.scene)
        words, worth = self.stage.words, self.game.table.worth(self.game.opening.player)
        asked = words("summary.ask.title"), words("summary.ask.text", amount=dollars(worth))
        choices = ("cash_in", self._cash_in), ("save_and_leave", self.desktop.show_title)
        self.stage.open(Question(self.stage, *asked, *choices, no="stay"))

    def _cash_in(self) -> None:
        if clearing := self.scene.dealing.clearing():
            self.scene.dealing.submit(clearing)
        self._reckon(self.live.night.ending or "cashed_in")

    def _end(self, ending: Ending) -> None:
        if not self._ending:
            self._ending = ending
            self._journal.end(ending)

    def _reckon(self, ending: Ending) -> None:
        self._end(ending)
        self.stage.show(self.scene)
        self.stage.open(self.reckoning(ending))
        self.stage.sound("bell")
