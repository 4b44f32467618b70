"""An engraver's kit in SVG: tone is made of lines that swell, under a wash of hand colour."""

import base64
import io
import re
from collections.abc import Callable

import numpy as np
from PIL import Image

from tools.art import cards
from tools.art.drawing import dot, mirrored, placed, stroke, study
from tools.art.materials import INK
from tools.art.palette import quantised
from tools.art.sheet import Field, Sheet

WIDTH, HEIGHT = 760, 612
PAPER, STRAW, TAN, BROWN = "#f3e9d2", "#ecd494", "#d6b078", "#ad7444"
RED, GREEN, BLUE, SKY, STEEL = "#c8503c", "#86ab7c", "#5f7fae", "#cfdbd4", "#d5d3c8"
Tone = float | Callable[[Field, Field], Field]
_PITCH = 4.4
WHOLE = f"M0,0 L{WIDTH},0 {WIDTH},{HEIGHT} 0,{HEIGHT}Z"
FAR_ROW, NEAR_ROW = ("6", "5", "4", "3", "2", "A"), ("8", "9", "10", "J", "Q", "K")


def printed(name: str, markup: str) -> Image.Image:
    s = Sheet(name, WIDTH, HEIGHT)
    s.lay(PAPER)
    s.draw(markup)
    return quantised(s.image(), 40)


def box(x: float, y: float, w: float, h: float) -> str:
    return f"M{x},{y} L{x + w},{y} {x + w},{y + h} {x},{y + h}Z"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    turns = np.linspace(0, 2 * np.pi, 56)
    points = zip(x + across * np.cos(turns), y + (down or across) * np.sin(turns), strict=True)
    return "M" + " ".join(f"{a:.1f},{b:.1f}" for a, b in points) + "Z"


def within(path: str, markup: str) -> str:
    name = f"clip{abs(hash(path))}"
    clip = f'<clipPath id="{name}"><path d="{path}"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{markup}</g>'


def ruled(path: str, tone: Tone, angle: float = 0, wave: float = 0) -> str:
    """Parallel cuts across a path of absolute points. Tone 0 leaves the paper, and 1 is black."""
    corners = np.array(
        [complex(*map(float, p)) for p in re.findall(r"(-?[\d.]+),(-?[\d.]+)", path)]
    )
    heading = np.exp(1j * np.radians(angle))
    level = corners / heading
    along = np.linspace(level.real.min(), level.real.max(), int(np.ptp(level.real) / 4) + 2)
    lines = []
    for across in np.arange(level.imag.min() - wave, level.imag.max() + wave + _PITCH, _PITCH):
        spine = (along + 1j * (across + wave * np.sin(along / 17 + across / 9))) * heading
        depth = tone(spine.real, spine.imag) if callable(tone) else tone
        lines.append(_ribbon(spine, 1j * heading * np.clip(depth, 0, 1.1) * _PITCH / 2))
    return within(path, f'<path fill="{INK}" d="{"".join(lines)}"/>')


def part(path: str, wash: str = PAPER, tone: Tone = 0, angle: float = 0, edge: float = 2) -> str:
    cuts = ruled(path, tone, angle) if tone else ""
    return f'<path d="{path}" fill="{wash}"/>{cuts}{stroke(path, edge, INK) if edge else ""}'


def line(path: str, width: float = 1.6) -> str:
    return stroke(path, width, INK)


def rounded_off(x: float, radius: float) -> Tone:
    """The shading of an upright cylinder, lit from the left."""
    return lambda at, _: 0.75 * np.abs((at - x) / radius + 0.35) ** 2 / 1.8


def rays(x: float, y: float, near: float, far: float, weight: float = 3) -> str:
    turns = np.exp(2j * np.pi * np.arange(220) / 220)
    cuts = []
    for at, turn in enumerate(turns):
        spine = complex(x, y) + turn * np.array(
            [near * (1 + 0.35 * (at % 2) + 0.1 * (at % 3)), far]
        )
        cuts.append(_ribbon(spine, 1j * turn * np.array([0, weight])))
    return f'<path fill="{INK}" d="{"".join(cuts)}"/>'


def clouded(name: str, base: Callable[[Field], Field], depth: float) -> Tone:
    """A tone that depends on the height, with long clouds rubbed out of it."""
    s = Sheet(name, WIDTH, HEIGHT, 1)
    clouds = np.clip(s.noise(150, 34) + 0.45 * s.noise(40, 14), -0.3, 1.4)

    def tone(x: Field, y: Field) -> Field:
        here = clouds[np.clip(y, 0, HEIGHT - 1).astype(int), np.clip(x, 0, WIDTH - 1).astype(int)]
        shaded: Field = base(y) - depth * here
        return shaded

    return tone


def card(name: str, x: float, y: float, width: float, turn: float = 0, shadow: bool = True) -> str:
    """One of the game's own cards, centred on a point."""
    face = cards.back() if name == "back" else cards.card(name[:-1], name[-1])
    face.convert("RGB").save(data := io.BytesIO(), "PNG")
    source = f"data:image/png;base64,{base64.b64encode(data.getvalue()).decode()}"
    w, h = width, width * 1.4
    outline = box(-w / 2, -h / 2, w, h)
    cast = ruled(box(-w / 2 + w / 18, -h / 2 + w / 14, w, h), 0.62, 45) if shadow else ""
    image = f'<image x="{-w / 2}" y="{-h / 2}" width="{w}" height="{h}" href="{source}"/>'
    return placed(cast + image + line(outline, 2), x, y, 1, turn)


def thirteen_cards() -> str:
    """The layout, with the origin between the Six and the Eight."""
    rows = (
        card(f"{rank}S", 98 * at, y, 80)
        for ranks, y in ((FAR_ROW, -76), (NEAR_ROW, 76))
        for at, rank in enumerate(ranks)
    )
    return "".join(rows) + card("7S", -100, 0, 80)


def lettered(words: str, x: float, y: float, size: float) -> str:
    look = f'font-size="{size}" text-anchor="middle" fill="{INK}"'
    return f'<text x="{x}" y="{y}" {look}>{words}</text>'


def stack(x: float, y: float, count: int, wash: str, radius: float = 34) -> str:
    """Chips seen from the side, standing on a point."""
    thick, depth, drawn = radius * 0.22, radius * 0.38, ""
    for level in range(count):
        cx, cy = x + 1.6 * np.sin(level * 2.4 + x), y - level * thick
        drawn += part(oval(cx, cy, radius, depth), wash, rounded_off(cx, radius), 90, 1.5)
        drawn += part(oval(cx, cy - thick, radius, depth), wash, edge=1.5)
    return drawn + "".join(line(oval(cx, cy - thick, radius * r, depth * r), 1) for r in (0.8, 0.5))


def sitter(name: str, x: float, y: float, scale: float, facing: int = 1) -> str:
    """A cut-paper bust whose foot is at a point. It faces right, or with -1 left."""
    bust = study(f"cameos/{name}")
    return placed(placed(bust if facing > 0 else mirrored(bust, 200), -100, -240), x, y, scale)


def cameo(name: str, x: float, y: float, scale: float, facing: int = 1) -> str:
    turns = np.linspace(0, 2 * np.pi, 64, endpoint=False)
    pearls = "".join(dot(121 * np.cos(t), 153 * np.sin(t), 3.2, INK) for t in turns)
    frame = part(oval(0, 0, 130, 162), STRAW, edge=4) + pearls
    ground = part(oval(0, 0, 112, 144), PAPER, lambda u, v: np.hypot(u / 112, v / 144) ** 5 * 0.35)
    return placed(frame + ground + sitter(name, 0, 116, 0.98, facing), x, y, scale)


def _ribbon(spine: np.ndarray, half_width: np.ndarray | complex) -> str:
    outline = [*(spine + half_width), *(spine - half_width)[::-1]]
    return "M" + " ".join(f"{p.real:.2f},{p.imag:.2f}" for p in outline) + "Z"
