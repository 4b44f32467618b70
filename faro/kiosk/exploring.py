"""The button on a visitor's table that leads to whatever else is offered."""

from faro.gui.controls import Action, Control
from faro.table.controls import map_buttons
from faro.table.state.table_state import TableState


def explore_button(table: TableState, explore: Action | None) -> list[Control]:
    if not (explore and "menu" in table.offered):
        return []
    (button,) = map_buttons(table.view, {"menu": explore})
    return [button._replace(name="explore", label=table.stage.words("visit.explore"))]
