import pygame
import pytest

from faro.content.library import REDUCED_ASSETS, SHIPPED_ASSETS, Library
from faro.errors import FaroError
from faro.ui.pictures import load, reduced_copy

CLOTH = SHIPPED_ASSETS / "art" / "cloth.jpg"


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
    assert reduced_copy(CLOTH, (1888, 896))
    assert reduced_copy(CLOTH, (2000, 896)) is None
    assert reduced_copy(tmp_path / "assets" / "art" / "cloth.jpg", (10, 10)) is None


@pytest.mark.parametrize("kept", [0, 100, 700])
def test_a_damaged_picture_is_named(tmp_path, kept):
    file = tmp_path / "copper.png"
    whole = (SHIPPED_ASSETS / "art" / "copper.png").read_bytes()
    file.write_bytes(whole[:kept] + whole[-12:] * bool(kept))
    with pytest.raises(FaroError, match=r"copper\.png: "):
        load(Library(), file)
