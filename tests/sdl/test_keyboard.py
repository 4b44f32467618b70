"""Keys as SDL reports them on several layouts, and as a real X server sends them."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pygame
import pytest
from pygame import KMOD_LALT as ALT
from pygame import KMOD_LCTRL as CTRL
from pygame import KMOD_LGUI as CMD
from pygame import KMOD_LSHIFT as SHIFT

from faro.sdl.keyboard import FULL_SCREEN, key_of
from faro.store.store import Store
from tools import xvfb


@pytest.mark.parametrize(
    ("key", "place", "mod", "name"),
    [
        ("é", "2", 0, "2"),  # French
        ("ě", "2", 0, "2"),  # Czech
        ("&", "1", 0, "1"),
        ("в", "D", 0, "d"),  # Russian
        ("δ", "D", 0, "d"),  # Greek
        ("z", "W", 0, "z"),  # a Latin letter is the one printed on the key
        (",", "M", 0, ","),
        ("d", "D", pygame.KMOD_CAPS | pygame.KMOD_NUM | SHIFT, "d"),
        *((letter, letter.upper(), mod, None) for letter in "dx" for mod in (CTRL, ALT, CMD)),
        ("z", "Z", CTRL, "z"),
        ("z", "Z", CMD, "z"),
        ("я", "Z", CTRL, "z"),
        ("z", "Z", CTRL | SHIFT, None),
        ("z", "Z", ALT, None),
        ("\t", "TAB", ALT, None),
        ("\r", "RETURN", ALT, FULL_SCREEN),
        ("f", "F", CTRL | CMD, FULL_SCREEN),
        (pygame.K_F11, "F11", 0, FULL_SCREEN),
        (pygame.K_KP_6, "KP_6", 0, "6" if sys.platform == "darwin" else "right"),
        (pygame.K_KP_2, "KP_2", pygame.KMOD_NUM, "2"),
    ],
)
def test_what_a_key_means(key, place, mod, name):
    code, scancode = key if isinstance(key, int) else ord(key), getattr(pygame, f"KSCAN_{place}")
    found = key_of(pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode=""))
    assert (found and found.name) == name


def test_a_chip_goes_back_when_the_window_is_minimised(sit):
    game = sit()
    game.press("chip-5")
    game.move("K")
    at = game.loop.canvas.viewport.pixel(game.point("K"))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=at, button=1))
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    game.step()
    assert (game.host.game.table.stacks, list(game.seat.hand.carried)) == ((), [])


needs_x = pytest.mark.skipif(
    bool(xvfb.MISSING) or not shutil.which("setxkbmap"), reason="needs Xvfb, xdotool and setxkbmap"
)


@contextmanager
def table(tmp_path, layout):
    """Gives a way to press keys by their X codes, which name places on the keyboard."""
    (tmp_path / "deal.yaml").write_text("punters: {ann: 200}\npack: 7D 5H QS\nplay: []\n")
    with xvfb.display((640, 360)) as environment:
        subprocess.run(["setxkbmap", layout], env=environment, check=True)
        command = [sys.executable, "-m", "faro", "--script", tmp_path / "deal.yaml", "--fullscreen"]
        with xvfb.running(command, environment):
            xvfb.xdotool(environment, "windowfocus", "--sync", xvfb.window_of(environment))
            yield lambda *words: xvfb.xdotool(environment, *words)


def saved_table():
    return (saved := Store().latest()) and saved.record.table


@needs_x
@pytest.mark.parametrize("layout", ["fr", "cz", "ru", "gr"])
def test_the_shortcuts_work_on_a_real_layout(tmp_path, layout):
    with table(tmp_path, layout) as xdotool:
        ctrl_d, alt_d, two, d = "37+40", "64+40", 11, 40
        xdotool("key", ctrl_d, alt_d, two, "mousemove", 278, 236, "click", 1)
        bet = xvfb.until(saved_table, "the bet")
        assert (bet.staked("ann"), bet.turns) == (500, ())
        xdotool("key", d)
        xvfb.until(lambda: saved_table().turns, "the turn")


@needs_x
def test_a_held_keypad_arrow_keeps_moving_the_focus(tmp_path):
    script = """
import pygame
from faro.content.library import Library
from faro.sdl.keyboard import Keyboard
from faro.sdl.window import Window
window, keyboard, keys, now = Window(Library(), "Faro", (320, 200), False), Keyboard(), [], 0
while len(keys) < 4:
    now += 0.05
    for event in [pygame.event.wait(5)]:
        keys += keyboard.read(event, now) if event.type == pygame.KEYDOWN else []
    keys += keyboard.repeats(now)
print(*(f"{key.name} {key.repeated}" for key in keys), flush=True)
while pygame.event.wait().type != pygame.KEYUP:
    pass
print(keyboard.repeats(now + 9))
"""
    with xvfb.display((640, 360)) as environment:
        command = [sys.executable, "-c", script]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as held:
            window = xvfb.window_of(environment)
            xvfb.xdotool(environment, "windowfocus", "--sync", window, "keydown", 85)
            assert held.stdout.readline().split() == ["right", "False", *["right", "True"] * 3]
            xvfb.xdotool(environment, "keyup", 85)
            assert held.communicate(timeout=60)[0] == "[]\n"
