"""A night on which the player is the bank."""

from faro.stage.bank.night import open_bank, take_up_bank
from faro.stage.bank.watching import WatchingBank

__all__ = ["WatchingBank", "open_bank", "take_up_bank"]
