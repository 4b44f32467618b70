import pytest

from faro.content.problems import ContentError
from faro.content.script_lines import parse_action
from faro.content.scripts import SCRIPT_KEYS, load_script
from faro.game.script import DealTurns
from faro.rules.cards import PACK
from faro.rules.commands import Bet, Call, Move, Parlay, SetMark, Take, Withdraw
from faro.rules.spots import Order
from faro.rules.spots import parse_spot as spot
from tests.content.folders import library_with

PUNTERS = ("ann", "No", "José", "Black Jake", "Black", "turn")


@pytest.fixture
def load(tmp_path):
    def load(text, **others):
        files = {f"deals/{name}.yaml": text for name, text in {"a": text, **others}.items()}
        return load_script(library_with(tmp_path, files), tmp_path / "deals/a.yaml")

    return load


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("ANN  Bets $1,000 on the Queen.", Bet("ann", spot("Q"), 100_000)),
        ("no bets 5.00 on T–9, Coppered", Bet("No", spot("9-10"), 500, True)),
        ("JOSÉ takes 5 from high card", Take("José", spot("high-card"), 500)),
        ("black jake takes K", Take("Black Jake", spot("K"))),
        ("black moves 5 / 10 to lows", Move("Black", spot("5/10"), spot("lows"))),
        ("turn parlays q", Parlay("turn", spot("Q"))),
        ("ann unhalves 2", SetMark("ann", spot("2"), "halved", False)),
        ("ann bars 2", SetMark("ann", spot("2"), "barred", True)),
        ("ann calls T, queen for 5", Call("ann", Order("10", "Q"), 500)),
        ("ann withdraws Red-Black", Withdraw("ann", Order("red", "black"))),
        ("Turn", DealTurns(1)),
        ("turn 23", DealTurns(23)),
    ],
)
def test_a_line_of_play(line, action):
    assert parse_action(line, PUNTERS) == action


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("anne bets 5 on K", "unknown punter 'anne'; did you mean 'ann'?"),
        ("ann bet 5 on K", "unknown command 'bet'; did you mean 'bets'?"),
        ("ann bets 5 K", "write it as in 'ann bets 10 on Q'"),
        ("ann bets 0 on K", "too little"),
        ("ann takes -1 from K", "negative"),
        ("ann bets 1,5 on K", "ambiguous"),
        ("ann bets 5 on K/K", "names the K twice"),
        ("ann calls 9 for 5", "not a call"),
        ("turn 0", "out of range"),
        ("shuffle", "not a line of play"),
    ],
)
def test_a_line_that_makes_no_sense_is_named(load, line, cause):
    with pytest.raises(ContentError) as raised:
        load(f"punters: {{ann: 5}}\nplay:\n  - turn\n  - {line}")
    (problem,) = raised.value.problems
    assert problem.line == 4
    assert cause in problem.message


def test_only_the_punters_are_required(load):
    script = load("punters: {No: $1,000}\nplay:")
    assert (script.punters, script.bank, script.pack) == ({"No": 100_000}, 500_000, PACK)
    assert (script.play, script.expect) == ((), None)


def test_the_cards_left_out_follow_in_order(load):
    assert load("punters: {ann: 5}\npack: 2S, kc").pack[:4] == ("2S", "KC", "AS", "3S")


def test_play_may_be_a_block_of_lines(load):
    script = load("punters: {ann: 5}\nplay: |\n  turn\n\n  turn 2")
    assert [line.action.count for line in script.play] == [1, 2]


@pytest.mark.parametrize("rules", ["ours.yaml", "ours", "{like: ours.yaml}", "{limit: 7}"])
def test_rules_may_lie_beside_the_script(load, rules):
    assert load(f"rules: {rules}\npunters: {{ann: 5}}", ours="limit: 7").rules.limit == 700


def test_the_problems_of_its_rules_are_reported_with_its_own(load):
    with pytest.raises(ContentError) as raised:
        load("rules: ours.yaml\npunters: {ann: -5}\nexpect: {refused: [nobet]}", ours="limt: 7")
    where = [(problem.file, problem.line) for problem in raised.value.problems]
    assert where == [("deals/a.yaml", 2), ("deals/a.yaml", 3), ("deals/ours.yaml", 1)]


def test_a_flood_of_problems_is_cut_short(load):
    with pytest.raises(ContentError, match=r"more than 200 problems[^\n]*$") as raised:
        load("punters: {ann: 5}\npack: " + "XX " * 100 + " ".join(f"X{n}" for n in range(50_000)))
    assert len(raised.value.problems) <= 201


def test_the_keys_are_a_promise():
    assert SCRIPT_KEYS == ("rules", "bank", "punters", "pack", "play", "expect")
