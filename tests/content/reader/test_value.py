from datetime import date, time
from fractions import Fraction

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from faro.content.problems import ContentError
from faro.content.reader import read_yaml_text
from faro.content.reader.notation import parse_rank
from faro.content.reader.times import parse_clock, parse_date
from faro.rules.spots import parse_spot

PARSERS = {"clock": parse_clock, "date": parse_date, "rank": parse_rank}
READINGS = {
    "money": {
        **dict.fromkeys(["1000", "$1,000", "1,000.00", "1 000", "1000 $", "1000 dollars"], 100000),
        **dict.fromkeys(["0.25", ".25", "25¢", "25 cents", "$ 0.250"], 25),
        "0123": 12300,
    },
    "count": {"3": 3, "3.0": 3, "010": 10, "1,000": 1000},
    "yes_no": {"yes": True, "On": True, "TRUE": True, "No": False, "off": False},
    "payout": {**dict.fromkeys(["4", "4:1", "4 to 1", "4–1", "4-TO-1", "8/2"], 4), "4.5": 4.5},
    "share": dict.fromkeys(["25%", "25 %", "0.25", "1/4", "1 in 4"], Fraction(1, 4)),
    "clock": {
        **dict.fromkeys(["17:00", "5 pm", "5PM", "5:00 p.m.", "17.00", "17:00:00"], time(17)),
        **{"12 am": time(0), "12 pm": time(12), "Noon": time(12), "9:30": time(9, 30)},
    },
    "date": dict.fromkeys(
        ["2027-03-14", "14 March 2027", "Mar 14th, 2027", "3/14/2027", "14.3.2027"],
        date(2027, 3, 14),
    ),
    "text": {"0123": "0123", "No": "No", "4:1": "4:1", "null": "null"},
    "rank": {"T": 10, "queen": 12, "Sixes": 6, "a": 1},
    "spot": {
        **dict.fromkeys(["t–9", "nine - ten", "10—9"], parse_spot("9-10")),
        **dict.fromkeys(["High Card", "high_card"], parse_spot("high-card")),
    },
    "cards": dict.fromkeys(
        ["10H QS", "th, q♠", "[T♥️, Queen of Spades]", "ten of hearts; qs,", "10♥Q♠", "10 H Q S"],
        ("10H", "QS"),
    ),
    "translated": {
        "Hi": {"en": "Hi"},
        "{EN: Hi, no: Hei}": {"en": "Hi", "no": "Hei"},
        "{es: Hola}": {"en": "Hola", "es": "Hola"},
    },
}
REFUSALS = {
    "money": {
        **dict.fromkeys(["1,5", "1.000,50", "10,00", "1.000", "$2.500"], "ambiguous"),
        **dict.fromkeys(["-5", "−$5", "$-5"], "negative"),
        **dict.fromkeys(["nan", "1e3", "€5", "$", "9" * 5000], "not an amount"),
        **{"0.125": "fraction of a cent", "0": "too little", "": "no value", "[5]": "one value"},
        "9" * 18: "too much",
    },
    "count": {"2.5": "not a whole number", "-1": "out of range", "1.000": "ambiguous"},
    "yes_no": {"maybe": "neither yes nor no"},
    "payout": {"4:0": "not a payout", "-4": "out of range", "4 for 1": "not a payout"},
    "share": {"25": "not between", "1/0": "not a share"},
    "clock": {"5": "ambiguous", "25:00": "not a time", "13 pm": "not a time"},
    "date": {"1/2/2027": "2027-01-02 or 2027-02-01", "2027-02-30": "not a date"},
    "spot": {"K/K": "twice", "1": "not a spot"},
    "cards": {"QS q♠": "QS is repeated", "1H": "not a card", "[{Q: S}]": "one value"},
    "translated": {"{Note: this}": "not a language code"},
}


def rows(table):
    return [
        pytest.param(kind, text, result, id=f"{kind} {text[:20]}")
        for kind, results in table.items()
        for text, result in results.items()
    ]


def convert(kind, text):
    with read_yaml_text(f"# A comment\nkey: {text}", "a.yaml") as root:
        value = root.fields("key")["key"]
        return value.convert(PARSERS[kind], None) if kind in PARSERS else getattr(value, kind)()


@pytest.mark.parametrize(("kind", "text", "meaning"), rows(READINGS))
def test_a_value_is_read_as_people_write_it(kind, text, meaning):
    assert convert(kind, text) == meaning


@pytest.mark.parametrize(("kind", "text", "cause"), rows(REFUSALS))
def test_a_doubtful_value_is_refused_with_its_line(kind, text, cause):
    with pytest.raises(ContentError, match=rf"^a\.yaml:2: .*{cause}"):
        convert(kind, text)


def test_every_problem_is_reported_once_in_the_order_of_the_lines():
    text = "Case Limit: 1,5\nstake: 5\npicks: hunk\ncase_limit: 2\npack: >\n  AS\n  2S XX"
    with pytest.raises(ContentError) as raised, read_yaml_text(text, "a.yaml") as root:
        fields = root.fields("name", "stakes", "picks", "case_limit", "pack")
        fields["pack"].cards()
        fields["picks"].choice(["cases", "hunch"])
        fields["stakes"].money()
        fields["case_limit"].money()
        fields["name"].text()
    assert [(p.line, p.message.split(";")[0]) for p in raised.value.problems] == [
        (1, "the comma in '1,5' is ambiguous"),
        (1, "the key 'name' is missing"),
        (2, "unknown key 'stake'"),
        (3, "'hunk' is not a choice for 'picks'"),
        (4, "the key 'case_limit' is repeated from line 1"),
        (7, "'XX' is not a card"),
    ]
    assert "a.yaml:2: unknown key 'stake'; did you mean 'stakes'?" in str(raised.value)


PIECES = [
    *"\n\n \t:-[]{},#&*!|>'\"“”‘’–%?$./\\0159aQ²٣İſ",
    ": ",
    "- ",
    "<<",
    "---",
    "pm",
    "&a ",
    "*a",
]


@seed(1914)
@settings(max_examples=120, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_value_or_a_problem_with_a_line(text):
    for kind in READINGS:
        try:
            convert(kind, text)
        except ContentError as error:
            assert all(1 <= problem.line <= text.count("\n") + 2 for problem in error.problems)
