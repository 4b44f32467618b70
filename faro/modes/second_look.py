"""Seeing a turn again slowly and naming who did wrong, as a lookout and a banker both do."""

from collections.abc import Sequence

from faro.content.cloth import Rect
from faro.game.staged import Staged
from faro.gui.controls import Action, Control, Look
from faro.gui.geometry import grid
from faro.table.state.table_state import TableState

SLOWLY = 0.4
RailButton = tuple[str, str, Action, Look]  # its name and its label come first


def button_row(room: Rect, buttons: Sequence[RailButton]) -> list[Control]:
    cells = zip(buttons, grid(room, len(buttons), 220, 10), strict=True)
    return [Control(n, cell, label, act, look, size=30) for (n, label, act, look), cell in cells]


def deal_again(table: TableState, staged: Staged) -> None:
    """Puts the bets back as they lay, and plays the latest part once more."""
    staged.rewind(staged.shown - 1)
    table.start_over()
    table.dealing.skip()
    table.dealing.deal()
