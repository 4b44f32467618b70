"""Runs the real command until its first picture is on the screen, and says when that was."""

import sys
import time

from faro.cli.main import main
from faro.gui.inputs import Key
from faro.sdl.loop import Loop

SIT_DOWN = "--sit-down"


def first_picture(loop: Loop) -> None:
    loop.step(0)
    if SIT_DOWN in sys.argv:  # as a player would who presses Play the moment it shows
        for name in ("enter", "down", "enter", "enter"):
            loop.show.handle(Key(name))
        loop.step(1 / 60)
    print(f'{{"painted": {time.time()}}}')


if __name__ == "__main__":
    Loop.run = first_picture  # type: ignore[method-assign,assignment]
    sys.exit(main([word for word in sys.argv[1:] if word != SIT_DOWN]))
