"""The cameos' poses: any sitter in profile is bent at the neck, and given an arm and a ground."""

from functools import partial
from typing import NamedTuple

import numpy as np
from PIL import Image

from faro.content.library import Library
from faro.content.punters import load_punters
from tools.art.drawing import cut, placed, stroke, study
from tools.art.hands import turn
from tools.art.portraits import SITTERS
from tools.art.sheet import Field, Painters, Sheet, mix, step

BLACK, BRONZE, GILT, PAPER = "#1b1714", "#b08d57", "#dcbc78", "#f1e6c8"
NECK, WAIST = 96 + 166j, 96 + 236j  # in the 200 x 250 of a cameo's drawing
MARGIN = 80 / 3 + 25j  # of the oval around that drawing


class Pose(NamedTuple):
    nod: float  # of the head, in degrees forward
    lean: float  # of the whole bust
    shift: complex
    size: float
    ground: tuple[str, str]  # at the middle and at the rim
    face: str = ""  # drawn on the head before it is bent
    arm: str = ""  # drawn afterwards, where it is to be
    rays: bool = False


def paper(path: str) -> str:
    """A piece that is laid on top, with a bronzed edge, but for where its path is left open."""
    return stroke(path, 4.5, GILT) + f'<path fill="{BLACK}" d="{path}"/>'


def cuff(x: float, y: float, angle: float) -> str:
    band = f'<path fill="{PAPER}" stroke="{BLACK}" stroke-width="2" d="M-13,-4 H13 V5 H-13Z"/>'
    return placed(band, x, y, turn=angle)


FIST = (
    paper(
        "M92,218 C112,196 134,190 150,176 C158,156 160,130 162,104 C154,96 150,86 153,76 "
        "C152,68 158,62 164,65 C167,59 175,59 177,64 C182,60 189,63 189,69 C196,69 198,77 195,84 "
        "C194,94 189,100 184,106 C187,134 188,164 180,192 C168,212 146,226 124,246"
    )
    + cuff(173, 113, 3)
    + "".join(cut(f"{x},66 {x},70 {x},75 {x - 1},81", 2, BRONZE) for x in (166, 177, 187))
    + cut("155,84 162,82 172,85 178,90", 2.2, BRONZE)
    + cut("152,182 158,186 164,188 172,187", 2.2, BRONZE)
)
HAND_TO_BROW = paper(
    "M124,300 C132,240 142,214 148,192 C140,184 132,172 126,160 C123,153 129,150 133,156 "
    "L142,168 L132,134 C131,127 138,125 140,132 L149,156 L145,122 C145,115 152,115 153,122 "
    "L158,154 L160,124 C161,117 168,118 167,125 L167,157 L173,136 C175,130 181,132 180,138 "
    "C179,160 178,178 171,196 C172,222 172,246 170,300"
) + cuff(159, 204, 8)
CHIN_ON_FIST = (
    paper(
        "M150,270 C150,246 150,226 148,208 C138,202 132,194 134,186 C134,178 142,176 148,178 "
        "C154,173 162,174 165,178 C174,176 180,182 178,190 C178,196 174,202 171,208 "
        "C180,228 186,248 188,270Z"
    )
    + cuff(161, 215, -10)
    + "".join(cut(f"{x},180 {x},184 {x},188 {x - 1},193", 2, BRONZE) for x in (148, 158, 168))
)
POINTING = (
    paper(
        "M82,206 C92,210 100,214 108,210 L140,190 C142,180 148,172 158,170 L198,158 "
        "C205,157 207,165 200,168 L178,177 C184,182 182,188 178,190 C181,196 177,201 172,201 "
        "C168,208 158,209 151,208 C138,224 122,240 106,244 C90,246 70,238 60,226"
    )
    + cuff(141, 203, 58)
    + cut("162,181 167,180 172,178 178,177", 2, BRONZE)
    + cut("164,192 168,192 172,191 178,190", 2, BRONZE)
)
WIDE_EYE = f'<path fill="{GILT}" d="M116,102 Q125,93 134,100 Q128,110 116,102Z"/>'
WIDE_EYE += f'<circle cx="129" cy="101.5" r="3.4" fill="{BLACK}"/>'
NARROW_EYE = f'<path fill="{GILT}" d="M111,97 L135,102 Q122,111 111,97Z"/>'
NARROW_EYE += f'<circle cx="127" cy="102" r="3.2" fill="{BLACK}"/>'
NARROW_EYE += cut("108,88 118,90 126,93 136,98", 3.4, GILT)
MERRY_EYE = cut("116,104 120,95 129,95 133,103", 3.2, GILT)

POSES = {
    "leaning": Pose(
        -8, 22, -22 + 26j, 1.12, ("#f6e6b8", "#b07a38"), WIDE_EYE, placed(CHIN_ON_FIST, -4, 13)
    ),
    "elated": Pose(-18, -3, -2 + 14j, 0.94, ("#fff3c4", "#e2a62e"), MERRY_EYE, FIST, rays=True),
    "ruined": Pose(
        30, 9, -30 + 22j, 1, ("#c3c6c0", "#66727c"), "", placed(HAND_TO_BROW, -24, 42, turn=-10)
    ),
    "suspicious": Pose(14, -15, 0 + 12j, 1, ("#f2d9b8", "#b4553c"), NARROW_EYE, POINTING),
}


def sampled(picture: Field, points: np.ndarray, scale: float) -> Field:
    rows = np.clip(points.imag * scale, 0, picture.shape[0] - 1).astype(int)
    columns = np.clip(points.real * scale, 0, picture.shape[1] - 1).astype(int)
    found: Field = picture[rows, columns]
    return found


def posed(name: str, pose: Pose) -> Image.Image:
    s = Sheet(name, 760 / 3, 950 / 3, 2.88)
    here = s.x + 1j * s.y - MARGIN
    oval = s.oval(380 / 3, 475 / 3, 120, 455 / 3)
    glow = np.exp(-np.maximum(oval - 10, 0) / 34)
    if pose.rays:
        glow = glow + 0.4 * step(np.sin(14 * np.angle(here - (100 + 130j))), -0.1, 0.1)
    s.lay(mix(*pose.ground, glow))
    # The bust is carried on down to the rim, so that it can lean without floating.
    drawing = Sheet(name, 200, 340, 4)
    sitter = drawing.render(study(f"cameos/{name}") + pose.face)
    waist = sitter[4 * 222, :, 3] > 0.9
    left, right = np.flatnonzero(np.convolve(waist, np.ones(60), "same") > 59)[[0, -1]] / 4
    drawing.draw(
        f'<path fill="{BLACK}" d="M{left - 7},222 H{right + 7} Q{right + 22},250 {right + 20},340 '
        f'H{left - 16} Q{left - 16},250 {left - 7},222Z"/>'
    )
    drawing.lay(sitter[..., :3], sitter[..., 3])
    upright = WAIST + (here - pose.shift - WAIST) / (pose.size * turn(pose.lean))
    # The bend is across a line that slopes with the jaw, and halfway round with the head.
    above = -((upright - NECK) / turn(22 + pose.nod / 2)).imag
    source = NECK + (upright - NECK) * np.exp(-1j * np.radians(pose.nod) * step(above, -22, 12))
    bent = sampled(np.dstack([drawing.rgb, drawing.alpha]), source, drawing.scale)
    s.cast(bent[..., 3], 1.2, 0.7, 0.3)
    s.lay(bent[..., :3], bent[..., 3])
    s.draw(placed(pose.arm, MARGIN.real, MARGIN.imag))
    s.alpha = s.inside(oval)
    return s.image().reduce(3)


_SEATED = {profile.portrait for profile in load_punters(Library()).values()}
PAINTERS: Painters = {
    f"poses/{name}-{called}.png": partial(posed, name, pose)
    for name in SITTERS
    if name == "case-keeper" or f"art/portraits/{name}.png" in _SEATED
    for called, pose in POSES.items()
}
