from datetime import timedelta

from faro.store.usage import DayUsage, daily_usage


def test_what_visitors_do_is_added_to_the_days_totals(exhibit):
    game = exhibit("volume: 0")
    game.wake()
    game.settle()
    game.tap("strip contrast", "strip contrast", "explore", "gallery")
    game.step(31)
    game.time += timedelta(hours=1)
    game.tap("strip text-size")
    game.step(45)
    game.step(20)
    game.wake()
    game.kiosk.stop()
    (day,) = daily_usage(game.kiosk.store).values()
    assert day.seconds > 30 and day == DayUsage(
        visits=2,
        seconds=day.seconds,
        languages={"en": 2},
        hours={"12": 1, "13": 1},
        stays={"0": 1, "30": 1},
        groups={"1": 2},
        offers={"gallery": 1},
        access={"contrast": 1, "larger": 1},
        given_up={"before_bet": 1, "gallery": 1},
    )
