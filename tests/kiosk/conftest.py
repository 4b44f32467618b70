import pytest

from tools.exhibit import Exhibit, content_folder


@pytest.fixture
def exhibit(tmp_path):
    """Starts the kiosk in the real loop. Each call is a new start on the same folders.

    It is painted only if it is given a size.
    """
    running = []

    def close():
        while running:
            running.pop().close()

    def start(setup=None, size=None, seed=3):
        close()
        content = tmp_path / "content"
        if setup:
            content_folder(content, setup)
        content = content if setup else None
        running.append(Exhibit(tmp_path / "data", content, size or (960, 540), seed, bool(size)))
        return running[-1]

    yield start
    close()


@pytest.fixture
def visitor(exhibit):
    """A visitor who has just woken the shipped kiosk."""
    game = exhibit()
    game.wake()
    game.settle()
    return game


@pytest.fixture
def add_languages(tmp_path):
    """Writes a curator's language files, each with a name and a word for Deal."""

    def add(**names):
        folder = tmp_path / "content/languages"
        folder.mkdir(parents=True, exist_ok=True)
        for code, name in names.items():
            text = f"language: {name}\ncontrol: {{deal: deal-{code}}}"
            (folder / f"{code}.yaml").write_text(text, encoding="utf-8")

    return add
