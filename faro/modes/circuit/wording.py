"""The circuit's goal and its best so far, in words."""

from faro.content.words import Words
from faro.game.circuit import Best, House, Houses, house_named
from faro.rules.money import dollars


def goal_in_words(words: Words, onward: House | None) -> str:
    if not onward:
        return words("circuit.goal.last")
    return words("circuit.goal.onward", amount=dollars(onward.stake))


def best_place(words: Words, houses: Houses, best: Best) -> str:
    if best.won:
        return words("circuit.best.won")
    house = house_named(houses, best.house)
    return words.pick(house.name) if house else best.house.title()
