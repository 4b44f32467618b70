"""What a launch loads, and what it makes of a folder with a mistake in it."""

import subprocess
import sys

import pytest

from faro.content.library import Library
from faro.desktop.app import open_desktop
from tests.content.folders import library_with

FOR_USERS_FILES = {"PIL", "chardet", "fontTools", "miniaudio", "pyzstd"}
FOR_SPEECH = {"prism"}
FOR_OTHER_LANGUAGES = {"babel", "bidi", "uniseg"}
LAUNCHES = {
    "play": """
from faro.desktop.app import open_desktop
from tools.driver import Driver
desktop = open_desktop(Library(), Store(), 1)
desktop.show_title()
game = Driver(desktop, (320, 200))
game.click("play")
game.drag("chip-5", "K")
""",
    "kiosk": """
from tools.exhibit import Exhibit
game = Exhibit(Store().home, None, (320, 200), 1, lit=True)
game.wake()
""",
}


@pytest.mark.parametrize("launch", LAUNCHES)
def test_the_shipped_content_needs_no_library_that_reads_users_files(launch):
    script = f"""
import sys
from faro.content.library import Library
from faro.store.store import Store
{LAUNCHES[launch]}
game.window.audio.settle()
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "fontpkg_atkinson_hyperlegible" not in loaded
    assert "pytmx" in loaded and not loaded & (FOR_USERS_FILES | FOR_SPEECH | FOR_OTHER_LANGUAGES)


def test_the_desktop_game_names_a_bad_file_and_plays_on(tmp_path, store, capsys):
    files = {"game.yaml": "purse: 777", "punters/pete.yaml": "nme: Pete", "kiosk.yaml": "["}
    desktop = open_desktop(library_with(tmp_path / "ours", files), store)
    desktop.show_title()
    desktop.update(0)
    assert desktop.assets.setup.purse == 77700
    assert desktop.assets.punters == open_desktop(Library(), store).assets.punters
    assert desktop.frame().items[-1].runs[1].text.startswith("punters/pete.yaml:1: ")
    said = capsys.readouterr().err
    assert said.endswith("faro: punters/pete.yaml: the shipped file is in use\n")
