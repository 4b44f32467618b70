"""The mentor's lessons, each at a practice table that has the trick that she is teaching."""

from functools import partial

from faro.content.cloth import Rect
from faro.content.lessons import SHUFFLES, load_mentors_lessons
from faro.game.lesson import Lesson
from faro.game.record import SignName
from faro.game.sitting import WatchedNight
from faro.game.story import road
from faro.gui import styles
from faro.gui.controls import Action, Control
from faro.gui.grounds import cloth_panel, plate
from faro.gui.localising import mirrored
from faro.gui.paging import beads
from faro.gui.picture import Item, text
from faro.modes.houses.at_house import cloth_at
from faro.modes.lessons.cards import card_button
from faro.modes.lessons.host import Teaching
from faro.modes.reading.notes import marked_ends
from faro.modes.reading.signs import Signs
from faro.modes.story.journey import Journey
from faro.table.signs import shuffle
from faro.table.state.messages import Slip
from faro.table.state.setup import Dealer, Feature, Setup

_SHUFFLE_SECONDS, _HELD_SECONDS = 3.5, 2.5


def teach(journey: Journey, name: str) -> None:
    stage = journey.stage

    def done() -> None:
        journey.move(road.taught(journey.progress, name))

    if lesson := load_mentors_lessons(stage.library, stage.assets.cloth()).get(name):
        journey.nights.sit(Mentoring(journey, lesson, done))
    else:
        done()


class Mentoring(Teaching):
    features = Teaching.features & ~(Feature.BAR | Feature.HALVE | Feature.MARKER)

    def __init__(self, journey: Journey, lesson: Lesson, done: Action) -> None:
        super().__init__(journey.nights, lesson, 0, None)
        assert isinstance(self.course.night, WatchedNight)
        self._night, self._done = self.course.night, done
        self._signs = Signs(self.table, self._night.truth)
        self._mentor, self._cloth = journey.tale.mentor, cloth_at(self.stage, journey.house)

    def setup(self) -> Setup:
        dealer = Dealer(self.words.pick(self._mentor.name), self._mentor.portrait, manner="sal")
        return super().setup()._replace(cloth=self._cloth, dealer=dealer, beads=self._signs.beads())

    def controls(self, usual: list[Control]) -> list[Control]:
        moment, places = self._signs.moment, self._signs.places
        there = [name for name in places if moment and moment.sign(name)]
        catches = (
            Control(
                f"sign {n}",
                places[n],
                self.words(f"read.sign.{n}.name"),
                partial(self._catch, n),
                "bare",
            )
            for n in there
        )
        return [*super().controls(usual), *catches]

    def title_card(self) -> list[Item]:
        """It leaves the first seats in sight."""
        lesson, foot = self.course.lesson, card_button(0, self.table.layout.notes)
        card = Rect(foot.x - 22, foot.y - 196, foot.w + 44, 284)
        room = card.grown(-22, -16)
        line = Rect(room.x, room.y + 78, room.w, 20)
        return [
            *plate(card),
            text(room._replace(h=76), self.words.pick(lesson.title), styles.HEADING.sized(30)),
            *mirrored(
                beads(line, len(lesson.steps), range(self._showing)), line, self.words.is_rtl
            ),
        ]

    def paint(self) -> list[Item]:
        ends = marked_ends(self.table.layout) * (self.course.lesson.box == "stripped")
        return [*ends, *super().paint(), *self._signs.paint(), *self._close_up()]

    def paint_over(self) -> list[Item]:
        return [*self._signs.paint_over(), *super().paint_over()]

    def update(self, seconds: float) -> bool:
        moving = bool(self._shuffle_shown) and not self.stage.settings.reduced_motion
        return any((self._signs.update(seconds), super().update(seconds), moving))

    def back(self) -> None:
        self._done()

    @property
    def _pointed_at(self) -> Rect | None:
        """The pin itself when it is out, and not the whole box."""
        usual, moment = super()._pointed_at, self._signs.moment
        return self._signs.places["pin"] if usual and moment and moment.sign("pin") else usual

    @property
    def _shuffle_shown(self) -> str:
        shown = "".join(step.show for step in self.course.lesson.steps[self._showing :][:1])
        return shown if shown in SHUFFLES else ""

    def _close_up(self) -> list[Item]:
        if not (shown := self._shuffle_shown):
            return []
        board, box = (
            self.table.layout.board,
            self.course.lesson.box if shown == SHUFFLES[0] else None,
        )
        along = min(self._age % (_SHUFFLE_SECONDS + _HELD_SECONDS) / _SHUFFLE_SECONDS, 1)
        progress = 1 if self.stage.settings.reduced_motion else along
        rect = Rect.around(board.centre, *shuffle.SIZE)
        return [
            *cloth_panel(board),
            *shuffle.shuffle(rect, progress, pull=box == "stripped", weave=box == "stacked"),
        ]

    def _catch(self, name: SignName) -> None:
        self._night.point_at(name)
        self.stage.sound("bell")
        if self._only_reads and self.course.step and self.course.step.show:
            self._read_on()
        self.table.messages.say(Slip(self.words(f"read.sign.{name}.seen")))
