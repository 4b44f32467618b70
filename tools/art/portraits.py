"""Cut-paper silhouettes, and the oval frame that holds them."""

from functools import partial

import numpy as np
from PIL import Image

from tools.art.drawing import STUDIES, placed, study
from tools.art.materials import BRASS, metal, rag, tinted
from tools.art.sheet import Painters, Sheet, mix, ridge, step

SITTERS = sorted(path.stem for path in (STUDIES / "cameos").glob("*.svg"))


def frame() -> Image.Image:
    s = Sheet("frame", 152, 190)
    oval = s.oval(76, 95, 75.8, 94.8)
    angle = np.arctan2((s.y - 95) / 88, (s.x - 76) / 69)
    pearls = ridge(oval, 8.2, 1.9) * (0.5 + 0.5 * np.cos(angle * 96))
    height = 2.4 * ridge(oval, 3, 3.2) + 1.5 * pearls + 0.7 * ridge(oval, 11, 1.1)
    tarnish = 0.12 * np.cos(2 * angle + 1.9) - 0.3 * (1 - step(height, 0, 0.9))
    s.lay(
        s.lit(metal(s, BRASS, tarnish + 0.04), height, 0.55), s.inside(np.minimum(oval, 12 - oval))
    )
    return s.image()


def portrait(name: str) -> Image.Image:
    s = Sheet(name, 152, 190, 3)
    oval = s.oval(76, 95, 72, 91)
    s.lay(mix(rag(s, age=0), "#b8955c", 0.6 * np.exp(-np.maximum(oval - 7, 0) / 13)))
    sitter = s.render(placed(study(f"cameos/{name}"), 16, 15, 0.6))
    s.cast(sitter[..., 3], 0.7, 0.4, 0.3)
    s.lay(tinted(sitter[..., :3], 0.05 * s.noise(0.6)), sitter[..., 3])
    s.alpha = s.inside(oval)
    return s.image()


PAINTERS: Painters = {
    "frame.png": frame,
    **{f"portraits/{name}.png": partial(portrait, name) for name in SITTERS},
}
