"""Reduce a picture to a palette, keeping its soft edges."""

import numpy as np
from PIL import Image


def quantised(image: Image.Image, count: int) -> Image.Image:
    """Pillow's own quantiser for RGBA bands badly, so this clusters the colours by k-means."""
    bands = np.array(image.convert("RGBA"))
    bands[bands[..., 3] == 0] = 0
    packed, where, uses = np.unique(
        bands.view(np.uint32).ravel(), return_inverse=True, return_counts=True
    )
    colours = packed.view(np.uint8).reshape(-1, 4).astype(np.float64)
    # Weighting alpha keeps solid pixels from sharing an entry with those of an edge.
    stretch = np.array([1, 1, 1, 3])
    colours *= stretch
    # Wide areas get more shades than specks do, but not in proportion.
    weights = uses**0.7
    centres = colours[[uses.argmax()]]
    gaps = np.full(len(colours), np.inf)
    for _ in range(min(count, len(colours)) - 1):
        gaps = np.minimum(gaps, ((colours - centres[-1]) ** 2).sum(1))
        centres = np.vstack([centres, colours[(gaps * weights).argmax()]])
    for _ in range(3):
        nearest = ((centres**2).sum(1) - 2 * colours @ centres.T).argmin(1)
        totals = np.maximum(np.bincount(nearest, weights, len(centres)), 1e-9)
        sums = [np.bincount(nearest, weights * band, len(centres)) for band in colours.T]
        centres = np.stack(sums, 1) / totals[:, None]
    table = np.round(centres / stretch).astype(np.uint8)
    table[table[:, 3] > 250, 3] = 255
    table[table[:, 3] < 3, 3] = 0
    result = Image.frombytes("P", image.size, nearest[where].astype(np.uint8).tobytes())
    result.putpalette(table[:, : len(image.mode)].tobytes(), image.mode)
    return result
