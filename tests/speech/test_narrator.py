"""What is said on the desktop, and when."""

import pytest

from faro.content.gallery import load_gallery
from faro.content.library import Library
from faro.game.signs import TRICK_OF
from faro.store.store import Store


@pytest.fixture
def table(sit, listen):
    return listen(sit(pack="7D 5H QS 10C 10D", size=(320, 180)))


def test_v_turns_speech_on_and_the_choice_is_kept(launch):
    game = launch((320, 180))
    assert not game.stage.is_narrated
    game.key("v")
    game.step()
    assert Store().settings.speech and game.stage.focused == "story"
    game.key("v")
    game.step()
    assert not (Store().settings.speech or game.stage.is_narrated)


def test_a_page_is_read_and_a_choice_is_told_with_its_state(listen):
    listener = listen()
    assert "Dealing. How fast a turn is shown." in listener.choose("^Settings")
    listener.find(r"^Dealing\. Slow\.$")
    assert listener.press("right") == "Steady. Selected."
    assert listener.press("right", "return") == "Fast. Fast. Selected."
    assert listener.press("escape") == "Settings."


def test_a_turn_is_told_once_it_shows_and_again_when_asked(table):
    table.bet("2", "Queen")
    assert "wins" not in table.press("d")
    told = "Five loses, Queen wins. You win $5 on the Queen."
    assert table.press(wait=5).startswith(told)
    assert table.press(wait=20) == ""
    assert table.press("s").startswith(told)


def test_the_reports(table):
    table.bet("2", "King")
    table.press("c", "return")
    table.press("d", "d", "d", "d")
    assert table.press("y") == "$5 on the King to lose. Your purse holds $195. Turns left: 23."
    assert table.press("o").startswith("Two left: Ten. Three left: Five, Seven, Queen. Four left")
    assert table.press("t") == "Five: lost. Seven: soda. Ten: split, split. Queen: won."
    assert table.press("x").startswith("You have no bet down. Your purse holds $200.")


def test_a_refusal_is_said_each_time(table):
    table.bet("4", "Ace")
    for _ in range(2):
        assert "Over the limit" in table.press("4", "return")


def test_it_speaks_the_language_of_the_game(listen):
    assert listen(language="de").heard[0].startswith("Die Sprachausgabe ist an.")


def test_every_picture_in_the_gallery_is_described(listen):
    listener = listen()
    listener.choose("^Learn")
    said = listener.choose("^The gallery")
    for panel in load_gallery(Library()):
        assert set(panel.description) == {"en", "es", "fr", "de"}
        assert f"The picture: {panel.description['en']}" in said
        said = listener.press("return")


def test_true_signs_and_fidgets_are_said_alike(launch, listen):
    game = launch((320, 180), seed=2)
    game.click("brace", "take_seat")
    listener, kinds = listen(game), set()
    listener.press("d", "d", wait=0.25)
    listener.press("escape")
    for _ in range(23):
        said, moment = listener.press("d", "d"), game.host.truth.now
        for name in TRICK_OF:
            assert (game.stage.words(f"read.sign.{name}.seen") in said) == bool(moment.sign(name))
        kinds |= {sign.fidget for sign in moment.signs}
    assert kinds == {True, False}
