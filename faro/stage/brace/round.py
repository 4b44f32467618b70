"""A round of the brace game at the table, from the shuffle to the call."""

from functools import partial

from msgspec.structs import replace

from faro.content.cloth import Rect
from faro.game.brace import Score, box_by_lot, score_of
from faro.game.port import LiveGame
from faro.game.record import PLAYER, Ending, Opening, Record
from faro.stage.brace.briefing import Briefing
from faro.stage.brace.close_up import shuffle_close_up
from faro.stage.brace.tells import Tells
from faro.stage.brace.verdict import Verdict
from faro.stage.brace.watching import WatchingBrace
from faro.stage.buttons import Action, Button, row
from faro.stage.modes.pause import Pause
from faro.stage.modes.sideshow import Sideshow
from faro.stage.picture import Item
from faro.stage.stage import Stage
from faro.stage.table.host import Host
from faro.stage.table.scene import TableScene
from faro.stage.table.speech import Speech
from faro.store.journal import Journal

_SEATS = 3
_MAKE_ROOM = ("bar", "halve", "marker", "undo", "repeat", "clear")  # for the two calls
_CLOSE_UP_SECONDS, _RIFFLE_SECONDS = 3.6, 1.6
_SLOWER = {"riffle": 0.45, "draw": 0.6}  # for every box alike, to give the eye its chance


def open_brace(stage: Stage, seed: int | None = None) -> None:
    show = Sideshow(stage, seed)
    begin = partial(_begin, show, _score_so_far(show))
    show.show(Briefing(stage, ("take_seat", begin), ("leave_table", show.leave)))


def take_up_brace(stage: Stage, record: Record, journal: Journal) -> None:
    show = Sideshow(stage, journal=journal)
    game = show.game(record.opening).resume(record)
    show.show(TableScene(Round(show, game, _score_so_far(show))))


def _score_so_far(show: Sideshow) -> Score:
    nights = show.desktop.store.nights(lambda night: night.mode == "brace") if show.desktop else []
    return sum((night.score for night in nights), Score())


def _begin(show: Sideshow, score: Score) -> None:
    setup, rules = show.stage.props.setup, show.usual_rules
    seed = None if show.seed is None else show.seed + score.rounds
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
    game = show.new_game(opening).begin(max(setup.purse, 4 * rules.limit), shuffled=False)
    show.show(TableScene(Round(show, game, score)))


class Round(Host):
    def __init__(self, show: Sideshow, game: LiveGame, score: Score) -> None:
        super().__init__(show.stage, game)
        self.live = game
        self._show, self._score = show, score
        self._tells = Tells()
        # A round that is taken up before its first turn shows the shuffle again.
        self._shuffled_ago = _CLOSE_UP_SECONDS if game.table.turns else 0.0

    def offers(self, name: str) -> bool:
        if name in ("deal", "run-on"):
            return not (self.live.night.ending and self.scene.dealing.is_at_rest)
        return name not in _MAKE_ROOM

    def actions(self) -> dict[str, Action]:
        help_ = {"help": lambda: self.stage.open(Briefing(self.stage))}
        return self._show.table_actions(self.scene) | help_

    def speech(self, dealers: Speech) -> Speech:
        words, dealing = self.stage.words, self.scene.dealing
        if not dealing.is_at_rest:
            return dealers
        if self.game.table.phase == "opening":
            return Speech(words("brace.dealer.boast"), words("brace.dealer.watch"))
        if self.live.night.ending:
            return Speech(dealers.headline, words("brace.dealer.your_call"))
        return dealers

    def pace(self) -> float:
        beat = self.scene.dealing.playback.beat
        return _SLOWER.get(beat.motion, 1) if beat else 1

    def buttons(self) -> list[Button]:
        words, shuffled = self.stage.words, self.scene.dealing.shown.table.phase != "opening"
        calls: dict[str, Ending] = {"brace": "called_brace", "square": "called_square"}
        room = self.scene.layout.room_of(_MAKE_ROOM)
        room = Rect.around(room.centre, max(room.w - 12, 300), 120)
        return [
            Button(
                f"call-{name}",
                cell,
                words(f"brace.call.{name}"),
                partial(self._call, ending),
                "ivory",
                shuffled,
                size=36,
                note=words(f"brace.means.{name}"),
            )
            for (name, ending), cell in zip(calls.items(), row(room, 2), strict=True)
        ]

    def riffles_evenly(self) -> bool:
        return self.game.opening.box == "stacked"

    def beads(self, true: tuple[float, ...]) -> tuple[float, ...]:
        return self._tells.beads(self.scene, true)

    def paint_over(self) -> list[Item]:
        """The shuffle's close-up keeps its own time, so that a hasty press cannot lose it."""
        items = self._tells.doubled_edge(self.scene)
        if self._shows_shuffle:
            still = self.stage.settings.reduced_motion
            items += shuffle_close_up(
                self.stage.words,
                self.scene.layout.board,
                evenly=self.riffles_evenly(),
                progress=1 if still else self._shuffled_ago / _RIFFLE_SECONDS,
            )
        return items

    def update(self, seconds: float) -> bool:
        self._tells.pack = self._tells.pack or self.live.record.pack
        showing = self._shows_shuffle
        self._shuffled_ago += seconds * showing
        return self._tells.update(self.scene, seconds) or showing

    def back(self) -> None:
        self.stage.open(Pause(self._show, "brace"))

    @property
    def _shows_shuffle(self) -> bool:
        table = self.game.table
        fresh = self._shuffled_ago < _CLOSE_UP_SECONDS
        return fresh and table.phase == "dealing" and not table.turns

    def _call(self, ending: Ending) -> None:
        show, record = self._show, replace(self.live.record, ending=ending)
        show.end(ending)
        score = self._score + score_of(record)
        self._shuffled_ago = _CLOSE_UP_SECONDS
        choices = (
            ("next_round", partial(_begin, show, score)),
            ("watch_round", partial(show.watch, record, WatchingBrace)),
            ("leave_table", show.leave),
        )
        self.stage.open(Verdict(self.stage, record, score, *choices))
        self.stage.sound("bell")
