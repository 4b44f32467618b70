"""The overlay that lights up whatever is touched, and lays a card about it alongside."""

from functools import partial
from itertools import product

from faro.content.cloth import OUT_OF_REACH, Rect
from faro.gui import styles
from faro.gui.controls import Control, control_at
from faro.gui.geometry import clearest, enclosing, for_a_finger, overlap
from faro.gui.inputs import KEYS, Touch
from faro.gui.localising import mirrored
from faro.gui.picture import Item, Run, Shape, Sprite, Text, art, text
from faro.gui.stage import Scene
from faro.table.state.table_state import TableState
from faro.table.subjects import Subject, subject_at, subjects_of

_CARD, _BUTTON = (660, 250), (170, 68)
_TITLE = styles.RUBRIC._replace(size=40, tracking=0)
_SENTENCES = styles.READING.sized(34)
_GAP = 22
_BUTTONS_WEIGHT = 9  # hiding a button is so much worse than hiding anything else


class Explain(Scene):
    def __init__(self, table: TableState, controls: list[Control]) -> None:
        super().__init__(table.stage)
        self._table = table
        table.come_to_rest()
        subjects = (s for s in subjects_of(table, controls) if s.name != "explain")
        self.subjects = [s._replace(rect=for_a_finger(s.rect)) for s in subjects]
        self.subject: Subject | None = None
        self._screen = table.layout.screen._replace(h=table.layout.foot)
        self._reach = OUT_OF_REACH * table.layout.screen.h
        zone = table.layout.control("explain")
        low = zone and zone.bounds.y >= self._reach
        self._way_out = zone.bounds if zone and low else self._clear_spot([])
        self._further: Rect | None = None
        if all(place.zone.bounds.y >= self._reach for place in table.layout.cards.values()):
            self._further = self._clear_spot([self._way_out])

    def controls(self) -> list[Control]:
        """One gap or corner of each kind stands for the rest."""
        minor = {s.topic: s for s in self.subjects if _is_gap(s)}
        regions = (
            Control(
                f"about {s.name}",
                s.rect,
                self.words(f"explain.{s.topic}.title"),
                partial(self._choose, s),
                "bare",
                "region",
            )
            for s in (*(s for s in self.subjects if not _is_gap(s)), *minor.values())
        )
        return [*self._buttons(), *regions]

    def touch(self, touch: Touch) -> None:
        focused = (
            self.stage.stops().get(self.stage.focused or "") if touch.pointer == KEYS else None
        )
        if focused and focused.role == "region" and focused.action:
            focused.action()
        elif touch.act == "press" and not control_at(self._buttons(), touch.point):
            self._choose(subject_at(self._table.view, self.subjects, touch.point))
        else:
            super().touch(touch)

    def _buttons(self) -> list[Control]:
        words = self.words
        buttons = [Control("done", self._way_out, words("button.done"), self.back, "red", size=30)]
        if self._further:
            buttons.append(Control("next", self._further, words("button.next"), self._look_up))
        return buttons

    def paint(self) -> list[Item]:
        subject, (_, _, width, height) = self.subject, self._table.layout.screen
        if not subject:
            return [_shade(self._table.layout.screen, 0.25), *self._prompt()]
        cards, place = self._table.layout.cards, subject.place
        backed = place.spot.ranks if place and _is_gap(subject) else ()
        lit = enclosing([subject.rect, *(cards[rank].zone.bounds for rank in backed)]).grown(5)
        around = (
            Rect(0, 0, width, lit.y),
            Rect(0, lit.bottom, width, height - lit.bottom),
            Rect(0, lit.y, lit.x, lit.h),
            Rect(lit.right, lit.y, width - lit.right, lit.h),
        )
        return [
            *(_shade(rect, 0.45) for rect in around if rect.w > 0 and rect.h > 0),
            Shape("glow", subject.rect.grown(5), "highlight", radius=4),
            *self._card(subject.topic, self._beside(lit)),
        ]

    def _choose(self, subject: Subject | None) -> None:
        if subject and subject != self.subject:
            self.stage.sound("paper")
        self.subject = subject

    def _look_up(self) -> None:
        """Goes round the things that lie too high to touch."""
        high = [*{s.topic: s for s in self.subjects if s.rect.bottom < self._reach + 44}.values()]
        at = high.index(self.subject) + 1 if self.subject in high else 0
        self._choose(high[at % len(high)] if high else None)

    def _prompt(self) -> list[Item]:
        """A strip just above the cards, or else the dealer's own card, so that it cuts nothing."""
        layout = self._table.layout
        top = min(place.zone.bounds.y for place in layout.cards.values())
        strip = Rect(layout.board.x + 20, max(top - 82, 0), layout.board.w - 40, 76)
        if overlap(strip, speech := layout.cloth.fixtures["speech"].bounds):
            strip = speech
        return [
            Sprite(art("notice"), strip, 8, plate=True),
            text(strip.grown(-22, -12), self.words("explain.prompt"), styles.STRONG.sized(36)),
        ]

    def _card(self, topic: str, rect: Rect) -> list[Item]:
        runs = (
            Run(self.words(f"explain.{topic}.title"), _TITLE),
            Run(self.words(f"explain.{topic}.text"), _SENTENCES),
        )
        room = Rect(rect.x + 132, rect.y + 22, rect.w - 160, rect.h - 44)
        items: list[Item] = [
            Sprite(art("notice"), rect, 8, plate=True),
            Sprite(art("ornaments/fist"), Rect.around((rect.x + 72, rect.centre[1]), 92, 46)),
            Text(room, runs, "left"),
        ]
        return mirrored(items, rect, self.words.is_rtl)

    def _beside(self, rect: Rect) -> Rect:
        """Above by choice, where the hand that touched does not hide it."""
        (x, y), (width, height) = rect.centre, _CARD
        across, down = rect.w / 2 + width / 2 + _GAP, rect.h / 2 + height / 2 + _GAP
        cards = [
            Rect(
                min(max(x + dx - width / 2, 16), self._screen.w - width - 16),
                min(max(y + dy - height / 2, 16), self._screen.h - height - 16),
                width,
                height,
            )
            for dx, dy in ((0, -down), (0, down), (-across, 0), (across, 0))
        ]
        return clearest(cards, [rect, *(button.rect for button in self._buttons())])

    def _clear_spot(self, taken: list[Rect]) -> Rect:
        """The place within low reach where a button hides least."""
        controls = [zone.bounds for zone in self._table.layout.cloth.controls.values()]
        things = [s.rect for s in self.subjects if s.rect.w < 600 and not _is_gap(s)]
        things += [rect.grown(8) for rect in (*taken, *controls)] * _BUTTONS_WEIGHT
        lefts = range(round(self._screen.w) - _BUTTON[0] - 20, 0, -30)
        tops = range(round(self._screen.h) - _BUTTON[1] - 14, round(self._reach), -35)
        return clearest((Rect(x, y, *_BUTTON) for y, x in product(tops, lefts)), things)


def _is_gap(subject: Subject) -> bool:
    return subject.place is not None and subject.place.kind not in ("card", "panel")


def _shade(rect: Rect, opacity: float) -> Item:
    return Shape("box", rect, "shadow", opacity=opacity)
