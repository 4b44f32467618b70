"""The signs as they show on the table, in step with the cards, and the rings round those caught."""

from faro.content.cloth import Rect
from faro.game.record import SignName
from faro.game.signs import TRICK_OF
from faro.game.truth import Moment, Truth, when_of
from faro.gui.motion import eased, part
from faro.gui.picture import Item, Sprite
from faro.rules.cards import RANK_OF
from faro.rules.events import Turned
from faro.store.settings import Settings
from faro.table.paint.cards import box_and_piles, card
from faro.table.paint.keeper import wires
from faro.table.signs import at_table
from faro.table.state.beats import DRAWING
from faro.table.state.table_state import TableState

LATE_SECONDS = 2.0  # for the plainest late bead
_SLIDE, _RAP, _PIN, _RING = 0.22, 0.8, 0.6, 0.45  # seconds


def strength(moment: Moment | None, name: SignName, settings: Settings) -> float:
    sign = moment.sign(name) if moment else None
    if not sign:
        return 0
    return 1 if settings.plain_signs and not sign.fidget else sign.strength / 100


class Signs:
    def __init__(self, table: TableState, truth: Truth, ringed: bool = False) -> None:
        """With `ringed`, every true sign is pointed out."""
        self._table, self._truth, self._ringed = table, truth, ringed
        self._moment: Moment | None = None
        self._age = 0.0
        self._rings: dict[SignName, float] = {}  # how long each has been drawing

    @property
    def moment(self) -> Moment | None:
        """The one on show, which the truth may be ahead of."""
        return self._truth.moments.get(when_of(self._table.shown.table))

    @property
    def places(self) -> dict[SignName, Rect]:
        """Where each sign that could be there just now would be."""
        layout, moment = self._table.layout, self.moment
        keeper, places = layout.fixture("case-keeper"), dict[SignName, Rect]()
        if moment and moment.turn:
            places["edge"] = layout.cloth.fixtures["loser-pile"].bounds.grown(6, -2).moved(4, 0)
            if keeper:
                places["bead"] = wires(self._table.view)[f"wire {RANK_OF[moment.turn.first]}"]
                places["rap"] = at_table.hand_rect(keeper).grown(-30, 0).moved(-20, 0)
        if moment and self._table.shown.table.phase == "dealing":
            places["pin"] = Rect.around(at_table.pin_rect(self._box).centre, 56, 72)
        return {name: rect for name, rect in places.items() if self._has(name)}

    @property
    def ringed(self) -> list[SignName]:
        moment = self.moment
        if not (moment and self._is_told):
            return []
        if self._table.stage.settings.plain_signs:
            return [sign.name for sign in moment.signs]
        true = (sign for sign in moment.signs if self._ringed and not sign.fidget)
        return [sign.name for sign in (*moment.caught, *true)]

    def update(self, seconds: float) -> bool:
        moment, sound = self.moment, self._table.stage.sound
        was = self._age if moment is self._moment else 0
        rings = self._rings if moment is self._moment else {}
        self._moment, self._age = moment, was + seconds
        self._rings = {name: rings.get(name, 0) + seconds for name in self.ringed}
        if not (moment and moment.signs):
            return False
        if moment.sign("bead") and was < self._lateness <= self._age:
            sound("bead")
        if moment.sign("rap") and any(was < at * _RAP <= self._age for at in (0.3, 0.7)):
            sound("copper")
        drawing = any(age - seconds < _RING for age in self._rings.values())
        return was < LATE_SECONDS + _SLIDE or drawing

    def beads(self) -> tuple[float, ...]:
        moment, true = self.moment, self._table.dealing.playback.beads
        if not (moment and moment.turn and moment.sign("bead")):
            return true
        slid = part(self._seconds, self._lateness, self._lateness + _SLIDE)
        rank, still = RANK_OF[moment.turn.first], self._table.stage.settings.reduced_motion
        late = min(
            true[rank], 3 - self._table.shown.table.unseen[rank] + (slid > 0 if still else slid)
        )
        return (*true[:rank], late, *true[rank + 1 :])

    def paint(self) -> list[Item]:
        items: list[Item] = []
        if self._has("pin"):
            items += at_table.pin(self._box, self._strength("pin") * eased(self._along(_PIN)))
        if self._has("rap") and (keeper := self._table.layout.fixture("case-keeper")):
            items += at_table.rapping_hand(keeper, self._along(_RAP), self._strength("rap"))
        return items

    def paint_over(self) -> list[Item]:
        still, ringed = self._table.stage.settings.reduced_motion, self.ringed
        places = self.places if ringed else {}
        rings = (
            at_table.pen_ring(
                places[name], 1 if still else min(self._rings.get(name, 0) / _RING, 1)
            )
            for name in ringed
            if name in places
        )
        return [*self._doubled_edge(), *(item for ring in rings for item in ring)]

    def _doubled_edge(self) -> list[Item]:
        """On the card as it leaves the box, and where it lies until the next turn is begun."""
        playback, moment = self._table.dealing.playback, self.moment
        beat = playback.beat if playback.moves else None
        if beat and beat.motion in (*DRAWING, "gather"):
            deal, turn = when_of(self._table.shown.table)
            is_drawn = beat.motion == "draw" and isinstance(beat.about, Turned)
            moment = self._truth.moments.get((deal, turn + 1)) if is_drawn else None
        if not (moment and moment.turn and moment.sign("edge")):
            return []
        face = card(moment.turn.first, self._box).art
        for item in box_and_piles(self._table.view, beat, playback.progress):
            if isinstance(item, Sprite) and item.art == face:
                return at_table.doubled_edge(
                    item, strength(moment, "edge", self._table.stage.settings)
                )
        return []

    def _has(self, name: SignName) -> bool:
        sitting = self._truth.opening.sitting
        return not sitting or TRICK_OF[name] in sitting.signs

    def _strength(self, name: SignName) -> float:
        return strength(self.moment, name, self._table.stage.settings)

    def _along(self, seconds: float) -> float:
        return 1 if self._table.stage.settings.reduced_motion else part(self._seconds, 0, seconds)

    @property
    def _is_told(self) -> bool:
        beat = self._table.dealing.playback.beat
        return not (beat and beat.motion in (*DRAWING, "gather"))

    @property
    def _seconds(self) -> float:
        return self._age if self.moment is self._moment else 0

    @property
    def _lateness(self) -> float:
        return LATE_SECONDS * self._strength("bead")

    @property
    def _box(self) -> Rect:
        return self._table.layout.cloth.fixtures["box"].bounds
