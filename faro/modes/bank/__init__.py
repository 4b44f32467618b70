"""A night on which the player is the bank."""

from faro.game.bank import BankNight
from faro.modes.bank.host import Banking, set_terms
from faro.modes.bank.replay import WatchingBank
from faro.modes.mode import Mode

MODE = Mode(
    set_terms,
    lambda nights, record: Banking(nights, nights.resume(record, BankNight)),
    WatchingBank,
)
