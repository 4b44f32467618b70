"""A night at a table that may be crooked: its signs, its lookout, and calling the game."""

from collections.abc import Callable, Iterable, Mapping

from faro.game import lookout
from faro.game.boxes import Box, lots
from faro.game.crooked import box_named
from faro.game.night import Night
from faro.game.record import Accusation, BoxName, Ending, Opening, Sign, SignName, Step
from faro.game.signs import IN_THE_SHUFFLE, TRICK_OF, signs_shown
from faro.game.truth import Truth, when_of
from faro.punters.profile import Profile
from faro.rules.cards import Card
from faro.rules.commands import Command
from faro.rules.events import Shuffled, Turned
from faro.rules.money import Cents
from faro.rules.refusals import Refusal


class WatchedNight(Night):
    """Its lots follow from the seed and the turn, so a night that is taken up goes on the same."""

    def __init__(
        self,
        opening: Opening,
        box: Box,
        profiles: Mapping[str, Profile],
        listener: Callable[[Step], None] = lambda step: None,
    ) -> None:
        super().__init__(opening, box, profiles, self._heard)
        self.truth = Truth(opening)
        self._save, self._first_box, self._before = listener, box, self.table

    def restore(self, steps: Iterable[Step]) -> None:
        steps = tuple(steps)
        super().restore(steps)
        self.truth.follow(steps)
        self._take_up(self.truth.game)

    def advance(self) -> None:
        if not self.wants_a_bet:
            super().advance()

    @property
    def wants_a_bet(self) -> bool:
        """The dealer will not draw again for one who only watches."""
        truth, table = self.truth, self.table
        overdue = bool(truth.sitting.notices) and truth.watched >= lookout.FREE_TURNS
        mid_deal = table.phase == "dealing" and not table.is_last_turn
        return overdue and mid_deal and not lookout.in_play(table, self.opening.player)

    @property
    def ending(self) -> Ending | None:
        if accused := self.truth.accused:
            return "called_square" if accused.game == "honest" else "called_brace"
        tally, fortune = self.tallies.get(self.opening.player), self.truth.sitting.fortune
        if tally and fortune and tally.net >= fortune:
            return "bank_broken"
        if self.truth.now.suspicion >= 1 and self.table.phase != "broken":
            return "shown_door"
        return super().ending

    def terms_of_a_call(self, game: BoxName) -> tuple[Cents, Cents]:
        truth, player = self.truth, self.opening.player
        signs = (sign for moment in truth.until(when_of(self.table)) for sign in moment.caught)
        noted = sum(TRICK_OF[sign.name] == game for sign in signs)
        return lookout.terms_of_a_call(
            self.table, player, truth.sitting, truth.now.suspicion, noted
        )

    def point_at(self, sign: SignName) -> None:
        if sign not in self.truth.now.pointed_at and not self.truth.accused:
            self._keep(Step((), caught=sign))

    def call(self, game: BoxName) -> None:
        paid, forfeit = self.terms_of_a_call(game)
        if not self.truth.accused:
            self._keep(
                Step((), accused=Accusation(game, paid if game == self.truth.answer else -forfeit))
            )

    def _play(self, command: Command, pack: tuple[Card, ...] = ()) -> Refusal | None:
        self._before = self.table
        return super()._play(command, pack)

    def _shuffle(self) -> None:
        self._take_up(self.truth.game_of(self.table.deal))
        super()._shuffle()

    def _pin_is_out(self) -> bool:
        return self.truth.now.sign("pin") is not None

    def _heard(self, step: Step) -> None:
        truth, suspected = self.truth, self.truth.now.suspicion
        truth.hear(step.events, step.pack, self._before)
        if not isinstance(step.events[0], Shuffled | Turned):
            self._save(step)
            return
        lot = lots(self.opening.seed, f"{when_of(self.table)}/signs")
        crooked = truth.game != "honest" and (
            not truth.squared or truth.squared[0] < self.table.deal
        )
        alarmed = truth.now.suspicion >= lookout.WARY and truth.now.suspicion > suspected
        squared = crooked and alarmed and not lot(lookout.GOES_SQUARE)
        truth.mark(Step((), squared=squared))
        self._take_up(truth.game)
        self._keep(Step(step.events, step.pack, self._signs(lot), squared))

    def _signs(self, lot: Callable[[int], int]) -> tuple[Sign, ...]:
        now = self.truth.now
        names: tuple[SignName, ...] = ("edge", "bead", "rap") if now.turn else IN_THE_SHUFFLE
        worked = now.worked or not now.turn
        occasions = {name: worked and TRICK_OF[name] == now.game for name in names}
        if self.table.phase == "dealing":
            occasions["pin"] = self._box.pin(self._pack, self.table)
        return tuple(signs_shown(self.truth.sitting, occasions, lot))

    def _keep(self, step: Step) -> None:
        self.truth.mark(step)
        self._save(step)

    def _take_up(self, game: BoxName) -> None:
        opening = self.opening
        same = game == opening.box
        self._box = (
            self._first_box if same else box_named(game, opening.seed, soda=opening.rules.soda)
        )
