import io
from math import dist

import pygame
import pytest
from PIL import Image

from faro.content.library import REDUCED_ASSETS, SHIPPED_ASSETS, Library
from faro.content.media import check_media
from faro.errors import FaroError
from faro.gui.picture import SCREEN, Sprite
from faro.sdl.pictures import load, opaque, reduced_copy
from faro.sdl.sprites import Sprites
from faro.sdl.window import Window
from tests.content.folders import library_with

CLOTH = SHIPPED_ASSETS / "art" / "cloth.jpg"


RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
# What a camera does to an upright picture, for each orientation that it notes.
STORED = dict(zip(range(2, 9), (0, 3, 1, 5, 2, 6, 4), strict=True))


@pytest.fixture(autouse=True)
def window():
    opened = Window(Library(), "Faro", (320, 200), fullscreen=False)
    yield
    opened.close()


@pytest.fixture
def draw(tmp_path):
    def draw(data, size=(80, 100), name="art/ours.png", **look):
        library = library_with(tmp_path, {f"assets/{name}": data})
        assert check_media(library) == []
        return Sprites(library, 1).make(Sprite(name, SCREEN, **look), size)

    return draw


def saved(image, kind="PNG", **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def quartered(size=(160, 200)):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, WHITE])
    return image.resize(size, Image.Resampling.NEAREST)


def is_quartered(surface):
    points = [(surface.width * x // 4, surface.height * y // 4) for y in (1, 3) for x in (1, 3)]
    pairs = zip(points, (RED, GREEN, BLUE, WHITE), strict=True)
    return all(dist(surface.get_at(point)[:3], colour) < 12 for point, colour in pairs)


def thumbnail(file):
    image = pygame.image.load(file)
    flat = pygame.Surface(image.size)
    flat.blit(image, (0, 0))
    return pygame.image.tobytes(pygame.transform.smoothscale(flat, (48, 48)), "RGB")


def test_each_reduced_copy_is_of_todays_picture():
    copies = [file for file in REDUCED_ASSETS.rglob("*") if file.is_file()]
    assert len(copies) > 20
    for copy in copies:
        pairs = zip(
            thumbnail(copy),
            thumbnail(SHIPPED_ASSETS / copy.relative_to(REDUCED_ASSETS)),
            strict=True,
        )
        assert max(abs(a - b) for a, b in pairs) < 24, (
            f"{copy.name}: run python -m tools.reduce_art"
        )


def test_a_reduced_copy_never_stands_in_for_a_larger_or_a_users_picture(tmp_path):
    def drawn(size, library=None):
        made = Sprites(library or Library(), 1).make(Sprite("art/cloth.jpg", SCREEN), size)
        return pygame.image.tobytes(made, "RGB")

    def scaled(file, size):
        image = pygame.image.load(file).convert(opaque((1, 1)))
        return pygame.image.tobytes(pygame.transform.smoothscale(image, size), "RGB")

    assert drawn((1888, 896)) == scaled(reduced_copy(CLOTH), (1888, 896))
    assert drawn((2000, 896)) == scaled(CLOTH, (2000, 896))
    own = library_with(tmp_path, {"assets/art/cloth.jpg": saved(Image.new("RGB", (9, 9), "red"))})
    assert dist(drawn((1, 1), own), RED) < 6


@pytest.mark.parametrize("kept", [0, 100, 700])
def test_a_damaged_picture_is_named(tmp_path, kept):
    file = tmp_path / "copper.png"
    whole = (SHIPPED_ASSETS / "art" / "copper.png").read_bytes()
    file.write_bytes(whole[:kept] + whole[-12:] * bool(kept))
    with pytest.raises(FaroError, match=r"copper\.png: "):
        load(Library(), file)


@pytest.mark.parametrize(
    ("mode", "kind"), [("CMYK", "JPEG"), ("RGB", "JPEG"), ("P", "PNG"), ("RGBA", "PNG")]
)
def test_colours_are_true_in_every_mode(draw, mode, kind):
    assert is_quartered(draw(saved(quartered().convert(mode), kind)))


@pytest.mark.parametrize(
    ("mode", "level", "kind"),
    [("L", 100, "JPEG"), ("L", 100, "PNG"), ("LA", (100, 255), "PNG"), ("I;16", 25_700, "PNG")],
)
def test_grey_keeps_its_level(draw, mode, level, kind):
    assert draw(saved(Image.new(mode, (9, 9), level), kind)).get_at((5, 5)) == (100, 100, 100, 255)


def test_a_palettes_clear_colour_stays_clear(draw):
    assert draw(saved(Image.new("P", (9, 9)), transparency=0)).get_at((5, 5)).a == 0


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("orientation", STORED)
def test_a_photograph_is_upright(draw, kind, orientation):
    notes = Image.Exif()
    notes[0x0112] = orientation
    assert is_quartered(draw(saved(quartered().transpose(STORED[orientation]), kind, exif=notes)))


@pytest.mark.parametrize("size", [(80, 100), (400, 500)])
@pytest.mark.parametrize("room", [(1600, 200), (160, 3000)])
def test_any_proportions_are_cropped_and_not_squeezed(draw, size, room):
    wide = Image.new("RGB", room)
    wide.paste(quartered(), ((room[0] - 160) // 2, (room[1] - 200) // 2))
    assert is_quartered(draw(saved(wide), size))
    assert is_quartered(draw(saved(wide), size, "art/cloth.jpg"))


@pytest.mark.parametrize("room", [(1, 1), (8000, 1), (1, 8000)])
def test_the_thinnest_picture_fills_its_room(draw, room):
    assert dist(draw(saved(Image.new("RGB", room, "red"))).get_at((70, 90))[:3], RED) < 6


def test_a_replacement_in_the_shipped_shape_is_stretched_as_that_is(draw):
    edged = Image.new("RGB", (600, 340), "red")
    edged.paste("blue", (100, 0, 500, 340))
    assert dist(draw(saved(edged), name="art/tiger.png").get_at((2, 50))[:3], RED) < 6


def test_a_portrait_is_cut_to_its_oval(draw):
    portrait = draw(saved(quartered((300, 300))), cut="oval")
    assert is_quartered(portrait) and portrait.get_at((40, 50)).a == 255
    assert {portrait.get_at((x, y)).a for x in (8, 71) for y in (10, 89)} == {0}
