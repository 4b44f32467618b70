"""The player's place in the story, as it is saved."""

from typing import Literal

from msgspec import Struct

from faro.game.record import BoxName, Saved

Job = Literal["keeper", "lookout"]


class Best(Struct, frozen=True, order=True):
    """The furthest that a story has gone. Its fields are in their order of merit."""

    won: bool = False
    stake: Saved = 0  # the house's, so that it keeps its rank if its file goes
    purse: Saved = 0
    house: str = ""


class Shift(Struct, frozen=True):
    """A night's work, with whether each turn so far was done rightly."""

    job: Job
    marks: tuple[bool, ...] = ()


class Progress(Struct, frozen=True, kw_only=True):
    # These outlast a story.
    wins: Saved = 0
    best: Best = Best()
    fewest: Saved = 0  # nights in a story that was won from its beginning
    counted: tuple[str, ...] = ()  # the records that are in these figures, by their files' names
    learned: tuple[str, ...] = ()  # the mentor's lessons
    known: dict[str, tuple[BoxName, ...]] = {}  # what each dealer has been found to deal

    house: str = ""
    purse: Saved = 0
    seed: Saved = 0  # of the story's lots; nought until one has begun
    from_the_start: bool = False
    is_won: bool = False
    night: Saved = 1
    deals: Saved = 0  # of tonight's that have gone
    fresh: BoxName | None = None  # a trick that has just been taught, which a table has tonight
    sat: tuple[str, ...] = ()  # the dealers whose tables have been left tonight
    barred: dict[str, Saved] = {}  # the night on which each table opens to the player again
    taken: Saved = 0  # from the last bank of all
    shift: Shift | None = None
    keepsakes: tuple[str, ...] = ()
    due: tuple[str, ...] = ()  # scenes
    seen: tuple[str, ...] = ()
