import pytest

from faro.errors import FaroError
from faro.rules.spots import parse_order, parse_spot


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("k-q-2-a", "A-2-Q-K"),
        ("3-2/k", "2-3/K"),
        ("10/5", "10/5"),
        ("High-Card", "high-card"),
        ("8-9-10-J-Q-K/A-2-3-4-5-6", "highs"),
        ("A-2-3-4-5-6/8-9-10-J-Q-K", "lows"),
        ("A-3-5-7-9-J-K/2-4-6-8-10-Q", "odd"),
        ("2-4-6-8-10-Q/A-3-5-7-9-J-K", "even"),
    ],
)
def test_a_spot_has_one_name(written, name):
    assert parse_spot(written).name == name


@pytest.mark.parametrize("written", ["", "K/K", "9-9", "/5", "5/", "1", "11", "2/3/4", "highs/7"])
def test_nonsense_is_no_spot(written):
    with pytest.raises(FaroError):
        parse_spot(written)


@pytest.mark.parametrize("written", ["9", "9 8 7", "red 8", "green black"])
def test_nonsense_is_no_call(written):
    with pytest.raises(FaroError):
        parse_order(written)
