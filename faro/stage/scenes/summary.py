"""The reckoning at the end of a night."""

from pathlib import Path

from faro.content.cloth import Rect
from faro.game.record import Ending, Record
from faro.rules.money import dollars, signed_dollars
from faro.stage import inks
from faro.stage.buttons import Action, Button
from faro.stage.painters.chart import account, purse_chart
from faro.stage.picture import Item, text
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage
from faro.store.summary import summarise


class Summary(Sheet):
    size = (1500, 900)

    def __init__(
        self, stage: Stage, record: Record, ending: Ending, *choices: tuple[str, Action]
    ) -> None:
        super().__init__(stage)
        self.night = summarise(record, Path())
        self.ending = ending
        self._choices = choices

    def heading(self) -> str:
        return self.words(f"summary.{self.ending}")

    def verdict(self) -> str:
        net = self.night.final_worth - self.night.opening_worth
        standing = "ahead" if net > 0 else "behind" if net else "level"
        ruin = self.ending in ("broke", "bank_broken")
        return self.words(
            f"summary.verdict.{self.ending if ruin else standing}", amount=dollars(abs(net))
        )

    def contents(self) -> list[Item]:
        words, night, body = self.words, self.night, self.body
        net = night.final_worth - night.opening_worth
        figures = {
            "sat_down_with": dollars(night.opening_worth),
            "left_with": dollars(night.final_worth),
            "deals": str(night.deals),
            "best_win": dollars(night.best_win),
            "predicted": signed_dollars(night.expected),
            "luck": signed_dollars(net - night.expected),
        }
        lower = Rect(body.x + 10, body.y + 120, body.w - 20, body.h - 140)
        return [
            text(body._replace(h=104), self.verdict(), inks.ASIDE._replace(size=38)),
            *account(
                lower._replace(w=520), [(words(f"ledger.{n}"), f) for n, f in figures.items()]
            ),
            *purse_chart(
                Rect(lower.x + 560, lower.y, lower.w - 560, lower.h + 16),
                night.worths,
                words("ledger.by_turn"),
            ),
        ]

    def buttons(self) -> list[Button]:
        return self.footer(*self._choices)

    def back(self) -> None:
        self._choices[-1][1]()
