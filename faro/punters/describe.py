"""A punter's system in plain words, as message ids for the catalogue to put into a language."""

from msgspec.structs import asdict

from faro.punters.picking import CASE_SYSTEMS, EITHER_WAY, spots_of
from faro.punters.profile import Picks, Profile, Stakes
from faro.rules.money import dollars

Sentence = tuple[str, dict[str, str]]  # a message id, and the values for its placeholders


def description(profile: Profile) -> list[Sentence]:
    habits = [
        habit
        for habit, chance in asdict(profile.habits).items()
        if chance and (habit != "coppers" or profile.picks.system in EITHER_WAY)
    ]
    return [
        *_picks(profile.picks),
        *_stakes(profile.stakes),
        *((f"system.habit.{habit}", {}) for habit in habits),
        *(
            (f"system.leaves.{side}", {"amount": dollars(amount)})
            for side, amount in asdict(profile.leaves).items()
            if amount is not None
        ),
    ]


def _picks(picks: Picks) -> list[Sentence]:
    spots = ", ".join(spot.name for spot in spots_of(picks))
    values = {"spots": spots} if picks.system in ("favourite", "groups") else {}
    sentences = [(f"system.picks.{picks.system}", values)]
    if picks.at_once and picks.at_once > 1:
        sentences.append(("system.picks.at_once", {"count": str(picks.at_once)}))
    elif picks.at_once and picks.system in (*CASE_SYSTEMS, "tab"):
        sentences.append(("system.picks.one_at_a_time", {}))
    return sentences


def _stakes(stakes: Stakes) -> list[Sentence]:
    sentences: list[Sentence]
    if stakes.system == "fraction":
        sentences = [("system.stakes.fraction", {"percent": f"{float(stakes.share * 100):.3g}"})]
    elif stakes.amount is None:
        sentences = [("system.stakes.minimum", {})]
    else:
        sentences = [("system.stakes.flat", {"amount": dollars(stakes.amount)})]
    if stakes.system not in ("flat", "fraction"):
        sentences.append((f"system.stakes.{stakes.system}", {}))
    if stakes.most is not None:
        sentences.append(("system.stakes.most", {"amount": dollars(stakes.most)}))
    return sentences
