"""The stuffs that things are made of, each as a field of colour the size of a sheet."""

import numpy as np

from tools.art.sheet import Field, Paint, Sheet, colour, mix, ramp, step

INK = "#1b1714"
VERMILION = "#b5382a"
OCHRE = "#d9a62e"
INDIGO = "#27406b"
CREAM = "#f3e9d2"

BRASS = ("#5e3f12", "#9c7428", "#c9a044", "#e6c66e", "#fbecb0")
SILVER = ("#4f4b43", "#858075", "#b3ad9e", "#d8d3c3", "#f7f3e6")
COPPER = ("#4f200d", "#8c411b", "#bd6630", "#e09055", "#f8c596")


def tinted(paint: Paint, variation: Field) -> Field:
    return colour(paint) * (1 + variation[..., None])


def mahogany(s: Sheet, upright: bool = False, tone: float = 0) -> Field:
    def along(length: float, width: float) -> Field:
        return s.noise(width, length) if upright else s.noise(length, width)

    # Growth rings are contours of a slowly wandering field, which gives the odd cathedral figure.
    rings = ((s.x if upright else s.y) + 15 * along(520, 90) + 2.2 * along(130, 22)) / 9
    late = np.sin(rings * 2 * np.pi + 0.8 * np.sin(rings * 2 * np.pi)) * step(along(400, 30), -1, 1)
    figure = 0.07 * along(700, 34) + 0.045 * along(260, 6) + 0.04 * along(70, 1.3) + 0.06 * late
    pores = step(along(7, 0.7), 1.0, 2.2)
    return ramp(
        0.5 + tone + figure - 0.16 * pores, "#1f0a05", "#3f160b", "#5f2513", "#7f381b", "#a05428"
    )


def baize(s: Sheet, dye: str) -> Field:
    nap = 0.034 * s.noise(0.9) + 0.014 * s.noise(3, 0.8) + 0.014 * s.noise(0.8, 3)
    wear = 0.010 * s.noise(9) + 0.012 * s.noise(45) + 0.02 * s.noise(220)
    return tinted(dye, nap + wear)


def metal(s: Sheet, alloy: tuple[str, ...], sheen: Field | float = 0.0) -> Field:
    """Brushed along its length, so a plate can be stretched without showing it."""
    falling = 0.66 - 0.26 * s.y / s.height
    return ramp(falling + sheen + 0.016 * s.noise(40, 0.6) + 0.02 * s.noise(30, 14), *alloy)


def gilt(s: Sheet) -> Field:
    return ramp(0.6 + 0.08 * s.noise(50) + 0.06 * s.noise(1.2), *BRASS)


def ivory(s: Sheet) -> Field:
    grain = 0.10 * s.noise(40, 1.4) + 0.10 * s.noise(22, 9)
    return mix("#f7eed6", "#dcc9a0", 0.2 + 0.3 * s.y / s.height + grain)


def rag(s: Sheet, base: str = CREAM, age: float = 0.5, reach: float = 14) -> Field:
    """Rag paper, browned by handling within `reach` of its edges."""
    browning = np.exp(-s.edge() / reach) * (1 + 0.2 * s.noise(reach * 1.5))
    stain = 0.06 + 0.03 * s.noise(70) + 0.015 * s.noise(14) + age * browning
    fibre = 0.007 * s.noise(0.9) + 0.004 * s.noise(3.5, 1)
    return tinted(mix(base, "#c2a06a", stain), fibre)


def impression(s: Sheet, mask: Field) -> Field:
    """Ink as a press leaves it, starved here and there by the tooth of the paper."""
    return mask * (0.98 - 0.2 * step(s.noise(0.8) + 0.4 * s.noise(18), 1.0, 2.6))
