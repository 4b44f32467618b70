import faro
from faro.desktop.ledger import Ledger


def night_of_a_deal_and_a_bit(launch):
    game = launch()
    game.stop_drawing()
    game.click("play")
    game.drag("chip-5", "high-card")
    tables = [game.host.game.table]
    for _ in range(29):
        game.click("deal", "deal")
        tables.append(game.host.game.table)
    game.click("menu", "title", "ledger", "watch")
    return game, tables


def test_a_replay_plays_steps_and_seeks_through_the_night(launch):
    game, tables = night_of_a_deal_and_a_bit(launch)
    game.wait(2)
    game.click("pause")
    game.settle()
    assert game.table.view.table == tables[1]
    game.click("step", "step")
    game.settle()
    assert game.table.view.table == tables[3]
    game.click("back")
    assert game.table.view.table == tables[2]
    game.drag("seek 3", (1900, game.point("seek 3")[1]))
    assert game.table.view.table == tables[-1]
    game.click("leave")
    assert isinstance(game.show.top, Ledger)


def test_a_replay_takes_no_bets_and_goes_faster_when_asked(launch):
    game, _ = night_of_a_deal_and_a_bit(launch)
    game.click("pause")
    before = game.table.view.table
    game.drag("high-card", "K")
    assert game.table.view.table == before
    game.click("pace", "pace", "play")
    game.wait(6)
    assert len(game.table.view.table.turns) >= 6


def test_a_finished_deal_is_exported_from_the_replay(launch):
    game, tables = night_of_a_deal_and_a_bit(launch)
    game.click("export")
    (script,) = (game.show.store.home / "scripts").iterdir()
    assert str(script) in game.texts()
    assert faro.run_script(script).steps[-1].purses["you"] == tables[25].purses["you"]
