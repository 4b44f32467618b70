"""One bad file costs one file."""

from pathlib import Path

import pytest

from faro.content.check import FOR_THE_KIOSK, check_content
from faro.content.fallback import fall_back
from faro.content.game_setup import load_game_setup
from faro.content.kiosk import load_kiosk_setup
from faro.content.lessons import load_lessons
from faro.content.library import Library, shipped_files
from faro.content.problems import Problem
from faro.content.words import languages, load_words, unknown_messages
from tests.content.folders import library_with

PUNTER = "name: Zed\npurse: 9\npicks: cases\nstakes: flat\n"
PANEL = "title: Ours\npicture: photo\ntext: A table.\nsource: Our files\n"
GOOD = {"kiosk.yaml": "purse: 777", "game.yaml": "purse: 888", "punters/zed.yaml": PUNTER}
TABLE = shipped_files()["assets/table.tmx"].read_text("utf-8")


@pytest.fixture
def fates(tmp_path):
    def fates(files):
        library = fates.library = library_with(tmp_path, GOOD | files)
        fallbacks = fall_back(library, FOR_THE_KIOSK)
        assert all(fallback.problems for fallback in fallbacks)
        assert check_content(library) == []
        assert load_kiosk_setup(library).purse == 77700 and load_game_setup(library).purse == 88800
        assert "zed" in library.yaml_files("punters")
        return {fallback.file: fallback.fate for fallback in fallbacks}

    return fates


@pytest.mark.parametrize(
    ("name", "fate"),
    [
        *((name, "shipped") for name in ("punters/pete.yaml", "punters/Pete.yml")),
        *((name, "shipped") for name in ("rules/saloon.yaml", "houses/tent.yaml")),
        *((name, "shipped") for name in ("languages/en.yaml", "gallery/2-crew.yaml")),
        *((f"assets/{name}", "shipped") for name in ("table.tmx", "visitor.tmx", "art/cloth.jpg")),
        *((f"assets/{name}", "shipped") for name in ("sounds/press.wav", "art/icon.png")),
        *((f"{kind}/it.yaml", "left_out") for kind in ("punters", "rules", "houses")),
        *((f"{kind}/it.yaml", "left_out") for kind in ("languages", "lessons", "gallery")),
    ],
)
def test_a_bad_file_of_any_kind_costs_only_itself(fates, name, fate):
    assert fates({name: "a: ["}) == {name: fate}


def test_what_depends_on_a_file_goes_with_it(fates):
    files = {"gallery/ours.yaml": PANEL, "gallery/photo.png": "no picture"}
    files |= {"rules/a.yaml": "limt: 5", "rules/b.yaml": "like: a"}
    assert fates(files) == dict.fromkeys(files, "left_out")


def test_a_list_loses_only_the_name_that_is_left_out(fates):
    files = {"punters/kate.yaml": "[", "languages/it.yaml": "["}
    lists = {
        "kiosk.yaml": "purse: 777\ncompany: kate, zed\nlanguages: it, fr\nlanguage: it",
        "game.yaml": "purse: 888\ncompany: kate, zed",
    }
    assert fates(files | lists) == dict.fromkeys(files, "left_out")
    setup = load_kiosk_setup(fates.library)
    assert (setup.company, setup.languages, setup.language) == (("zed",), ("fr",), "fr")
    assert load_game_setup(fates.library).company == ("zed",)


def test_a_shipped_lesson_that_the_users_map_cannot_teach_is_left_out(fates):
    lost = fates({"assets/table.tmx": TABLE.replace('name="halve"', 'name="halve" visible="0"')})
    assert lost == {"lessons/4-bar-halve-parlay.yaml": "left_out"}
    assert len(load_lessons(fates.library)) == len(load_lessons(Library())) - 1


def test_rules_that_break_a_shipped_file_are_the_ones_to_go(tmp_path):
    files = {"rules/saloon.yaml": "minimum: 10", "rules/quinn.yaml": "limit: 70"}
    fallbacks = fall_back(library_with(tmp_path, files), FOR_THE_KIOSK)
    assert [(f.file, f.fate) for f in fallbacks] == [("rules/saloon.yaml", "shipped")]


def test_an_unknown_message_is_only_a_warning(fates):
    assert fates({"languages/en.yaml": "dealer:\n  name: Our Dealer\n  nme: x"}) == {}
    assert load_words(fates.library)("dealer.name") == "Our Dealer"
    assert list(map(str, unknown_messages(fates.library))) == [
        "languages/en.yaml:3: unknown message 'dealer.nme'; did you mean 'dealer.name'?"
    ]


@pytest.mark.parametrize(
    ("code", "text", "offered"),
    [
        ("ja", "language: 日本語\ncontrol: {deal: 配る}", False),
        ("ru", "language: Russian\ncontrol: {deal: Сдать}", False),
        ("pl", "language: Polski\ncontrol: {deal: Rozdaj ☺, undo: Cofnij się}", True),
        ("en", "dealer: {name: 龍}", True),
    ],
)
def test_a_language_that_the_fonts_cannot_draw_is_not_offered(fates, code, text, offered):
    assert (fates({f"languages/{code}.yaml": text}) == {}) == offered
    assert (code in languages(fates.library)) == offered
    assert (code in load_kiosk_setup(fates.library).languages) == offered


def test_a_whole_language_may_be_written_flat(fates):
    ids = (Path(__file__).parent / "released-messages.txt").read_text("utf-8").splitlines()
    flat = "\n".join(f"{line.split()[0]}: Ecco" for line in ids)
    assert len(ids) > 1000 and fates({"languages/it.yaml": flat}) == {}
    assert load_words(fates.library, "it")("control.deal") == "Ecco"


def test_a_line_break_in_a_name_forges_no_line():
    assert str(Problem("a\nb.yaml", 1, "bad")) == "a\\nb.yaml:1: bad"
