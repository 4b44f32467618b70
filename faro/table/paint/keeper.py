"""The case-keeper with its sliding beads, and the paper tab that pulls out over it."""

from collections.abc import Sequence

from faro.content.cloth import Rect
from faro.content.library import Library
from faro.gui import styles
from faro.gui.geometry import clearest, column, enclosing
from faro.gui.grounds import ruled
from faro.gui.motion import eased, part
from faro.gui.picture import Item, Shape, Sprite, Style, art, text
from faro.rules.cards import RANKS, Rank
from faro.rules.cases import Showing, showings
from faro.table.paint.company import posed
from faro.table.state.phrases import rank_words
from faro.table.state.poses import keepers_pose
from faro.table.state.view import View

# In the units of the keeper's own picture.
_WIDTH, _HEIGHT, _FIRST_WIRE, _WIRE_GAP = 344, 580, 76, 69
_OUTER_BEAD, _INNER_BEAD, _BEAD_PITCH = 25, 121, 20
_LETTER_PITCH = 26  # beads that are out stand a little apart, for the letters under them
_TAB_MARKS: dict[Showing, str] = {"won": "1", "lost": "0", "soda": "•", "hock": "–", "split": "X"}
_LETTER = Style("bold", 21, "gilt")
_KEY = Style("italic", 21, "ink")
_INDEX = Style("display", 26, "ink")


def case_keeper(view: View, beads: Sequence[float]) -> list[Item]:
    rect = view.layout.fixture("case-keeper")
    if not rect:
        return []
    title = _within(rect, _WIDTH / 2, 24, _WIDTH - 104, 36)
    items: list[Item] = [text(title, view.words("keeper.title").upper(), styles.PAINTED)]
    for rank, shown in showings(view.table).items():
        items += _wire(view, rect, rank, beads[rank], shown)
    return items


def cameo(view: View, library: Library) -> list[Item]:
    """The man himself, who is turned to face the layout."""
    keeper = view.layout.fixture("case-keeper")
    if not keeper:
        return []
    seats = [seat for at in range(view.layout.cloth.seats) if (seat := view.seat_rect(at))]
    rect = clearest((_within(keeper, x, y, 62, 78) for x, y in ((18, 8), (6, 26))), seats)
    picture = posed(library, art("portraits/case-keeper"), keepers_pose(view.shown))
    return [Sprite(picture, rect, 2, flip_x=True, cut="oval"), Sprite(art("frame"), rect)]


def tab_handle(keeper: Rect) -> Rect:
    return _within(keeper, 262, 500, 124, 56)


def wires(view: View) -> dict[str, Rect]:
    """Each reaches from a bead slid right out to the little card that it started beside."""
    drawn = case_keeper(view, [1] * len(view.table.unseen))
    tiles = [i.rect for i in drawn if isinstance(i, Sprite) and i.art == art("tile")]
    beads = [i.rect for i in drawn if isinstance(i, Sprite) and i.art == art("bead")]
    return {
        f"wire {rank}": enclosing([tile, bead])._replace(y=tile.y, h=tile.h * 1.22)
        for rank, tile, bead in zip(showings(view.table), tiles, beads[::4], strict=False)
    }


def key_to_letters(view: View) -> list[Item]:
    rect = view.layout.fixture("case-keeper")
    key = Style("regular", 20, "light")
    told = view.words("keeper.key_with_hock" if view.table.hock else "keeper.key")
    return [text(_within(rect, _WIDTH / 2, 559, 310, 30), told, key)] if rect else []


def paper_tab(view: View, out: float) -> list[Item]:
    keeper = view.layout.fixture("case-keeper")
    if not keeper or not out:
        return []
    sheet = keeper.grown(-6).moved((1 - eased(out)) * (keeper.w + 40), 0)
    items: list[Item] = [
        Sprite(art("notice"), sheet, 4, plate=True),
        text(
            Rect(sheet.x, sheet.y + 16, sheet.w, 34), view.words("tab.title").upper(), styles.RUBRIC
        ),
        text(Rect(sheet.x + 16, sheet.bottom - 70, sheet.w - 32, 58), view.words("tab.key"), _KEY),
    ]
    lines = column(Rect(sheet.x + 24, sheet.y + 54, sheet.w - 48, sheet.h - 124), len(RANKS), 0)
    for line, (rank, shown) in zip(lines, showings(view.table).items(), strict=True):
        items += ruled(line)
        items.append(text(line._replace(w=52), rank_words(view.words, "index", rank), _INDEX))
        for at, mark in enumerate(tab_marks(shown)):
            cell = Rect(line.x + 68 + at * (line.w - 72) / 4, line.y, 44, line.h)
            items.append(text(cell, mark, Style("bold", 29, "pen")))
    margin = Rect(lines[0].x + 56, lines[0].y, 1.5, lines[-1].bottom - lines[0].y)
    return [*items, Shape("box", margin, "accent", opacity=0.7)]


def tab_marks(shown: Sequence[Showing]) -> list[str]:
    """One X stands for both cards of a split."""
    marks, splits = [], 0
    for showing in shown:
        splits += showing == "split"
        if showing != "split" or splits % 2:
            marks.append(_TAB_MARKS[showing])
    return marks


def _wire(view: View, keeper: Rect, rank: Rank, out: float, shown: Sequence[Showing]) -> list[Item]:
    left = rank <= 7
    y = _FIRST_WIRE + _WIRE_GAP * (rank - 1 if left else 13 - rank)

    def at(x: float, down: float, w: float, h: float) -> Rect:
        return _within(keeper, x if left else _WIDTH - x, y + down, w, h)

    dead = len(shown) == 4
    items: list[Item] = [
        Sprite(art("tile"), at(152, 0, 38, 54), light=0.6 if dead else 1),
        text(at(152, -10, 38, 32), rank_words(view.words, "index", rank), _INDEX),
        Sprite(art("pips/S"), at(152, 14, 17, 17)),
    ]
    for bead in range(4):
        home, away = _INNER_BEAD - _BEAD_PITCH * (3 - bead), _OUTER_BEAD + _LETTER_PITCH * bead
        x = home + (away - home) * eased(part(out, bead, bead + 1))
        items.append(Sprite(art("bead"), at(x, 0, 20, 30)))
        if bead < min(len(shown), out):
            items.append(text(at(away, 29, 27, 30), view.words(f"keeper.{shown[bead]}"), _LETTER))
    return items


def _within(keeper: Rect, x: float, y: float, w: float, h: float) -> Rect:
    across, down = keeper.w / _WIDTH, keeper.h / _HEIGHT
    return Rect.around((keeper.x + x * across, keeper.y + y * down), w * across, h * down)
