import pytest

from faro.content.kiosk import OFFERS
from faro.game.boxes import HonestBox
from faro.gui.geometry import overlap
from faro.gui.picture import Sprite, Text
from faro.kiosk import guidance
from faro.kiosk.news import HOLD_SECONDS
from faro.kiosk.screens.closing import Closing
from faro.kiosk.screens.explore import Explore
from faro.rules.money import signed_dollars


@pytest.fixture
def fresh(exhibit):
    """A visitor before the first turn, which is no split."""
    game = exhibit("turns_left: 25", seed=1)
    game.wake()
    game.settle()
    return game


def table(game):
    return game.visit.host.game.table


def bets(game):
    return {stack.spot.name: stack.amount for stack in table(game).stacks_of("you")}


def to_come(game):
    pack = HonestBox(game.visit.host.game.opening.seed).pack(1)
    return pack[len(table(game).seen) :]


def ranks_to_come(game):
    return [card[:-1] for card in to_come(game)]


def texts(game):
    return [item for item in game.kiosk.frame().items if isinstance(item, Text)]


def written_in(game, rect):
    return [run.text for item in texts(game) if rect.holds(item.rect.centre) for run in item.runs]


def headline(game):
    card = game.table.layout.fixture("speech")
    runs = [run for item in texts(game) if card.holds(item.rect.centre) for run in item.runs]
    return max(runs, key=lambda run: run.style.size).text


def large_figures(game):
    return [(i.runs[0].text, i.rect) for i in texts(game) if i.runs and i.runs[0].style.size > 100]


def art_in_sight(game):
    return {item.art for item in game.kiosk.frame().items if isinstance(item, Sprite)}


def deal_until(game, cards_left):
    while len(to_come(game)) > cards_left:
        game.table.dealing.deal()
        game.settle()


def test_each_touch_adds_a_chip_and_take_back_returns_them_latest_first(fresh):
    fresh.tap("4", "9", "4")
    seen = [bets(fresh)]
    for _ in range(4):
        fresh.tap("undo")
        seen.append(bets(fresh))
    assert seen == [{"4": 1000, "9": 500}, {"4": 500, "9": 500}, {"4": 500}, {}, {}]
    assert table(fresh).purses["you"] == 10_000


def test_take_back_reaches_a_bet_that_has_stood_through_a_turn(fresh):
    fresh.tap(ranks_to_come(fresh)[1], "deal")
    fresh.settle()
    fresh.tap("undo")
    assert (bets(fresh), table(fresh).purses["you"]) == ({}, 10_500)


def test_a_win_is_the_headline_for_a_while_and_its_figure_goes_to_the_purse(fresh):
    winner = ranks_to_come(fresh)[1]
    fresh.tap(winner)
    fresh.deal_to_result()
    ((figure, start),) = large_figures(fresh)
    assert figure == "+$5" and start.holds(fresh.point(winner))
    fresh.step(HOLD_SECONDS - 0.2)
    assert headline(fresh).startswith("You win $5")
    assert (
        large_figures(fresh)[0][1].grown(30).holds(fresh.table.layout.fixture("purse").at(0.5, 0))
    )
    fresh.step(0.3)
    assert (headline(fresh), large_figures(fresh)) == ("Touch the copper.", [])


def test_with_less_motion_a_wins_figure_is_still(fresh):
    fresh.tap("strip motion", ranks_to_come(fresh)[1])
    fresh.deal_to_result()
    before = large_figures(fresh)
    fresh.step(HOLD_SECONDS / 2)
    assert before and large_figures(fresh) == before


def test_a_loss_has_no_large_figure_and_lowers_what_is_on_the_table(fresh):
    def staked():
        return next(
            i.runs[1].text for i in texts(fresh) if i.runs and i.runs[0].text == "IN\xa0PLAY"
        )

    loser, winner, *later = ranks_to_come(fresh)
    fresh.tap(loser, next(rank for rank in later if rank not in (loser, winner)))
    assert staked() == "$10"
    fresh.deal_to_result()
    assert headline(fresh).startswith("You lose $5")
    assert (staked(), large_figures(fresh)) == ("$5", [])


def test_a_touch_while_a_result_is_held_bets_at_once(fresh):
    winner = ranks_to_come(fresh)[1]
    fresh.tap(winner)
    fresh.deal_to_result()
    fresh.tap(winner)
    assert bets(fresh) == {winner: 1000} and fresh.asked


@pytest.mark.parametrize("hurried", [False, True])
def test_the_turn_before_the_last_is_seen_before_the_three_cards_come(visitor, hurried):
    deal_until(visitor, 5)
    visitor.tap(ranks_to_come(visitor)[-1])
    visitor.deal_to_result()
    visitor.step(HOLD_SECONDS / 2)
    assert table(visitor).takes_calls and not visitor.table.calling.is_open
    before = table(visitor)
    if hurried:
        visitor.tap("deal")
    else:
        visitor.step(HOLD_SECONDS / 2)
    visitor.step()
    assert (visitor.asked.ask, table(visitor)) == ("call_first", before)


@pytest.mark.parametrize("low", [False, True])
def test_standing_bets_and_their_results_are_shown_with_the_last_three_cards(visitor, low):
    visitor.tap(*["strip reach"] * low)
    visitor.obey_until("copper")
    visitor.tap("more-bets")
    deal_until(visitor, 5)
    for _ in bets(visitor):
        visitor.tap("undo")
    first, second, _ = cards = to_come(visitor)[2:]
    card = next(c for c in (first, second) if ranks_to_come(visitor).count(c[:-1]) == 1)
    gain = -1000 if card == first else 1000
    for place in (card[:-1], card[:-1], *["high-card"] * 2):
        visitor.drag("chip-5", place)
    visitor.tap("deal")
    visitor.settle()
    visitor.wait(1, 0.25)
    rect = visitor.table.calling.card_rects(visitor.table.layout.board)[card]
    assert "10" in written_in(visitor, rect.grown(-40)) and "Other bets" in visitor.texts()
    visitor.tap(f"card {cards[2]}", f"card {first}", "deal")
    visitor.settle()
    assert visitor.table.calling.is_open
    assert signed_dollars(gain) in written_in(visitor, rect)
    assert "Other bets" in visitor.texts()


def test_deal_asks_once_a_turn_when_nothing_is_staked(fresh):
    fresh.tap(ranks_to_come(fresh)[0], "deal")
    fresh.settle()
    for turns in (1, 2):
        fresh.tap("deal")
        assert "You have no chip on the table." in fresh.texts()
        assert len(table(fresh).turns) == turns
        fresh.tap("deal")
        fresh.settle()
    assert len(table(fresh).turns) == 3


def test_deal_asks_once_for_a_guess(visitor):
    visitor.obey_until("call_first")
    visitor.tap("deal")
    assert "You have not guessed the order." in visitor.texts() and table(visitor).takes_calls
    visitor.tap("deal")
    assert table(visitor).phase == "over"


def test_more_bets_says_one_thing_until_it_has_been_tried(visitor):
    visitor.obey_until("copper")
    visitor.tap("more-bets")
    assert not any("copper" in words for words in visitor.texts())
    gap = visitor.asked.target
    visitor.obey()
    assert "-" in gap and gap in bets(visitor)
    assert visitor.asked.ask == "copper"


@pytest.mark.parametrize("offer", OFFERS)
def test_explore_leads_to_each_offer_and_back_to_the_same_bets(fresh, offer):
    scene = fresh.scene
    fresh.tap("4", "explore")
    assert len({art for art in art_in_sight(fresh) if "gallery" in art}) == len(OFFERS)
    fresh.tap(offer)
    assert fresh.visit.stage.shows_attraction
    fresh.tap("strip done")
    assert isinstance(fresh.stage.top, Explore)
    assert all(rect.y >= 648 for rect in fresh.stage.targets().values())
    fresh.tap("resume")
    assert (fresh.stage.top, bets(fresh)) == (scene, {"4": 500})


def test_with_nothing_on_offer_there_is_no_explore(exhibit):
    game = exhibit("offer: none")
    game.wake()
    assert "explore" not in game.stage.targets()


def test_the_closing_card_has_no_score_without_a_bet(fresh):
    fresh.finish("strip done")
    assert "Thank you for looking in" in fresh.texts() and "Bets won" not in fresh.texts()


@pytest.mark.parametrize("wins", [False, True])
def test_the_closing_card_shows_a_winners_heap_or_the_tiger_and_no_talk(fresh, wins):
    fresh.tap(ranks_to_come(fresh)[wins])
    fresh.deal_to_result()
    fresh.table.messages.talk, fresh.table.messages._talk_left = (0, {"en": "Well, now."}), 60
    fresh.finish("strip done")
    assert isinstance(fresh.stage.top, Closing) and "Well, now." not in fresh.texts()
    art = art_in_sight(fresh)
    assert ("art/chips/gold.png" in art, "art/tiger.png" in art) == (wins, not wins)


@pytest.mark.parametrize("low", [False, True])
def test_at_the_rail_the_pointing_hand_hides_no_panel_figure_chip_or_guess(visitor, low):
    visitor.tap(*["strip reach"] * low)
    visitor.obey_until("call_first")
    layout, spared = visitor.table.layout, guidance.worth_reading(visitor.table.view)
    for name in ("deal", "copper"):
        target = layout.control(name).bounds
        hand = guidance.pointing_at(target, layout.board, guidance.DRAWN_BACK, spared)
        kept = (*spared, layout.control("chip-5").bounds)
        assert not any(overlap(a, b) for a in guidance.parts_of(hand) for b in kept), name
