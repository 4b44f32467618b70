"""The table as a visitor meets it: one chip, one instruction, and a Deal that runs on."""

from math import pi, sin

from faro.content.cloth import PlaceKind
from faro.content.rail_chips import WORTH
from faro.game.port import Game
from faro.gui.announcement import announce
from faro.gui.controls import Action
from faro.gui.inputs import Touch
from faro.gui.picture import Item
from faro.gui.spoken import Said
from faro.kiosk import guidance
from faro.kiosk.coach import Copper, Step, next_step, second_thought, try_a_gap
from faro.kiosk.exhibits_host import ExhibitsHost
from faro.kiosk.taking_back import latest_chip_back
from faro.kiosk.visitors_stage import VisitorsStage
from faro.rules.events import Event, Settled
from faro.rules.money import Cents, dollars
from faro.rules.spots import Order
from faro.rules.table import Table
from faro.rules.tally import Tally
from faro.table.paint.pointer_hint import rect_named
from faro.table.paint.winnings import winnings
from faro.table.popup import Popup
from faro.table.state.calling import Guessing
from faro.table.state.climax import Climax
from faro.table.state.drops import take_back
from faro.table.state.layout import PLAIN_KINDS
from faro.table.state.messages import Slip
from faro.table.state.own_results import gain_of, has_result, own_results
from faro.table.state.seat import Seat
from faro.table.state.setup import Feature, Setup
from faro.table.state.speech import Speech, dealers_speech

FLAT_KINDS: frozenset[PlaceKind] = frozenset({"card"})
LAST_LOOK_SECONDS = 4.0
_FEATURES = Feature.CHIPS | Feature.STACKS | Feature.PURSE | Feature.EXPLAIN | Feature.TAP_BETS
_FEATURES |= Feature.REMARKS | Feature.HURRY | Feature.CLIMAX
_COPPER_OFFERS = 2  # a visitor who deals past so many is not asked again
_BECKONS, _BECKON_SECONDS = 4, 1.2  # then the hand is still, within the five seconds of WCAG


class VisitorsHost(ExhibitsHost):
    group_size = 1

    def __init__(
        self, stage: VisitorsStage, game: Game, chip: Cents, ended: Action, explore: Action | None
    ) -> None:
        super().__init__(stage, game, Guessing, ended, explore)
        self.chip = chip
        self.more_bets = False
        self._knows_copper = False
        self._more_opened_at: Table | None = None
        self._queried_after: list[Event] | None = None  # the dealer's act, as `Shown` keeps it
        self._coppers_declined = 0
        self._asked: Step | None = None
        self._asked_for = 0.0

    @property
    def tally(self) -> Tally:
        shown = self.table.shown
        return shown.tallies[shown.player]

    @property
    def has_result(self) -> bool:
        return has_result(self.tally)

    @property
    def has_bet(self) -> bool:
        return self.has_result or bool(self.game.table.staked(self.seat.player))

    @property
    def is_ruined(self) -> bool:
        """Whether the visitor or the bank can play no more."""
        table, player = self.game.table, self.game.opening.player
        spent = table.purses[player] < self.chip and not table.staked(player)
        return spent or table.phase == "broken"

    @property
    def step(self) -> Step | None:
        view = self.table.view
        if not self.table.dealing.is_at_rest or self.is_ruined or self.is_holding:
            return None
        if view.table.takes_calls and not view.calling.cards:  # they come with the next frame
            return None
        copper: Copper = "known" if self._knows_copper else "new" if self.has_result else "unknown"
        in_hand = next((held for held, _ in self.seat.hand.carried), self.seat.hand.chosen)
        step = next_step(view, in_hand, copper, self._may_bet)
        if not step or not self._may_bet or in_hand or view.calling.first:
            return step
        if self._queried_after is view.shown.act:
            return second_thought(view) or step
        return (self._more_opened_at is view.table and try_a_gap(view)) or step

    def setup(self) -> Setup:
        table, shown, cloth = self.table, self.table.shown, self._stage.cloth
        take_back = self._take_back if shown.table.staked(shown.player) else None
        actions: dict[str, Action | None] = {"deal": self._deal, "undo": take_back}
        features = _FEATURES if self.more_bets else _FEATURES | Feature.TAP_ADDS
        if self.has_result and not table.calling.is_open:
            features |= Feature.COPPER
            actions |= {} if self.more_bets else {"more-bets": self._open_more_bets}
        if shown.table.phase == "dealing":
            features |= Feature.DEAL | Feature.UNDO
        return Setup(
            features if self.is_holding else features | Feature.CALL,
            actions,
            cloth,
            kinds=PLAIN_KINDS if self.more_bets else FLAT_KINDS,
            # The one chip is worth what the curator says, whatever its control is called.
            chips={next(name for name in WORTH if name in cloth.controls): self.chip},
            topics={"undo": "take_back", "clock": "clock"},
            focus=self._asked.target if self._asked else "",
        )

    def seat_for(self, touch: Touch) -> Seat | None:
        """A press ends the hold. It does no more if the last three cards then cover the layout."""
        if touch.act != "press" or not (self.table.dealing.is_at_rest and self.is_holding):
            return self.seat
        self.dismiss_news()
        return None if self.table.shown.table.takes_calls else self.seat

    def speech(self, dealers: Speech) -> Speech:
        """With an instruction or a result to give, the card is left blank for `paint` to fill."""
        if self.step or self._results:
            return Speech()
        return dealers if self.table.dealing.is_busy else dealers._replace(detail=None)

    def paint(self) -> list[Item]:
        view, step = self.table.view, self.step
        items = [*guidance.turns_left(view), guidance.on_the_table(view)]
        if not (self.more_bets or view.calling.is_open):
            items += (self.has_result and guidance.dark_cards(view)) or guidance.motto(view)
        if step:
            asked = view.words(f"visit.ask.{step.ask}")
            items.append(guidance.instruction(view, self._told(step), asked))
        elif results := self._results:
            said = dealers_speech(view.words, view.shown, self.table.dealing.playback.beat)
            cards, result, _ = said.texts(view.words)
            items.append(guidance.headline(view, cards, result, gain_of(results)))
        return items

    def spoken(self) -> list[Said]:
        step, words = self.step, self.words
        if not step:
            return []
        told = announce(f"visit.told.{step.told}", amount=dollars(self.chip))
        asked = announce(f"visit.ask.{step.ask}").aloud(words)
        return [Said(told.aloud(words) if step.told else ""), Said(asked)]

    def paint_over(self) -> list[Item]:
        view, step = self.table.view, self.step
        if isinstance(self.stage.top, Popup) or (self.is_holding and self.table.has_staged_turn):
            return []
        if self.is_holding and self.table.dealing.is_at_rest:
            moves = not self.stage.settings.reduced_motion
            return winnings(view, self._results, self._news.progress(view.shown) if moves else None)
        rect = rect_named(view, step.target) if step else None
        if not rect or self.seat.hand.carried:
            return []
        beckon = sin(pi * self._asked_for / _BECKON_SECONDS) ** 2 * self._beckons
        drawn_back = round(guidance.DRAWN_BACK * beckon)
        buttons = [zone.bounds for zone in view.layout.cloth.controls.values()]
        spared = guidance.worth_reading(view)
        return [guidance.pointing_at(rect, view.layout.board, drawn_back, spared, buttons)]

    def update(self, seconds: float) -> bool:
        dealing, rubbed_out = self.table.dealing, self._keep_to_one_guess()
        held = dealing.is_at_rest and self.is_holding
        if held:
            self._news.pass_time(dealing.shown, seconds)
        step = self.step
        changed = rubbed_out or held or step != self._asked or (step is not None and self._beckons)
        self._asked_for = self._asked_for + seconds if step == self._asked else 0
        self._asked = step
        table = self.table
        changed |= table.stage_ending(self._ruin)
        has_looked = table.has_staged_ending or table.rested >= LAST_LOOK_SECONDS
        if self.is_played_out and has_looked and not table.climax:
            self._ended()
        elif dealing.is_at_rest and self.game.table.phase == "opening" and not self.is_played_out:
            dealing.deal()
        return changed

    @property
    def _ruin(self) -> Climax | None:
        if not self.is_ruined:
            return None
        return Climax(
            "bank_broken" if self.game.table.phase == "broken" else "broke", self.tally.net
        )

    @property
    def _may_bet(self) -> bool:
        shown = self.table.shown
        return shown.table.purses[shown.player] >= self.chip

    @property
    def _beckons(self) -> bool:
        moves = not self.stage.settings.reduced_motion
        return moves and self._asked_for < _BECKONS * _BECKON_SECONDS

    @property
    def _results(self) -> list[Settled]:
        dealing = self.table.dealing
        return own_results(dealing.shown, dealing.playback.beat)

    def _told(self, step: Step) -> str:
        """With nothing to teach, the last turn stays in sight."""
        words = self.words
        if step.told:
            return words(f"visit.told.{step.told}", amount=dollars(self.chip))
        cards, result, _ = dealers_speech(words, self.table.shown, None).texts(words)
        return f"{cards}\n{result}" if self._results else cards

    def _deal(self) -> None:
        dealing, table = self.table.dealing, self.game.table
        staked = table.staked(self.seat.player)
        if not (staked or self.has_result or table.is_last_turn):
            self.table.messages.say(Slip(self.words("visit.bet_first"), refused=True))
            return
        self._news.dismiss(dealing.shown)
        if self._queries_deal():
            self._queried_after = dealing.shown.act
            self.table.calling.first = None
            return
        self._coppers_declined += bool(self.step and self.step.ask.startswith("copper"))
        self._knows_copper |= self._coppers_declined >= _COPPER_OFFERS or any(
            stack.coppered for stack in table.stacks_of(self.seat.player)
        )
        if staked:
            dealing.run_on()
        else:
            dealing.deal()

    def _queries_deal(self) -> bool:
        """Once a turn, and only of one who has a chip to bet."""
        view = self.table.view
        if not self._may_bet or self._queried_after is view.shown.act:
            return False
        board_is_coming = view.table.takes_calls and not view.calling.cards
        return board_is_coming or second_thought(view) is not None

    def _take_back(self) -> None:
        dealing = self.table.dealing
        self.table.messages.say(None)
        dealing.submit([latest_chip_back(dealing.shown, self.seat.player, self.chip)])

    def _open_more_bets(self) -> None:
        self.more_bets = True
        self._more_opened_at, self._queried_after = self.table.shown.table, None

    def _keep_to_one_guess(self) -> bool:
        """A new guess takes the old one's stake back, and a guess with no stake is rubbed out."""
        guessing, table = self.table.calling, self.game.table
        assert isinstance(guessing, Guessing)
        calls = {s.spot: s for s in table.stacks_of(self.seat.player) if isinstance(s.spot, Order)}
        if not table.takes_calls or guessing.order in calls or not (calls or guessing.guess):
            return False
        guessing.guess = None
        self.table.dealing.submit([take_back(stack) for stack in calls.values()])
        return True
