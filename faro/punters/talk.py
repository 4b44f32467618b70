"""Table talk: now and then a punter remarks on what has just happened, and another answers."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from faro.punters.chance import happens, one_of
from faro.punters.profile import Occasion, Profile, Translated
from faro.rules.events import Event, Left, Seated, Settled
from faro.rules.evolve import evolve_all
from faro.rules.money import Cents
from faro.rules.spots import Order
from faro.rules.table import Table

# The chance that an occasion draws a remark. Only the most notable one of a turn gets its chance.
_NOTABLE_FIRST: dict[Occasion, float] = {
    "goes_broke": 1,
    "leaves_ahead": 1,
    "right_call": 0.9,
    "your_big_win": 0.3,
    "your_streak": 0.7,
    "your_slump": 0.7,
    "sits_down": 0.7,
    "split": 0.6,
    "whipsawed": 0.5,
    "wins": 0.25,
    "loses": 0.25,
}
_ANSWERS: dict[Occasion, Occasion] = {
    **dict.fromkeys(("wins", "right_call", "leaves_ahead"), "answers_win"),
    **dict.fromkeys(("loses", "split", "whipsawed", "goes_broke"), "answers_loss"),
}
_ANSWERED = 0.5
_A_RUN = 3  # of bets won or lost


def remark(
    profiles: Mapping[str, Profile],
    table_before: Table,
    events: Sequence[Event],
    player: str,
    random: Random,
    streak: int = 0,
) -> tuple[str, Translated] | None:
    """Who speaks and what they say, if anyone does. `streak` is the player's."""
    speakers: dict[Occasion, list[str]] = {}
    for occasion, punter in _occasions(profiles, table_before, events, player, streak):
        if punter != player and punter in profiles and profiles[punter].says.get(occasion):
            speakers.setdefault(occasion, []).append(punter)
    notable = next((occasion for occasion in _NOTABLE_FIRST if occasion in speakers), None)
    if notable is None or not happens(_NOTABLE_FIRST[notable], random):
        return None
    speaker = one_of(speakers[notable], random)
    return speaker, one_of(profiles[speaker].says[notable], random)


def answer(
    profiles: Mapping[str, Profile], table: Table, said: tuple[str, Translated], random: Random
) -> tuple[str, Translated] | None:
    """Another's, with the first speaker's name put in."""
    speaker = profiles[said[0]]
    fit = (
        reply for occasion, reply in _ANSWERS.items() if said[1] in speaker.says.get(occasion, ())
    )
    if not (reply := next(fit, None)):
        return None
    others = [
        p for key in table.purses if (p := profiles.get(key)) and p != speaker and p.says.get(reply)
    ]
    if not others or not happens(_ANSWERED, random):
        return None
    other, names = one_of(others, random), speaker.name
    line = one_of(other.says[reply], random)
    return other.key, {
        code: text.replace("{name}", names.get(code, names["en"])) for code, text in line.items()
    }


def is_big_win(gain: Cents, table: Table) -> bool:
    return 2 * gain >= table.rules.limit


def _occasions(
    profiles: Mapping[str, Profile], table: Table, events: Sequence[Event], player: str, streak: int
) -> Iterator[tuple[Occasion, str]]:
    for at, event in enumerate(events):
        if isinstance(event, Seated):
            yield "sits_down", event.punter
        elif isinstance(event, Left) and event.punter in profiles:
            leaving = evolve_all(table, events[:at])
            if leaving.is_broke(event.punter):
                yield "goes_broke", event.punter
            elif leaving.worth(event.punter) > profiles[event.punter].purse:
                yield "leaves_ahead", event.punter

    results = [event for event in events if isinstance(event, Settled)]
    players_gain = sum(result.gain for result in results if result.punter == player)
    for punter in table.purses:
        if is_big_win(players_gain, table):
            yield "your_big_win", punter
        if abs(streak) >= _A_RUN and streak * players_gain > 0:
            yield "your_streak" if streak > 0 else "your_slump", punter
        if occasion := _own_fortune([result for result in results if result.punter == punter]):
            yield occasion, punter


def _own_fortune(results: Sequence[Settled]) -> Occasion | None:
    outcomes = [result.outcome for result in results]
    gain = sum(result.gain for result in results)
    if any(isinstance(result.spot, Order) and result.outcome == "won" for result in results):
        return "right_call"
    if "split" in outcomes:
        return "split"
    if outcomes.count("lost") > 1 and gain < 0:
        return "whipsawed"
    if gain == 0:
        return None
    return "wins" if gain > 0 else "loses"
