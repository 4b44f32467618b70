import pytest

from faro.content.game_setup import GameSetup, load_game_setup
from faro.content.library import Library
from faro.content.problems import ContentError
from tests.content.folders import library_with

COMPANY = ("pete", "avery", "professor", "harlan")


def test_the_shipped_night():
    assert load_game_setup(Library()) == GameSetup(20_000, 500_000, "saloon", COMPANY)


@pytest.mark.parametrize(
    ("text", "setup"),
    [
        ("purse: $1,000\nrules: Quinn", GameSetup(100_000, 500_000, "quinn", COMPANY)),
        ("rules: stuss.yaml", GameSetup(20_000, 500_000, "stuss", COMPANY)),
        ("bank: 9\ncompany: Avery, pete.yaml", GameSetup(20_000, 900, "saloon", ("avery", "pete"))),
        ("rules: Ｓｔｕｓｓ.\nbank: ９", GameSetup(20_000, 900, "stuss", COMPANY)),
        ("company: []", GameSetup(20_000, 500_000, "saloon", ())),
    ],
)
def test_what_is_left_out_is_as_shipped(tmp_path, text, setup):
    assert load_game_setup(library_with(tmp_path, {"game.yaml": text})) == setup


def test_names_must_be_those_of_files(tmp_path):
    text = "rules: salon\ncompany:\n- peet\n- avery\n- Avery"
    with pytest.raises(ContentError) as raised:
        load_game_setup(library_with(tmp_path, {"game.yaml": text}))
    assert str(raised.value).splitlines() == [
        "game.yaml:1: 'salon' is not a choice for 'rules'; did you mean 'saloon'?",
        "game.yaml:3: 'peet' is not a choice for 'company'; did you mean 'pete'?",
        "game.yaml:5: 'avery' is listed twice; keep one",
    ]


def test_a_special_word_may_end_in_a_full_stop(tmp_path):
    assert load_game_setup(library_with(tmp_path, {"game.yaml": "company: None."})).company == ()
