"""Every stop of every tour: words fit, can be read, and can be reached."""

from statistics import median

import pygame
import pytest

from faro.content.cloth import Rect
from faro.content.library import Library
from faro.content.words import languages
from faro.stage import inks
from faro.stage.picture import Text, Veil, text
from faro.ui.canvas import Canvas
from tools.tours import Fitting, tours, walk

SIZE = (640, 360)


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
            pair = luminance(run.style.colour), median(luminance(surface.get_at(p)) for p in seen)
            contrast = (max(pair) + 0.05) / (min(pair) + 0.05)
            if run.text.strip() and contrast < 4.5:
                yield f"{run.text} ({contrast:.1f}:1)"


def test_dark_words_on_the_cloth_would_be_caught(sit):
    frame = sit().show.frame()
    frame.items.append(text(Rect(330, 660, 190, 60), "Faint", inks.READING))
    (fault,) = faint_words(frame, Canvas(Library(), SIZE), set())
    assert fault.startswith("Faint")


@pytest.mark.parametrize("tour", tours())
def test_english_fits_and_is_legible(tour, tmp_path):
    faults, checked, canvas = [], set(), None
    for stop, game in walk(tour, Fitting(tmp_path, SIZE)):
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


@pytest.mark.parametrize("language", list(languages(Library()))[1:])
@pytest.mark.parametrize("tour", tours())
def test_no_words_overflow(tour, language, tmp_path):
    too_long = set()
    for _, game in walk(tour, Fitting(tmp_path, (320, 200), language)):
        game.stop_drawing()
        too_long.update(game.overflowing())
    assert too_long == set()


def test_controls_and_the_plain_layouts_spots_are_large_enough_for_a_finger(launch):
    game = launch(plain_layout=True)
    targets = dict(game.stage.targets())
    game.click("play", "chip-5")
    targets |= game.stage.targets()
    assert len(targets) > 60
    assert {name for name, rect in targets.items() if min(rect.w, rect.h) < 44} == set()
