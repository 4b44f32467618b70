"""Soaks the kiosk in random touches, on a fake clock: `python -m tools.soak`."""

import argparse
import os
import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta
from io import StringIO
from logging import ERROR, StreamHandler
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from faro.content.cloth import WIDTH, Point
from faro.content.library import SHIPPED_ASSETS
from faro.game.port import LiveGame
from faro.game.record import empty_table
from faro.kiosk.hours import is_open
from faro.kiosk.seats.host import SharedHost
from faro.rules.events import Left, Seated
from faro.rules.evolve import evolve
from faro.store.usage import daily_usage
from faro.table.scene import TableScene
from tools.exhibit import MONDAY_NOON, Exhibit, content_folder

MOST_GROWTH = 0.05
_LARGE_PICTURE = 8_000  # bytes
_SETUP = "pin: 2468\nhours: 8:00 to 20:00"
_FOUR = "seats: 4\nturns_left: 3"  # or hands that move at random would never reach the last turn
_LANDSCAPE, _PORTRAIT = (480, 270), (270, 480)
EXHIBITS = {  # each with its window, and what its kiosk.yaml adds
    "one": (_LANDSCAPE, ""),
    "one-portrait": (_PORTRAIT, ""),
    "four": (_LANDSCAPE, _FOUR),
    "four-flat": (_LANDSCAPE, f"{_FOUR}\nscreen: table"),
    "four-portrait": (_PORTRAIT, _FOUR),
}
_KEYS = ("up", "down", "left", "right", "tab", "return", "return", "escape", "f11", "d", "c", "2")


@dataclass
class Findings:
    days: float = 0
    counted: int = 0  # visits in the usage totals
    completed: int = 0  # in which a deal was played out
    groups: Counter[int] = field(default_factory=Counter)  # visits, by the seats taken at once
    inputs: int = 0
    errors: StringIO = field(default_factory=StringIO)  # as the kiosk logged them
    unbalanced: int = 0  # games in which money was made or lost
    starts: set[object] = field(default_factory=set)  # each different way that a visit began
    scenes: Counter[str] = field(default_factory=Counter)  # how many visits met each
    megabytes: dict[int, float] = field(default_factory=dict)  # by visit


def soak(
    home: Path, visits: int, days: float, seed: int, size: tuple[int, int], setup: str = ""
) -> Findings:
    content = content_folder(home / "content", f"{_SETUP}\n{setup}")
    _shrink_pictures(content / "assets", max(size) / WIDTH / 2)
    game = Exhibit(home / "data", content, size, seed)
    assert game.kiosk.content.source == "own", game.kiosk.content.problems
    random, findings = Random(seed), Findings()
    game.guard()
    errors = StreamHandler(findings.errors)
    errors.setLevel(ERROR)
    game.kiosk.log.addHandler(errors)
    try:
        for number in range(1, visits + 1):
            _wait_until(game, days * number / visits)
            _visit(game, random, findings)
            if number % max(visits // 10, 1) == 0:
                findings.megabytes[number] = _megabytes()
                print(f"visit {number}: {findings.megabytes[number]:.1f} MB", flush=True)
        findings.days = (game.time - MONDAY_NOON) / timedelta(1)
        findings.counted = sum(day.visits for day in daily_usage(game.kiosk.store).values())
    finally:
        game.close()
    return findings


def is_balanced(game: LiveGame) -> bool:
    """Whether the table holds all that was brought to it, less what was carried away."""
    table, due = empty_table(game.opening), game.opening.bank
    for event in game.record.events:
        if isinstance(event, Seated):
            due += event.purse
        elif isinstance(event, Left):
            due -= table.worth(event.punter)
        table = evolve(table, event)
    return game.table.bank + sum(map(game.table.worth, game.table.purses)) == due


def _shrink_pictures(assets: Path, scale: float) -> None:
    """Decoding pictures made for 4K would take most of the soak's time."""
    for file in (SHIPPED_ASSETS / "art").rglob("*.*"):
        if file.stat().st_size > _LARGE_PICTURE:
            picture, copy = pygame.image.load(file), assets / file.relative_to(SHIPPED_ASSETS)
            copy.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(pygame.transform.scale_by(picture, scale), copy)


def _wait_until(game: Exhibit, day: float) -> None:
    """A visitor who comes at night finds it dark, and returns when it opens."""
    game.step(max((MONDAY_NOON + timedelta(day) - game.time).total_seconds(), 70))
    while not is_open(game.kiosk.setup, game.time):
        game.step(1800)


def _visit(game: Exhibit, random: Random, findings: Findings) -> None:
    game.tap(game.stage.screen.at(random.uniform(0.13, 1), random.uniform(0, 0.5)))
    visit, scenes, games = game.visit, set[str](), dict[int, LiveGame]()
    findings.starts.add(_start_of(game))
    for _ in range(random.choice((0, 4, 10, 25, 45))):
        if game.kiosk.visit is not visit:
            break
        if isinstance(visit.host, SharedHost) and random.random() < 0.7:
            _play_together(game, visit.host, random)
        else:
            _meddle(game, random)
        findings.inputs += 1
        for scene in visit.stage.scenes:
            scenes.add(type(scene).__name__)
            if isinstance(scene, TableScene) and isinstance(scene.host.game, LiveGame):
                games[id(scene.host.game)] = scene.host.game
        if random.random() < 0.5:
            game.settle()
        game.step(random.choice((0.1, 0.25, 1, 4)))
    findings.scenes.update(scenes)
    findings.groups[visit.group_size] += 1
    findings.completed += visit.completed
    findings.unbalanced += sum(not is_balanced(played) for played in games.values())
    setup = game.kiosk.setup  # a stray touch may have started speech, which allows longer
    game.step(setup.speech_idle_seconds if visit.stage.settings.speech else setup.idle_seconds)
    game.step(setup.warning_seconds + 1)
    assert not game.kiosk.visit, "the visit was not reset"


def _start_of(game: Exhibit) -> object:
    stage, host = game.visit.stage, game.visit.host
    table, players = host.game.table, sorted(host.table.shown.players)
    money = *((table.purses.get(p), table.staked(p)) for p in players), len(table.turns)
    asked = host.prompt if isinstance(host, SharedHost) else host.step
    screen = len(stage.scenes), stage.low_reach, stage.focused, host.setup().kinds
    return stage.settings, money, screen, asked and asked.ask, *(s.hand.chosen for s in host.seats)


def _play_together(game: Exhibit, host: SharedHost, random: Random) -> None:
    """Some hands go down on their rails at once, and come up in any order."""
    view, chairs = host.table.view, random.sample(host.party.chairs, random.randint(1, 4))
    cards = [card.zone.bounds for card in view.layout.cards.values()]
    places = [*view.calling.slots(view.layout.board).values()] or cards
    ends = {}
    for finger, chair in enumerate(chairs, 4):
        part = random.choice(("chip-5", "chip-5", "copper", "undo", "deal", "deal", "deal"))
        start = chair.rail.part(part).centre
        ends[finger] = start if part in ("undo", "deal") else random.choice(places).centre
        game.finger(pygame.FINGERDOWN, start, finger)
    for finger in random.sample(list(ends), len(ends)):
        game.finger(pygame.FINGERMOTION, ends[finger], finger)
        game.finger(pygame.FINGERUP, ends[finger], finger)


def _meddle(game: Exhibit, random: Random) -> None:
    def somewhere() -> Point:
        targets = list(game.stage.targets().values())
        if targets and random.random() < 0.7:
            return random.choice(targets).at(random.uniform(0.2, 0.8), random.uniform(0.2, 0.8))
        return game.stage.screen.at(random.uniform(0.13, 1), random.random())

    host, luck, finger = game.visit.host, random.random(), random.randrange(4)
    step = None if isinstance(host, SharedHost) else host.step
    if luck < 0.45 and game.stage.top is game.stage.scenes[0] and step:
        x, y = game.point(step.target)
        game.tap((x + random.uniform(-20, 20), y + random.uniform(-20, 20)), finger=finger)
    elif luck < 0.8:
        game.tap(somewhere(), finger=finger)
    elif luck < 0.85:
        game.drag(somewhere(), somewhere())
    elif luck < 0.92:  # a palm, a lost release or a stray one
        kind = random.choice((pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP))
        game.finger(kind, somewhere(), finger)
    else:
        game.key(random.choice(_KEYS))


def _megabytes() -> float:
    """Resident memory, where the system tells it as Linux does."""
    statm = Path("/proc/self/statm")
    pages = int(statm.read_text().split()[1]) if statm.exists() else 0
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20 if pages else float("nan")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=1000, help="to each exhibit")
    parser.add_argument("--days", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--exhibit", action="append", choices=EXHIBITS, help="(default: each)")
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    faulty = [_has_faults(name, args) for name in args.exhibit or EXHIBITS]
    return int(any(faulty))


def _has_faults(name: str, args: argparse.Namespace) -> bool:
    print(f"== {name}")
    began = time.monotonic()
    with TemporaryDirectory() as home:
        found = soak(Path(home), max(args.visits, 1), args.days, args.seed, *EXHIBITS[name])
    # One reading swings by a twentieth with the pictures in the caches, so halves are compared.
    readings = [*found.megabytes.values()]
    half = len(readings) // 2
    growth = max(readings[half:]) / max(readings[: half or 1]) - 1
    print(f"{found.counted} visits counted in {found.days:.1f} days, with {found.inputs} gestures")
    print(f"Played out: {found.completed}. Seats taken: {dict(sorted(found.groups.items()))}")
    print(f"Scenes met: {dict(found.scenes.most_common())}")
    print(f"Unbalanced games: {found.unbalanced}. Ways in which a visit began: {len(found.starts)}")
    print(f"Exceptions: {found.errors.getvalue() or 'none'}")
    print(f"Most memory in the second half, beside the first: {growth:+.1%}")
    print(f"It took {time.monotonic() - began:.0f} s")
    faults = found.errors.getvalue(), found.unbalanced, len(found.starts) != 1
    return any(faults) or growth > MOST_GROWTH


if __name__ == "__main__":
    sys.exit(main())
