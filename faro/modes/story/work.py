"""Taking a job for the night, and being paid for it."""

from functools import partial

from msgspec.structs import replace

from faro.game.story import work
from faro.game.story.progress import Job, Shift
from faro.gui import styles
from faro.gui.layout import Column, Grid, Node, Row
from faro.gui.page import Page
from faro.gui.paging import beads
from faro.gui.picture import art
from faro.gui.widgets import Button, Drawing, Paragraph, picture
from faro.modes.story.journey import Journey
from faro.modes.story.keeping_cases import KeepingCases
from faro.modes.story.looking_out import LookingOut
from faro.modes.story.parts import InRoom
from faro.rules.money import dollars
from faro.screens.parts import face

_PICTURES: dict[Job, str] = {"keeper": "gallery/case-keeper", "lookout": "gallery/crew"}


def go_to_work(journey: Journey) -> None:
    shift = journey.progress.shift
    assert shift
    if len(shift.marks) >= work.TURNS[shift.job] or not _is_open(journey, shift.job):
        journey.nights.show(Wages(journey, shift))
    else:
        journey.nights.sit((KeepingCases if shift.job == "keeper" else LookingOut)(journey, shift))


def _is_open(journey: Journey, job: Job) -> bool:
    return job == "keeper" or bool(work.table_worked(journey.tale, journey.progress).company)


class Jobs(Page):
    size = (1400, 900)

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey.stage, ("not_tonight", self.back))
        self._journey = journey

    def heading(self) -> str:
        return self.words("work.title")

    def body(self) -> Node:
        jobs = Grid([self._job(job) for job in _PICTURES], 420, gap=50, line_gap=10)
        return Column(Paragraph((self.words("work.about"), styles.ASIDE.sized(30))), jobs)

    def footer(self) -> Node:
        return self.buttons(*self.choices, chief="")

    def _job(self, job: Job) -> tuple[Node, ...]:
        words, journey = self.words, self._journey
        take = partial(journey.move, replace(journey.progress, shift=Shift(job)))
        wage = words(
            "work.wage",
            amount=dollars(work.wage_of(journey.tale, journey.progress, work.faultless(job))),
        )
        return (
            picture(art(_PICTURES[job]), 380, 306),
            Button(
                job,
                words(f"work.{job}.name"),
                take if _is_open(journey, job) else None,
                "red",
                92,
                note=wage,
            ),
            Paragraph((words(f"work.{job}.about"), styles.READING.sized(28)), down=0),
        )


class Wages(InRoom):
    size, must_choose = (1200, 620), True

    def __init__(self, journey: Journey, shift: Shift) -> None:
        super().__init__(
            journey, ("go_on", lambda: journey.move(work.paid_off(journey.tale, journey.progress)))
        )
        self._shift = shift

    def heading(self) -> str:
        journey = self.journey
        return self.words(
            "work.paid", amount=dollars(work.wage_of(journey.tale, journey.progress, self._shift))
        )

    def body(self) -> Node:
        words, tale, progress, shift = (
            self.words,
            self.journey.tale,
            self.journey.progress,
            self._shift,
        )
        table, right, turns = (
            work.table_worked(tale, progress),
            sum(shift.marks),
            work.TURNS[shift.job],
        )
        name, game = (
            words.pick(table.dealer_name),
            words(f"read.game.{work.work_opening(tale, progress).box}.name"),
        )
        learned = words("work.learned", dealer=name, game=game) if shift.job == "keeper" else ""
        told = Paragraph(
            (words("work.marks", right=right, turns=turns), styles.READING.sized(34)),
            (learned, styles.ASIDE.sized(30)),
        )
        marks = Drawing(partial(beads, count=turns, filled=range(right)), 40)
        return Row(
            face(table.dealer_portrait, 220, name).wide(260), Column(marks, told), stacks=True
        )
