"""The table as a visitor meets it: one chip, one instruction, and a Deal that runs on."""

from collections.abc import Collection
from math import pi, sin

from faro.content.cloth import Cloth, PlaceKind, Point, Rect
from faro.content.rail_chips import WORTH
from faro.game.port import Game
from faro.kiosk.coach import Copper, Step, next_step, rect_of
from faro.kiosk.screens import guidance
from faro.kiosk.visitors_stage import VisitorsStage
from faro.rules.events import Settled
from faro.rules.money import Cents, dollars
from faro.rules.spots import Order
from faro.rules.tally import Tally
from faro.stage.buttons import Action
from faro.stage.inputs import Touch
from faro.stage.picture import Item
from faro.stage.table.calling import Guessing
from faro.stage.table.drops import take_back
from faro.stage.table.held import Chip
from faro.stage.table.host import Host
from faro.stage.table.layout import PLAIN_KINDS
from faro.stage.table.pieces import piece_at
from faro.stage.table.scene import TableScene
from faro.stage.table.slip import Slip
from faro.stage.table.speech import Speech, dealers_speech
from faro.stage.table.view import View

FLAT_KINDS: frozenset[PlaceKind] = frozenset({"card"})
LAST_LOOK_SECONDS = 3.0
_COPPER_OFFERS = 2  # a visitor who deals past so many is not asked again
_BECKONS, _BECKON_SECONDS = 4, 1.2  # then the fist is still, within the five seconds of WCAG


class VisitorsHost(Host):
    def __init__(self, stage: VisitorsStage, game: Game, chip: Cents, ended: Action) -> None:
        """`ended` is called when the deal, the purse or the bank has run out."""
        super().__init__(stage, game)
        self.chip = chip
        self.more_bets = False
        self._stage, self._ended = stage, ended
        self._knows_copper = self._more_is_new = False
        self._coppers_declined = 0
        self._asked: Step | None = None
        self._asked_for = self._looked = 0.0

    @property
    def tally(self) -> Tally:
        shown = self.scene.dealing.shown
        return shown.tallies[shown.player]

    @property
    def has_result(self) -> bool:
        return bool(self.tally.won or self.tally.lost or self.tally.splits)

    @property
    def is_ruined(self) -> bool:
        """Whether the visitor or the bank can play no more."""
        table, player = self.game.table, self.game.opening.player
        spent = table.purses[player] < self.chip and not table.staked(player)
        return spent or table.phase == "broken"

    @property
    def is_played_out(self) -> bool:
        return self.is_ruined or self.game.table.phase == "over"

    @property
    def step(self) -> Step | None:
        scene, view = self.scene, self.scene.view
        if not scene.dealing.is_at_rest or self.is_ruined:
            return None
        copper: Copper = "known" if self._knows_copper else "new" if self.has_result else "unknown"
        in_hand = next((held for held, _ in scene.hand.carried), scene.hand.chosen)
        step = next_step(view, in_hand, copper, view.table.purses[view.player] >= self.chip)
        if step and self._more_is_new and not view.table.is_last_turn:
            return step._replace(told="more")
        return step

    def cloth(self) -> Cloth:
        return self._stage.cloth

    def place_kinds(self) -> Collection[PlaceKind]:
        return PLAIN_KINDS if self.more_bets else FLAT_KINDS

    def offers(self, name: str) -> bool:
        if name in ("copper", "more-bets"):
            wanted = name == "copper" or not self.more_bets
            return wanted and self.has_result and not self.scene.calling.is_open
        if name == "deal":
            return self.scene.dealing.shown.table.phase == "dealing"
        return name in ("stacks", "call", "purse", "explain", self.chip_control)

    @property
    def chip_control(self) -> str:
        return next(name for name in WORTH if name in self.cloth().controls)

    def actions(self) -> dict[str, Action]:
        return {"deal": self._deal, "more-bets": self._open_more_bets, "explain": self._explain}

    def tapped(self, point: Point) -> bool:
        """A tap on a card bets there. One on the visitor's own chips opens their menu."""
        view = self.scene.view
        if view.calling.is_open or piece_at(view.own_pieces, point):
            return False
        if view.layout.place_at(point):
            self.scene.betting.let_go(Chip(self.chip_control, self.chip), point)
        return True

    def speech(self, dealers: Speech) -> Speech:
        """With an instruction to give, the card is left blank for `paint` to fill."""
        if self.step:
            return Speech("")
        return dealers if self._result or self.scene.dealing.is_busy else Speech(dealers.headline)

    def paint(self) -> list[Item]:
        view, step = self.scene.view, self.step
        items = guidance.turns_left(view)
        if not (self.more_bets or view.calling.is_open):
            items += (self.has_result and guidance.dark_cards(view)) or guidance.motto(view)
        if step:
            items.append(guidance.instruction(view, self._told(step), step.ask))
        return items

    def paint_over(self) -> list[Item]:
        scene, step = self.scene, self.step
        rect = rect_of(scene.view, step.target) if step else None
        if not (step and rect) or scene.hand.carried or self.stage.top is not scene:
            return []
        drawn_back = 22 * sin(pi * self._asked_for / _BECKON_SECONDS) ** 2 * self._beckons
        return [guidance.fist_at(rect, scene.layout.board, round(drawn_back))]

    def update(self, seconds: float) -> bool:
        dealing, step = self.scene.dealing, self.step
        changed = step != self._asked or (step is not None and self._beckons)
        self._asked_for = self._asked_for + seconds if step == self._asked else 0
        self._asked = step
        if not dealing.is_at_rest:
            return changed
        if self.is_played_out:
            self._looked += seconds
            if self._looked >= LAST_LOOK_SECONDS:
                self._looked = 0
                self._ended()
        elif self.game.table.phase == "opening":
            dealing.deal()
        return changed

    @property
    def _beckons(self) -> bool:
        moves = not self.stage.settings.reduced_motion
        return moves and self._asked_for < _BECKONS * _BECKON_SECONDS

    @property
    def _result(self) -> str:
        """What the last turn did for the visitor, if anything."""
        shown = self.scene.dealing.shown
        own = any(isinstance(e, Settled) and e.punter == shown.player for e in shown.act)
        return dealers_speech(self.stage.words, shown, None, False).detail if own else ""

    def _told(self, step: Step) -> str:
        """A result stays in sight until the visitor acts on it."""
        words, shown = self.stage.words, self.scene.dealing.shown
        cards = dealers_speech(words, shown, None, False).headline
        lesson = words(f"visit.told.{step.told}", amount=dollars(self.chip)) if step.told else ""
        fresh = self._result and self.scene.shows_result and not self.scene.calling.first
        if lesson and not (fresh and step.ask == "call_first"):
            return lesson
        return f"{cards}\n{self._result}".strip()

    def _deal(self) -> None:
        dealing, table = self.scene.dealing, self.game.table
        self._coppers_declined += bool(self.step and self.step.ask.startswith("copper"))
        self._knows_copper |= self._coppers_declined >= _COPPER_OFFERS or any(
            stack.coppered for stack in table.stacks_of(dealing.player)
        )
        if table.staked(dealing.player):
            dealing.run_on()
        elif self.has_result or table.is_last_turn:
            dealing.deal()
        else:
            self.scene.asides.say(Slip(self.stage.words("visit.bet_first"), refused=True))
            return
        self._more_is_new = False

    def _open_more_bets(self) -> None:
        self.more_bets = self._more_is_new = True

    def _explain(self) -> None:
        from faro.stage.explain import open_explain  # not needed at launch

        self._stage.open_attraction(lambda stage: open_explain(stage, self.scene))


class VisitorsTable(TableScene):
    def __init__(self, host: VisitorsHost) -> None:
        self.visitors_host = host
        super().__init__(host)
        self.calling = self._guessing = Guessing()

    @property
    def view(self) -> View:
        """The one chip is worth what the curator says, whatever its control is called."""
        host = self.visitors_host
        return super().view._replace(chips={host.chip_control: host.chip})

    def targets(self) -> dict[str, Rect]:
        """The keyboard's focus starts where the fist points."""
        targets, step = super().targets(), self.visitors_host.step
        first = {step.target: targets[step.target]} if step and step.target in targets else {}
        return first | targets

    def touch(self, touch: Touch) -> None:
        super().touch(touch)
        self._keep_to_one_guess()

    def update(self, seconds: float) -> bool:
        """The stack's own menu may have taken the stake back."""
        return self._keep_to_one_guess() | super().update(seconds)

    def _keep_to_one_guess(self) -> bool:
        """A new guess takes the old one's stake back, and a guess with no stake is rubbed out."""
        guessing, table = self._guessing, self.host.game.table
        if not table.takes_calls:
            return False
        calls = {
            s.spot: s for s in table.stacks_of(self.dealing.player) if isinstance(s.spot, Order)
        }
        if guessing.order in calls or not (calls or guessing.guess):
            return False
        guessing.guess = None
        self.dealing.submit([take_back(stack) for stack in calls.values()])
        return True
