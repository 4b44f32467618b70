"""The dealer's hands are on what they move, and off what the player must see."""

from math import dist

import pytest
from PIL import Image

from faro.content.dealers import HANDS
from faro.content.library import SHIPPED_ASSETS, Library
from faro.gui.picture import Sprite
from faro.rules.cards import RANK_NAMES
from faro.table.paint.dealers_hand import dealers_hands
from faro.table.signs.at_table import pin_rect


def frames(game, step=0.03):
    """Each beat's motion and progress, with the sprites on show, until the table rests."""
    game.stop_drawing()
    playback = game.table.dealing.playback
    while playback.beat:
        sprites = [item for item in game.show.frame().items if isinstance(item, Sprite)]
        yield playback.beat.motion, playback.progress, sprites
        game.step(step)


def hands(sprites):
    return [s for s in sprites if "art/hand" in s.art and "sleeve" not in s.art]


def under(sprite, point):
    """How opaque a sprite is at a point of the table."""
    local = complex(*point) - complex(*sprite.rect.centre)
    local *= 1j ** (-sprite.angle / 90)
    across, down = local.real / sprite.rect.w + 0.5, local.imag / sprite.rect.h + 0.5
    if not (0 <= across < 1 and 0 <= down < 1):
        return 0
    with Image.open(SHIPPED_ASSETS / sprite.art) as image:
        pixel = image.convert("RGBA").getpixel((across * image.width, down * image.height))
    return sprite.opacity * pixel[3] / 255


def test_one_hand_pushes_at_the_box_while_the_other_draws_the_loser(sit):
    game = sit()
    game.drag("chip-5", "5")
    game.click("deal")
    box, drawn = game.table.layout.fixture("box"), 0
    for motion, _, sprites in frames(game):
        if motion == "draw":
            left, right = hands(sprites)
            loser = next(s for s in sprites if s.art == "art/cards/5H.png")
            assert under(left, box.at(0.76, 0.14)) > 0.9
            assert under(right, loser.rect.at(-0.06, 0.8)) > 0.9
            drawn += 1
    assert drawn > 3


@pytest.mark.parametrize("rank", [*RANK_NAMES.values()][::2])
@pytest.mark.parametrize("motion", ["rake", "pay"])
def test_a_hand_moves_the_chips_and_hides_no_index_and_no_sign(sit, rank, motion):
    other = "2D" if rank != "2" else "3D"
    game = sit(f"7D {rank}H {other}" if motion == "rake" else f"7D {other} {rank}H")
    game.drag("chip-5", rank)
    game.click("deal")
    box, loser = (game.table.layout.fixture(name) for name in ("box", "loser-pile"))
    kept = loser.at(0.12, 0.1), loser.at(1, 1), box.at(0.2, 0.16), pin_rect(box).centre
    nearest = 1000
    for now, _, sprites in frames(game):
        if now in ("look", motion):
            arms = [s for s in sprites if "art/hands/" in s.art]
            assert not [(point, s) for s in arms for point in kept if under(s, point) > 0.6]
        for hand in hands(sprites) if now == motion else ():
            if hand.opacity > 0.95:
                nearest = min(nearest, dist(hand.rect.centre, game.point(rank)))
    assert nearest < 170


def test_a_hurried_turn_is_only_a_flick_at_the_box(sit):
    game = sit()
    game.drag("chip-5", "Q")
    game.click("deal")
    playback, seen = game.table.dealing.playback, set()
    for motion, progress, _ in frames(game):
        for hand in hands(dealers_hands(game.table.view, playback.beat, progress, "lace", True)):
            seen.add((motion, hand.art))
    assert seen == {(motion, "art/hands/lace-left-push.png") for motion in ("clear", "draw")}


def test_every_style_has_every_picture_that_a_turn_uses(sit):
    game = sit()
    for rank in ("5", "Q"):
        game.drag("chip-5", rank)
    game.click("deal")
    used = {s.art for *_, sprites in frames(game) for s in sprites if "art/hands/" in s.art}
    assert len(used) == 6
    for style in HANDS:
        assert all((SHIPPED_ASSETS / name.replace("pinstripe", style)).is_file() for name in used)


def test_a_curators_own_hand_still_deals(sit, tmp_path):
    (art := tmp_path / "own/assets/art").mkdir(parents=True)
    Image.new("RGBA", (200, 260), "red").save(art / "hand.png")
    game = sit(library=Library(tmp_path / "own"))
    game.drag("chip-5", "Q")
    game.click("deal")
    assert {s.art for *_, sprites in frames(game) for s in hands(sprites)} == {"art/hand.png"}


def test_no_hand_is_seen_with_reduced_motion(sit):
    game = sit(reduced_motion=True)
    game.click("deal")
    assert not any(hands(sprites) for *_, sprites in frames(game))


def test_a_houses_dealer_has_the_hands_of_his_manner(launch):
    game = launch()
    game.click("houses", "house hotel")
    game.drag("chip-5", "high-card")
    game.click("deal")
    used = {s.art for *_, sprites in frames(game) for s in hands(sprites)}
    assert used and all("/lace-" in name for name in used)
