"""The last turn or the shuffle, seen close and slowly, with a button for each sign in it."""

from collections.abc import Callable, Collection
from functools import partial

from faro.game.record import BoxName, SignName
from faro.game.signs import IN_THE_SHUFFLE, TRICK_OF
from faro.game.truth import Moment
from faro.gui import styles
from faro.gui.layout import Column, Node, Row
from faro.gui.page import Page
from faro.gui.spoken import Said
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Paragraph
from faro.modes.reading.figures import VIEWS, close_up
from faro.modes.reading.signs import strength

_SECONDS = 3.5


class LookAgain(Page):
    def __init__(
        self,
        stage: Stage,
        moment: Moment,
        tricks: Collection[BoxName],
        point_at: Callable[[SignName], object] | None,
    ) -> None:
        """With nothing to point with, the signs are named."""
        super().__init__(stage, ("resume", self.back), ("once_more", self._again))
        self._moment, self._point_at, self._age = moment, point_at, 0.0
        in_view = (
            [name for name in view if TRICK_OF[name] in tricks]
            for view in VIEWS
            if (view == IN_THE_SHUFFLE) != bool(moment.turn)
        )
        self._views = [view for view in in_view if view]
        self.size = (max(1400, 600 * len(self._views)), 1000)

    def heading(self) -> str:
        return self.words("read.the_turn" if self._moment.turn else "read.the_shuffle")

    def body(self) -> Node:
        asked = Paragraph((self.words("read.point") if self._point_at else "", styles.ASIDE))
        return Column(Row(*map(self._view, self._views), stacks=True), asked)

    def spoken(self) -> list[Said]:
        """The close views in words, in place of their lettering."""
        moment, words = self._moment, self.words
        views = [
            words(f"read.sign.{name}.{'seen' if moment.sign(name) else 'unseen'}")
            for view in self._views
            for name in view
        ]
        asked = words("read.point") if self._point_at else ""
        return [*map(Said, (self.heading(), *views, asked))]

    def update(self, seconds: float) -> bool:
        was, self._age = self._progress, self._age + seconds
        return self._progress != was

    @property
    def _progress(self) -> float:
        return 1 if self.stage.settings.reduced_motion else min(self._age / _SECONDS, 1)

    def _again(self) -> None:
        self._age = 0

    def _view(self, names: list[SignName]) -> Node:
        moment = self._moment
        shown = partial(strength, moment, settings=self.stage.settings)
        seen = close_up(self.words, names[0], shown, self._progress, moment.turn)
        buttons = Row(
            *(self._button(name).wide(250 if len(names) > 1 else 330) for name in names), gap=10
        )
        return Column(seen, buttons).sharing(1)

    def _button(self, name: SignName) -> Node:
        words, moment, point_at = self.words, self._moment, self._point_at
        is_there, label = bool(moment.sign(name)), words(f"read.sign.{name}.name")
        if point_at and name not in moment.pointed_at:
            is_named = is_there and self.stage.settings.plain_signs
            note = words("read.is_there") if is_named else ""
            return Button(
                f"sign {name}", f"{label}?", partial(point_at, name), height=84, size=27, note=note
            )
        note = words(
            "read.not_there" if not is_there else "read.noted" if point_at else "read.is_there"
        )
        action = self._again if is_there else None
        return Button(f"sign {name}", label, action, height=84, size=27, note=note, chosen=is_there)
