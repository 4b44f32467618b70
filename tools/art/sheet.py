"""A surface to paint on in design units, with masks, noise and lamplight."""

import io
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import fontpkg_abril_fatface
import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.floating[Any]]
Paint = str | Field
Painters = dict[str, Callable[[], Image.Image]]

ABRIL = Path(fontpkg_abril_fatface.ROOT) / "files" / "AbrilFatface-Regular.ttf"
# One lamp, above and a little to the left, lights every object so that they sit together.
LAMP = (-0.30, -0.58, 0.757)
HALFWAY = (-0.160, -0.309, 0.937)


def colour(paint: Paint) -> Field:
    if isinstance(paint, str):
        return np.array(list(bytes.fromhex(paint[1:])), np.float32) / 255
    return paint


def mix(a: Paint, b: Paint, amount: Field) -> Field:
    t = np.clip(amount, 0, 1)[..., None]
    return colour(a) * (1 - t) + colour(b) * t


def ramp(field: Field, *colours: str) -> Field:
    """Map 0..1 through evenly spaced colours."""
    stops = np.linspace(0, 1, len(colours))
    table = np.array([colour(c) for c in colours])
    return np.asarray(np.dstack([np.interp(field, stops, band) for band in table.T]), np.float32)


def step(field: Field, low: float, high: float) -> Field:
    t = np.clip((field - low) / (high - low), 0, 1)
    eased: Field = t * t * (3 - 2 * t)
    return eased


def rounded(distance: Field, width: float) -> Field:
    """The height of an edge that is rounded over `width`."""
    t = 1 - np.clip(distance / width, 0, 1)
    height: Field = np.sqrt(1 - t * t) * width
    return height


def ridge(distance: Field, at: float, width: float) -> Field:
    """A half-round bead of unit height, which follows an outline."""
    height: Field = np.clip(1 - ((distance - at) / width) ** 2, 0, 1)
    return height


def pixels(image: Image.Image) -> Field:
    return np.asarray(image.convert("RGBA"), np.float32) / 255


class Sheet:
    """Its name seeds its noise, so a picture bakes the same alone or with the rest."""

    def __init__(self, name: str, width: float, height: float, scale: float = 2) -> None:
        self.width, self.height, self.scale = width, height, scale
        self.size = (round(width * scale), round(height * scale))
        self.random = np.random.default_rng(zlib.crc32(name.encode()))
        rows, columns = np.indices(self.size[::-1], np.float32)
        self.x: Field = (columns + 0.5) / scale
        self.y: Field = (rows + 0.5) / scale
        self.rgb: Field = np.zeros((*self.x.shape, 3), np.float32)
        self.alpha: Field = np.zeros_like(self.x)

    def noise(self, across: float, down: float | None = None) -> Field:
        """Smooth noise of about unit deviation, with features of the given size."""
        shape = (int(self.height / (down or across)) + 3, int(self.width / across) + 3)
        coarse = Image.fromarray(self.random.standard_normal(shape, np.float32))
        return np.asarray(coarse.resize(self.size, Image.Resampling.BICUBIC), np.float32)

    def blur(self, field: Field, radius: float) -> Field:
        # Three box blurs each way come close to a Gaussian.
        reach = max(1, round(radius * self.scale))
        span = 2 * reach + 1
        for _ in range(6):
            total = np.cumsum(np.pad(field, ((reach + 1, reach), (0, 0)), "edge"), 0)
            field = ((total[span:] - total[:-span]) / span).T
        return field

    def box(self, x: float, y: float, width: float, height: float, radius: float = 0) -> Field:
        """The distance inside a rectangle, negative outside it."""
        dx = np.abs(self.x - x - width / 2) - width / 2 + radius
        dy = np.abs(self.y - y - height / 2) - height / 2 + radius
        outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
        distance: Field = radius - outside - np.minimum(np.maximum(dx, dy), 0)
        return distance

    def edge(self, radius: float = 0) -> Field:
        return self.box(0, 0, self.width, self.height, radius)

    def oval(self, x: float, y: float, across: float, down: float | None = None) -> Field:
        """Nearly the distance inside an ellipse with the given radii."""
        down = down or across
        u, v = (self.x - x) / across, (self.y - y) / down
        reach = np.hypot(u, v) + 1e-6
        distance: Field = (1 - reach) * reach / (np.hypot(u / across, v / down) + 1e-9)
        return np.minimum(distance, min(across, down))

    def inside(self, distance: Field) -> Field:
        return np.clip(distance * self.scale + 0.5, 0, 1)

    def line(self, distance: Field, at: float, width: float) -> Field:
        return self.inside(width / 2 - np.abs(distance - at))

    def render(self, markup: str) -> Field:
        """Rasterise SVG elements, which are white unless they say otherwise."""
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            f'width="{self.size[0]}" height="{self.size[1]}" fill="#fff" '
            'font-family="Abril Fatface" stroke-linejoin="round" stroke-linecap="round">'
            f"{markup}</svg>"
        )
        png = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=[str(ABRIL)])
        return pixels(Image.open(io.BytesIO(png)))

    def mask(self, markup: str) -> Field:
        """Coverage of SVG elements, in which black cuts holes out of white."""
        drawn = self.render(markup)
        return drawn[..., 0] * drawn[..., 3]

    def lay(self, paint: Paint, mask: Field | float = 1.0) -> None:
        cover = np.clip(mask + np.zeros_like(self.x), 0, 1)
        self.alpha = cover + self.alpha * (1 - cover)
        self.rgb = mix(self.rgb, paint, cover / np.maximum(self.alpha, 1e-6))

    def draw(self, markup: str) -> None:
        drawn = self.render(markup)
        self.lay(drawn[..., :3], drawn[..., 3])

    def shade(self, factor: Field) -> None:
        self.rgb = self.rgb * factor[..., None]

    def cast(self, mask: Field, drop: float, softness: float, depth: float) -> None:
        """Darken what is already painted with the shadow of a part about to be laid on it."""
        shift = round(drop * self.scale)
        moved = np.pad(mask, ((shift, 0), (shift // 2, 0)))[: self.size[1], : self.size[0]]
        self.shade(1 - depth * self.blur(moved, softness))

    def lit(self, paint: Paint, height: Field, gloss: float = 0.2, depth: float = 0.7) -> Field:
        """Light a paint as a relief; level parts keep their colour."""
        down, across = np.gradient(height * self.scale)
        length = np.sqrt(across**2 + down**2 + 1)
        facing = (LAMP[2] - across * LAMP[0] - down * LAMP[1]) / length / LAMP[2]
        glint = np.clip((HALFWAY[2] - across * HALFWAY[0] - down * HALFWAY[1]) / length, 0, 1)
        shine = np.maximum(glint**30 - HALFWAY[2] ** 30, 0) * gloss
        diffuse = 1 + (np.maximum(facing, 0) - 1) * depth
        result: Field = colour(paint) * diffuse[..., None] + shine[..., None] * colour("#ffe6b4")
        return result

    def image(self) -> Image.Image:
        bands = np.dstack([self.rgb, self.alpha])
        image = Image.fromarray((np.clip(bands, 0, 1) * 255 + 0.5).astype(np.uint8))
        return image.convert("RGB") if self.alpha.min() > 0.999 else image
