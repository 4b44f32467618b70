"""A live night's table, which has a menu and help, and ends in a reckoning."""

from faro.game.port import LiveGame
from faro.game.record import Ending
from faro.gui.controls import PRESSED, Control, leaves
from faro.gui.page import Choice, Page
from faro.modes.nights import Nights
from faro.screens.dialogs import Pause
from faro.screens.how_to_play import HowToPlay
from faro.screens.punter_card import introduce
from faro.screens.settings import SettingsPage
from faro.table.host import Host
from faro.table.state.climax import Climax
from faro.table.state.setup import EVERYTHING, Setup

_LAST_LOOK_SECONDS = 1.6


class NightHost(Host):
    features = EVERYTHING

    def __init__(self, nights: Nights, game: LiveGame) -> None:
        super().__init__(nights.stage, game)
        self.nights, self.live = nights, game

    def setup(self) -> Setup:
        actions = {"menu": self.back, "help": self.help}
        return Setup(self.features, actions, introduce=self.introduce)

    def update(self, seconds: float) -> bool:
        if not (ending := self.live.night.ending):
            return False
        table = self.table
        self.nights.end(ending)
        has_begun = table.stage_ending(self.climax_of(ending))
        if not table.climax and (table.has_staged_ending or table.rested > _LAST_LOOK_SECONDS):
            self.reckon()
        return has_begun

    def climax_of(self, ending: Ending) -> Climax | None:
        """What is staged before the reckoning."""
        tally = self.live.night.tallies.get(self.seat.player)
        if ending == "bank_broken" and not tally:  # the player has no seat, and so is the bank
            return Climax("own_bank_broken")
        if tally and (ending == "bank_broken" or ending == "broke" or ending == "shown_door"):
            return Climax(ending, tally.net)
        return None

    def help(self) -> None:
        self.stage.open(HowToPlay(self.stage, self.game.table.rules))

    def introduce(self, punter: str) -> None:
        introduce(self.table, punter, self.live.night.profile_of(punter))

    def pause(self, section: str, *choices: Choice) -> None:
        """`section` is where its title and its note are among the messages."""
        stage, told = self.stage, (self.words(f"{section}.{part}") for part in ("title", "pause"))
        settings = [("settings", lambda: stage.open(SettingsPage(stage)))] * bool(self.nights.store)
        leave = "leave_table", self.nights.leave
        offered = *settings, *choices, leave
        stage.open(Pause(stage, next(told), next(told), *offered, high=self.too_high()))

    def too_high(self) -> list[Control]:
        """The table's buttons that are out of reach, which its menu then offers."""
        buttons = (c for c in leaves(self.stage.top.controls()) if c.role in PRESSED)
        return [c for c in buttons if c.action and c.is_stop and c.rect.y < self.stage.reach]

    def reckon(self, ending: Ending | None = None) -> None:
        ending = ending or self.live.night.ending or "cashed_in"
        self.nights.end(ending)
        self.nights.to_table()
        self.stage.open(self.reckoning(ending))
        self.stage.sound("bell")

    def reckoning(self, ending: Ending) -> Page:
        raise NotImplementedError
