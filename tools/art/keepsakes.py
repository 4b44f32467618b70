"""The story's keepsakes: small things in relief under the lamp, edged with an engraver's line."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from tools.art.drawing import around, cut, dot, mirrored, placed, stroke
from tools.art.engraving import box, oval
from tools.art.materials import BRASS, INDIGO, INK, SILVER, VERMILION, ivory, rag, tinted
from tools.art.sheet import Field, Paint, Painters, Sheet, mix, ramp, ridge, rounded, step

GOLD = ("#3d2004", "#8a5410", "#d39a26", "#f6d264", "#fffbe0")
SEPIA = "#4a3420"


def _sheet(name: str) -> Sheet:
    return Sheet(name, 160, 160, 4)


def _finished(s: Sheet) -> Image.Image:
    """Painted at twice the size, because lighting a relief leaves steps on its edges."""
    return s.image().reduce(2)


def _shape(path: str, paint: str = "#fff") -> str:
    return f'<path d="{path}" fill="{paint}"/>'


def _cuts(curves: str, width: float, paint: str = INK) -> str:
    return "".join(cut(curve, width, paint) for curve in curves.split(";"))


def _tilted(markup: str, turn: float) -> str:
    return f'<g transform="rotate({turn} 80 80)">{markup}</g>'


def _axes(s: Sheet, turn: float) -> tuple[Field, Field]:
    """Where each pixel lies in a drawing that has been tilted."""
    at = (s.x - 80 + 1j * (s.y - 80)) * np.exp(-1j * np.radians(turn))
    return at.real + 80, at.imag + 80


def _piece(
    s: Sheet,
    markup: str,
    paint: Paint,
    bevel: float = 1,
    gloss: float = 0.1,
    relief: Field | float = 0,
) -> Field:
    """Lay one part with its shadow and the dark edge that parts it from cream paper."""
    mask = s.mask(markup)
    s.cast(mask, 1.5, 0.9, 0.45)
    s.lay("#2a1c10", step(s.blur(mask, 0.5), 0.08, 0.3))
    s.lay(s.lit(paint, s.blur(mask, bevel) * bevel * 2.4 + relief, gloss), mask)
    return mask


def _polished(s: Sheet, alloy: tuple[str, ...]) -> Field:
    return ramp(0.62 + 0.17 * np.sin((s.x + s.y) / 13) + 0.025 * s.noise(12, 0.6), *alloy)


def _hatch(s: Sheet, across: Field, tone: Field, mask: Field, paint: str = SEPIA) -> None:
    """Lines along the contours of `across`, which swell with the tone."""
    s.lay(paint, 0.8 * mask * step(tone - np.abs(across / 2.2 % 1 - 0.5) * 2, 0, 0.25))


def _scrawl(s: Sheet, x: float, y: float, length: float, size: float = 2) -> str:
    """The look of handwriting, with no letters in it."""
    t = np.arange(0, length, 0.25)
    tall = np.interp(t, np.arange(0, length, 3), s.random.uniform(0.5, 1.2, int(length + 2) // 3))
    loops = t * 1.6 + 1.3 * np.sin(t * 0.47 + y)
    rise = size * tall**3 * np.sin(loops)
    points = zip(x + t + 1.1 * np.cos(loops) + 0.5 * rise, y - rise, strict=True)
    return stroke("M" + " ".join(f"{a:.2f},{b:.2f}" for a, b in points), 0.7, SEPIA)


def _sparkle(s: Sheet, x: float, y: float, size: float) -> None:
    ray = _shape("M-1.1,0 Q0,-2 0,-12 Q0,-2 1.1,0Z", "#fffef6")
    short = placed(around(ray, 4, 0, 0), 0, 0, 0.5, 45)
    s.draw(placed(around(ray, 4, 0, 0) + short, x, y, size / 12))


def ring() -> Image.Image:
    # Drawn on the same square as the rest, but shown at twice their size.
    s = Sheet("ring", 160, 160, 8)
    # The band is a cloud of points, of which each pixel keeps the nearest.
    turn, section = np.meshgrid(np.linspace(0, 2 * np.pi, 5200), np.linspace(0, 2 * np.pi, 900))
    out, up = np.cos(section), np.sin(section)
    thick = np.where(out > 0, 8.0, 3.5)
    lean, roll = np.exp(1j * np.radians(41)), np.exp(1j * np.radians(-24))

    def viewed(radial: Field, axial: Field) -> tuple[Field, Field, Field]:
        tipped = (radial * np.sin(turn) + 1j * axial) * lean
        flat = (radial * np.cos(turn) + 1j * tipped.imag) * roll
        return flat.real.ravel(), flat.imag.ravel(), tipped.real.ravel()

    x, y, near = viewed(62 + thick * out, 15 * up)
    slope = np.hypot(out / thick, up / 15)
    normal = np.stack(viewed(out / thick / slope, up / 15 / slope), -1)
    order = np.argsort(near)
    rows, columns = (((at[order] + 80) * s.scale).astype(int) for at in (y, x))
    seen = np.zeros((*s.x.shape, 5), np.float32)
    seen[rows, columns] = np.column_stack([normal, out.ravel(), np.ones_like(x)])[order]
    nx, ny, nz, outer, mask = np.moveaxis(seen, -1, 0)
    # Gold shows the room, not its own colour: a bright ceiling, a dark horizon, the paper below.
    rx, ry = 2 * nz * nx, 2 * nz * ny
    level = ry + 0.25 * rx + 0.05 * np.sin(rx * 7)
    room = np.interp(
        level, [-1, -0.6, -0.12, 0.02, 0.3, 0.62, 1], [0.7, 0.86, 0.6, 0.1, 0.26, 0.62, 0.5]
    )
    lamp = np.exp(-(((rx + 0.45) / 0.3) ** 2) - ((ry + 0.55) / 0.3) ** 2)
    window = np.exp(-(((rx - 0.72) / 0.12) ** 2)) * step(-ry, -0.2, 0.2)
    # Upright things in the room, a window and a doorway, are drawn out across the band.
    bearing = np.degrees(np.arctan2(nx * roll.real + ny * roll.imag, nz + 0.4))
    upright = sum(
        strength * np.exp(-(((bearing - at) / width) ** 2))
        for at, width, strength in ((-36, 6, -0.3), (-19, 8, 0.45), (14, 6, -0.25), (30, 5, 0.4))
    )
    tone = (room + upright + 0.4 * lamp + 0.3 * window) * (0.55 + 0.45 * step(nz, 0, 0.45))
    tone *= 0.86 + 0.14 * step(outer, -0.6, 0)
    s.lay("#4a2a08", step(s.blur(mask, 0.3), 0.08, 0.3))
    s.lay(ramp(tone + 0.006 * s.noise(6, 0.4), *GOLD), mask)
    _sparkle(s, 63, 119, 25)
    _sparkle(s, 133, 43, 11)
    return _finished(s)


def ticket() -> Image.Image:
    s = _sheet("ticket")
    u, v = _axes(s, -14)
    torn = " ".join(f"{146 - 2.4 * (i % 2)},{46 + 3 * i}" for i in range(25))
    card = _shape(f"M16,62 L32,46 {torn} 32,118 16,102Z") + dot(27, 82, 3.4, "#000")
    paper = mix(rag(s, "#ecd08e"), "#a87438", 0.14 * s.noise(16) + np.abs(v - 82) ** 3 / 130000)
    _piece(s, _tilted(card, -14), paper, 0.5, relief=0.16 * np.abs(u - 96))
    marks = stroke(box(40, 52, 98, 60), 1.8, VERMILION) + stroke(box(43, 55, 92, 54), 0.6, SEPIA)
    marks += stroke(oval(27, 82, 5.4), 3, VERMILION)
    marks += stroke("M49,64 H81 M56,64 V74 M74,64 V74 M65,60 V88", 1.4, INK)
    for y, length in ((69, 42), (83, 33), (97, 39)):
        marks += _scrawl(s, 88, y, length, 2.6) + stroke(f"M87,{y + 4} H131", 0.5, VERMILION)
    s.draw(_tilted(marks, -14))
    # The pawnbroker's three balls say what it is without a word.
    balls = "".join(dot(x, y, 7.2) for x, y in ((56, 80), (74, 80), (65, 95)))
    _piece(s, _tilted(balls, -14), "#cf982a", 2.2, 0.6)
    twine = stroke(
        "M28,94 C12,96 4,74 10,54 S34,30 44,22 M28,94 C16,86 20,62 16,46 S22,22 28,16", 1.6
    )
    _piece(s, twine, tinted("#b08a52", 0.2 * np.sin(s.y * 2.6 + s.x)), 0.5)
    return _finished(s)


def coat() -> Image.Image:
    s = _sheet("coat")

    def both(markup: str) -> str:
        return markup + mirrored(markup, 160)

    wool = tinted("#34312f", 0.06 * s.noise(0.5) + 0.05 * s.noise(14))
    folds = 1.3 * np.sin((s.x - 80) / (s.y - 20).clip(20) * 40) * step(s.y, 80, 150)
    _piece(s, _shape("M68,10 Q80,7 92,10 L96,70 H64Z"), "#5d2a26", 2)
    _piece(s, _shape("M71,15 Q80,21 89,15 L90,60 H70Z"), "#ece2c8", 1.5)
    _piece(s, both(_shape("M80,23 L73,19 V27Z M80,23 L75,36 78,36Z")), INK, 0.5)
    left = "M69,12 L46,23 C48,44 59,62 58,80 C50,100 44,126 41,148 Q62,156 86,154 L82,84 82,54Z"
    _piece(s, _shape(left), wool, 3, 0.1, folds)
    right = "M91,12 L114,23 C112,44 101,62 102,80 C110,100 116,126 119,148 Q98,156 74,153"
    _piece(s, _shape(f"{right} L75,84 74,58Z"), wool, 3, 0.1, folds)
    sleeve = "M47,22 C36,25 33,46 29,66 L27,102 Q34,106 43,103 L46,68 C53,52 52,34 47,22Z"
    _piece(s, both(_shape(sleeve)), wool, 3, 0.12)
    _piece(s, both(_shape("M69,9 L59,18 60,27 71,25Z")), wool, 1, 0.15)
    lapel = _shape("M70,21 L63,29 55,28 C59,42 70,53 80,60 C76,46 72,34 70,21Z")
    _piece(s, both(lapel), "#47433f", 1.2, 0.3)
    seams = _cuts(
        "58,82 66,85 72,85 80,85;28,94 33,97 38,97 44,95;55,94 60,96 64,96 69,96", 1, "#8b8373"
    )
    seams += _cuts("57,102 53,118 50,132 49,147;67,104 65,120 63,134 63,149", 0.9, "#6b655b")
    seams += _cuts(
        "41,32 37,44 35,56 33,66;34,70 38,69 41,67 44,63;55,46 59,58 63,68 63,80", 0.9, "#6b655b"
    )
    s.draw(both(seams))
    _piece(s, both("".join(dot(71 + i, 60 + 9 * i, 2) for i in range(3))), "#7d7462", 0.7, 0.5)
    return _finished(s)


def spectacles() -> Image.Image:
    s = _sheet("spectacles")
    u, v = _axes(s, -12)
    wire = _polished(s, BRASS)
    arms = "M11,92 L52,48 C62,38 74,42 72,54 M149,92 L120,44 C113,33 100,36 102,48"
    _piece(s, _tilted(stroke(arms, 2.6), -12), wire * 0.85, 0.6, 0.5)
    lenses = oval(43, 96, 27, 22) + oval(117, 96, 27, 22)
    glass = s.mask(_tilted(_shape(lenses), -12))
    s.lay(mix("#cfe0de", "#6f98a4", (v - 76) / 44), 0.6 * glass)
    streak = (u + 0.8 * v - 96) % 74
    s.lay("#ffffff", 0.75 * glass * (s.line(streak, 14, 8) + s.line(streak, 23, 2.4)))
    bridge = "M69,91 C73,79 87,79 91,91 M16,93 H10 M144,93 H150"
    _piece(s, _tilted(stroke(lenses + bridge, 3.8), -12), wire, 0.8, 0.7)
    _piece(s, _tilted(dot(10, 93, 3) + dot(150, 93, 3), -12), wire, 1, 0.7)
    return _finished(s)


def watch() -> Image.Image:
    s = _sheet("watch")
    gold = _polished(s, GOLD)
    for i, t in enumerate(np.linspace(0, 1, 19)):
        at = (1 - t) ** 3 * (82 + 16j) + t**3 * (140 + 132j)
        at += 3 * t * (1 - t) * ((1 - t) * (150 - 8j) + t * (150 + 60j))
        link = stroke(oval(0, 0, 4.8, 0.6 if i % 2 else 3), 1.8)
        _piece(s, placed(link, at.real, at.imag, 1, -15 + 118 * t**0.55), gold, 0.5, 0.5)
    _piece(s, stroke("M127,136 L151,141", 3.6), gold, 0.9, 0.6)
    _piece(s, stroke(oval(70, 21, 14, 12), 3.4), gold, 0.8, 0.6)
    _piece(s, _shape(box(65, 30, 10, 16)), gold, 1.5, 0.6)
    _piece(s, _shape(oval(70, 27, 8, 6)), gold, 1.5, 0.5, 0.3 * np.sin(s.x * 2.6))
    case = s.oval(70, 97, 55)
    _piece(s, dot(70, 97, 55), gold, 1, 0.7, 3 * ridge(case, 4, 4.4) + ridge(case, 9.5, 1.5))
    dial = s.oval(70, 97, 43.5)
    s.lay(mix("#fbf5e3", "#8a7048", 0.8 * np.exp(-s.oval(71, 99, 45).clip(0) / 3)), s.inside(dial))
    marks = stroke(oval(70, 97, 39) + oval(70, 97, 35.5) + oval(70, 113, 8), 0.5, INK)
    marks += around(stroke("M0,-39 V-35.5", 0.5, INK), 60, 70, 97)
    marks += around(_shape("M-1.6,-34 H1.6 L.8,-26 H-.8Z", INK), 12, 70, 97)
    marks += stroke("M68,111 L75,118", 0.7, INK)
    for turn, length in ((-58, 24), (52, 35)):
        spade = f"Q-5,{9 - length} 0,{-length} Q5,{9 - length} 1,{12 - length}"
        hand = _shape(f"M-1.2,6 L-1,{12 - length} {spade} L1.2,6Z", INDIGO)
        marks += placed(hand, 70, 97, 1, turn)
    s.draw(marks + dot(70, 97, 3, INDIGO) + dot(70, 97, 1.2, BRASS[3]))
    return _finished(s)


def letter() -> Image.Image:
    s = _sheet("letter")
    u, v = _axes(s, -10)
    paper = mix(rag(s, "#f4e6c4"), "#bd9858", 0.08 * s.noise(18) + ((u - 80) / 110) ** 2 * 0.8)
    cover = _piece(s, _tilted(_shape(box(14, 36, 132, 88)), -10), paper * 0.93, 0.6)
    _hatch(s, u + v, 0.42 * (np.abs(u - 80) / 66) ** 2, cover)
    foot = _piece(s, _tilted(_shape("M14,124 L68,78 H92 L146,124Z"), -10), paper * 0.98, 0.5)
    _hatch(s, v, 0.3 * step(v, 104, 126), foot)
    _piece(s, _tilted(_shape("M14,36 H146 L88,90 Q80,95 72,90Z"), -10), paper, 0.6)
    _piece(s, _shape("M76,92 L58,136 68,132 73,141 84,100 96,138 101,129 111,132 88,90Z"), INDIGO)
    _seal(s, 81, 86, 18)
    return _finished(s)


def _seal(s: Sheet, x: float, y: float, radius: float) -> None:
    turns = np.linspace(0, 2 * np.pi, 80)
    rim = (
        radius * np.exp(1j * turns) * (1 + 0.04 * np.sin(5 * turns) + 0.03 * np.sin(8 * turns + 1))
    )
    wax = "M" + " ".join(f"{x + p.real:.2f},{y + p.imag:.2f}" for p in rim) + "Z"
    die = step(s.oval(x, y, radius * 0.7), -0.8, 0.8)
    petal = _shape("M0,-1.5 Q5,-6 0,-10 Q-5,-6 0,-1.5Z")
    flower = s.blur(s.mask(placed(around(petal, 6, 0, 0), x, y, radius / 18)), 0.4)
    paint = tinted(VERMILION, 0.3 * flower - 0.25 * die)
    _piece(s, _shape(wax), paint, 1.5, 0.55, 1.3 * flower - 1.6 * die)


def star() -> Image.Image:
    s = _sheet("star")
    silver = _polished(s, SILVER)
    band = s.oval(80, 80, 68)
    angle = np.arctan2(s.x - 80, 80 - s.y)
    rope = ridge(band, 8, 2.6) * (0.5 + 0.5 * np.cos(angle * 60 + band))
    relief = 1.2 * (ridge(band, 2, 1.8) + ridge(band, 14, 1.8) + rope)
    _piece(s, stroke(oval(80, 80, 60), 16), silver * 0.86, 0.6, 0.5, relief)
    tips = [
        (25 if i % 2 else 64) * np.exp(1j * np.pi * (i / 5 - 0.5)) + 80 + 80j for i in range(10)
    ]
    outline = "M" + " ".join(f"{p.real:.2f},{p.imag:.2f}" for p in tips) + "Z"
    off = np.abs((angle + np.pi / 5) % (2 * np.pi / 5) - np.pi / 5)
    facets = -np.hypot(s.x - 80, s.y - 80) * (0.2 * np.cos(off) + 0.6 * np.sin(off))
    _piece(s, _shape(outline), silver, 0.4, 0.35, facets)
    _piece(s, "".join(dot(p.real, p.imag, 5) for p in tips[::2]), silver, 1.5, 0.7)
    boss = s.oval(80, 80, 11)
    _piece(s, dot(80, 80, 11), BRASS[2], 0.8, 0.7, ridge(boss, 1.5, 1.5) + rounded(boss - 4, 6))
    return _finished(s)


def deed() -> Image.Image:
    s = _sheet("deed")
    turn = -36
    u, v = _axes(s, turn)
    paper = mix(rag(s, "#f0dfb4"), "#b88c4c", 0.1 * s.noise(12) + ((u - 80) / 100) ** 2 * 0.7)
    leaf = "M14,80 H146 C146,92 144,100 138,108 Q84,96 22,110 C16,100 14,92 14,80Z"
    _piece(s, _tilted(_shape(leaf), turn), paper * 0.95, 0.6)
    s.draw(_tilted(_scrawl(s, 26, 99, 36) + _scrawl(s, 100, 98, 36), turn))
    roll = "M12,58 Q80,63 146,58 V92 Q80,87 12,92 C3,90 3,60 12,58Z"
    barrel = rounded(18 - np.abs(v - 75), 18) * 0.6
    body = _piece(s, _tilted(_shape(roll), turn), paper, 0.5, 0.05, barrel)
    _hatch(s, v, 0.5 * step(v, 74, 94), body)
    s.draw(_tilted(stroke("M20,60 Q12,75 20,90 M136,60 Q128,75 136,90", 1.6, "#55784f"), turn))
    _piece(s, _tilted(_shape(oval(146, 75, 8, 17)), turn), paper * 0.85, 0.5)
    t = np.linspace(0, 6 * np.pi, 120)
    coil = zip(146 + 0.42 * t * np.sin(t), 75 + 0.9 * t * np.cos(t), strict=True)
    spiral = "M" + " ".join(f"{a:.2f},{b:.2f}" for a, b in coil)
    s.draw(_tilted(stroke(spiral, 1.1, SEPIA) + _shape(oval(146, 75, 2, 4.5), SEPIA), turn))
    band = _shape("M76,59 H88 Q82,75 88,91 H76 Q70,75 76,59Z")
    _piece(s, _tilted(band, turn), VERMILION, 0.6, 0.25, barrel)
    tails = "M80,82 C72,104 86,120 78,144 L86,139 91,146 C97,122 82,104 86,82Z"
    tails += "M84,80 C100,96 98,116 114,134 L115,125 124,126 C108,112 108,92 88,78Z"
    _piece(s, _shape(tails), VERMILION, 0.7, 0.25, 1.6 * np.sin(s.y / 5))
    _seal(s, 81, 81, 12)
    return _finished(s)


def fan() -> Image.Image:
    s = _sheet("fan")
    x, y, spread, count = 80, 120, 55, 12
    reach, angle = np.hypot(s.x - x, s.y - y), np.degrees(np.arctan2(s.x - x, y - s.y))
    pitch = 2 * spread / count
    turns = np.linspace(-spread + pitch / 2, spread - pitch / 2, count)

    def each(markup: str) -> str:
        return "".join(placed(markup, x, y, 1, turn) for turn in turns)

    bone = ivory(s)
    for turn in turns:
        stick = _shape("M-1.5,9 L-3,-44 H3 L1.5,9Z") + _shape(oval(0, -30, 0.7, 4), "#000")
        _piece(s, placed(stick, x, y, 1, turn), bone, 0.5)
    pleats = np.abs((angle + spread) % pitch - pitch / 2) * reach * 0.011
    lace = _piece(s, each(dot(0, -84, 7) + _shape(box(-6, -84, 12, 12))), "#f6ecd4", 0.5)
    s.lay(SEPIA, 0.8 * lace * s.mask(each(around(dot(0, -4.4, 0.8), 8, 0, -84))))
    silk = mix("#27605f", "#4f9286", (reach - 40) / 44 + 0.06 * s.noise(0.6))
    roses = "".join(
        placed(
            around(dot(0, -3, 2.7, "#e9a596"), 5, 0, -62) + dot(0, -62, 1.8, VERMILION), x, y, 1, t
        )
        for t in (-40, -20, 0, 20, 40)
    )
    vine = each(_cuts("-4,-50 -1,-56 1,-47 4,-53;-6,-73 -2,-78 2,-68 6,-74", 1.2, BRASS[3]))
    painted = s.render(vine + roses)
    silk = mix(silk, painted[..., :3], painted[..., 3])
    silk = mix(silk, BRASS[3], s.line(reach, 79.5, 2) + s.line(reach, 44.5, 1.6))
    _piece(s, each(_shape("M-3.7,-42 L-6.9,-81 H6.9 L3.7,-42Z")), silk, 0.4, 0.1, pleats)
    guard = _shape("M-2.4,11 L-2.4,-36 -3.6,-84 Q0,-92 3.6,-84 L2.4,-36 2.4,11 Q0,14 -2.4,11Z")
    for turn in (-spread, spread):
        _piece(s, placed(guard, x, y, 1, turn), bone, 0.8, 0.3)
    _piece(s, stroke("M80,120 C78,136 92,142 104,138", 1.4), VERMILION, 0.4)
    tassel = dot(105, 138, 3.2) + _shape("M106,136 L127,134 Q130,141 125,148 L106,140Z")
    _piece(s, tassel, VERMILION, 0.8, 0.2, 0.3 * np.sin((s.y - 138) / (s.x - 96).clip(1) * 60))
    _piece(s, dot(x, y, 3), BRASS[2], 1, 0.8)
    return _finished(s)


def bead() -> Image.Image:
    s = _sheet("bead")
    cord = tinted("#8a3324", 0.25 * np.sin(s.x * 1.5 + s.y * 1.9))
    loop = "M52,108 C14,108 10,66 36,44 C52,30 72,30 84,22"
    loop += " C100,36 140,40 142,76 C143,98 126,108 106,108"
    _piece(s, stroke(f"{loop} M84,22 Q82,12 70,8 M84,22 Q94,12 106,14", 3), cord, 0.8)
    _piece(s, _shape(oval(84, 23, 5.5, 4.5)), cord, 1.4)
    u, v = (s.x - 80) / 33, (s.y - 108) / 38
    dome = np.sqrt(np.clip(1 - u * u - v * v, 0.001, 1))
    # Turned on a lathe, so grooves and grain both follow the rings about its hole.
    lathe = u - 0.3 * dome
    grooves = ridge(lathe, -0.42, 0.035) + ridge(lathe, 0.2, 0.035)
    grain = 0.05 * np.sin(lathe * 46 + s.noise(14))
    paint = mix(mix("#f3e7c8", "#d9a856", 0.7 * (1 - dome) + grain), "#7a5226", 0.7 * grooves)
    _piece(s, _shape(oval(80, 108, 33, 38)), paint, 0.4, 0.4, 15 * dome - 0.5 * grooves)
    s.draw(_shape(oval(55, 108, 4.6, 8), "#a8844c") + _shape(oval(55, 108, 3.2, 6), "#2a1c10"))
    _piece(s, stroke("M55,108 Q48,108 42,106.5", 3), cord, 0.8)
    return _finished(s)


def notebook() -> Image.Image:
    s = _sheet("notebook")
    turn = -11
    u, v = _axes(s, turn)

    def board(x: float, y: float, width: float, height: float) -> str:
        return _tilted(f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4"/>', turn)

    _piece(s, board(30, 24, 90, 118), "#4a2414")
    _piece(s, _tilted(_shape("M56,130 V153 L60,149 64,153 V130Z"), turn), VERMILION, 0.5)
    leaves = tinted("#e6d3a4", 0.12 * np.sin(np.maximum(u - 110, v - 131) * 4.4))
    _piece(s, board(31, 23, 86, 116), leaves, 0.5)
    _piece(s, _tilted(_shape("M62,26 L63,11 88,12 88,26Z"), turn), rag(s), 0.4)
    rubbed = np.expm1(2.6 * (1 - s.blur(s.mask(board(26, 18, 86, 115)), 4)))
    wear = 0.22 * rubbed * (1 + 0.5 * s.noise(4)) + 0.1 * s.noise(11) + 0.1
    hide = tinted(mix("#63301a", "#b98450", wear), 0.05 * s.noise(0.7))
    tooling = s.mask(_tilted(stroke(box(44, 26, 60, 99) + box(47.5, 29.5, 53, 92), 0.9), turn))
    lozenge = around(_shape("M0,-3 Q7,-9 0,-17 Q-7,-9 0,-3Z"), 4, 74, 54) + dot(74, 54, 1.8)
    tooling += s.mask(_tilted(lozenge, turn))
    hide = mix(hide, BRASS[2], tooling * step(s.noise(3), -1.8, 0.2))
    bands = ridge((v - 20) % 22, 11, 2) * (u < 36)
    _piece(s, board(26, 18, 86, 115), hide, 1.4, 0.14, bands - 1.2 * ridge(u, 38, 2))
    _piece(s, board(88, 76, 34, 15), hide * 0.8, 1, 0.15)
    _piece(s, _tilted(dot(96, 83.5, 3.6), turn), BRASS[2], 1.2, 0.8)
    for path, paint in (
        ("M-4,-54 H4 V30 H-4Z", "#c9922e"),
        ("M-4,30 H4 L1.3,44 H-1.3Z", "#ecd0a0"),
        ("M-1.5,43 H1.5 L0,51Z", INK),
        ("M-4.4,-58 H4.4 V-48 H-4.4Z", SILVER[2]),
    ):
        _piece(s, placed(_shape(path), 124, 102, 1, 24), paint, 1.1, 0.35)
    return _finished(s)


_KEEPSAKES: tuple[Callable[[], Image.Image], ...] = (
    *(ring, ticket, coat, spectacles, watch, letter),
    *(star, deed, fan, bead, notebook),
)
PAINTERS: Painters = {f"keepsakes/{painter.__name__}.png": painter for painter in _KEEPSAKES}
