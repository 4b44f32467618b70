import re

import pytest

from faro.content.check import check_content
from faro.content.dealers import load_manner, manner_names
from faro.content.fallback import fall_back
from faro.content.library import Library
from faro.content.story import load_tale
from tests.content.folders import library_with
from tests.manual import blocks

SCENE = "when: arriving\nlines:\n- who: nan\n  says: Well.\n"
STEP = "title: A\npack: 7D\nsteps:\n- say: Look.\n"


def test_the_manuals_scene_is_read_and_a_shipped_one_can_be_put_away(tmp_path):
    example = blocks("story-files.md", "yaml")[1]
    files = {"scenes/23-toll.yaml": example, "scenes/01-opening.yaml": "hidden: yes"}
    library = library_with(tmp_path, files)
    scenes = load_tale(library).scenes
    assert [answer.pays for answer in scenes["23-toll"].answers] == [-5_00, 0]
    assert "01-opening" not in scenes and check_content(library) == []


@pytest.mark.parametrize(
    ("file", "text", "complaint"),
    [
        ("scenes/a", SCENE.replace("arriving", "ariving"), r":1: .*'arriving'"),
        ("scenes/a", SCENE.replace("nan", "nann"), r":3: .*'nan'"),
        ("scenes/a", SCENE + "house: hotle", r":5: .*'hotel'"),
        ("scenes/a", SCENE + "needs: cot", r":5: .*'coat'"),
        ("scenes/a", SCENE + "choices:\n- label: Pay\n  costs: 5", r":5: .*a choice that is free"),
        ("scenes/a", SCENE.replace("Well.", "Well " * 50), r":4: .*shorten it to 240"),
        ("scenes/a", "when: won\nlines:\n", r":2: there are no lines"),
        ("rumours", "brace:\n- '{deeler} cheats.'", r":2: unknown placeholder.*'dealer'"),
        ("rumours", "braced: Hm.", r":1: unknown key.*'brace'"),
        ("story", "cast:\nkeepsakes:", r":1: there is no mentor"),
        ("mentor/brase", STEP, r":1: .*'brace'"),
        ("mentor/brace", STEP + "  plunge: pet bets 5 on 9", r":5: .*'pete'"),
        ("dealers/a", "says:\n  you_won: Ha.", r":2: unknown key.*'you_win'"),
        ("dealers/a", "says:\n  quiet: " + "Hm " * 20, r":2: .*shorten it to 50"),
    ],
)
def test_a_bad_file_is_told_by_line_and_falls_back_alone(tmp_path, file, text, complaint):
    library = library_with(tmp_path, {f"{file}.yaml": text})
    (problem,) = check_content(library)
    assert re.match(f"{file}.yaml{complaint}", str(problem))
    assert [fallback.file for fallback in fall_back(library)] == [f"{file}.yaml"]


def test_no_two_dealers_share_a_line():
    manners = [load_manner(Library(), name) for name in manner_names(Library())]
    lines = [line["en"] for manner in manners for said in manner.says.values() for line in said]
    assert len(set(lines)) == len(lines) > 400
