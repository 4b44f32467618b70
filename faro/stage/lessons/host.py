"""A lesson at the table: one instruction, one action, and a nudge for any other."""

from collections.abc import Collection, Sequence

from faro.content.cloth import PlaceKind, Point, Rect
from faro.game.lesson import Lesson, LessonGame
from faro.game.script import DealTurns
from faro.rules.commands import Bet, Call, PunterCommand, Withdraw
from faro.rules.money import dollars
from faro.stage.buttons import Action, Button
from faro.stage.explain import open_explain
from faro.stage.inputs import Touch
from faro.stage.lessons import placards
from faro.stage.lessons.gestures import Gesture, gesture_for, named_rect
from faro.stage.lessons.pointing import acted_out, dotted_way, fist
from faro.stage.picture import Item
from faro.stage.remembered import Remembered
from faro.stage.scenes.how_to_play import HowToPlay
from faro.stage.scenes.menu import Menu
from faro.stage.stage import Stage
from faro.stage.table.host import Host
from faro.stage.table.layout import EVERY_KIND
from faro.stage.table.phrases import order_words
from faro.stage.table.slip import Slip
from faro.stage.table.speech import Speech, without_prompt
from faro.stage.table.stack_menu import StackMenu
from faro.stage.table.view import translated

_MAKE_ROOM = ("undo", "repeat", "clear")  # for the button that goes on
_WITHHELD = (*_MAKE_ROOM, "run-on", "notes", "odds", "call-toggle")


class Teaching(Host):
    def __init__(
        self, stage: Stage, lesson: Lesson, number: int, following: tuple[str, Action] | None
    ) -> None:
        self.course = LessonGame(lesson)
        super().__init__(stage, self.course)
        self._number, self._following = number, following
        self._showing = 0  # the step whose instruction is up, which waits for a turn to be told
        self._age = 0.0
        self._remembered = Remembered()

    @property
    def gesture(self) -> Gesture | None:
        scene = self.scene
        if not scene.dealing.is_at_rest or self._showing != self.course.steps_done:
            return None
        rests_on = self._showing, scene.view.pieces, scene.calling.first, scene.hand.chosen
        return self._remembered(
            "gesture", (*rests_on, scene.calling.is_open), lambda: gesture_for(scene, self.course)
        )

    def place_kinds(self) -> Collection[PlaceKind]:
        """Corners are there whatever the settings say, since a lesson may teach them."""
        return EVERY_KIND

    def offers(self, name: str) -> bool:
        if name == "call":
            so_far = self.course.lesson.steps[: self.course.steps_done + 1]
            return any(isinstance(step.action, Call) for step in so_far)
        return name not in _WITHHELD

    def actions(self) -> dict[str, Action | None]:
        return {
            "deal": None if self._only_reads else self._deal,
            "explain": lambda: open_explain(self.stage, self.scene),
            "help": lambda: self.stage.open(HowToPlay(self.stage, self.game.table.rules)),
            "menu": lambda: self.stage.open(Menu(self.stage, [("leave_lesson", self.back)])),
        }

    def objection(self, commands: Sequence[PunterCommand]) -> str | None:
        if len(commands) == 1 and self.course.asks_for(commands[0]):
            return None
        return self._nudge(commands[0])

    def speech(self, dealers: Speech) -> Speech:
        """The dealer tells results, and leaves it to the lesson to say what comes next."""
        return without_prompt(self.stage.words, dealers)

    def keeps_pressable(self, point: Point) -> bool:
        return placards.bill_button(0).holds(point)

    def takes(self, touch: Touch) -> bool:
        """The instruction is paper, and nothing is bet through it."""
        on_card = touch.act == "press" and self._card.holds(touch.point)
        return on_card and self.scene.dealing.is_at_rest

    def buttons(self) -> list[Button]:
        words, step = self.stage.words, self.course.step
        leave = Button(
            "leave",
            placards.bill_button(0),
            words("button.leave_lesson"),
            self.back,
            "dark",
            size=26,
        )
        if self._showing != self.course.steps_done:
            return [leave]
        if step and step.action:
            label = words("lesson.do_it")
            return [Button("do_it", placards.bill_button(1), label, self._do_it, size=26), leave]
        name, action = "onward", self._read_on
        if not step:
            name, action = self._following[0] if self._following else "done", self._go_on
        rect = self.scene.layout.room_of(_MAKE_ROOM)
        return [Button(name, rect, words(f"lesson.{name}"), action, "red", size=44), leave]

    def paint(self) -> list[Item]:
        words, lesson, gesture = self.stage.words, self.course.lesson, self.gesture
        steps, title = lesson.steps, translated(lesson.title, words)
        finished = self._showing == len(steps)
        says = translated(lesson.closing if finished else steps[self._showing].say, words)
        return [
            *(dotted_way(gesture) if gesture else ()),
            *placards.bill(words, self._number, title, self._showing, len(steps)),
            *placards.instruction(self._card, says or words("lesson.closing")),
            *self.scene.presses.paint(self.buttons()),
        ]

    def paint_over(self) -> list[Item]:
        scene, top, gesture = self.scene, self.stage.top, self.gesture
        if gesture and isinstance(top, StackMenu) and (rect := top.targets().get(gesture.choice)):
            on_left = rect.centre[0] < top.rect.centre[0]
            edge = top.rect.x if on_left else top.rect.right
            return [fist((edge, rect.centre[1]), from_left=on_left)]
        if not gesture or top is not scene:
            return []
        in_hand = gesture.held in (scene.hand.chosen, *(held for held, _ in scene.hand.carried))
        age = None if self.stage.settings.reduced_motion else self._age
        return acted_out(scene.view, gesture, age, in_hand)

    def update(self, seconds: float) -> bool:
        self._age += seconds
        if self._catch_up():
            return True
        return bool(self.gesture) and not self.stage.settings.reduced_motion

    def back(self) -> None:
        self.stage.close(self.scene)

    @property
    def _only_reads(self) -> bool:
        step = self.course.step
        return self._showing == self.course.steps_done and not (step and step.action)

    @property
    def _card(self) -> Rect:
        steps, view = self.course.lesson.steps, self.scene.view
        show = steps[self._showing].show if self._showing < len(steps) else ""
        return placards.instruction_rect(view.layout, named_rect(view, show) if show else None)

    def _catch_up(self) -> bool:
        scene, step = self.scene, self.course.step
        if self._showing == self.course.steps_done or not scene.dealing.is_at_rest:
            return False
        self._showing, self._age = self.course.steps_done, 0
        self.stage.sound("paper" if step else "bell")
        if self.stage.focused:
            self.stage.focused = self.buttons()[0].name if not (step and step.action) else "deal"
        if step and isinstance(step.action, PunterCommand) and scene.calling.cards:
            scene.calling.is_open = isinstance(step.action, Call | Withdraw)
        return True

    def _nudge(self, tried: PunterCommand | DealTurns) -> str:
        words, step = self.stage.words, self.course.step
        wanted = step.action if step else None
        if wanted is None:
            label = self.buttons()[0].label
            return words("lesson.nudge.read", button=label)
        if isinstance(wanted, DealTurns):
            return words("lesson.nudge.deal")
        if isinstance(tried, DealTurns):
            return words("lesson.nudge.not_yet")
        if isinstance(wanted, Bet | Call) and getattr(tried, "amount", None) not in (
            None,
            wanted.amount,
        ):
            return words("lesson.nudge.chip", amount=dollars(wanted.amount))
        if isinstance(wanted, Call):
            return words("lesson.nudge.call", order=order_words(words, wanted.order))
        return words(f"lesson.nudge.{'place' if type(tried) is type(wanted) else 'other'}")

    def _deal(self) -> None:
        if self.course.asks_for(DealTurns()):
            self.scene.dealing.deal()
        else:
            self.scene.asides.say(Slip(self._nudge(DealTurns()), refused=True))

    def _do_it(self) -> None:
        """For whoever cannot reach the spot, or cannot make the gesture."""
        action = self.course.step.action if self.course.step else None
        if isinstance(action, DealTurns):
            self._deal()
        elif action:
            self.scene.shows_result = False
            self.scene.calling.first = None
            self.scene.dealing.submit([action])

    def _read_on(self) -> None:
        self.course.read_on()
        self._catch_up()

    def _go_on(self) -> None:
        self.back()
        if self._following:
            self._following[1]()
