import json
from pathlib import Path

import pytest

from faro.cli.main import main
from faro.game.commentary import REASONS
from faro.rules.refusals import Refusal

CASES = Path(__file__).parent.parent / "cases"
HEAD = "bank: 1000\npunters: {ann: 100}\npack: KD 5H QS\n"


@pytest.fixture
def referee(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*texts, flags=()):
        names = [f"{number}.yaml" for number in range(len(texts))]
        for name, text in zip(names, texts, strict=True):
            Path(name).write_text(text, encoding="utf-8")
        return main(["referee", *names, *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("case", sorted(CASES.glob("*.yaml")), ids=lambda case: case.stem)
def test_each_case_ends_as_it_expects(case, capsys):
    assert main(["referee", str(case)]) == 0
    assert capsys.readouterr().out.endswith("That is what the script expects.\n")


def test_json_has_one_step_for_each_line(referee):
    play = "play: [ann bets 10 on Q, ann bars 4, turn 99, turn 2]"
    status, out, err = referee(HEAD + play, flags=["--json"])
    bet, refused, dealt, over = json.loads(out)["steps"]
    assert (status, err, out.count("\n")) == (0, "", 1)
    assert bet == {
        "refused": None,
        "bank": 100000,
        "purses": {"ann": 9000},
        "staked": {"ann": 1000},
    }
    assert refused == bet | {"refused": "no_bet"}
    assert (dealt["refused"], dealt["staked"]) == (None, {"ann": 0})
    assert over == dealt | {"refused": "deal_over"}


def test_words_tell_the_deal(referee):
    _, out, _ = referee(HEAD + "play: [ann bets 10 on Q, turn, ann parlays Q, ann bars 4]")
    assert out.splitlines() == [
        "The soda is KD.",
        "ann bets $10 on Q.",
        "Turn 1: 5H loses, QS wins.",
        "  ann wins $10 on Q.",
        "ann parlays $10 on Q, making $20.",
        "ann bars 4: refused, as the punter has no stack there (no_bet).",
        "The bank has $990.",
        "ann has $90 in the purse and $20 staked.",
    ]


def test_every_refusal_has_words():
    assert set(REASONS) == set(Refusal)


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ("{bank: 999, refused: no_bet}", "the bank to be $999, but it is $1,000"),
        ("{purses: {ANN: 5}, refused: [no_bet]}", "ann's purse to be $5, but it is $100"),
        ("{staked: {ann: 5}, refused: [no_bet]}", "ann's stake to be $5, but it is $0"),
        ("{bank: 1000}", "the refusals to be [], but they are [no_bet]"),
    ],
)
def test_a_mismatch_is_status_1(referee, expect, message):
    status, out, err = referee(f"{HEAD}play: [ann bars 4]\nexpect: {expect}", flags=["--json"])
    assert (status, err) == (1, f"0.yaml: expected {message}\n")
    assert len(json.loads(out)["steps"]) == 1


def test_a_bad_script_does_not_stop_the_rest(referee):
    scripts = HEAD + "play: [bob bets 1 on K]", HEAD + "expect: {bank: 1}", HEAD
    status, out, err = referee(*scripts, flags=["--json"])
    assert (status, out) == (2, '{"steps": []}\n' * 2)
    assert err.startswith("0.yaml:4: unknown punter 'bob'; choose from ann\n1.yaml: expected")
