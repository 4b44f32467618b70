"""Reaching a control as a sighted player does: Tab to its stop, and the arrows inside it."""

from faro.gui.controls import rounds
from faro.gui.focus import DIRECTIONS, moved


def move_focus(game, name):
    stage = game.stage
    (stop,) = (names for names in rounds(stage.controls()) if name in names)
    for _ in range(len(stage.targets())):
        if stage.focused not in stop:
            game.key("tab")
    targets, ways = stage.targets(), [(stage.focused, ())]
    for here, keys in ways:
        if here == name:
            return game.key(*keys)
        onward = {moved(targets, here, key): (*keys, key) for key in DIRECTIONS}
        ways += [way for way in onward.items() if way[0] not in dict(ways)]
    raise AssertionError(f"no arrows lead to {name}")
