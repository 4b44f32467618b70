"""A night on which the player is the bank."""

from faro.game.bank.leased import LeasedNight
from faro.game.bank.open_house import OpenHouse
from faro.game.record import Record
from faro.modes.bank.host import Banking, set_terms
from faro.modes.bank.replay import WatchingBank
from faro.modes.mode import Mode
from faro.modes.nights import Nights


def _go_on(nights: Nights, record: Record) -> Banking:
    kind = LeasedNight if record.opening.lease else OpenHouse
    return Banking(nights, nights.resume(record, kind))


MODE = Mode(set_terms, _go_on, WatchingBank)
