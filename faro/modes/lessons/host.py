"""A lesson at the table: one instruction, one action, and a nudge for any other."""

from collections.abc import Sequence
from functools import partial

from faro.content.cloth import Rect
from faro.game.lesson import Lesson, LessonGame
from faro.game.script import DealTurns
from faro.gui.controls import Action, Control
from faro.gui.inputs import Touch
from faro.gui.memo import Memo
from faro.gui.picture import Item
from faro.gui.spoken import Said
from faro.modes.lessons.acting import acted_out, dotted_way, pointing_at
from faro.modes.lessons.cards import card_button, instruction, instruction_rect, lesson_card
from faro.modes.lessons.gestures import Gesture, gesture_for
from faro.modes.night_host import NightHost
from faro.modes.nights import Nights
from faro.rules.commands import Bet, Call, PunterCommand, Withdraw
from faro.rules.money import dollars
from faro.screens.dialogs import Menu
from faro.table.controls import SHORTCUTS
from faro.table.paint.pointer_hint import rect_named
from faro.table.popup import Popup
from faro.table.stack_menu import StackMenu
from faro.table.state.held import control_of
from faro.table.state.layout import EVERY_KIND
from faro.table.state.messages import Slip
from faro.table.state.phrases import order_words
from faro.table.state.seat import Seat
from faro.table.state.setup import EVERYTHING, Feature, Setup, features_of

_MAKE_ROOM = ("undo", "repeat", "clear")  # for the button that goes on
_WITHHELD = Feature.RUN_ON | Feature.NOTES | Feature.PROMPTS | Feature.ODDS | Feature.CALL_TOGGLE


class Teaching(NightHost):
    features = EVERYTHING & ~(_WITHHELD | Feature.REMARKS | Feature.HURRY | features_of(_MAKE_ROOM))

    def __init__(
        self, nights: Nights, lesson: Lesson, number: int, following: tuple[str, Action] | None
    ) -> None:
        self.course = LessonGame(lesson)
        super().__init__(nights, self.course)
        self._number, self._following = number, following
        self._showing = 0  # the step whose instruction is up, which waits for a turn to be told
        self._age = 0.0
        self._nudged: Slip | None = None
        self._memo = Memo()

    @property
    def gesture(self) -> Gesture | None:
        table, seat = self.table, self.seat
        if not table.dealing.is_at_rest or self._showing != self.course.steps_done:
            return None
        if self._only_reads:
            return Gesture(rect, touches=False) if (rect := self._pointed_at) else None
        rests_on = self._showing, seat.view.pieces, table.calling.first, table.calling.is_open
        find = partial(gesture_for, seat, table.offered, self.course)
        return self._memo("gesture", (*rests_on, table.layout, seat.hand.chosen), find)

    def setup(self) -> Setup:
        """Corners are there whatever the settings say, since a lesson may teach them."""
        so_far = self.course.lesson.steps[: self.course.steps_done + 1]
        calls = any(isinstance(step.action, Call) for step in so_far)
        deal = None if self._only_reads else self._deal
        return Setup(
            self.features if calls else self.features & ~Feature.CALL,
            {"deal": deal, "help": self.help, "menu": self._menu},
            kinds=EVERY_KIND,
            objection=self._objection,
            focus="onward",
        )

    def seat_for(self, touch: Touch) -> Seat | None:
        """The instruction is paper, and nothing is bet through it."""
        on_card = touch.act == "press" and self._card.holds(touch.point)
        return None if on_card and self.table.dealing.is_at_rest else self.seat

    def controls(self, usual: list[Control]) -> list[Control]:
        return [*usual, *self.buttons()]

    def buttons(self) -> list[Control]:
        """If the card is out of reach, the rail does it for you, and the menu is the way out."""
        words, step, layout = self.words, self.course.step, self.table.layout
        rect, on_card = layout.room_of(_MAKE_ROOM), self._card_has_buttons
        way_out = Control("leave", card_button(0, layout.notes), "", self.back, "dark", size=26)
        leave = [way_out._replace(label=words("button.leave_lesson"), at_once=True)] * on_card
        if self._showing != self.course.steps_done:
            return leave
        if step and step.action:
            rect = card_button(1, layout.notes) if on_card else rect
            return [Control("do_it", rect, words("lesson.do_it"), self._do_it, size=26), *leave]
        name, action = self._way_on, self._read_on if step else self._go_on
        return [Control(name, rect, words(f"lesson.{name}"), action, "red", size=44), *leave]

    def place_wanted(self) -> Rect | None:
        gesture = self.gesture
        return gesture.end if gesture and gesture.held == self.seat.hand.chosen else None

    def spoken(self) -> list[Said]:
        """A listener cannot see the hand, so each step and each nudge names the keys."""
        step, gesture, slip = self.course.step, self.gesture, self.table.messages.slip
        self._nudged = slip if slip and slip.refused else self._nudged
        if not (step and isinstance(step.action, PunterCommand)):
            return super().spoken()
        held = control_of(gesture.held) if gesture else None
        key = next((key.upper() for key, name in SHORTCUTS.items() if name == held), "")
        hint = self.words(f"speech.lesson.{'keys' if key else 'do_it'}", key=key)
        return [*super().spoken(), Said(hint, self._nudged or step)]

    def paint(self) -> list[Item]:
        words, lesson, gesture = self.words, self.course.lesson, self.gesture
        steps = lesson.steps
        finished = self._showing == len(steps)
        says = words.pick(lesson.closing if finished else steps[self._showing].say)
        return [
            *(dotted_way(gesture) if gesture else ()),
            *self.title_card(),
            *instruction(self._card, says or words("lesson.closing"), words.is_rtl),
        ]

    def title_card(self) -> list[Item]:
        words, lesson = self.words, self.course.lesson
        told = self._number, words.pick(lesson.title), self._showing, len(lesson.steps)
        return lesson_card(self.table.layout.notes, words, *told, self._card_has_buttons)

    def paint_over(self) -> list[Item]:
        hand, top, gesture = self.seat.hand, self.stage.top, self.gesture
        if gesture and isinstance(top, StackMenu) and (rect := top.rect_of(gesture.choice)):
            return [pointing_at(rect.at(0.7, 0.8), self.stage.screen)]
        if not gesture or isinstance(top, Popup):
            return []
        in_hand = gesture.held in (hand.chosen, *(held for held, _ in hand.carried))
        age = None if self.stage.settings.reduced_motion else self._age
        return acted_out(self.seat.view, gesture, age, in_hand)

    def update(self, seconds: float) -> bool:
        self._age += seconds
        if self._catch_up():
            return True
        return bool(self.gesture) and not self.stage.settings.reduced_motion

    def back(self) -> None:
        self.nights.close_table()

    @property
    def _card_has_buttons(self) -> bool:
        return card_button(1, self.table.layout.notes).y >= self.stage.reach

    @property
    def _way_on(self) -> str:
        """The name of the button that leaves a step with nothing to do."""
        if self.course.step:
            return "onward"
        return self._following[0] if self._following else "done"

    @property
    def _only_reads(self) -> bool:
        step = self.course.step
        return self._showing == self.course.steps_done and not (step and step.action)

    @property
    def _card(self) -> Rect:
        return instruction_rect(self.table.layout, self._pointed_at)

    @property
    def _pointed_at(self) -> Rect | None:
        steps = self.course.lesson.steps
        show = steps[self._showing].show if self._showing < len(steps) else ""
        return rect_named(self.table.view, show) if show else None

    def _catch_up(self) -> bool:
        table, step = self.table, self.course.step
        if self._showing == self.course.steps_done or not table.dealing.is_at_rest:
            return False
        self._showing, self._age, self._nudged = self.course.steps_done, 0, None
        self.stage.sound("paper" if step else "bell")
        if self.stage.focused:
            self.stage.focused = self.buttons()[0].name if not (step and step.action) else "deal"
        if step and isinstance(step.action, PunterCommand) and table.calling.cards:
            table.calling.is_open = isinstance(step.action, Call | Withdraw)
        return True

    def _menu(self) -> None:
        self.stage.open(Menu(self.stage, ("leave_lesson", self.back), high=self.too_high()))

    def _objection(self, commands: Sequence[PunterCommand]) -> str | None:
        is_wanted = len(commands) == 1 and self.course.asks_for(commands[0])
        return None if is_wanted else self._nudge(commands[0])

    def _nudge(self, tried: PunterCommand | DealTurns) -> str:
        words, step = self.words, self.course.step
        wanted = step.action if step else None
        if wanted is None:
            return words("lesson.nudge.read", button=words(f"lesson.{self._way_on}"))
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
            self.table.dealing.deal()
        else:
            self.table.messages.say(Slip(self._nudge(DealTurns()), refused=True))

    def _do_it(self) -> None:
        """For whoever cannot reach the spot, or cannot make the gesture."""
        action = self.course.step.action if self.course.step else None
        if isinstance(action, DealTurns):
            self._deal()
        elif action:
            self.table.shows_result = False
            self.table.calling.first = None
            self.table.dealing.submit([action])

    def _read_on(self) -> None:
        self.course.read_on()
        self.table.dealing.playback.play(self.course.drain())  # any plunge that the next step has
        self._catch_up()

    def _go_on(self) -> None:
        self.back()
        if self._following:
            self._following[1]()
