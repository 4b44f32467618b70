"""Telling events in order: each becomes a beat, with a motion, a length and a sound."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple, assert_never

from faro.rules.events import (
    Closed,
    Event,
    Gathered,
    Left,
    Raised,
    Returned,
    Seated,
    Settled,
    Shuffled,
    Staked,
    Turned,
)

Motion = Literal[
    "none",
    "wait",
    "wave",
    "clear",
    "draw",
    "look",
    "rake",
    "pay",
    "home",
    "hock",
    "gather",
    "riffle",
    "cut",
    "box",
]
DRAWING: tuple[Motion, ...] = ("wait", "wave", "clear", "draw")  # until the winner shows
PASSING_SECONDS = 0.5  # for a whole turn that does not touch the player
# Seconds when told in full, seconds while a turn passes the player by, and the sound.
_TIMING: dict[Motion, tuple[float, float, str]] = {
    "none": (0, 0, ""),
    "wait": (0.45, 0.12, ""),
    "wave": (0.3, 0, ""),
    "clear": (0.3, 0.14, "card"),
    "draw": (0.3, 0.16, "card"),
    "look": (0.25, 0.1, "bead"),
    "rake": (0.65, 0.09, "rake"),
    "pay": (0.7, 0.1, "chips"),
    "home": (0.35, 0.07, "chip"),
    "hock": (0.4, 0.4, "card"),
    "gather": (0.6, 0.6, "rake"),
    "riffle": (1.1, 1.1, "shuffle"),
    "cut": (0.55, 0.55, "cut"),
    "box": (0.55, 0.55, "card"),
}


class Beat(NamedTuple):
    motion: Motion
    seconds: float
    sound: str
    lands: tuple[Event, ...] = ()  # these reach the shown table as the beat ends
    about: Event | None = None


def beats_of(events: Sequence[Event], hurried: bool) -> list[Beat]:
    beats: list[Beat] = []

    def add(motion: Motion, about: Event, lands: Sequence[Event] = ()) -> None:
        full, quick, sound = _TIMING[motion]
        seconds = quick if hurried else full
        if seconds or lands:
            beats.append(Beat(motion, seconds, sound, tuple(lands), about))

    for motions, group in groupby(events, _motions):
        lands = list(group)
        if isinstance(lands[0], Turned) and beats:
            add("wait", lands[0])  # so that bets made as the dealer reaches are seen to go down
        if isinstance(lands[0], Settled) and beats and isinstance(beats[-1].about, Staked):
            pause = _TIMING["wait"][1] if hurried else _TIMING["wait"][0]
            beats.append(Beat("look", pause, ""))  # so that a sleight is over before the paying
        for motion in motions:
            add(motion, lands[0], lands if motion == motions[-1] else ())
        if isinstance(lands[0], Turned):
            add("look", lands[0])
    whole = sum(beat.seconds for beat in beats)
    if hurried and whole > PASSING_SECONDS and any(isinstance(event, Turned) for event in events):
        return [beat._replace(seconds=beat.seconds * PASSING_SECONDS / whole) for beat in beats]
    return beats


def touches(events: Sequence[Event], *players: str) -> bool:
    return any(isinstance(e, Settled | Returned) and e.punter in players for e in events)


def _motions(event: Event) -> tuple[Motion, ...]:
    match event:
        case Turned():
            return "wave", "clear", "draw"
        case Settled():
            return ("pay",) if event.outcome == "won" else ("rake",)
        case Returned():
            return ("home",)
        case Closed():
            return ("hock",) if event.hock else ("none",)
        case Gathered():
            return ("gather",)
        case Shuffled():
            return "riffle", "cut", "box"
        case Staked() | Seated() | Left() | Raised():
            return ("none",)
        case _:
            assert_never(event)
