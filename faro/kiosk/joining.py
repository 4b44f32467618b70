"""Opening an honest game for the exhibit, with part of its first deal already played."""

from faro.content.assets import Assets
from faro.content.cloth import VISITORS_MAP
from faro.content.kiosk import KioskSetup
from faro.game.boxes import HonestBox
from faro.game.port import LiveGame
from faro.game.record import Opening


def game_under_way(assets: Assets, setup: KioskSetup, player: str, seed: int | None) -> LiveGame:
    """With no player the punters have it to themselves, from the soda on."""
    opening = Opening(
        rules=setup.rules,
        bank=setup.bank,
        player=player,
        seed=seed,
        seats=assets.cloth(VISITORS_MAP).seats,
        company=setup.company,
    )
    game = LiveGame(opening, HonestBox(seed), assets.punters).begin(setup.purse)
    for _ in range(setup.rules.turns - setup.turns_left if player else 0):
        game.advance()
    return game
