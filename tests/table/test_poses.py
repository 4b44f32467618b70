"""The cameos' poses follow the luck that has been shown."""

from typing import get_args

import pytest
from PIL import Image

from faro.content.library import Library
from faro.content.punters import load_punters
from faro.gui.picture import Sprite
from faro.table.paint.company import posed
from faro.table.state.poses import Pose, keepers_pose, punters_pose


def bet(game, *bets):
    for chip, place in bets:
        game.drag(chip, place)


def deal(game):
    game.click("deal")
    game.settle()


def poses(game):
    return punters_pose(game.table.shown, "ann"), keepers_pose(game.table.shown)


@pytest.mark.parametrize(
    ("pack", "bets", "expected"),
    [
        ("7D 5H QS", [("chip-5", "Q")], ("elated", "easy")),
        ("7D 5H QS", [("chip-25", "Q")], ("elated", "ruined")),
        ("7D 5H QS", [("chip-25", "5")], ("easy", "elated")),
        ("7D QH QS", [("chip-5", "Q")], ("suspicious", "easy")),
        ("7D 5H QS", [("chip-5", "5"), ("chip-5", "Q"), ("copper", "Q")], ("suspicious", "easy")),
        ("7D 5H QS", [("chip-25", "K"), ("chip-25", "K")], ("leaning", "easy")),
    ],
)
def test_a_turn_moves_the_punter_and_the_case_keeper(sit, pack, bets, expected):
    game = sit(pack)
    bet(game, *bets)
    deal(game)
    assert poses(game) == expected


@pytest.mark.parametrize(
    ("rank", "third", "after"),
    [("5", ("ruined", "easy"), "ruined"), ("Q", ("elated", "suspicious"), "elated")],
)
def test_a_run_of_three_outlasts_its_turn(sit, rank, third, after):
    game = sit("7D 5H QS 5D QD 5C QC 2H 3H")
    for _ in range(3):
        bet(game, ("chip-5", rank))
        deal(game)
    assert poses(game) == third
    deal(game)
    assert poses(game) == (after, "easy")


def test_a_punter_who_is_nearly_broke_is_ruined(sit):
    game = sit(purse=30)
    bet(game, ("chip-25", "5"))
    deal(game)
    assert poses(game)[0] == "ruined"


def test_everyone_leans_in_for_the_last_turn(sit):
    game = sit()
    game.stop_drawing()
    while not game.table.shown.table.is_last_turn:
        deal(game)
    assert poses(game) == ("leaning", "leaning")


def test_no_pose_is_drawn_ahead_of_the_cards(sit):
    game = sit()
    bet(game, ("chip-25", "Q"))
    game.click("deal")

    def drawn():
        return [i.art for i in game.show.frame().items if isinstance(i, Sprite)]

    while not game.table.shown.tallies["ann"].won:
        assert "art/portraits/case-keeper.png" in drawn()
        game.step(0.1)
    assert "art/poses/case-keeper-ruined.png" in drawn()


def test_every_shipped_punter_has_every_pose():
    library = Library()
    for profile in load_punters(library).values():
        pictures = {posed(library, profile.portrait, pose) for pose in get_args(Pose)}
        assert len(pictures) == len(get_args(Pose))


def test_a_curators_own_portrait_stays_as_it_is(tmp_path):
    (shelf := tmp_path / "assets/art/portraits").mkdir(parents=True)
    for name in ("miner", "nell"):
        Image.new("RGB", (152, 190), "red").save(shelf / f"{name}.png")
        picture = f"art/portraits/{name}.png"
        assert posed(Library(tmp_path), picture, "elated") == picture
