"""Times seeded visits to the kiosk, with nothing drawn: `python -m tools.time_visits`."""

import argparse
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from faro.content.assets import Assets
from faro.content.kiosk import KioskSetup, load_kiosk_setup
from faro.content.library import Library
from faro.gui.inputs import Touch
from faro.gui.picture import Text
from faro.kiosk.coach import Step
from faro.kiosk.visit import Visit
from faro.kiosk.visitors_host import VisitorsHost

FRAME = 0.05
SECONDS_A_TOUCH, WORDS_A_SECOND = 1.5, 3.0  # a guess at a newcomer; nobody was observed


class Timing(NamedTuple):
    touches_to_bet: int  # with the one that wakes the kiosk
    to_first_result: float  # from the first press of Deal until it has been paid or raked
    whole: float  # from waking to the closing card


class _Newcomer:
    """Reads each sentence once, and does as asked, but picks the cards at random."""

    def __init__(self, assets: Assets, setup: KioskSetup, seed: int) -> None:
        self.visit = Visit(assets, setup, seed)
        self.seconds, self.touches = 0.0, 1
        self._random = Random(seed)
        self._first_bets = self._random.choice((2, 3))
        self._read: set[str] = set()

    def wait(self, seconds: float, step: float = FRAME) -> None:
        for _ in range(round(seconds / step)):
            self.visit.stage.update(step)
        self.seconds += seconds

    def watch(self) -> None:
        """A result is read while it is held, and to its end if that takes longer."""
        host = self.visit.host
        if not (host.is_holding and host.table.dealing.is_at_rest):
            self.wait(FRAME)
            return
        reading, began = self._reading(), self.seconds
        while host.is_holding:
            self.wait(FRAME)
        while self.seconds - began < reading and not self.visit.completed:
            self.wait(FRAME)

    def _reading(self) -> float:
        """The seconds that the new lines on the dealer's card take."""
        host = self.visit.host
        speech = host.table.layout.cloth.fixtures["speech"].bounds
        cards = [i for i in host.paint() if isinstance(i, Text) and speech.holds(i.rect.centre)]
        lines = {line for card in cards for run in card.runs for line in run.text.splitlines()}
        unread = lines - self._read
        self._read |= unread
        return sum(len(line.split()) for line in unread) / WORDS_A_SECOND

    def answer(self, step: Step) -> str:
        """Gives the name of what was touched."""
        thought = SECONDS_A_TOUCH + self._reading()
        self.wait(thought, thought / 2)
        name, stage = self._choice(step), self.visit.stage
        point = stage.targets()[name].centre
        stage.handle(Touch("press", "finger", point))
        stage.handle(Touch("release", "finger", point))
        self.touches += 1
        return name

    def _choice(self, step: Step) -> str:
        view = self.visit.host.table.view
        own = {rank for stack in view.table.stacks_of(view.player) for rank in stack.spot.ranks}
        free = [
            p.name for r, p in view.layout.cards.items() if view.table.unseen[r] and r not in own
        ]
        wants_more = step.told == "two_cards" and len(own) < self._first_bets
        bets = step.ask.startswith("bet") or wants_more
        return self._random.choice(free) if bets and free else step.target


def time_visit(assets: Assets, setup: KioskSetup, seed: int) -> Timing:
    newcomer = _Newcomer(assets, setup, seed)
    host = newcomer.visit.host
    assert isinstance(host, VisitorsHost), "only a visitor who is alone is timed"
    touches, dealt_at, result_at = 0, None, float("inf")
    while not newcomer.visit.completed:
        if not (step := host.step):
            newcomer.watch()
        elif newcomer.answer(step) == "deal":
            dealt_at = dealt_at or newcomer.seconds
        elif not touches and host.game.table.staked(host.game.opening.player):
            touches = newcomer.touches
        if host.has_result:
            result_at = min(result_at, newcomer.seconds)
    assert dealt_at
    return Timing(touches, result_at - dealt_at, newcomer.seconds)


def time_visits(count: int) -> list[Timing]:
    assets, setup = Assets(Library()), load_kiosk_setup(Library())
    return [time_visit(assets, setup, seed) for seed in range(count)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=1000)
    timings = time_visits(max(parser.parse_args().visits, 2))
    print(f"Most touches to a first bet: {max(t.touches_to_bet for t in timings)}")
    for name, goal, seconds in (
        ("Deal to the first result", 15, [t.to_first_result for t in timings]),
        ("Waking to the closing card", 120, [t.whole for t in timings]),
    ):
        print(
            f"{name}: median {median(seconds):.1f} s,"
            f" 95% within {quantiles(seconds, n=20)[-1]:.1f} s,"
            f" longest {max(seconds):.1f} s; {sum(s <= goal for s in seconds)} within {goal} s"
        )


if __name__ == "__main__":
    main()
