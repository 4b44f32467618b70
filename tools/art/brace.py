"""Tinted engravings of the dealing box cut open, and of the stacked pack."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PIL import Image

from tools.art.cards import PAINTERS as CARDS
from tools.art.drawing import around, cut, dot, flourish, fourfold, placed, stroke, swelled
from tools.art.materials import INK, VERMILION, impression
from tools.art.sheet import Field, Painters, Sheet, pixels, step

# Points are complex numbers. The box is cut across at the front, and runs back along DEPTH.
WIDTH, HEIGHT = 900, 560
DEPTH = 150 - 175j
LEFT, RIGHT, TOP, FOOT, WALL = 300, 690, 236, 500, 18
PAPER, STEEL, GILT, TINTED = "#f6edd6", "#d9d8cc", "#dcb755", "#cf5a40"


def path(points: Sequence[complex]) -> str:
    return "M" + " ".join(f"{p.real:.1f},{p.imag:.1f}" for p in points)


def panel(corner: complex, across: complex, down: complex) -> str:
    return path([corner, corner + across, corner + across + down, corner + down]) + "Z"


def block(x: float, y: float, w: float, h: float) -> str:
    return panel(complex(x, y), w, h * 1j)


def hatching(s: Sheet, slope: float, pitch: float, tone: Field | float) -> Field:
    """Parallel cuts that swell where the tone is darker."""
    across = s.y * np.cos(np.radians(slope)) + s.x * np.sin(np.radians(slope))
    off = np.abs((across + 0.18 * s.noise(30)) % pitch - pitch / 2)
    return s.inside(np.asarray(tone) * pitch / 2 - off) * step(tone + 0 * s.x, 0.02, 0.1)


def part(
    s: Sheet, outline: str, wash: str, tone: Field | float = 0.0, slope: float = 0, pitch: float = 4
) -> None:
    """One surface, washed with colour, hatched and outlined, over whatever lies behind it."""
    mask = s.mask(f'<path d="{outline}"/>')
    s.lay(wash, mask)
    s.lay(INK, mask * impression(s, hatching(s, slope, pitch, tone)))
    ink(s, stroke(outline, 1.8))


def ink(s: Sheet, markup: str, paint: str = INK) -> None:
    s.lay(paint, impression(s, s.mask(markup)))


def slanted(s: Sheet, face: Image.Image, corner: complex, across: complex, down: complex) -> Field:
    """A picture's pixels, laid on the sheet with its top and left sides along the given lines."""
    onto = np.array([[across.real, down.real], [across.imag, down.imag]]) * s.scale / face.size
    back = np.linalg.inv(onto)
    shift = -back @ np.array([corner.real, corner.imag]) * s.scale
    terms = (*back[0], shift[0], *back[1], shift[1])
    face = face.convert("RGBA")
    return pixels(face.transform(s.size, Image.Transform.AFFINE, terms, Image.Resampling.BICUBIC))


def lay_card(s: Sheet, name: str, corner: complex, across: complex, down: complex) -> Field:
    """A card of the game's own pack, seen at a slant. Gives its mask."""
    face = slanted(s, CARDS[f"cards/{name}.png"](), corner, across, down)
    s.lay(face[..., :3], face[..., 3])
    ink(s, stroke(panel(corner, across, down), 1.6))
    return face[..., 3]


def ground(s: Sheet, x: float, y: float, across: float, down: float) -> None:
    tone = 0.5 * step(s.oval(x, y, across, down) + 7 * s.noise(70, 4), 0, down * 0.9)
    s.lay(INK, impression(s, hatching(s, 0, 4.5, tone)))


def spring(s: Sheet, x: float, top: float, foot: float) -> None:
    turns, rise = 5, (foot - top) / 5
    for front in (False, True):
        for n in range(turns):
            y = top + rise * (n + 0.5 * front)
            side = 1 if front else -1
            coil = f"M{x + 30 * side},{y} q{-30 * side},{rise * 0.55} {-60 * side},{rise / 2}"
            s.draw(stroke(coil, 7.5, INK) + stroke(coil, 4, GILT if front else "#8f7434"))


def pivot(s: Sheet, at: complex) -> None:
    x, y = at.real, at.imag
    s.draw(dot(x, y, 7, INK) + dot(x, y, 5.2, GILT) + stroke(f"M{x - 3},{y + 3} l6,-6", 1.5, INK))


def lid(s: Sheet, showing: str = "QS") -> None:
    corner, across = complex(LEFT, TOP) + DEPTH, RIGHT - LEFT
    part(s, panel(corner, across, -DEPTH), STEEL, 0.1 + 0.16 * step(s.x + s.y, 620, 900))
    window = corner + 30 - DEPTH * 0.1
    part(s, panel(window, across - 60, -DEPTH * 0.9), INK)
    lay_card(s, showing, window + 5 - DEPTH * 0.88, DEPTH * 0.85, across - 68)


def side(s: Sheet) -> None:
    corner, down = complex(RIGHT, TOP), (FOOT - TOP) * 1j
    part(s, panel(corner, DEPTH, down), "#c5c4b8", 0.2 + 0.22 * step(s.y, 150, 500), 49.4)
    chasing = '<rect x="12" y="12" width="196" height="240" fill="none" stroke="#fff"/>'
    chasing += fourfold(placed(flourish(), 20, 20, 1.15), 220, 264)
    chasing += around(cut("0,-8 8,-18 -8,-28 0,-42", 5), 12, 110, 132) + dot(110, 132, 5)
    slant = f"matrix({DEPTH.real / 220} {DEPTH.imag / 220} 0 1 {RIGHT} {TOP})"
    mask = s.mask(f'<g transform="{slant}">{chasing}</g>')
    s.lay(PAPER, step(s.blur(mask, 1.4), 0.05, 0.3))
    s.lay(INK, mask)


def section(s: Sheet, inner: float, floor: float) -> None:
    """The pack on its sprung plate, between `inner` and the right wall, above `floor`."""
    right, plate = RIGHT - WALL, TOP + 128
    dark = 0.62 - 0.3 * step(s.y, plate, FOOT) * step(s.x, right, LEFT)
    part(s, block(LEFT, TOP, RIGHT - LEFT, FOOT - TOP), "#b9ad90", dark, 90)
    part(s, block(inner + 4, TOP + 12, right - inner - 8, 116), PAPER)
    edges = (
        swelled([complex(x, y) for x in np.linspace(inner - 14, right - 4, 12)], 1.5)
        for y in np.arange(TOP + 17, plate - 2, 5.2)
    )
    s.lay(INK, s.mask("".join(edges)) * s.inside(s.x - inner - 4) * 0.85)
    for share in (0.25, 0.75):
        spring(s, inner + (right - inner) * share, plate + 14, floor - 3)
    part(s, block(inner + 2, plate, right - inner - 4, 13), GILT, 0.26, 45)
    walls = [LEFT, TOP + 27, LEFT + WALL, TOP + 27, LEFT + WALL, FOOT - WALL, right, FOOT - WALL]
    walls += [right, TOP + 11, right - 14, TOP + 11, right - 14, TOP, RIGHT, TOP, RIGHT, FOOT]
    points = [*map(complex, walls[::2], walls[1::2]), complex(LEFT, FOOT)]
    part(s, path(points) + "Z", STEEL, 0.3, 45, 5)
    part(s, block(LEFT, TOP, 32, 11), STEEL, 0.3, 45, 5)


def works(s: Sheet) -> None:
    """A stud in the right wall rocks a lever under a false floor, and draws down the slit's lip."""
    floor = FOOT - WALL - 40
    part(s, block(LEFT + WALL, floor, RIGHT - LEFT - 2 * WALL, 40), "#efe2c0", 0.1)
    part(s, block(LEFT + WALL, TOP + 27, 22, floor - TOP - 27), "#efe2c0", 0.1)
    part(s, block(LEFT + 40, floor - 2, RIGHT - LEFT - 40 - WALL, 8), STEEL, 0.3, 45, 5)
    part(s, block(LEFT + 40, TOP + 44, 7, floor - TOP - 46), STEEL, 0.3, 45, 5)
    rod = [LEFT + 2 + (TOP + 27) * 1j, LEFT + 46 + (TOP + 27) * 1j, LEFT + 46 + (TOP + 39) * 1j]
    rod += [LEFT + 35 + (TOP + 39) * 1j, LEFT + 35 + (floor + 30) * 1j]
    rod += [LEFT + 23 + (floor + 30) * 1j, LEFT + 23 + (TOP + 39) * 1j, LEFT + 2 + (TOP + 39) * 1j]
    part(s, path(rod) + "Z", TINTED, 0.12, 90)
    near, far = complex(LEFT + 29, floor + 28), complex(RIGHT - 44, floor + 17)
    middle = (near + far) / 2
    lever = [near - 4j, middle - 9j, far - 4j, far + 4j, middle + 9j, near + 4j]
    part(s, path(lever) + "Z", TINTED, 0.12)
    part(s, block(RIGHT - 50, floor + 11, 68, 12), TINTED, 0.12)
    part(s, f"M{RIGHT + 16},{floor + 2} a13,15 0 0 1 0,30Z", TINTED, 0.25)
    for at in (near, middle, far):
        pivot(s, at)


def glass(s: Sheet, view: Sheet, x: float, y: float) -> None:
    """A magnifying glass, through which another sheet is seen."""
    disc = s.oval(x, y, 104)
    s.lay(view.rgb, s.inside(disc))
    s.lay(GILT, s.line(disc, 0, 10))
    s.lay(INK, s.line(disc, 5, 1.6) + s.line(disc, -5, 2.4))


def dotted(s: Sheet, line: str) -> None:
    ink(s, f'<g stroke-dasharray="2 6">{stroke(line, 2)}</g>')


def lens(s: Sheet, cards: int) -> None:
    """The slit, magnified."""
    x, y = 128, 410
    dotted(s, f"M{x + 66},{y - 80} L{LEFT},{TOP + 22}")
    view = Sheet("lens", WIDTH, HEIGHT)
    gap = 15 * cards + 3
    view.lay(PAPER)
    part(view, block(x + 30, y - 130, 120, 260), "#b9ad90", 0.5, 90)
    part(view, block(x - 12, y - 130, 170, 106), STEEL, 0.26, 45, 9)
    part(view, block(x - 12, y - 24 + gap, 44, 150), TINTED if cards > 1 else STEEL, 0.22, 45, 9)
    for n in range(9):
        start = x - 88 + 16 * n if n < cards else x + 35
        part(view, block(start, y - 22 + 15 * n, 260, 13), "#fffaf0", 0.13 * (n >= cards), 0, 4.3)
    ink(view, f'<path d="M{x - 80},{y + 42} l20,-10 v7 h34 v6 h-34 v7Z"/>', VERMILION)
    glass(s, view, x, y)


def cut_away(crooked: bool) -> Image.Image:
    s = Sheet("cut-away", WIDTH, HEIGHT)
    ground(s, 590, 478, 310, 70)
    slit = complex(LEFT, TOP + 20) + DEPTH * 0.04
    for name, out in [("KD", 226 - 7j), ("7H", 246)][not crooked :]:
        corner = slit - out.real - out.imag * 1j
        part(s, panel(corner, 330, 3j), PAPER)
        lay_card(s, name, corner, DEPTH * 0.85, 330)
    lid(s)
    side(s)
    section(s, LEFT + (47 if crooked else WALL), FOOT - WALL - 42 * crooked)
    if crooked:
        works(s)
    lens(s, 1 + crooked)
    return s.image()


def combs(
    s: Sheet, left: complex, right: complex, length: float, depth: complex, count: int
) -> None:
    """Two halves of a pack that lie card for card within each other, the right one tinted."""
    for n in range(count):
        corner, wash = (right - 8j * n, "#e3a48c") if n % 2 else (left - 8j * n, PAPER)
        part(s, panel(corner + length, depth, 6j), wash, 0.3, 47, 3)
        part(s, panel(corner, length, depth), wash, 0.42 * (n < count - 2), 47, 3)
        part(s, panel(corner, length, 6j), wash)
        if n >= count - 2:
            lay_card(s, "back", corner, depth, length)


def trimmed(s: Sheet, name: str, corner: complex) -> None:
    """A card with the slivers marked that are cut from it to leave a wedge."""
    ground(s, corner.real + 68, corner.imag + 176, 100, 18)
    lay_card(s, name, corner, 124, 174j)
    for sliver in ((0, 174j, 12 + 174j), (124, 124 + 174j, 112 + 174j)):
        part(s, path([corner + point for point in sliver]) + "Z", TINTED, 0.2, 45)


def stacked() -> Image.Image:
    s = Sheet("stacked", WIDTH, HEIGHT)
    ground(s, 470, 290, 430, 52)
    combs(s, 110 + 296j, 370 + 296j, 330, 90 - 96j, 22)
    ground(s, 600, 528, 290, 24)
    for n, pair in enumerate((("7C", "7H"), ("QD", "QS"), ("4S", "4D"), ("JH", "JC"))):
        for at, name in enumerate(pair):
            turn = np.exp(1j * np.radians(-7 + 13 * at))
            corner = complex(284 + 150 * n + 42 * at, 384 - 8 * at)
            lay_card(s, name, corner, 98 * turn, 137j * turn)
    trimmed(s, "9S", 62 + 358j)
    return s.image()


PAINTERS: Painters = {
    "brace/honest.png": partial(cut_away, False),
    "brace/brace.png": partial(cut_away, True),
    "brace/stacked.png": stacked,
}
