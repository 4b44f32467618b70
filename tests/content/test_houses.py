from pathlib import Path

import pygame
import pytest

from faro.content.check import check_content
from faro.content.houses import load_houses
from faro.content.library import Library
from faro.content.problems import ContentError
from faro.gui.theme import LAMPLIGHT
from tests.content.folders import library_with
from tests.manual import blocks

EXAMPLE = blocks("story-files.md", "yaml")[0]
ROAD = ["tent", "depot", "hotel", "steamer", "club", "saloon"]
RELEASED = """name: {en: The Ferry House, es: La casa del barquero}
story: Teamsters wait here for the river to fall.
picture: hotel
stake: 500
bank: 1500
deals: 4
rules: {like: hockelty, minimum: 5, limit: 150}
dealer: {name: Sam Tully, portrait: teamster}
regulars: [josie, pete, harlan]
cloth: blanket
"""
LEAST = "name: Ferry\nstake: 500\nbank: 900\ndealer: Sam\n"


def test_the_shipped_houses_differ_and_are_translated():
    houses = load_houses(Library())
    tables = [table for house in houses for table in house.tables]
    assert [house.key for house in houses] == ROAD
    for part in ("picture", "room", "scenery"):
        assert len({str(getattr(house, part)) for house in houses}) == 6
    for part in ("dealer", "dealer_portrait", "manner"):
        assert len({getattr(table, part) for table in tables}) == len(tables)
    assert all(len(house.tables) > 1 for house in houses)


@pytest.mark.parametrize("text", [EXAMPLE, RELEASED, LEAST])
def test_another_house_takes_its_place_by_its_stake(tmp_path, text):
    library = library_with(tmp_path, {"houses/Ferry.yml": text})
    assert [house.key for house in load_houses(library)] == [*ROAD[:3], "ferry", *ROAD[3:]]
    assert check_content(library) == []


def test_a_released_house_is_one_square_table_even_at_a_shipped_houses_stake(tmp_path):
    library = library_with(tmp_path, {"houses/ferry.yaml": RELEASED.replace("500", "600", 1)})
    (table,) = (ferry := load_houses(library)[4]).tables
    assert (ferry.key, ferry.deals, table.games, table.dealer) == (
        "ferry",
        4,
        ("honest",),
        "Sam Tully",
    )
    assert (table.rules.limit, table.company) == (150_00, ("josie", "pete", "harlan"))


def test_two_of_a_curators_houses_may_not_share_a_stake(tmp_path):
    library = library_with(tmp_path, {"houses/a.yaml": LEAST, "houses/b.yaml": LEAST})
    with pytest.raises(ContentError, match=r"b.yaml:2: the house 'a' has a stake of \$500 too"):
        load_houses(library)


def test_a_curators_own_cloth_and_pictures(tmp_path):
    picture = Library().asset("art/houses/tent.jpg").read_bytes()
    files = {
        "houses/ferry.yaml": LEAST + "cloth: Blue\npicture: boat.jpg\n",
        "houses/boat.jpg": picture,
        "assets/art/houses/blue-cloth.jpg": picture,
    }
    library = library_with(tmp_path, files)
    ferry = load_houses(library)[3]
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
        (LEAST + "tables:\n- games: [square, brase]", r":6: .*'brace'"),
        (LEAST + "tables:\n- limit: 9\n  games: brace", r":7: .*name a 'plunger'"),
        (LEAST + "tables:\n- plunger: pete\n  capper: pete", r":7: 'pete' is the plunger"),
        (LEAST + "tables:\n- limit: 9\n- limit: 8", r":7: Sam deals at another table"),
        (LEAST + "tables:\n- minimum: 90", r":6: the minimum, \$90, is over the limit"),
        (LEAST + "tables:\n" + "- limit: 9\n" * 4, r"more than 3 entries"),
        (LEAST.replace("dealer: Sam", ""), r"'dealer' is missing"),
        (LEAST.replace("Sam", "{portrait: dealer}"), r"'name' is missing"),
    ],
)
def test_a_bad_house_is_told_by_file_and_line(tmp_path, text, complaint):
    library = library_with(tmp_path, {"houses/ferry.yaml": text})
    with pytest.raises(ContentError, match=complaint) as refusal:
        load_houses(library)
    assert list(refusal.value.problems) == check_content(library)


def luminance(colour):
    bands = [band / 255 for band in colour[:3]]
    linear = [b / 12.92 if b <= 0.04045 else ((b + 0.055) / 1.055) ** 2.4 for b in bands]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("cloth", ["blanket", "russet", "wine", "navy", "plum"])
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
