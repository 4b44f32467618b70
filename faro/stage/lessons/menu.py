"""The list of lessons."""

from collections.abc import Sequence
from functools import partial

from faro.content.cloth import Rect
from faro.content.lessons import load_lessons
from faro.errors import FaroError
from faro.game.lesson import Lesson
from faro.stage import inks
from faro.stage.buttons import Action, Button, row
from faro.stage.desktop import Desktop
from faro.stage.lessons.host import Teaching
from faro.stage.lessons.offer import withdraw_offer
from faro.stage.lessons.vignette import vignette
from faro.stage.picture import Item, text
from faro.stage.scenes.menu import Message
from faro.stage.scenes.pages import Pages
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage
from faro.stage.table.scene import TableScene
from faro.stage.table.view import translated

_ACROSS = 5
_TITLE = inks.HEADING._replace(colour=inks.RED_INK)


def open_lessons(stage: Stage) -> None:
    if lessons := _lessons(stage):
        stage.open(LessonList(stage, lessons))


def begin_first_lesson(stage: Stage) -> None:
    if lessons := _lessons(stage):
        begin_lesson(stage, lessons, 0)


def begin_lesson(stage: Stage, lessons: Sequence[Lesson], at: int) -> None:
    withdraw_offer(stage)
    following: tuple[str, Action] | None = None
    if lessons[at + 1 :]:
        following = "next", partial(begin_lesson, stage, lessons, at + 1)
    elif isinstance(stage, Desktop):
        following = "take_seat", stage.new_night
    stage.open(TableScene(Teaching(stage, lessons[at], at + 1, following)))


def _lessons(stage: Stage) -> list[Lesson]:
    """With none to give, it says why."""
    try:
        if lessons := load_lessons(stage.library, stage.props.cloth()):
            return lessons
        reason = stage.words("lesson.none")
    except FaroError as error:
        reason = str(error).splitlines()[0]
    stage.open(Message(stage, stage.words("lesson.title"), reason))
    return []


class LessonList(Sheet):
    size = (1780, 940)

    def __init__(self, stage: Stage, lessons: Sequence[Lesson]) -> None:
        super().__init__(stage)
        self._lessons = lessons
        self._pages = Pages(_ACROSS)

    def heading(self) -> str:
        return self.words("lesson.title")

    def contents(self) -> list[Item]:
        items: list[Item] = []
        for at, cell in self._cells().items():
            lesson, words = self._lessons[at], self.words
            about = translated(lesson.about, words)
            items += [
                *vignette(lesson, words, cell._replace(h=300)),
                text(cell.moved(0, 310)._replace(h=92), translated(lesson.title, words), _TITLE),
                text(cell.moved(0, 404)._replace(h=140), about, inks.READING, down=0),
            ]
        return items

    def buttons(self) -> list[Button]:
        buttons = []
        for at, cell in self._cells().items():
            begin = partial(begin_lesson, self.stage, self._lessons, at)
            label = self.words("lesson.number", number=at + 1)
            rect = Rect(cell.x, cell.bottom - 76, cell.w, 76)
            buttons.append(Button(f"lesson {at + 1}", rect, label, begin, "red", size=32))
            buttons.append(Button(f"picture {at + 1}", cell._replace(h=540), "", begin, "bare"))
        footer = self.footer(("done", self.back), *self._pages.turners(len(self._lessons)))
        return [*buttons, *(button._replace(look="ivory") for button in footer)]

    def targets(self) -> dict[str, Rect]:
        """A lesson's picture does what its button does, and so is no stop for the keyboard."""
        return {b.name: b.rect for b in self.buttons() if b.enabled and b.look != "bare"}

    def _cells(self) -> dict[int, Rect]:
        showing = self._pages.of(range(len(self._lessons)))
        cells = row(self.body.grown(0, -14), _ACROSS, 28)
        spare = (cells[-1].x - cells[len(showing) - 1].x) / 2
        return {at: cell.moved(spare, 0) for at, cell in zip(showing, cells, strict=False)}
