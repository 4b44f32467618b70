"""Painting what never moves: the scenery, the wood in the margins, and the lamp's vignette."""

import pygame
from pygame import Surface, transform

from faro.gui.picture import SCREEN, Backdrop, Sprite
from faro.sdl.flat import flat
from faro.sdl.pictures import is_opaque, opaque
from faro.sdl.sprites import Sprites
from faro.sdl.viewport import Viewport

VIGNETTE = "art/vignette.png"
_SCENERY = 1 / 6  # of the screen; the case-keeper, which is the largest piece, is a tenth


def paint_backdrop(backdrop: Backdrop, viewport: Viewport, sprites: Sprites) -> Surface:
    surface = opaque(viewport.size)
    if not backdrop.sprites:
        return surface
    design, plain = viewport.area(viewport.screen), sprites.theme.scenery
    if plain:
        surface.blit(flat(plain, viewport.size, viewport.scale))
    elif design.size != viewport.size:
        _mirror_out(surface, sprites.make(Sprite(backdrop.margin, SCREEN), design.size), design)
    for sprite in backdrop.sprites:
        if sprite.rect == SCREEN != viewport.screen:  # a wall fills a design that stands on end
            sprite = sprite._replace(rect=viewport.screen, cut="cropped")
        area = viewport.area(sprite.rect)
        is_large = sprite.rect.w * sprite.rect.h > _SCENERY * SCREEN.w * SCREEN.h
        if plain and is_large and not sprites.theme.ground_of(sprite.art):
            made = flat(plain, area.size, viewport.scale)
        else:
            made = sprites.make(sprite, area.size)
        if sprite.opacity < 1:
            made.set_alpha(round(255 * sprite.opacity))
        if (
            area == made.get_rect() == surface.get_rect()
            and is_opaque(made)
            and sprite.opacity == 1
        ):
            surface = made  # a wall hides all that is under it, and copying one takes a frame
        else:
            surface.blit(made, made.get_rect(center=area.center))
    if not plain:
        vignette = sprites.make(Sprite(VIGNETTE, SCREEN), viewport.size)
        surface.blit(vignette, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _mirror_out(surface: Surface, wood: Surface, design: pygame.Rect) -> None:
    across, down = design.x // design.w + 1, design.y // design.h + 1
    for column in range(-across, across + 1):
        for row in range(-down, down + 1):
            area = design.move(column * design.w, row * design.h)
            if area.colliderect(surface.get_rect()):
                surface.blit(transform.flip(wood, column % 2 == 1, row % 2 == 1), area)
