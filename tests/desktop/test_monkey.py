"""Random touches, drags and keys, which must never raise or lose a cent."""

from random import Random

import pygame
import pytest

from faro.rules.events import Left, Seated
from faro.rules.evolve import evolve
from faro.rules.table import Table
from faro.table.scene import TableScene
from tools.tours.story import arrive

KEYS = ["tab", "left", "down", "return", "d", "g", "u", "r", "x", "2", "c", "m", "t"]
RARELY = {"quit", "whole_screen", "menu", "title", "cash_in", "help", "explain"}


@pytest.mark.parametrize("rules", ["saloon", "quinn", "pharaon", "maskelyne"])
def test_a_monkey_at_the_table(launch, rules):
    random = Random(rules)
    game = launch(size=(320, 200), rules=rules, volume=0)
    game.click("play")
    night = game.host.live
    if rules != "saloon":
        game.stop_drawing()

    def somewhere():
        targets = game.stage.targets()
        names = [name for name in targets if name not in RARELY or random.random() < 0.002]
        if not names or random.random() < 0.3:
            return random.uniform(300, 1560), random.uniform(290, 900)
        return targets[random.choice(names)].centre

    for _ in range(300):
        at_table = isinstance(game.stage.top, TableScene)
        act = random.random()
        if not at_table and act < 0.2:
            game.key("escape")
            continue
        if at_table and act < 0.3:
            game.drag(random.choice(["chip-1", "chip-5", "copper", "bar", "marker"]), somewhere())
        elif at_table and act < 0.4:
            game.click("deal")
        elif act < 0.55:
            game.drag(somewhere(), somewhere())
        elif act < 0.75:
            game.click(somewhere(), button=random.choice([1, 1, 1, 3]))
        elif act < 0.85:
            kind = random.choice([pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP])
            game.finger(kind, somewhere(), random.randrange(3))
        else:
            game.key(random.choice(KEYS))
        game.step(random.choice([0.01, 0.1, 0.25]))
        top = game.stage.top
        if isinstance(top, TableScene) and not top.table.dealing.is_busy:
            assert top.table.view.table == top.host.game.table

    table, money = Table(night.opening.rules, night.opening.bank), night.opening.bank
    for event in night.record.events:
        money += event.purse if isinstance(event, Seated) else 0
        money -= table.purses[event.punter] if isinstance(event, Left) else 0
        table = evolve(table, event)
    assert money == table.bank + sum(map(table.worth, table.purses))
    assert len(night.record.steps) > 30


@pytest.mark.parametrize("house", ["tent", "saloon"])
def test_a_monkey_in_the_story_who_is_killed_now_and_then(launch, house, presses=170):
    random, seen = Random(house), set()
    game = launch(size=(320, 200))
    arrive(game, house, "brace", seen=())
    for press in range(1, presses):
        game.stop_drawing()
        stops = game.stage.stops()
        buttons = [name for name, c in stops.items() if c.role == "button" and name not in RARELY]
        if press % 80 == 0 or "story" in stops:
            assert game.stage.store.drain_notices() == []
            game = launch(size=(320, 200))
            game.click("story")
        elif "chip-5" in stops and random.random() < 0.7:
            game.drag("chip-5", random.choice(["high-card", "odd", "K"]))
            game.click(*["deal"] * ("deal" in game.controls()))  # the drag may have ended a climax
        elif buttons:
            game.click(random.choice(buttons))
        game.step(random.choice([0.1, 2]))
        seen.add(type(game.stage.top).__name__)
    assert {"Verdict", "TableScene", "InTheHouse"} <= seen
    assert game.stage.store.nights() and game.stage.store.drain_notices() == []
