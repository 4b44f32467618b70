"""The brace game, which is practice at reading any of the tricks."""

from faro.modes.brace.host import open_brace, resume_round, saved_scores
from faro.modes.mode import Mode
from faro.modes.reading.replay import WatchingTricks

MODE = Mode(open_brace, resume_round, WatchingTricks, saved_scores)
