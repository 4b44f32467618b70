import re

import pytest
import yaml

from faro.cli.main import main
from faro.content.kiosk import KioskSetup, load_kiosk_setup
from faro.content.library import Library, shipped_files
from tests.content.folders import library_with
from tests.content.tiled.workshop import png

SHIPPED = shipped_files()
PNG = SHIPPED["assets/art/copper.png"].read_bytes()
JPEG = SHIPPED["assets/art/cloth.jpg"].read_bytes()
THUMBNAIL = b"\xff\xe1\x00\x06\xff\xd8\xff\xd9"
SOUND = next(name for name in SHIPPED if name.endswith(".wav"))
PUNTER = "name: Kate\npurse: 50\npicks: {system: favourite}\nstakes: {system: flat}\n"


@pytest.fixture
def check(tmp_path, capsys):
    def check(files):
        library_with(tmp_path, files)
        capsys.readouterr()
        status = main(["check", str(tmp_path)])
        return status, capsys.readouterr().out.splitlines()[: -1 if status else -3]

    return check


def test_the_shipped_content_is_clean(capsys):
    assert (main(["check"]), capsys.readouterr().out) == (
        0,
        "Read 9 punters, 6 rules files, 6 houses, 37 scenes, 5 lessons, 8 gallery panels, "
        "4 languages (en, de, es, fr).\nNo problems in the shipped content.\n",
    )


def test_it_says_what_it_understood(tmp_path, capsys):
    files = {
        "game.yaml": SHIPPED["game.yaml"].read_bytes(),
        "lessons/1-first-bet.yaml": "hidden: yes",
        "languages/it.yaml": "language: Italiano",
        "punters/kate.yaml": PUNTER + "story: {en: Hello, pt: Olá}",
    }
    library_with(tmp_path, files)
    assert main(["check", str(tmp_path)]) == 0
    _, _, read, changed, verdict = capsys.readouterr().out.splitlines()
    assert all(part in read for part in ("10 punters", "4 lessons", "(en, de, es, fr, it)"))
    assert changed == f"Changed or added: {', '.join(sorted(list(files)[1:]))}."
    assert verdict == f"No problems and 1 warning in {tmp_path}."


def test_init_copies_everything_and_the_copy_is_clean(tmp_path, check, capsys):
    assert main(["init", str(tmp_path)]) == 0
    assert f"faro kiosk --config {tmp_path}" in capsys.readouterr().out
    assert not [file for file in tmp_path.rglob("*") if file.suffix in (".desktop", ".service")]
    assert {"game.yaml", "rules/quinn.yaml", "punters/pete.yaml", "assets/table.tmx"} <= set(
        SHIPPED
    )
    assert all((tmp_path / name).read_bytes() == SHIPPED[name].read_bytes() for name in SHIPPED)
    assert check({}) == (0, [])


def test_init_overwrites_nothing(tmp_path, capsys):
    library_with(tmp_path, {"game.yaml": "purse: 5", "punters/Pete.yml": PUNTER})
    assert main(["init", str(tmp_path)]) == 0
    assert "left alone: 2." in capsys.readouterr().out
    assert (tmp_path / "game.yaml").read_text() == "purse: 5"
    assert not (tmp_path / "punters/pete.yaml").exists()


@pytest.mark.parametrize("command", ["init", "check"])
def test_a_file_is_not_a_folder(tmp_path, capsys, command):
    (tmp_path / "file").write_text("mine")
    assert main([command, str(tmp_path / "file")]) == 2
    assert "file" in capsys.readouterr().err.split(": ", 2)[2]


def test_check_reads_the_folder_of_config(tmp_path):
    library_with(tmp_path, {"game.yaml": "purse: -5"})
    assert main(["check", "--config", str(tmp_path)]) == 2


def test_every_kind_is_reported_at_once(check):
    status, lines = check(
        {
            "assets/table.tmx": "<map",
            "game.yaml": "purse: -5\ncompany: [kat]",
            "kiosk.yaml": "volume: loud",
            "languages/it.yaml": "language: Italiano\ncontrol.deal: '{x}'",
            "punters/kate.yaml": PUNTER + "portrait: nobody.png",
            "rules/saloon.yaml": "\nlimt: 5",
        }
    )
    assert status == 2
    assert [line.split(": ")[0] for line in lines] == [
        "assets/table.tmx:1",
        "game.yaml:1",
        "game.yaml:2",
        "kiosk.yaml:1",
        "languages/it.yaml:2",
        "punters/kate.yaml:5",
        "rules/saloon.yaml:2",
    ]


@pytest.mark.parametrize(
    ("name", "content", "mend"),
    [
        ("punters/kate.yaml.txt", PUNTER, "named kate.yaml"),
        ("punters/kate.txt", PUNTER, "named kate.yaml"),
        ("game.txt", "", "named game.yaml"),
        ("punters/kate.yaml.yaml", PUNTER, "rename it kate.yaml"),
        ("punter/kate.yaml", PUNTER, "did you mean 'punters'?"),
        ("pete.yaml", PUNTER, "move it to punters/pete.yaml"),
        ("kate.yaml", PUNTER, "move it into one of"),
        ("cloth.jpg", PNG, "save it as assets/art/cloth.jpg"),
        ("assets/art/cloth.png", PNG, "save it as assets/art/cloth.jpg"),
        (SOUND.replace(".wav", ".mp3"), "", "did you mean"),
        (SOUND, "not a sound", "export it as a 16-bit WAV"),
        (SOUND, SHIPPED[SOUND].read_bytes()[:100], "cut short"),
        ("punters/kate.jpg", JPEG[:300], "cut short"),
        ("punters/kate.jpg", JPEG[:-2], "cut short"),
        ("punters/kate.jpg", JPEG[:2] + THUMBNAIL + JPEG[2:9000], "cut short"),
        ("assets/art/cards/2H.png", PNG[:100], "cut short"),
        ("assets/art/cards/2H.png", png(9000, 9), "scale it"),
    ],
    ids=lambda part: part[:30] if isinstance(part, str) else "bytes",
)
@pytest.mark.exhaustive
def test_a_file_that_would_not_be_used_is_named(check, name, content, mend):
    status, (line,) = check({name: content})
    assert (status, line.split(": ")[0]) == (2, name)
    assert mend in line


def test_two_endings_of_one_name(check):
    assert check({"punters/kate.yaml": PUNTER, "punters/kate.yml": PUNTER}) == (
        2,
        ["punters/kate.yaml: kate.yml is read instead; keep one of them"],
    )


def test_notes_and_litter_are_let_be(check):
    litter = ("README.txt", "punters/notes.txt", "assets/Thumbs.db", "punters/~$pete.yaml")
    files = {"punters/kate.yaml": PUNTER + "portrait: kate.png", "punters/kate.png": PNG}
    assert check(dict.fromkeys(litter, "?") | files) == (0, [])


def test_rules_that_are_named_by_their_path_may_lie_anywhere(check):
    assert check({"rules/ours.yaml": "like: ../base.yaml", "base.yaml": "limit: 9"}) == (0, [])


def test_a_camera_may_add_to_a_jpeg_at_either_end(check):
    assert check({"punters/kate.jpg": JPEG[:2] + THUMBNAIL + JPEG[2:] + bytes(9000)}) == (0, [])


@pytest.mark.parametrize("name", ["assets/visitor.tmx", "assets/low-reach.tmx"])
def test_a_kiosk_map_needs_its_way_to_the_other(check, name):
    lines = SHIPPED[name].read_text().splitlines()
    _, (line,) = check({name: "\n".join(line for line in lines if 'name="reach"' not in line)})
    assert line.startswith(name) and "the control 'reach' is missing" in line


def test_the_starter_is_three_clean_files_that_fix_no_default(tmp_path, check):
    assert main(["init", str(tmp_path), "--starter"]) == 0
    library = Library(tmp_path)
    names = [library.label(file) for file in library.own_files()]
    assert names == ["kiosk.yaml", "gallery/9-about.yaml", "punters/sam.yaml"]
    assert check({}) == (0, [])
    text = (tmp_path / "kiosk.yaml").read_text("utf-8")
    given = {
        key: value for key, value in yaml.safe_load(text).items() if value not in (None, "none")
    }
    assert given == {"company": "sam, pete"}
    assert all(re.search(f"(?m)^#?{key}:", text) for key in KioskSetup.__struct_fields__)
    (tmp_path / "kiosk.yaml").write_text(re.sub(r"(?m)^#(?=\w|  )", "", text), "utf-8")
    assert main(["init", str(tmp_path), "--starter"]) == 0
    assert load_kiosk_setup(library).closed
