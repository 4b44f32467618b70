"""The list of lessons."""

from collections.abc import Sequence
from functools import partial

from faro.content.lessons import load_lessons
from faro.errors import FaroError
from faro.game.lesson import Lesson
from faro.gui import styles
from faro.gui.controls import Action
from faro.gui.layout import Column, Grid, Node, Row
from faro.gui.page import Page
from faro.gui.paging import Pages
from faro.gui.widgets import Button, Figure, Paragraph, Pressable
from faro.modes.free_play.host import new_night
from faro.modes.lessons.host import Teaching
from faro.modes.lessons.vignette import vignette
from faro.modes.nights import Nights
from faro.screens.dialogs import Message
from faro.table.scene import TableScene


def open_lessons(nights: Nights) -> None:
    stage, words = nights.stage, nights.stage.words
    try:
        lessons, why_none = load_lessons(stage.library, stage.assets.cloth()), words("lesson.none")
    except FaroError as error:
        lessons, why_none = [], str(error).splitlines()[0]
    if not lessons:
        stage.open(Message(stage, words("lesson.title"), why_none))
    else:
        stage.open(LessonList(nights, lessons))


def begin_lesson(nights: Nights, lessons: Sequence[Lesson], at: int) -> None:
    following: tuple[str, Action] | None = None
    if lessons[at + 1 :]:
        following = "next", partial(begin_lesson, nights, lessons, at + 1)
    elif nights.store:
        following = "take_seat", partial(new_night, nights)
    nights.stage.open(TableScene(Teaching(nights, lessons[at], at + 1, following)))


class LessonList(Page):
    size = (1780, 940)

    def __init__(self, nights: Nights, lessons: Sequence[Lesson]) -> None:
        super().__init__(nights.stage)
        self._lessons = lessons
        self._pages = Pages(5)
        # Speech finds a button's picture and title by their having the very same action.
        self._begin = [partial(begin_lesson, nights, lessons, at) for at in range(len(lessons))]

    def heading(self) -> str:
        return self.words("lesson.title")

    def body(self) -> Node:
        showing = self._pages.of(range(len(self._lessons)))
        if not self.is_tall:
            return Grid([self._column(at) for at in showing], 250, 306, 28, line_gap=14)
        buttons = Grid([*map(self._button, showing)], 250)
        return Column(*map(self._row, showing), buttons, gap=20)

    def footer(self) -> Node:
        return self.buttons(*self.choices, *self._pages.turners(len(self._lessons)), chief="")

    def _column(self, at: int) -> tuple[Node, ...]:
        lesson, words = self._lessons[at], self.words
        parts = {
            "picture": self._picture(at),
            "title": Paragraph((words.pick(lesson.title), styles.SUBHEAD)),
            "about": Paragraph((words.pick(lesson.about), styles.READING), down=0),
        }
        return *(self._pressable(at, *part) for part in parts.items()), self._button(at)

    def _row(self, at: int) -> Node:
        lesson, words = self._lessons[at], self.words
        told = Paragraph(
            (words("lesson.number", number=at + 1).upper(), styles.RUBRIC),
            (words.pick(lesson.title), styles.SUBHEAD.sized(42)),
            (words.pick(lesson.about), styles.READING.sized(34)),
            align="left",
        )
        return self._pressable(at, "picture", Row(self._picture(at).wide(250), told, gap=30))

    def _picture(self, at: int) -> Node:
        return Figure(partial(vignette, self._lessons[at], self.words), 305, 300)

    def _pressable(self, at: int, name: str, part: Node) -> Node:
        """It does what the button does, and so is no stop for the keyboard."""
        title = self.words.pick(self._lessons[at].title)
        return Pressable(part, f"{name} {at + 1}", title, self._begin[at], is_stop=False)

    def _button(self, at: int) -> Node:
        label = self.words("lesson.number", number=at + 1)
        return Button(f"lesson {at + 1}", label, self._begin[at], "red", 76, size=32)
