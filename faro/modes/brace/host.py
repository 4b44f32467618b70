"""A round of the brace game at the table, from the shuffle to the call."""

from functools import partial

from msgspec.structs import replace

from faro.content.cloth import Rect
from faro.game.brace import Score, box_by_lot, score_of
from faro.game.port import LiveGame
from faro.game.record import PLAYER, Ending, Opening, Record
from faro.gui.announcement import announce
from faro.gui.controls import Control
from faro.gui.geometry import row
from faro.gui.page import Page
from faro.gui.picture import Item
from faro.modes.brace.briefing import Briefing
from faro.modes.brace.close_up import shuffle_close_up
from faro.modes.brace.replay import WatchingBrace
from faro.modes.brace.tells import Tells
from faro.modes.brace.verdict import Verdict
from faro.modes.night_host import NightHost
from faro.modes.nights import Nights
from faro.table.host import Host
from faro.table.state.setup import EVERYTHING, NOTHING, Feature, Setup, features_of
from faro.table.state.speech import Speech

_SEATS = 3
_MAKE_ROOM = ("bar", "halve", "marker", "undo", "repeat", "clear")  # for the two calls
_CLOSE_UP_SECONDS, _RIFFLE_SECONDS = 3.6, 1.6
_SLOWER = {"riffle": 0.45, "draw": 0.6}  # for every box alike, to give the eye its chance


def open_brace(nights: Nights) -> None:
    begin = partial(_begin, nights, _score_so_far(nights))
    nights.show(Briefing(nights.stage, ("take_seat", begin), ("leave_table", nights.leave)))


def resume_round(nights: Nights, record: Record) -> Host:
    return Round(nights, nights.resume(record), _score_so_far(nights))


def _score_so_far(nights: Nights) -> Score:
    rounds = nights.store.nights(lambda night: night.mode == "brace") if nights.store else []
    return sum((night.score for night in rounds), Score())


def _begin(nights: Nights, score: Score) -> None:
    setup = nights.stage.assets.setup
    rules = nights.stage.assets.presets[setup.rules_name]
    seed = None if nights.seed is None else nights.seed + score.rounds
    opening = Opening(
        rules=rules,
        rules_name=setup.rules_name,
        bank=setup.bank,
        player=PLAYER,
        seed=seed,
        box=box_by_lot(seed),
        seats=_SEATS,
        company=setup.company[:_SEATS],
        deals=1,
        mode="brace",
    )
    game = nights.begin(opening).begin(max(setup.purse, 4 * rules.limit), shuffled=False)
    nights.sit(Round(nights, game, score))


class Round(NightHost):
    features = EVERYTHING & ~features_of(_MAKE_ROOM)

    def __init__(self, nights: Nights, game: LiveGame, score: Score) -> None:
        super().__init__(nights, game)
        self._score = score
        self._tells = Tells(self.table)
        # A round that is taken up before its first turn shows the shuffle again.
        self._shuffled_ago = _CLOSE_UP_SECONDS if game.table.turns else 0.0

    def setup(self) -> Setup:
        dealing = self.table.dealing
        beat, is_dealt_out = dealing.playback.beat, self.live.night.ending and dealing.is_at_rest
        return (
            super()
            .setup()
            ._replace(
                features=self.features
                & ~(Feature.DEAL | Feature.RUN_ON if is_dealt_out else NOTHING),
                pace=_SLOWER.get(beat.motion, 1) if beat else 1,
                beads=self._tells.beads(),
                riffles_evenly=self.game.opening.box == "stacked",
            )
        )

    def speech(self, dealers: Speech) -> Speech:
        if not self.table.dealing.is_at_rest:
            return dealers
        if self.game.table.phase == "opening":
            return Speech(announce("brace.dealer.boast"), announce("brace.dealer.watch"))
        your_call = announce("brace.dealer.your_call")
        return dealers._replace(detail=your_call) if self.live.night.ending else dealers

    def controls(self, usual: list[Control]) -> list[Control]:
        calls: dict[str, Ending] = {"brace": "called_brace", "square": "called_square"}
        room = self.table.layout.room_of(_MAKE_ROOM)
        room = Rect.around(room.centre, max(room.w - 12, 300), 120)
        for (name, ending), cell in zip(calls.items(), row(room, 2), strict=True):
            call = (
                None if self.table.shown.table.phase == "opening" else partial(self.reckon, ending)
            )
            label, note = self.words(f"brace.call.{name}"), self.words(f"brace.means.{name}")
            usual.append(Control(f"call-{name}", cell, label, call, size=36, note=note))
        return usual

    def help(self) -> None:
        self.stage.open(Briefing(self.stage))

    def paint_over(self) -> list[Item]:
        """The shuffle's close-up keeps its own time, so that a hasty press cannot lose it."""
        items = self._tells.doubled_edge()
        if self._shows_shuffle:
            still = self.stage.settings.reduced_motion
            items += shuffle_close_up(
                self.words,
                self.table.layout.board,
                evenly=self.table.setup.riffles_evenly,
                progress=1 if still else self._shuffled_ago / _RIFFLE_SECONDS,
            )
        return items

    def update(self, seconds: float) -> bool:
        self._tells.pack = self._tells.pack or self.live.record.pack
        showing = self._shows_shuffle
        self._shuffled_ago += seconds * showing
        return self._tells.update(seconds) or showing

    def back(self) -> None:
        self.pause("brace")

    @property
    def _shows_shuffle(self) -> bool:
        table = self.game.table
        fresh = self._shuffled_ago < _CLOSE_UP_SECONDS
        return fresh and table.phase == "dealing" and not table.turns

    def reckoning(self, ending: Ending) -> Page:
        nights, record = self.nights, replace(self.live.record, ending=ending)
        score = self._score + score_of(record)
        again, watch = partial(_begin, nights, score), partial(WatchingBrace.open, nights, record)
        choices = ("next_round", again), ("watch_round", watch), ("leave_table", nights.leave)
        return Verdict(self.stage, record, score, *choices)
