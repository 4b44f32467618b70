import re

import pygame

from faro.gui.theme import LAMPLIGHT


def pixels(game):
    game.move((0, 0))
    return pygame.image.tobytes(game.window.surface, "RGB")


def test_a_role_is_given_its_colour_when_it_is_drawn(launch):
    game, magenta = launch(), re.compile(rb"[\xf0-\xff][\x00-\x08][\xf0-\xff]")
    assert not magenta.search(pixels(game))
    game.stage.theme = LAMPLIGHT._replace(colours={**LAMPLIGHT.colours, "accent": (255, 0, 255)})
    assert len(magenta.findall(pixels(game))) > 1000
