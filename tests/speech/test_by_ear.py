"""Whole games are played by keys, choosing only from what was said."""

import re

from tests.speech.listener import Listener
from tools.exhibit import Exhibit, content_folder

CARDS = "Ace Deuce Three Four Five Six Seven Eight Nine Ten Jack Queen King".split()  # noqa: SIM905
TURN = r"\w+ loses, \w+ wins\.|Two \w+: a split\."


def live_card(listener):
    return re.findall(r"(?:One|Two|Three|Four) left: (\w+)", listener.press("o"))[-1]


def take_lesson(listener):
    """A bet is made as it is asked for, and any other step is left to Do it for me."""
    said = " ".join(listener.heard[-4:])
    for _ in range(30):
        if asked := re.search(r"Put a \$5 chip on the (\w+)", said):
            said = listener.bet("2", asked[1])
            assert f"$5 on the {asked[1]} to win" in said
            continue
        listener.press("left", "right")
        listener.find("^(Do it for me|Go on|Next lesson|Done)", "left")
        is_last = listener.heard[-1].startswith(("Next lesson", "Done"))
        said = listener.press("return", wait=4)
        if is_last:
            return
    raise AssertionError(listener.heard)


def test_a_flat_bet_on_any_card_takes_at_most_eight_presses(sit, listen):
    listener = listen(sit(size=(320, 180)))
    for card in CARDS:
        listener.presses = 0
        here = CARDS.index(re.search(r"layout\. The (\w+)\.", listener.press("1"))[1])
        ahead = (CARDS.index(card) - here) % 13
        listener.press(*["down"] * ahead if ahead < 7 else ["up"] * (13 - ahead))
        assert f"$1 on the {card} to win" in listener.press("return")
        assert listener.presses <= 8
        listener.press("left")


def test_a_whole_deal(listen):
    listener = listen()
    listener.choose("^Free play")
    assert "is the soda" in listener.choose("^Play", wait=4)
    purse, said = 20000, ""
    while "The last three cards" not in said:
        if "no bet down" in listener.press("y"):
            listener.bet("2", live_card(listener))
        said = listener.press("d", "d", wait=0.25)  # the second skips the telling
    assert "will come second" in listener.choose("^Still in the box")
    assert "on the call" in listener.press("up", "return")
    assert "The deal is over" in listener.press("d", wait=15)

    everything = " ".join(listener.heard)
    assert len(re.findall(TURN, everything)) == 25
    for verb, amount in re.findall(r"(win|lose|takes) \$([\d.]*\d)", everything):
        purse += round(100 * float(amount)) * (1 if verb == "win" else -1)
    held = re.search(r"Your purse holds \$([\d.]*\d)", listener.press("y"))[1]
    assert round(100 * float(held)) == purse


def test_a_lesson(listen):
    listener = listen()
    listener.choose("^Learn")
    listener.choose("^Lessons")
    listener.choose("^Lesson 1. Your first bet", wait=1)
    take_lesson(listener)
    assert "Lesson 2" in " ".join(listener.heard[-8:])


def test_a_lesson_names_the_key_that_leads_to_its_place(listen):
    listener = listen()
    for label in ("^Learn", "^Lessons"):
        listener.choose(label)
    assert "Press 2" in listener.choose("^Lesson 3", wait=1)
    assert "Press 2" in listener.press("1", "return")  # the wrong chip, and so a nudge
    listener.press("2")
    assert "$5 on Queen or King" in listener.press("return")


def test_enter_bets_the_last_chip_again_and_a_copper_goes_to_the_stack(sit, listen):
    listener = listen(sit(size=(320, 180)))
    listener.bet("3", "Nine")
    assert "$25 on the Ten" in listener.press("down", "return")
    listener.press("left")
    assert "The Nine." in listener.press("c")


def test_a_night_of_the_story(listen):
    listener = listen()

    def read_on(until):
        for _ in range(30):
            if until in listener.press("return", wait=0.5):
                return
        raise AssertionError(listener.heard[-20:])

    read_on("Put a")
    take_lesson(listener)
    while "Night 1" not in (said := listener.press("s")):
        if said.endswith("Next."):
            listener.press("return", wait=0.5)
        else:
            take_lesson(listener)
        assert listener.presses < 500, listener.heard[-30:]
    listener.choose("^Take a seat: Old Cal", wait=4)
    listener.bet("1", live_card(listener))
    for _ in range(12):
        if "N notes it" in listener.press("d", "d", wait=0.25):
            assert re.search("notebook|Noted", listener.press("n"))
    everything = " ".join(listener.heard)
    assert "The drawn card has a second edge." in everything
    assert everything.count("Bet, or press Deal to watch") < 4
    listener.press("k")
    truth = listener.choose("^Brace box", wait=10)
    assert re.search(r"It was a brace box.*True signs that you caught. [1-9]", truth)
    assert "1. 2." not in truth
    read_on("Take a seat")
    listener.choose("^Go to bed", wait=0.5)
    read_on("Night 2")


def test_a_visit_to_the_kiosk_with_a_keypad_alone(tmp_path):
    game = Exhibit(tmp_path, None, (320, 180), 3)
    listener = Listener(game)
    said = listener.press("f15", wait=1)
    assert said.startswith("This is faro") and "Bet on two or three cards" in said
    assert "$5 on the" in listener.press("return")
    listener.press("down", "return")
    while not listener.heard[-1].startswith("Play"):
        listener.choose("^Deal")
        listener.hear_out()
        assert listener.presses < 200, listener.heard[-30:]
    assert len(re.findall(TURN, " ".join(listener.heard))) == 12
    assert "You now have. $90." in listener.heard
    listener.wait(2)
    assert listener.choose("^Finish").endswith("The visit is over. Goodbye.")
    game.close()


def test_going_right_round_the_kiosk_passes_deal(tmp_path):
    game = Exhibit(tmp_path, None, (320, 180), 3)
    listener = Listener(game)
    listener.press("f15", wait=1)
    listener.press("return")
    listener.find("^Deal")
    assert "Français." in listener.heard
    game.close()


def test_the_focus_does_not_land_on_another_button_as_the_kiosks_deal_ends(tmp_path):
    game = Exhibit(tmp_path, content_folder(tmp_path / "own", "turns_left: 3"), (320, 180), 3)
    listener = Listener(game)
    listener.press("f15", wait=1)
    listener.press("return")
    while not game.host.is_played_out:
        listener.choose("^Deal", wait=1)
        game.settle()
    listener.hear_out()
    ending = " ".join(listener.heard).rpartition("The deal is over")[2]
    assert "You now have" in ending and "What is this?" not in ending
    game.close()
