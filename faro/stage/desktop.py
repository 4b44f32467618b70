"""The solo player's game: the stage with a store behind it."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from faro.content.library import Library
from faro.game.boxes import Box, HonestBox, SetBox
from faro.game.record import PLAYER, SEATS, Opening, Record
from faro.game.script import Script
from faro.rules.house import HouseRules
from faro.rules.money import Cents
from faro.stage.lessons.offer import withdraw_offer
from faro.stage.notices import Notices
from faro.stage.picture import Frame
from faro.stage.playbill import playbill
from faro.stage.props import Props
from faro.stage.stage import Stage
from faro.store.journal import Journal
from faro.store.store import Store, StoredNight

if TYPE_CHECKING:
    from faro.stage.modes.hosting import NightHost

_PREPARE_AFTER_SECONDS = 0.2


class NamedRules(NamedTuple):
    name: str
    rules: HouseRules


class Desktop(Stage):
    """The playbill shows first, and the table is made ready while the player reads it."""

    a_tap_bets = False  # a press that was meant to skip a turn would sometimes stake money

    def __init__(
        self, props: Props, store: Store, seed: int | None = None, rules: NamedRules | None = None
    ) -> None:
        """`rules` hold for this run, until the player chooses others."""
        super().__init__(props, store.settings, self._keep_settings)
        self.store = store
        self.seed = seed
        self._rules = rules
        self._journal: Journal | None = None
        self.notices = Notices()
        self._age = 0.0
        self._to_prepare: list[Callable[[], object]] = [
            lambda: import_module("faro.stage.modes.hosting"),
            lambda: props.punters,
            props.cloth,
        ]

    def update(self, seconds: float) -> bool:
        self._age += seconds
        if self._to_prepare and self._age > _PREPARE_AFTER_SECONDS:
            self._to_prepare.pop()()
        for notice in self.store.drain_notices():
            self.notices.tell(notice.kind, str(notice.file))
        noticed = self.notices.update(seconds)
        return super().update(seconds) or noticed

    def frame(self) -> Frame:
        frame = super().frame()
        frame.items.extend(self.notices.paint(self.words))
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
        withdraw_offer(self)
        return journal

    def show_title(self) -> None:
        self.put_away()
        self.show(playbill(self))

    @property
    def rules(self) -> NamedRules:
        presets, chosen = self.props.presets, self.settings.rules
        name = chosen if chosen in presets else self.props.setup.rules_name
        return self._rules or NamedRules(name, presets[name])

    def choose_rules(self, name: str) -> None:
        self._rules = None
        self.change(rules=name)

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
        # At a house whose minimum is beyond the usual purse, the night would end as it began.
        self.sit_down(
            opening, setup.purse if setup.purse >= rules.rules.minimum else 4 * rules.rules.limit
        )

    def play_script(self, script: Script) -> None:
        player, purse = next(iter(script.punters.items()))
        opening = Opening(rules=script.rules, bank=script.bank, player=player, seed=self.seed)
        self.sit_down(opening, purse, SetBox(script.pack, HonestBox(self.seed)))

    def sit_down(
        self,
        opening: Opening,
        purse: Cents,
        box: Box | None = None,
        host: "NightHost | None" = None,
    ) -> None:
        from faro.stage.modes import hosting

        hosting.begin(self, opening, purse, box, host)

    def go_on(self) -> None:
        self.put_away()
        if not self.take_up(self.store.unfinished()):
            self.show_title()

    def take_up(self, saved: StoredNight | None) -> bool:
        """False if another copy has taken the night up, or ended it, since it was offered."""
        from faro.stage.modes import hosting

        if not saved or not saved.can_go_on:
            return False
        hosting.take_up(self, saved.record, self.hold(self.store.resume(saved)))
        return True

    def watch(self, record: Record) -> None:
        from faro.stage.modes import hosting

        hosting.watch(self, record)

    def _keep_settings(self, changes: dict[str, object]) -> None:
        """Only what the player changed is kept, and not what a flag set for this run."""
        self.store.save_settings(replace(self.store.settings, **changes))


def open_desktop(
    library: Library, store: Store, seed: int | None = None, rules: NamedRules | None = None
) -> Desktop:
    """A user's files are checked before the window opens, so that none fails in mid-game."""
    if not library.overlay:
        return Desktop(Props(library), store, seed, rules)
    from faro.content.fallback import fall_back
    from faro.content.words import unknown_messages

    fallbacks = fall_back(library)
    causes = (line for fallback in fallbacks for line in (*fallback.problems, fallback))
    for line in (*causes, *unknown_messages(library)):
        print(f"faro: {line}", file=sys.stderr)
    desktop = Desktop(Props(library), store, seed, rules)
    if fallbacks:
        desktop.notices.tell("content", str(fallbacks[0].problems[0]))
    return desktop
