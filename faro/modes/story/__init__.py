"""The Gold Ring, in which the player reads crooked games along a road of houses."""

from faro.modes.mode import Mode
from faro.modes.story.flow import open_story, resume_sitting
from faro.modes.story.sitting import WatchingSitting

MODE = Mode(open_story, resume_sitting, WatchingSitting)
