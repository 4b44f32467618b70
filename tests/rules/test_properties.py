"""What holds for any play under any preset, from before the shuffle to the end of a deal."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from faro.content.house_rules import presets
from faro.content.library import Library
from faro.game.boxes import HonestBox, next_turn
from faro.rules import commands
from faro.rules.calls import possible_orders
from faro.rules.cards import RANK_OF, RANKS
from faro.rules.cases import showings
from faro.rules.decide import decide
from faro.rules.evolve import evolve_all
from faro.rules.refusals import Refusal
from faro.rules.spots import Order, Spot, parse_spot
from faro.rules.table import Table
from tests.rules.stories import as_seen

PRESETS = presets(Library())
SPOTS = [parse_spot(name) for name in ("K", "Q", "4", "Q-K", "4/K", "A-2-3", "odd", "high-card")]
AMOUNTS = (1, 99, 100, 125, 500, 2500, 5000, 5001)


def any_command(table, dice):
    """Mostly aimed at the punter's own stacks, or nearly all would be refused with no_bet."""
    punter, amount = dice.choice(("ann", "bob")), dice.choice(AMOUNTS)
    own = [stack.spot for stack in table.stacks_of(punter) if isinstance(stack.spot, Spot)]
    spot = dice.choice(own * 8 + SPOTS)
    order = dice.choice(
        [Order("K", "K"), *(possible_orders(table.unseen_cards) if table.takes_calls else [])]
    )
    return dice.choice(
        (
            commands.Bet(punter, dice.choice(SPOTS), amount, dice.random() < 0.3),
            commands.Bet(punter, spot, amount),
            commands.Take(punter, spot, dice.choice((None, amount))),
            commands.Move(punter, spot, dice.choice(SPOTS)),
            commands.SetMark(
                punter, spot, dice.choice(("coppered", "barred", "halved")), dice.random() < 0.6
            ),
            commands.Parlay(punter, spot),
            commands.Call(punter, order, amount),
            commands.Withdraw(punter, order),
            commands.Undo(punter),
        )
    )


def deal(rules, bank, pack, luck):
    """Each (table before, command, result, table after) of one deal of random play."""
    dice = Random(luck)
    table = Table(rules, bank, {"ann": 30_000, "bob": 4_000})
    while table.is_open:
        if dice.random() < (0.95 if table.is_last_turn else 0.85):
            command = any_command(table, dice)
        elif table.phase == "opening":
            command = commands.Shuffle(pack[0])
        else:
            command = next_turn(pack, table)
        result = decide(table, command)
        after = table if isinstance(result, Refusal) else evolve_all(table, result)
        yield table, command, result, after
        table = after


def for_any_deal(test):
    deals = given(
        rules=st.sampled_from(list(PRESETS.values())),
        bank=st.sampled_from((500_000, 2_000, 50_000)),
        pack=st.integers(0, 10**9).map(lambda number: HonestBox(number).pack(1)),
        luck=st.integers(0, 10**9),
    )
    return seed(1890)(settings(max_examples=60, deadline=None, database=None)(deals(test)))


@for_any_deal
def test_money_is_conserved_and_never_negative(rules, bank, pack, luck):
    for _, _, _, table in deal(rules, bank, pack, luck):
        assert table.bank + table.worth("ann") + table.worth("bob") == bank + 34_000
        assert min(table.bank, *table.purses.values()) >= 0
        assert all(stack.amount > 0 for stack in table.stacks)
    assert table.stacks == ()


@for_any_deal
def test_the_table_stays_in_good_order(rules, bank, pack, luck):
    for _, _, _, table in deal(rules, bank, pack, luck):
        assert len({(stack.punter, stack.spot) for stack in table.stacks}) == len(table.stacks)
        assert not any(table.is_dead(stack.spot) for stack in table.stacks)
        assert table.seen == pack[: len(table.seen)]
        left = Counter(RANK_OF[card] for card in pack[len(table.seen) :])
        assert all(table.unseen[rank] == left[rank] for rank in RANKS)
        for rank in left:
            ordinary = (s for s in table.stacks_of("ann") if rank in s.spot.ranks and not s.parlays)
            assert sum(stack.amount for stack in ordinary) <= rules.limit


@for_any_deal
def test_a_refusal_changes_nothing(rules, bank, pack, luck):
    dice = Random(luck + 1)
    for _, _, _, table in deal(rules, bank, pack, luck):
        before, command = repr(table), any_command(table, dice)
        if isinstance(decide(table, command), Refusal):
            assert repr(table) == before


@for_any_deal
def test_no_view_depends_on_the_undealt_cards(rules, bank, pack, luck):
    known = luck % 50
    other = pack[:known] + pack[known:][::-1]
    plays = zip(deal(rules, bank, pack, luck), deal(rules, bank, other, luck), strict=False)
    for (_, _, result, table), (_, _, other_result, other_table) in plays:
        if len(table.seen) > known:
            break
        assert (result, table, showings(table)) == (
            other_result,
            other_table,
            showings(other_table),
        )


@for_any_deal
def test_undo_reverses_any_command_exactly(rules, bank, pack, luck):
    for before, command, result, after in deal(rules, bank, pack, luck):
        reversible = hasattr(command, "punter") and not isinstance(command, commands.Undo)
        if reversible and not isinstance(result, Refusal):
            undone = evolve_all(after, decide(after, commands.Undo(command.punter)))
            assert as_seen(undone) == as_seen(before)


@pytest.mark.parametrize("name", PRESETS)
def test_random_play_reaches_every_command_and_outcome(name):
    met = Counter()
    for luck in range(25):
        for _, _, result, _ in deal(PRESETS[name], 500_000, HonestBox(luck).pack(1), luck):
            for event in [] if isinstance(result, Refusal) else result:
                met[getattr(event, "act", None) or getattr(event, "outcome", None)] += 1
    assert {"bet", "take", "move", "bar", "parlay", "undo", "won", "lost", "split"} <= set(met)
    assert bool(met["call"]) == PRESETS[name].soda
    assert bool(met["hockelty"]) == (name == "hockelty")
