"""Plays the story's first night and a kiosk visit: python -m tools.try_release COMMAND...

The command is an installed `faro`, which may be a Windows build under Wine. It is played in a real
window from an empty folder, by keys, and what it says is read from its transcript.
"""

import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import xvfb

_MOST_PRESSES = 60
_SLOWEST_ANSWER = 8  # seconds, under Wine on a busy machine


class Player:
    def __init__(self, desktop: dict[str, str], transcript: Path) -> None:
        self._desktop, self._transcript = desktop, transcript

    @property
    def heard(self) -> list[str]:
        exists = self._transcript.exists()
        return self._transcript.read_text("utf-8", "replace").splitlines() if exists else []

    def press(self, key: str, patience: float = 0.3) -> str:
        """Gives what was said, once nothing more has been for so many seconds."""
        start = count = len(self.heard)
        xvfb.xdotool(self._desktop, "key", key)
        late = time.monotonic() + _SLOWEST_ANSWER
        while count < (count := len(self.heard)) or (count == start and time.monotonic() < late):
            time.sleep(patience)
        return " ".join(self.heard[start:])

    def choose(self, pattern: str, patience: float = 1) -> str:
        for _ in range(_MOST_PRESSES):
            self.press("Tab")
            if re.match(pattern, self.heard[-1]):
                return self.press("Return", patience)
        sys.exit(f"'{pattern}' was never offered:\n" + "\n".join(self.heard[-40:]))

    def choose_until(self, pattern: str, wanted: str, patience: float = 1) -> None:
        for _ in range(_MOST_PRESSES):
            if re.search(wanted, self.choose(pattern, patience)):
                return
        sys.exit(f"'{wanted}' was never said:\n" + "\n".join(self.heard[-40:]))


@contextmanager
def playing(command: list[str], folder: Path) -> Iterator[Player]:
    """Its environment has only the display and a home for its saves."""
    transcript = folder / "said.txt"
    transcript.unlink(missing_ok=True)
    with xvfb.display((1280, 720)) as desktop, xvfb.window_manager(desktop):
        bare = {"DISPLAY": desktop["DISPLAY"], "FARO_HOME": "home"}
        words = *command, "--window", "960x540", "--transcript", transcript.name
        with subprocess.Popen(words, env=bare, cwd=folder) as game:
            try:
                player = Player(desktop, transcript)
                xvfb.until(lambda: player.press("Tab", 3), "the first words")
                yield player
            finally:
                game.terminate()


def first_night(faro: list[str], folder: Path) -> None:
    with playing([*faro, "play"], folder) as player:
        player.choose("The Gold Ring")
        player.choose_until("Skip|Leave|Go on|Next", "Night 1")
        player.choose("Take a seat", 3)
        for key in ("1", "Down", "Return"):
            player.press(key)
        if "loses" not in " ".join(player.press("d", 3) for _ in range(3)):
            sys.exit("No turn was dealt:\n" + "\n".join(player.heard[-40:]))
        player.choose("Leave")
        player.choose_until("Leave the table|Go on|Skip|Next|Go to bed", "Night 2")
    if json.loads((folder / "home/circuit.json").read_text("utf-8"))["night"] != 2:
        sys.exit("The story was not saved at its second night.")
    print("The story's first night was played and saved.")


def kiosk_visit(faro: list[str], folder: Path) -> None:
    subprocess.run([*faro, "init", "museum", "--starter"], cwd=folder, check=True)
    (folder / "museum/kiosk.yaml").write_text("turns_left: 3\nlink: https://example.org\n")
    with playing([*faro, "kiosk", "--config", "museum", "--speak"], folder) as player:
        player.press("Return", 1)
        player.choose_until("Deal", "You now have", 5)
        player.choose("Finish", 2)
    report = folder / "report.html"
    home = {"FARO_HOME": "home"}
    subprocess.run([*faro, "usage", "--html", report.name], env=home, cwd=folder, check=True)
    if "<svg" not in report.read_text("utf-8"):
        sys.exit("The report on the visit has no chart.")
    print("The kiosk was visited, and reported on it.")


if __name__ == "__main__":
    with TemporaryDirectory() as empty:
        first_night(sys.argv[1:], Path(empty))
        kiosk_visit(sys.argv[1:], Path(empty))
