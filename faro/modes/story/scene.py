"""A scene of the story, told a line at a time in the room where it happens."""

from collections.abc import Iterable, Sequence
from functools import partial

from faro.game.story import road
from faro.game.story.houses import house_named
from faro.game.story.tale import Answer, Keepsake, Line, StoryScene
from faro.gui import styles
from faro.gui.controls import Action, control_at
from faro.gui.grounds import plate
from faro.gui.inputs import Touch
from faro.gui.layout import Column, Node, Panel, Row, Sheet
from faro.gui.widgets import Button, Paragraph, picture
from faro.modes.story.journey import Journey
from faro.modes.story.parts import InRoom, keepsake
from faro.modes.story.wording import use_of
from faro.rules.money import dollars
from faro.screens.parts import face


class ScenePage(InRoom):
    size, at = (1720, 290), (0.5, 0.97)

    def __init__(self, journey: Journey, scene: StoryScene, then: Action | None = None) -> None:
        super().__init__(journey, house=house_named(journey.tale.houses, scene.house))
        self._scene, self._had = scene, journey.progress.keepsakes
        self._lines, self._at = self._said(scene.lines), 0
        self._then = then or journey.go_on
        self._asks = bool(scene.answers)

    def sheets(self) -> Sequence[Node]:
        words, sheets = self.words, [*super().sheets()]
        place = words(
            "story.place",
            house=words.pick(self.house.name),
            purse=dollars(self.journey.progress.purse),
        )
        sheets.append(
            Sheet(
                Panel(Paragraph((place, styles.SUM)), partial(plate, name="slip"), 24, 12),
                (720, 60),
                (0.03, 0.03),
            )
        )
        if self._is_last and self._asks:
            answers = (self._answer(at, answer) for at, answer in enumerate(self._scene.answers))
            sheets.insert(0, Sheet(Column(*answers), (900, 200), (0.5, 0.5)))
        elif self._is_last and (gained := self._gained):
            things = Column(*(keepsake(words, kept, 150) for kept in gained))
            sheets.append(Sheet(Panel(things, plate, 36, 22), (700, 190), (0.5, 0.5)))
        elif self.stage.settings.high_contrast:  # the wall is plain, so the room is hung on it
            room = picture(self.house.room, 1040, 585, cut="cropped")
            sheets.append(Sheet(room, (1040, 585), (0.5, 0.27)))
        return sheets

    def sheet(self) -> Node:
        words, line = self.words, self._lines[self._at] if self._lines else Line({})
        style = (styles.READING if line.who else styles.ASIDE).sized(40)
        name = words.pick(line.who.name) if line.who else ""
        said = Paragraph((name, styles.SUBHEAD), (words.pick(line.says), style), align="left")
        onward = Button("next", words("button.next"), self._next, "red", 84, size=32)
        if (
            self._is_last and self._asks
        ):  # it keeps the focus, so that a hasty Enter chooses nothing
            onward = Button(
                "next", words("story.choose"), partial(self.stage.sound, "refuse"), "dark", 84
            )
        buttons = Column(
            onward,
            Button("skip", words("story.skip"), None if self._is_last else self._skip, "dark", 56),
        )
        who = face(line.who.portrait, 236).wide(190) if line.who else Node().wide(20)
        return Panel(Row(who, said, buttons.wide(200), gap=30), plate, 34, 26)

    def touch(self, touch: Touch) -> None:
        """A press anywhere turns to the next line."""
        if (
            touch.act == "press"
            and not control_at(self.controls(), touch.point)
            and not (self._is_last and self._asks)
        ):
            self._next()
        else:
            super().touch(touch)

    def key(self, name: str) -> bool:
        if reads_on := name == "enter" and not (self._is_last and self._asks):
            self._next()
        return reads_on

    def back(self) -> None:
        self.journey.nights.leave()

    @property
    def _is_last(self) -> bool:
        return self._at >= len(self._lines) - 1

    @property
    def _gained(self) -> list[Keepsake]:
        progress = road.played(self.journey.progress, self._scene, None)
        return self._shown(name for name in progress.keepsakes if name not in self._had)

    def _shown(self, names: Iterable[str]) -> list[Keepsake]:
        held = (self.journey.tale.keepsakes[name] for name in names)
        return [kept for kept in held if kept.name]

    def _said(self, lines: Iterable[Line]) -> list[Line]:
        return [line for line in lines if line.condition.holds(self.journey.progress.keepsakes)]

    def _answer(self, at: int, answer: Answer) -> Node:
        words, money = self.words, "pays" if answer.pays > 0 else "costs"
        notes = [words(f"story.{money}", amount=dollars(abs(answer.pays)))] * bool(answer.pays)
        notes += [use_of(words, kept) for kept in self._shown(answer.gives)]
        choose = (
            partial(self._choose, answer)
            if answer.pays + self.journey.progress.purse >= 0
            else None
        )
        note = " ".join(filter(None, notes))
        return Button(
            f"answer {at + 1}", words.pick(answer.label), choose, height=104, size=32, note=note
        )

    def _choose(self, answer: Answer) -> None:
        """It is saved before its outcome is told."""
        self.journey.keep(road.played(self.journey.progress, self._scene, answer))
        self._asks = False
        if lines := self._said(answer.lines):
            self._lines, self._at = lines, 0
        else:
            self._next()

    def _next(self) -> None:
        self.stage.sound("paper")
        if self._is_last:
            self.journey.keep(road.played(self.journey.progress, self._scene, None))
            self._then()
        else:
            self._at += 1

    def _skip(self) -> None:
        self._at = len(self._lines) - 1
        if not (self._asks or self._gained):
            self._next()
