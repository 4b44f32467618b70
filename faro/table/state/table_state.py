"""The table as it is being shown: the lagging game, the call board, the tab and what is said."""

from functools import partial

from faro.content.cloth import Cloth
from faro.content.dealers import USUAL, Manner, Occasion
from faro.content.rail_chips import rail_chips
from faro.game.port import Game
from faro.gui.memo import Memo
from faro.gui.motion import toward
from faro.gui.stage import Stage
from faro.punters.talk import is_big_win
from faro.rules.events import Settled
from faro.rules.money import Cents
from faro.rules.spots import Order
from faro.table.state.beats import DRAWING
from faro.table.state.calling import Calling
from faro.table.state.chips import closed_up
from faro.table.state.dealing import Dealing
from faro.table.state.layout import EVERY_KIND, PLAIN_KINDS, Layout
from faro.table.state.messages import Messages
from faro.table.state.own_results import gain_of, own_results
from faro.table.state.pieces import arrange
from faro.table.state.remarks import Remarks, occasion_of
from faro.table.state.setup import Feature, Setup
from faro.table.state.shown import Shown
from faro.table.state.speech import term_to_explain
from faro.table.state.view import View

_SPEEDS = {"slow": 0.65, "normal": 1, "fast": 1.9}
_TAB_SECONDS = 0.25
_SUSPENSE = 0.5  # the cards of a called turn come so much more slowly


class TableState:
    def __init__(self, stage: Stage, game: Game, calling: type[Calling] = Calling) -> None:
        self.stage, self.game = stage, game
        self.setup = Setup()
        self.tab_out, self.tab_wanted = 0.0, False
        self._calling = calling
        self._memo = Memo()
        self.start_over()

    def start_over(self) -> None:
        """From whatever the game has to tell, as on arriving, or after a replay's seek."""
        self.dealing = Dealing(self.game, self.stage.sound)
        self.messages = Messages(self.game.opening.seed)
        self.remarks = Remarks(self.game.opening.seed)
        self.calling = self._calling()
        self.shows_result = False
        self.rested = 0.0  # seconds since the table last moved, or was covered
        self._told = self.shown.act

    @property
    def shown(self) -> Shown:
        return self.dealing.shown

    @property
    def layout(self) -> Layout:
        usual_kinds = PLAIN_KINDS if self.stage.settings.plain_layout else EVERY_KIND
        cloth, kinds, chips = self._cloth, self.setup.kinds or usual_kinds, self._chips
        return self._memo(
            "layout", (id(cloth), kinds, chips), lambda: Layout(closed_up(cloth, chips), kinds)
        )

    @property
    def view(self) -> View:
        """From the seat of the player whom the dealer addresses."""
        return self.view_from(self.shown.player)

    def view_from(self, player: str) -> View:
        layout, stacks = self.layout, self.dealing.playback.stacks
        slots = self.calling.slots(layout.board)
        pieces = self._memo(
            f"pieces {player}",
            (layout, stacks, slots),
            lambda: arrange(layout, stacks, player, slots),
        )
        words, profiles = self.stage.words, self.stage.assets.punters
        return View(words, layout, self.shown, player, pieces, self.calling, self._chips, profiles)

    @property
    def manner(self) -> Manner:
        return self.stage.assets.manner(self.setup.dealer.manner if self.setup.dealer else USUAL)

    def remark_on(self, occasion: Occasion | None) -> None:
        if self.has(Feature.REMARKS):
            self.remarks.make(occasion, self.manner, self.shown.table.deal)

    def has(self, feature: Feature) -> bool:
        return feature in self.setup.features

    @property
    def offered(self) -> set[str]:
        """The names of the map's controls that are there for the player just now."""
        setup, cloth = self.setup, self._cloth
        return self._memo(
            "offered",
            (id(cloth), setup.features),
            lambda: set(filter(setup.offers, cloth.controls)),
        )

    def update(self, seconds: float) -> bool:
        settings, playback = self.stage.settings, self.dealing.playback
        playback.moves, self.dealing.hurries = not settings.reduced_motion, self.has(Feature.HURRY)
        tab_was, slide = self.tab_out, seconds / _TAB_SECONDS if playback.moves else 1
        self.tab_out = toward(tab_was, self.tab_wanted, slide)
        pace = _SPEEDS[settings.speed] * self.setup.pace
        if playback.beat and playback.beat.motion in DRAWING and self.calling.is_open:
            pace *= _SUSPENSE
        changes = (
            self.dealing.update(seconds * pace),
            self._follow_story(),
            self.follow_calling(),
            self.calling.update(seconds),
        )
        return any(changes) or self.tab_out != tab_was

    def skip(self) -> None:
        self.dealing.skip()
        self._follow_story()
        self.follow_calling()

    def come_to_rest(self) -> None:
        """What follows a turn waits for the next update, so that no first explanation is lost."""
        self.dealing.skip()
        self.shows_result |= self.shown.act is not self._told
        self.follow_calling()
        self.calling.forward, self.tab_out, self.rested = 1, self.tab_wanted, 0
        self.messages.clear()

    def follow_calling(self) -> bool:
        calling, table, beat = self.calling, self.shown.table, self.dealing.playback.beat
        was = calling.is_open
        if beat or not table.takes_calls:
            calling.first = None  # half a call is none
        if table.takes_calls and not beat and not calling.cards and self.has(Feature.CALL):
            calling.begin(table)
            self.stage.sound("bell")
        elif calling.cards and (table.phase == "opening" or (beat and beat.motion == "gather")):
            calling.end()
        elif calling.cards and beat and table.takes_calls:
            # The turn is watched where the player's money is: on a call, or else on the layout.
            own = [isinstance(s.spot, Order) for s in table.stacks_of(self.shown.player)]
            calling.is_open = any(own) or (calling.is_open and not own)
        return calling.is_open != was

    @property
    def _cloth(self) -> Cloth:
        return self.setup.cloth or self.stage.assets.cloth()

    @property
    def _chips(self) -> dict[str, Cents]:
        cloth, rules = self._cloth, self.game.opening.rules
        usual = partial(rail_chips, rules, cloth.controls)
        return self.setup.chips or self._memo("chips", (id(cloth),), usual)

    def _follow_story(self) -> bool:
        beat = self.dealing.playback.beat
        if beat and beat.motion in (*DRAWING, "gather", "riffle"):
            self.messages.say(None)
        if self.shown.act is self._told:
            return False
        self.shows_result, self.rested = True, 0
        if not self.dealing.is_at_rest:
            return False
        self._told = self.shown.act
        self._mark_the_turn()
        return True

    def _mark_the_turn(self) -> None:
        """Once it has been told: a remark, an explanation, the bell and a cheer."""
        stage, shown, known = self.stage, self.shown, self.stage.settings.explained
        self.messages.hear_talk(shown, stage.assets.punters)
        self.remark_on(occasion_of(shown))
        term = term_to_explain(shown, known)
        if term and self.has(Feature.NOTES) and not self.calling.is_open:
            self.messages.explain(stage.words, term)
            stage.change(explained=(*known, term))
        called_it = [
            event.punter
            for event in shown.act
            if isinstance(event, Settled) and isinstance(event.spot, Order) and event.gain > 0
        ]
        if called_it:
            stage.sound("bell")
        won_big = is_big_win(gain_of(own_results(shown, None)), shown.table)
        if self.has(Feature.CHEER) and (won_big or shown.player in called_it):
            self.messages.cheer = 0
