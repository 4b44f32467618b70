import pytest

from faro.api.odds import bet_odds
from faro.api.simulation import simulate
from faro.errors import FaroError


def test_cards_and_punters_may_be_text_or_lists():
    assert bet_odds("K", seen=["7D", 5, "K"]) == bet_odds("K", seen="7 5H KS") != bet_odds("K")
    assert simulate("pete, avery", deals=2, seed=1) == simulate(["pete", "avery"], deals=2, seed=1)


@pytest.mark.parametrize("wrong", [{"deals": 0}, {"nights": 1.5}, {"jobs": 0}, {"seed": "one"}])
def test_a_count_that_makes_no_sense(wrong):
    with pytest.raises(FaroError, match="whole number"):
        simulate(**wrong)
