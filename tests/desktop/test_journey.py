"""A whole deal through the real loop, beside the referee."""

import pytest

import faro

PACK = (
    "7D 5H QS 10C 10D 3H KD 8D 2C JH 4D AS 6S 9S 7S 2S 3S 4S 5S 6H 8S JS 10S QH KS AH "
    "2H 3D 4H 5D 6D 7H 8H 9D 10H JD QD KH AD 2D 3C AC 5C 6C 7C 8C 9C JC QC 9H KC 4C"
)
OFF_THE_CLOTH = (150, 600)

# Each is what the player does, and then the lines that the referee is given for it.
PLAY = [
    (("drag", "chip-5", "Q"), "bets 5 on Q"),
    (("click", "chip-5", "Q"), "bets 5 on Q"),
    (("drag", "chip-25", "9-10"), "bets 25 on 9-10"),
    (("drag", "copper", "9-10"), "coppers 9-10"),
    (("drag", "chip-1", "4-10"), "bets 1 on 4-10"),
    (("drag", "chip-1", "9-10-J"), "bets 1 on 9-10-J"),
    (("drag", "chip-1", "8-10@8"), "bets 1 on 8-10"),
    (("drag", "chip-1", "4-9-10@10"), "bets 1 on 4-9-10"),
    (("drag", "chip-1", "A-2-Q-K"), "bets 1 on A-2-Q-K"),
    (("drag", "chip-1", "6-7-8"), "bets 1 on 6-7-8"),
    (("drag", "chip-1", "6-7"), "bets 1 on 6-7"),
    (("drag", "chip-1", "2-3-J@3"), "bets 1 on 2-3-J"),
    (("click", "2-3-J@3", "heel"), "moves 2-3-J to 3-Q"),
    (("drag", "chip-5", "5"), "bets 5 on 5"),
    (("drag", "marker", "K"), "moves 5 to 5-K"),
    (("drag", "copper", "stack 5-K 13"), "moves 5-K to 5/K"),
    *((("drag", "chip-1", p), f"bets 1 on {p}") for p in ("odd", "even", "highs", "lows")),
    (("drag", "chip-5", "high-card"), "bets 5 on high-card"),
    (("drag", "halve", "high-card"), "halves high-card"),
    (("drag", "bar", "odd"), "bars odd"),
    (("drag", "bar", "even"), "bars even"),
    (("click", "even", "unbar"), "unbars even"),
    (("drag", "chip-100", "Q"), "bets 50 on Q"),  # over the limit
    (("drag", "chip-25", "A"), "bets 25 on A"),
    (("click", "undo"), "takes A"),
    "turn",
    (("click", "Q", "parlay"), "parlays Q"),
    "turn",
    (("click", "9-10", "uncopper"), "uncoppers 9-10"),
    (("click", "9-10", "take 500"), "takes 5 from 9-10"),
    (("drag", "Q", "J"), "moves Q to J"),
    (("click", "high-card", "unhalve"), "unhalves high-card"),
    (("drag", "6-7", OFF_THE_CLOTH), "takes 6-7"),
    *["turn"] * 22,
    (("click", "card 9H", "card KC"), "calls 9 K for 25"),
    (("drag", "chip-5", "call 4 9"), "calls 4 9 for 5"),
    (("drag", "chip-1", "call K 4"), "calls K 4 for 1"),
    (("click", "call K 4", "take"), "withdraws K 4"),
    (("click", "calling"), None),
    (("drag", "chip-5", "K"), "bets 5 on K"),
    "turn",
]


@pytest.mark.parametrize("size", [(1280, 720), (800, 600)])
def test_a_full_deal_by_mouse_ends_with_the_referees_money(sit, tmp_path, size):
    game = sit(pack=PACK, size=size)
    lines, seen = [], []
    for move in PLAY:
        if move == "turn":
            game.click("deal")
        else:
            getattr(game, move[0][0])(*move[0][1:])
        game.settle()
        if move == "turn" or move[1]:
            lines.append("turn" if move == "turn" else f"ann {move[1]}")
            table = game.table.view.table
            seen.append((table.bank, table.purses["ann"], table.staked("ann")))

    script = tmp_path / "whole.yaml"
    play = "".join(f"  - {line}\n" for line in lines)
    script.write_text(f"bank: 5000\npunters: {{ann: 200}}\npack: {PACK}\nplay:\n{play}")
    steps = faro.run_script(script).steps
    assert [step.refused for step in steps if step.refused] == ["over_limit"]
    assert seen == [(step.bank, step.purses["ann"], step.staked["ann"]) for step in steps]
    assert (table.phase, table.hock) == ("over", "4C")
    assert table == game.host.game.table

    game.click("deal")
    game.settle()
    game.drag("chip-5", "7")
    game.click("deal")
    game.settle()
    table = game.table.view.table
    assert (table.deal, table.phase, table.staked("ann"), len(table.seen)) == (2, "dealing", 500, 1)


def test_four_punters_sit_and_bet(launch):
    game = launch()
    game.click("play")
    for _ in range(20):
        game.click("deal", "deal")
    game.settle()
    bettors = {e.punter for e in game.host.live.record.events if hasattr(e, "act")}
    assert bettors >= {"pete", "avery", "professor", "harlan"}


@pytest.mark.parametrize(
    ("table", "bet", "ending"),
    [
        ({"purse": 5}, "5", "You are broke"),
        ({"bank": 5}, "Q", "You break the bank!"),
    ],
)
def test_ruin_ends_the_night_with_a_way_to_play_again(sit, table, bet, ending):
    game = sit(**table)
    game.drag("chip-5", bet)
    game.click("deal")
    game.wait(0.5)
    assert ending not in game.texts()
    game.wait(10, 0.25)
    assert ending in game.texts()
    game.click("play_again")
    assert game.table.view.table.purses["you"] == 20000


def test_cashing_in_takes_the_stakes_home(sit):
    game = sit()
    game.drag("chip-25", "Q")
    game.click("deal", "deal", "menu", "cash_in", "cash_in")
    assert {"You cash in", "$225"} <= set(game.texts())
    assert game.show.store.nights()[0].ending == "cashed_in"


def test_the_next_launch_goes_on_at_the_same_card(sit, launch):
    game = sit(pack=PACK)
    game.drag("chip-25", "5")
    game.drag("chip-5", "K")
    game.click("deal")  # and the game is shut before the loss has been shown
    assert game.table.view.table.staked("ann") == 3000
    left = game.host.game.table

    game = launch(seed=99)
    game.click("go_on")
    assert game.table.view.table == left
    assert left.worth("ann") == 17500
    game.click("repeat", "deal", "deal")
    table = game.table.view.table
    assert (table.turns[-1], table.staked("ann")) == (("10C", "10D"), 3000)


def test_the_punters_are_where_they_were_left(launch):
    game = launch()
    game.click("play", *["deal"] * 12)
    left, seats = game.host.game.table, game.table.view.shown.seats
    game = launch()
    game.click("go_on")
    game.settle()
    assert (game.table.view.table, game.table.view.shown.seats) == (left, seats)


def test_one_seed_gives_the_same_packs(launch):
    def cards(seed):
        game = launch(seed=seed)
        game.show.new_night()
        game.click(*["deal"] * 6)
        return game.table.view.table.seen

    assert cards(7) == cards(7) != cards(8)


def test_choices_on_the_title_reach_the_table_and_the_next_launch(launch):
    game = launch()
    game.click("house_rules", "stuss", "done", "company")
    game.click("punter pete", "excuse", "punter avery", "excuse", "done")
    game.click("settings", "fast", "quieter", "reduced", "done")
    game = launch()
    game.click("play")
    table, settings = game.table.view.table, game.show.settings
    assert table.rules.split == "all"
    assert list(table.purses) == ["you", "professor", "harlan"]
    assert (settings.speed, settings.volume, settings.reduced_motion) == ("fast", 5, True)


def test_a_disk_that_refuses_gives_one_notice_and_play_goes_on(sit, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("FARO_HOME", str(tmp_path / "file" / "home"))
    game = sit()
    notice = game.show.words("notice.cannot_save")
    game.drag("chip-5", "Q")
    assert notice in game.texts()
    game.wait(11, 1)
    game.click("deal", "deal")
    assert notice not in game.texts()
    assert game.table.view.table.purses["ann"] == 20000
