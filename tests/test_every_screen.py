"""Every stop of every tour: words fit and can be read, and controls are labelled and in reach."""

from inspect import getfile
from itertools import combinations
from pathlib import Path
from statistics import median
from typing import get_args

import pygame
import pytest

from faro.content.cloth import Rect
from faro.content.library import Library
from faro.content.words import languages
from faro.gui import styles
from faro.gui.controls import Role, leaves
from faro.gui.geometry import overlap
from faro.gui.layout import Column
from faro.gui.page import Page
from faro.gui.picture import Text, Veil, text
from faro.gui.widgets import Button
from faro.sdl.canvas import Canvas
from tools.tours import Fitting, tours, walk

SIZE = (640, 360)
SHAPES = {"16:9": 9 / 16, "4:3": 3 / 4, "9:16": 16 / 9}


def luminance(colour):
    parts = [c / 255 for c in colour[:3]]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def faint_words(frame, canvas, checked):
    """Words under 4.5:1 against the real pixels behind them. Greyed-out controls are exempt."""
    surface, viewport = pygame.Surface(SIZE), canvas.viewport
    veiled = max((at for at, item in enumerate(frame.items) if isinstance(item, Veil)), default=0)
    whole = True
    for at, item in enumerate(frame.items):
        if at < veiled or not isinstance(item, Text) or item.opacity < 1 or item in checked:
            continue
        checked.add(item)
        behind = [*frame.items[:at], *([item] if item.plate else [])]
        canvas.draw(surface, frame._replace(items=behind), whole=whole)
        whole = False
        setting = canvas.lettering.fit(item, viewport.extent(item.rect))
        width, height = setting.width / viewport.scale, setting.height / viewport.scale
        across = {"left": 0, "centre": 0.5, "right": 1}[item.align]
        x, y = item.rect.at(across, item.down)
        inked = Rect(x - width * across, y - height * item.down, width, height)
        points = (inked.at(a / 10, d / 6) for a in range(1, 10) for d in range(1, 6))
        seen = [p for p in map(viewport.pixel, points) if surface.get_rect().collidepoint(p)]
        for run in item.runs if seen else ():
            pair = (
                luminance(frame.theme.colours[run.style.colour]),
                median(luminance(surface.get_at(p)) for p in seen),
            )
            contrast = (max(pair) + 0.05) / (min(pair) + 0.05)
            if run.text.strip() and contrast < 4.5:
                yield f"{run.text} ({contrast:.1f}:1)"


def faults_of_controls(game):
    def walk_down(controls):
        return [found for c in controls for found in (c, *walk_down(c.children))]

    every = walk_down(game.stage.controls())
    names = [control.name for control in every]
    for control in every:
        if not control.label.strip():
            yield f"{control.name} has no label"
        if control.role not in get_args(Role):
            yield f"{control.name} has no role"
        if names.count(control.name) > 1:
            yield f"{control.name} is not the only one of its name"


def faults_of_layout(stage):
    room, controls = stage.room.grown(1), list(leaves(stage.top.controls()))
    texts = [item.rect for item in stage.top.picture() if isinstance(item, Text) and not item.plate]
    for rect in (*texts, *(control.rect for control in controls)):
        if overlap(room, rect) < 0.99 * rect.w * rect.h:
            yield f"{rect} is off the screen"
    for control in controls:
        if min(control.rect.w, control.rect.h) < 44 and control.is_stop:
            yield f"{control.name} is too small"
    for one, other in combinations((c for c in controls if c.look != "bare"), 2):
        if overlap(one.rect, other.rect):
            yield f"{one.name} lies on {other.name}"


def test_dark_words_on_the_cloth_would_be_caught(sit):
    frame = sit().show.frame()
    frame.items.append(text(Rect(330, 660, 190, 60), "Faint", styles.READING))
    (fault,) = faint_words(frame, Canvas(Library(), SIZE), set())
    assert fault.startswith("Faint")


@pytest.mark.parametrize("tour", tours())
def test_english_fits_and_is_legible(tour, tmp_path):
    faults, checked, canvas = [], set(), None
    for stop, game in walk(tour, Fitting(tmp_path, SIZE)):
        faults += [f"{stop}: {fault}" for fault in faults_of_controls(game)]
        canvas = canvas or Canvas(game.show.library, SIZE)
        game.stop_drawing()
        frame = game.show.frame()
        faults += [f"{stop}: too long: {words}" for words in game.overflowing()]
        faults += [f"{stop}: faint: {words}" for words in faint_words(frame, canvas, checked)]
        faults += [
            f"{stop}: tiny: {run.text}"
            for item in frame.items
            if isinstance(item, Text)
            for run in item.runs
            if run.text.strip() and run.style.size < 18
        ]
    assert checked
    assert faults == []


@pytest.mark.parametrize("language", sorted(languages(Library()).keys() - {"en", "de"}))
@pytest.mark.parametrize("tour", tours())
def test_every_language_fits_and_labels_every_control(tour, language, tmp_path):
    """English and German have walks of their own."""
    faults = set()
    for _, game in walk(tour, Fitting(tmp_path, (320, 200), language)):
        game.stop_drawing()
        faults.update(game.overflowing(), faults_of_controls(game))
    assert faults == set()


def test_the_tours_stop_at_every_page_and_each_fits_any_shape_of_screen_in_large_german(tmp_path):
    def kinds(base):
        return {found for kind in base.__subclasses__() for found in (kind, *kinds(kind))}

    faults, seen = set(), set()
    for tour in tours():
        for stop, game in walk(tour, Fitting(tmp_path / tour, (320, 180), "de", larger_text=True)):
            game.stop_drawing()
            faults.update(game.overflowing(), faults_of_controls(game))
            if isinstance(game.stage.top, Page):
                seen.update(type(game.stage.top).__mro__)
                own = game.show.shape
                for name, game.show.shape in SHAPES.items():
                    found = (*game.overflowing(), *faults_of_layout(game.stage))
                    faults.update(f"{stop} at {name}: {fault}" for fault in found)
                game.show.shape = own
    assert faults == set()
    assert {kind for kind in kinds(Page) if "tests" not in Path(getfile(kind)).parts} <= seen


def test_a_page_that_is_too_full_and_a_control_with_no_label_would_be_caught(launch):
    class Crammed(Page):
        def body(self):
            return Column(*(Button(f"b{n}", "", self.back) for n in range(40)))

    game = launch()
    game.stage.open(Crammed(game.stage))
    assert "b0 is too small" in faults_of_layout(game.stage)
    assert "b0 has no label" in faults_of_controls(game)


def test_controls_and_the_plain_layouts_spots_are_large_enough_for_a_finger(launch):
    game = launch(plain_layout=True)
    targets = dict(game.stage.targets())
    game.click("play", "chip-5")
    targets |= game.stage.targets()
    assert len(targets) > 60
    assert {name for name, rect in targets.items() if min(rect.w, rect.h) < 44} == set()
