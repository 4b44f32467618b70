"""The dealer's ledger page: what each of his four decisions earned, its grade, and luck."""

from faro.game.bank.books import Books
from faro.game.bank.grades import Grade, Kind, decisions_in, grade
from faro.game.record import Ending, Record
from faro.gui import styles
from faro.gui.grounds import ruled
from faro.gui.layout import Column, Node, Panel, Row
from faro.gui.page import Choice
from faro.gui.stage import Stage
from faro.gui.theme import Colour
from faro.gui.widgets import Line, Paragraph, rule
from faro.rules.money import dollars, signed_dollars
from faro.screens.chart import ink_for
from faro.screens.parts import account, chart
from faro.screens.summary import Summary

_KINDS: tuple[Kind, ...] = ("seating", "limit", "closing")
_INKS: dict[Grade, Colour] = {"poor": ink_for(-1), "good": ink_for(1)}


class Reckoning(Summary):
    size = (1760, 1040)

    def __init__(self, stage: Stage, record: Record, ending: Ending, *choices: Choice) -> None:
        super().__init__(stage, record, ending, *choices)
        self._books, self._decisions = Books(record.opening, record.steps), decisions_in(record)

    def heading(self) -> str:
        return self.words(f"banker.end.{self.ending}")

    def body(self) -> Node:
        words, night, luck = self.words, self.night, self._books.parts["luck"]
        lines = Column(*map(self._decided, _KINDS), self._cheats(), gap=0)
        sums = account(
            [
                (words("banker.account.opened_with"), dollars(night.opening_worth)),
                (words("banker.account.decisions"), night.net - luck),
                (words("banker.account.luck"), luck),
                (words("banker.account.closed_with"), dollars(night.final_worth)),
            ]
        )
        net = words(f"banker.net.{night.standing}", amount=dollars(abs(night.net)))
        fortune = Column(chart(night.worths, words("banker.by_turn"), 300), sums)
        return Column(
            Line(net, styles.HEADING.sized(46).inked(ink_for(night.net))),
            Row(lines.sharing(1.45), rule("accent"), fortune, gap=30, stacks=True),
        )

    def _decided(self, kind: Kind) -> Node:
        words, made = self.words, [d for d in self._decisions if d.kind == kind]
        sound = sum(not decision.loss for decision in made)
        told = [words(f"banker.part.{kind}.about")]
        if made:
            told.append(words("banker.sound", sound=sound, count=len(made)))
        if sound < len(made):
            worst = max(made, key=lambda decision: decision.loss)
            fault = "seat" if kind == "seating" else worst.chosen
            names = {"chosen": self._name(worst.chosen), "best": self._name(worst.best)}
            told.append(words(f"banker.fault.{fault}", deal=worst.deal, **names))
        return self._line(kind, grade(sound, len(made)), told)

    def _cheats(self) -> Node:
        words, books = self.words, self._books
        missed, caught = [*books.escaped, *books.owed], len(books.caught)
        sums = {"stolen": dollars(books.stolen), "back": dollars(books.got_back)}
        told = [words("banker.part.cheats.about" if books.stolen else "banker.no_cheats", **sums)]
        for fault, keys in (("missed", missed), ("wronged", books.wronged)):
            if names := ", ".join(map(self._name, dict.fromkeys(keys))):
                paid = dollars(books.paid_off)
                told.append(words(f"banker.fault.{fault}", names=names, amount=paid))
        return self._line("cheats", grade(caught, caught + len(missed) + len(books.wronged)), told)

    def _line(self, part: str, graded: Grade, told: list[str]) -> Node:
        words, amount = self.words, self._books.parts[part]
        ink = _INKS.get(graded, "ink")
        head = Row(
            Line(words(f"banker.part.{part}.title"), styles.HEADING, "left").sharing(2),
            Line(words(f"banker.grade.{graded}"), styles.STRONG.inked(ink)).sharing(1.3),
            Line(signed_dollars(amount), styles.HEADING.inked(ink_for(amount)), "right"),
            gap=8,
        )
        about = Paragraph((" ".join(told), styles.READING.sized(27)), align="left")
        return Panel(Column(head, about, gap=0), ruled, y=6).growing()

    def _name(self, key: str) -> str:
        profile = self.stage.assets.punters.get(key)
        return self.words.pick(profile.name) if profile else key
