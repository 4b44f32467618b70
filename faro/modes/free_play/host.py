"""Sitting down to an ordinary night, and cashing in."""

from functools import partial

from faro.game.boxes import Box, HonestBox, SetBox
from faro.game.port import LiveGame
from faro.game.record import PLAYER, Ending, Opening
from faro.game.script import Script
from faro.gui.page import Page
from faro.modes.night_host import NightHost
from faro.modes.nights import Nights
from faro.modes.replay import Watching
from faro.rules.money import Cents, dollars
from faro.screens.dialogs import Menu, Question
from faro.screens.settings import SettingsPage
from faro.screens.summary import Summary
from faro.screens.terms import departures
from faro.table.state.messages import Slip

_TERMS_SECONDS = 10


def new_night(nights: Nights) -> None:
    assets, settings = nights.stage.assets, nights.stage.settings
    setup, (name, rules), company = assets.setup, assets.rules(settings), assets.company(settings)
    opening = Opening(
        rules=rules,
        rules_name=name,
        bank=setup.bank,
        player=PLAYER,
        seed=nights.seed,
        seats=len(company),
        company=tuple(dict.fromkeys((*company, *assets.punters))),
    )
    # At a house whose minimum is beyond the usual purse, the night would end as it began.
    sit_down(nights, opening, setup.purse if setup.purse >= rules.minimum else 4 * rules.limit)


def play_script(nights: Nights, script: Script) -> None:
    player, purse = next(iter(script.punters.items()))
    opening = Opening(rules=script.rules, bank=script.bank, player=player, seed=nights.seed)
    sit_down(nights, opening, purse, SetBox(script.pack, HonestBox(nights.seed)))


def sit_down(nights: Nights, opening: Opening, purse: Cents, box: Box | None = None) -> None:
    nights.sit(FreePlay(nights, nights.begin(opening, box).begin(purse)))


class FreePlay(NightHost):
    def __init__(self, nights: Nights, game: LiveGame) -> None:
        super().__init__(nights, game)
        # A house that plays differently says so as the player sits down.
        if terms := departures(self.words, game.opening.rules):
            slip = Slip(self.words("terms.title"), " ".join(list(terms.values())[:2]))
            self.table.messages.say(slip, _TERMS_SECONDS)

    def back(self) -> None:
        stage = self.stage
        choices = (
            ("how_to_play", self.help),
            ("settings", lambda: stage.open(SettingsPage(stage))),
            ("cash_in", self._ask_to_cash_in),
            ("title", self.nights.leave),
            ("quit", stage.quit),
        )
        stage.open(Menu(stage, *choices))

    def reckoning(self, ending: Ending) -> Page:
        nights, record = self.nights, self.live.record
        again, watch = partial(new_night, nights), partial(Watching.open, nights, record)
        choices = ("play_again", again), ("watch", watch), ("title", nights.leave)
        return Summary(self.stage, record, ending, *choices)

    def cash_in(self) -> None:
        self.table.dealing.submit(self.table.dealing.clearing(self.seat.player))
        self.reckon()

    def _ask_to_cash_in(self) -> None:
        self.nights.to_table()
        words, worth = self.words, self.game.table.worth(self.seat.player)
        asked = words("summary.ask.title"), words("summary.ask.text", amount=dollars(worth))
        choices = ("cash_in", self.cash_in), ("save_and_leave", self.nights.leave)
        self.stage.open(Question(self.stage, *asked, *choices, no="stay"))
