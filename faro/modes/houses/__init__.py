"""Honest free play at any of the story's houses, and what a house's table looks like."""

from faro.modes.houses.at_house import WatchingAtHouse
from faro.modes.houses.host import HouseNight, show_houses
from faro.modes.mode import Mode

MODE = Mode(
    show_houses, lambda nights, record: HouseNight(nights, nights.resume(record)), WatchingAtHouse
)
