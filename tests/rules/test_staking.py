import pytest

from faro.rules.refusals import Refusal
from tests.rules.stories import ending_with, gain, stack, story

KINGS_GO = "KD KH KS KC 2S"
FOURS_WIN = "KD 2S 4H 3S 4D 5S 4C"
LAST_THREE = ending_with("9C 8C 5C")

# Where two refusals apply, the comment names the one that gives way.
REFUSALS = [
    ("deal_over", "AS", "turn 25; turn", {}),
    ("deal_over", "AS", "turn 25; ann coppers 4", {}),  # no_bet
    ("deal_over", "AS", "turn 25; ann bets 5 on 4", {}),  # dead_card
    ("deal_over", "AS", "turn 25; ann calls J Q for 5", {}),  # not_last_turn
    ("deal_over", "AS", "turn 25; ann undoes", {}),  # nothing_to_undo
    ("deal_over", FOURS_WIN, "ann bets 5 on 4; turn; turn", {"bank": 500}),
    ("no_bet", "AS", "ann moves 4 to 4", {}),  # same_spot
    ("no_bet", "AS", "ann parlays 4", {}),  # nothing_to_parlay
    ("no_bet", "AS", "ann takes 5 from 4", {}),  # short_stack
    ("no_bet", "AS", "ann withdraws 9 8", {}),
    ("no_bet", "AS", "bob bets 5 on 4; ann bars 4", {}),
    ("no_bet", "AS", "ann bets 5 on 5/10; ann halves 10/5", {}),
    ("dead_card", KINGS_GO, "turn 2; ann bets 5000 on K", {}),  # short_purse
    ("dead_card", KINGS_GO, "turn 2; ann bets 5 on 4; ann moves 4 to K", {}),
    ("short_purse", "AS", "ann bets 0.50 on 4", {"purse": 49}),  # under_minimum
    ("short_purse", "AS", "ann bets 1000.01 on 4", {}),  # over_limit
    ("under_minimum", "AS", "ann bets 50 on 4-5; ann bets 0.99 on 4", {}),  # over_limit
    ("over_limit", "AS", "ann bets 50.01 on 4", {}),
    ("over_limit", "AS", "ann bets 50 on 5/4 coppered; ann bars 5/4; ann bets 1 on 4", {}),
    ("over_limit", "AS", "ann bets 50 on high-card; ann bets 1 on high-card", {}),
    ("over_limit", "AS", "ann bets 30 on highs; ann bets 21 on odd", {}),
    ("over_limit", "AS", "ann bets 30 on 4; ann bets 21 on 5; ann moves 4 to 5", {}),
    ("over_limit", KINGS_GO, "turn; ann bets 26 on Q-K", {"case_limit": 2500}),
    ("short_stack", "AS", "ann bets 5 on 4; ann takes 5.01 from 4", {}),
    ("under_minimum", "AS", "ann bets 5 on 4; ann takes 4.01 from 4", {}),
    ("same_spot", "AS", "ann bets 5 on highs; ann moves highs to K-Q-J-10-9-8/A-2-3-4-5-6", {}),
    ("nothing_to_parlay", "AS", "ann bets 5 on 4; ann parlays 4", {"parlays": 0}),  # parlay_limit
    ("nothing_to_parlay", FOURS_WIN, "ann bets 5 on 4; turn; ann parlays 4; ann parlays 4", {}),
    ("nothing_to_parlay", "KD 2S 4H 3S 9D", "ann bets 5 on 4; turn 2; ann parlays 4", {}),
    (
        "parlay_limit",  # over_limit
        FOURS_WIN,
        "ann bets 50 on 4; turn; ann parlays 4",
        {"parlays": 0, "running_limit": 5000},
    ),
    (
        "over_limit",  # short_purse
        FOURS_WIN,
        "ann bets 50 on 4; turn; ann bets 50 on 9; ann parlays 4",
        {"purse": 5000, "running_limit": 9999},
    ),
    (
        "short_purse",
        FOURS_WIN,
        "ann bets 5 on 4; turn; ann bets 1 on 9; ann parlays 4",
        {"purse": 500},
    ),
    ("over_limit", FOURS_WIN, "ann bets 30 on 4; turn; ann parlays 4; ann bets 1 on 4", {}),
    (
        "over_limit",
        FOURS_WIN,
        "ann bets 30 on 4; turn; ann parlays 4; ann bets 1 on 9; ann moves 9 to 4",
        {},
    ),
    ("not_last_turn", LAST_THREE, "turn 23; ann calls K K for 5000", {}),  # impossible_call
    ("not_last_turn", "AS", "turn 25; ann calls Q K for 5", {"soda": False}),
    ("impossible_call", LAST_THREE, "turn 24; ann calls 9 9 for 5000", {}),  # short_purse
    ("impossible_call", LAST_THREE, "turn 24; ann calls black black for 5", {}),
    ("short_purse", LAST_THREE, "turn 24; ann calls 9 8 for 5000", {}),  # over_limit
    ("under_minimum", LAST_THREE, "turn 24; ann calls 9 8 for 0.99", {}),
    ("over_limit", LAST_THREE, "turn 24; ann calls 9 8 for 50; ann calls 9 8 for 1", {}),
    ("nothing_to_undo", "AS", "bob bets 5 on 4; ann undoes", {}),
    ("nothing_to_undo", "AS", "ann bets 5 on K; turn; ann undoes", {}),
    ("nothing_to_undo", "AS", "ann bets 5 on K; ann undoes; ann undoes", {}),
]


@pytest.mark.parametrize(("code", "pack", "play", "house"), REFUSALS)
def test_the_first_refusal_listed_is_the_one_given(code, pack, play, house):
    assert story(pack, play, **house).refused == code


def test_every_refusal_has_a_story():
    assert {code for code, *_ in REFUSALS} == set(Refusal)


@pytest.mark.parametrize(
    ("pack", "play", "staked"),
    [
        ("AS", "bob bets 50 on 4; ann bets 50 on 4", 5000),
        ("AS", "ann bets 50 on 4; ann bets 50 on high-card", 10000),
        ("AS", "ann bets 50 on 4; ann moves 4 to 4-5", 5000),
        ("AS", "ann bets 1 on 4; ann bets 0.01 on 4", 101),
        (KINGS_GO, "turn 2; ann bets 50 on Q-K; ann bets 50 on A-K", 10000),
        (FOURS_WIN, "ann bets 50 on 4; turn; ann parlays 4; ann bets 50 on 4-5", 15000),
        (FOURS_WIN, "ann bets 5 on 4; turn; ann moves 4 to 9; ann parlays 9", 1000),
        (
            LAST_THREE,
            "turn 24; ann bets 50 on 9; ann calls 9 8 for 50; ann calls 8 9 for 50",
            15000,
        ),
        (LAST_THREE, "turn 24; ann calls 9 8 for 50; ann withdraws 9 8", 0),
    ],
)
def test_what_the_limits_allow(pack, play, staked):
    end = story(pack, play)
    assert (end.refused, end.table.staked("ann")) == (None, staked)


def test_a_stack_that_was_legal_stays_legal_when_its_rank_becomes_a_case():
    end = story("KD KH 2S KS 3S", "turn; ann bets 50 on K; ann bars K; turn", case_limit=2500)
    assert stack(end, "K").amount == 5000


def test_a_bet_keeps_the_marks_unless_it_says_coppered():
    kept = stack(story("AS", "ann bets 5 on 4 coppered; ann halves 4; ann bets 5 on 4"), "4")
    assert (kept.amount, kept.coppered, kept.halved) == (1000, True, True)
    assert stack(story("AS", "ann bets 5 on 4; ann bets 5 on 4 coppered"), "4").coppered


def test_a_moved_stack_keeps_its_marks_and_its_place_in_the_order():
    end = story("AS", "ann bets 5 on 4 coppered; bob bets 5 on 9; ann bars 4; ann moves 4 to 9")
    assert [(s.punter, s.coppered, s.barred) for s in end.table.stacks] == [
        ("ann", True, True),
        ("bob", False, False),
    ]


def test_a_merge_keeps_what_the_stack_underneath_had():
    play = "ann bets 5 on 4; bob bets 5 on 9; ann bets 7 on 9 coppered; turn; ann moves 4 to 9"
    end = story(FOURS_WIN, play)
    assert [(s.punter, s.amount, s.coppered) for s in end.table.stacks] == [
        ("bob", 500, False),
        ("ann", 1200, True),
    ]
    assert story(FOURS_WIN, play + "; ann parlays 9").refused == "nothing_to_parlay"


def test_a_bet_on_a_parlayed_stack_starts_its_count_again():
    play = "ann bets 5 on 4; turn; ann parlays 4; ann bets 1 on 4; turn; ann parlays 4"
    assert stack(story(FOURS_WIN, play, parlays=1), "4").amount == 2200


def test_unlimited_parlays_stop_only_at_the_running_limit():
    play = "ann bets 25 on 4-9" + "; turn; ann parlays 4-9" * 3
    assert stack(story(FOURS_WIN, play, parlays=None), "4-9").amount == 20000
    more = story(FOURS_WIN + " 6S 9S", play + "; turn; ann parlays 4-9", parlays=None)
    assert more.refused == "over_limit"


def test_a_halved_stack_parlays_what_it_was_paid():
    end = story(FOURS_WIN, "ann bets 1.01 on 4; ann halves 4; turn; ann parlays 4")
    assert (gain(end), stack(end, "4").amount) == (50, 151)


def test_undo_puts_back_what_no_bet_could():
    play = "ann bets 50 on 4; turn; ann parlays 4; ann takes 4; bob bets 5 on 4; ann undoes"
    end = story(FOURS_WIN, play)
    assert [(s.punter, s.amount, s.parlays) for s in end.table.stacks] == [
        ("ann", 10000, 1),
        ("bob", 500, 0),
    ]


def test_undoing_a_parlay_gives_back_the_right_to_it():
    end = story(FOURS_WIN, "ann bets 5 on 4; turn; ann parlays 4; ann undoes; ann parlays 4")
    assert (end.refused, stack(end, "4").amount) == (None, 1000)
