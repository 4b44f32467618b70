"""The examples in the pages on content, scripts and house rules do what the pages say."""

import doctest
import re
from pathlib import Path
from textwrap import dedent

from faro.cli.main import main
from faro.content.game_setup import load_game_setup
from faro.content.house_rules import load_rules
from faro.content.library import SHIPPED_ASSETS
from faro.content.punters import load_punters
from faro.content.tiled import load_cloth
from faro.content.words import load_words
from faro.rules.house import HouseRules
from tests.content.folders import library_with

DOCS = Path(__file__).parent.parent.parent / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def blocks(name):
    return [dedent(block) for block in re.findall(r"```\w*\n(.*?) *```", page(name), re.DOTALL)]


def test_adding_a_punter_and_changing_the_cloth(tmp_path, capsys):
    kate, game, complaint = blocks("content.md")
    cloth = (SHIPPED_ASSETS / "art/paper.jpg").read_bytes()
    files = {"punters/kate.yaml": kate, "game.yaml": game, "assets/art/cloth.jpg": cloth}
    library = library_with(tmp_path, files)
    assert main(["check", str(tmp_path)]) == 0
    assert load_punters(library)[load_game_setup(library).company[0]].name["en"] == "Carson Kate"
    assert cloth in [picture.file.read_bytes() for picture in load_cloth(library).scenery]

    capsys.readouterr()
    library_with(tmp_path, {"punters/kate.yaml": kate.replace("stakes", "stake")})
    assert main(["check", str(tmp_path)]) == 2
    assert capsys.readouterr().out == f"{complaint}1 problem in {tmp_path}.\n"


def test_the_script_is_told_as_shown(tmp_path, capsys):
    script, console, *_ = blocks("scripts.md")
    library_with(tmp_path, {"deal.yaml": script})
    assert main(["referee", str(tmp_path / "deal.yaml")]) == 0
    assert capsys.readouterr().out == console.partition("\n")[2]


def test_the_python_example():
    example = doctest.DocTestParser().get_doctest(blocks("scripts.md")[-1], {}, "", "", 0)
    assert tuple(doctest.DocTestRunner().run(example)) == (0, 4)


def test_the_house_rules_page_has_every_key_and_a_sound_example(tmp_path):
    assert all(f"\n| `{key}` |" in page("house-rules.md") for key in HouseRules.__struct_fields__)
    library = library_with(tmp_path, {"rules/penny.yaml": blocks("house-rules.md")[0]})
    rules = load_rules(library, "penny")
    assert (rules.minimum, rules.bar) == (25, "until_lifted")


def test_the_language_example(tmp_path):
    library = library_with(tmp_path, {"languages/it.yaml": blocks("languages.md")[0]})
    assert load_words(library, "it")("dealer.soda", card="7") == "7 è la soda."
