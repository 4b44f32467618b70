"""The solo player's game: the stage with a store behind it, and the way from scene to scene."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from faro.errors import FaroError
from faro.game.boxes import Box, HonestBox, SetBox
from faro.game.port import LiveGame
from faro.game.record import Opening, Record
from faro.game.script import Script
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.stage.modes.saved_night import SavedNight
from faro.stage.modes.watching import Watching
from faro.stage.notices import Notices
from faro.stage.picture import Frame
from faro.stage.props import Props
from faro.stage.scenes.company import SEATS, CompanySheet
from faro.stage.scenes.house_rules import HouseRulesSheet
from faro.stage.scenes.how_to_play import HowToPlay
from faro.stage.scenes.ledger import Ledger
from faro.stage.scenes.menu import Message
from faro.stage.scenes.settings import SettingsSheet
from faro.stage.scenes.title import Entry, Title
from faro.stage.stage import Stage
from faro.stage.table.scene import TableScene
from faro.store.exports import keep_export
from faro.store.journal import Journal
from faro.store.record_file import read_record
from faro.store.store import NightSummary, Store

PLAYER = "you"
NightHost = Callable[["Desktop", LiveGame, Journal], SavedNight]


class NamedRules(NamedTuple):
    name: str
    rules: HouseRules


class Desktop(Stage):
    def __init__(
        self, props: Props, store: Store, seed: int | None = None, rules: NamedRules | None = None
    ) -> None:
        """`rules` hold for this run, until the player chooses others."""
        super().__init__(props, store.settings, self._keep_settings)
        self.store = store
        self.seed = seed
        self._rules = rules
        self._journal: Journal | None = None
        self._notices = Notices()

    def update(self, seconds: float) -> bool:
        noticed = self._notices.update(seconds, self.store.drain_notices())
        return super().update(seconds) or noticed

    def frame(self) -> Frame:
        frame = super().frame()
        frame.items.extend(self._notices.paint(self.words))
        return frame

    def put_away(self) -> None:
        """Lets go of the night's file, so that it can be taken up again."""
        if self._journal:
            self._journal.close()
        self._journal = None

    def hold(self, journal: Journal) -> Journal:
        """Makes this the night that `put_away` lets go of."""
        self.put_away()
        self._journal = journal
        return journal

    def show_title(self) -> None:
        self.put_away()
        chief = [Entry("play", self.new_night)]
        if self.store.unfinished():
            chief = [Entry("go_on", self.go_on), Entry("new_night", self.new_night)]
        attractions = [Entry("how_to_play", lambda: self.open(HowToPlay(self)))]
        small_print = [
            Entry(
                "house_rules",
                lambda: self.open(HouseRulesSheet(self, self.rules.name, self._choose_rules)),
            ),
            Entry("company", lambda: self.open(CompanySheet(self, self.company))),
            Entry("ledger", self.show_ledger),
            Entry("settings", lambda: self.open(SettingsSheet(self))),
            Entry("quit", self.quit),
        ]
        self.show(Title(self, chief, attractions, small_print))

    @property
    def rules(self) -> NamedRules:
        presets, chosen = self.props.presets, self.settings.rules
        name = chosen if chosen in presets else self.props.setup.rules_name
        return self._rules or NamedRules(name, presets[name])

    @property
    def company(self) -> tuple[str, ...]:
        chosen = self.settings.company
        keys = self.props.setup.company if chosen is None else chosen
        return tuple(key for key in dict.fromkeys(keys) if key in self.props.punters)[:SEATS]

    def new_night(self) -> None:
        setup, rules = self.props.setup, self.rules
        opening = Opening(
            rules=rules.rules,
            rules_name=rules.name,
            bank=setup.bank,
            player=PLAYER,
            seed=self.seed,
            seats=len(self.company),
            company=tuple(dict.fromkeys((*self.company, *self.props.punters))),
        )
        self.sit_down(opening, setup.purse)

    def play_script(self, script: Script) -> None:
        player, purse = next(iter(script.punters.items()))
        opening = Opening(rules=script.rules, bank=script.bank, player=player, seed=self.seed)
        self.sit_down(opening, purse, SetBox(script.pack, HonestBox(self.seed)))

    def sit_down(
        self, opening: Opening, purse: Cents, box: Box | None = None, host: NightHost = SavedNight
    ) -> None:
        journal = self.hold(self.store.begin(opening))
        game = LiveGame(opening, box or HonestBox(opening.seed), self.props.punters, journal.append)
        self.show(TableScene(host(self, game.begin(purse), journal)))

    def go_on(self) -> None:
        self.put_away()
        saved = self.store.unfinished()
        if not saved:  # another copy has taken it up since the title was drawn
            self.show_title()
            return
        opening = saved.record.opening
        journal = self.hold(self.store.resume(saved))
        game = LiveGame(opening, HonestBox(opening.seed), self.props.punters, journal.append)
        self.show(TableScene(SavedNight(self, game.resume(saved.record), journal)))

    def watch(self, record: Record) -> None:
        def leave() -> None:
            if scene is self.scenes[0]:
                self.quit()
            self.close(scene)

        scene = TableScene(Watching(self, record, leave, partial(self._keep_script, record)))
        self.open(scene)

    def show_ledger(self) -> None:
        self.open(Ledger(self, self.store.nights(), self._watch_night))

    def _watch_night(self, night: NightSummary) -> None:
        try:
            self.watch(read_record(night.path))
        except FaroError as error:
            self.open(Message(self, self.words("notice.unreadable"), str(error)))

    def _keep_script(self, record: Record, deal: int, script: str) -> Path:
        day = "".join(filter(str.isdigit, record.started[:10])) or "night"
        return keep_export(self.store.home, f"{day}-deal-{deal}", script)

    def _choose_rules(self, name: str) -> None:
        self._rules = None
        self.change(rules=name)

    def _keep_settings(self, changes: dict[str, object]) -> None:
        """Only what the player changed is kept, and not what a flag set for this run."""
        self.store.save_settings(replace(self.store.settings, **changes))
