"""The list of lessons."""

from collections.abc import Sequence
from functools import partial

from faro.content.lessons import load_lessons
from faro.errors import FaroError
from faro.game.lesson import Lesson
from faro.gui import styles
from faro.gui.controls import Action
from faro.gui.layout import Grid, Node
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
        self._nights, self._lessons = nights, lessons
        self._pages = Pages(5)

    def heading(self) -> str:
        return self.words("lesson.title")

    def body(self) -> Node:
        showing = self._pages.of(range(len(self._lessons)))
        return Grid([self._lesson(at) for at in showing], 250, 306, 28, line_gap=14)

    def footer(self) -> Node:
        return self.buttons(*self.choices, *self._pages.turners(len(self._lessons)), chief="")

    def _lesson(self, at: int) -> tuple[Node, ...]:
        lesson, words = self._lessons[at], self.words
        begin = partial(begin_lesson, self._nights, self._lessons, at)
        title = words.pick(lesson.title)
        parts = {
            "picture": Figure(partial(vignette, lesson, words), 305, 300),
            "title": Paragraph((title, styles.SUBHEAD)),
            "about": Paragraph((words.pick(lesson.about), styles.READING), down=0),
        }
        # They do what the button does, and so are no stops for the keyboard.
        pressable = (
            Pressable(p, f"{n} {at + 1}", title, begin, is_stop=False) for n, p in parts.items()
        )
        label = words("lesson.number", number=at + 1)
        return *pressable, Button(f"lesson {at + 1}", label, begin, "red", 76, size=32)
