"""Which map a kiosk's table is."""

from faro.content.cloth import LOW_REACH_MAP, PORTRAIT_MAP, VISITORS_MAP
from faro.content.kiosk import KioskSetup
from faro.content.library import Library
from faro.content.tiled.meaning import FLAT_RAILS_MAP, LOW_RAILS_MAP, PORTRAIT_RAILS_MAP, RAILS_MAP


def visitors_map(library: Library, setup: KioskSetup, low_reach: bool, portrait: bool) -> str:
    """A curator's own map is not set aside for a shipped one that stands on end."""

    def is_own(name: str) -> bool:
        return library.shipped_twin(library.asset(f"{name}.tmx")) is not None

    usual, low, on_end = VISITORS_MAP, LOW_REACH_MAP, PORTRAIT_MAP
    if setup.seats > 1 and setup.screen == "table":
        return LOW_RAILS_MAP if low_reach else FLAT_RAILS_MAP
    if setup.seats > 1:
        usual, low, on_end = RAILS_MAP, LOW_RAILS_MAP, PORTRAIT_RAILS_MAP
    if portrait and (is_own(on_end) or not is_own(usual)):
        return on_end
    return low if low_reach else usual
