"""Twelve courts from three blocks, by changing their stencils, hair and what they hold."""

from xml.etree import ElementTree

from tools.art.drawing import mirrored, placed, study
from tools.art.materials import CREAM, INDIGO, OCHRE, VERMILION

COURTS = {"J": "jack", "Q": "queen", "K": "king"}
# What each suit prints where the spades have vermilion, ochre and indigo.
STENCILS = {
    "S": (VERMILION, OCHRE, INDIGO),
    "H": (VERMILION, OCHRE, VERMILION),
    "D": (OCHRE, VERMILION, INDIGO),
    "C": (INDIGO, OCHRE, VERMILION),
}
HAIR = {"H": "#b8682e", "D": "#d9b060", "C": "#6a5440"}
# The group in each block that holds something, and which of its parts another suit replaces.
HELD = {"J": ("halberd", slice(2, -3)), "Q": ("rose", slice(3, 20)), "K": ("sword", slice(0, 3))}
# Gold stays gold in every suit.
REGALIA = ("crown", "orb", "sword", "halberd")


def recolour(element: ElementTree.Element, inks: dict[str, str], hair: str) -> None:
    name = element.get("id")
    if name in REGALIA:
        return
    if name in ("hair", "beard"):
        inks = {CREAM: hair, OCHRE: hair}
    for key in ("fill", "stroke"):
        if (paint := element.get(key)) in inks:
            element.set(key, inks[paint])
    for child in element:
        recolour(child, inks, hair)


def court(rank: str, suit: str) -> str:
    block = ElementTree.fromstring(f"<g>{study(f'courts/{COURTS[rank]}')}</g>")
    if suit != "S":
        recolour(block, dict(zip(STENCILS["S"], STENCILS[suit], strict=True)), HAIR[suit])
        name, parts = HELD[rank]
        holder = next(group for group in block if group.get("id") == name)
        holder[parts] = [ElementTree.fromstring(f"<g>{study(f'props/{COURTS[rank]}-{suit}')}</g>")]
    figure = ElementTree.tostring(block, "unicode")
    # Only a jack may turn round: what the others hold would crowd the index.
    return placed(mirrored(figure, 250) if rank == "J" and suit in "HC" else figure, 8, 10, 0.95)
