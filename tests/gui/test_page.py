import ast
from pathlib import Path

import pytest

import faro


@pytest.mark.parametrize("size", [(640, 360), (480, 360), (360, 640)])
def test_a_page_is_pressed_where_it_is_drawn_on_any_screen(launch, size):
    game = launch(size=size)
    game.click("settings", "fast")
    assert game.stage.settings.speed == "fast"
    x, y = game.loop.canvas.viewport.pixel(game.controls()["fast"].rect.at(0.12, 0.5))
    red, green, blue, _ = game.window.surface.get_at((x, y))
    assert red > green > 150 > blue, "the chosen button is not brass there"


def test_on_an_upright_screen_a_page_fills_the_height(launch):
    game = launch(size=(360, 640))
    game.click("settings")
    _, top = game.loop.canvas.viewport.pixel(game.point("quieter"))
    _, bottom = game.loop.canvas.viewport.pixel(game.point("done"))
    assert bottom - top > 640 * 0.6


def test_no_page_has_coordinates():
    pages = 0
    for file in Path(faro.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        methods = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        if methods & {"body", "sheet", "sheets"} and file.name != "page.py":
            pages += 1
            names = {node.id for node in nodes if isinstance(node, ast.Name)}
            assert "Rect" not in names, file.name
    assert pages >= 20
