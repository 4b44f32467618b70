"""A folder that was made on one system is read the same on any other."""

import sys

import pytest

from faro.content.check import check_content
from faro.content.copying import copy_content
from faro.content.game_setup import load_game_setup
from faro.content.house_rules import load_rules
from faro.content.punters import load_punter
from faro.content.tiled import load_cloth
from tests.content.folders import library_with
from tests.content.tiled.workshop import png

PUNTER = "name: Zed\npurse: 9\npicks: cases\nstakes: flat\n"
JOINED, APART = "jos\xe9", "jose\u0301"


@pytest.mark.parametrize(("written", "saved"), [(JOINED, APART), (APART, JOINED.upper())])
def test_a_name_is_found_in_any_unicode_form_and_letter_case(tmp_path, written, saved):
    library = library_with(
        tmp_path,
        {
            f"Punters/{saved}.YAML": f"{PUNTER}portrait: {written}/{written}.png",
            f"Punters/{saved}/{saved}.PNG": png(4, 5),
            f"RULES/{saved}.yml": "limit: 20",
            "Game.yaml": f"company: {written}\nrules: {written}",
        },
    )
    assert check_content(library) == []
    setup = load_game_setup(library)
    assert library.asset(load_punter(library, *setup.company).portrait).read_bytes() == png(4, 5)
    assert load_rules(library, setup.rules_name).limit == 2000


def test_a_maps_pictures_and_the_sounds_are_found_so_too(tmp_path):
    table = library_with(tmp_path, {}).asset("table.tmx").read_text("utf-8")
    bell = library_with(tmp_path, {}).asset("sounds/bell.wav").read_bytes()
    table = table.replace("art/cloth.jpg", f"ART/{JOINED}.png").replace("wood.jpg", "Wood.JPG")
    files = {"Assets/Table.TMX": table, f"Assets/Art/{APART}.PNG": png(4, 5)}
    library = library_with(tmp_path, files | {"Assets/Sounds/Press.WAV": bell})
    assert check_content(library) == []
    assert png(4, 5) in [picture.file.read_bytes() for picture in load_cloth(library).scenery]
    assert library.asset("sounds/press.wav").read_bytes() == bell


def test_init_fills_the_folders_as_the_user_spelt_them(tmp_path):
    library = library_with(tmp_path, {"Punters/Pete.yaml": PUNTER})
    copy_content(tmp_path)
    assert (check_content(library), load_punter(library, "pete").purse) == ([], 900)


def test_what_a_system_or_an_editor_leaves_is_ignored(tmp_path):
    names = [
        "Icon\uf00d" if sys.platform == "win32" else "Icon\r",  # as each system sees a Mac's
        *("Thumbs.db", "desktop.ini", ".DS_Store", "._pete.yaml", "~$pete.yaml"),
        *("pete.yaml~", "#pete.yaml#", "pete.yaml.bak", "pete.yaml.orig", "4913"),
        *("__MACOSX/pete.yaml", "@eaDir/pete.png", "$RECYCLE.BIN/pete.yaml"),
    ]
    folders = ".", "punters", "assets/sounds"
    library = library_with(tmp_path, {f"{folder}/{n}": b"\0" for folder in folders for n in names})
    assert (library.own_files(), check_content(library)) == ([], [])
