import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def faro_home(tmp_path_factory, monkeypatch):
    """No test may touch the saves of whoever runs it."""
    monkeypatch.setenv("FARO_HOME", str(tmp_path_factory.mktemp("home")))
