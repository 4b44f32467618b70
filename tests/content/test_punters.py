from fractions import Fraction
from typing import get_args

import pytest

from faro.content.library import SHIPPED_ASSETS, Library
from faro.content.problems import ContentError
from faro.content.punters import KEYS, load_punter, load_punters
from faro.errors import FaroError
from faro.punters.profile import (
    Habits,
    Leaves,
    Occasion,
    PickingSystem,
    Picks,
    Profile,
    Stakes,
    StakingSystem,
)
from faro.rules.spots import parse_spot
from tests.content.folders import library_with
from tests.manual import blocks, page

MANUAL = page("punters.md")
LEAST, FULLEST = blocks("punters.md", "yaml")


def read(folder, text, files=None):
    return load_punter(library_with(folder, {"punters/Ann.yaml": text, **(files or {})}), "ann")


def test_the_least_that_a_file_can_say(tmp_path):
    assert read(tmp_path, LEAST) == Profile(
        key="ann",
        name={"en": "The Professor"},
        purse=200_00,
        picks=Picks("cases"),
        stakes=Stakes("flat", 5_00),
    )


def test_the_manuals_full_example(tmp_path):
    nell = read(tmp_path, FULLEST)
    assert nell.picks == Picks("favourite", (parse_spot("Q"), parse_spot("9-10")), 2)
    assert nell.stakes == Stakes("doubling", 2_00, 32_00)
    assert nell.habits == Habits(coppers=0.25, calls=1)
    assert nell.leaves == Leaves(150_00, 200_00)
    assert nell.portrait == "art/portraits/singer.png"
    assert nell.says["split"] == [{"en": "Half my stack, and not even a thank-you."}]
    assert nell.says["wins"][1] == {"en": "Again!", "es": "¡Otra vez!"}


def test_the_keys_and_words_of_a_file_are_kept_and_documented():
    parts = (Picks, Stakes, Habits, Leaves)
    words = [*KEYS, *(key for part in parts for key in part.__struct_fields__)]
    words += [word for kind in (PickingSystem, StakingSystem, Occasion) for word in get_args(kind)]
    assert " ".join(words) == (
        "name portrait purse story picks stakes habits leaves says system spots at_once "
        "system amount most share coppers bars halves parlays calls ahead behind "
        "random favourite groups cases three_on_a_side break_even colours both_ends follow oppose "
        "tab needle flat doubling progression parlay fraction "
        "sits_down wins loses split whipsawed right_call your_big_win goes_broke leaves_ahead "
        "answers_win answers_loss your_streak your_slump"
    )
    assert [word for word in words if f"`{word}`" not in MANUAL] == []


@pytest.mark.parametrize("picks", get_args(PickingSystem))
def test_systems_combine_freely(tmp_path, picks):
    for stakes in get_args(StakingSystem):
        profile = read(tmp_path, LEAST.replace("cases", picks).replace("flat", stakes))
        assert (profile.picks.system, profile.stakes.system) == (picks, stakes)


def test_other_spellings(tmp_path):
    text = "Name: Ann\nPurse: $1,000\npicks: Three on a side\nstakes: {system: Fraction, share: 5%}"
    profile = read(tmp_path, text)
    assert (profile.purse, profile.picks) == (1000_00, Picks("three_on_a_side"))
    assert profile.stakes == Stakes("fraction", share=Fraction(1, 20))
    assert read(tmp_path, LEAST.replace("cases", "favorite")).picks == Picks("favourite")
    assert read(tmp_path, LEAST.replace("cases", "Colors")).picks == Picks("colours")


@pytest.mark.parametrize(
    "place", ["punters/Me.jpg", "assets/art/portraits/Me.jpg", "assets/Me.jpg"]
)
def test_a_picture_of_ones_own(tmp_path, place):
    profile = read(
        tmp_path,
        LEAST + "portrait: Me.jpg",
        {place: (SHIPPED_ASSETS / "art/icon.png").read_bytes()},
    )
    assert Library(tmp_path).asset(profile.portrait).samefile(tmp_path / place)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("cases", "casses", "3: 'casses' is not a choice for 'system'; did you mean 'cases'?"),
        ("cases", "os.system", "3: 'os.system' is not a choice"),
        ("cases", "cases, spots: Q", "3: the system 'cases' finds its own spots"),
        ("cases", "favourite, spots: [Q, Z]", "3: 'z' is not a spot"),
        ("cases", "cases, at_once: 0", "3: '0' is out of range"),
        ("cases}", "colours}\nhabits: {coppers: yes}", "4: the system 'colours' says for itself"),
        ("200", "-5", "2: '-5' is negative"),
        ("200", "200\nhabits: {bars: 30}", "3: '30' is not between 0% and 100%"),
        ("200", "200\nportrait: minor", "3: unknown picture 'minor'; did you mean 'miner'?"),
        ("200", "200\nportrait: me.png", "3: there is no PNG or JPEG picture 'me.png'"),
        ("200", "200\nsays: {splt: Oh}", "3: unknown key 'splt'; did you mean 'split'?"),
        ("amount: 5", "amount: 5, most: 2", "4: the most, $2, is under the amount of $5"),
        ("amount: 5", "share: 5%", "4: the system 'flat' has no share"),
        ("picks: {system: cases}\n", "", "1: the key 'picks' is missing"),
    ],
)
def test_a_slip_is_named_once_with_its_line(tmp_path, old, new, problem):
    with pytest.raises(ContentError) as error:
        read(tmp_path, LEAST.replace(old, new))
    (found,) = error.value.problems
    assert str(found).startswith(f"punters/Ann.yaml:{problem}")


def test_a_folder_adds_to_the_shipped_punters_and_all_its_problems_come_together(tmp_path):
    assert {"ann", "pete"} <= set(load_punters(library_with(tmp_path, {"punters/ann.yml": LEAST})))
    broken = {f"punters/{name}.yaml": LEAST.replace("200", "lots") for name in "ab"}
    with pytest.raises(ContentError) as error:
        load_punters(library_with(tmp_path, broken))
    assert [problem.file for problem in error.value.problems] == list(broken)


def test_a_punter_is_a_name_or_a_path(tmp_path):
    (tmp_path / "own.yaml").write_text(LEAST)
    assert load_punter(Library(), str(tmp_path / "own.yaml")).key == "own"
    assert load_punter(Library(), "Pete").key == "pete"
    with pytest.raises(FaroError, match="unknown punter 'peet'; did you mean 'pete'"):
        load_punter(Library(), "peet")
    with pytest.raises(FaroError, match="no such file"):
        load_punter(Library(), str(tmp_path / "gone.yaml"))
