"""What lies on the table for a reader: the notebook's running count, and the lookout's gauge."""

from collections import Counter
from collections.abc import Sequence

from faro.content.cloth import Rect
from faro.game.lookout import WARY, after_turn
from faro.game.record import SEATS, Sitting
from faro.game.truth import Moment
from faro.gui import styles
from faro.gui.geometry import column
from faro.gui.grounds import plate, ruled
from faro.gui.localising import mirrored
from faro.gui.picture import Item, Shape, Sprite, Style, art, text
from faro.gui.theme import Colour
from faro.punters.picking import ENDS, run_of_ends
from faro.rules.cards import is_split
from faro.table.paint.bank import portrait
from faro.table.paint.company import portrait_rect
from faro.table.state.layout import Layout
from faro.table.state.view import View

POSES = ("easy", "glancing", "staring", "risen")

_USUAL_RACK = Rect(1272, 44, 372, 216)
_PENCIL = Style("bold", 25, "pen")
_MOST_SIGNS = 3
_STUD: tuple[tuple[float, Colour], ...] = ((0, "pen"), (-5, "gilt"))


def notes_rect(layout: Layout) -> Rect:
    """Over the rack, but for its plate and the pin's room."""
    rack = layout.fixture("rack") or _USUAL_RACK
    return Rect(rack.x + 2, rack.y - 16, rack.w + 16, rack.h * 0.76 + 18)


def notes(view: View, sitting: Sitting, moments: Sequence[Moment]) -> list[Item]:
    words, lines = view.words, list[tuple[str, str]]()

    def score(won: int, lost: int) -> str:
        return words("read.won_and_lost", won=won, lost=lost)

    def fortune(punter: str) -> tuple[str, str]:
        outcomes = [r.outcome for moment in moments for r in moment.results if r.punter == punter]
        return view.name_of(punter), score(outcomes.count("won"), outcomes.count("lost"))

    if "brace" in sitting.signs and sitting.plunger:
        lines.append(fortune(sitting.plunger))
    if "stripped" in sitting.signs:
        lines.append((words("read.ends"), score(*run_of_ends(view.table))))
    if "needle" in sitting.signs and sitting.capper:
        lines.append(fortune(sitting.capper))
    if "stacked" in sitting.signs:
        lines.append((words("read.splits"), str(sum(is_split(*turn) for turn in view.table.turns))))
    caught = Counter(sign.name for moment in moments for sign in moment.caught)
    counts = (
        f"{words(f'read.sign.{n}.short')} ×{count}" for n, count in caught.most_common(_MOST_SIGNS)
    )
    rect = notes_rect(view.layout)
    titled = len(lines) < 4
    rows = column(rect.grown(-22, -14), max(len(lines) + 1 + titled, 4), 0)
    items = plate(rect)
    if titled:
        items.append(text(rows.pop(0), words("read.notebook").upper(), styles.RUBRIC.sized(23)))
    for (label, figure), line in zip(lines, rows, strict=False):
        items += ruled(line)
        items.append(
            text(
                line._replace(w=line.w * 0.47),
                label,
                styles.READING._replace(size=25, least=18),
                "left",
            )
        )
        items.append(
            text(line._replace(x=line.x + line.w * 0.47, w=line.w * 0.53), figure, _PENCIL, "right")
        )
    noted = words("read.signs", signs=", ".join(counts)) if caught else words("read.none_noted")
    items.append(text(rows[len(lines)], noted, _PENCIL._replace(face="italic"), "left"))
    studs = marked_ends(view.layout) * ("stripped" in sitting.signs and not view.calling.is_open)
    return [*mirrored(items, rect, words.is_rtl), *studs]


def marked_ends(layout: Layout) -> list[Item]:
    """A brass stud on each of the cards that a stripped pack keeps to one side."""
    studs = (Rect.around(layout.cards[rank].zone.bounds.at(0.86, 0.1), 18, 18) for rank in ENDS)
    return [Shape("oval", stud.grown(rim), ink) for stud in studs for rim, ink in _STUD]


def lookout_rect(view: View) -> Rect | None:
    return view.seat_rect(SEATS - 1)


def pose_of(moment: Moment) -> str:
    return "away" if moment.away else POSES[min(int(moment.suspicion * len(POSES)), len(POSES) - 1)]


def lookout(view: View, sitting: Sitting, moment: Moment) -> list[Item]:
    """The paler part of his gauge is what he would make of the player's largest bet winning."""
    if not (seat := lookout_rect(view)):
        return []
    face, pose, suspicion = portrait_rect(seat), pose_of(moment), moment.suspicion
    most = max((stack.playing for stack in view.table.stacks_of(view.player)), default=0)
    risked = after_turn(suspicion, sitting, view.table, view.player, most * (moment.away != 1))
    beside = Rect(face.right + 10, seat.y + 8, seat.right - face.right - 12, seat.h - 16)
    name, gauge, mood = column(beside, 3, 0)
    gauge = gauge.grown(0, -9)
    filled, feared = (
        gauge.grown(-3)._replace(w=max((gauge.w - 6) * share, 2)) for share in (suspicion, risked)
    )
    head, frame = portrait(art(f"portraits/lookout-{'glancing' if moment.away else pose}"), face)
    assert isinstance(head, Sprite)
    return [
        *([Shape("glow", seat.grown(6, 10), "highlight")] if moment.away else []),
        head._replace(flip_x=bool(moment.away)),
        frame,
        text(name, view.words("read.lookout.name"), styles.NAME, "left"),
        Shape("box", gauge, "shadow", radius=4),
        Shape("box", feared, "alert" if risked >= WARY else "highlight", radius=2, opacity=0.45),
        Shape("box", filled, "alert" if suspicion >= WARY else "highlight", radius=2),
        Shape("box", gauge, "gilt", 2, 4),
        Shape("box", Rect.around(gauge.at(WARY, 0.5), 3, gauge.h + 10), "light"),
        text(
            mood, view.words(f"read.lookout.{pose}"), styles.SLIP_ASIDE._replace(least=18), "left"
        ),
    ]
