"""The attract loop: a real deal among the punters, by turns with bills that fill the screen."""

from collections.abc import Collection

from faro.content.cloth import VISITORS_MAP, WIDTH, Cloth, PlaceKind
from faro.content.kiosk import KioskSetup
from faro.kiosk.joining import game_under_way
from faro.kiosk.screens import guidance
from faro.kiosk.screens.bills import BILLS
from faro.kiosk.strip import language_buttons, lower_button
from faro.kiosk.visitors_table import FLAT_KINDS
from faro.rules.events import Settled
from faro.rules.money import dollars
from faro.stage.buttons import Button
from faro.stage.picture import Item
from faro.stage.props import Props
from faro.stage.stage import Stage
from faro.stage.table.host import Host
from faro.stage.table.phrases import wager_words
from faro.stage.table.scene import TableScene
from faro.stage.table.speech import Speech
from faro.store.settings import Settings

TABLE_SECONDS, BILL_SECONDS = 30.0, 15.0
_READING_SECONDS = 3.5
_CAPTIONS = ("back", "two_cards", "stands", "suits", "keeper")


class Attract(Stage):
    def __init__(self, props: Props, setup: KioskSetup, seed: int | None = None) -> None:
        volume = setup.volume if setup.attract_sound else 0
        super().__init__(props, Settings(language=setup.language, volume=volume))
        self._setup, self._seed = setup, seed
        self._shown_for = 0.0
        self._bills = 0
        self._seat_the_punters()

    def update(self, seconds: float) -> bool:
        self._shown_for += seconds
        at_table = self.top is self._table
        if self._shown_for < (TABLE_SECONDS if at_table else BILL_SECONDS):
            return super().update(seconds)
        self._shown_for, table = 0, self._table.host.game.table
        if at_table:
            self.open(BILLS[self._bills % len(BILLS)](self, self._setup.languages))
            self._bills += 1
        elif (table.deal, table.phase) == (1, "dealing"):
            self.close(self.top)
        else:  # so that no game grows for ever
            self._seat_the_punters()
        return True

    def _seat_the_punters(self) -> None:
        seed = None if self._seed is None else self._seed + self._bills
        self._table = TableScene(_Demonstration(self, self._setup, seed))
        self.show(self._table)


class _Demonstration(Host):
    def __init__(self, stage: Stage, setup: KioskSetup, seed: int | None) -> None:
        super().__init__(stage, game_under_way(stage.props, setup, "", seed))
        self._languages = setup.languages
        self._read_for = 0.0

    def cloth(self) -> Cloth:
        return self.stage.props.cloth(VISITORS_MAP)

    def place_kinds(self) -> Collection[PlaceKind]:
        return FLAT_KINDS

    def offers(self, name: str) -> bool:
        return False

    def speech(self, dealers: Speech) -> Speech:
        view, words = self.scene.view, self.stage.words
        if self.scene.dealing.is_busy or view.table.phase == "opening":
            return Speech(dealers.headline)
        for event in view.shown.act:
            if isinstance(event, Settled) and event.gain:
                caption = words(
                    f"attract.{'lost' if event.outcome == 'hockelty' else event.outcome}",
                    name=view.name_of(event.punter),
                    amount=dollars(abs(event.gain)),
                    spot=wager_words(words, event.spot),
                )
                return Speech(dealers.headline, caption)
        lesson = _CAPTIONS[len(view.table.turns) % len(_CAPTIONS)]
        return Speech(dealers.headline, words(f"attract.caption.{lesson}"))

    def buttons(self) -> list[Button]:
        room = guidance.rail_halves(self.scene.layout)[1]
        lower = lower_button(self.stage.words, self.cloth().controls["reach"].bounds)
        return [*language_buttons(self.stage, self._languages, room, 30), lower]

    def paint(self) -> list[Item]:
        view = self.scene.view
        sign = guidance.rail_halves(view.layout)[0]
        if len(self._languages) < 2:
            sign = sign._replace(x=(WIDTH - sign.w) / 2)
        return [*guidance.motto(view), *guidance.invitation(view.words, sign)]

    def update(self, seconds: float) -> bool:
        self._read_for += seconds * self.scene.dealing.is_at_rest
        if self._read_for < _READING_SECONDS:
            return False
        self._read_for = 0
        self.scene.dealing.deal()
        return True
