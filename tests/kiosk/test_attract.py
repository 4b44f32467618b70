import pytest

from faro.kiosk.attract import INVITATION_SECONDS, POSTER_SECONDS, TABLE_SECONDS
from faro.kiosk.screens.posters import POSTERS


def test_every_screen_names_the_game(exhibit):
    game = exhibit()
    for seconds in (TABLE_SECONDS, POSTER_SECONDS) * len(POSTERS):
        assert any(words.upper().startswith("FARO") for words in game.texts())
        game.step(seconds)


def test_the_invitation_goes_round_the_offered_languages(exhibit):
    game = exhibit("languages: fr, en, es\nlanguage: en")
    game.step(TABLE_SECONDS * 3)
    for invitation in ("Touch anywhere", "Toca la pantalla", "Touchez l", "Touch anywhere"):
        assert any(words.startswith(invitation) for words in game.texts())
        assert game.kiosk.update(INVITATION_SECONDS)


@pytest.mark.parametrize("setup", [None, "company: none", "company: quill, belle"])
def test_the_punters_bet_boldly_on_single_cards_under_captions_that_fit(exhibit, setup):
    game = exhibit(setup)
    host = game.host
    for _ in range(20):
        game.settle()
        stacks = host.game.table.stacks
        assert len(stacks) >= 3
        assert all(len(stack.spot.ranks) == 1 and stack.amount >= 1250 for stack in stacks)
        said = " ".join(game.texts())
        assert ("A Queen is a Queen" in said) <= ("Queen loses" in said or "Queen wins" in said)
        host.table.dealing.deal()
        host.table.dealing.skip()
