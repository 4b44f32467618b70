"""The dealer's ledger page: what the edge earned, what luck did, and the chance of ruin."""

from faro.content.cloth import Rect
from faro.game.bank import amount_decided
from faro.game.record import Ending, Record
from faro.game.simulation.ruin import Ruin
from faro.rules.money import dollars, signed_dollars
from faro.stage import inks
from faro.stage.buttons import Action
from faro.stage.painters.chart import account, ink_for, purse_chart
from faro.stage.picture import Item, Run, Shape, Sprite, Text, art, text
from faro.stage.scenes.summary import Summary
from faro.stage.stage import Stage

_SLICE_SECONDS = 0.008
_CHIPS_A_ROW = 25
_VERDICT = inks.ASIDE._replace(size=33)


class Reckoning(Summary):
    size = (1720, 1030)

    def __init__(
        self, stage: Stage, record: Record, ending: Ending, ruin: Ruin, *choices: tuple[str, Action]
    ) -> None:
        super().__init__(stage, record, ending, *choices)
        self.ruin = ruin
        self._decided = amount_decided(record)
        self._limits = record.opening.rules.limit, record.table.rules.limit

    def heading(self) -> str:
        return self.words(f"banker.end.{self.ending}")

    def verdict(self) -> str:
        words, night = self.words, self.night
        luck = night.final_worth - night.opening_worth - night.expected
        cents = f"{100 * night.expected / max(self._decided, 1):.1f}"
        return words(
            "banker.verdict.lucky" if luck >= 0 else "banker.verdict.unlucky",
            cents=cents.replace(".", words("odds.decimal_mark")),
            edge=dollars(night.expected),
            luck=dollars(abs(luck)),
        )

    def update(self, seconds: float) -> bool:
        return self.ruin.work(_SLICE_SECONDS)

    def contents(self) -> list[Item]:
        words, night, body = self.words, self.night, self.body
        first, last = map(dollars, self._limits)
        figures = {
            "opened_with": dollars(night.opening_worth),
            "limit": first,
            **({"raised_to": last} if last != first else {}),
            "decided": dollars(self._decided),
            "edge": signed_dollars(night.expected),
            "luck": signed_dollars(night.final_worth - night.opening_worth - night.expected),
            "closed_with": dollars(night.final_worth),
        }
        lines = [(words(f"banker.account.{name}"), figure) for name, figure in figures.items()]
        left = Rect(body.x + 10, body.y + 116, 570, body.h - 136)
        page = Rect(left.right + 64, left.y, body.right - left.right - 74, left.h)
        return [
            Text(body._replace(h=104), (self._net(), Run(self.verdict(), _VERDICT))),
            *account(left, lines),
            Shape("box", Rect(left.right + 32, left.y, 1.5, left.h), inks.RED_INK),
            *purse_chart(page._replace(h=350), night.worths, words("banker.by_turn")),
            *self._chance_of_ruin(Rect(page.x, page.y + 362, page.w, page.h - 356)),
        ]

    def _net(self) -> Run:
        said = self.words(f"banker.net.{self.night.standing}", amount=dollars(abs(self.night.net)))
        return Run(said, inks.HEADING._replace(size=46, colour=ink_for(self.night.net)))

    def _chance_of_ruin(self, rect: Rect) -> list[Item]:
        """A chip for each simulated night. Those that broke the bank come first, coppered."""
        words, ruin = self.words, self.ruin
        played, broken = len(ruin.fortunes), ruin.broken
        size = 20
        top = rect.bottom - size * ruin.nights / _CHIPS_A_ROW - 44
        places = [
            Rect(rect.x + at % _CHIPS_A_ROW * size, top + at // _CHIPS_A_ROW * size, size, size)
            for at in range(ruin.nights)
        ]
        share = words("banker.ruin.share", percent=round(100 * broken / played)) if played else "…"
        told = words(
            "banker.ruin.told",
            broken=broken,
            nights=played,
            limit=dollars(ruin.opening.rules.limit),
        )
        width = _CHIPS_A_ROW * size
        beside = Rect(rect.x + width + 24, rect.y, rect.w - width - 24, rect.h)
        return [
            text(Rect(rect.x, rect.y, width, 44), words("banker.ruin.title").upper(), inks.RUBRIC),
            *(Sprite(art("copper"), place, light=0.75) for place in places[:broken]),
            *(
                Shape("oval", place.grown(-3), inks.FADED_INK, 1.5)
                for place in places[broken:played]
            ),
            *(Shape("oval", place.grown(-8), inks.FADED_INK) for place in places[played:]),
            text(
                Rect(rect.x, rect.bottom - 40, width, 36), words("banker.ruin.key"), inks.FOOTNOTE
            ),
            Text(beside, (Run(share, inks.BANNER), Run(told, inks.READING._replace(size=27)))),
        ]
