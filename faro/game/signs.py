"""The signs that each trick gives at the table, and the fidgets that look like them."""

from collections.abc import Callable, Iterator

from faro.game.record import BoxName, Sign, SignName, Sitting

TRICK_OF: dict[SignName, BoxName] = {
    "edge": "brace",
    "bead": "brace",
    "rap": "brace",
    "pull": "stripped",
    "pin": "needle",
    "weave": "stacked",
}
IN_THE_SHUFFLE: tuple[SignName, ...] = ("pull", "weave")
# In a hundred: how often a sign shows when its trick is worked, and how often it does anyway.
CHANCES: dict[SignName, tuple[int, int]] = {
    "edge": (100, 4),
    "bead": (70, 4),
    "rap": (60, 4),
    "pull": (100, 20),
    "pin": (100, 7),
    "weave": (100, 20),
}
_FIDGET = range(30, 51)


def signs_shown(
    sitting: Sitting, occasions: dict[SignName, bool], lot: Callable[[int], int]
) -> Iterator[Sign]:
    """`occasions` has the signs that could show now, and whether each one's trick is worked."""
    for name, worked in occasions.items():
        plainness, (often, anyway) = sitting.signs.get(TRICK_OF[name]), CHANCES[name]
        if plainness and worked and (not sitting.fidgets or lot(100) < often):
            yield Sign(name, min(plainness, 100))
        elif plainness and sitting.fidgets and not worked and lot(100) < anyway:
            yield Sign(name, _FIDGET[lot(len(_FIDGET))], fidget=True)
