"""What only the kiosk shows: its painted boards, its trays, and the fist that points the way."""

from functools import partial
from itertools import product

from PIL import Image

from tools.art.drawing import placed, study
from tools.art.materials import mahogany
from tools.art.sheet import Painters, Sheet, ridge
from tools.art.table import layout, screw


def fist() -> Image.Image:
    """The printer's fist cut out of paper, so that it shows on the cloth."""
    s = Sheet("kiosk-fist", 192, 96)
    s.draw(placed(study("fist"), 0, 0))
    s.shade(1 + 0.025 * s.noise(0.8))
    return s.image()


def tray(width: int = 376, height: int = 378) -> Image.Image:
    """The rail of the low-reach table, which stands beside the layout."""
    s = Sheet("kiosk-tray", width, height)
    edge = s.edge()
    s.lay(s.lit(mahogany(s, tone=-0.02), 3.4 * ridge(edge, 5, 5.5), 0.34))
    s.shade(1 - 0.45 * ridge(edge, 11, 1.2))
    for x, y in product((22, width - 22), (22, height - 22)):
        screw(s, x, y, 4.4)
    return s.image()


PAINTERS: Painters = {
    "kiosk/fist.png": fist,
    "kiosk/tray.jpg": tray,
    "kiosk/wide-tray.jpg": partial(tray, 566, 382),
    "kiosk/board.jpg": partial(layout, 1506, 572),
    "kiosk/low-board.jpg": partial(layout, 1480, 384),
}
