import os

import pytest

from faro.store.store import Store

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def faro_home(tmp_path_factory, monkeypatch):
    """No test may touch the saves of whoever runs it."""
    monkeypatch.setenv("FARO_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture
def store(tmp_path, monkeypatch):
    """Commands use it too. Its home does not exist until something is saved."""
    monkeypatch.setenv("FARO_HOME", str(tmp_path / "home"))
    return Store()
