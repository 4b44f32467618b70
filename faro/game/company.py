"""The company of one table, with its purses and stakes made to suit the limit."""

from collections.abc import Mapping

from msgspec.structs import replace

from faro.game.record import Opening
from faro.punters.profile import Habits, Leaves, Picks, Profile, Stakes
from faro.rules.house import HouseRules
from faro.rules.money import DOLLAR, Cents

_USUAL_LIMIT = 100 * DOLLAR  # at which a punter's file holds as it is written
_DEEP_PURSE = 30  # in limits, so that a brace box cannot empty it in a night


def company_of(opening: Opening, profiles: Mapping[str, Profile]) -> dict[str, Profile]:
    rules, sitting = opening.rules, opening.sitting
    company = {k: profiles[k] for k in opening.company if k in profiles and k != opening.player}
    if opening.dealer:
        company = {key: _in_proportion(profile, rules) for key, profile in company.items()}
    if sitting:
        parts = (
            (sitting.capper, Picks("needle"), rules.limit // 5),
            # Over the half that a reader bets against him, and under the limit.
            (sitting.plunger, Picks("random", at_once=2), rules.limit * 4 // 5),
        )
        for key, picks, amount in parts:
            if key in company:
                company[key] = replace(
                    company[key],
                    purse=_DEEP_PURSE * rules.limit,
                    picks=picks,
                    stakes=Stakes("flat", amount),
                    habits=Habits(),
                    leaves=Leaves(),
                )
    return company


def _in_proportion(profile: Profile, rules: HouseRules) -> Profile:
    def scaled(amount: Cents | None) -> Cents:
        steps = (amount or 0) * rules.limit // (_USUAL_LIMIT * rules.minimum)
        return max(steps, 1) * rules.minimum

    stakes = replace(profile.stakes, amount=scaled(profile.stakes.amount), most=rules.limit // 5)
    habits = replace(profile.habits, parlays=0)
    return replace(
        profile, purse=scaled(profile.purse), stakes=stakes, habits=habits, leaves=Leaves()
    )
