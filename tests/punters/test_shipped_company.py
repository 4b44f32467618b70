from collections import Counter
from itertools import combinations
from random import Random
from typing import get_args

import pytest

from faro.content.library import Library
from faro.content.punters import load_punters
from faro.game.boxes import HonestBox
from faro.game.night import Night
from faro.game.record import Opening
from faro.punters.profile import Occasion
from faro.punters.talk import remark
from faro.rules.events import Left, Staked, Turned
from faro.rules.evolve import evolve_all
from faro.rules.house import HouseRules
from faro.rules.table import Table

SHIPPED = load_punters(Library())
USUAL = ("pete", "avery", "professor", "harlan")


def one_deal(company, seed):
    """Each step's events, with the table before it."""
    steps, table = [], Table(HouseRules(), 5000_00)
    opening = Opening(
        rules=table.rules, bank=table.bank, player="", seed=seed, seats=9, company=tuple(company)
    )
    night = Night(opening, HonestBox(seed), SHIPPED, steps.append)
    night.begin()
    while night.table.is_open:
        night.advance()
    for step in steps:
        yield table, step.events
        table = evolve_all(table, step.events)


@pytest.fixture(scope="module")
def deals():
    return [list(one_deal(SHIPPED, seed)) for seed in range(100)]


def test_nineteen_in_twenty_last_a_full_deal(deals):
    events = [event for deal in deals for _, step in deal for event in step]
    left = Counter(event.punter for event in events if isinstance(event, Left))
    assert max(left.values(), default=0) <= len(deals) / 20, left


def habits_seen(deal):
    """What a watcher could note of each punter, leaving amounts aside."""
    notes = {key: set() for key in SHIPPED}
    stakes = {key: set() for key in SHIPPED}
    for table, (event, *_) in deal:
        if isinstance(event, Staked) and event.act != "take":
            (stack,), seen = event.after, notes[event.punter]
            ranks = stack.spot.ranks
            if event.act != "bet":
                seen.add(event.act)
                continue
            stakes[event.punter].add(stack.amount)
            on_a_case = len(ranks) == 1 and table.unseen[ranks[0]] == 1
            seen.add("on a case" if on_a_case else f"on {min(len(ranks), 2)} cards")
            seen.add("coppered" if stack.coppered else "open")
            if table.stacks_of(event.punter) and not event.before:
                seen.add("several at once")
            if ranks == (7,) and not table.turns:
                seen.add("opens on the 7")
    return {key: (notes[key], len(stakes[key]) > 1) for key in SHIPPED}


def test_any_two_can_be_told_apart_within_one_deal(deals):
    alike = Counter(
        (one, other)
        for seen in map(habits_seen, deals)
        for one, other in combinations(SHIPPED, 2)
        if seen[one] == seen[other]
    )
    assert max(alike.values(), default=0) <= len(deals) / 10, alike


def test_the_usual_company_bets_before_the_first_turn_and_talks_now_and_then():
    random, turns, remarks = Random(0), 0, 0
    for seed in range(40):
        for table, events in one_deal(USUAL, seed):
            if isinstance(events[0], Turned):
                assert table.turns or len(table.stacks) >= 3
                turns += 1
                remarks += bool(remark(SHIPPED, table, events, "you", random))
    assert 0.15 < remarks / turns < 0.25


def test_each_has_a_face_and_an_initial_of_their_own():
    assert len(SHIPPED) >= 8
    assert len({profile.portrait for profile in SHIPPED.values()}) == len(SHIPPED)
    assert len({profile.name["en"][0] for profile in SHIPPED.values()}) == len(SHIPPED)


@pytest.mark.parametrize("profile", SHIPPED.values(), ids=SHIPPED)
def test_their_words_fit_the_table_in_four_languages(profile):
    assert set(profile.says) == set(get_args(Occasion))
    lines = [line for lines in profile.says.values() for line in lines]
    assert all(set(text) == {"en", "es", "fr", "de"} for text in (profile.story, *lines))
    assert max(map(len, profile.name.values())) <= 14
    assert max(len(story.split()) for story in profile.story.values()) <= 45
    assert max(len(text) for line in lines for text in line.values()) <= 60
