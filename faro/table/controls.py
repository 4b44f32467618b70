"""The table's controls, and the keys that stand for some of them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from faro.content.cloth import Point, Rect
from faro.content.words import Words
from faro.gui.controls import Action, Control, Look, Role, group
from faro.rules.cards import RANK_OF, RANKS
from faro.rules.money import dollars
from faro.rules.spots import Spot
from faro.table.paint.company import portrait_rect
from faro.table.paint.keeper import tab_handle
from faro.table.state.calling import toggle_rect
from faro.table.state.dealing import Dealing
from faro.table.state.held import RAIL_REACH, Chip, Held, from_rail
from faro.table.state.phrases import bet_words, order_words, rank_words, sentence, wager_words
from faro.table.state.seat import Seat
from faro.table.state.setup import Feature
from faro.table.state.table_state import TableState
from faro.table.state.view import View

SHORTCUTS = {
    "d": "deal",
    "g": "run-on",
    "u": "undo",
    "z": "undo",
    "r": "repeat",
    "x": "clear",
    "t": "tab",
    "l": "look_again",
    "k": "call_it",
    "n": "note",
    "?": "help",
    "1": "chip-1",
    "2": "chip-5",
    "3": "chip-25",
    "4": "chip-100",
    "c": "copper",
    "b": "bar",
    "h": "halve",
    "m": "marker",
}
REPORT_KEYS = {"y": "bets", "o": "cases", "t": "tab"}
_REPORTS_AT = {"bets": "purse", "cases": "case-keeper"}  # for a keypad, which has no letters
_FROM_MIDDLE = (*RANKS[3:], *RANKS[:3])  # the focus enters the layout on the Four
_TALL = 120  # a button with room for a note
_DEAL_LABELS = {"opening": "shuffle", "dealing": "deal", "over": "new_deal", "broken": "deal"}


def actions_of(dealing: Dealing, player: str) -> dict[str, Action | None]:
    """None for a control that has nothing to do just now."""
    table = dealing.shown.table
    repeating, clearing = dealing.repeating(player), dealing.clearing(player)
    may_run = table.phase == "dealing" and not table.is_last_turn
    return {
        "deal": dealing.deal if table.phase != "broken" else None,
        "run-on": dealing.run_on if may_run else None,
        "undo": partial(dealing.undo, player) if dealing.undoing(player) else None,
        "repeat": partial(dealing.submit, repeating) if repeating else None,
        "clear": partial(dealing.submit, clearing) if clearing else None,
    }


def map_buttons(view: View, actions: Mapping[str, Action | None]) -> list[Control]:
    buttons = []
    for name, action in actions.items():
        zone, words = view.layout.cloth.controls[name], view.words
        rect, picture = zone.bounds, zone.picture.file if zone.picture else None
        label = words(f"control.{name.replace('-', '_')}")
        look = _look(name, picture.stem if picture else "")
        button = Control(name, rect, label, action, look, art=str(picture or ""))
        if name == "deal":
            label = words(f"control.{_DEAL_LABELS[view.table.phase]}")
            size = min(rect.h / 2, rect.w / 4)
            button = button._replace(label=label, face=label.upper(), size=size)
        elif name == "run-on" and rect.h >= _TALL:
            button = button._replace(note=words("control.run_on_note"))
        buttons.append(button)
    return buttons


def other_buttons(table: TableState, seat: Seat) -> list[Control]:
    """Those of the call board, the case-keeper and the punters."""
    view = seat.view
    words, board, calling = view.words, view.layout.board, view.calling
    buttons = []
    if calling.cards and view.table.takes_calls:
        label, action = ("to_layout", calling.shut) if calling.is_open else ("open", calling.open)
        if table.has(Feature.CALL_TOGGLE):
            rect = toggle_rect(board, calling.is_open)
            buttons.append(
                Control("calling", rect, words(f"call.{label}"), action, "brass", size=24)
            )
        for card, rect in (
            calling.card_rects(board).items() if calling.is_open and seat.call_stake else ()
        ):
            label = rank_words(words, "name", RANK_OF[card])
            pick = partial(seat.pick_for_call, card)
            is_first = card == calling.first
            buttons.append(Control(f"card {card}", rect, label, pick, "bare", chosen=is_first))
    if (frame := view.layout.fixture("case-keeper")) and table.has(Feature.TAB):
        pull = partial(_pull_tab, table)
        handle = Control("tab", tab_handle(frame), words("tab.pull"), pull, role="switch", size=25)
        buttons.append(
            handle._replace(rect=frame, look="bare", chosen=True) if table.tab_out else handle
        )
    for at, punter in enumerate(view.shown.seats):
        introduce, place = table.setup.introduce, view.seat_rect(at)
        if introduce and place and punter and punter in view.profiles:
            face, name = portrait_rect(place), view.name_of(punter)
            show = partial(introduce, punter)
            buttons.append(Control(f"seat {at + 1}", face, name, show, "bare"))
    return buttons


def hand_controls(table: TableState, seat: Seat, tap: Callable[[Point], None]) -> list[Control]:
    """What is picked up from the rail, and where it may go. To press one is to tap it."""
    view, chosen = seat.view, seat.hand.chosen
    words, layout = view.words, view.layout

    def control(name: str, rect: Rect, label: str, role: Role = "target") -> Control:
        return Control(name, rect, label, partial(tap, rect.centre), "bare", role)

    def one_stop(name: str, title: str, children: Iterable[Control]) -> Control:
        return group(name, layout.board, words(title), children)._replace(is_one_stop=True)

    rail = [
        control(
            name, zone.bounds.grown(RAIL_REACH), _held_words(words, name, held), "draggable"
        )._replace(chosen=held == chosen)
        for name, zone in layout.cloth.controls.items()
        if name in seat.offered and (held := from_rail(view, name))
    ]
    groups = [group("rail", layout.rail, words("explain.rail.title"), rail)]
    if not table.has(Feature.STACKS):
        return groups
    if view.calling.is_open:
        slots = view.calling.slots(layout.board).items()
        calls = (control(f"call {order}", slot, order_words(words, order)) for order, slot in slots)
        return [one_stop("calls", "explain.call.title", calls), *groups]
    # The gaps and corners are so many that the focus stops there only with something in hand.
    places = {
        p.name: control(p.name, p.zone.bounds, sentence(wager_words(words, p.spot)))._replace(
            is_stop=bool(chosen) or p.kind in ("card", "panel") or p.name == table.stage.focused,
            note=_state_of(view, p.spot),
        )
        for p in layout.places
    }
    stops = {place.rect.centre for place in places.values() if place.is_stop}
    stacks = [
        control(
            f"stack {piece.stack.spot} {piece.marker_on or ''}".strip(),
            piece.bounds,
            bet_words(words, piece.stack.spot, piece.stack.amount, piece.stack.coppered),
            "draggable",
        )._replace(is_stop=piece.centre not in stops)
        for piece in view.own_pieces
    ]
    cards = [places.pop(layout.cards[rank].name) for rank in _FROM_MIDDLE if rank in layout.cards]
    panels = [places.pop(p.name) for p in layout.places if p.kind == "panel"]
    return [
        one_stop("layout", "explain.board.title", cards),
        one_stop("panels", "speech.panels", panels),
        one_stop("gaps", "speech.gaps", places.values()),
        one_stop("stacks", "speech.stacks", stacks),
        *groups,
    ]


def report_controls(view: View, report: Callable[[str], None]) -> list[Control]:
    places = ((name, view.layout.fixture(fixture)) for name, fixture in _REPORTS_AT.items())
    return [
        Control(
            f"say {name}", rect, view.words(f"speech.report.{name}"), partial(report, name), "bare"
        )._replace(role="region")
        for name, rect in places
        if rect
    ]


def _state_of(view: View, spot: Spot) -> str:
    if stack := view.own(spot):
        return bet_words(view.words, spot, stack.amount, stack.coppered)
    return view.words("term.dead.title") if view.table.is_dead(spot) else ""


def _held_words(words: Words, control: str, held: Held) -> str:
    return dollars(held.amount) if isinstance(held, Chip) else words(f"control.{control}")


def _pull_tab(table: TableState) -> None:
    table.tab_wanted = not table.tab_wanted
    table.stage.sound("paper")


def _look(name: str, picture: str) -> Look:
    """The lettering goes with the plate that the map gives the control."""
    looks: tuple[Look, ...] = ("red", "brass", "ivory", "dark")
    return next((look for look in looks if look in picture), "red" if name == "deal" else "dark")
