"""A round of practice at reading a table: which game it gets, and how its call is scored."""

from collections.abc import Sequence

from msgspec import Struct

from faro.game.boxes import lots
from faro.game.record import BOXES, PLAYER, TRICKS, VERDICTS, Opening, Record, Saved, Sitting
from faro.game.signs import TRICK_OF
from faro.game.truth import Truth
from faro.rules.house import HouseRules
from faro.rules.money import Cents

RIGHT, CAUGHT, WRONG = 2, 1, -2  # so a guess among five games loses more than a point
FAIR_TRIAL = 8  # turns, before a game can be known to be square
_PLAINEST, _FAINTEST, _FADES = 100, 50, 5  # the signs grow fainter with each point scored
_SEATS = 3


class Score(Struct, frozen=True):
    rounds: Saved = 0
    right: Saved = 0
    points: int = 0

    def __add__(self, other: "Score") -> "Score":
        points = self.points + other.points
        return Score(self.rounds + other.rounds, self.right + other.right, points)


def round_opening(
    rules: HouseRules, bank: Cents, company: Sequence[str], seed: int | None, score: Score
) -> Opening:
    seed = None if seed is None else seed + score.rounds
    plainness = min(_PLAINEST, max(_FAINTEST, _PLAINEST - _FADES * (score.points - RIGHT)))
    plunger, capper, *_ = *company, "", ""
    return Opening(
        rules=rules,
        bank=bank,
        player=PLAYER,
        seed=seed,
        box=BOXES[lots(seed, "box")(len(BOXES))],
        seats=_SEATS,
        company=tuple(company[:_SEATS]),
        deals=1,
        mode="brace",
        sitting=Sitting(signs=dict.fromkeys(TRICKS, plainness), plunger=plunger, capper=capper),
    )


def score_of(record: Record) -> Score:
    """Money plays no part. A round without a call scores nothing, and so gives nothing away."""
    if record.opening.mode != "brace" or record.ending not in VERDICTS:
        return Score()
    if not record.accused:  # from before the trick had to be named
        return Score(1, int((record.opening.box != "honest") == (record.ending == "called_brace")))
    truth = Truth.of(record)
    if not truth.is_rightly_called:
        return Score(1, 0, WRONG)
    caught = any(not sign.fidget for moment in truth.moments.values() for sign in moment.caught)
    return Score(1, 1, 0 if is_a_guess(truth) else RIGHT + CAUGHT * caught)


def is_a_guess(truth: Truth) -> bool:
    """Whether the game had yet to show what it was, and the player had noted no sign of it."""
    moments = truth.moments.values()
    if truth.game == "honest":
        return len(moments) <= FAIR_TRIAL
    noted = any(TRICK_OF[sign.name] == truth.game for moment in moments for sign in moment.caught)
    return not noted and all(sign.fidget for moment in moments for sign in moment.signs)
