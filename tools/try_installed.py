"""Plays an installed `faro` from an empty folder: python -m tools.try_installed COMMAND..."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from faro.content.library import Library
from faro.content.tiled import load_cloth
from tools import xvfb

_SCRIPT = "punters: {ann: 200}\npack: 7D 5H QS\nplay: []\n"
_PURSE_AFTER_THE_WIN = 20000


def try_installed(faro: list[str]) -> None:
    """Its environment has only the display and a home for its saves."""
    cloth = load_cloth(Library())
    zones = {place.name: place.zone for place in cloth.places} | cloth.controls
    with TemporaryDirectory() as folder, xvfb.display() as desktop:
        bare = {"DISPLAY": desktop["DISPLAY"], "FARO_HOME": str(Path(folder, "home"))}

        def output(*words: str) -> str:
            done = subprocess.run([*faro, *words], env=bare, cwd=folder, capture_output=True)
            return done.stdout.decode() if done.returncode == 0 else ""

        def has_won() -> bool:
            state = json.loads(output("replay", "--json") or "{}")
            return bool(state) and state["purses"]["ann"] == _PURSE_AFTER_THE_WIN

        def at(name: str) -> tuple[object, ...]:
            return "mousemove", *map(round, zones[name].bounds.centre)

        for words in (("check",), ("odds", "K"), ("simulate", "--deals", "600", "--jobs", "2")):
            if not output(*words):
                sys.exit(f"faro {words[0]} failed")
        Path(folder, "deal.yaml").write_text(_SCRIPT)
        game = subprocess.Popen(
            [*faro, "--script", "deal.yaml", "--fullscreen"], env=bare, cwd=folder
        )
        try:
            xvfb.window_of(desktop)
            xvfb.xdotool(desktop, *at("chip-5"), "mousedown", 1, *at("Q"), "mouseup", 1)
            xvfb.until(lambda: output("replay", "--json"), "the bet")
            xvfb.xdotool(desktop, *at("deal"), "click", 1)
            xvfb.until(has_won, "the win")
        finally:
            game.terminate()
        if game.wait():
            sys.exit(f"faro ended with status {game.returncode}")
    print("The installed game took a bet, dealt a turn and paid.")


if __name__ == "__main__":
    try_installed(sys.argv[1:])
