"""Boxes, ovals, glows and lines, drawn large and reduced so that their edges are smooth."""

import pygame
from pygame import Surface, draw, transform

from faro.content.cloth import Rect
from faro.content.images import Size
from faro.gui.picture import Shape, Stroke
from faro.gui.theme import RGB

_GLOW_REACH = 22


def make_shape(shape: Shape, colour: RGB, size: Size, scale: float) -> Surface:
    if shape.kind == "glow":
        return _glow(shape, colour, size, scale)
    if shape.cells:
        return _cells(shape.cells, colour, size)
    square = shape.kind == "box" and not shape.radius
    over = 1 if square else 3 if size[0] * size[1] < 90_000 else 2
    surface = _clear(colour, (size[0] * over, size[1] * over))
    width = max(1, round(shape.width * scale * over)) if shape.width else 0
    if shape.kind == "oval":
        draw.ellipse(surface, colour, surface.get_rect(), width)
    else:
        radius = round(shape.radius * scale * over)
        draw.rect(surface, colour, surface.get_rect(), width, radius)
    return surface if square else transform.smoothscale(surface, size)


def bounds_of(stroke: Stroke) -> Rect:
    xs, ys = zip(*stroke.points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grown(stroke.width + 1)


def make_stroke(stroke: Stroke, colour: RGB, size: Size, scale: float) -> Surface:
    bounds, unit = bounds_of(stroke), scale * 2
    surface = _clear(colour, (size[0] * 2, size[1] * 2))
    points = [((x - bounds.x) * unit, (y - bounds.y) * unit) for x, y in stroke.points]
    width = max(1, round(stroke.width * unit))
    draw.lines(surface, colour, False, [points[0], *points], width)
    for point in points:
        draw.circle(surface, colour, point, width / 2)
    return transform.smoothscale(surface, size)


def _clear(colour: RGB, size: Size) -> Surface:
    """Clear, but of the item's own colour, or reducing it would darken its edges."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def _cells(rows: tuple[bytes, ...], colour: RGB, size: Size) -> Surface:
    pixels = b"".join(bytes((*colour, 255 * cell)) for row in rows for cell in row)
    small = pygame.image.frombytes(pixels, (len(rows[0]), len(rows)), "RGBA")
    return transform.smoothscale(transform.scale_by(small, size[0] // small.width + 1), size)


def _glow(shape: Shape, colour: RGB, size: Size, scale: float) -> Surface:
    """Lamplight that spills out from a bright edge, and leaves what is inside it alone."""
    reach = max(2, round(_GLOW_REACH * scale))
    surface = _clear(colour, (size[0] + 2 * reach, size[1] + 2 * reach))
    inside = pygame.Rect(reach, reach, *size)
    radius = round(shape.radius * scale)
    for out in range(reach, 0, -1):
        alpha = 255 if out <= 3.5 * scale else round(170 * (1 - out / reach) ** 2)
        draw.rect(surface, (*colour, alpha), inside.inflate(2 * out, 2 * out), 0, radius + out)
    draw.rect(surface, (*colour, 0), inside, 0, radius)
    return surface
