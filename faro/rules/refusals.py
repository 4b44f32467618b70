"""The reasons for which the table refuses a command."""

from enum import StrEnum, auto


class Refusal(StrEnum):
    DEAL_OVER = auto()
    NO_BET = auto()
    SAME_SPOT = auto()
    DEAD_CARD = auto()
    NOT_LAST_TURN = auto()
    IMPOSSIBLE_CALL = auto()
    NOTHING_TO_PARLAY = auto()
    PARLAY_LIMIT = auto()
    SHORT_PURSE = auto()
    SHORT_STACK = auto()
    UNDER_MINIMUM = auto()
    OVER_LIMIT = auto()
    NOTHING_TO_UNDO = auto()
