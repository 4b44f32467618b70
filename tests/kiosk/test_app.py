import json
import shutil
from datetime import datetime, timedelta

import pygame
import pytest

from faro.content.library import SHIPPED_ASSETS
from faro.gui.stage import Scene
from faro.kiosk.attract import TABLE_SECONDS, Attract
from faro.kiosk.failures import MOST_FAILURES
from faro.kiosk.screens.closed import SIGN_SECONDS
from faro.kiosk.screens.pin_pad import PinPad
from faro.kiosk.screens.staff_menu import StaffMenu
from faro.store.usage import daily_usage
from faro.version import VERSION
from tools.exhibit import content_folder
from tools.soak import soak

PIN = "pin: 0420\n"


class Faulty(Scene):
    def paint(self):
        raise ZeroDivisionError("a fault in a scene")


def log_of(game):
    return (game.kiosk.store.home / "logs/kiosk.log").read_text()


def let_in(game):
    game.hold_corner()
    game.enter_pin("0420")
    assert isinstance(game.stage.top, StaffMenu)
    return game


def test_escape_and_closing_the_window_do_nothing(visitor):
    for finish in ("strip done", "finish"):
        top = visitor.stage.top
        for kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            pygame.event.post(pygame.Event(kind))
        visitor.key("escape", "f11", "q")
        assert (visitor.kiosk.finished, visitor.stage.top) == (False, top)
        assert not visitor.window.fullscreen
        visitor.finish(finish)


def test_with_no_pin_the_menu_is_off_and_start_up_says_so(exhibit):
    game = exhibit()
    assert "the staff menu is off" in game.texts()[-1]
    assert "the staff menu is off" in log_of(game)
    game.step(20)
    assert "staff" not in " ".join(game.texts())
    game.hold_corner()
    assert game.stage.top is game.scene


def test_a_wrong_pin_slows_the_next_try_and_the_menu_closes_by_itself(exhibit):
    game = exhibit(PIN)
    game.hold_corner()
    game.enter_pin("1234")
    assert "Wrong PIN. Seconds until the next try: 2" in game.texts()
    game.enter_pin("0420")
    assert isinstance(game.stage.top, PinPad)
    game.step(2)
    game.key("0", "4", "2", "0", "return")
    assert f"Faro {VERSION}" in game.texts()
    game.step(61)
    assert isinstance(game.stage, Attract)
    assert daily_usage(game.kiosk.store) == {}, "the hand on the corner was taken for a visitor"


def test_a_child_who_opens_the_pad_gets_the_game_back(exhibit):
    game = exhibit(PIN)
    game.wake()
    game.obey()
    visit = game.visit
    game.hold_corner()
    game.tap("cancel")
    assert game.stage is visit.stage and game.asked.ask == "bet_more"
    assert {"2027-03-01", "English\N{NO-BREAK SPACE}1"} <= set(let_in(game).texts())


def test_the_staffs_volume_lasts_until_the_file_gives_another(exhibit):
    game = let_in(exhibit(PIN))
    game.tap("louder", "louder", "quieter", "close")
    game.wake()
    assert game.kiosk.settings.volume == 7
    kept = json.loads((game.kiosk.store.home / "kiosk-volume.json").read_text())
    assert kept == {"format": 1, "volume": 7, "instead_of": 6}
    assert exhibit(PIN).kiosk.setup.volume == 7
    assert exhibit(f"{PIN}volume: 2").kiosk.setup.volume == 2


def test_the_touch_test_the_cleaning_lock_and_quit(exhibit):
    game = let_in(exhibit(PIN))
    game.tap("touch_test")
    for finger in range(3):
        game.finger(pygame.FINGERDOWN, (400 + 100 * finger, 500), 5 + finger)
    assert "Fingers down: 3" in game.texts()
    game.tap("done", "clean")
    game.hold_corner()
    game.wake()
    assert "Locked for cleaning" in game.texts()
    game.step(57)
    assert isinstance(game.stage, Attract)
    let_in(game).tap("quit", "quit")
    assert "Touch again to shut down" in game.texts()
    game.step(6)
    game.tap("quit")
    game.step(1)
    assert not game.kiosk.finished
    game.tap("quit")
    assert (game.kiosk.finished, game.kiosk.status) == (True, 0)


def test_reloading_takes_up_good_content_and_shows_what_is_wrong_with_bad(exhibit, tmp_path):
    game = let_in(exhibit(PIN))
    content_folder(tmp_path / "content", f"{PIN}purse: 40")
    game.tap("reload")
    content_folder(tmp_path / "content", f"{PIN}purse: lots")
    game.tap("reload")
    assert any(words.startswith("kiosk.yaml:2: 'lots'") for words in game.texts())
    game.tap("close")
    game.wake()
    assert game.table.view.table.purses["you"] == 4000


def test_broken_content_at_start_up_is_told_and_the_pin_is_kept(exhibit):
    game = exhibit(f"{PIN}purse: [")
    assert "The rest of your content folder is in use." in game.texts()[-1]
    assert "kiosk.yaml:" in log_of(game)
    let_in(game)


def test_it_is_dark_outside_its_hours_however_the_clock_jumps(exhibit):
    game = exhibit(f"{PIN}hours: 9:00 to 17:00", size=(320, 200))
    for when, dark in (
        (datetime(2027, 3, 1, 18), True),
        (datetime(1970, 1, 1), False),
        (datetime(2099, 1, 1, 3), True),
        (datetime(2026, 5, 5, 10), False),
    ):
        game.time = when
        game.step(20)
        assert (pygame.transform.average_color(game.window.surface)[:3] == (0, 0, 0)) == dark
    assert [line[:21] for line in game.told] == ["closed now, at Monday", "closed now, at Thursd"]
    assert log_of(game).count("closed now") == 2
    game.time += timedelta(hours=10)
    game.step()
    game.wake()
    assert game.kiosk.visit is None and "The table is closed" in game.texts()
    assert {"It opens tomorrow at 09:00.", "Abre mañana a las 9:00."} <= set(game.texts())
    game.step(SIGN_SECONDS)
    assert pygame.transform.average_color(game.window.surface)[:3] == (0, 0, 0)
    let_in(game)


def test_the_closed_sign_holds_a_dozen_languages(exhibit, add_languages):
    add_languages(**dict.fromkeys(["it", "nl", "pt", "pl", "sv", "da", "fi", "cs"], "Other"))
    game = exhibit("hours: 9:00 to 10:00")
    game.wake()
    assert (len(game.texts()), game.overflowing()) == (2 * 12 + 1, [])


def test_staff_open_outside_the_hours_by_the_hour(exhibit):
    game = let_in(exhibit(f"{PIN}hours: 9:00 to 10:00"))
    game.tap("extra_hour", "usual_hours", "close")
    assert game.kiosk.attendant.state == "closed"
    let_in(game).tap("extra_hour", "extra_hour", "reload")
    assert "Kept open until 14:00" in game.texts()
    game.tap("close")
    game.step(2 * 3600 - 10)
    assert game.kiosk.attendant.state == "attract"
    game.step(10)
    assert game.kiosk.attendant.state == "closed"
    assert "extra_hour" not in let_in(exhibit(PIN)).stage.targets(), "it never closes"


def test_the_staff_menu_shows_the_running_clock_and_says_if_it_is_unset(exhibit):
    game = let_in(exhibit(f"{PIN}hours: 9:00 to 17:00"))
    assert "Today's hours: 09:00 to 17:00" in game.texts()
    game.time += timedelta(minutes=5)
    assert game.kiosk.update(0)
    assert "This machine's clock: Monday 1 March 2027, 12:05" in game.texts()
    game.time = datetime(1970, 1, 1)
    game.step()
    assert "The clock is not set, so the opening hours are ignored." in game.texts()


def test_a_failure_is_logged_and_the_next_frame_attracts_until_there_are_too_many(exhibit):
    game = exhibit(size=(320, 200))
    game.guard()
    for failure in range(MOST_FAILURES):
        assert not game.kiosk.finished
        game.tap((500 + 50 * failure, 292))
        game.stage.open(Faulty(game.stage))
        game.key("up")
        game.step()
        assert isinstance(game.stage, Attract) and game.kiosk.visit is None
    assert log_of(game).count("ZeroDivisionError: a fault in a scene") == MOST_FAILURES
    assert game.kiosk.status == 1


def test_a_picture_that_is_spoilt_while_it_runs_gives_way_to_the_shipped_one(exhibit, tmp_path):
    picture = tmp_path / "content/assets/art/tiger.png"
    picture.parent.mkdir(parents=True)
    whole = (SHIPPED_ASSETS / "art/tiger.png").read_bytes()
    game = exhibit(PIN, size=(320, 200))
    picture.write_bytes(whole[:2000] + bytes(len(whole) - 2100) + whole[-100:])
    game.guard()
    assert game.kiosk.content.source == "own"
    for _ in range(3):
        game.step(TABLE_SECONDS)
    assert log_of(game).count("A frame failed") == 1
    assert "tiger.png" in game.told[0] and "tiger.png: the shipped file is in use" in game.told[1]
    assert any("tiger.png" in words for words in let_in(game).texts())


@pytest.mark.parametrize("setup", [None, PIN])
def test_a_disk_that_takes_nothing_does_not_stop_it(exhibit, tmp_path, capsys, setup):
    (tmp_path / "data").write_text("a file where the folder should be")
    game = exhibit(setup)
    for _ in range(2):
        game.wake()
        game.finish("strip done", "finish")
    assert [day.visits for day in daily_usage(game.kiosk.store).values()] == [2]
    assert ".json: cannot save: Not a directory" in capsys.readouterr().err
    assert game.kiosk.logbook.disk_has_refused


def test_the_staff_menu_tells_of_a_disk_that_refuses_before_any_visit(exhibit, tmp_path):
    def is_told():
        return any("refused to save" in words for words in let_in(exhibit(PIN)).texts())

    assert not is_told()
    shutil.rmtree(tmp_path / "data")
    (tmp_path / "data").touch()
    assert is_told()


def test_a_short_soak(tmp_path):
    found = soak(tmp_path, visits=4, days=3, seed=2, size=(320, 200))
    assert found.errors.getvalue() == ""
    assert (found.counted, found.unbalanced, len(found.starts)) == (4, 0, 1)
    assert found.days >= 3 and found.inputs > 20


@pytest.mark.parametrize(
    "keys",
    [
        [(ord(sign), pygame.KSCAN_1 + at) for at, sign in enumerate("&é\"'")],
        [(pygame.K_KP_1 + at, pygame.KSCAN_KP_1 + at) for at in range(4)],
    ],
    ids=["french", "keypad without num lock"],
)
def test_the_pin_can_be_typed_on_any_keyboard(exhibit, keys):
    game = exhibit("pin: 1234")
    game.hold_corner()
    slip, enter = [keys[0], (pygame.K_BACKSPACE, 0)], (pygame.K_KP_ENTER, 0)
    for key, scancode in (*slip, *keys, enter):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0))
        game.step()
    assert game.kiosk.door.state == "menu"
