import pytest

from faro.content.library import Library
from faro.content.scripts import load_script
from faro.stage.desktop import Desktop
from faro.stage.props import Props
from faro.store.store import Store
from tools.driver import Driver

PROPS = Props(Library())


@pytest.fixture
def launch():
    """Opens the game at its playbill. Each call is a new launch on the same saves."""
    running = []

    def close():
        while running:
            driver = running.pop()
            driver.show.put_away()
            driver.close()

    def start(size=(640, 360), seed=1, script=None, library=None, **settings):
        close()
        desktop = Desktop(Props(library) if library else PROPS, Store(), seed)
        desktop.change(**{"lesson_offered": True, **settings})
        if script:
            desktop.play_script(load_script(desktop.library, script))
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
