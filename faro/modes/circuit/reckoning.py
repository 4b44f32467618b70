"""The reckoning of a circuit's night: what it came to, and where the player goes next."""

from faro.game.circuit import Result, house_after
from faro.game.record import Ending, Record
from faro.gui.layout import Column, Node
from faro.gui.page import Choice
from faro.gui.stage import Stage
from faro.gui.widgets import picture
from faro.modes.circuit.wording import goal_in_words
from faro.rules.money import dollars
from faro.screens.parts import account, on_brass
from faro.screens.summary import Summary


class Reckoning(Summary):
    size = (1500, 900)

    def __init__(
        self,
        stage: Stage,
        record: Record,
        ending: Ending,
        result: Result,
        *choices: Choice,
    ) -> None:
        super().__init__(stage, record, ending, *choices)
        self.result = result

    def heading(self) -> str:
        outcome = self.result.outcome
        if outcome == "stays":
            return super().heading()
        return self.words(f"circuit.outcome.{outcome}.title")

    def verdict(self) -> str:
        words, houses, result = self.words, self.stage.assets.houses, self.result
        if result.outcome == "stays":
            return f"{super().verdict()}\n{goal_in_words(words, house_after(houses, result.house))}"
        return words(
            f"circuit.outcome.{result.outcome}.text",
            house=words.pick(result.house.name),
            amount=dollars(houses[0].stake if result.outcome == "ruined" else result.purse),
        )

    def figures(self) -> Node:
        words, result, ruined = self.words, self.result, self.result.outcome == "ruined"
        house = self.stage.assets.houses[0] if ruined else result.house
        view = picture(
            house.picture, 624, 336, shadow=1, light=0.45 if ruined else 1, cut="cropped"
        )
        sums = {"sat_down_with": result.brought, "left_with": self.night.final_worth}
        lines = [(words(f"ledger.{name}"), dollars(amount)) for name, amount in sums.items()]
        return Column(view, on_brass(words.pick(house.name), 400), account(lines), gap=6)
