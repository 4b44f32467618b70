"""The circuit of houses, each with its own cloth, dealer and stake."""

from faro.modes.circuit.at_house import WatchingAtHouse
from faro.modes.circuit.hosts import host_at_house
from faro.modes.circuit.road import show_road
from faro.modes.mode import Mode

MODE = Mode(
    show_road,
    lambda nights, record: host_at_house(nights, nights.resume(record), show_road),
    WatchingAtHouse,
)
