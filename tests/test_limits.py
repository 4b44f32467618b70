from itertools import repeat

import pytest

from faro import FaroError, bet_odds, run_script, simulate
from faro.cli.main import main
from faro.content.kiosk import load_kiosk_setup
from faro.content.lessons import load_lessons
from faro.content.library import Library
from faro.content.punters import load_punters

ENORMOUS = 10**5000
PUNTER = "name: A\npurse: 9\nstakes: flat\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["simulate", "--punters", "pete," * 20_000], "more than 100 punters"),
        (["simulate", "--deals", "1" + "0" * 13], "1 to 1,000,000,000,000"),
        (["simulate", "--nights", "1" + "0" * 13], "1 to 1,000,000,000,000"),
        (["simulate", "--jobs", "1025"], "1 to 1,024"),
        (["simulate", "--seed", "9" * 41], "at most 40 digits"),
        (["odds", "K", "--seen", "7 " * 53], "more than 52 cards"),
        (["referee", *["a.yaml"] * 10_001], "more than 10,000 scripts"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[1],
)
def test_a_flag_over_its_limit_is_refused(words, cause, capsys):
    assert main(words) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: simulate(repeat("pete")), "more than 100 punters"),
        (lambda: simulate(5), "text or a list"),
        (lambda: simulate([5]), "unknown punter"),
        (lambda: simulate(deals=ENORMOUS), "number of deals"),
        (lambda: simulate(nights=10**12 + 1), "number of nights"),
        (lambda: simulate(jobs=1025), "number of jobs"),
        (lambda: simulate(seed=-ENORMOUS), "40 digits"),
        (lambda: simulate(bank=ENORMOUS), "the bank"),
        (lambda: bet_odds("K", seen=repeat("7")), "more than 52 cards"),
        (lambda: bet_odds(ENORMOUS), "is not a"),
        (lambda: run_script("\n" * 1_000_001), "1,000,000 letters"),
        (lambda: run_script("punters: {a: 1}\nplay: |\n" + "  turn\n" * 5001), "more than 5,000"),
    ],
)
def test_an_argument_over_its_limit_is_refused(call, cause):
    with pytest.raises(FaroError, match=cause):
        call()


def test_the_limits_themselves_are_allowed():
    assert len(simulate(["professor"] * 100, deals=1, seed=10**40 - 1).punters) == 100
    assert len(run_script("punters: {a: 1}\nplay:\n" + "- turn\n" * 5000).steps) == 5000


@pytest.mark.parametrize(
    ("load", "name", "start", "entry", "most"),
    [
        (load_punters, "punters/a", f"{PUNTER}picks: cases\nsays:\n wins:\n", " - Ha\n", 1000),
        (load_punters, "punters/a", f"{PUNTER}picks:\n system: groups\n spots: ", "K,", 1000),
        (load_lessons, "lessons/a", "title: A\npack: 7D\nsteps:\n", "- say: Hello\n", 200),
        (load_kiosk_setup, "kiosk", "closed:\n", "- 25 December\n", 1000),
        (load_kiosk_setup, "kiosk", "closed:\n", "- 1 May, 2 May\n", 500),
        (load_kiosk_setup, "kiosk", "closed: 1 May", ", 2 May", 999),
        (load_kiosk_setup, "kiosk", "hours: 10:00 to 11:00", ", 12:00 to 13:00", 999),
    ],
    ids=["sayings", "spots", "steps", "closures", "pairs of closures", "a line of them", "hours"],
)
def test_a_list_in_a_file_holds_so_many_and_no_more(tmp_path, load, name, start, entry, most):
    file = tmp_path / f"{name}.yaml"
    file.parent.mkdir(exist_ok=True)
    file.write_text(start + entry * most)
    load(Library(tmp_path))
    file.write_text(start + entry * (most + 1))
    with pytest.raises(FaroError, match=r"has more than [\d,]+ entries"):
        load(Library(tmp_path))
