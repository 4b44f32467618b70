"""The table as it is being shown: the lagging game, the call board, the tab and what is said."""

from functools import partial

from faro.content.cloth import Cloth, Rect
from faro.content.dealers import USUAL, Manner, Occasion
from faro.content.rail_chips import rail_chips
from faro.game.port import Game
from faro.gui.memo import Memo
from faro.gui.motion import toward
from faro.gui.stage import Stage
from faro.rules.events import Event, Settled
from faro.rules.money import Cents
from faro.rules.spots import Order
from faro.table.state.beats import DRAWING
from faro.table.state.calling import Calling
from faro.table.state.chips import closed_up
from faro.table.state.climax import Climax, Kind, calls_of, of_a_call, of_a_win
from faro.table.state.dealing import Dealing
from faro.table.state.layout import EVERY_KIND, PLAIN_KINDS, Layout
from faro.table.state.messages import Messages
from faro.table.state.pieces import arrange, arrange_by_rail
from faro.table.state.rails import Rails, rails_of
from faro.table.state.remarks import Remarks, occasion_of
from faro.table.state.setup import Feature, Setup
from faro.table.state.shown import Shown
from faro.table.state.speech import term_to_explain
from faro.table.state.view import View

_SPEEDS = {"slow": 0.65, "normal": 1, "fast": 1.9}
_TAB_SECONDS = 0.25
# With a call on it, the last turn's cards come so much more slowly, and the second slowest.
_SUSPENSE = {"wave": 0.4, "clear": 0.35, "draw": 0.25}
_OTHERS_SUSPENSE = 0.5
_REMARKS: dict[Kind, Occasion] = {
    "called": "you_win",
    "miscalled": "you_lose",
    "parlay": "you_win",
    "big_win": "big_win",
    "bank_broken": "bank_broken",
    "broke": "you_are_broke",
    "unmasked": "unmasked",
}


class TableState:
    def __init__(self, stage: Stage, game: Game, calling: type[Calling] = Calling) -> None:
        self.stage, self.game = stage, game
        self.setup = Setup()
        self.tab_out, self.tab_wanted = 0.0, False
        self.win_to_beat: Cents = 0  # a win is staged only if it is larger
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
        self.climax: Climax | None = None
        self.has_staged_ending = False
        self._staged: list[Event] | None = None  # the dealer's act that last had a climax
        self._told = self.shown.act

    @property
    def shown(self) -> Shown:
        return self.dealing.shown

    @property
    def has_staged_turn(self) -> bool:
        return self._staged is self.shown.act

    @property
    def layout(self) -> Layout:
        usual_kinds = PLAIN_KINDS if self.stage.settings.plain_layout else EVERY_KIND
        cloth, kinds, chips = self._cloth, self.setup.kinds or usual_kinds, self._chips
        return self._memo(
            "layout",
            (id(cloth), kinds, chips),
            lambda: Layout(cloth if self.setup.rails else closed_up(cloth, chips), kinds),
        )

    @property
    def rails(self) -> Rails:
        cloth, count = self._cloth, self.setup.rails
        return self._memo("rails", (id(cloth), count), lambda: rails_of(cloth, count))

    @property
    def view(self) -> View:
        """From the seat of the player whom the dealer addresses."""
        return self.view_from(self.shown.player)

    def view_from(self, player: str) -> View:
        layout, stacks = self.layout, self.dealing.playback.stacks
        slots = self.calling.slots(layout.board)
        if self.setup.rails:
            return self._shared_view(player, layout, slots)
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
        played, climax = seconds * _SPEEDS[settings.speed], self.climax
        dealt = self.dealing.update(played * self._pace)
        self._follow_climax(played)
        changes = (
            self.climax is not climax or (playback.moves if climax else dealt),
            self._follow_story(),
            self.follow_calling(),
            self.calling.update(seconds),
        )
        return any(changes) or self.tab_out != tab_was

    def stage_ending(self, climax: Climax | None) -> bool:
        """Only once, and when the last turn has been told. Says whether it has now begun."""
        if not climax or self.has_staged_ending or not self.dealing.is_at_rest:
            return False
        self.has_staged_ending = True
        self._begin(climax)
        return True

    def skip(self) -> None:
        self.climax = None
        self.dealing.skip()
        self._follow_story()
        self.follow_calling()

    def come_to_rest(self) -> None:
        """What follows a turn waits for the next update, so that no first explanation is lost."""
        self.climax = None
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
        return self.setup.cloth or self.stage.usual_cloth

    @property
    def _chips(self) -> dict[str, Cents]:
        cloth, rules = self._cloth, self.game.opening.rules
        usual = partial(rail_chips, rules, cloth.controls)
        return self.setup.chips or self._memo("chips", (id(cloth),), usual)

    @property
    def _pace(self) -> float:
        """The turn stands still under a climax, unless that is its own suspense."""
        beat, pace = self.dealing.playback.beat, self.setup.pace
        if not beat or beat.motion not in DRAWING:
            return 0 if self.climax else pace
        if self.climax:
            return pace * _SUSPENSE.get(beat.motion, 1)
        return pace * _OTHERS_SUSPENSE if self.calling.is_open else pace

    def _shared_view(self, player: str, layout: Layout, slots: dict[Order, Rect]) -> View:
        cloth, rails, stacks = layout.cloth, self.rails, self.dealing.playback.stacks
        pieces = self._memo(
            "pieces", (layout, stacks, slots), lambda: arrange_by_rail(layout, stacks, rails, slots)
        )
        if rail := rails.get(player):
            kinds = layout.kinds
            layout = self._memo(player, (layout,), lambda: Layout(rail.seen_from(cloth), kinds))
        words = self.stage.words
        return View(words, layout, self.shown, player, pieces, self.calling, self._chips, {}, rails)

    def _begin(self, climax: Climax) -> None:
        self.climax, self._staged = climax, self.shown.act
        occasion = _REMARKS.get(climax.kind)
        if not (occasion and self.dealing.is_at_rest and occasion == occasion_of(self.shown)):
            self.remark_on(occasion)  # or else he has just made it

    def _follow_climax(self, seconds: float) -> None:
        if climax := self.climax:
            for sound in climax.pass_time(seconds):
                self.stage.sound(sound)
            if climax.age >= climax.seconds:
                self.climax = None
        shown, playback = self.shown, self.dealing.playback
        if not (beat := playback.beat):
            if climax and climax.kind == "last_turn":  # the host has cut the turn short
                self.climax = None
        elif beat.motion in DRAWING:
            calls = calls_of(shown.table, shown.player)
            if calls and not climax and self.has(Feature.CLIMAX):
                self._begin(Climax("last_turn", calls=calls))
        elif self.has(Feature.CLIMAX) and not self.has_staged_turn:
            events = (*shown.act, *playback.to_land)
            results = [e for e in events if isinstance(e, Settled) and e.punter == shown.player]
            if climax and climax.calls:
                self._begin(of_a_call(results, climax.calls))
            elif beat.motion == "pay":
                bank = self.setup.bank[0] if self.setup.bank else shown.table.bank
                if win := of_a_win(results, shown.before_act, self.win_to_beat, bank):
                    self.win_to_beat = max(self.win_to_beat, win.amount)
                    self._begin(win)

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
        """Once it has been told: a remark, an explanation, and the bell for a call."""
        stage, shown, known = self.stage, self.shown, self.stage.settings.explained
        self.messages.hear_talk(shown, stage.assets.punters)
        occasion = occasion_of(shown)
        if not (self.has_staged_turn and occasion in ("big_win", "you_win", "you_lose")):
            self.remark_on(occasion)  # or else what he said in its climax stands
        term = term_to_explain(shown, known)
        if term and self.has(Feature.NOTES) and not self.calling.is_open:
            self.messages.explain(stage.words, term)
            stage.change(explained=(*known, term))
        called_it = [
            event.punter
            for event in shown.act
            if isinstance(event, Settled) and isinstance(event.spot, Order) and event.gain > 0
        ]
        if called_it and not self.has_staged_turn:
            stage.sound("bell")
