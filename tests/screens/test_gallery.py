"""The gallery on the screen, with a museum's own photographs."""

import struct

import pygame
import pytest

from faro.cli.main import main
from tests.content.folders import library_with
from tests.manual import blocks

RED, BLUE = (255, 0, 0), (0, 0, 255)


def photograph(file, size, orientation):
    """Blue, with its top left quarter red."""
    picture = pygame.Surface(size)
    picture.fill(BLUE)
    picture.fill(RED, (0, 0, size[0] // 2, size[1] // 2))
    pygame.image.save(picture, file)
    note = b"Exif\0\0MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x0112, 3, 1, orientation, 0, 0)
    data = file.read_bytes()
    file.write_bytes(data[:2] + struct.pack(">HH", 0xFFE1, len(note) + 2) + note + data[2:])


def extent(game, colour):
    found = pygame.mask.from_threshold(game.window.surface, colour, (40, 40, 40))
    first, *rest = found.get_bounding_rects()
    return first.unionall(rest)


@pytest.mark.parametrize(
    ("size", "orientation", "proportion", "red_corner"),
    [
        ((900, 200), 1, 4.5, "topleft"),
        ((200, 600), 1, 1 / 3, "topleft"),
        ((400, 200), 3, 2, "bottomright"),
        ((400, 200), 5, 0.5, "topleft"),
        ((400, 200), 6, 0.5, "topright"),
        ((400, 200), 7, 0.5, "bottomright"),
        ((400, 200), 8, 0.5, "bottomleft"),
    ],
)
def test_the_documented_panel_shows_its_photograph_whole_and_upright(
    launch, tmp_path, size, orientation, proportion, red_corner
):
    library = library_with(tmp_path, {"gallery/9-our-table.yaml": blocks("your-own.md", "yaml")[2]})
    photograph(tmp_path / "gallery/our-table.jpg", size, orientation)
    assert main(["check", str(tmp_path)]) == 0
    game = launch(library=library)
    game.click("gallery", "previous")
    assert {"Our own faro table", "Source: Museum collection, no. 1952.14"} <= set(game.texts())
    whole, red = extent(game, BLUE), extent(game, RED)
    assert whole.w / whole.h == pytest.approx(proportion, rel=0.05)
    assert red.size == pytest.approx((whole.w / 2, whole.h / 2), abs=3)
    assert getattr(red, red_corner) == pytest.approx(getattr(whole, red_corner), abs=3)


def test_the_panels_go_round_by_buttons_in_low_reach(launch):
    game = launch()
    game.click("gallery")
    assert all(rect.y >= 0.6 * 1080 for rect in game.stage.targets().values())
    titles = []
    for _ in range(9):
        titles.append(game.stage.top.heading())
        game.tap("next")
    assert (len(set(titles)), titles[8]) == (8, titles[0])
    game.tap("done")
    assert "lessons" in game.stage.targets()


def test_the_longest_panel_that_is_allowed_fits(launch, tmp_path):
    text = f"title: {'Wort ' * 12}\nlabel: {'Wort ' * 8}\ntext: {'Kartentu ' * 70}\n"
    text += f"source: {'Quelle ' * 25}\npicture: odds"
    game = launch((1280, 720), library=library_with(tmp_path, {"gallery/0.yaml": text}))
    game.click("gallery")
    assert (game.stage.top.heading()[:4], game.overflowing()) == ("Wort", [])


def test_a_broken_panel_is_told_on_a_card_that_waits_to_be_read(launch, tmp_path):
    game = launch(library=library_with(tmp_path, {"gallery/9.yaml": "titel: Mine"}))
    game.click("gallery")
    assert any(text.startswith("gallery/9.yaml:1:") for text in game.texts())
    game.click("done")
    assert "lessons" in game.stage.targets()
