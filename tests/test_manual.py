"""The manual's links lead somewhere, and its examples do what it says."""

import doctest
import re
import shlex
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import pytest

from faro.cli.main import COMMANDS, main
from faro.content.game_setup import load_game_setup
from faro.content.house_rules import load_rules
from faro.content.library import SHIPPED_ASSETS
from faro.content.punters import load_punters
from faro.content.tiled import load_cloth
from faro.content.words import load_words
from faro.game.boxes import HonestBox
from faro.rules.house import HouseRules
from tests.content.folders import library_with
from tests.manual import DOCS, blocks, page

README = DOCS.parent / "README.md"
PAGES = {file: file.read_text(encoding="utf-8") for file in (README, *sorted(DOCS.rglob("*.md")))}


def prose(file):
    return re.sub(r"(?s)```.*?```", "", PAGES[file])


def links(file):
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(file))
    return [((file.parent / (name or file.name)).resolve(), anchor) for name, anchor in found]


def anchors(file):
    headings = re.findall(r"(?m)^#+ (.*)", prose(file))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{file.name}: {target.name}#{anchor}"
        for file in PAGES
        for target, anchor in links(file)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_manual_stands_alone_since_it_is_shipped_without_the_source():
    assert all(DOCS in to.parents for file in PAGES if file != README for to, _ in links(file))


def test_every_page_is_listed_on_its_readers_first_page():
    for reader in ("players", "museums", "developers"):
        first = DOCS / reader / "README.md"
        listed = {first, *(target for target, _ in links(first))}
        assert set(first.parent.rglob("*.md")) - listed == set()


def test_every_picture_is_shown_and_described_and_together_they_are_small():
    pictures = set((DOCS / "images").iterdir())
    assert pictures - {target for file in PAGES for target, _ in links(file)} == set()
    assert [file.name for file, text in PAGES.items() if "![]" in text] == []
    assert sum(picture.stat().st_size for picture in pictures) < 4_500_000


def test_every_command_that_is_shown_has_flags_that_exist():
    typed = re.compile(rf"(?m)^[^#`\n]*?\bfaro ({'|'.join(COMMANDS)})\b([^#>\n]*)")
    examples = re.findall(r"(?s)```(?:sh|bat|console)\n(.*?)```", "".join(PAGES.values()))
    commands = typed.findall("".join(examples))
    assert {command for command, _ in commands} == set(COMMANDS)
    for command, rest in commands:
        parser = ArgumentParser(allow_abbrev=False)
        parser.add_argument("--config")
        import_module(f"faro.cli.{command}").configure(parser)
        parser.parse_args(shlex.split(rest, posix=False))


@pytest.mark.parametrize("name", ["odds.md", "scripts.md", "simulator.md"])
def test_the_python_examples(name):
    examples = doctest.DocTestParser().get_doctest("".join(blocks(name, "pycon")), {}, name, "", 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 2) == (0, True)


@pytest.mark.parametrize("name", ["odds.md", "scripts.md", "simulator.md"])
def test_a_command_prints_what_is_shown(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("deal.yaml").write_text(blocks("scripts.md", "yaml")[0], encoding="utf-8")
    typed, _, printed = blocks(name, "console")[0].partition("\n")
    assert main(shlex.split(typed)[2:]) == 0
    assert capsys.readouterr().out == printed


def test_the_first_deal_has_the_cards_that_the_guide_tells_of():
    seed = int(re.search(r"--seed (\d+)", page("first-deal.md"))[1])
    ranks = [card[:-1] for card in HonestBox(seed).pack(1)]
    assert " ".join(ranks[:7] + ranks[-3:]) == "A 5 Q 9 K 10 10 Q J 3"


@pytest.mark.parametrize("name", ["kiosk-file.md", "kiosk-seats.md"])
def test_the_examples_of_the_kiosks_file_are_sound(name, tmp_path):
    examples = blocks(name, "yaml")
    library_with(tmp_path, {"kiosk.yaml": "".join(examples)})
    assert examples
    assert main(["check", str(tmp_path)]) == 0


def test_making_the_exhibit_ones_own(tmp_path, capsys):
    name, hours, panel, kate, company = blocks("your-own.md", "yaml")
    picture = (SHIPPED_ASSETS / "art/paper.jpg").read_bytes()
    files = {
        "kiosk.yaml": name + hours + company,
        "logo.png": (SHIPPED_ASSETS / "art/icon.png").read_bytes(),
        "gallery/9-about.yaml": panel,
        "gallery/our-table.jpg": picture,
        "punters/kate.yaml": kate,
        "game.yaml": company,
        "assets/art/cloth.jpg": picture,
    }
    library = library_with(tmp_path, files)
    assert main(["check", str(tmp_path)]) == 0
    assert load_punters(library)[load_game_setup(library).company[0]].name["en"] == "Carson Kate"
    assert picture in [scenery.file.read_bytes() for scenery in load_cloth(library).scenery]

    capsys.readouterr()
    library_with(tmp_path, {"punters/kate.yaml": kate.replace("stakes", "stake")})
    assert main(["check", str(tmp_path)]) == 2
    (complaint,) = blocks("your-own.md", "text")
    assert capsys.readouterr().out == f"{complaint}1 problem in {tmp_path}.\n"


def test_the_house_rules_page_has_every_key_and_a_sound_example(tmp_path):
    assert all(f"\n| `{key}` |" in page("house-rules.md") for key in HouseRules.__struct_fields__)
    library = library_with(tmp_path, {"rules/penny.yaml": blocks("house-rules.md")[0]})
    rules = load_rules(library, "penny")
    assert (rules.minimum, rules.bar) == (25, "until_lifted")


def test_the_dealer_and_language_examples(tmp_path):
    files = {"dealers/sam.yaml": "dealers.md", "languages/it.yaml": "languages.md"}
    library = library_with(tmp_path, {file: blocks(name)[0] for file, name in files.items()})
    assert main(["check", str(tmp_path)]) == 0
    assert load_words(library, "it")("dealer.soda", card="7") == "7 è la soda."
