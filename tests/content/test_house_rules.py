from fractions import Fraction

import pytest

from faro.content.house_rules import check_rules, load_rules, presets
from faro.content.library import Library
from faro.errors import FaroError
from faro.rules.house import HouseRules
from tests.content.folders import library_with

EVERY_KEY = """\
minimum: 0.25
Limit: $1,000
case limit: 12.50
parlays: Unlimited
running_limit: 4000
first_card: wins
split: all
high_card_pair: push
bar: until lifted
hock: bank
soda: off
call_pays: 9:2
cat_hop_pays: 3 to 1
"""


def test_the_six_presets_with_saloon_first():
    assert list(presets(Library()).items()) == [
        ("saloon", HouseRules()),
        ("hockelty", HouseRules(hock="bank")),
        ("maskelyne", HouseRules(first_card="wins")),
        ("pharaon", HouseRules(soda=False)),
        ("quinn", HouseRules(bar="until_lifted", case_limit=2500, parlays=None)),
        ("stuss", HouseRules(split="all")),
    ]


def test_every_key_is_read(tmp_path):
    assert load_rules(library_with(tmp_path, {"rules/Ours.yml": EVERY_KEY}), "OURS") == HouseRules(
        minimum=25,
        limit=100_000,
        case_limit=1250,
        parlays=None,
        running_limit=400_000,
        first_card="wins",
        split="all",
        high_card_pair="push",
        bar="until_lifted",
        hock="bank",
        soda=False,
        call_pays=Fraction(9, 2),
        cat_hop_pays=Fraction(3),
    )


def test_a_change_to_saloon_reaches_every_preset(tmp_path):
    library = library_with(tmp_path, {"rules/saloon.yaml": "like: saloon\nlimit: 75"})
    assert {rules.limit for rules in presets(library).values()} == {7500}


def test_a_file_like_its_own_name_starts_from_the_shipped_one(tmp_path):
    library = library_with(tmp_path, {"rules/quinn.yaml": "like: quinn\ncase_limit: none"})
    assert load_rules(library, "quinn") == HouseRules(bar="until_lifted", parlays=None)


def test_two_files_may_not_be_like_each_other(tmp_path):
    library = library_with(tmp_path, {"rules/saloon.yaml": "like: stuss"})
    with pytest.raises(FaroError, match=r"rules/saloon\.yaml:1: 'stuss' leads back"):
        load_rules(library, "stuss")


def test_a_path_is_relative_to_the_file_that_names_it(tmp_path):
    library_with(tmp_path, {"a/x.yaml": "like: ..\\b\\y.yaml\nlimit: 9", "b/y.yaml": "minimum: 2"})
    assert load_rules(Library(), "a/x.yaml", tmp_path) == HouseRules(minimum=200, limit=900)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("limit: 5\nminimum: 10", "2: the minimum of $10 is above the limit of $5"),
        ("\ncase_limit: 0.5", "2: the minimum of $1 is above the case_limit"),
        ("minimum: 60\nlimit: lots", "2: 'lots' is not an amount"),
        ("like: quin", "1: unknown house rules 'quin'; did you mean 'quinn'?"),
        ("like: gone.yaml", "1: there is no rules file"),
        ("like: ours", "1: 'ours' leads back to this file"),
        ("parlays: lots", "1: 'lots' is not a whole number"),
        ("# nothing", "1: the file is empty"),
        ("limit:100", "1: the file should hold keys"),
    ],
)
def test_a_mistake_is_one_problem(tmp_path, text, problem):
    (found,) = check_rules(library_with(tmp_path, {"rules/ours.yaml": text}))
    assert str(found).startswith(f"rules/ours.yaml:{problem}")


@pytest.mark.parametrize("name", ["", "x" * 5000, "no\0such"], ids=["empty", "long", "nul"])
def test_an_impossible_name_is_a_plain_error(name):
    with pytest.raises(FaroError):
        load_rules(Library(), name)
