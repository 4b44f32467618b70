"""All that belongs to one visit, so that the reset has only this to throw away."""

from functools import partial
from random import Random

from faro.content.assets import Assets
from faro.content.kiosk import KioskSetup
from faro.game.record import PLAYER
from faro.gui.controls import Action
from faro.kiosk.joining import game_under_way
from faro.kiosk.screens.closing import Closing
from faro.kiosk.screens.countdowns import IdleWarning
from faro.kiosk.screens.explore import Explore
from faro.kiosk.seats.closing import SharedClosing
from faro.kiosk.seats.host import SharedHost
from faro.kiosk.seats.scene import SharedScene
from faro.kiosk.visitors_host import VisitorsHost
from faro.kiosk.visitors_stage import VisitorsStage
from faro.listing import Entry, kiosk_offers
from faro.modes.loading import open_entry
from faro.modes.nights import Nights
from faro.table.scene import TableScene


class Visit:
    def __init__(self, assets: Assets, setup: KioskSetup, seed: int | None = None) -> None:
        self.stage = VisitorsStage(assets, setup, self._finish)
        self.completed = False  # a deal was played to its end
        self.is_over = False  # the visitor has said goodbye
        self.offers_opened: set[str] = set()
        self._offer = ""  # the one that was opened last
        self._largest_group = 1  # at any earlier table of the visit
        self._setup = setup
        self._seeds = None if seed is None else Random(seed)
        self.host = self._sit_down()

    @property
    def group_size(self) -> int:
        """The most seats that were taken at once."""
        return max(self._largest_group, self.host.group_size)

    @property
    def whereabouts(self) -> str:
        """An offer's name, or else before_bet, in_deal, last_turn or closing."""
        game = self.host.game
        if self.stage.shows_attraction:
            return self._offer
        if self.host.is_played_out or any(isinstance(s, Closing) for s in self.stage.scenes):
            return "closing"
        if not self.host.has_bet:
            return "before_bet"
        return "last_turn" if game.table.is_last_turn else "in_deal"

    def warn(self, seconds_left: int | None) -> bool:
        """Shows the idle warning, or with None takes it down. Says whether anything changed."""
        top = self.stage.top
        if not isinstance(top, IdleWarning):
            if seconds_left is not None:
                self.stage.open(IdleWarning(self.stage, seconds_left))
            return seconds_left is not None
        if seconds_left is None:
            self.stage.close(top)
            return True
        return top.count(seconds_left)

    def offers(self) -> dict[str, Action]:
        offers = kiosk_offers()
        return {name: partial(self._open, offers[name]) for name in self._setup.offer}

    def _sit_down(self) -> VisitorsHost | SharedHost:
        stage, setup = self.stage, self._setup
        seed = self._seeds.getrandbits(48) if self._seeds else None
        game = game_under_way(stage.assets, setup, PLAYER if setup.seats == 1 else "", seed)
        explore = self._explore if setup.offer else None
        if setup.seats > 1:
            shared = SharedHost(stage, game, setup, self._reckon, explore)
            stage.show(SharedScene(shared))
            return shared
        host = VisitorsHost(stage, game, setup.chip, self._reckon, explore)
        stage.show(TableScene(host))
        return host

    def _finish(self) -> None:
        if self.stage.has_just_changed:
            return
        if isinstance(self.stage.top, Closing):
            self.is_over = True
        else:
            self._reckon()

    def _open(self, entry: Entry) -> None:
        self._offer = entry.name
        self.offers_opened.add(entry.name)
        self.stage.open_attraction(partial(open_entry, entry, Nights(self.stage)))

    def _explore(self) -> None:
        self.host.dismiss_news()
        self.stage.open(Explore(self.stage, self.offers()))

    def _reckon(self) -> None:
        stage, host = self.stage, self.host
        self.completed |= host.is_played_out
        host.dismiss_news()
        choices = self.offers(), self._play_on, self._finish
        if isinstance(host, SharedHost):
            stage.show(SharedClosing(stage, host.party, *choices), 1)
        else:
            stage.show(Closing(stage, host.tally, *choices), 1)
        stage.sound("bell")

    def _play_on(self) -> None:
        if self.host.is_ruined:
            self._largest_group, self.host = self.group_size, self._sit_down()
            return
        if isinstance(self.host, SharedHost):
            self.host.party.forget_the_absent()
        self.stage.show(self.stage.scenes[0])
        if self.host.game.table.phase == "over":
            self.host.table.dealing.deal()
