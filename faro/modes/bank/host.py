"""The table as the dealer has it, from the opening of the bank to its reckoning."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from faro.content.cloth import Rect
from faro.game.bank import DEALS, BankNight, bank_opening, with_limits
from faro.game.boxes import lots
from faro.game.port import LiveGame
from faro.game.record import Ending
from faro.game.simulation.ruin import Ruin
from faro.gui import styles
from faro.gui.announcement import announce
from faro.gui.controls import Control
from faro.gui.inputs import Touch
from faro.gui.page import Page
from faro.gui.picture import Item, Shape, text
from faro.modes.bank.drawing import DrawingByHand
from faro.modes.bank.rail import as_the_dealer, fortune, fortune_line, you_as_dealer
from faro.modes.bank.reckoning import Reckoning
from faro.modes.bank.replay import WatchingBank
from faro.modes.bank.request import Request
from faro.modes.bank.terms import Terms
from faro.modes.night_host import NightHost
from faro.modes.nights import Nights
from faro.rules.commands import RaiseLimit
from faro.rules.money import Cents, dollars
from faro.store.summary import summarise
from faro.table.paint.clock import dial, hours_gone
from faro.table.state.messages import Slip
from faro.table.state.seat import Seat
from faro.table.state.setup import Feature, Setup
from faro.table.state.speech import Speech

_FEATURES = Feature.CALL | Feature.CALL_TOGGLE | Feature.TAB | Feature.EXPLAIN
_TOPICS = {"dealer": "you_deal", "deal": "draw", "run-on": "let_it_run", "purse": "fortune"}
_SLICE_SECONDS = 0.002
_ASKING_DEALS, _ASKING_TURNS = (1, 3, 5), range(6, 19)


def set_terms(nights: Nights) -> None:
    """A visitor at the kiosk has time for one deal."""
    assets, deals = nights.stage.assets, DEALS if nights.store else 1

    def begin(minimum: Cents, limit: Cents) -> None:
        rules = with_limits(assets.presets[assets.setup.rules_name], minimum, limit)
        opening = bank_opening(rules, assets.setup.bank, assets.punters, nights.seed)
        game = nights.begin(replace(opening, deals=deals), kind=BankNight).begin(0)
        nights.sit(Banking(nights, game))

    nights.show(Terms(nights, deals, begin))


class Banking(NightHost):
    def __init__(self, nights: Nights, game: LiveGame) -> None:
        super().__init__(nights, game)
        assert isinstance(game.night, BankNight)
        self.night = game.night
        self.running = False
        self._deals = game.opening.deals or DEALS
        self._drawing = DrawingByHand(self.table)
        self._fortunes = list(summarise(game.record, Path()).worths)
        self._ruin = self._simulation()
        lot = lots(game.opening.seed, "asking")
        moments = [(deal, _ASKING_TURNS[lot(len(_ASKING_TURNS))]) for deal in _ASKING_DEALS]
        self._asking = [moment for moment in moments if moment > self._moment]

    def setup(self) -> Setup:
        features = _FEATURES if self.running else _FEATURES | Feature.NOTES
        dealer, pace = you_as_dealer(self.words), 0 if self._drawing.holds else 1
        return super().setup()._replace(features=features, dealer=dealer, pace=pace, topics=_TOPICS)

    def speech(self, dealers: Speech) -> Speech:
        table = self.table.shown.table
        if self._drawing.holds == "draw":
            return dealers._replace(
                detail=announce(f"banker.prompt.first_{table.rules.first_card}")
            )
        quiet = self.running or self.night.ending
        prompt = None if quiet else announce(f"banker.prompt.{table.phase}")
        return as_the_dealer(self.table, dealers, prompt)

    def seat_for(self, touch: Touch) -> Seat | None:
        if self._drawing.follows(touch):
            return None
        if touch.act == "press" and not self.table.layout.rail.holds(touch.point):
            self.running = False
            if self._drawing.box.holds(touch.point):
                self._draw(touch)
                return None
        return self.seat

    def controls(self, usual: list[Control]) -> list[Control]:
        words, layout, going = self.words, self.table.layout, not self.night.ending
        labels = {"opening": "control.shuffle", "over": "control.new_deal"}
        label = words(labels.get(self.table.shown.table.phase, "banker.draw"))
        draw = self._draw if going or self._drawing.holds else None
        run = self._run if going else None
        run_label = words("banker.stop" if self.running else "banker.run")
        own = (
            Control(
                "deal", layout.room_of(["deal"]), label, draw, "red", face=label.upper(), size=48
            ),
            Control("run-on", layout.room_of(["run-on"]), run_label, run, "dark", size=30),
            Control(
                "box", self._drawing.box, words("explain.box.title"), draw, "bare", "draggable"
            ),
        )
        return [c._replace(at_once=layout.rail.holds(c.rect.centre)) for c in (*usual, *own)]

    def paint(self) -> list[Item]:
        state, table = self.table, self.table.shown.table
        deals = self._deals
        waits = self._drawing.holds or (state.dealing.is_at_rest and table.phase == "dealing")
        progress = self.words("banker.deal_of", deal=table.deal, deals=deals)
        if deals == 1:
            progress = self.words("bank.turn", turn=len(table.turns), turns=table.rules.turns)
        items = [
            fortune(state),
            *fortune_line(state, self._room(276, 760, 132), self._fortunes, deals),
            *dial(self._room(1056, 124, 124), hours_gone(table, deals)),
            text(self._room(1188, 136, 110), progress, styles.NAME.sized(28)),
        ]
        if waits and not self.running:
            items.append(Shape("glow", self._drawing.box.grown(-6), "highlight", radius=8))
        return items

    def paint_over(self) -> list[Item]:
        return self._drawing.paint()

    def update(self, seconds: float) -> bool:
        self._drawing.update(seconds)
        self._ruin.work(_SLICE_SECONDS)
        noted = self.table.dealing.is_at_rest and self._note_fortune()
        super().update(seconds)
        going_on = self.table.dealing.is_at_rest and not self.night.ending
        if going_on and not self._someone_asks() and self.running:
            self.table.dealing.deal(hurried=True)
            return True
        return noted

    def back(self) -> None:
        self.running = False
        self.pause("banker", ("close_bank", self.reckon))

    def reckoning(self, ending: Ending) -> Page:
        nights, record = self.nights, self.live.record
        self._note_fortune()
        again, watch = partial(set_terms, nights), partial(WatchingBank.open, nights, record)
        choices = ("play_again", again), ("watch", watch), ("leave_table", nights.leave)
        return Reckoning(self.stage, record, ending, self._ruin, *choices)

    @property
    def _moment(self) -> tuple[int, int]:
        return self.game.table.deal, len(self.game.table.turns)

    def _room(self, x: float, w: float, h: float) -> Rect:
        """On the rail, measured as on the shipped map's."""
        rail = self.table.layout.rail
        across = rail.w / 1920
        return Rect(rail.x + x * across, rail.centre[1] + 1 - h / 2, w * across, h)

    def _draw(self, grip: Touch | None = None) -> None:
        self.running = False
        if self.table.dealing.is_at_rest:
            self._note_fortune()
        self._drawing.take_hold(grip)

    def _run(self) -> None:
        self.running = not self.running
        self._drawing.let_be()

    def _note_fortune(self) -> bool:
        table = self.game.table
        fresh = len(self._fortunes) <= (table.deal - 1) * table.rules.turns + len(table.turns)
        if fresh:
            self._fortunes.append(table.bank)
        return fresh

    def _someone_asks(self) -> bool:
        """Once the moment has come, as soon as there is someone to ask."""
        wish = self.night.wish() if self._asking and self._moment >= self._asking[0] else None
        if wish:
            self._asking = [moment for moment in self._asking if moment > self._moment]
            self.stage.sound("bell")
            self.stage.open(Request(self.table, wish, partial(self._grant, wish)))
        return wish is not None

    def _grant(self, wish: RaiseLimit) -> None:
        self.night.submit(wish)
        self.table.dealing.playback.place(self.game.drain(), None)
        who, limit = self.table.view.name_of(wish.punter), dollars(wish.limit)
        self.table.messages.say(Slip(self.words("banker.raised", name=who, limit=limit)))
        self._ruin = self._simulation()

    def _simulation(self) -> Ruin:
        """Begun now and worked at in every frame, it is mostly ready by dawn."""
        return Ruin(
            replace(self.game.opening, rules=self.game.table.rules), self.stage.assets.punters
        )
