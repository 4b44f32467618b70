"""A real X display with no screen, and real windows on it, for tests and benchmarks."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

Found = TypeVar("Found")
MISSING = [program for program in ("Xvfb", "xdotool") if not shutil.which(program)]
_PATIENCE_SECONDS = 60


@contextmanager
def display(size: tuple[int, int] = (1920, 1080)) -> Iterator[dict[str, str]]:
    """Gives the environment in which a program opens its window there, as a user's would."""
    reading, writing = os.pipe()
    screen = f"{size[0]}x{size[1]}x24"
    server = subprocess.Popen(
        [
            "Xvfb",
            "-displayfd",
            str(writing),
            "-screen",
            "0",
            screen,
            "-nolisten",
            "tcp",
            "-noreset",
        ],
        pass_fds=[writing],
        stderr=subprocess.DEVNULL,
    )
    os.close(writing)
    try:
        with os.fdopen(reading) as pipe:
            number = pipe.readline().strip()
        plain = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND"))}
        yield plain | {"DISPLAY": f":{number}", "SDL_AUDIODRIVER": "dummy"}
    finally:
        server.terminate()
        server.wait()


@contextmanager
def running(command: Sequence[str | Path], environment: dict[str, str]) -> Iterator[None]:
    with subprocess.Popen(command, env=environment) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def window_manager(environment: dict[str, str]) -> Iterator[None]:
    with running(["openbox"], environment):
        until(lambda: xdotool(environment, "get_num_desktops"), "the window manager")
        yield


def xdotool(environment: dict[str, str], *words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, env=environment, capture_output=True, text=True).stdout.strip()


def until(look: Callable[[], Found | None], what: str) -> Found:
    """Waits for another process to do something."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        if found := look():
            return found
        time.sleep(0.05)
    raise TimeoutError(f"gave up waiting for {what}")


def window_of(environment: dict[str, str]) -> str:
    search = "search", "--onlyvisible", "--class", "faro"
    return until(lambda: xdotool(environment, *search), "the window").split()[0]
