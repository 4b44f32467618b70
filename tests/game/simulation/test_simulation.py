import pickle
import random
import re
from fractions import Fraction
from statistics import stdev
from typing import get_args
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from faro.content.library import Library
from faro.content.punters import load_punters
from faro.game.boxes import HonestBox, SetBox
from faro.game.port import LiveGame
from faro.game.record import Opening
from faro.game.simulation.chart import purse_chart
from faro.game.simulation.nights import play_nights
from faro.game.simulation.plan import MOST_CHART_POINTS, Plan
from faro.game.simulation.totals import Sums
from faro.game.simulation.workers import running_totals
from faro.odds import expected_gain, odds_at
from faro.punters.profile import Habits, Leaves, PickingSystem, StakingSystem
from faro.rules.cards import cards_other_than
from faro.rules.events import Turned
from faro.rules.evolve import evolve_all
from faro.rules.house import HouseRules
from faro.rules.spots import HIGH_CARD, parse_spot
from faro.rules.table import Table
from tests.punters.seating import punter

SHIPPED = load_punters(Library())


def plan_for(*profiles, **changes):
    plan = Plan(rules=HouseRules(), bank=5000_00, profiles=profiles, seed=7, deals=1)
    return replace(plan, **changes)


def played(plan, jobs=1):
    return list(running_totals(plan, jobs))[-1]


def box_topped_with(cards):
    top = cards.split()
    return lambda seed: SetBox((*top, *cards_other_than(top)), HonestBox(seed))


def test_the_table_and_the_simulator_log_the_same_events():
    company = ("pete", "professor", "harlan", "josie")
    opening = Opening(
        rules=HouseRules(), bank=5000_00, player="you", seed=7, seats=4, company=company, deals=3
    )
    game = LiveGame(opening, HonestBox(7), SHIPPED).begin(200_00)
    while not game.record.ending:
        game.advance()
    _your_seat, *at_the_table = game.record.steps

    simulated = []
    plan = plan_for(*map(SHIPPED.get, company), deals=3, nights=1)
    play_nights(plan, range(1), listener=simulated.append)
    assert simulated == at_the_table
    assert sum(isinstance(step.events[0], Turned) for step in simulated) == 75


@pytest.mark.parametrize("stakes", get_args(StakingSystem))
def test_a_punter_who_stands_pat_would_have_done_nothing_if_asked(stakes, monkeypatch):
    habits = Habits(), Habits(coppers=0.5, parlays=0.5), Habits(calls=1), Habits(bars=0.2)
    plans = [
        plan_for(punter(picks, stakes, at_once=1, habits=habit, leaves=Leaves(ahead=20_00)))
        for picks in get_args(PickingSystem)
        for habit in habits
    ]

    def steps():
        heard = []
        for seed, plan in enumerate(plans):
            play_nights(replace(plan, seed=seed), range(1), listener=heard.append)
        return heard

    left_alone = steps()
    monkeypatch.setattr("faro.game.night.stands_pat", lambda *_: False)
    assert left_alone == steps()


def test_a_deal_counted_by_hand():
    # The queen wins $5, is split for $2.50, and loses $5.
    plan = plan_for(punter(), box=box_topped_with("2C 3S QS QH QD QC 4S"))
    (sums,) = played(plan).punters
    assert (sums.net, sums.decided, sums.edge) == (-2_50, 15_00, 1 / 6)


def test_only_the_playing_part_is_decided():
    half, barred = punter(habits=Habits(halves=1)), punter(key="bo", habits=Habits(bars=1))
    totals = played(plan_for(half, barred, box=box_topped_with("2C 3S QS QH QD QC 4S")))
    assert [(sums.decided, sums.edge) for sums in totals.punters] == [(7_50, 1 / 6), (0, None)]


def test_ruin_is_for_good_and_ends_a_night_early():
    ann, bo = punter(purse=5_00), punter(key="bo", spots="K", purse=5_00)
    totals = played(plan_for(ann, bo, deals=9, nights=4, box=box_topped_with("2C QS 3S KS 4S")))
    assert [(sums.ruined, sums.net) for sums in totals.punters] == [(4, -20_00)] * 2
    assert (totals.nights, totals.deals) == (4, 4)


def test_a_broken_bank_pays_what_it_has_and_is_refilled():
    totals = played(plan_for(punter(), deals=3, bank=3_00, box=box_topped_with("2C 3S QS")))
    assert (totals.banks_broken, totals.punters[0].net) == (3, 9_00)


def test_results_agree_with_the_exact_odds():
    rules = HouseRules(split="all")
    high_card, cases = punter(spots="high-card"), punter("cases", key="bo", at_once=1)
    totals = played(plan_for(high_card, cases, rules=rules, deals=600))
    low, high = totals.punters[0].edge_interval(totals.deals)
    assert 0 < low < odds_at(Table(rules, 0), HIGH_CARD).when_decided < high
    low, high = totals.punters[1].edge_interval(totals.deals)
    assert low < 0 < high
    assert totals.splits / totals.deals == pytest.approx(25 / 17, abs=0.1)


def test_a_flat_bettors_loss_is_what_the_odds_predicted_turn_by_turn():
    plan = plan_for(punter("random", at_once=13), rules=HouseRules(split="all"), deals=100)
    predicted, net = Fraction(), Sums()
    for night in range(plan.deals):
        steps, table = [], Table(plan.rules, plan.bank)
        net += play_nights(plan, range(night, night + 1), listener=steps.append).punters[0]
        for step in steps:
            if isinstance(step.events[0], Turned):
                predicted += expected_gain(table, "ann")
            table = evolve_all(table, step.events)
    low, high = net.edge_interval(plan.deals)
    # The 95% interval is missed by one seed in twenty, and one twice as wide hardly ever.
    assert abs(-predicted / net.decided - net.edge) < high - low < net.edge / 2


def test_the_interval_is_the_usual_one_when_every_deal_decides_as_much():
    nets, sums = [random.Random(n).randrange(-500, 500) for n in range(50)], Sums()
    for net in nets:
        sums.count_deal(net, 1000, 0)
    low, high = sums.edge_interval(50)
    assert (high - low) / 2 == pytest.approx(1.96 * stdev(nets) / 1000 / 50**0.5, rel=1e-4)


@pytest.mark.parametrize("length", [{"deals": 210}, {"deals": 4, "nights": 55}])
def test_one_seed_gives_one_result_for_any_number_of_jobs(length):
    plan = plan_for(SHIPPED["inez"], **length)
    alone = played(plan)
    assert alone == played(plan, jobs=3)
    assert alone != played(replace(plan, seed=8), jobs=2)


def test_high_card_is_itself_in_another_process():
    assert pickle.loads(pickle.dumps(parse_spot("high-card"))) is HIGH_CARD


def test_an_endless_run_starts_at_once_keeps_little_and_can_be_stopped():
    plan = plan_for(punter(), deals=10**12)
    so_far = running_totals(plan, jobs=2)
    first, second = next(so_far), next(so_far)
    so_far.close()
    assert (first.deals, second.deals) == (100, 200)
    assert list(second.punters[0].net_by_point) == [0]
    assert plan.deals_a_point * MOST_CHART_POINTS >= plan.deals


@pytest.mark.parametrize(("length", "end"), [({"deals": 4}, 490), ({"nights": 4}, 497.5)])
def test_the_chart_draws_each_purse_against_its_axis(length, end):
    ann = replace(punter(), name={"en": "Ann & <Co>"})
    plan = plan_for(ann, box=box_topped_with("2C 3S QS QH QD QC 4S"), **length)
    chart = ElementTree.fromstring(purse_chart(plan, played(plan)))
    labels = {text.text: float(text.get("y")) - 5 for text in chart.findall("{*}text")}
    assert "Ann & <Co>" in labels
    heights = re.findall(r",([\d.]+)", chart.find("{*}polyline").get("points"))
    purses = [500 * (labels["$0"] - float(y)) / (labels["$0"] - labels["$500"]) for y in heights]
    assert (purses[0], purses[-1]) == pytest.approx((500, end), abs=0.2)
