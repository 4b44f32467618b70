"""The tables of the circuit's lesser houses, and the clock that hangs in them all."""

import numpy as np
from PIL import Image

from tools.art.drawing import around, dot, flourish, fourfold, mirrored, pip, placed, stroke
from tools.art.materials import BRASS, INK, SILVER, baize, gilt, metal, rag, tinted
from tools.art.sheet import Field, Painters, Sheet, ramp, ridge, rounded, step
from tools.art.table import screw

IRON = ("#17140f", "#2e2a24", "#4d473e", "#736b5e", "#a39a88")
PINE = ("#1c130b", "#382818", "#544027", "#6e5636", "#8a7049")
OAK = ("#1e1105", "#3d240c", "#5c3a15", "#7a5020", "#9a6c30")
DEAL = ("#22140a", "#402812", "#5a3c1c", "#745028", "#8e6636")
TEAK = ("#1e0f06", "#3c1f0c", "#593014", "#75441e", "#935c2c")
EBONY = ("#070508", "#120e13", "#1f191f", "#33292c", "#4c3e3c")
SCALE = 1.5  # cloth has no fine edge to keep sharp, and is the costliest thing to store


def timber(s: Sheet, shades: tuple[str, ...], coarseness: float) -> Field:
    rings = (s.y + 16 * s.noise(420, 60) + 3 * s.noise(90, 18)) / 8
    late = step(np.sin(rings * 2 * np.pi), 0.2, 1) * step(s.noise(300, 24), -1.2, 1)
    figure = 0.06 * s.noise(600, 30) + 0.05 * s.noise(160, 3) + 0.04 * s.noise(40, 1.1)
    checks = step(s.noise(70 * coarseness, 0.9), 1.5, 2.6)
    return ramp(0.5 + coarseness * (figure - 0.15 * late) - 0.3 * checks, *shades)


def along_edge(s: Sheet) -> Field:
    """The distance along whichever edge is nearest, for a border that repeats."""
    return np.where(np.minimum(s.x, s.width - s.x) < np.minimum(s.y, s.height - s.y), s.y, s.x)


def tucked(s: Sheet) -> None:
    """The shadow where a cloth goes under the table's frame."""
    edge = s.edge()
    s.shade(1 - 0.5 * np.exp(-edge / 4) - 0.25 * np.exp(-edge / 30))


def planks(s: Sheet, width: float) -> None:
    s.lay(timber(s, PINE, 1.3))
    across = (s.y + 1.2 * s.noise(160)) % width
    s.shade(1 + 0.1 * np.sin(s.y // width * 2.3) + 0.02 * s.noise(1.6, 30))
    s.shade(1 - 0.7 * ridge(across, 1.5, 3) + 0.25 * ridge(across, 6, 2.5))


def blanket_wood() -> Image.Image:
    s = Sheet("blanket-wood", 1920, 1080, 0.75)
    planks(s, 182)
    return s.image()


def blanket_rail() -> Image.Image:
    s = Sheet("blanket-rail", 1920, 170, SCALE)
    planks(s, 170)
    for x, y in ((1385, 146), (250, 30), (1046, 36)):
        knot = s.oval(x, y, 30, 11)
        s.shade(1 - step(knot, -9, 6) * (0.4 + 0.16 * np.sin(knot * 2.2)))
    s.shade(1 - 0.28 * step(s.y, 20, 190))
    for x in (18, 690, 1250, 1908):
        for y in (26, 152):
            s.lay(s.lit(IRON[2], rounded(s.box(x - 4, y - 4, 8, 8), 2)), s.inside(s.oval(x, y, 5)))
    return s.image()


def blanket_cloth() -> Image.Image:
    s = Sheet("blanket-cloth", 1888, 896, SCALE)
    warp, weft = s.x + 2.2 * s.noise(110), s.y + 2.2 * s.noise(110)
    s.lay(baize(s, "#444a51"))
    for end in (warp, 1888 - warp):
        s.lay(baize(s, "#20242e"), 0.85 * (s.line(end, 92, 64) + s.line(end, 146, 10)))
    patch = s.box(1196, 842, 150, 80, 3) + 1.2 * s.noise(30)
    s.lay(baize(s, "#54483a"), s.inside(patch))
    s.shade(1 + 0.05 * np.sin((warp + weft) * 1.25) + 0.03 * s.noise(14, 1) + 0.025 * s.noise(2))
    creases = ridge(weft, 290, 12) + ridge(warp, 1258, 14) + 2.5 * s.noise(150, 70)
    s.rgb = s.lit(s.rgb, 1.6 * creases, 0, 0.9)
    s.shade(1 - 0.14 * step(s.noise(90) + 0.3 * s.noise(12), 1.1, 1.8))
    edge = s.edge() + 1.3 * s.noise(60)
    along = np.where(np.minimum(s.x, 1888 - s.x) < np.minimum(s.y, 896 - s.y), weft, warp)
    stitches = s.line(along % 18, 9, 2.2) * s.inside(13 - edge) + s.line(edge, 2.5, 2.4)
    s.lay("#a08a62", 0.8 * stitches)
    s.shade(1 - 0.6 * np.exp(-np.maximum(edge, 0) / 2.5) - 0.15 * np.exp(-np.abs(edge) / 30))
    return s.image()


def blanket_layout() -> Image.Image:
    """Black oilcloth, cracked where it has been folded, with a border painted by hand."""
    s = Sheet("blanket-layout", 1204, 580, SCALE)
    edge = s.edge()
    s.lay(tinted("#2f2a22", 0.04 * s.noise(1) + 0.03 * s.noise(30) + 0.06 * s.noise(170)))
    shaky = edge + 0.7 * s.noise(45)
    pips = pip("S", 42, 42, 30, "#fff", -45) + pip("S", 1162, 42, 30, "#fff", 45)
    paint = s.line(shaky, 14, 4.5) + s.mask(pips)
    s.lay("#c4a35c", paint * (0.9 - 0.7 * step(s.noise(2.5) + 0.7 * s.noise(40), 0.5, 2)))
    folds = ridge(s.x % 301 + s.noise(9), 299, 3) + ridge(s.y + s.noise(9), 262, 2.5)
    s.lay("#7d735e", 0.4 * folds * step(s.noise(3), -1, 1))
    s.lay("#7d735e", 0.7 * np.exp(-edge / 2.5) * step(s.noise(4), -1.5, 1))
    for x in np.linspace(14, 1190, 7):
        for y in (14, 566):
            tack = s.oval(x, y, 6)
            s.lay(s.lit(IRON[3], rounded(tack, 6) * 0.6, 0.5), s.inside(tack))
    return s.image()


def blanket_corner() -> Image.Image:
    """A scrap of harness leather, nailed down."""
    s = Sheet("blanket-corner", 56, 56)
    shape = s.mask('<path d="M0,0 H54 L51,9 9,52 0,55Z"/>')
    s.lay(s.lit(tinted("#5c3a1e", 0.08 * s.noise(2)), 3 * s.blur(shape, 1)), shape)
    for x, y in ((11, 11), (37, 8), (8, 37)):
        screw(s, x, y, 4, IRON)
    return s.image()


def wine_wood() -> Image.Image:
    s = Sheet("wine-wood", 1920, 1080, 0.75)
    s.lay(timber(s, OAK, 0.8))
    return s.image()


def wine_rail() -> Image.Image:
    s = Sheet("wine-rail", 1920, 170, SCALE)
    beads = ridge(s.y, 15, 4) * (2 + np.cos(s.x * 0.6))
    s.lay(s.lit(timber(s, OAK, 0.7), 4 * ridge(s.y, 5, 6) + beads, 0.3))
    s.shade(1.05 - 0.35 * step(s.y, 14, 170) - 0.3 * ridge(s.y, 21, 2))
    return s.image()


def wine_cloth() -> Image.Image:
    s = Sheet("wine-cloth", 1888, 896, SCALE)
    s.lay(baize(s, "#6b1f2c"))
    tucked(s)
    return s.image()


def wine_layout() -> Image.Image:
    s = Sheet("wine-layout", 1204, 580, SCALE)
    edge = s.edge()
    s.lay(s.lit(baize(s, "#4a1420"), rounded(edge, 4) * 0.7, 0.05))
    trellis = s.line((s.x + s.y) % 58, 29, 1.4) + s.line((s.x - s.y) % 58, 29, 1.4)
    s.lay("#8c3a40", 0.3 * trellis * s.inside(edge - 22))
    pearls = s.inside(2.4 - np.hypot(along_edge(s) % 10 - 5, edge - 13))
    scroll = placed(flourish(), 26, 26, 0.9)
    scrolls = s.mask(scroll + mirrored(scroll, 1204))
    s.lay(gilt(s), s.line(edge, 7, 2) + pearls + s.line(edge, 19, 1.2) + scrolls)
    return s.image()


def wine_corner() -> Image.Image:
    s = Sheet("wine-corner", 56, 56)
    reach = np.hypot(s.x, s.y)
    flutes = np.abs(np.sin(np.arctan2(s.y, s.x) * 12))
    shell = 44 + 5 * flutes - reach
    s.lay(s.lit(metal(s, SILVER), rounded(shell, 3) + flutes * reach / 22, 0.5), s.inside(shell))
    screw(s, 10, 10, 5, SILVER)
    return s.image()


def russet_wood() -> Image.Image:
    s = Sheet("russet-wood", 1920, 1080, 0.75)
    s.lay(timber(s, DEAL, 0.9))
    s.shade(1 + 0.07 * np.sin(s.y // 108 * 2.3) - 0.6 * ridge(s.y % 108, 2, 2.5))
    return s.image()


def russet_rail() -> Image.Image:
    """A pine counter, bound along its edge with a riveted strap."""
    s = Sheet("russet-rail", 1920, 170, SCALE)
    s.lay(timber(s, DEAL, 0.8))
    s.shade(1 - 0.3 * step(s.y, 14, 170) - 0.5 * ridge(s.y, 19, 5))
    rivets = np.maximum(4.5 - np.hypot(s.x % 80 - 40, s.y - 9), 0)
    height = rounded(s.box(-9, 0, 1940, 18), 2) + rounded(rivets, 4.5) * 0.7
    s.lay(s.lit(metal(s, IRON, -0.2), height, 0.35), s.inside(18 - s.y))
    return s.image()


def russet_cloth() -> Image.Image:
    """Brown oilcloth, rubbed to its backing by elbows and ringed by coffee cups."""
    s = Sheet("russet-cloth", 1888, 896, SCALE)
    edge = s.edge()
    s.lay(tinted("#5a331c", 0.022 * s.noise(1.2) + 0.015 * s.noise(20) + 0.03 * s.noise(200)))
    rubbed = step(s.noise(3, 1.5) + 0.7 * s.noise(70) + 2 * np.exp(-edge / 26), 1.8, 3.4)
    s.lay("#86643c", 0.45 * rubbed)
    for x, y in ((150, 770), (184, 792), (1730, 110), (1420, 824)):
        s.shade(1 - 0.2 * s.line(s.oval(x, y, 36), 0, 4) * step(s.noise(30), -1.2, 0.8))
    creases = ridge(s.x % 630 + s.noise(40), 624, 5) + ridge(s.y + s.noise(40), 448, 5)
    s.rgb = s.lit(s.rgb, 0.8 * creases + 1.6 * s.noise(170, 60), 0.06, 0.8)
    tucked(s)
    return s.image()


def russet_layout() -> Image.Image:
    """Its border is a railway, stencilled with the company's yellow paint."""
    s = Sheet("russet-layout", 1204, 580, SCALE)
    edge = s.edge()
    s.lay(tinted("#382012", 0.025 * s.noise(1.2) + 0.02 * s.noise(30) + 0.04 * s.noise(170)))
    ties = s.line(along_edge(s) % 14, 7, 4) * s.line(edge, 14, 17)
    track = np.maximum(s.line(edge, 10, 2) + s.line(edge, 18, 2), 0.5 * ties)
    hubs = s.mask(fourfold(dot(17, 17, 17), 1204, 580))
    wheel = around(stroke("M0,0 V11", 1.6), 10, 17, 17) + dot(17, 17, 3.5)
    wheel += stroke("M5,17 a12,12 0 1 1 0,.1", 2.6)
    paint = track * (1 - hubs) + s.mask(fourfold(wheel, 1204, 580))
    s.lay("#c8984c", paint * (0.9 - 0.6 * step(s.noise(2.5) + 0.7 * s.noise(40), 0.6, 2)))
    s.lay("#86643c", 0.6 * np.exp(-edge / 2) * step(s.noise(4), -1.5, 1))
    return s.image()


def russet_corner() -> Image.Image:
    """An angle iron, as on a trunk."""
    s = Sheet("russet-corner", 56, 56)
    shape = s.mask('<path d="M0,0 H46 L55,9 46,18 H28 L18,28 V46 L9,55 0,46Z"/>')
    s.lay(s.lit(metal(s, IRON), 3 * s.blur(shape, 1), 0.4), shape)
    for x, y in ((11, 11), (42, 9), (9, 42)):
        rivet = s.oval(x, y, 4.5)
        s.cast(s.inside(rivet), 1, 1, 0.6)
        s.lay(s.lit(IRON[3], rounded(rivet, 4.5) * 0.7, 0.6), s.inside(rivet))
    return s.image()


def navy_wood() -> Image.Image:
    """Teak, laid and caulked like a deck."""
    s = Sheet("navy-wood", 1920, 1080, 0.75)
    s.lay(timber(s, TEAK, 0.55))
    butts = s.line((s.x + s.y // 60 * 370) % 960, 4, 3)
    seams = np.maximum(s.line(s.y % 60, 2, 4), butts)
    s.shade((1 + 0.07 * np.sin(s.y // 60 * 2.3)) * (1 - 0.7 * seams))
    return s.image()


def navy_rail() -> Image.Image:
    s = Sheet("navy-rail", 1920, 170, SCALE)
    s.lay(timber(s, TEAK, 0.55))
    s.shade(1.05 - 0.35 * step(s.y, 14, 170) - 0.5 * ridge(s.y, 14, 6))
    s.lay(s.lit(metal(s, BRASS, -0.22), 4 * ridge(s.y, 6, 6.5), 0.4), s.inside(12 - s.y))
    return s.image()


def navy_cloth() -> Image.Image:
    s = Sheet("navy-cloth", 1888, 896, SCALE)
    s.lay(baize(s, "#1e3662"))
    tucked(s)
    return s.image()


def navy_layout() -> Image.Image:
    """Within a gilt rope, with a compass rose woven into the cloth."""
    s = Sheet("navy-layout", 1204, 580, SCALE)
    edge = s.edge()
    s.lay(s.lit(baize(s, "#132444"), rounded(edge, 4) * 0.7, 0.05))
    point = '<path d="M0,0 V-250 L30,-30Z"/>' + stroke("M0,-250 L-30,-30 0,0", 1.5)
    rose = around(point, 4, 602, 290) + around(placed(point, 0, 0, 0.6, 45), 4, 602, 290)
    rose += around(stroke("M0,196 V208", 1.5), 64, 602, 290)
    s.lay("#34548c", 0.25 * np.maximum(s.mask(rose), s.line(s.oval(602, 290, 208), 0, 2)))
    strands = np.abs(np.sin((along_edge(s) + edge * 1.2) * np.pi / 9))
    rope = s.lit(gilt(s), ridge(edge, 11, 4.5) * (1 + 1.6 * strands), 0.2)
    s.lay(rope, s.line(edge, 11, 8) * step(strands, 0, 0.5))
    anchor = stroke("M0,-11 V15 M-7,-6 H7 M-13,5 Q-10,15 0,16 Q10,15 13,5", 2.4)
    anchor += stroke("M-3,-14 a3,3 0 1 1 0,.1 M-15,9 l2,-5 4,3 M15,9 l-2,-5 -4,3", 1.8)
    anchor = placed(anchor, 44, 44, 1, -45)
    s.lay(gilt(s), s.line(edge, 20, 1.2) + s.mask(anchor + mirrored(anchor, 1204)))
    return s.image()


def navy_corner() -> Image.Image:
    """A quarter of a ship's wheel, in brass."""
    s = Sheet("navy-corner", 56, 56)
    spoke = stroke("M0,0 H44", 3.4) + stroke("M45,0 H51", 6)
    wheel = "".join(placed(spoke, 0, 0, 1, turn) for turn in (15, 45, 75)) + dot(0, 0, 19)
    shape = s.mask(wheel + stroke("M36,0 A36,36 0 0 1 0,36", 7))
    s.lay(s.lit(metal(s, BRASS), 3 * s.blur(shape, 1), 0.5), shape)
    screw(s, 7.5, 7.5, 4)
    return s.image()


def plum_wood() -> Image.Image:
    s = Sheet("plum-wood", 1920, 1080, 0.75)
    s.lay(timber(s, EBONY, 1))
    return s.image()


def plum_rail() -> Image.Image:
    """Ebony, strung with silver wire."""
    s = Sheet("plum-rail", 1920, 170, SCALE)
    s.lay(s.lit(timber(s, EBONY, 1), 4 * ridge(s.y, 5, 6), 0.3))
    s.shade(1.25 - 0.45 * step(s.y, 14, 170))
    lozenges = s.inside(4 - np.abs(s.x % 48 - 24) / 2 - np.abs(s.y - 15))
    s.lay(metal(s, SILVER, -0.2), s.line(s.y, 15, 1.2) + lozenges)
    return s.image()


def plum_cloth() -> Image.Image:
    s = Sheet("plum-cloth", 1888, 896, SCALE)
    s.lay(baize(s, "#42244e"))
    tucked(s)
    return s.image()


def plum_layout() -> Image.Image:
    """Engine-turned like a share certificate, in silver thread."""
    s = Sheet("plum-layout", 1204, 580, SCALE)
    edge = s.edge()
    s.lay(s.lit(baize(s, "#2b1636"), rounded(edge, 4) * 0.7, 0.05))
    loop = stroke("M-250,0 a250,84 0 1 1 0,.1", 1.2)
    rosette = "".join(placed(loop, 602, 290, 1, turn) for turn in range(0, 180, 10))
    s.lay("#644078", 0.24 * s.mask(rosette))
    wave = 4.5 * np.sin(along_edge(s) * np.pi / 14)
    braid = s.line(edge + wave, 14, 1.3) + s.line(edge - wave, 14, 1.3)
    blocks = s.mask(fourfold('<path d="M0,0 H22 V22 H0Z"/>', 1204, 580))
    scroll = placed(flourish(), 27, 27, 0.8)
    ornament = scroll + mirrored(scroll, 1204) + fourfold(dot(14, 14, 4), 1204, 580)
    thread = s.line(edge, 6, 2) + s.line(edge, 22, 1.2) + braid * (1 - blocks) + s.mask(ornament)
    s.lay(tinted("#c4c2cc", 0.06 * s.noise(50) + 0.05 * s.noise(1.2)), thread)
    return s.image()


def plum_corner() -> Image.Image:
    """A stepped mount of the members' own silver, set with an amethyst."""
    s = Sheet("plum-corner", 56, 56)
    shape = s.mask('<path d="M0,0 H55 V8 H43 V17 H30 V30 H17 V43 H8 V55 H0Z"/>')
    s.lay(s.lit(metal(s, SILVER, 0.04), 3 * s.blur(shape, 1), 0.5), shape)
    s.shade(1 - 0.45 * s.mask(stroke("M50,4 H4 V50 M38,11 H28 M11,38 V28", 1)))
    stone = 10 - np.abs(s.x - 16) - np.abs(s.y - 16)
    s.shade(1 - 0.6 * s.inside(stone + 1.4))
    s.lay(s.lit("#6c3890", np.minimum(stone, 4) * 0.6, 0.7), s.inside(stone))
    return s.image()


def clock() -> Image.Image:
    s = Sheet("clock", 80, 80, 3)
    case = s.oval(40, 40, 39.5)
    s.lay(rag(s, "#f6eed8", 0))
    hours = around(stroke("M0,-30.5 V-26", 1.3), 12, 40, 40)
    quarters = around(stroke("M0,-30 V-23", 2.6), 4, 40, 40)
    s.lay(INK, s.mask(hours + quarters + around(dot(0, -31, 0.35), 60, 40, 40)))
    s.cast(s.inside(7 - case), 2, 1.5, 0.45)
    s.lay(s.lit(metal(s, BRASS), 3.2 * ridge(case, 3.5, 3.8), 0.6), s.inside(7 - case))
    s.alpha = s.inside(case)
    return s.image()


PAINTERS: Painters = {
    "houses/blanket-wood.jpg": blanket_wood,
    "houses/blanket-rail.jpg": blanket_rail,
    "houses/blanket-cloth.jpg": blanket_cloth,
    "houses/blanket-layout.jpg": blanket_layout,
    "houses/blanket-corner.png": blanket_corner,
    "houses/wine-wood.jpg": wine_wood,
    "houses/wine-rail.jpg": wine_rail,
    "houses/wine-cloth.jpg": wine_cloth,
    "houses/wine-layout.jpg": wine_layout,
    "houses/wine-corner.png": wine_corner,
    "houses/russet-wood.jpg": russet_wood,
    "houses/russet-rail.jpg": russet_rail,
    "houses/russet-cloth.jpg": russet_cloth,
    "houses/russet-layout.jpg": russet_layout,
    "houses/russet-corner.png": russet_corner,
    "houses/navy-wood.jpg": navy_wood,
    "houses/navy-rail.jpg": navy_rail,
    "houses/navy-cloth.jpg": navy_cloth,
    "houses/navy-layout.jpg": navy_layout,
    "houses/navy-corner.png": navy_corner,
    "houses/plum-wood.jpg": plum_wood,
    "houses/plum-rail.jpg": plum_rail,
    "houses/plum-cloth.jpg": plum_cloth,
    "houses/plum-layout.jpg": plum_layout,
    "houses/plum-corner.png": plum_corner,
    "houses/road/clock.png": clock,
}
