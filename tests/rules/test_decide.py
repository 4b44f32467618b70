from faro.rules.commands import Bet, Gather, Leave, Shuffle, Sit
from faro.rules.decide import decide
from faro.rules.evolve import evolve_all
from faro.rules.house import HouseRules
from faro.rules.spots import parse_spot
from faro.rules.table import Table
from tests.rules.stories import story


def after(table, *commands):
    for command in commands:
        table = evolve_all(table, decide(table, command))
    return table


def test_a_bet_made_before_the_shuffle_is_not_settled_by_the_soda():
    empty = Table(HouseRules(), 1000)
    table = after(empty, Sit("ann", 500), Bet("ann", parse_spot("K"), 100), Shuffle("KD"))
    assert (table.soda, table.unseen[13], table.staked("ann"), table.bank) == ("KD", 3, 100, 1000)


def test_a_new_deal_keeps_the_money_and_nothing_else():
    over = story("KD 5H QS", "ann bets 10 on Q; turn; ann takes Q; turn 24").table
    purses = {"ann": 101_000, "bob": 100_000}
    assert after(over, Gather()) == Table(HouseRules(), 99_000, purses, deal=2)


def test_a_broken_bank_deals_no_more():
    broken = story("KD 5H QS", "ann bets 10 on Q; turn", bank=1000).table
    assert decide(broken, Gather()) == "deal_over"


def test_a_punter_who_leaves_takes_only_their_own_stakes():
    table = after(story("AS", "ann bets 10 on Q; bob bets 5 on Q").table, Leave("ann"))
    assert ([s.punter for s in table.stacks], list(table.purses)) == (["bob"], ["bob"])
