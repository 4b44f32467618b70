from collections import Counter

import pytest

from faro.game.boxes import HonestBox
from faro.rules.cards import PACK, RANK_OF

# A seed gives the same packs for good: these may never be changed.
PINNED = {
    (1, 1): "6H JD 4D JS QC AC 10H 10S 5D 10C 6C QH 7S 2H JH 9D KC KS KD 10D 3C 9S AS 3D 6D 8S "
    "4H 8C KH 9H QD 4C 2C 6S 3H 8D JC 5H AH 3S 4S 2S 5S 8H AD 5C QS 2D 7H 7D 7C 9C",
    (1, 2): "3D KD 4D 8S KS QH AD 9C KC 6H 10S 2S 10H 5S 7H 3C 7D 2H AC 4H 5C 9S 6D 6S 10C 2D "
    "4C QC JD 5D 6C 9D QS 2C 3S 7S 8D QD 8C AS 10D JS KH JH AH 3H 7C 8H 5H JC 9H 4S",
    (1890, 1): "3C 2D 6S JD 10H AH 8D 5S 4H 8C QS 8H 9S 7S 4D KD QH 9D 9H 6H KS AS 10S JS 2H 10D "
    "8S JH QC 2C 6D 7H AD 3S 3D 7D 7C 5C QD 2S AC 5D JC 9C 4C 10C 6C KC 3H 4S KH 5H",
}


@pytest.mark.parametrize(("seed", "deal"), PINNED)
def test_a_seed_gives_the_same_pack_for_good(seed, deal):
    assert " ".join(HonestBox(seed).pack(deal)) == PINNED[seed, deal]


@pytest.mark.parametrize("seed", [7, None])
def test_every_card_is_as_likely_in_every_place(seed):
    box, deals = HonestBox(seed), 2600
    packs = [box.pack(deal) for deal in range(deals)]
    assert {frozenset(pack) for pack in packs} == {frozenset(PACK)}
    assert len(set(packs)) == deals

    # The bounds are seven standard deviations wide, so honest luck will not fail them.
    counts = Counter(cell for pack in packs for cell in enumerate(pack))
    chi_square = sum((counts[at, card] - 50) ** 2 / 50 for at in range(52) for card in PACK)
    assert chi_square == pytest.approx(52 * 51, abs=515)
    splits = sum(RANK_OF[p[at]] == RANK_OF[p[at + 1]] for p in packs for at in range(1, 51, 2))
    assert splits / deals == pytest.approx(25 / 17, abs=0.17)
