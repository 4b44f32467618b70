"""The drawings about tricks: a sign close up, an engraving with its key, and a deal's course."""

from collections.abc import Callable, Sequence
from functools import partial

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.game.record import BoxName, SignName
from faro.game.truth import Moment
from faro.gui import styles
from faro.gui.geometry import row
from faro.gui.grounds import cloth_panel
from faro.gui.layout import Column, Draw, Grid, Node, Row
from faro.gui.picture import Item, Shape, Sprite, art
from faro.gui.widgets import Figure, Paragraph
from faro.rules.cards import RANK_OF
from faro.rules.events import Turned
from faro.table.signs import close_ups, shuffle
from faro.table.signs.engravings import PARTS, cut_open, numbered
from faro.table.state.phrases import rank_words

# The signs that one close-up shows together.
VIEWS: tuple[tuple[SignName, ...], ...] = (("edge",), ("bead", "rap"), ("pin",), ("pull", "weave"))
TELLING: dict[SignName, float] = {"pull": 0.24}  # when a sign is plainest, if not at the end
_RIM = 10
_ANY_TURN = Turned("9H", "4C")


def close_up(
    words: Words,
    name: SignName,
    strength: Callable[[SignName], float],
    progress: float = 1,
    turn: Turned | None = None,
) -> Node:
    """Of the view that has this sign in it."""
    turn, size = turn or _ANY_TURN, close_ups.SIZE
    draw: Draw
    if name == "edge":
        first, second = turn.first, turn.second
        draw = partial(
            close_ups.card_drawn,
            progress=progress,
            first=first,
            second=second,
            edge=strength("edge"),
        )
    elif name == "pin":
        draw = partial(close_ups.box_side, progress=progress, pin=strength("pin"))
    elif name in ("bead", "rap"):
        index, late, rap = (
            rank_words(words, "index", RANK_OF[turn.first]),
            strength("bead"),
            strength("rap"),
        )
        draw = partial(close_ups.bead_slid, progress=progress, rank_index=index, late=late, rap=rap)
    else:
        pull, weave, size = strength("pull"), strength("weave"), shuffle.SIZE
        draw = partial(shuffle.shuffle, progress=progress, pull=pull, weave=weave)
    seen = Rect(_RIM, _RIM, *size)
    return Figure(lambda rect: [*cloth_panel(rect, _RIM), *draw(seen)], *seen.grown(_RIM)[2:])


def engraving(words: Words, box: BoxName) -> Node:
    key = [
        Row(
            Figure(partial(numbered, number), 38, 38).wide(38),
            Paragraph((words(f"brace.label.{name}"), styles.ASIDE.sized(27)), align="left"),
            gap=12,
        )
        for number, name in enumerate(PARTS[box], start=1)
    ]
    return Column(Figure(partial(cut_open, box), 900, 560), Grid(key, 340), gap=20)


def course(moments: Sequence[Moment], player: str, rect: Rect) -> list[Item]:
    """A bar for what each turn won or lost, over a copper for each that the trick touched."""
    cells = row(rect, max(len(moments), 26), 0)
    most = max((abs(moment.gain_of(player)) for moment in moments), default=0) or 1
    side = min(cells[0].w + 4, 22)
    middle, reach = rect.y + (rect.h - 26) / 2, (rect.h - 30) / 2
    items: list[Item] = [Shape("box", Rect(rect.x, middle, rect.w, 1.5), "faint")]
    for moment, cell in zip(moments, cells, strict=False):
        gain = moment.gain_of(player)
        height = max(reach * abs(gain) / most, 3)
        bar = Rect(cell.x + cell.w * 0.15, middle - height * (gain > 0), cell.w * 0.7, height)
        items += [Shape("box", bar, "gain" if gain > 0 else "loss")] * bool(gain)
        items += [Shape("box", Rect(cell.centre[0], rect.y, 1.5, rect.h), "faint")] * (
            not moment.turn
        )
        mark = Rect.around((cell.centre[0], rect.bottom - 11), side, side)
        items += [Sprite(art("copper"), mark)] * moment.worked
    return items
