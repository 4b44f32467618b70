"""The story's best so far, and its keepsakes' uses, in words."""

from faro.content.words import Words
from faro.game.story.houses import Houses, house_named
from faro.game.story.progress import Best
from faro.game.story.tale import Keepsake


def best_place(words: Words, houses: Houses, best: Best) -> str:
    if best.won:
        return words("circuit.best.won")
    house = house_named(houses, best.house)
    return words.pick(house.name) if house else best.house.title()


def use_of(words: Words, keepsake: Keepsake) -> str:
    return " ".join(words(f"story.effect.{e}", count=n) for e, n in keepsake.effects.items())
