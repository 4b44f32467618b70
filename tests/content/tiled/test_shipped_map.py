"""The shipped table has every placement of the game, each where a player would look for it."""

import subprocess
import sys
from itertools import product

import pytest

from faro.content.cloth import Rect
from faro.content.library import SHIPPED_ASSETS, Library
from faro.content.tiled import check_maps, meaning
from faro.rules.spots import PANELS, parse_spot
from tests.content.tiled.workshop import place
from tests.manual import page

TOP, BOTTOM = ("6", "5", "4", "3", "2", "A"), ("8", "9", "10", "J", "Q", "K")


def of_kind(cloth, kind):
    return [place for place in cloth.places if place.kind == kind]


def cards_near(cloth, point, reach):
    cards = of_kind(cloth, "card")
    return {card.spot.ranks[0] for card in cards if card.zone.bounds.grown(reach).holds(point)}


def test_the_shipped_maps_are_clean():
    assert check_maps(Library()) == []


@pytest.mark.parametrize(
    ("kind", "heeled", "spots", "places", "example"),
    [
        ("card", False, 13, 13, "10"),
        ("between", False, 16 + 2, 18, "4-10"),
        ("behind", False, 8, 8, "9-10-J"),
        ("corner", False, 8, 16, "8-10"),
        ("corner", True, 20, 20, "4-9-10"),
        ("amid", False, 5 + 1, 6, "4-5-9-10"),
        ("panel", False, 5, 5, "high-card"),
    ],
)
def test_each_placement_has_fosters_count(shipped, kind, heeled, spots, places, example):
    found = [place.spot for place in of_kind(shipped, kind) if bool(place.heel) == heeled]
    assert (len(set(found)), len(found)) == (spots, places)
    assert parse_spot(example) in found


def test_heels_play_the_ten_diagonals(shipped):
    rows = (TOP, BOTTOM), (BOTTOM, TOP)
    diagonals = {parse_spot(f"{near[i]}-{far[i + 1]}") for near, far in rows for i in range(5)}
    heeled = [place for place in shipped.places if place.heel]
    assert {place.heel for place in heeled} == diagonals
    assert all(set(place.heel.ranks) & set(place.spot.ranks) == {place.on} for place in heeled)
    assert place(shipped, "4-9-10@10").heel == parse_spot("5-10")


def test_the_cards_lie_in_the_order_of_the_layout(shipped):
    cards = sorted(of_kind(shipped, "card"), key=lambda card: card.zone.bounds.centre[::-1])
    assert [card.name for card in cards] == [*TOP, "7", *BOTTOM]
    assert all(card.zone.picture.file.name == f"{card.name}S.png" for card in cards)
    assert {panel.name for panel in of_kind(shipped, "panel")} == set(PANELS)


def test_a_gap_covers_the_cards_that_it_touches(shipped):
    for gap in of_kind(shipped, "between") + of_kind(shipped, "amid"):
        assert cards_near(shipped, gap.zone.bounds.centre, 30) == set(gap.spot.ranks), gap.name
        assert min(gap.zone.bounds.w, gap.zone.bounds.h) >= 44


def test_a_corner_lies_on_its_card_and_towards_the_others(shipped):
    for corner in of_kind(shipped, "corner"):
        x = corner.zone.bounds.centre[0]
        assert cards_near(shipped, corner.zone.bounds.centre, 0) == {corner.on}
        columns = {
            card.spot.ranks[0]: card.zone.bounds.centre[0]
            for card in of_kind(shipped, "card")
            if card.spot.ranks[0] in corner.spot.ranks
        }
        (other,) = set(columns.values()) - {columns[corner.on]}
        assert min(other, columns[corner.on]) < x < max(other, columns[corner.on]), corner.name


def test_behind_is_just_outside_the_middle_card(shipped):
    for behind in of_kind(shipped, "behind"):
        centre = behind.zone.bounds.centre
        assert cards_near(shipped, centre, 0) == set()
        assert cards_near(shipped, centre, 30) == {behind.spot.ranks[1]}


def test_the_middle_of_a_card_means_only_that_card(shipped):
    for card in of_kind(shipped, "card"):
        for across, down in product((0.01, 0.5, 0.99), (0.15, 0.5, 0.85)):
            point = card.zone.bounds.at(across, down)
            assert [place for place in shipped.places if place.zone.holds(point)] == [card]


def test_the_middle_of_each_place_is_its_own_but_for_the_card_under_a_corner(shipped):
    for each in shipped.places:
        holders = [place for place in shipped.places if place.zone.holds(each.zone.bounds.centre)]
        assert [place for place in holders if place.spot.ranks != (each.on,)] == [each]


def test_no_chip_falls_through_a_crack_between_the_cards(shipped):
    first, last = place(shipped, "6").zone.bounds, place(shipped, "K").zone.bounds
    xs, ys = range(int(first.x), int(last.right), 11), range(int(first.y), int(last.bottom), 11)
    plain = [place.zone for place in shipped.places if place.kind not in ("corner", "behind")]
    assert all(any(zone.holds(point) for zone in plain) for point in product(xs, ys))


def test_scenery_runs_from_the_wood_up(shipped):
    wood, *_, layout = shipped.scenery
    assert (wood.file, wood.rect) == (SHIPPED_ASSETS / "art/wood.jpg", Rect(0, 0, 1920, 1080))
    assert (wood.shadow, layout.shadow, layout.file.name) == (False, True, "layout.png")
    assert shipped.margin == wood.file


def test_the_names_of_a_map_are_for_good_and_documented(shipped):
    controls = (
        "chip-1 chip-5 chip-25 chip-100 copper bar halve marker undo repeat clear deal run-on "
        "help menu language text-size reach more-bets sound done explain motion contrast"
    )
    fixtures = (
        "rail-1 rail-2 rail-3 rail-4 "
        "dealer speech soda-pile loser-pile box rack limit-card case-keeper "
        "seat-1 seat-2 seat-3 seat-4 purse slip rail board clock"
    )
    assert " ".join(meaning.CLASSES) == "spot control fixture scenery"
    assert " ".join(meaning.PROPERTIES) == "kind on heel shadow margin"
    assert (" ".join(meaning.CONTROLS), " ".join(meaning.FIXTURES)) == (controls, fixtures)
    assert set(shipped.controls) == {*controls.split()[:15], "explain"}
    assert set(shipped.fixtures) == set(fixtures.split()[4:])
    text = page("map.md")
    names = meaning.CLASSES + meaning.PROPERTIES + meaning.CONTROLS + meaning.FIXTURES
    assert [name for name in names if f"`{name}`" not in text] == []


def test_checking_is_silent_and_leaves_pygame_for_later():
    program = (
        "import sys; from faro.content.library import Library; "
        "from faro.content.tiled import check_maps; "
        "print(check_maps(Library()), 'pytmx' in sys.modules, 'pygame' in sys.modules); "
        "import pygame"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout.splitlines()[0], done.stderr, done.returncode) == ("[] True False", "", 0)
