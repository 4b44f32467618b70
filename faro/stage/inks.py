"""The colours and the type styles."""

from faro.stage.picture import Colour, Style

INK: Colour = (32, 22, 14)
FADED_INK: Colour = (88, 66, 44)
RED_INK: Colour = (150, 30, 22)
GREEN_INK: Colour = (22, 84, 46)
PEN: Colour = (30, 40, 84)
CREAM: Colour = (246, 234, 204)
GOLD: Colour = (240, 202, 112)
LAMP: Colour = (255, 226, 120)
EMBER: Colour = (255, 158, 112)
MINT: Colour = (186, 240, 170)
NIGHT: Colour = (18, 12, 8)
PAPER: Colour = (236, 222, 186)

# On paper.
BANNER = Style("display", 64, RED_INK, 36, 0.02)
HEADING = Style("display", 34, INK, 24)
RUBRIC = Style("display", 26, RED_INK, 18, 0.06)
READING = Style("regular", 30, INK, 24)
ASIDE = Style("italic", 28, INK, 24)
STRONG = Style("bold", 30, INK, 24)
FOOTNOTE = Style("italic", 24, FADED_INK, 18)

# On cloth and wood.
PAINTED = Style("display", 23, GOLD, 18, 0.09)
NAME = Style("display", 23, CREAM)
SUM = Style("display", 29, GOLD)
LABEL = Style("regular", 25, CREAM)
SLIP = Style("bold", 28, CREAM, 24)
SLIP_ASIDE = Style("italic", 25, GOLD, 24)
