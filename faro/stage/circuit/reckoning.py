"""The reckoning of a circuit's night: what it came to, and where the player goes next."""

from faro.content.cloth import Rect
from faro.game.circuit import Result, house_after
from faro.game.record import Ending, Record
from faro.rules.money import dollars
from faro.stage import inks
from faro.stage.buttons import Action
from faro.stage.circuit.wording import goal_in_words
from faro.stage.painters.bank import brass_plate
from faro.stage.painters.chart import account, purse_chart
from faro.stage.picture import Item, Sprite, text
from faro.stage.scenes.summary import Summary
from faro.stage.stage import Stage
from faro.stage.table.view import translated


class Reckoning(Summary):
    size = (1500, 900)

    def __init__(
        self,
        stage: Stage,
        record: Record,
        ending: Ending,
        result: Result,
        *choices: tuple[str, Action],
    ) -> None:
        super().__init__(stage, record, ending, *choices)
        self.result = result

    def heading(self) -> str:
        outcome = self.result.outcome
        if outcome == "stays":
            return super().heading()
        return self.words(f"circuit.outcome.{outcome}.title")

    def verdict(self) -> str:
        words, houses, result = self.words, self.stage.props.houses, self.result
        if result.outcome == "stays":
            return f"{super().verdict()}\n{goal_in_words(words, house_after(houses, result.house))}"
        return words(
            f"circuit.outcome.{result.outcome}.text",
            house=translated(result.house.name, words),
            amount=dollars(houses[0].stake if result.outcome == "ruined" else result.purse),
        )

    def contents(self) -> list[Item]:
        words, body, result = self.words, self.body, self.result
        house = self.stage.props.houses[0] if result.outcome == "ruined" else result.house
        view = Rect(body.x + 10, body.y + 134, 572, 308)
        figures = {"sat_down_with": result.brought, "left_with": self.night.final_worth}
        return [
            text(body._replace(h=116), self.verdict(), inks.ASIDE._replace(size=36)),
            Sprite(
                house.picture,
                view,
                1,
                light=0.45 if result.outcome == "ruined" else 1,
                cut="cropped",
            ),
            *brass_plate(Rect.around(view.at(0.5, 1.02), 400, 46), translated(house.name, words)),
            *account(
                Rect(view.x, view.bottom + 44, view.w, 116),
                [(words(f"ledger.{name}"), dollars(amount)) for name, amount in figures.items()],
            ),
            *purse_chart(
                Rect(view.right + 30, view.y - 14, body.right - view.right - 40, 500),
                self.night.worths,
                words("ledger.by_turn"),
            ),
        ]
