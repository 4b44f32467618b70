"""An ordinary night, by the player's own choice of rules and company."""

from faro.modes.free_play.host import FreePlay, new_night
from faro.modes.mode import Mode

MODE = Mode(new_night, lambda nights, record: FreePlay(nights, nights.resume(record)))
