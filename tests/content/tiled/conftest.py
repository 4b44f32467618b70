import pytest

from faro.content.library import Library
from faro.content.tiled import load_cloth
from tests.content.tiled.workshop import Workshop


@pytest.fixture(scope="session")
def shipped():
    return load_cloth(Library())


@pytest.fixture
def shop(tmp_path):
    return Workshop(tmp_path)
