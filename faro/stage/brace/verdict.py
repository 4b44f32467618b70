"""The verdict on a round: the box cut open, what its sleights cost, and the score."""

from pathlib import Path

from faro.content.cloth import Point, Rect
from faro.game.brace import Score, sleights
from faro.game.record import BoxName, Record
from faro.rules.cards import is_split
from faro.rules.money import dollars, signed_dollars
from faro.stage import inks
from faro.stage.buttons import Action, Button, column, row
from faro.stage.painters.chart import account
from faro.stage.picture import Item, Shape, Sprite, Stroke, Style, art, text
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage
from faro.store.summary import summarise

_PLATE = (900, 560)
_NUMBER = Style("display", 24, inks.CREAM)
# For each label, in the units of the engraving: where its number stands, and what it points at.
_LABELS: dict[BoxName, dict[str, tuple[Point, Point]]] = {
    "honest": {
        "window": ((620, 24), (600, 96)),
        "slit": ((40, 292), (96, 388)),
        "springs": ((400, 538), (408, 440)),
        "solid": ((770, 524), (682, 470)),
    },
    "brace": {
        "stud": ((790, 524), (716, 464)),
        "lever": ((500, 538), (520, 466)),
        "lip": ((262, 500), (142, 462)),
        "two": ((40, 292), (96, 258)),
    },
    "stacked": {
        "trimmed": ((232, 420), (182, 490)),
        "halves": ((50, 130), (140, 190)),
        "weave": ((330, 20), (404, 190)),
        "pairs": ((868, 336), (830, 400)),
    },
}


class Verdict(Sheet):
    size = (1780, 1044)

    def __init__(
        self, stage: Stage, record: Record, total: Score, *choices: tuple[str, Action]
    ) -> None:
        """`total` counts this round too."""
        super().__init__(stage)
        self._box, self._total, self._choices = record.opening.box, total, choices
        self._night, self._sleights = summarise(record, Path()), sleights(record)
        self._score = self._night.score
        self._turns = record.table.turns

    def heading(self) -> str:
        call = "right" if self._score.right else "wrong"
        return self.words(f"brace.verdict.{call}.{self._box}")

    def contents(self) -> list[Item]:
        words, body = self.words, self.body
        plate = Rect(body.x, body.y, *_PLATE)
        page = Rect(plate.right + 70, body.y + 4, body.right - plate.right - 76, body.h - 14)
        unworked = self._box == "brace" and not self._sleights
        how = words(f"brace.how.{'unworked' if unworked else self._box}")
        return [
            Sprite(art(f"brace/{self._box}"), plate),
            *self._labels(plate, Rect(plate.x, plate.bottom + 14, plate.w, body.h - plate.h - 26)),
            Shape("box", Rect(page.x - 34, page.y, 1.5, page.h), inks.RED_INK),
            text(page._replace(h=216), how, inks.READING._replace(size=29), "left"),
            *account(Rect(page.x, page.y + 220, page.w, page.h - 360), self._account()),
            text(
                Rect(page.x, page.bottom - 128, page.w, 128),
                words("brace.splits_prove_little"),
                inks.FOOTNOTE._replace(size=25, least=22),
                "left",
            ),
        ]

    def buttons(self) -> list[Button]:
        return self.footer(*self._choices)

    def back(self) -> None:
        self._choices[-1][1]()

    def _account(self) -> list[tuple[str, str]]:
        words, found, total = self.words, self._sleights, self._total
        splits = sum(is_split(*turn) for turn in self._turns)
        figures = {"splits": str(splits)} if self._turns else {}
        if self._turns and self._box == "honest":
            figures |= {
                "net": signed_dollars(self._night.net),
                "predicted": signed_dollars(self._night.expected),
            }
        elif self._box != "honest":
            figures |= {"sleights": str(len(found))} if self._box == "brace" else {}
            figures |= {
                "cost_table": dollars(sum(sleight.cost_table for sleight in found)),
                "cost_you": dollars(sum(sleight.cost_player for sleight in found)),
                "saved": dollars(self._score.saved),
            }
        figures |= {
            "right": words("brace.of", right=total.right, rounds=total.rounds),
            "saved_in_all": dollars(total.saved),
        }
        turns = len(self._turns)
        return [(words(f"brace.account.{n}", turns=turns), f) for n, f in figures.items()]

    def _labels(self, plate: Rect, key: Rect) -> list[Item]:
        cells = [cell for line in column(key, 2, 4) for cell in row(line, 2, 20)]
        items: list[Item] = []
        for number, (name, points) in enumerate(_LABELS[self._box].items(), start=1):
            ends = tuple((plate.x + x, plate.y + y) for x, y in points)
            cell = cells[number - 1]
            items += [
                Stroke(ends, inks.PAPER, 6),
                Stroke(ends, inks.INK, 2),
                Shape("oval", Rect.around(ends[1], 9, 9), inks.INK),
                *_numbered(ends[0], number),
                *_numbered((cell.x + 20, cell.centre[1]), number),
                text(
                    Rect(cell.x + 50, cell.y, cell.w - 50, cell.h),
                    self.words(f"brace.label.{name}"),
                    inks.ASIDE._replace(size=27),
                    "left",
                ),
            ]
        return items


def _numbered(centre: Point, number: int) -> list[Item]:
    disc = Rect.around(centre, 38, 38)
    return [Shape("oval", disc, inks.RED_INK), text(disc, str(number), _NUMBER)]
