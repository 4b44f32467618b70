"""Catch the cheat, which is the kiosk's brace game. It needs no faro, and takes two minutes."""

from collections.abc import Sequence
from functools import partial

from faro.game.line_up import SIGNS, LineUp, Suspect, line_ups
from faro.game.signs import IN_THE_SHUFFLE, TRICK_OF
from faro.gui import styles
from faro.gui.grounds import SALOON
from faro.gui.layout import Column, Layers, Node, Row
from faro.gui.motion import part
from faro.gui.page import Page
from faro.gui.picture import art
from faro.gui.spoken import Said
from faro.gui.widgets import Button, Line, Paragraph, Pressable, rule
from faro.modes.brace.figures import stamped
from faro.modes.nights import Nights
from faro.modes.reading.figures import TELLING, close_up, engraving
from faro.screens.parts import face

# By their manners, which are also their portraits. The close-ups show a man's hands.
_DEALERS = {
    "arriaga": "Arriaga",
    "tibbs": "Tibbs",
    "lomax": "Kid Lomax",
    "pruitt": "Deacon Pruitt",
    "rusk": "Rusk",
    "beaumont": "Beaumont",
    "thorne": "Thorne",
    "ives": "Doc Ives",
    "malone": "Silk Malone",
}
_SECONDS, _HOLD, _SHOWINGS = 3.5, 0.6, 4
_STAMPING = 0.25


def open_catch(nights: Nights) -> None:
    nights.show(Suspects(nights, line_ups(list(_DEALERS), nights.seed), ()))


class Suspects(Page):
    """`sharp` says, of each cheat so far, whether he was caught at the first try."""

    wall = SALOON

    def __init__(self, nights: Nights, tables: Sequence[LineUp], sharp: tuple[bool, ...]) -> None:
        super().__init__(nights.stage, ("once_more", self._again), ("leave_table", nights.leave))
        self._nights, self._tables, self._sharp = nights, tables, sharp
        self._table = tables[len(sharp)]
        self._cleared: list[Suspect] = []
        self._age = 0.0
        self.size = (1860, 780 if self._table.sign in IN_THE_SHUFFLE and not self.is_tall else 1000)

    def head(self) -> Node:
        count = self.words("catch.table", number=len(self._sharp) + 1, count=len(self._tables))
        return Column(
            Line(f"{self.words('catch.title')} · {count}", styles.BANNER.sized(54)),
            Paragraph((self._asked, styles.STRONG.sized(36))),
            gap=2,
        )

    def body(self) -> Node:
        suspects = self._table.suspects
        views = Row(*map(self._view, suspects), gap=20, stacks=True)
        return Column(views.growing(), Row(*map(self._button, suspects), gap=20), gap=10)

    def footer(self) -> Node:
        return self.buttons(*self.choices, chief="")

    def back(self) -> None:
        self._nights.leave()

    def spoken(self) -> list[Said]:
        words, sign = self.words, self._table.sign
        views = (
            f"{_DEALERS[s.dealer]}: {words(f'read.sign.{sign}.{_seen(s)}')}"
            for s in self._table.suspects
        )
        return [*map(Said, (words("catch.title"), self._asked, *views))]

    def update(self, seconds: float) -> bool:
        was, self._age = self._progress, self._age + seconds
        return self._progress != was

    @property
    def _asked(self) -> str:
        if self._cleared:
            return self.words("catch.cleared", name=_DEALERS[self._cleared[-1].dealer])
        return self.words(f"catch.ask.{self._table.sign}")

    @property
    def _progress(self) -> float:
        """After a few showings it rests where the sign is plainest."""
        showing, age = divmod(self._age, _SECONDS + _HOLD)
        telling = TELLING.get(self._table.sign, 1)
        if self.stage.settings.reduced_motion or showing >= _SHOWINGS:
            return telling
        return min(age / _SECONDS, telling if showing == _SHOWINGS - 1 else 1)

    def _again(self) -> None:
        self._age = 0

    def _view(self, suspect: Suspect) -> Node:
        sign, name = self._table.sign, _DEALERS[suspect.dealer]
        strength = SIGNS[sign] * suspect.cheats
        seen = close_up(
            self.words, sign, lambda s: strength * (s == sign), self._progress, suspect.turn
        )
        if suspect in self._cleared:
            seen = Layers(seen, stamped(self.words("catch.honest"), "gain"))
        if self.is_tall:  # the views then lie one above another, away from their buttons
            seen = Row(_face(suspect, 190, name).wide(210), seen, gap=10)
        if suspect in self._cleared:
            return seen
        accuse = partial(self._accuse, suspect)
        return Pressable(seen, f"hands {suspect.dealer}", name, accuse, is_stop=False)

    def _button(self, suspect: Suspect) -> Node:
        at = self._table.suspects.index(suspect) + 1
        label = self.words("catch.accuse", name=_DEALERS[suspect.dealer])
        accuse = None if suspect in self._cleared else partial(self._accuse, suspect)
        button = Button(f"accuse {at}", label, accuse, "red", 96, size=36)
        return button if self.is_tall else Row(_face(suspect, 150).wide(120), button, gap=12)

    def _accuse(self, suspect: Suspect) -> None:
        if suspect.cheats:
            self.stage.sound("sting")
            sharp = *self._sharp, not self._cleared
            self._nights.show(Unmasked(self._nights, self._tables, sharp))
        else:
            self.stage.sound("sigh")
            self._cleared.append(suspect)
            self._again()


class Unmasked(Page):
    size = (1800, 1000)
    wall, must_choose = SALOON, True

    def __init__(self, nights: Nights, tables: Sequence[LineUp], sharp: tuple[bool, ...]) -> None:
        onward = Suspects if len(sharp) < len(tables) else Rogues
        choices = ("next", lambda: nights.show(onward(nights, tables, sharp)))
        super().__init__(nights.stage, choices, ("leave_table", nights.leave))
        self._table, self._age = tables[len(sharp) - 1], 0.0

    def heading(self) -> str:
        return self.words(f"read.game.{TRICK_OF[self._table.sign]}.was")

    def body(self) -> Node:
        words, cheat, trick = self.words, self._table.cheat, TRICK_OF[self._table.sign]
        excuses = self.stage.assets.manner(cheat.dealer).says["unmasked"]
        caught = Layers(
            _face(cheat, 330, _DEALERS[cheat.dealer]),
            stamped(words("catch.cheat"), "accent", self._pressed),
        )
        told = Column(
            caught,
            Paragraph(*((words.pick(line), styles.ASIDE.sized(36)) for line in excuses[:1])),
            Paragraph((words(f"catch.how.{trick}"), styles.READING.sized(33))),
        )
        return Row(told, rule("accent"), engraving(words, trick).sharing(1.3), gap=32, stacks=True)

    def update(self, seconds: float) -> bool:
        was, self._age = self._pressed, self._age + seconds
        return self._pressed != was

    @property
    def _pressed(self) -> float:
        return 1 if self.stage.settings.reduced_motion else part(self._age, 0.3, 0.3 + _STAMPING)


class Rogues(Page):
    size = (1500, 940)
    wall, must_choose = SALOON, True

    def __init__(self, nights: Nights, tables: Sequence[LineUp], sharp: tuple[bool, ...]) -> None:
        choices = ("play_again", partial(open_catch, nights)), ("leave_table", nights.leave)
        super().__init__(nights.stage, *choices)
        self._tables, self._sharp = tables, sharp
        nights.stage.sound("fanfare" if all(sharp) else "flourish")

    def heading(self) -> str:
        return self.words(f"catch.rank.{sum(self._sharp)}")

    def body(self) -> Node:
        words, sharp = self.words, self._sharp
        rogues = (
            Column(
                _face(table.cheat, 270, _DEALERS[table.cheat.dealer]),
                Line(words(f"read.game.{TRICK_OF[table.sign]}.name"), styles.SUBHEAD),
                Line(words("catch.at_once" if at_once else "catch.at_last"), styles.ASIDE),
                gap=4,
            )
            for table, at_once in zip(self._tables, sharp, strict=True)
        )
        score = words("catch.score", caught=sum(sharp), count=len(sharp))
        return Column(
            Paragraph((score, styles.STRONG.sized(36))),
            Row(*rogues, stacks=True),
            Paragraph((words("catch.moral"), styles.READING.sized(32))),
        )


def _seen(suspect: Suspect) -> str:
    return "seen" if suspect.cheats else "unseen"


def _face(suspect: Suspect, height: float, name: str = "") -> Node:
    return face(art(f"portraits/{suspect.dealer}"), height, name)
