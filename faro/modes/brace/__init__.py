"""The brace game, in which the player says whether the box is square."""

from faro.modes.brace.host import open_brace, resume_round
from faro.modes.brace.replay import WatchingBrace
from faro.modes.mode import Mode

MODE = Mode(open_brace, resume_round, WatchingBrace)
