"""Punters, houses and the gallery all find a picture in the same way."""

import pytest

from faro.content.gallery import load_gallery
from faro.content.houses import load_houses
from faro.content.library import SHIPPED_ASSETS
from faro.content.problems import ContentError
from faro.content.punters import load_punter
from tests.content.folders import library_with

PHOTO = (SHIPPED_ASSETS / "art/paper.jpg").read_bytes()
PUNTER = "name: Zed\npurse: 9\npicks: cases\nstakes: flat\n"
HOUSE = "name: Zed\nstake: 90000\nbank: 9\n"
# The folder, a file that names a picture, a shipped picture's name, and what was found.
KINDS = {
    "punter": (
        "punters",
        PUNTER + "portrait: NAME",
        "miner.png",
        lambda library: load_punter(library, "zed").portrait,
    ),
    "dealer": (
        "houses",
        HOUSE + "dealer: {name: Sam, portrait: NAME}",
        "miner.png",
        lambda library: load_houses(library)[-1].own.dealer_portrait,
    ),
    "house": (
        "houses",
        HOUSE + "dealer: Sam\npicture: NAME",
        "hotel.jpg",
        lambda library: load_houses(library)[-1].picture,
    ),
    "panel": (
        "gallery",
        "title: Zed\ntext: A table.\nsource: Ours\npicture: NAME",
        "origins.png",
        lambda library: load_gallery(library)[-1].picture,
    ),
}


@pytest.fixture(params=KINDS.values(), ids=KINDS)
def found(request, tmp_path):
    """`SHIPPED` stands for the name of a shipped picture."""
    folder, text, shipped, picture_of = request.param

    def find(written, file, content=PHOTO):
        written, file = (name.replace("SHIPPED", shipped) for name in (written, file))
        files = {f"{folder}/zed.yaml": text.replace("NAME", written), f"{folder}/{file}": content}
        library = library_with(tmp_path, files)
        return library.asset(picture_of(library)).read_bytes()

    return find


@pytest.mark.parametrize(
    ("written", "file"),
    [
        ("SHIPPED", "SHIPPED"),
        ("kate", "Kate.JPG"),
        ("KATE.jpg", "kate.jpg"),
        ("photos\\kate", "photos/kate.jpeg"),
        ("kate.jfif", "kate.jfif"),
    ],
)
def test_a_picture_beside_the_file_is_found_before_any_other(found, written, file):
    assert found(written, file) == PHOTO


def test_a_picture_of_another_kind_is_refused(found):
    with pytest.raises(ContentError, match=r"'kate\.gif' is not a PNG or a JPEG"):
        found("kate.gif", "kate.gif", b"GIF89a")


def test_a_missing_picture_is_not_made_up_for_by_a_shipped_one(found):
    with pytest.raises(ContentError, match=r"no PNG or JPEG picture 'hotel\.png'"):
        found("hotel.png", "other.png")
