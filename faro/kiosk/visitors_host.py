"""The table as a visitor meets it: one chip, one instruction, and a Deal that runs on."""

from collections.abc import Collection
from math import pi, sin

from faro.content.cloth import Cloth, PlaceKind, Point
from faro.content.rail_chips import WORTH
from faro.game.port import Game
from faro.kiosk.coach import Copper, Step, next_step, rect_of, second_thought, try_a_gap
from faro.kiosk.news import News, has_result
from faro.kiosk.screens import guidance
from faro.kiosk.taking_back import latest_chip_back
from faro.kiosk.visitors_stage import VisitorsStage
from faro.rules.events import Event, Settled
from faro.rules.money import Cents, dollars
from faro.rules.table import Table
from faro.rules.tally import Tally
from faro.stage.buttons import Action, Button
from faro.stage.inputs import Touch
from faro.stage.painters.winnings import winnings
from faro.stage.picture import Item
from faro.stage.table.controls import control_buttons
from faro.stage.table.held import Chip
from faro.stage.table.host import Host
from faro.stage.table.layout import PLAIN_KINDS
from faro.stage.table.own_results import gain_of, own_results
from faro.stage.table.pieces import piece_at
from faro.stage.table.slip import Slip
from faro.stage.table.speech import Speech, dealers_speech

FLAT_KINDS: frozenset[PlaceKind] = frozenset({"card"})
LAST_LOOK_SECONDS = 4.0
_COPPER_OFFERS = 2  # a visitor who deals past so many is not asked again
_BECKONS, _BECKON_SECONDS = 4, 1.2  # then the fist is still, within the five seconds of WCAG


class VisitorsHost(Host):
    def __init__(
        self, stage: VisitorsStage, game: Game, chip: Cents, ended: Action, explore: Action | None
    ) -> None:
        """`ended` is called when the deal, the purse or the bank has run out."""
        super().__init__(stage, game)
        self.chip = chip
        self.more_bets = False
        self._stage, self._ended, self._explore = stage, ended, explore
        self._news = News()
        self._knows_copper = False
        self._more_opened_at: Table | None = None
        self._queried_after: list[Event] | None = None  # the dealer's act, as `Shown` keeps it
        self._coppers_declined = 0
        self._asked: Step | None = None
        self._asked_for = self._looked = 0.0

    @property
    def tally(self) -> Tally:
        shown = self.scene.dealing.shown
        return shown.tallies[shown.player]

    @property
    def has_result(self) -> bool:
        return has_result(self.tally)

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
    def is_holding(self) -> bool:
        """Whether a turn's result still has the table to itself."""
        return self._news.is_held(self.scene.dealing.shown)

    @property
    def step(self) -> Step | None:
        scene, view = self.scene, self.scene.view
        if not scene.dealing.is_at_rest or self.is_ruined or self.is_holding:
            return None
        if view.table.takes_calls and not view.calling.cards:  # they come with the next frame
            return None
        copper: Copper = "known" if self._knows_copper else "new" if self.has_result else "unknown"
        in_hand = next((held for held, _ in scene.hand.carried), scene.hand.chosen)
        step = next_step(view, in_hand, copper, self._may_bet)
        if not step or not self._may_bet or in_hand or view.calling.first:
            return step
        if self._queried_after is view.shown.act:
            return second_thought(view) or step
        return (self._more_opened_at is view.table and try_a_gap(view)) or step

    def hush(self) -> None:
        """Ends all that is passing, which would otherwise freeze behind a sheet."""
        scene = self.scene
        scene.dealing.skip()
        scene.asides.say(None)
        scene.asides.talk = None
        self._news.dismiss(scene.dealing.shown)

    def cloth(self) -> Cloth:
        return self._stage.cloth

    def place_kinds(self) -> Collection[PlaceKind]:
        return PLAIN_KINDS if self.more_bets else FLAT_KINDS

    def offers(self, name: str) -> bool:
        if name in ("copper", "more-bets"):
            wanted = name == "copper" or not self.more_bets
            return wanted and self.has_result and not self.scene.calling.is_open
        if name in ("deal", "undo"):
            return self.scene.dealing.shown.table.phase == "dealing"
        if name == "call":
            return not self.is_holding
        return name in ("stacks", "purse", "explain", self.chip_control)

    @property
    def chip_control(self) -> str:
        return next(name for name in WORTH if name in self.cloth().controls)

    def actions(self) -> dict[str, Action | None]:
        shown = self.scene.dealing.shown
        return {
            "deal": self._deal,
            "undo": self._take_back if shown.table.staked(shown.player) else None,
            "more-bets": self._open_more_bets,
            "explain": self._explain,
        }

    def buttons(self) -> list[Button]:
        zone = self.cloth().controls.get("menu")
        if not (zone and self._explore):
            return []
        (button,) = control_buttons(self.scene.view, {"menu": self._explore})
        return [button._replace(name="explore", label=self.stage.words("visit.explore"))]

    def topics(self) -> dict[str, str]:
        return {"undo": "take_back"}

    def takes(self, touch: Touch) -> bool:
        """A press ends the hold. It does no more if the last three cards then cover the layout."""
        dealing = self.scene.dealing
        if touch.act != "press" or not (dealing.is_at_rest and self.is_holding):
            return False
        self._news.dismiss(dealing.shown)
        return dealing.shown.table.takes_calls

    def tapped(self, point: Point) -> bool:
        """A tap on a card bets there. After More bets, one on their own chips opens a menu."""
        view = self.scene.view
        if view.calling.is_open or (self.more_bets and piece_at(view.own_pieces, point)):
            return False
        if view.layout.place_at(point):
            self.scene.betting.let_go(Chip(self.chip_control, self.chip), point)
        return True

    def speech(self, dealers: Speech) -> Speech:
        """With an instruction or a result to give, the card is left blank for `paint` to fill."""
        if self.step or self._results:
            return Speech("")
        return dealers if self.scene.dealing.is_busy else Speech(dealers.headline)

    def paint(self) -> list[Item]:
        view, step = self.scene.view, self.step
        items = [*guidance.turns_left(view), guidance.on_the_table(view)]
        if not (self.more_bets or view.calling.is_open):
            items += (self.has_result and guidance.dark_cards(view)) or guidance.motto(view)
        if step:
            items.append(guidance.instruction(view, self._told(step), step.ask))
        elif results := self._results:
            said = dealers_speech(view.words, view.shown, self.scene.dealing.playback.beat, False)
            items.append(guidance.headline(view, said.headline, said.detail, gain_of(results)))
        return items

    def paint_over(self) -> list[Item]:
        scene, view, step = self.scene, self.scene.view, self.step
        if self.stage.top is not scene:
            return []
        if self.is_holding and scene.dealing.is_at_rest:
            moves = not self.stage.settings.reduced_motion
            return winnings(view, self._results, self._news.progress(view.shown) if moves else None)
        rect = rect_of(view, step.target) if step else None
        if not rect or scene.hand.carried:
            return []
        beckon = sin(pi * self._asked_for / _BECKON_SECONDS) ** 2 * self._beckons
        drawn_back = round(guidance.DRAWN_BACK * beckon)
        return [guidance.fist_at(rect, view.layout.board, drawn_back, guidance.worth_reading(view))]

    def update(self, seconds: float) -> bool:
        dealing = self.scene.dealing
        held = dealing.is_at_rest and self.is_holding
        if held:
            self._news.pass_time(dealing.shown, seconds)
        step = self.step
        changed = held or step != self._asked or (step is not None and self._beckons)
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
    def _may_bet(self) -> bool:
        shown = self.scene.dealing.shown
        return shown.table.purses[shown.player] >= self.chip

    @property
    def _beckons(self) -> bool:
        moves = not self.stage.settings.reduced_motion
        return moves and self._asked_for < _BECKONS * _BECKON_SECONDS

    @property
    def _results(self) -> list[Settled]:
        dealing = self.scene.dealing
        return own_results(dealing.shown, dealing.playback.beat)

    def _told(self, step: Step) -> str:
        """With nothing to teach, the last turn stays in sight."""
        words = self.stage.words
        if step.told:
            return words(f"visit.told.{step.told}", amount=dollars(self.chip))
        said = dealers_speech(words, self.scene.dealing.shown, None, False)
        return f"{said.headline}\n{said.detail}" if self._results else said.headline

    def _deal(self) -> None:
        scene, dealing, table = self.scene, self.scene.dealing, self.game.table
        staked = table.staked(dealing.player)
        if not (staked or self.has_result or table.is_last_turn):
            scene.asides.say(Slip(self.stage.words("visit.bet_first"), refused=True))
            return
        self._news.dismiss(dealing.shown)
        if self._queries_deal():
            self._queried_after = dealing.shown.act
            scene.calling.first = None
            return
        self._coppers_declined += bool(self.step and self.step.ask.startswith("copper"))
        self._knows_copper |= self._coppers_declined >= _COPPER_OFFERS or any(
            stack.coppered for stack in table.stacks_of(dealing.player)
        )
        if staked:
            dealing.run_on()
        else:
            dealing.deal()

    def _queries_deal(self) -> bool:
        """Once a turn, and only of one who has a chip to bet."""
        view = self.scene.view
        if not self._may_bet or self._queried_after is view.shown.act:
            return False
        board_is_coming = view.table.takes_calls and not view.calling.cards
        return board_is_coming or second_thought(view) is not None

    def _take_back(self) -> None:
        dealing = self.scene.dealing
        self.scene.asides.say(None)
        dealing.submit([latest_chip_back(dealing.shown, self.chip)])

    def _open_more_bets(self) -> None:
        self.more_bets = True
        self._more_opened_at, self._queried_after = self.scene.dealing.shown.table, None

    def _explain(self) -> None:
        from faro.stage.explain import open_explain  # not needed at launch

        self.hush()
        self._stage.open_attraction(lambda stage: open_explain(stage, self.scene))
