"""Plays an installed `faro` from an empty folder: python -m tools.try_installed COMMAND...

The command may run a Windows build under Wine.
"""

import base64
import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pyzstd
from PIL import Image

from faro.content.library import SHIPPED_ASSETS, Library
from faro.content.tiled import load_cloth
from tools import xvfb

_SCRIPT = "punters: {ann: 200}\npack: 7D 5H QS\nplay: []\n"
_PURSE_AFTER_THE_WIN = 20000
_COMMANDS = ("check", "check own", "odds K", "simulate --deals 600 --jobs {jobs}")


def write_own_content(folder: Path) -> None:
    """One file for each library that the shipped content never imports."""
    for part in ("gallery", "languages", "assets/sounds"):
        (folder / part).mkdir(parents=True)
    panel = "title: Café\npicture: red.jpg\ntext: José paid 25¢.\nsource: A test card\n"
    (folder / "gallery/0-red.yaml").write_text(panel, encoding="cp1252")
    Image.new("CMYK", (800, 600), (0, 255, 255, 0)).save(folder / "gallery/red.jpg")
    (folder / "languages/it.yaml").write_text("language: Italiano\ncontrol: {deal: Gira}\n")
    shutil.copy(SHIPPED_ASSETS / "sounds/bell.wav", folder / "assets/sounds/card.wav")
    cells = base64.b64encode(pyzstd.compress(bytes(4 * 48 * 27))).decode()
    layer = f'<layer name="new"><data encoding="base64" compression="zstd">{cells}</data></layer>'
    table = (SHIPPED_ASSETS / "table.tmx").read_text("utf-8")
    (folder / "assets/table.tmx").write_text(table.replace("</map>", f"{layer}</map>"), "utf-8")


def try_installed(faro: list[str]) -> None:
    """Its environment has only the display and a home for its saves: no stand-in sound card."""
    cloth = load_cloth(Library())
    zones = {place.name: place.zone for place in cloth.places} | cloth.controls
    with TemporaryDirectory() as folder, xvfb.display() as desktop, xvfb.window_manager(desktop):
        bare = {"DISPLAY": desktop["DISPLAY"], "FARO_HOME": "home"}

        def run(*words: str) -> subprocess.CompletedProcess[bytes]:
            return subprocess.run(
                [*faro, *words], env=bare, cwd=folder, capture_output=True, timeout=120
            )

        def purse() -> int | None:
            state = run("replay", "--json").stdout
            return json.loads(state)["purses"]["ann"] if state else None

        def at(name: str) -> tuple[object, ...]:
            return "mousemove", *map(round, zones[name].bounds.centre)

        def closed() -> bool:
            """Asks each time, since a busy window manager can miss a display's first keys."""
            xvfb.xdotool(desktop, "key", "alt+F4", "sleep", 2)
            return game.poll() is not None

        write_own_content(Path(folder, "own"))
        # Under Wine 8, any process pool of Python's waits for ever on its own pipe.
        jobs = 1 if faro[-1].endswith(".exe") else 2
        for command in (command.format(jobs=jobs) for command in _COMMANDS):
            if (done := run(*command.split())).returncode or not done.stdout:
                said = (done.stdout + done.stderr).decode(errors="replace")
                sys.exit(f"faro {command} failed:\n{said}")
        Path(folder, "deal.yaml").write_text(_SCRIPT)
        game = subprocess.Popen(
            [*faro, "--script", "deal.yaml", "--fullscreen"], env=bare, cwd=folder
        )
        try:
            xvfb.until(lambda: xvfb.xdotool(desktop, "getactivewindow"), "the window")
            xvfb.xdotool(desktop, *at("chip-5"), "mousedown", 1, *at("Q"), "mouseup", 1)
            xvfb.until(purse, "the bet")
            xvfb.xdotool(desktop, *at("deal"), "click", 1)
            xvfb.until(lambda: purse() == _PURSE_AFTER_THE_WIN, "the win")
            xvfb.until(closed, "the window to close")
        finally:
            game.terminate()
        if game.wait():
            sys.exit(f"faro ended with status {game.returncode}")
    print("The installed game took a bet, dealt a turn and paid.")


if __name__ == "__main__":
    try_installed(sys.argv[1:])
