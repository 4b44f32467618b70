"""Opening an honest game for the exhibit, with part of its first deal already played."""

from faro.content.assets import Assets
from faro.content.cloth import VISITORS_MAP
from faro.content.kiosk import KioskSetup
from faro.game.boxes import HonestBox
from faro.game.port import LiveGame
from faro.game.record import Opening


def game_under_way(assets: Assets, setup: KioskSetup, player: str, seed: int | None) -> LiveGame:
    """With no player the punters have it from the soda on, unless several visitors are to sit."""
    is_shared = setup.seats > 1
    opening = Opening(
        rules=setup.rules,
        bank=setup.bank,
        player=player,
        seed=seed,
        seats=0 if is_shared else assets.cloth(VISITORS_MAP).seats,
        company=() if is_shared else setup.company,
    )
    game = LiveGame(opening, HonestBox(seed), assets.punters).begin(setup.purse)
    for _ in range(setup.rules.turns - setup.turns_left if player or is_shared else 0):
        game.advance()
    return game
