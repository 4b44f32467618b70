"""The type styles."""

from faro.gui.picture import Style

# On paper.
BANNER = Style("display", 64, "accent", 36, 0.02)
HEADING = Style("display", 34, "ink", 24)
SUBHEAD = Style("display", 34, "accent", 24)
RUBRIC = Style("display", 26, "accent", 18, 0.06)
READING = Style("regular", 30, "ink", 24)
ASIDE = Style("italic", 28, "ink", 24)
STRONG = Style("bold", 30, "ink", 24)
FOOTNOTE = Style("italic", 24, "faint", 18)

# On cloth and wood.
PAINTED = Style("display", 23, "gilt", 18, 0.09)
NAME = Style("display", 23, "light")
SUM = Style("display", 29, "gilt")
LABEL = Style("regular", 25, "light")
SLIP = Style("bold", 28, "light", 24)
SLIP_ASIDE = Style("italic", 25, "gilt", 24)
