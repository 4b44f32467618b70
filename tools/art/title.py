"""The title scene: a corner of the saloon, by the light of one lamp."""

import numpy as np
from PIL import Image, ImageFilter

from tools.art import cards, chips, lamp, signs
from tools.art.drawing import cut, dot, flourish, leaf, mirrored, placed, stroke
from tools.art.materials import baize, gilt, mahogany, tinted
from tools.art.sheet import Painters, Sheet, colour, pixels, ramp, ridge, step
from tools.art.table import screw

SCALE = 2
DADO, TABLE = 590, 770
FLAME = (930, 470)
LANCZOS = Image.Resampling.LANCZOS
# Clay, place on the cloth, and number of chips, from back to front.
STACKS = (
    ("blue", 612, 842, 13),
    ("red", 694, 852, 9),
    ("white", 1130, 872, 8),
    ("gold", 636, 884, 5),
    ("white", 748, 892, 3),
    ("red", 1560, 900, 7),
    ("blue", 1640, 916, 4),
    ("red", 492, 1000, 4),
    ("gold", 920, 1004, 2),
    ("blue", 1300, 990, 3),
)


def put(
    scene: Image.Image,
    part: Image.Image,
    x: float,
    y: float,
    drop: tuple[int, int] = (0, 0),
    soft: int = 0,
) -> None:
    """Lay a part on the scene; `soft` is the blur of its shadow, which falls by `drop`."""
    part = part.convert("RGBA")
    left, top = round(x * SCALE), round(y * SCALE)
    if soft:
        margin = soft * 3 * SCALE
        shadow = Image.new("L", (part.width + 2 * margin, part.height + 2 * margin))
        shadow.paste(165, (margin, margin), part)
        place = (left - margin + drop[0] * SCALE, top - margin + drop[1] * SCALE)
        scene.paste("#060302", place, shadow.filter(ImageFilter.GaussianBlur(soft * SCALE)))
    scene.paste(part, (left, top), part)


def damask() -> str:
    """One repeat of the wallpaper, 160 by 240, as a pattern."""
    half = cut("80,0 78,44 4,66 2,120", 3) + cut("2,120 4,174 78,196 80,240", 3)
    half += cut("80,172 60,166 34,150 36,128 38,112 56,114 54,128", 3.4) + dot(52, 129, 3)
    half += "".join(
        leaf(79, y, size, turn)
        for y, size, turn in ((150, 34, 222), (126, 40, 226), (104, 30, 240), (176, 22, 160))
    )
    half += '<path d="M80,52 C72,68 68,84 80,104Z M80,108 C74,124 76,160 80,192Z"/>' + dot(
        34, 106, 2.4
    )
    half += placed(flourish(), 0, -28, 0.62, 45) + placed(flourish(), 0, 212, 0.62, 45)
    repeat = half + mirrored(half, 160)
    size = 'width="160" height="240" patternUnits="userSpaceOnUse"'
    return f'<pattern id="damask" {size}>{repeat}</pattern>'


def wallpaper() -> Image.Image:
    s = Sheet("wallpaper", 1920, DADO)
    s.lay("#64201a")
    flock = s.mask(damask() + '<rect width="1920" height="600" fill="url(#damask)"/>')
    s.lay("#b47a3c", flock * (0.42 + 0.06 * s.noise(40)))
    s.shade(1 + 0.025 * s.noise(1) + 0.03 * s.noise(60, 300) - 0.2 * s.line(s.x % 480, 1, 1))
    cord = stroke("M230,150 L420,48 610,150", 3)
    s.cast(s.mask(cord), 5, 2, 0.5)
    s.lay(tinted("#b8955a", 0.25 * np.sin(s.x * 1.3)), s.mask(cord))
    screw(s, 420, 48, 8)
    return s.image()


def wainscot() -> Image.Image:
    s = Sheet("wainscot", 1920, 200)
    panel = np.minimum(np.minimum((s.x + 60) % 240 - 26, 214 - (s.x + 60) % 240), s.y - 66)
    s.lay(mahogany(s, upright=True, tone=-0.06))
    s.lay(mahogany(s, tone=-0.02), s.inside(62 - s.y))
    height = (
        7 * ridge(s.y, 10, 11)
        + 2.5 * ridge(s.y, 27, 5)
        - 5 * step(panel, -4, 4)
        + 4 * step(panel, 10, 24)
    )
    s.rgb = s.lit(s.rgb, height, 0.3, 0.85)
    s.shade(1 - 0.45 * ridge(s.y, 36, 9) - 0.35 * ridge(panel, 6, 5) - 0.6 * step(s.y, 110, 200))
    return s.image()


def tabletop() -> Image.Image:
    """The table drawn flat, then leant back so that its far edge is narrower."""
    s = Sheet("tabletop", 2400, 620)
    s.lay(baize(s, "#22683e"))
    board = s.box(420, 250, 1900, 600, 8)
    s.shade(1 - 0.2 * s.inside(board) - 0.5 * np.exp(-np.abs(s.y - 50) / 10))
    scroll = s.mask(placed(flourish(), 446, 276, 1.1))
    s.lay(gilt(s), s.line(board, 10, 4) + s.line(board, 19, 1.8) + scroll)
    s.lay(s.lit(mahogany(s, tone=0.06), 9 * ridge(s.y, 25, 26), 0.3), s.inside(50 - s.y))
    flat = s.image()
    for i, rank in enumerate(("8", "9", "10", "J", "Q", "K")):
        face = cards.card(rank, "S").resize((330, 462), LANCZOS)
        put(flat, face, 580 + 235 * i, 318, (0, 2), 2)
    for face, x, y, turn in ((cards.back(), 250, 300, 24), (cards.card("K", "H"), 236, 330, 2)):
        loose = face.convert("RGBA").rotate(turn, Image.Resampling.BICUBIC, expand=True)
        put(
            flat,
            loose.resize((loose.width * 4 // 5, loose.height * 4 // 5), LANCZOS),
            x,
            y,
            (-2, 3),
            3,
        )
    width, height = 1920 * SCALE, (1080 - TABLE) * SCALE
    far, near = 2400 / 1920, 0.98
    lean = (far / near - 1) / height
    view = (far, flat.width / 2 * lean, 0, 0, flat.height * far / near / height * 0.95, 0, 0, lean)
    return flat.transform(
        (width, height), Image.Transform.PERSPECTIVE, view, Image.Resampling.BICUBIC
    )


def stack(scene: Image.Image, clay: str, x: int, y: int, count: int) -> None:
    width = round((74 + (y - 840) * 0.1) * SCALE)
    side, top = (
        draw(clay).resize((width, width * 12 // 25), LANCZOS) for draw in (chips.side, chips.chip)
    )
    left = x - width / SCALE / 2
    put(scene, side, left, y - 12, ((x - FLAME[0]) // 50, 5), 6)
    for i in range(count):
        put(scene, side, left + np.sin(i * 2.4 + x) * 1.2, y - 18 - 6 * i)
    put(scene, top, left, y - 18 - 6 * count)


def title() -> Image.Image:
    scene = Image.new("RGB", (1920 * SCALE, 1080 * SCALE))
    put(scene, wallpaper(), 0, 0)
    put(scene, wainscot(), 0, DADO, (0, -2), 3)
    put(scene, signs.tiger().resize((1380, 782), LANCZOS), 75, 132, (-14, 8), 9)
    put(scene, tabletop(), 0, TABLE)
    foot = Sheet("foot", 190, 50)
    foot.lay("#0a140a", 0.5 * foot.inside(foot.oval(95, 25, 94, 24)))
    for x, y, size in ((835, 832, (380, 100)), (92, 838, (240, 56)), (226, 868, (140, 36))):
        put(scene, foot.image().resize(size).filter(ImageFilter.GaussianBlur(3)), x, y, (-4, 2), 7)
    put(scene, lamp.bottle(), 110, 546)
    put(scene, lamp.tumbler(), 232, 796)
    for clay, x, y, count in STACKS:
        stack(scene, clay, x, y, count)

    s = Sheet("title", 1920, 1080, 0.5)
    reach = np.hypot(s.x - FLAME[0], s.y - FLAME[1])
    # The light is cheated towards the sign and the cloth, which the eye should find next.
    light = 0.2 + 1.0 / (1 + (reach / 400) ** 2)
    light += 0.42 * np.exp(-(((s.x - 430) / 400) ** 2) - ((s.y - 330) / 260) ** 2)
    light += 0.4 * np.exp(-(((s.x - 820) / 760) ** 2) - ((s.y - 960) / 150) ** 2)
    halo = 0.5 * np.exp(-reach / 130) + 0.07 * np.exp(-reach / 420)
    s.lay(ramp(light / 1.4, "#000000", "#54443a", "#a89070", "#ffe2ae"))
    lighting = pixels(s.image().resize(scene.size, Image.Resampling.BILINEAR))[..., :3] * 1.5
    scene = Image.fromarray(
        (np.clip(pixels(scene)[..., :3] * lighting, 0, 1) * 255).astype(np.uint8)
    )
    put(scene, lamp.lamp(), FLAME[0] - 120, FLAME[1] - 192)
    glow = np.asarray(Image.fromarray(halo.astype(np.float32)).resize(scene.size))[..., None]
    screened = 1 - (1 - pixels(scene)[..., :3]) * (1 - glow * 1.5 * colour("#ffb858"))
    return Image.fromarray((np.clip(screened, 0, 1) * 255).astype(np.uint8))


PAINTERS: Painters = {"title.jpg": title}
