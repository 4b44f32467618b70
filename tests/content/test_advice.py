"""`faro check` warns of what would load, and then look or work badly."""

import xml.etree.ElementTree as ET

import pygame.freetype
import pytest

from faro.cli.main import main
from faro.content.glyphs import UNSEEN, lacking_in_headings, lacking_in_text
from faro.content.library import shipped_files
from faro.gui.theme import LAMPLIGHT
from tests.content.folders import library_with

PUNTER = "name: Kate\npurse: 50\npicks: {system: favourite}\nstakes: {system: flat}\n"


@pytest.fixture
def warnings(tmp_path, capsys):
    def warnings(files):
        library_with(tmp_path, files)
        assert main(["check", str(tmp_path)]) == 0  # or the kiosk would refuse it
        return [line for line in capsys.readouterr().out.splitlines() if ": warning: " in line]

    return warnings


def edited(name, target, **attributes):
    tree = ET.parse(shipped_files()[f"assets/{name}.tmx"])
    tree.find(f".//object[@name='{target}']").attrib.update(attributes)
    return {f"assets/{name}.tmx": ET.tostring(tree.getroot())}


@pytest.mark.parametrize("face", LAMPLIGHT.fonts)
def test_the_fonts_are_read_as_freetype_reads_them(face):
    pygame.freetype.init()
    font = pygame.freetype.Font(LAMPLIGHT.fonts[face], 20)
    signs = "".join({*map(chr, range(0x20, 0x2700))} - UNSEEN)
    lacking = lacking_in_headings if face == "display" else lacking_in_text
    assert lacking(signs) == {sign for sign in signs if font.get_metrics(sign) == [None]}


@pytest.mark.parametrize(
    ("name", "text", "start"),
    [
        ("punters/k.yaml", PUNTER + "says:\n  wins: My ♠!", ":6: warning: the fonts lack '♠',"),
        ("punters/k.yaml", PUNTER + "story: Oui\u202f!", ":5: warning: the fonts lack U+202F NAR"),
        ("punters/k.yaml", PUNTER + "story: Việt", ":5: warning: the font of headings lacks 'ệ'"),
        (
            "languages/ru.yaml",
            "language: Русский\ndealer: {soda: Сода}",
            ": warning: the fonts cannot draw this language, so it is not offered",
        ),
    ],
    ids=["sign", "space", "heading", "alphabet"],
)
def test_a_character_that_cannot_be_printed(warnings, name, text, start):
    (line,) = warnings({name: text})
    assert line.startswith(name + start)


def test_what_is_not_shown_needs_no_glyph(warnings):
    picture = shipped_files()["assets/art/copper.png"].read_bytes()
    punter = PUNTER + "portrait: Катя.png  # ♠\nstory: |\n  Œuvre,\n  año."
    assert warnings({"punters/k.yaml": punter, "punters/Катя.png": picture}) == []


def test_a_language_code_with_no_file_is_named_once_until_it_has_one(warnings):
    punter = PUNTER + "story:\n  en: Hi\n  IT: Ciao\nsays:\n  wins: [{en: Yes, it: Sì}]"
    (line,) = warnings({"punters/k.yaml": punter})
    assert line.startswith("punters/k.yaml:7: warning: no language has the code 'it'")
    assert warnings({"languages/it.yaml": "language: Italiano"}) == []


@pytest.mark.parametrize("name", ["table", "visitor", "low-reach"])
def test_a_target_that_was_made_too_small_for_a_finger(warnings, name):
    assert warnings(edited(name, "Q", width="66")) == []
    (line,) = warnings(edited(name, "Q", width="65"))
    assert line.startswith(f"assets/{name}.tmx: warning: the spot 'Q' is 43 pixels across")


def test_only_the_low_map_must_stay_low(warnings):
    assert warnings(edited("visitor", "reach", y="500")) == []
    (line,) = warnings(edited("low-reach", "reach", y="500"))
    assert "the control 'reach' is not wholly in the bottom 40%" in line
