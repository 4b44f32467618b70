import json

import pytest

from faro.cli.main import main
from faro.rules.cards import cards_other_than


def all_but(cards, suits=True):
    return " ".join(card if suits else card[:-1] for card in cards_other_than(cards.split()))


@pytest.fixture
def figures(capsys):
    def ask(*words):
        assert main(["odds", *words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


@pytest.mark.parametrize("seen", ["7D", "7", "7♦", "seven of diamonds"])
def test_the_json_keys_and_exact_fractions(figures, seen):
    assert figures("k", "--seen", seen) == {
        "win": "94/1275",
        "lose": "94/1275",
        "split": "2/425",
        "stand_off": "0",
        "untouched": "1081/1275",
        "next_turn": "1/425",
        "when_decided": "3/194",
        "left_to_ride": "101/4998",
    }


@pytest.mark.parametrize(
    ("words", "edge"),
    [
        (["K"], "1/442"),
        (["K", "--seen", "KS, k, King"], "0"),
        (["K", "--seen", "7D", "--rules", "stuss", "--coppered"], "2/425"),
        (["K", "--seen", "7 7", "--rules", "pharaon"], "3/1225"),
        (["high card"], "1/34"),
        (["9 8"], "1/6"),
        (["8", "8"], "0"),
        (["black black"], "0"),
        (["9 8", "--seen", all_but("9S 8H 2D")], "1/6"),
        (["9 8", "--seen", all_but("9S 8H 8D", suits=False)], "0"),
        (["red black", "--seen", all_but("8S 8H 8D", suits=False)], "0"),
        (["red red", "--seen", all_but("8S 8H 8D")], "0"),
    ],
)
def test_the_edge_on_the_next_turn(figures, words, edge):
    assert figures(*words)["next_turn"] == edge


def test_each_edge_is_labelled_and_a_supposition_is_told(capsys):
    assert main(["odds", "K", "--seen", "7D"]) == main(["odds", "8 8"]) == 0
    told = " ".join(capsys.readouterr().out.split())
    assert "if the next turn decides it 1.55% 3/194 left to ride until decided 2.02%" in told
    assert "supposing that the last three cards are a cat-hop" in told


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["Z"], "is not a spot"),
        (["K/K"], "twice"),
        (["9 8 7"], "is not a call"),
        (["K", "--seen", "7X"], "'7X' is not a card"),
        (["K", "--seen", "7D 5H 7d"], "7D is listed 2 times"),
        (["K", "--seen", "7 7 7S 7 7"], "7 is listed 5 times"),
        (["K", "--seen", "7D 5H"], "half a turn"),
        (["K", "--seen", "7D", "--rules", "pharaon"], "half a turn"),
        (["K", "--seen", "K K K K 2"], "dead"),
        (["K", "--seen", all_but("KS")], "the deal is over"),
        (["K", "--seen", all_but(""), "--rules", "pharaon"], "the deal is over"),
        (["K", "--rules", "salon"], "did you mean 'saloon'"),
        (["9 8", "--seen", "7D"], "3 cards unseen"),
        (["9 8", "--coppered"], "cannot be coppered"),
        (["9 8", "--rules", "pharaon"], "no call"),
        (["9 7", "--seen", all_but("9S 8H 8D")], "the possible calls are 9 8, 8 9, 8 8"),
        (["red red", "--seen", all_but("8S 8H 8D", suits=False)], "give its suit"),
    ],
)
def test_a_question_with_no_answer(capsys, words, cause):
    assert main(["odds", *words]) == 2
    out, error = capsys.readouterr()
    assert out == ""
    assert cause in error
