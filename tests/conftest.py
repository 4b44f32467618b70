import os
from uuid import uuid4

import pytest

from faro.content.assets import Assets
from faro.content.library import Library
from faro.content.scripts import load_script
from faro.desktop.app import Desktop
from faro.modes.free_play.host import play_script
from faro.store.disk import Disk
from faro.store.store import Store
from tools.driver import Driver

ASSETS = Assets(Library())
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def faro_home(tmp_path_factory, monkeypatch):
    """No test may touch the saves of whoever runs it."""
    monkeypatch.setenv("FARO_HOME", str(tmp_path_factory.mktemp(uuid4().hex[:12], numbered=False)))


@pytest.fixture(autouse=True)
def flushed_at_once(request, monkeypatch):
    """On Windows a flush holds its file, so a save just after it would land a moment late."""
    if os.name == "nt" and request.path.name != "test_files_in_use.py":
        monkeypatch.setattr(Disk, "flush_later", Disk._flush)


@pytest.fixture
def store(tmp_path, monkeypatch):
    """Commands use it too. Its home does not exist until something is saved."""
    monkeypatch.setenv("FARO_HOME", str(tmp_path / "home"))
    return Store()


@pytest.fixture
def launch():
    """Opens the game at its title. Each call is a new launch on the same saves."""
    running = []

    def close():
        while running:
            driver = running.pop()
            driver.show.nights.hold(None)
            driver.close()

    def start(size=(640, 360), seed=1, script=None, library=None, **settings):
        close()
        desktop = Desktop(Assets(library) if library else ASSETS, Store(), seed)
        desktop.change(**settings)
        if script:
            play_script(desktop.nights, load_script(desktop.library, script))
        else:
            desktop.show_title()
        running.append(Driver(desktop, size))
        return running[-1]

    yield start
    close()


@pytest.fixture
def sit(launch, tmp_path):
    """Opens a table as `--script` does, with `ann` alone at it."""

    def start(pack="7D 5H QS 10C 10D", purse=200, bank=5000, rules="saloon", **options):
        script = tmp_path / "script.yaml"
        script.write_text(
            f"rules: {rules}\nbank: {bank}\npunters: {{ann: {purse}}}\npack: {pack}\n"
        )
        return launch(script=script, **options)

    return start
