"""Turned things for the title scene: the oil lamp, a bottle and a glass."""

import numpy as np
from PIL import Image

from tools.art.drawing import cut, dot, flourish, mirrored, pip, placed
from tools.art.materials import BRASS
from tools.art.sheet import Field, Sheet, mix, ramp, step

# Outlines, as radius by height from the top.
STAND = {
    262: 50,
    268: 54,
    274: 50,
    278: 26,
    292: 24,
    296: 31,
    302: 31,
    306: 18,
    314: 22,
    320: 48,
    330: 68,
    344: 77,
    348: 81,
    354: 81,
    358: 76,
    374: 66,
    390: 42,
    400: 18,
    408: 14,
    413: 26,
    419: 26,
    424: 12,
    440: 13,
    466: 21,
    484: 23,
    496: 14,
    502: 12,
    506: 25,
    512: 25,
    517: 17,
    530: 28,
    542: 54,
    550: 66,
    554: 64,
    558: 78,
    570: 82,
    574: 82,
}
CHIMNEY = {4: 21, 60: 22, 110: 26}
BOTTLE = {
    18: 15,
    21: 17,
    30: 17,
    33: 13,
    70: 15,
    96: 18,
    110: 30,
    124: 43,
    142: 47,
    296: 47,
    302: 44,
}


def turned(s: Sheet, outline: dict[int, int], tilt: float) -> tuple[Field, Field, Field]:
    """Coverage, position across (-1 to 1) and slope of a solid seen from a little above."""
    heights = np.arange(min(outline), max(outline), 0.25)
    radii = np.interp(heights, list(outline), list(outline.values()))
    radii = np.convolve(np.pad(radii, 8, "edge"), np.ones(17) / 17, "valid")
    cover, across, slope = np.zeros((3, *s.x.shape), np.float32)
    dx = s.x[0] - s.width / 2
    # Discs are stacked from the foot up, so each hides what it should.
    for y, radius, flare in list(zip(heights, radii, np.gradient(radii) * 4, strict=True))[::-1]:
        reach = radius * tilt + 1
        rows = slice(max(0, int((y - reach) * s.scale)), int((y + reach) * s.scale) + 1)
        disc = s.inside((radius - np.hypot(dx, (s.y[rows] - y) / tilt)) * 0.6)
        cover[rows] = np.maximum(cover[rows], disc)
        across[rows] += (dx / radius - across[rows]) * disc
        slope[rows] += (np.arctan(flare) - slope[rows]) * disc
    return cover, across, slope


def streak(across: Field, at: float, width: float) -> Field:
    gleam: Field = np.exp(-(((across - at) / width) ** 2))
    return gleam


def lamp() -> Image.Image:
    s = Sheet("lamp", 240, 600)
    cover, across, _ = turned(s, CHIMNEY, 0.14)
    glass = 0.2 + 0.5 * across**4 + 0.4 * streak(across, -0.5, 0.12) + 0.4 * step(s.y, 30, 110)
    s.lay("#ffe2a6", cover * glass)
    s.lay("#ffeec8", 0.7 * s.line(s.oval(120, 5, 21, 3), 0, 1))
    cover, across, slope = turned(s, STAND, 0.2)
    gleam = 0.4 * streak(across, -0.3, 0.18) + 0.2 * streak(across, 0.62, 0.12)
    gleam += 0.3 + 0.26 * slope - 0.2 * streak(across, 0.25, 0.22) - 0.2 * across**4
    fluted = step(s.y, 368, 378) * (1 - step(s.y, 516, 520)) * (1 - step(np.abs(slope), 1.2, 1.4))
    gleam += 0.07 * fluted * np.cos(np.arcsin(np.clip(across, -1, 1)) * 18) + 0.02 * s.noise(20, 1)
    s.lay(ramp(gleam, "#24140a", *BRASS), cover)
    s.lay(
        "#ffd98a", s.mask("".join(dot(120 + x, 291 - x * x / 130, 1.7) for x in range(-18, 19, 6)))
    )
    key = np.maximum(s.box(148, 300, 20, 3), s.oval(170, 301.5, 3.5, 8))
    s.lay(s.lit(BRASS[1], np.minimum(key, 2), 0.6), s.inside(key))
    globe = np.minimum(s.oval(120, 180, 100, 96), np.minimum(s.y - 90, 270 - s.y))
    heat = 1 - np.hypot(s.x - 120, (s.y - 192) * 0.92) / 112
    s.lay(ramp(heat, "#d98a34", "#f8c468", "#ffe5a2", "#fff5d2", "#fffdf0"), s.inside(globe))
    spray = placed(flourish(), 120, 116, 0.72, 45) + placed(flourish(), 120, 256, 0.6, 225)
    swag = cut("24,168 40,196 66,198 82,178", 2.4)
    swag += cut("26,160 42,184 64,186 80,170", 1.2) + dot(83, 172, 2.6)
    s.lay("#c87c2c", 0.6 * s.mask(spray + swag + mirrored(swag, 240)) * s.inside(globe))
    flame = s.mask(
        '<path d="M120,150 C128,176 138,196 134,214 C130,230 110,230 106,214 '
        'C102,196 114,176 120,150Z"/>'
    )
    s.lay("#ffc860", 0.5 * s.blur(flame, 5))
    s.lay("#ffffff", s.blur(flame, 1.5))
    s.lay(mix("#f6c470", "#fff0c0", streak(s.x, 110, 24)), s.inside(s.box(80, 86, 80, 7, 3.5)))
    return s.image()


def bottle() -> Image.Image:
    s = Sheet("bottle", 110, 316)
    cork = s.box(44, 2, 22, 20, 3)
    s.lay(ramp((s.x - 44) / 22 + 0.1 * s.noise(1), "#5c3c20", "#b88c54"), s.inside(cork))
    cover, across, slope = turned(s, BOTTLE, 0.2)
    level = s.y - 9 * np.sqrt(np.clip(1 - across**2, 0, 1))
    full = step(level, 149, 151)
    glow = 0.16 + 0.12 * across**4 + (0.12 + 0.5 * full) * streak(across, -0.35, 0.45)
    s.lay(ramp(glow, "#120804", "#48200a", "#964a10", "#dc8c28"), cover)
    label = np.minimum(np.minimum(level - 180, 262 - level), (0.84 - np.abs(across)) * 47)
    s.lay(
        ramp(0.5 + across / 2 + 0.03 * s.noise(3), "#6f5a3a", "#c9b280", "#ead8a8"),
        s.inside(label) * cover,
    )
    rules = s.line(label, 4, 1.8) + s.line(label, 7.5, 0.7) + s.line(s.oval(55, 229, 23, 24), 0, 1)
    s.lay("#7c2418", 0.9 * cover * (rules + s.mask(pip("S", 55, 228, 32, "#fff"))))
    shine = streak(across, 0.62, 0.09) * (0.55 + 0.4 * slope) + 0.12 * streak(across, -0.8, 0.08)
    s.lay("#ffe9b8", shine * cover * (1 - 0.8 * s.inside(label)))
    return s.image()


def tumbler() -> Image.Image:
    s = Sheet("tumbler", 70, 90)
    cover, across, _ = turned(s, {10: 31, 80: 25}, 0.25)
    s.lay("#e8d8b0", cover * (0.1 + 0.45 * across**6))
    drink, depth, _ = turned(s, {38: 26, 68: 23}, 0.25)
    s.lay(ramp(streak(depth, -0.3, 0.6), "#5a2408", "#d8861f"), 0.92 * drink)
    s.lay("#e8a444", 0.8 * s.inside(s.oval(35, 38, 26, 6.5)))
    facets = step(np.cos(np.arcsin(np.clip(across, -1, 1)) * 10), 0.7, 1) * step(s.y, 44, 60)
    shine = 0.7 * streak(across, 0.6, 0.08) * step(s.y, 16, 22) + 0.22 * facets
    s.lay("#fff0c8", cover * shine + 0.7 * s.line(s.oval(35, 10, 30.5, 7.6), 0, 1.2))
    s.lay("#fff0c8", 0.4 * s.line(s.oval(35, 79, 24, 6), 0, 1.6) * step(s.y, 76, 80))
    return s.image()
