"""A round of the brace game at the table, from the shuffle to the call."""

from collections.abc import Iterator, Sequence
from functools import partial

from faro.content.assets import Assets
from faro.game.port import LiveGame
from faro.game.practice import CAUGHT, RIGHT, WRONG, Score, round_opening, score_of
from faro.game.record import BOXES, BoxName, Ending, Record
from faro.game.sitting import WatchedNight
from faro.gui.announcement import announce
from faro.gui.page import Page
from faro.modes.brace.briefing import Briefing
from faro.modes.brace.catch import open_catch
from faro.modes.nights import Nights
from faro.modes.reading.host import Reading
from faro.modes.reading.replay import WatchingTricks
from faro.modes.reading.verdict import Verdict
from faro.store.store import Store
from faro.table.host import Host
from faro.table.state.setup import Setup
from faro.table.state.speech import Speech


def open_brace(nights: Nights) -> None:
    if not nights.store:  # a visitor has two minutes, and knows no faro
        open_catch(nights)
        return
    begin = partial(_begin, nights, _score_so_far(nights))
    nights.show(Briefing(nights.stage, ("take_seat", begin), ("leave_table", nights.leave)))


def resume_round(nights: Nights, record: Record) -> Host:
    return Round(nights, nights.resume(record, WatchedNight), _score_so_far(nights))


def saved_scores(store: Store, assets: Assets) -> Iterator[Score]:
    """One for each saved night, though only a round is read through."""
    for path in store.records():
        opening = store.opening(path)
        night = store.summary(path) if opening and opening.mode == "brace" else None
        yield night.score if night else Score()


def _score_so_far(nights: Nights) -> Score:
    return sum(saved_scores(nights.store, nights.stage.assets) if nights.store else (), Score())


def _begin(nights: Nights, score: Score) -> None:
    setup = nights.stage.assets.setup
    rules = nights.stage.assets.presets[setup.rules_name]
    opening = round_opening(rules, setup.bank, setup.company, nights.seed, score)
    game = nights.begin(opening, kind=WatchedNight)
    nights.sit(Round(nights, game.begin(max(setup.purse, 4 * rules.limit), shuffled=False), score))


class Round(Reading):
    ends_by_itself = False

    def __init__(self, nights: Nights, game: LiveGame, score: Score) -> None:
        super().__init__(nights, game)
        self._score = score

    @property
    def games(self) -> Sequence[BoxName]:
        return BOXES

    def terms(self) -> str:
        return self.words("brace.terms", right=RIGHT, caught=CAUGHT, wrong=-WRONG)

    def setup(self) -> Setup:
        usual, is_dealt_out = super().setup(), self.night.ending and self.table.dealing.is_at_rest
        return (
            usual._replace(actions={**usual.actions, "deal": None, "run-on": None})
            if is_dealt_out
            else usual
        )

    def speech(self, dealers: Speech) -> Speech:
        if self.table.has_staged_ending:
            return super().speech(dealers)
        if not self.table.dealing.is_at_rest:
            return dealers
        if self.game.table.phase == "opening":
            return Speech(announce("brace.dealer.boast"), announce("brace.dealer.watch"))
        your_call = announce("brace.dealer.your_call")
        return dealers._replace(detail=your_call) if self.night.ending else dealers

    def back(self) -> None:
        self.pause("brace")

    def reckoning(self, ending: Ending) -> Page:
        nights, words, record = self.nights, self.words, self.live.record
        score = score_of(record)
        total = self._score + score
        outcome = "wrong" if not score.right else "right" if score.points else "guess"
        more = [
            (
                words("brace.account.right"),
                words("brace.of", right=total.right, rounds=total.rounds),
            ),
            (words("ledger.points"), str(total.points)),
        ]
        again, watch = partial(_begin, nights, total), partial(WatchingTricks.open, nights, record)
        choices = ("next_round", again), ("watch_round", watch), ("leave_table", nights.leave)
        told = words(f"brace.scored.{outcome}", points=abs(score.points))
        return Verdict(self.stage, record, told, more, *choices)
