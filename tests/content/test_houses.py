import re
from pathlib import Path

import pygame
import pytest

from faro.content.check import check_content
from faro.content.houses import KEYS, load_houses
from faro.content.library import Library
from faro.content.problems import ContentError
from faro.gui.theme import LAMPLIGHT
from tests.content.folders import library_with

PAGE = (Path(__file__).parents[2] / "docs/circuit.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1]
LEAST = "name: Ferry\nstake: 500\nbank: 900\ndealer: Sam\n"


def test_the_keys_are_pinned_and_documented():
    assert " ".join(KEYS) == "name story picture rules bank stake deals dealer regulars cloth"
    assert all(f"| `{key}` |" in PAGE for key in KEYS)


def test_the_shipped_houses_differ_and_are_translated():
    houses = load_houses(Library())
    assert [house.key for house in houses] == ["tent", "hotel", "saloon"]
    for part in ("picture", "dealer_portrait", "rules", "regulars"):
        assert len({getattr(house, part) for house in houses}) == 3
    for house in houses:
        assert set(house.name) == set(house.story) == {"en", "es", "fr", "de"}


@pytest.mark.parametrize("text", [EXAMPLE, LEAST])
def test_a_fourth_house_takes_its_place_by_its_stake(tmp_path, text):
    library = library_with(tmp_path, {"houses/Ferry.yml": text})
    assert [house.key for house in load_houses(library)] == ["tent", "hotel", "ferry", "saloon"]
    assert check_content(library) == []


def test_a_curators_own_cloth_and_pictures(tmp_path):
    picture = Library().asset("art/houses/tent.jpg").read_bytes()
    files = {
        "houses/ferry.yaml": LEAST + "cloth: Blue\npicture: boat.jpg\n",
        "houses/boat.jpg": picture,
        "assets/art/houses/blue-cloth.jpg": picture,
    }
    library = library_with(tmp_path, files)
    ferry = load_houses(library)[2]
    assert ferry.scenery == {"cloth": "art/houses/blue-cloth.jpg"}
    assert Path(ferry.picture).samefile(tmp_path / "houses/boat.jpg")
    assert check_content(library) == []


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (LEAST + "cloth: wien", r":5: .*'wine'"),
        (LEAST + "picture: hotle", r":5: unknown picture 'hotle'.*'hotel'"),
        (LEAST + "picture: boat.gif", r":5: there is no PNG or JPEG picture"),
        (LEAST + "regulars: pete, bele", r":5: .*'belle'"),
        (LEAST + "deals: 0", r":5: .*out of range"),
        (LEAST + "rules: {minimum: 600, limit: 900}", r":2: a stake of \$500 is under the minimum"),
        (LEAST.replace("500", "275"), r"'hotel' has a stake of \$275 too"),
        (LEAST.replace("dealer: Sam", ""), r"'dealer' is missing"),
        (LEAST.replace("Sam", "{portrait: dealer}"), r"'name' is missing"),
    ],
)
@pytest.mark.exhaustive
def test_a_bad_house_is_told_by_file_and_line(tmp_path, text, complaint):
    library = library_with(tmp_path, {"houses/ferry.yaml": text})
    with pytest.raises(ContentError, match=complaint) as refusal:
        load_houses(library)
    assert list(refusal.value.problems) == check_content(library)


def luminance(colour):
    bands = [band / 255 for band in colour[:3]]
    linear = [b / 12.92 if b <= 0.04045 else ((b + 0.055) / 1.055) ** 2.4 for b in bands]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("cloth", ["blanket", "wine"])
@pytest.mark.parametrize("part", ["cloth", "layout", "rail"])
def test_gold_lettering_can_be_read_anywhere_within_the_border(cloth, part):
    picture = pygame.image.load(Library().asset(f"art/houses/{cloth}-{part}.jpg"))
    patches = pygame.transform.smoothscale(picture, (picture.width // 30, picture.height // 30))
    side = 5 if part == "layout" else 1  # clear of the gilt scrolls
    lightest = max(
        luminance(patches.get_at((x, y)))
        for x in range(side, patches.width - side)
        for y in range(1, patches.height - 1)
    )
    assert (luminance(LAMPLIGHT.colours["gilt"]) + 0.05) / (lightest + 0.05) >= 4.5
