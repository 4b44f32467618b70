"""Watching a round again, with each sleight marked once the call has been made."""

from collections.abc import Callable
from functools import partial

from faro.content.cloth import Rect
from faro.game.brace import Sleight, sleights
from faro.game.record import VERDICTS, Record
from faro.rules.cards import RANK_OF
from faro.rules.money import dollars
from faro.stage import inks
from faro.stage.brace.close_up import shuffle_close_up
from faro.stage.brace.tells import Tells
from faro.stage.buttons import Action, Button
from faro.stage.modes.watching import Watching
from faro.stage.painters.chips import tag
from faro.stage.picture import Item, Shape, Sprite, art
from faro.stage.stage import Stage
from faro.stage.table.phrases import rank_words
from faro.stage.table.slip import Slip, paint_slip

_LINGERS_SECONDS = 3.5


class WatchingBrace(Watching):
    def __init__(
        self,
        stage: Stage,
        record: Record,
        leave: Action,
        keep_script: Callable[[int, str], object] | None = None,
    ) -> None:
        super().__init__(stage, record, leave, keep_script)
        self._box = record.opening.box if record.ending in VERDICTS else None
        self._sleights = {s.turn: s for s in sleights(record)} if self._box else {}
        self._tells = Tells()
        self._tells.pack = record.pack
        self._lingered = 0, 0.0  # at which stop, and for how long

    def update(self, seconds: float) -> bool:
        changed = self._tells.update(self.scene, seconds)
        stop, lingered = self._lingered
        lingered = lingered + seconds if stop == self.replay.stop else 0
        self._lingered = self.replay.stop, lingered
        lingers = (self._marked or self._at_shuffle) and lingered < _LINGERS_SECONDS
        return changed if lingers else super().update(seconds) or changed

    def beads(self, true: tuple[float, ...]) -> tuple[float, ...]:
        return self._tells.beads(self.scene, true)

    def buttons(self) -> list[Button]:
        """The way to the next sleight takes the place of the change of speed."""
        if not self._sleights:
            return super().buttons()
        turns = list(self._sleights)
        following = next((turn for turn in turns if turn > self.replay.stop), turns[0])
        label, action = self.stage.words("brace.next_sleight"), partial(self._show, following)
        return [
            b._replace(name="sleight", label=label, action=action) if b.name == "pace" else b
            for b in super().buttons()
        ]

    def paint(self) -> list[Item]:
        wire, last = self._wire, max(self.replay.last_stop, 1)
        marks = [Rect.around(wire.at(turn / last, 0.5), 30, 30) for turn in self._sleights]
        items = super().paint()
        return [*items, *(Sprite(art("copper"), mark, 1) for mark in marks)]

    def paint_over(self) -> list[Item]:
        scene, words = self.scene, self.stage.words
        items = self._tells.doubled_edge(scene)
        if self._at_shuffle:
            stacked = self._box == "stacked"
            slip = Slip(words("brace.mark.even" if stacked else "brace.mark.ragged"))
            items += shuffle_close_up(words, scene.layout.board, evenly=stacked)
            items += paint_slip(scene.layout, slip)
        elif sleight := self._marked:
            pile = scene.layout.cloth.fixtures["loser-pile"].bounds
            items += [
                Shape("glow", pile.grown(14), inks.EMBER, radius=6),
                tag(pile.at(0.5, 0.9), words(f"brace.mark.tag.{self._box}"), inks.EMBER),
                *paint_slip(scene.layout, self._slip(sleight)),
            ]
        return items

    @property
    def _at_shuffle(self) -> bool:
        return bool(self._box) and self.replay.stop == 0

    @property
    def _marked(self) -> Sleight | None:
        table = self.scene.dealing.shown.table
        return (
            self._sleights.get(self.replay.stop) if len(table.turns) == self.replay.stop else None
        )

    def _slip(self, sleight: Sleight) -> Slip:
        words = self.stage.words
        _, should_have_won = self.game.table.loser_and_winner(sleight.second, sleight.first)
        says = words(
            f"brace.mark.{self._box}",
            number=list(self._sleights).index(sleight.turn) + 1,
            count=len(self._sleights),
            card=rank_words(words, "the", RANK_OF[should_have_won]),
        )
        cost = "you" if sleight.cost_player > 0 else "others" if sleight.cost_table else "nothing"
        amounts = {"you": dollars(sleight.cost_player), "table": dollars(sleight.cost_table)}
        return Slip(says, words(f"brace.cost.{cost}", **amounts))

    def _show(self, turn: int) -> None:
        """Deals that turn again, and stops there."""
        self.playing = False
        self.scene.dealing.skip()
        self.seek(turn - 1)
        self.scene.dealing.deal()
