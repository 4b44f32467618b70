"""The table as the dealer has it, from the opening of the bank to its reckoning."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from faro.content.cloth import Point, Rect
from faro.game.bank import DEALS, BankNight, bank_opening, with_limits
from faro.game.boxes import lots
from faro.game.port import LiveGame
from faro.game.record import Ending, Record
from faro.game.simulation.ruin import Ruin
from faro.rules.commands import RaiseLimit
from faro.rules.money import Cents, dollars
from faro.stage import inks
from faro.stage.bank.drawing import Drawing
from faro.stage.bank.rail import as_the_dealer, fortune, fortune_line, you_as_dealer
from faro.stage.bank.reckoning import Reckoning
from faro.stage.bank.request import Request
from faro.stage.bank.terms import Terms
from faro.stage.bank.watching import WatchingBank
from faro.stage.buttons import Action, Button
from faro.stage.circuit.clock import dial, hours_gone
from faro.stage.inputs import Touch
from faro.stage.modes.pause import Pause
from faro.stage.modes.sideshow import Sideshow
from faro.stage.painters.company import portrait_rect
from faro.stage.picture import Item, Shape, text
from faro.stage.scenes.how_to_play import HowToPlay
from faro.stage.scenes.punter_card import PunterCard
from faro.stage.stage import Stage
from faro.stage.table.host import Dealer, Host
from faro.stage.table.scene import TableScene
from faro.stage.table.slip import Slip
from faro.stage.table.speech import Speech
from faro.store.journal import Journal
from faro.store.summary import summarise

_OFFERED = ("call", "call-toggle", "tab", "menu", "help", "explain")
_LAST_LOOK_SECONDS, _SLICE_SECONDS = 1.6, 0.002
_ASKING_DEALS, _ASKING_TURNS = (1, 3, 5), range(6, 19)


def open_bank(stage: Stage, seed: int | None = None, deals: int = DEALS) -> None:
    _set_terms(Sideshow(stage, seed), deals)


def take_up_bank(stage: Stage, record: Record, journal: Journal) -> None:
    show = Sideshow(stage, journal=journal)
    show.show(TableScene(Banking(show, show.game(record.opening, BankNight).resume(record))))


def _set_terms(show: Sideshow, deals: int) -> None:
    def begin(minimum: Cents, limit: Cents) -> None:
        props, rules = show.stage.props, with_limits(show.usual_rules, minimum, limit)
        opening = bank_opening(rules, props.setup.bank, props.punters, show.seed)
        game = show.new_game(replace(opening, deals=deals), BankNight).begin(0)
        show.show(TableScene(Banking(show, game)))

    show.show(Terms(show, deals, begin))


class Banking(Host):
    def __init__(self, show: Sideshow, game: LiveGame) -> None:
        super().__init__(show.stage, game)
        assert isinstance(game.night, BankNight)
        self.live, self.night = game, game.night
        self.running = False
        self._show = show
        self._deals = game.opening.deals or DEALS
        self._drawing = Drawing(self)
        self._fortunes = list(summarise(game.record, Path()).worths)
        self._ruin = self._simulation()
        self._looked = 0.0
        lot = lots(game.opening.seed, "asking")
        moments = [(deal, _ASKING_TURNS[lot(len(_ASKING_TURNS))]) for deal in _ASKING_DEALS]
        self._asking = [moment for moment in moments if moment > self._moment]

    def dealer(self) -> Dealer:
        return you_as_dealer(self.stage.words)

    def offers(self, name: str) -> bool:
        return name in _OFFERED or (name == "notes" and not self.running)

    def actions(self) -> dict[str, Action]:
        help_ = {"help": lambda: self.stage.open(HowToPlay(self.stage, self.game.table.rules))}
        return self._show.table_actions(self.scene) | help_

    def speech(self, dealers: Speech) -> Speech:
        words, table = self.stage.words, self.scene.dealing.shown.table
        if self._drawing.holds == "draw":
            second = words(f"banker.prompt.first_{table.rules.first_card}")
            return Speech(dealers.headline, second)
        quiet = self.running or self.night.ending
        return as_the_dealer(
            self.scene, dealers, "" if quiet else words(f"banker.prompt.{table.phase}")
        )

    def topics(self) -> dict[str, str]:
        return {"dealer": "you_deal", "deal": "draw", "run-on": "let_it_run", "purse": "fortune"}

    def pace(self) -> float:
        return 0 if self._drawing.holds else 1

    def keeps_pressable(self, point: Point) -> bool:
        return self.scene.layout.rail.holds(point)

    def takes(self, touch: Touch) -> bool:
        if self._drawing.follows(touch):
            return True
        if touch.act != "press" or self.keeps_pressable(touch.point):
            return False
        self.running = False
        if on_box := self._drawing.box.holds(touch.point):
            self._draw(touch)
        return on_box

    def targets(self) -> dict[str, Rect]:
        return {"box": self._drawing.box}

    def buttons(self) -> list[Button]:
        words, view, going = self.stage.words, self.scene.view, not self.night.ending
        label = {"opening": "control.shuffle", "over": "control.new_deal"}.get(view.table.phase)
        draw = words(label or "banker.draw").upper()
        run = words("banker.stop" if self.running else "banker.run")
        room_of = view.layout.room_of
        may_draw = going or bool(self._drawing.holds)
        buttons = [
            Button("deal", room_of(["deal"]), draw, self._draw, "red", may_draw, size=48),
            Button("run-on", room_of(["run-on"]), run, self._run, "dark", going, size=30),
        ]
        for seat, punter in enumerate(view.shown.seats):
            profile, place = self.night.profile_of(punter or ""), view.seat_rect(seat)
            if profile and place:
                card = partial(self._introduce, profile.key)
                buttons.append(Button(f"seat {seat + 1}", portrait_rect(place), "", card, "bare"))
        return buttons

    def paint(self) -> list[Item]:
        scene, table = self.scene, self.scene.dealing.shown.table
        deals = self._deals
        waits = self._drawing.holds or (scene.dealing.is_at_rest and table.phase == "dealing")
        progress = self.stage.words("banker.deal_of", deal=table.deal, deals=deals)
        if deals == 1:
            progress = self.stage.words("bank.turn", turn=len(table.turns), turns=table.rules.turns)
        items = [
            fortune(scene),
            *fortune_line(scene, self._room(276, 760, 132), self._fortunes, deals),
            *dial(self._room(1056, 124, 124), hours_gone(table, deals)),
            text(self._room(1188, 136, 110), progress, inks.NAME._replace(size=28)),
        ]
        if waits and not self.running:
            items.append(Shape("glow", self._drawing.box.grown(-6), inks.LAMP, radius=8))
        return items

    def paint_over(self) -> list[Item]:
        return self._drawing.paint()

    def update(self, seconds: float) -> bool:
        self._drawing.update(seconds)
        self._ruin.work(_SLICE_SECONDS)
        if ending := self.night.ending:
            self._show.end(ending)
        if not self.scene.dealing.is_at_rest:
            return False
        noted = self._note_fortune()
        if ending:
            self._looked += seconds
            if self._looked > _LAST_LOOK_SECONDS:
                self._reckon()
        elif not self._someone_asks() and self.running:
            dealing = self.scene.dealing
            dealing.running = True  # for the quick pace only: the dealing must not run on by itself
            dealing.deal()
            dealing.running = False
            return True
        return noted

    def back(self) -> None:
        self.running = False
        self.stage.open(Pause(self._show, "banker", ("close_bank", self._reckon)))

    @property
    def _moment(self) -> tuple[int, int]:
        return self.game.table.deal, len(self.game.table.turns)

    def _room(self, x: float, w: float, h: float) -> Rect:
        """On the rail, measured as on the shipped map's."""
        rail = self.scene.layout.rail
        across = rail.w / 1920
        return Rect(rail.x + x * across, rail.centre[1] + 1 - h / 2, w * across, h)

    def _draw(self, grip: Touch | None = None) -> None:
        self.running = False
        if self.scene.dealing.is_at_rest:
            self._note_fortune()
        self._drawing.take_hold(grip)

    def _run(self) -> None:
        self.running = not self.running
        self._drawing.let_be()

    def _introduce(self, punter: str) -> None:
        if profile := self.night.profile_of(punter):
            self.stage.open(PunterCard(self.stage, profile, self.scene.dealing.shown))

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
            self.stage.open(Request(self.scene, wish, partial(self._grant, wish)))
        return wish is not None

    def _grant(self, wish: RaiseLimit) -> None:
        self.night.submit(wish)
        self.scene.dealing.playback.place(self.game.drain(), None)
        who, limit = self.scene.view.name_of(wish.punter), dollars(wish.limit)
        self.scene.asides.say(Slip(self.stage.words("banker.raised", name=who, limit=limit)))
        self._ruin = self._simulation()

    def _simulation(self) -> Ruin:
        """Begun now and worked at in every frame, it is mostly ready by dawn."""
        return Ruin(
            replace(self.game.opening, rules=self.game.table.rules), self.stage.props.punters
        )

    def _reckon(self) -> None:
        ending: Ending = self.night.ending or "cashed_in"
        show, record = self._show, self.live.record
        show.end(ending)
        self._note_fortune()
        show.show(self.scene)
        choices = (
            ("play_again", partial(_set_terms, show, self._deals)),
            ("watch", partial(show.watch, record, WatchingBank)),
            ("leave_table", show.leave),
        )
        self.stage.open(Reckoning(self.stage, record, ending, self._ruin, *choices))
        self.stage.sound("bell")
