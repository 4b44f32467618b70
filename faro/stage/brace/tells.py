"""What a sharp eye can catch: a doubled edge, a late bead and a shuffle that is too perfect."""

from itertools import cycle

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.game.crooked import is_reversed
from faro.rules.cards import RANK_OF, Card
from faro.rules.events import Turned
from faro.stage import inks
from faro.stage.motion import eased, part
from faro.stage.painters.cards import box_and_piles, card
from faro.stage.picture import Item, Shape, Sprite, art, text
from faro.stage.table.scene import TableScene

LATE_SECONDS, _SLIDE_SECONDS = 1.7, 0.22
SECOND_EDGE = (13, 10)  # more than an untidy pile ever shows
_CLUMPS = (2, 1, 1, 3, 2, 1, 3, 1, 1, 2, 1, 2, 2, 1, 1)  # as an honest thumb lets the cards fall
_BACKS = (181, 56, 42)


class Tells:
    """The brace box's two. They follow from the pack, so a box that is not worked has none."""

    def __init__(self) -> None:
        self.pack: tuple[Card, ...] = ()
        self._turn: Turned | None = None
        self._age = 0.0

    def update(self, scene: TableScene, seconds: float) -> bool:
        turn = scene.dealing.shown.turn
        was = self._age if turn is self._turn else 0
        self._turn, self._age = turn, was + seconds
        if not self._was_worked(turn):
            return False
        if was < LATE_SECONDS <= self._age:
            scene.stage.sound("bead")
        return self._age >= LATE_SECONDS and was < LATE_SECONDS + _SLIDE_SECONDS

    def beads(self, scene: TableScene, true: tuple[float, ...]) -> tuple[float, ...]:
        shown = scene.dealing.shown
        if not (shown.turn and self._was_worked(shown.turn)):
            return true
        age = self._age if shown.turn is self._turn else 0
        slid = part(age, LATE_SECONDS, LATE_SECONDS + _SLIDE_SECONDS)
        if scene.stage.settings.reduced_motion:
            slid = slid > 0
        rank = RANK_OF[shown.turn.first]
        late = min(true[rank], 3 - shown.table.unseen[rank] + slid)
        return (*true[:rank], late, *true[rank + 1 :])

    def doubled_edge(self, scene: TableScene) -> list[Item]:
        """On the card as it leaves the box, and where it lies until the next turn is begun."""
        playback, turn = scene.dealing.playback, scene.dealing.shown.turn
        beat = playback.beat if playback.moves else None
        if beat and beat.motion in ("wait", "wave", "clear", "draw"):
            turn = beat.about if beat.motion == "draw" and isinstance(beat.about, Turned) else None
        if not (turn and self._was_worked(turn)):
            return []
        face = card(turn.first, scene.layout.board).art
        for item in box_and_piles(scene.view, beat, playback.progress, evenly=False):
            if isinstance(item, Sprite) and item.art == face:
                under = item._replace(rect=item.rect.moved(*SECOND_EDGE), light=0.94)
                return [under, item._replace(shadow=1)]
        return []

    def _was_worked(self, turn: Turned | None) -> bool:
        return bool(turn and self.pack and is_reversed(self.pack, turn.first, turn.second))


def baize(rect: Rect, shadow: float) -> list[Item]:
    return [Sprite("art/cloth.jpg", rect, shadow), Sprite(art("panel"), rect.grown(-6), plate=True)]


def riffle_edge_on(rect: Rect, *, evenly: bool, progress: float = 1) -> list[Item]:
    """The two halves seen from the side, as their cards fall together."""
    clumps = [1] * sum(_CLUMPS) if evenly else _CLUMPS
    sides = [side for clump, side in zip(clumps, cycle((0, 1))) for _ in range(clump)]
    pitch, width = rect.h / len(sides), rect.w * 0.6
    items: list[Item] = []
    for at, side in enumerate(sides):
        falls = 0.7 * at / len(sides)
        out = (1 - eased(part(progress, falls, falls + 0.3))) * rect.w * 0.11
        left = rect.right - width + out if side else rect.x - out
        edge = Rect(left, rect.bottom - pitch * (at + 1), width, pitch - 1.5)
        items += [
            Shape("box", edge.moved(1, 1.5), inks.NIGHT, opacity=0.7),
            Shape("box", edge, inks.CREAM, radius=1.5),
            Shape("box", edge._replace(h=2), _BACKS),
        ]
    return items


def shuffle_close_up(words: Words, board: Rect, *, evenly: bool, progress: float = 1) -> list[Item]:
    plate = Rect.around(board.at(0.5, 0.47), 760, 420)
    pack = Rect(plate.x + 90, plate.y + 36, plate.w - 180, plate.h - 116)
    caption = Rect(plate.x + 24, plate.bottom - 68, plate.w - 48, 48)
    return [
        Shape("box", board, inks.NIGHT, opacity=0.7),
        *baize(plate, 8),
        *riffle_edge_on(pack, evenly=evenly, progress=progress),
        text(caption, words("brace.close_up").upper(), inks.PAINTED._replace(size=26)),
    ]
