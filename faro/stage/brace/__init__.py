"""The brace game, in which the player says whether the box is square."""

from faro.stage.brace.round import open_brace, take_up_brace
from faro.stage.brace.watching import WatchingBrace

__all__ = ["WatchingBrace", "open_brace", "take_up_brace"]
