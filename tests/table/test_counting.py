"""A win is counted out chip by chip, and the purse's figure and stack follow it."""

import pytest

from faro.gui.picture import Sprite
from faro.table.state.counting import Count


def paying(game):
    """Deals, and gives the pay beat's length, the counts heard and the purse's figures."""
    game.stop_drawing()
    game.click("deal")
    table, seconds, heard, figures = game.table, 0, [], []
    while beat := table.dealing.playback.beat:
        table.climax = None
        game.stage.update(0.03)
        heard += [sound for sound in game.stage.drain_sounds() if sound.startswith("count")]
        if beat.motion == "pay":
            seconds, texts = beat.seconds, game.texts()
            figures.append(int(texts[texts.index("YOUR PURSE") + 1][1:]))
    return seconds, heard, list(dict.fromkeys(figures))


def purses_stack(game):
    purse = game.table.layout.fixture("purse")
    sprites = (item for item in game.stage.frame().items if isinstance(item, Sprite))
    return [sprite.art for sprite in sprites if purse.holds(sprite.rect.centre)]


def test_a_larger_win_has_more_chips_and_takes_longer_but_an_everyday_one_under_a_second(sit):
    lengths, counts = [], []
    for places, chip in (("Q", "chip-1"), ("Q", "chip-100"), ("Q high-card", "chip-100")):
        game = sit()
        for place in places.split():
            game.drag(chip, place)
        seconds, heard, _ = paying(game)
        lengths.append(seconds)
        counts.append(len(heard))
    assert lengths[0] < lengths[1] < 1 < lengths[2]
    assert counts == [1, 7, 9]


def test_the_purse_climbs_with_each_chip_and_so_does_the_sound(sit):
    game = sit()
    game.drag("chip-25", "Q")
    _, heard, figures = paying(game)
    assert heard == ["count1", "count2", "count3", "count4", "count5"]
    assert figures == [175, 180, 185, 190, 195, 200]


@pytest.mark.parametrize("amount", [1, 25, 1250, 333_33])
def test_a_count_never_falls_and_ends_on_the_very_sum(amount):
    figures = [Count(amount, 7).so_far(tick / 100) for tick in range(100)]
    assert figures == sorted(figures) and (figures[0], figures[-1]) == (0, amount)


def test_the_purses_stack_shrinks_grows_and_at_last_turns_to_gold(sit):
    game = sit(pack="7D 5H QS 4C QD 3H QH", purse=25)
    stacks = [purses_stack(game)]
    game.drag("chip-25", "Q")
    for _ in range(3):
        stacks.append(purses_stack(game))
        game.click("deal", "deal")
    assert [len(stack) for stack in stacks] == [7, 0, 7, 14]
    assert "gold" not in stacks[-1][-1] and "gold" in purses_stack(game)[-1]
