"""The table's buttons, and the keys that stand for them."""

from collections.abc import Mapping
from functools import partial

from faro.content.cloth import Rect
from faro.stage.buttons import Action, Button, Look
from faro.stage.table.dealing import Dealing
from faro.stage.table.view import View

KEYS = {
    "d": "deal",
    "g": "run-on",
    "u": "undo",
    "z": "undo",
    "r": "repeat",
    "x": "clear",
    "t": "tab",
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
_TALL = 120  # a button with room for a note
_DEAL_LABELS = {"opening": "shuffle", "dealing": "deal", "over": "new_deal", "broken": "deal"}


def table_actions(dealing: Dealing) -> dict[str, Action | None]:
    """None for a control that has nothing to do just now."""
    table = dealing.shown.table
    repeating, clearing = dealing.repeating(), dealing.clearing()
    may_run = table.phase == "dealing" and not table.is_last_turn
    return {
        "deal": dealing.deal if table.phase != "broken" else None,
        "run-on": dealing.run_on if may_run else None,
        "undo": dealing.undo if dealing.undoing() else None,
        "repeat": partial(dealing.submit, repeating) if repeating else None,
        "clear": partial(dealing.submit, clearing) if clearing else None,
    }


def control_buttons(view: View, actions: Mapping[str, Action | None]) -> list[Button]:
    buttons = []
    for name, action in actions.items():
        if zone := view.layout.control(name):
            picture = zone.picture.file if zone.picture else None
            look = _look(name, picture.stem if picture else "")
            label = _DEAL_LABELS[view.table.phase] if name == "deal" else name.replace("-", "_")
            words = view.words(f"control.{label}")
            buttons.append(
                Button(
                    name,
                    zone.bounds,
                    words.upper() if name == "deal" else words,
                    action or (lambda: None),
                    look,
                    enabled=action is not None,
                    art=str(picture or ""),
                    size=min(zone.bounds.h * 0.5, zone.bounds.w * 0.25) if name == "deal" else 0,
                    note=_note(view, name, zone.bounds),
                )
            )
    return buttons


def _note(view: View, name: str, rect: Rect) -> str:
    return view.words("control.run_on_note") if name == "run-on" and rect.h >= _TALL else ""


def _look(name: str, picture: str) -> Look:
    """The lettering goes with the plate that the map gives the control."""
    looks: tuple[Look, ...] = ("red", "brass", "ivory", "dark")
    return next((look for look in looks if look in picture), "red" if name == "deal" else "dark")
