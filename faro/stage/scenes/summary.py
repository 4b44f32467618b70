"""The reckoning at the end of a night."""

from pathlib import Path

from msgspec.structs import replace

from faro.content.cloth import Rect
from faro.game.record import Ending, Record
from faro.rules.money import dollars
from faro.stage import inks
from faro.stage.buttons import Action, Button, row
from faro.stage.painters.bank import brass_plate
from faro.stage.painters.chart import account, purse_chart
from faro.stage.picture import Item, text
from faro.stage.scenes.accounts import play_of
from faro.stage.scenes.baize import baize, heap
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage
from faro.store.summary import summarise


class Summary(Sheet):
    size = (1600, 980)

    def __init__(
        self, stage: Stage, record: Record, ending: Ending, *choices: tuple[str, Action]
    ) -> None:
        super().__init__(stage)
        self.night = summarise(record, Path())
        self.ending = ending
        self._choices = choices

    @property
    def _outcome(self) -> str:
        """The record may not have its ending yet, so the summary is told of it."""
        return replace(self.night, ending=self.ending).outcome

    def heading(self) -> str:
        return self.words(f"summary.{self._outcome}")

    def verdict(self) -> str:
        net, outcome = self.night.net, self._outcome
        told = outcome if outcome in ("broke", "bank_broken") else self.night.standing
        return self.words(f"summary.verdict.{told}", amount=dollars(abs(net)))

    def contents(self) -> list[Item]:
        words, night, body = self.words, self.night, self.body
        tray = Rect(body.x + 10, body.y + 100, 700, 372)
        beside = Rect(tray.right + 30, tray.y - 14, body.right - tray.right - 40, body.h - 92)
        below = Rect(tray.x, tray.bottom + 14, tray.w, body.bottom - tray.bottom - 26)
        return [
            text(body._replace(h=88), self.verdict(), inks.ASIDE._replace(size=38)),
            *self._tray(tray),
            *account(below, play_of(words, night)),
            *purse_chart(beside, night.worths, words("ledger.by_turn")),
        ]

    def _tray(self, rect: Rect) -> list[Item]:
        """The chips that were brought, beside those that are taken home."""
        sums = {"sat_down_with": self.night.opening_worth, "left_with": self.night.final_worth}
        items = baize(rect)
        for (name, amount), half in zip(sums.items(), row(rect.grown(-30), 2), strict=True):
            label = self.words(f"ledger.{name}").upper()
            items += [
                text(half._replace(h=44), label, inks.PAINTED),
                *heap(half.at(0.5, 0.58), amount / max(*sums.values(), 1)),
                *brass_plate(Rect.around(half.at(0.5, 0.91), 200, 48), dollars(amount)),
            ]
        return items

    def buttons(self) -> list[Button]:
        return self.footer(*self._choices)

    def back(self) -> None:
        self._choices[-1][1]()
