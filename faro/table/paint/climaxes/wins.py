"""A big win, and a parlay that rides."""

from faro.gui.picture import Item
from faro.table.paint.climaxes.props import Moment, banner, caption, figure, towers

_MOST_RUNGS = 4


def big_win(moment: Moment) -> list[Item]:
    feet = (600, 486), (462, 474), (738, 474), (310, 450), (890, 450)
    return [
        *towers(moment, feet, (5, 4, 4, 7, 8)),
        *figure(moment, (600, 262), 450),
        *banner(moment),
    ]


def parlay(moment: Moment) -> list[Item]:
    """A tower for each win, twice as tall as the one before."""
    wins = moment.climax.wins
    rungs = range(min(wins, _MOST_RUNGS))
    feet = [(370 + 138 * (rung - rungs[-1] / 2), 436) for rung in rungs]
    return [
        *towers(moment, feet, [2**rung for rung in rungs]),
        *figure(moment, (860, 316), 440),
        *banner(moment),
        *caption(moment, moment.words("climax.running", count=wins)),
    ]
