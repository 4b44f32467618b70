"""The Gold Ring, in which the player reads crooked games along a road of houses."""

from faro.modes.mode import Mode
from faro.modes.story.flow import open_story, resume_sitting
from faro.modes.story.sitting import WatchingSitting
from faro.modes.story.standing import catching_up

MODE = Mode(
    open_story,
    resume_sitting,
    WatchingSitting,
    lambda store, assets: catching_up(store, lambda: assets.tale),
)
