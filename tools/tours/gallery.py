"""Every panel of the gallery."""

from pathlib import Path

from faro.content.gallery import load_gallery
from tools.tours import Fitting, Stops


def tour(fitting: Fitting) -> Stops:
    desktop, game = fitting.desktop()
    game.click("gallery")
    for panel in load_gallery(desktop.library):
        yield Path(panel.picture).stem, game
        game.click("next")
    game.close()
