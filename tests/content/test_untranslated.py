import pytest

from faro.cli.main import main
from faro.content.library import Library, shipped_files
from faro.content.words import load_words
from tests.content.folders import library_with

RENAMED = "dealer: {name: Kate}"
PANEL = "title: {}\ntext: {}\nsource: Our archive\npicture: crew.png"
TWO = {"kiosk.yaml": "languages: en, fr"}
LEGEND = shipped_files()["gallery/8-legend.yaml"].read_text(encoding="utf-8")


@pytest.fixture
def notes(tmp_path, capsys):
    def notes(files):
        library_with(tmp_path, files)
        assert main(["check", str(tmp_path)]) == 0
        return [line for line in capsys.readouterr().out.splitlines() if "note: " in line]

    return notes


def test_a_rewording_is_noted_until_it_reaches_every_offered_language(notes):
    assert notes({"languages/en.yaml": RENAMED, "languages/es.yaml": RENAMED} | TWO) == [
        f"languages/{code}.yaml: note: reworded here but not in fr: dealer.name"
        for code in ("en", "es")
    ]
    assert notes({"languages/fr.yaml": RENAMED}) == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (PANEL.format("{en: Ours, fr: Le nôtre}", "{en: Hello}"), "but not in fr"),
        (PANEL.format("Ours", "This box came from Tombstone."), "give it once for each of en, fr"),
        (LEGEND.replace("en: Black Jake", "en: Kate"), "but not in fr"),
        (PANEL.format("Tombstone", "{en: Hello, fr: Bonjour}"), None),
        (LEGEND, None),
    ],
    ids=["added", "unmarked", "changed", "whole", "copied"],
)
def test_a_panel_that_lacks_an_offered_language_is_noted(notes, text, said):
    found = notes({"gallery/8-legend.yaml": text} | TWO)
    assert [line.startswith("gallery/8-legend") and line.endswith(said) for line in found] == (
        [True] if said else []
    )


def test_many_notes_are_cut_short(notes):
    found = notes({f"gallery/9{n}.yaml": PANEL.format("Ours", "{en: Hello}") for n in range(9)})
    assert found[6:] == ["note: the same goes for 3 more of your files"]


@pytest.mark.parametrize("code", ["en", "es", "fr", "de"])
def test_the_dealer_is_named_in_one_message(code):
    name = load_words(Library(), code)("dealer.name")
    assert shipped_files()[f"languages/{code}.yaml"].read_text(encoding="utf-8").count(name) == 1
