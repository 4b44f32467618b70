"""Several visitors at one kiosk."""

from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP

from faro.content.library import Library
from faro.content.problems import ContentError
from faro.content.tiled import load_cloth
from faro.content.tiled.meaning import RAILS_MAPS
from faro.gui.geometry import overlap
from faro.gui.inputs import Touch
from faro.gui.picture import Text
from faro.kiosk.seats.party import WAIT_SECONDS
from faro.rules.calls import order_of
from faro.rules.events import Settled, Staked
from faro.table.state.calling import SharedCalling
from faro.table.state.rails import rails_of
from tools.soak import is_balanced
from tools.tours.seats import bring, cards_to_come, on_rail


@pytest.fixture
def party(exhibit):
    """The kiosk, woken, and its chairs."""

    def start(seats=4, **setup):
        game = exhibit()
        programme = game.kiosk.programme
        programme.setup = replace(programme.setup, seats=seats, **setup)
        game.wake()
        return game, game.host.party.chairs

    return start


def bets(game):
    view = game.table.view
    return {(view.name_of(s.punter), str(s.spot), s.amount // 100) for s in view.table.stacks}


def turns(game):
    return len(game.host.game.table.turns)


def live(game):
    """Cards that the next turn does not decide."""
    ranks = [card[:-1] for card in cards_to_come(game)]
    return [rank for rank in dict.fromkeys(ranks) if rank not in ranks[:2]]


def test_four_hands_drag_at_once_and_each_chip_is_its_rails(party):
    game, chairs = party()
    a, b = live(game)[:2]
    for finger, chair in enumerate(chairs):
        game.finger(FINGERDOWN, on_rail(chair), finger)
    for finger in (2, 0, 3, 1):  # across the next one's chips
        game.finger(FINGERMOTION, on_rail(chairs[finger - 1]), finger)
    for finger, card in ((3, a), (0, b), (1, a), (2, a)):
        game.finger(FINGERUP, card, finger)
    assert bets(game) == {("Blue", b, 5), ("Red", a, 5), ("Gold", a, 5), ("Purple", a, 5)}
    game.settle()
    pieces = game.table.view.pieces
    assert not any(overlap(p.bounds, q.bounds) for p, q in combinations(pieces, 2))
    assert game.visit.group_size == 4


def test_whatever_four_hands_do_money_is_conserved_and_only_a_rail_moves_its_chips(party):
    game, chairs = party(screen="table", turns_left=6)
    random, host, stage, began = Random(1), game.host, game.stage, {}
    for chair in chairs:
        game.tap(on_rail(chair, "note"))

    def somewhere(at_home):
        view = host.table.view
        if at_home:
            parts = ("chip-5",) * 4 + ("copper", "undo", "deal")
            return on_rail(random.choice(chairs), random.choice(parts))
        things = [p.zone.bounds for p in view.layout.places] + [p.bounds for p in view.pieces]
        return random.choice([*view.calling.slots(view.layout.board).values()] or things).centre

    def stakes():
        return [e for e in host.game.record.events if isinstance(e, Staked)]

    while not host.is_played_out:
        finger, seen = f"finger {random.randrange(4)}", len(stakes())
        waiting = {chair.player for chair in chairs if chair.early}
        allowed = set()
        if finger not in began:
            point = somewhere(random.random() < 0.7)
            under = {chair.player for chair in chairs if chair.rail.bounds.holds(point)}
            raised = {chair.player for chair in chairs if chair.hand.chosen}
            began[finger] = under or (raised if len(raised) == 1 else set()), point
            stage.handle(Touch("press", finger, point))
        elif random.random() < 0.3:
            stage.handle(Touch("move", finger, somewhere(at_home=False)))
        else:
            allowed, start = began.pop(finger)
            end = start if random.random() < 0.4 else somewhere(at_home=False)
            stage.handle(Touch(random.choice(["release"] * 9 + ["cancel"]), finger, end))
        stage.update(random.choice((0, 0.25, 0.25)))
        assert {event.punter for event in stakes()[seen:]} <= allowed | waiting
    assert {(e.punter, e.act) for e in stakes()} >= {(c.player, "bet") for c in chairs}
    assert {e.act for e in stakes()} >= {"take", "call"}
    assert is_balanced(host.game)
    game.settle()
    assert host.table.shown.table == host.game.table
    for chair, tally in host.party.tallies.items():
        assert host.game.table.worth(chair.player) == 10_000 + tally.net


def test_a_touch_on_a_card_bets_only_when_it_is_plain_whose_it_is(party):
    game, (blue, red, *_) = party()
    a, b, c = live(game)[:3]
    game.tap(a)
    assert "First touch a coloured chip to join." in game.texts()
    game.tap(on_rail(red, "note"), a)  # alone
    game.tap(on_rail(blue), b)  # with the only chip that is raised
    game.tap(c)
    game.tap(on_rail(blue), on_rail(red), c)
    assert "Whose chip? Drag one from your own pile." in game.texts()
    game.tap(on_rail(blue))
    game.step(7)
    game.tap(c)  # the chip has gone down again
    assert bets(game) == {("Red", a, 5), ("Blue", b, 5)}


def test_a_stack_cannot_be_lifted_and_a_copper_and_take_back_reach_only_ones_own(party):
    game, (blue, red, *_) = party()
    a, b = live(game)[:2]
    for card in (cards_to_come(game)[1][:-1], a):
        bring(game, blue, card)
    game.tap(on_rail(blue, "deal"))
    game.settle()
    bring(game, red, b)
    before = game.host.game.table.stacks_of(blue.player)
    stack = game.table.view.point_of(before[-1])
    game.drag(stack, b)
    bring(game, red, stack, "copper")
    game.tap(on_rail(red, "undo"), on_rail(red, "undo"))
    assert list(game.host.game.table.stacks) == before
    bring(game, blue, stack, "copper")
    assert game.host.game.table.stacks[-1].coppered


def test_one_may_join_during_a_turn_and_the_chip_lands_when_betting_opens(party):
    game, (blue, red, *_) = party()
    a, b = live(game)[:2]
    bring(game, blue, a)
    before = turns(game)
    game.tap(on_rail(blue, "deal"))
    bring(game, red, b)
    assert red.is_taken and game.table.dealing.is_busy and not red.staked
    game.settle()
    assert (bets(game), turns(game)) == ({("Blue", a, 5), ("Red", b, 5)}, before + 1)


@pytest.mark.parametrize("lets_go", [True, False])
def test_deal_waits_for_someone_who_is_still_betting_but_not_for_long(party, lets_go):
    game, (blue, red, *_) = party()
    a, before = live(game)[0], turns(game)
    bring(game, blue, a)
    game.finger(FINGERDOWN, on_rail(red), 2)
    game.tap(on_rail(blue, "deal"), on_rail(blue, "deal"))
    game.step(2)
    assert {"Waiting for Red…", "Dealing in 4", "Ready"} <= set(game.texts())
    assert turns(game) == before
    if lets_go:
        game.finger(FINGERUP, a, 2)
        game.tap(on_rail(red, "deal"))
    else:
        game.step(WAIT_SECONDS - 2)
    assert (turns(game), bool(red.staked)) == (before + 1, lets_go)


def test_a_quiet_seat_is_warned_and_gets_up_and_may_come_back_to_its_purse(party):
    game, (blue, red, *_) = party()
    visit, winner = game.visit, cards_to_come(game)[1][:-1]
    bring(game, red, winner)
    game.tap(on_rail(red, "deal"))
    game.settle()
    bring(game, red, live(game)[0])
    worth, warnings = game.host.game.table.worth(red.player), []
    for step in range(7):
        game.tap(on_rail(blue, "note" if step % 2 else "purse"))
        game.step(10)
        warnings += [words for words in game.texts() if words.startswith("Still there")]
    assert warnings == ["Still there? 15", "Still there? 5"]
    assert (game.visit, game.host.party.seated, bets(game)) == (visit, [blue], set())
    assert "Touch to come back" in game.texts()
    game.tap(on_rail(red, "note"))
    assert game.host.game.table.purses[red.player] == worth != 10_000
    assert game.host.party.tallies[red].net == worth - 10_000


def test_one_who_is_out_of_chips_may_have_a_new_purse_while_the_others_play(party):
    game, (blue, red, *_) = party(purse=500)
    bring(game, blue, live(game)[0])
    bring(game, red, cards_to_come(game)[0][:-1])
    game.tap(on_rail(red, "deal"), on_rail(blue, "deal"))
    game.settle()
    assert "Touch for a new purse" in game.texts()
    game.tap(on_rail(red, "note"))
    assert (red.may_bet, game.host.party.tallies[red].net) == (True, -500)
    assert is_balanced(game.host.game)


def test_each_calls_the_last_turn_and_the_closing_card_shows_them_all(party):
    game, chairs = party(seats=3, turns_left=3)
    table = game.table
    for _ in range(2):
        table.dealing.deal()
        game.settle()
    game.step(1)
    slots = table.calling.slots(table.layout.board)
    right = slots.pop(order_of(*cards_to_come(game)[:2], table.calling.cards))
    blue, red, gold = chairs
    bring(game, red, right.centre)
    bring(game, blue, slots.popitem()[1].centre)
    game.tap(on_rail(gold, "note"))
    game.step(3)
    game.tap(on_rail(gold, "deal"))
    assert "Waiting for Gold…" in game.texts()  # who has made no call
    game.tap(on_rail(gold, "deal"))
    while not table.climax:
        game.kiosk.update(0.1)
    assert any(text.startswith("Red: ") and ", then " in text for text in game.texts())
    game.settle()
    gains = {e.punter: e.gain for e in table.shown.act if isinstance(e, Settled)}
    assert gains == {red.player: 2000, blue.player: -500}
    game.step(6)
    shown = [t for t in game.texts()[::-1] if t in ("Blue", "Red", "Gold")][:3]
    assert shown[::-1] == ["Red", "Gold", "Blue"] and "Even" in game.texts()
    assert game.stage.top.heading() == "Red comes out on top"
    assert (game.visit.completed, game.visit.whereabouts) == (True, "closing")
    game.tap("play_on")
    game.settle()
    game.settle()
    assert (game.host.party.seated, game.host.prompt.ask) == (chairs, "bet")


def test_the_keys_work_one_seat_and_are_heard_whatever_other_fingers_do(party):
    game, (blue, red, *_) = party()
    said = []
    game.kiosk.narrator.transcribe = said.append
    bring(game, blue, live(game)[0])
    game.key("right")
    game.stage.focus_on(f"{red.player} join")
    game.key("return")
    assert "You are Red, with $100." in said
    assert not [name for name in game.stage.stops() if name.startswith("rail/")]
    card = cards_to_come(game)[1][:-1]
    game.stage.focus_on(card)
    bring(game, blue, live(game)[1])
    game.key("return", "return", "u", "d")
    assert {bet for bet in bets(game) if bet[0] == "Red"} == {("Red", card, 5)}
    assert "Waiting for Blue…" in said
    game.step(3)
    game.settle()
    assert "Red wins $5." in said
    said.clear()
    game.tap(on_rail(blue, "copper"), live(game)[0])
    bring(game, blue, live(game)[0])
    assert [line for line in said if "copper" in line.lower() and "Blue" not in line] == []
    assert not [line for line in said if line.startswith("Blue: $")]


def test_on_a_flat_table_each_rails_words_face_its_own_edge(exhibit):
    game = exhibit("seats: 4\nscreen: table")
    game.wake()
    chairs = game.host.party.chairs
    game.tap(*(on_rail(chair, "note") for chair in chairs))
    texts = [item for item in game.show.frame().items if isinstance(item, Text)]
    angles = {}
    for chair in chairs:
        x, y = chair.rail.bounds.centre
        edge = "left" if x < 200 else "right" if x > 1720 else "top" if y < 200 else "bottom"
        angles[edge] = {t.angle for t in texts if chair.rail.bounds.holds(t.rect.centre)}
    assert angles == {"bottom": {0}, "left": {90}, "top": {180}, "right": {270}}


@pytest.mark.parametrize("name", RAILS_MAPS)
def test_every_target_takes_a_finger_and_the_low_maps_keep_them_in_reach(name):
    cloth, calling = load_cloth(Library(), name), SharedCalling()
    calling.cards, calling.is_open = ("2S", "5D", "KH"), True
    cards = [place.zone.bounds for place in cloth.places]
    for count in (2, 3, 4):
        rails = rails_of(cloth, count).values()
        own = [rail.part(part) for rail in rails for part in ("chip-5", "copper", "undo", "deal")]
        for on_board in (cards, calling.slots(cloth.fixtures["board"].bounds).values()):
            targets = [*own, *on_board, *(zone.bounds for zone in cloth.controls.values())]
            assert min(min(rect.w, rect.h) for rect in targets) >= 44
            assert not any(overlap(*pair) for pair in combinations(targets, 2))
            if name in ("rails-low", "rails-portrait"):
                assert min(rect.y for rect in targets) >= 0.6 * cloth.screen.h


def test_a_rail_that_is_missing_or_too_small_is_reported_by_its_line(tmp_path):
    shipped = Library().asset("rails.tmx").read_text("utf-8")
    spoilt = shipped.replace('"rail-2"', '"clock"').replace('width="468"', 'width="90"', 1)
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/rails.tmx").write_text(spoilt, "utf-8")
    with pytest.raises(ContentError) as error:
        load_cloth(Library(tmp_path), "rails")
    line = 1 + shipped[: shipped.index('"rail-1"')].count("\n")
    assert f"rails.tmx:{line}: object 'rail-1': it measures 90 x 150; make" in str(error.value)
    assert "the fixture 'rail-2' is missing" in str(error.value)


def test_the_dealer_names_who_has_yet_to_bet_and_says_each_refusal(party):
    game, (blue, red, *_) = party()
    bring(game, blue, live(game)[0])
    game.tap(on_rail(red, "note"))
    assert "Red: drag a chip onto a card." in game.texts()
    game.tap(on_rail(blue, "undo"), on_rail(blue, "deal"))
    game.step(1)
    game.tap(on_rail(blue, "deal"))
    assert game.texts().count("Put a chip on a card first.") == 2
