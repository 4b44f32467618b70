import csv
import errno
import io
import json
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from faro.cli.main import main
from faro.cli.spreadsheet import csv_text

CODES = {"\x1b[2J": r"\x1b[2J", "\x9b2J": r"\x9b2J", "\u202e": r"\u202e", "\x07": r"\x07"}


def simulate(folder, name, *flags):
    punter = {"name": name, "purse": 200, "picks": "cases", "stakes": "flat"}
    (folder / "p.yaml").write_text(json.dumps(punter))
    words = ["--deals", 2, "--seed", 1, "--jobs", 1, "--punters", folder / "p.yaml", *flags]
    assert main(["simulate", *map(str, words)]) == 0


@pytest.mark.parametrize(("code", "shown"), CODES.items(), ids=CODES.values())
@pytest.mark.parametrize(
    "words", ["{}", "--{}", "odds K{}", "referee {}.yaml", "replay {}", "check {}", "--rules {}"]
)
def test_a_control_code_in_an_argument_is_shown_and_not_sent(words, code, shown, capsys):
    assert main([word.format(code) for word in words.split()]) == 2
    printed = "".join(capsys.readouterr())
    assert shown.lower() in printed.lower()
    assert code not in printed


def test_a_control_code_in_a_script_is_shown(tmp_path, capsys):
    (tmp_path / "s.yaml").write_text('punters: {a: 100}\npack: 7D\nplay: ["\\e[2J"]\n')
    assert main(["referee", str(tmp_path / "s.yaml")]) == 2
    assert r"'\x1b[2J' is not a line of play" in capsys.readouterr().err


def test_a_name_keeps_to_its_row_and_comes_through_json_whole(tmp_path, capsys):
    name = "Zoë\u202e\nSplits"
    simulate(tmp_path, name)
    assert r"Zoë\u202e\nSplits  " in capsys.readouterr().out
    simulate(tmp_path, name, "--json")
    assert json.loads(capsys.readouterr().out)["punters"][0]["name"] == name


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *((f"{sign}1+1", f"'{sign}1+1") for sign in "=+-@"),
        (" =1", "' =1"),
        ("\t=1", r"\t=1"),
        ("\r=1", r"\r=1"),
        ("a;=1", "a;'=1"),
        ("Mary-Ann, Esq.", "Mary-Ann, Esq."),
    ],
)
def test_no_text_is_a_formula_and_numbers_stay_numbers(text, cell):
    assert list(csv.reader([csv_text([(text, -5, -0.5, None)], "")])) == [[cell, "-5", "-0.5", ""]]


def test_a_name_is_text_in_the_table_and_the_chart(tmp_path):
    table, chart = tmp_path / "o.csv", tmp_path / "o.svg"
    simulate(tmp_path, "=<b>&\u202e]]>", "--csv", table, "--plot", chart)
    assert table.read_text().splitlines()[1].startswith(r"'=<b>&\u202e]]>,2,")
    assert "=<b>& ]]>" in ElementTree.parse(chart).getroot().itertext()


def test_the_progress_bar_still_returns_to_the_start_of_its_line(tmp_path, monkeypatch):
    class Screen(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", screen := Screen())
    simulate(tmp_path, "Ann")
    *_, full, blank, rest = screen.getvalue().split("\r")
    assert ("100%" in full, blank.isspace(), rest) == (True, True, "")


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_is_no_failure(store, monkeypatch, stream, number):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(number, "closed")

    monkeypatch.setattr(sys, stream, Closed())
    assert main(["usage"]) == 0
    assert not store.home.exists()


def test_a_command_runs_with_no_streams_at_all(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["odds", "K"]), main(["odds", "Z"])) == (0, 2)


def test_the_referee_expands_wildcards_that_the_shell_left(tmp_path, capsys):
    (folder := tmp_path / "deals [old]").mkdir()
    for name in ("b.yaml", "a.yaml", "c.txt"):
        (folder / name).write_text("punters: {ann: 100}\npack: 7D\n")
    assert main(["referee", str(folder / "*.yaml")]) == 0
    headings = [line for line in capsys.readouterr().out.splitlines() if line.startswith("==")]
    assert [Path(line.strip("= ")).name for line in headings] == ["a.yaml", "b.yaml"]
    assert main(["referee", str(folder / "?.yml")]) == 2
    assert "no file matches" in capsys.readouterr().err
