"""Drawing a plain theme's flat colours in place of pictures."""

import pygame
from pygame import Surface

from faro.content.images import Size
from faro.gui.picture import SCREEN, Shape
from faro.gui.theme import Ground
from faro.sdl.shapes import make_shape

_EDGE = 2.5
_SOLID = 250  # a picture's softer pixels are its outline, which stays smooth


def flat(ground: Ground, size: Size, scale: float) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    if ground.fill:
        surface.blit(make_shape(_outline(ground, 0), ground.fill, size, scale))
    return _edged(surface, ground, scale)


def flattened(picture: Surface, ground: Ground, scale: float) -> Surface:
    """What is printed on it stays, in darker ink."""
    surface = picture.convert_alpha()
    if ground.fill:
        near = pygame.mask.from_threshold(surface, ground.fill, [ground.near] * 3)
        near = near.overlap_mask(pygame.mask.from_surface(surface, _SOLID), (0, 0))
        surface.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
        near.to_surface(surface, setcolor=ground.fill, unsetcolor=None)
    return _edged(surface, ground, scale)


def _edged(surface: Surface, ground: Ground, scale: float) -> Surface:
    if ground.edge:
        surface.blit(make_shape(_outline(ground, _EDGE), ground.edge, surface.size, scale))
    return surface


def _outline(ground: Ground, width: float) -> Shape:
    return Shape("oval" if ground.is_round else "box", SCREEN, "ink", width)
