"""The table as the dealer has it, from the opening of the bank to its reckoning."""

from functools import partial

from msgspec.structs import replace

from faro.content.cloth import Rect
from faro.content.rail_chips import WORTH
from faro.game.bank import DEALS, bank_opening, with_limits
from faro.game.bank.leased import LeasedNight
from faro.game.bank.night import BankNight
from faro.game.port import LiveGame
from faro.game.record import Ending, Guest
from faro.gui import styles
from faro.gui.announcement import announce
from faro.gui.controls import Control, Look
from faro.gui.inputs import Touch
from faro.gui.page import Page
from faro.gui.picture import Item, Shape, text
from faro.modes.bank.another_deal import AnotherDeal
from faro.modes.bank.door import Door
from faro.modes.bank.drawing import DrawingByHand
from faro.modes.bank.looking_again import LookingAgain
from faro.modes.bank.rail import as_the_dealer, charge_slip, fortune, fortune_line, you_as_dealer
from faro.modes.bank.reckoning import Reckoning
from faro.modes.bank.replay import WatchingBank
from faro.modes.bank.request import Request
from faro.modes.bank.terms import Terms
from faro.modes.night_host import NightHost
from faro.modes.nights import Nights
from faro.rules.commands import RaiseLimit
from faro.rules.money import Cents, dollars
from faro.table.paint.clock import dial, hours_gone
from faro.table.scene import TableScene
from faro.table.state.held import TOKEN_CONTROLS
from faro.table.state.messages import Slip
from faro.table.state.seat import Seat
from faro.table.state.setup import Feature, Setup
from faro.table.state.speech import Speech

_FEATURES = Feature.CALL | Feature.CALL_TOGGLE | Feature.TAB | Feature.EXPLAIN
_TOPICS = {
    "dealer": "you_deal",
    "deal": "draw",
    "run-on": "let_it_run",
    "purse": "fortune",
    "look_again": "second_look",
}
_BUTTONS = ("undo", "repeat", "clear")  # the banker has no use for these, nor for chips
_CHIPS = (*WORTH, *TOKEN_CONTROLS, "marker")
_COMMOTIONS = 3
_UNTIL_NEXT = 600  # seconds


def set_terms(nights: Nights) -> None:
    """A visitor at the kiosk has time for one deal."""
    assets, deals = nights.stage.assets, DEALS if nights.store else 1

    def begin(minimum: Cents, limit: Cents) -> None:
        rules = with_limits(assets.presets[assets.setup.rules_name], minimum, limit)
        opening = bank_opening(rules, assets.setup.bank, assets.punters, nights.seed)
        game = nights.begin(replace(opening, deals=deals), kind=LeasedNight).begin(0)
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
        self._leased = self.night if isinstance(self.night, LeasedNight) else None
        self._heeded: object = None  # the moment whose page or commotion has been put forward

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
        quiet = self.running or self.night.ending or self._is_between_deals
        prompt = None if quiet else announce(f"banker.prompt.{table.phase}")
        return as_the_dealer(self.table, dealers, prompt)

    def seat_for(self, touch: Touch) -> Seat | None:
        if self.table.climax:
            return self.seat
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
        if self._leased:
            labels["opening"] = "banker.door.go" if self.night.door() else "control.new_deal"
        label = words(labels.get(self.table.shown.table.phase, "banker.draw"))
        draw = self._draw if going or self._drawing.holds else None
        run = self._run if going else None
        run_label = words("banker.stop" if self.running else "banker.run")
        look = self._look_again if self._can_look_again else None
        stirred: Look = "brass" if look and self.night.books.commotion else "dark"
        room, again = layout.room_of(_BUTTONS), words("read.look_again")
        own = (
            *[Control("look_again", room, again, look, stirred, size=30)] * bool(self._leased),
            Control(
                "deal", layout.room_of(["deal"]), label, draw, "red", face=label.upper(), size=48
            ),
            Control("run-on", layout.room_of(["run-on"]), run_label, run, "dark", size=30),
            Control(
                "box", self._drawing.box, words("explain.box.title"), draw, "bare", "draggable"
            )._replace(is_stop=self._drawing.box.y >= self.stage.reach),  # Draw does the same
        )
        return [c._replace(at_once=layout.rail.holds(c.rect.centre)) for c in (*usual, *own)]

    def paint(self) -> list[Item]:
        state, table = self.table, self.table.shown.table
        deals, books = self._deals, self.night.books
        waits = self._drawing.holds or (state.dealing.is_at_rest and table.phase == "dealing")
        progress = self.words("banker.deal_of", deal=table.deal, deals=deals)
        if deals == 1 and table.turns:
            progress = self.words("bank.turn", turn=len(table.turns), turns=table.rules.turns)
        line, clock = self._rooms()
        side = min(clock.h, 124)
        face = Rect.around((clock.x + side / 2, clock.centre[1]), side, side)
        beside = clock._replace(x=face.right + 8, w=clock.w - side - 8)
        items = [
            fortune(state, books.slate),
            *fortune_line(state, line, books, deals),
            *dial(face, hours_gone(table, deals)),
            text(beside, progress, styles.NAME.sized(28)),
        ]
        if waits and not self.running:
            items.append(Shape("glow", self._drawing.box.grown(-6), "highlight", radius=8))
        return items

    def paint_over(self) -> list[Item]:
        return self._drawing.paint()

    def update(self, seconds: float) -> bool:
        self._drawing.update(seconds)
        is_staged = super().update(seconds)
        if not self.table.dealing.is_at_rest or self.night.ending:
            return is_staged
        if self._calls_for_the_banker():
            return True
        if self.running:
            self.table.dealing.deal(hurried=True)
        return self.running

    def back(self) -> None:
        self.running = False
        self.pause("banker", ("close_bank", self.reckon))

    def reckoning(self, ending: Ending) -> Page:
        nights, record = self.nights, replace(self.live.record, ending=ending)
        again, watch = partial(set_terms, nights), partial(WatchingBank.open, nights, record)
        choices = ("play_again", again), ("watch", watch), ("leave_table", nights.leave)
        return Reckoning(self.stage, record, ending, *choices)

    @property
    def _is_between_deals(self) -> bool:
        return bool(self._leased) and self.game.table.phase == "opening"

    @property
    def _can_look_again(self) -> bool:
        table = self.game.table
        return bool(table.turns and table.purses) and not (self.night.ending or self._drawing.holds)

    def _rooms(self) -> tuple[Rect, Rect]:
        """Of the fortune's line and the clock, which share the chips' place if it is long."""
        layout = self.table.layout
        chips = layout.room_of(_CHIPS)
        room = chips._replace(h=max(chips.h, 100)).grown(0, 6)
        if room.w < 740:
            return room, layout.clock
        room = Rect.around((room.centre[0], layout.rail.centre[1]), room.w, layout.rail.h * 0.76)
        return room._replace(w=room.w - 256), room._replace(x=room.right - 240, w=250)

    def _draw(self, grip: Touch | None = None) -> None:
        self.running = False
        if self._is_between_deals and self.table.dealing.is_at_rest:
            self._between_deals()
        else:
            self._drawing.take_hold(grip)

    def _run(self) -> None:
        self.running = not self.running
        self._drawing.let_be()

    def _calls_for_the_banker(self) -> bool:
        """A page that was put away comes back only when the banker would deal on."""
        books, words = self.night.books, self.words
        fresh, self._heeded = self._heeded != books.moment, books.moment
        if self._is_between_deals and (fresh or self.running):
            self._between_deals()
        elif books.commotion and fresh:
            self.running = False
            heard = words(f"banker.commotion.{1 + sum(books.moment) % _COMMOTIONS}")
            self.table.messages.say(Slip(heard, words("banker.commotion.hint")), _UNTIL_NEXT)
            self.stage.sound("refuse")
        elif fresh and (wish := self.night.wish()):
            self.stage.sound("bell")
            answers = partial(self._grant, wish), partial(self.night.decline, wish)
            self.stage.open(Request(self.table, books, wish, *answers))
        else:
            return False
        return True

    def _between_deals(self) -> None:
        """The seats are filled one by one, and then the banker says whether he deals."""
        books, run = self.night.books, self.running
        self.running = False
        if door := self.night.door():
            self.stage.open(Door(self.stage, books, door, partial(self._seat, run)))
        elif books.table.deal == 1:
            self._deal_on(run)
        else:
            self.stage.open(
                AnotherDeal(self.stage, books, partial(self._deal_on, run), self.reckon)
            )

    def _seat(self, run: bool, guest: Guest) -> None:
        assert self._leased
        self._leased.seat(guest)
        self._show_at_once()
        self.running = run
        self._between_deals()

    def _deal_on(self, run: bool) -> None:
        self.running = run
        self.table.dealing.deal()

    def _look_again(self) -> None:
        self.running = False
        self.stage.open(TableScene(LookingAgain(self.nights, self.live.record, self._charge)))

    def _charge(self, punter: str) -> None:
        assert self._leased
        slate = self._leased.charge(punter)
        self._show_at_once(charge_slip(self.table.view, punter, slate))
        self.stage.sound("refuse" if slate < 0 else "bell")

    def _grant(self, wish: RaiseLimit) -> None:
        self.night.submit(wish)
        who, limit = self.table.view.name_of(wish.punter), dollars(wish.limit)
        self._show_at_once(Slip(self.words("banker.raised", name=who, limit=limit)))

    def _show_at_once(self, slip: Slip | None = None) -> None:
        self.table.dealing.playback.place(self.game.drain(), None)
        self.table.messages.say(slip, _UNTIL_NEXT)
