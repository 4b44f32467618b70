"""Records each staged moment as a strip of frames: `python -m tools.strips OUT [NAME...]`."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from tools.driver import Driver
from tools.tours import Fitting
from tools.tours.climaxes import LEADS, bring_about, count_out

_FRAME, _ACROSS, _DOWN = (640, 360), 3, 3
_COUNTING = "counting"


def strip(game: Driver, seconds: float) -> pygame.Surface:
    """Frames at even steps through so many seconds, in the order of reading."""
    sheet, frames = pygame.Surface((_FRAME[0] * _ACROSS, _FRAME[1] * _DOWN)), _ACROSS * _DOWN
    for frame in range(frames):
        for _ in range(2):
            game.step(seconds / (frames + 1) / 2)
        corner = frame % _ACROSS * _FRAME[0], frame // _ACROSS * _FRAME[1]
        sheet.blit(pygame.transform.smoothscale(game.window.surface, _FRAME), corner)
    return sheet


def main() -> None:
    names = [*LEADS, _COUNTING]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(names)} (default: all)")
    args = parser.parse_args()
    if unknown := set(args.names) - set(names):
        parser.error(f"nothing is called {', '.join(sorted(unknown))}")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    args.out.mkdir(parents=True, exist_ok=True)
    for name in args.names or names:
        with TemporaryDirectory() as home:
            _, game = Fitting(Path(home), (1280, 720)).desktop()
            if kind := next((kind for kind in LEADS if kind == name), None):
                bring_about(game, kind)
            else:
                count_out(game)
            climax = game.table.climax
            seconds = 3.2 if name == "last_turn" else climax.seconds if climax else 0.9
            pygame.image.save(strip(game, seconds), args.out / f"{name}.jpg")
            game.close()
    print(f"Strips are in {args.out}")


if __name__ == "__main__":
    main()
