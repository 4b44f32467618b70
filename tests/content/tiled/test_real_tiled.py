"""Maps pass through Tiled itself, and our geometry is held to the pixels that it draws."""

import math
from collections import Counter
from itertools import product

import pygame
import pytest

from faro.content.tiled import load_cloth
from tests.content.tiled.workshop import needs_tiled, png

pytestmark = needs_tiled

QUARTERS = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
ALIGNMENTS = (
    *("unspecified", "topleft", "top", "topright", "left"),
    *("center", "right", "bottomleft", "bottom", "bottomright"),
)
FLIPS = 0, 1 << 31, 1 << 30, 3 << 30


def quartered(width, height):
    def row(left, right):
        return b"\0" + bytes(left) * (width // 2) + bytes(right) * (width // 2)

    return png(
        width, height, row(*QUARTERS[:2]) * (height // 2) + row(*QUARTERS[2:]) * (height // 2)
    )


def drawn_by_tiled(shop):
    """The layers that a test added, over nothing, after Tiled has saved the map again."""
    shop.save()
    # tmxrasterizer cannot read templates, so Tiled applies them first.
    shop.run_tiled("tiled", "--detach-templates", "--export-map", "tmx", shop.file, shop.file)
    shot = shop.assets / "shot.png"
    shown = [word for name in ("extra", "picture") for word in ("--show-layer", name)]
    shop.run_tiled("tmxrasterizer", "--no-smoothing", *shown, shop.file, shot)
    pixels = pygame.image.load(shot)
    # Tiled widens its picture by the furthest that any layer is offset up or left.
    margin = [math.ceil(-min(0, *offsets(shop.root, axis))) for axis in "xy"]
    return load_cloth(shop.library), lambda x, y: pixels.get_at((x + margin[0], y + margin[1]))


def offsets(parent, axis, so_far=0):
    for layer in parent:
        total = so_far + float(layer.get(f"offset{axis}", 0))
        yield from offsets(layer, axis, total) if layer.tag == "group" else [total]


def quarter_at(picture, x, y):
    """Which quarter of a picture we would draw at a point, by the definition of `Picture`."""
    turn = math.radians(picture.angle)
    dx, dy = x - picture.rect.centre[0], y - picture.rect.centre[1]
    across, down = (
        dx * math.cos(turn) + dy * math.sin(turn),
        dy * math.cos(turn) - dx * math.sin(turn),
    )
    if abs(across) > picture.rect.w / 2 or abs(down) > picture.rect.h / 2:
        return None
    return QUARTERS[((across > 0) != picture.flip_x) + 2 * ((down > 0) != picture.flip_y)]


def settled(ours, area, slack):
    """Points about an area with our answer for each, where no edge is within `slack`."""
    area = area.grown(20)
    xs, ys = range(int(area.x), int(area.right), 4), range(int(area.y), int(area.bottom), 4)
    for x, y in product(xs, ys):
        around = product((-slack, 0, slack), repeat=2)
        answers = {ours(x + 0.5 + dx, y + 0.5 + dy) for dx, dy in around}
        if len(answers) == 1:
            yield x, y, answers.pop()


def assert_pictures_match(pictures, pixel):
    for picture in pictures:
        seen = Counter()

        def ours(x, y, picture=picture):
            return quarter_at(picture, x, y)

        for x, y, colour in settled(ours, picture.rect, 1):
            theirs = pixel(x, y)
            seen[colour] += 1
            assert theirs.a == pytest.approx(255 * picture.opacity if colour else 0, abs=2), picture
            assert not colour or theirs[:3] == pytest.approx(colour, abs=4), picture
        assert set(seen) == {None, *QUARTERS}


def add_tileset(shop, first, attributes="", inside=""):
    tile = '<tile id="0"><image source="test.png" width="40" height="20"/></tile>'
    shop.put("test.png", quartered(40, 20))
    tileset = (
        f'<tileset firstgid="{first}" name="set{first}" tilewidth="40" tileheight="20" '
        f'columns="0" {attributes}>{inside}{tile}</tileset>'
    )
    shop.add(tileset)
    shop.root.insert(len(shop.root.findall("tileset")), shop.root[-1])
    del shop.root[-1]
    return tileset


def test_the_shipped_map_is_the_same_once_tiled_has_saved_it(shop):
    shop.save()
    shop.run_tiled("tiled", "--export-map", "tmx", shop.file, shop.assets / "again.tmx")
    assert load_cloth(shop.library, "again") == load_cloth(shop.library)


def test_alignment_flips_rotation_and_offsets_are_as_tiled_draws_them(shop, shipped):
    objects = ""
    for column, alignment in enumerate(ALIGNMENTS):
        shift = '<tileoffset x="6" y="-4"/>' * (column % 2)
        add_tileset(shop, 900 + column, f'objectalignment="{alignment}"', shift)
        for row, (flips, angle) in enumerate(zip(FLIPS, (0, 30, -90, 200.5), strict=True)):
            objects += (
                f'<object gid="{900 + column | flips}" x="{150 + 175 * column}" '
                f'y="{150 + 240 * row}" width="50" height="36" rotation="{angle}"/>'
            )
    shop.add_objects(objects, 'offsetx="-7.5" offsety="3.25" opacity="0.8"')
    shop.group(shop.group(shop.root[-1], offsetx="20.25", opacity="0.5"), offsety="-30")
    cloth, pixel = drawn_by_tiled(shop)
    pictures = cloth.scenery[len(shipped.scenery) :]
    assert len(pictures) == 40
    assert_pictures_match(pictures, pixel)


def test_image_layers_templates_and_outside_tilesets_are_as_tiled_draws_them(shop, shipped):
    tileset = add_tileset(shop, 900, 'objectalignment="center"')
    shop.put("sets/test.tsx", tileset.replace('firstgid="900"', "").replace("test.", "../test."))
    shop.put(
        "models/lamp.tx",
        '<template><tileset firstgid="1" source="../sets/test.tsx"/>'
        f'<object gid="{1 | FLIPS[1]}" width="80" height="60" rotation="15"/></template>',
    )
    shop.add_objects(
        '<object id="700" template="models/lamp.tx" x="300" y="300"/>'
        '<object id="701" template="models/lamp.tx" x="600" y="300" rotation="100"/>'
        '<object id="702" gid="900" x="900" y="300"/>'
        '<object id="703" gid="900" x="910" y="300" visible="0"/>'
    )
    layer = '<imagelayer name="picture" {}><image source="test.png"/></imagelayer>'
    shop.add(layer.format('offsetx="100.5" offsety="700" opacity="0.6"'))
    shop.group(shop.root[-1], offsetx="33")
    shop.add(layer.format('x="400" y="700"'))
    before = shop.load().scenery[len(shipped.scenery) :]
    cloth, pixel = drawn_by_tiled(shop)
    assert len(before) == 5
    assert cloth.scenery[len(shipped.scenery) :] == before
    assert_pictures_match(before, pixel)


@pytest.mark.parametrize("order", ["index", "topdown"])
def test_the_picture_on_top_is_the_one_that_tiled_puts_there(shop, order):
    add_tileset(shop, 900)
    shop.add_objects(
        '<object gid="900" x="100" y="220" width="100" height="100"/>'
        '<object gid="900" x="150" y="200" width="100" height="100"/>',
        f'draworder="{order}"',
    )
    cloth, pixel = drawn_by_tiled(shop)
    under, over = (quarter_at(picture, 175, 190) for picture in cloth.scenery[-2:])
    assert pixel(175, 190)[:3] == over != under


def test_zones_cover_what_tiled_shades(shop):
    size = 'width="130" height="70"'
    shapes = (
        (size, ""),
        (size, "<ellipse/>"),
        ("", '<polygon points="0,0 60,-50 110,-20 60,15 99,70 -30,60"/>'),
    )
    objects = (
        f'<object name="{rank}/K" type="spot" x="{200 + 300 * (rank % 5)}" '
        f'y="{250 + 300 * (rank // 5)}" rotation="{angle}" {extent}>{inside}</object>'
        for rank, ((extent, inside), angle) in enumerate(product(shapes, (0, 35, 270)), start=2)
    )
    shop.add_objects("".join(objects), 'offsetx="12.5" offsety="9"')
    cloth, pixel = drawn_by_tiled(shop)
    zones = [place.zone for place in cloth.places if place.name.endswith("/K")]
    assert len(zones) == 9
    for zone in zones:
        # Tiled's outline and its shadow spill over the edge, most of all at a sharp corner.
        points = [
            point
            for point in settled(lambda x, y, zone=zone: zone.holds((x, y)), zone.bounds, 4)
            if all(math.dist(point[:2], corner) > 6 for corner in zone.outline)
        ]
        assert [(x, y) for x, y, inside in points if inside != (pixel(x, y).a > 0)] == []
        assert {inside for _, _, inside in points} == {True, False}
