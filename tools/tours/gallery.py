"""Every panel of the gallery."""

from faro.content.gallery import load_gallery
from tools.tours import Fitting, Stops


def tour(fitting: Fitting) -> Stops:
    desktop, game = fitting.desktop()
    game.click("gallery")
    for panel in load_gallery(desktop.library):
        yield panel.picture.file.stem, game
        game.click("next")
    game.close()
