import pytest

from faro.content.cloth import Rect
from faro.gui.controls import Control, Presses
from faro.gui.layout import Column, Grid, Group, Room, Row, Sheet
from faro.gui.picture import Shape
from faro.gui.widgets import Button, Figure


def button(name, height=100):
    return Button(name, name, lambda: None, height=height)


def placed(node, width, height):
    return list(node.place(Rect(0, 0, width, height), Room(height > width, 1, Presses())))


def rects(node, width, height):
    return [tuple(p.rect) for p in placed(node, width, height) if isinstance(p, Control)]


def test_a_column_gives_spare_height_to_what_grows_or_else_centres_its_parts():
    assert rects(Column(button("a"), button("b").growing(), gap=10), 500, 400) == [
        (0, 0, 500, 100),
        (0, 110, 500, 290),
    ]
    assert rects(Column(button("a")), 500, 400) == [(0, 150, 500, 100)]


def test_a_short_column_shrinks_its_figure_before_its_button():
    figure = Figure(lambda rect: [Shape("box", rect, "ink")], 400, 400)
    paint, control, _ = placed(Column(figure, button("a"), gap=0), 500, 400)
    assert (paint()[0].rect, control.rect) == ((100, 0, 300, 300), (0, 300, 500, 100))


def test_a_row_shares_what_fixed_widths_leave_and_stacks_in_an_upright_room():
    row = Row(button("a").wide(100), button("b"), button("c").sharing(3), gap=0, stacks=True)
    assert [(x, w) for x, _, w, _ in rects(row, 500, 100)] == [(0, 100), (100, 100), (200, 300)]
    assert [(y, w) for _, y, w, _ in rects(row, 200, 300)] == [(0, 200), (100, 200), (200, 200)]


@pytest.mark.parametrize(("width", "lines"), [(1000, [5]), (800, [3, 2]), (150, [1] * 5)])
def test_a_grid_makes_lines_of_like_length(width, lines):
    tops = [y for _, y, _, _ in rects(Grid([*map(button, "abcde")], 200, gap=0), width, 900)]
    assert [tops.count(top) for top in dict.fromkeys(tops)] == lines


def test_a_sheet_keeps_its_area_in_a_narrow_room():
    sheet = Sheet(button("a").growing(), (1000, 400))
    assert rects(sheet, 2000, 1000) == [(500, 300, 1000, 400)]
    assert rects(sheet, 532, 1000) == [(16, 100, 500, 800)]


def test_a_group_holds_its_controls_in_the_tree():
    group, *_ = placed(Group("speed", "Dealing", Row(button("slow"), button("fast"))), 500, 100)
    assert (group.label, [child.name for child in group.children]) == ("Dealing", ["slow", "fast"])
