"""One scene melting into the next."""

from pygame import Surface

from faro.gui.picture import Frame
from faro.sdl.canvas import Canvas
from faro.sdl.pictures import opaque

SECONDS = 0.16
_HEAD_START = 0.25  # the very first frame must show that the press was heard


class Dissolve:
    """The new scene is drawn aside, and laid over the screen a little more thickly each frame."""

    def __init__(self, screen: Surface, began: float) -> None:
        self._aside = opaque(screen.size)
        self._began = began
        self._shown = 0.0

    @property
    def is_over(self) -> bool:
        return self._shown >= 1

    def draw(self, screen: Surface, canvas: Canvas, frame: Frame, now: float) -> None:
        canvas.draw(self._aside, frame, whole=not self._shown)
        share = min(1.0, _HEAD_START + (1 - _HEAD_START) * (now - self._began) / SECONDS)
        self._aside.set_alpha(round(255 * (share - self._shown) / (1 - self._shown)))
        screen.blit(self._aside, (0, 0))
        self._shown = share
