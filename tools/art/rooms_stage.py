"""A toy theatre: flats of cut paper, set one before another and lit by the room's own lamps."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.sheet import Field, Sheet, colour, step

WARM, MOON = "#ffcf8a", "#8fb8f0"
# Grain, as the length of its features across and down, and its strength.
Grain = tuple[float, float, float]
PAPER: Grain = (5, 5, 0.012)
BOARDS: Grain = (110, 2.5, 0.05)
UPRIGHT: Grain = (2.5, 110, 0.05)


def _veil(name: str, axis: str, *stops: tuple[float, str, float]) -> str:
    steps = "".join(
        f'<stop offset="{at}" stop-color="{paint}" stop-opacity="{cover}"/>'
        for at, paint, cover in stops
    )
    return f'<linearGradient id="{name}" {axis}>{steps}</linearGradient>'


# Veils model a flat shape of any colour; the filters lift it off the page, or soften it.
DEFS = (
    _veil(
        "round",
        'x2="1"',
        (0, "#000", 0.6),
        (0.24, "#000", 0),
        (0.36, "#fff0d0", 0.22),
        (0.5, "#000", 0),
        (1, "#000", 0.7),
    )
    + _veil("fold", 'x2="1"', (0, "#000", 0.6), (0.45, "#000", 0), (1, "#000", 0.45))
    + _veil("bead", 'x2="0" y2="1"', (0, "#fff0d0", 0.3), (0.35, "#000", 0), (1, "#000", 0.55))
    + _veil("fall", 'x2="0" y2="1"', (0, "#000", 0), (1, "#000", 0.6))
    + _veil("eave", 'x2="0" y2="1"', (0, "#000", 0.55), (0.6, "#000", 0))
    + '<filter id="lift" x="-30%" y="-30%" width="160%" height="170%" '
    'color-interpolation-filters="sRGB">'
    '<feDropShadow dx="1" dy="4" stdDeviation="3.5" flood-opacity=".6"/></filter>'
)


class Lamp(NamedTuple):
    x: float
    y: float
    reach: float
    power: float
    tint: str = WARM


class Stage(Sheet):
    def __init__(self, name: str, ambient: str, lamps: Sequence[Lamp]) -> None:
        super().__init__(f"rooms/{name}", 1920, 1080, 1)
        self.alpha += 1
        self.light: Field = self.rgb + colour(ambient)
        for lamp in lamps:
            fall = lamp.power / (1 + (self.away(lamp.x, lamp.y) / lamp.reach) ** 2) ** 1.2
            self.light += fall[..., None] * colour(lamp.tint)
        down, across = np.gradient(self.light.sum(2))
        slope = np.hypot(down, across) + 1e-4
        self.towards = (down / slope, across / slope)

    def away(self, x: float, y: float) -> Field:
        distance: Field = np.hypot(self.x - x, self.y - y)
        return distance

    def render(self, markup: str) -> Field:
        return super().render(f"<defs>{DEFS}</defs>{markup}")

    def lay(self, paint: str | Field, mask: Field | float = 1.0) -> None:
        # The stage is opaque from the start, which saves most of the work.
        cover = np.clip(mask + np.zeros_like(self.x), 0, 1)[..., None]
        self.rgb += (colour(paint) - self.rgb) * cover

    def flat(
        self,
        markup: str,
        grain: Grain = PAPER,
        tone: float = 1,
        shadow: float = 0.5,
        rim: float = 0.3,
    ) -> None:
        """Set a flat before the rest. Its cut edges catch the light on the side of the lamps."""
        drawn = self.render(markup)
        cover = drawn[..., 3]
        if shadow:
            self.cast(cover, 12, 11, shadow)
        mottle = grain[2] * self.noise(*grain[:2]) + 0.018 * self.noise(46)
        paint = drawn[..., :3] * (tone * (1 + mottle))[..., None]
        down, across = np.gradient(step(cover, 0.6, 1))
        edge = np.clip(-2 * (down * self.towards[0] + across * self.towards[1]), 0, 1)
        self.lay((paint + rim * edge[..., None] * colour("#ffe0b0")) * self.light, cover)

    def people(self, markup: str, tone: float = 0.6) -> None:
        self.flat(markup, tone=tone, shadow=0.22, rim=0.4)

    def add(self, tint: str, amount: Field) -> None:
        self.rgb += np.maximum(1 - self.rgb, 0) * np.clip(amount[..., None] * colour(tint), 0, 1)

    def shine(self, markup: str, bloom: float = 0.6, tint: str = "#ffb050") -> None:
        """Things that give light, and so take none."""
        drawn = self.render(markup)
        self.lay(drawn[..., :3], drawn[..., 3])
        bright = drawn[..., 3] * drawn[..., 1] ** 2
        halo = 0.7 * self.blur(bright, 7) + 1.3 * self.blur(bright, 34)
        # A lamp's own metal stays dark against its halo.
        self.add(tint, bloom * halo * (1 - 0.7 * drawn[..., 3]))

    def haze(self, amount: float, level: float = 520, depth: float = 300) -> None:
        """Lit air, which parts one flat from the next."""
        band = np.exp(-(((self.y - level) / depth) ** 2)) * (1 + 0.16 * self.noise(330, 60))
        self.rgb += (self.light * 0.8 - self.rgb) * (amount * band)[..., None]

    def smoke(self, markup: str, amount: float, tint: str = "#e8d8c4", soft: float = 2) -> None:
        wisps = self.blur(self.mask(markup), soft) * (1 + 0.25 * self.noise(70, 24))
        self.lay(colour(tint) * (0.35 + 0.6 * self.light), amount * wisps)

    def rays(self, x: float, y: float, reach: float, amount: float, tint: str = WARM) -> None:
        angle = np.arctan2(self.y - y, self.x - x)
        spokes: Field = np.interp(
            angle, np.linspace(-np.pi, np.pi, 90), self.random.random(90), period=2 * np.pi
        ).astype(np.float32)
        self.add(tint, amount * (0.55 + 0.45 * spokes) * np.exp(-self.away(x, y) / reach))

    def image(self) -> Image.Image:
        """Darken the edges, and the foot where cards will lie, and rule the half-tones."""
        corner = np.hypot((self.x - 960) / 1150, (self.y - 430) / 800)
        self.shade((1 - 0.55 * step(corner, 0.55, 1.2)) * (1 - 0.72 * step(self.y, 720, 1080)))
        value = self.rgb.max(2)
        ruling = np.sin((self.y + 0.3 * self.x + 2 * self.noise(90)) * 1.05)
        self.shade(1 + 0.055 * ruling * step(value, 0.85, 0.4) * step(value, 0.08, 0.2))
        # Highlights roll off instead of clipping, so paint near a lamp keeps its drawing.
        self.rgb = np.where(
            self.rgb > 0.75, 0.75 + 0.25 * np.tanh((self.rgb - 0.75) * 4.6), self.rgb
        )
        self.rgb += (1 - self.rgb) * colour("#070405")
        return super().image()
