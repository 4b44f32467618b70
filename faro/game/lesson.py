"""A lesson: a real deal from a set pack, which goes on only by the action that each step asks."""

from msgspec import Struct
from msgspec.structs import replace

from faro.game.boxes import SetBox
from faro.game.crooked import box_of
from faro.game.port import LiveGame
from faro.game.record import PLAYER, BoxName, Opening, Sitting
from faro.game.script import DealTurns
from faro.game.sitting import WatchedNight
from faro.punters.profile import Translated
from faro.rules.cards import Card
from faro.rules.commands import Bet, Move, PunterCommand, Sit
from faro.rules.house import HouseRules
from faro.rules.money import DOLLAR, Cents

PUPIL = PLAYER
BANK = 5000 * DOLLAR


class LessonStep(Struct, frozen=True):
    say: Translated
    action: PunterCommand | DealTurns | None = None  # None is only to be read
    show: str = ""  # the name of a fixture, control, place or wire, for the hand to point at
    plunge: Bet | None = None  # another's bet, which goes down as the step comes up


class Lesson(Struct, frozen=True):
    title: Translated
    about: Translated
    rules: HouseRules
    purse: Cents
    pack: tuple[Card, ...]
    turns_before: int
    steps: tuple[LessonStep, ...]
    closing: Translated
    box: BoxName = "honest"


class LessonGame(LiveGame):
    """Anything but the action that is asked for changes nothing."""

    def __init__(self, lesson: Lesson) -> None:
        sitting = Sitting(signs={lesson.box: 100}, fidgets=False)
        opening = Opening(
            rules=lesson.rules, bank=BANK, player=PUPIL, seed=0, box=lesson.box, sitting=sitting
        )
        super().__init__(opening, SetBox(lesson.pack, box_of(opening)), {}, kind=WatchedNight)
        self.lesson = lesson
        self.steps_done = 0
        self.begin(lesson.purse)
        for _ in range(lesson.turns_before):
            self.night.advance()
        for punter in {step.plunge.punter for step in lesson.steps if step.plunge}:
            self.night.submit(Sit(punter, BANK // 10))
        self._plunge()

    @property
    def step(self) -> LessonStep | None:
        """None once the lesson is finished."""
        return next(iter(self.lesson.steps[self.steps_done :]), None)

    def asks_for(self, action: PunterCommand | DealTurns | None) -> bool:
        """A spot with two places may be reached by either."""
        if isinstance(action, Bet | Move):
            action = replace(action, place="")
        return self.step is not None and self.step.action == action

    def submit(self, command: PunterCommand) -> None:
        if self.asks_for(command) and not self.night.submit(command):
            self._step_on()

    def advance(self) -> None:
        if self.asks_for(DealTurns()) and self.table.phase == "dealing" and not self.night.ending:
            self.night.advance()
            self._step_on()

    def read_on(self) -> None:
        if self.asks_for(None):
            self._step_on()

    def _step_on(self) -> None:
        self.steps_done += 1
        self._plunge()

    def _plunge(self) -> None:
        if self.step and self.step.plunge:
            self.night.submit(self.step.plunge)
