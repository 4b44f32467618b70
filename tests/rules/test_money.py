import pytest

from faro.rules.money import dollars


@pytest.mark.parametrize(
    ("cents", "text"), [(0, "$0"), (25, "$0.25"), (100000, "$1,000"), (-250, "-$2.50")]
)
def test_cents_are_written_only_when_there_are_some(cents, text):
    assert dollars(cents) == text
