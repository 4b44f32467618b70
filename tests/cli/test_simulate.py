import csv
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from faro.cli.main import main

FLAT = "name: Zoë\npurse: 200\npicks: {system: random}\nstakes: {system: flat, amount: 5}\n"


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_punter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("zoe.yaml").write_text(FLAT, encoding="utf-8")


def test_the_json_the_csv_and_the_plot(capsys):
    flags = "--deals 20 --seed 1 --punters zoe.yaml,pete,pete --json --csv a.csv --plot a.svg"
    assert main(["simulate", *flags.split()]) == 0
    out, error = capsys.readouterr()
    result = json.loads(out)
    zoe = result["punters"][0]
    assert list(result) == ["seed", "deals", "nights", "splits_per_deal", "bank_broken", "punters"]
    assert list(zoe) == ["name", "decided", "net", "edge", "edge_interval", "ruined"]
    assert [each["name"] for each in result["punters"]] == ["Zoë", "Dutch Pete", "Dutch Pete (2)"]
    assert (result["deals"], zoe["edge"], error) == (20, -zoe["net"] / zoe["decided"], "")
    head, row, *_ = csv.reader(Path("a.csv").read_text(encoding="utf-8-sig").splitlines())
    assert ",".join(head) == "name,deals,decided,net,edge,edge_low,edge_high,ruined"
    figures = [20, zoe["decided"], zoe["net"], zoe["edge"], *zoe["edge_interval"], 0.0]
    assert row == ["Zoë", *map(str, figures)]
    assert ">Dutch Pete (2)<" in Path("a.svg").read_text(encoding="utf-8")


def test_an_unseeded_run_tells_the_seed_that_repeats_it(capsys):
    assert main(["simulate", "--nights", "2", "--deals", "2"]) == 0
    told = capsys.readouterr().out
    seed = told.splitlines()[0].split()[-1]
    assert main(["simulate", "--nights", "2", "--deals", "2", "--seed", seed]) == 0
    assert capsys.readouterr().out == told
    assert "The Professor" in told


def test_a_follower_alone_has_no_edge(capsys):
    assert main(["simulate", "--deals", "2", "--punters", "josie", "--plot", "a.svg"]) == 0
    assert "no bets" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--deals 0", "--deals: '0' is out of range"),
        ("--nights many", "--nights: 'many' is not a whole number"),
        ("--jobs -1", "--jobs: '-1' is out of range"),
        ("--bank 0", "the bank: '0' is too little"),
        ("--punters peet", "did you mean 'pete'"),
        ("--punters ,", "no punters"),
        ("--punters zoe.yaml --rules high.yaml", "Zoë has $200, under the house's minimum"),
        ("--plot a.png", "end its name in .svg"),
        ("--csv a.svg --plot a.svg", "the same file"),
        ("--csv a.csv --plot nowhere/a.svg", "cannot be written"),
        ("--csv .", "cannot be written"),
    ],
)
def test_bad_input_is_refused_before_the_run(capsys, flags, cause):
    Path("high.yaml").write_text("minimum: 500\nlimit: 900")
    assert main(["simulate", *flags.split()]) == 2
    out, error = capsys.readouterr()
    assert (out, sorted(file.name for file in Path().iterdir())) == ("", ["high.yaml", "zoe.yaml"])
    assert cause in error


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_terminal_shows_progress_and_ctrl_c_reports_what_was_finished(jobs):
    screen, terminal = os.openpty()
    flags = ["--deals", "1,000,000", "--punters", "zoe.yaml", "--json", "--jobs", jobs]
    with subprocess.Popen(
        [sys.executable, "-m", "faro", "simulate", *flags],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        # A test run in the background would pass on its own deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        os.close(terminal)
        shown = b""
        while b" 100 of 1,000,000 deals" not in shown:
            shown += os.read(screen, 1000)
        os.killpg(run.pid, signal.SIGINT)
        while b"stopped after" not in shown:
            shown += os.read(screen, 1000)
        result = json.load(run.stdout)
    os.close(screen)
    assert run.returncode == 130
    assert 100 <= result["deals"] < 1_000_000
    assert b"Traceback" not in shown


@pytest.mark.parametrize(
    ("flags", "decided_and_net"),
    [
        ("--deals 12", [(20000, 1000), (53000, -2400), (69000, 2000), (243000, -35500)]),
        ("--punters harlan --deals 30", [(546000, 1000)]),
        ("--punters inez --rules pharaon --nights 4 --bank 30", [(283000, 5000)]),
        (
            "--punters belle,josie,quill,otis --box needle --deals 6",
            [(25000, -5500), (12200, 3000), (52600, -6300), (58500, -12500)],
        ),
        (
            "--punters pete,avery --box brace --rules hockelty --nights 3 --deals 4",
            [(58800, -21300), (52400, -25800)],
        ),
    ],
)
def test_a_seed_gives_the_result_that_it_always_gave(capsys, flags, decided_and_net):
    assert main(["simulate", "--json", "--seed", "1", *flags.split()]) == 0
    punters = json.loads(capsys.readouterr().out)["punters"]
    assert [(each["decided"], each["net"]) for each in punters] == decided_and_net
