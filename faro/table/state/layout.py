"""Which place a point on the cloth means, and where a stack lies."""

from collections.abc import Collection
from math import dist
from typing import NamedTuple, get_args

from faro.content.cloth import Cloth, Place, PlaceKind, Point, Rect, Zone
from faro.gui.geometry import enclosing
from faro.rules.cards import RANK_NAMES, Rank
from faro.rules.spots import Spot

EVERY_KIND: frozenset[PlaceKind] = frozenset(get_args(PlaceKind))
PLAIN_KINDS = EVERY_KIND - {"corner", "behind"}
_MIDDLE = 0.6  # this share of a card's width and height is the card's, whatever lies over it
_NEAR_MISS = 16


class Placement(NamedTuple):
    """How a stack shows its spot: by its place alone, heeled, or with markers on other cards."""

    place: Place
    heeled: bool = False
    markers: tuple[Rank, ...] = ()


def heeled_on(place: Place) -> str:
    return f"heel {place.name}"


def marked_from(rank: Rank) -> str:
    return f"marker {RANK_NAMES[rank]}"


class Layout:
    def __init__(self, cloth: Cloth, kinds: Collection[PlaceKind] = EVERY_KIND) -> None:
        self.cloth = cloth
        self.kinds = kinds
        self.places = [place for place in cloth.places if place.kind in kinds]
        self.cards = {p.spot.ranks[0]: p for p in cloth.places if p.kind == "card"}
        self.board = cloth.fixtures["board"].bounds
        self.rail = self.fixture("rail") or Rect(0, 910, 1920, 170)
        self.screen = cloth.screen
        self.foot = cloth.strip or self.screen.h
        # A mode may lay a card of its own where the punters sit, and a notice over the rack.
        self.notes = self._around("seat-1", "seat-4") or Rect(30, 310, 280, 580)
        self.notice = self._around("rack", "limit-card") or Rect(1248, 30, 646, 232)
        speech = cloth.fixtures["speech"].bounds
        self.clock = self.fixture("clock") or Rect(speech.x + 10, speech.bottom + 10, 350, 76)
        # Chips keep their proportion to the cards, which a map may make larger or smaller.
        self.unit = min(place.zone.bounds.w for place in self.cards.values()) / 112
        reaches = ((place, place.zone.bounds.grown(_NEAR_MISS)) for place in self.places)
        self._reaches = [(place, (r.x, r.y, r.right, r.bottom)) for place, r in reaches]
        self._placements: dict[tuple[Spot, str], Placement] = {}

    def fixture(self, name: str) -> Rect | None:
        zone = self.cloth.fixtures.get(name)
        return zone.bounds if zone else None

    def control(self, name: str) -> Zone | None:
        return self.cloth.controls.get(name)

    def room_of(self, controls: Collection[str]) -> Rect:
        """Where these controls would be, for a host that withholds them. Else, mid-rail."""
        rooms = [zone.bounds for name in controls if (zone := self.control(name))]
        return enclosing(rooms) if rooms else Rect.around(self.rail.centre, 600, 104)

    def card_at(self, point: Point) -> Rank | None:
        return next((rank for rank, p in self.cards.items() if p.zone.holds(point)), None)

    def place_at(self, point: Point) -> Place | None:
        x, y = point
        near = [
            p
            for p, (left, top, right, low) in self._reaches
            if left <= x <= right and top <= y <= low
        ]
        under = [place for place in near if place.zone.holds(point)]
        for place in under:
            if place.kind == "card" and _middle_of(place.zone.bounds).holds(point):
                return place
        small = [place for place in under if place.kind not in ("card", "panel")]
        return min(
            small or under or near, key=lambda p: _distance(p, point, bool(under)), default=None
        )

    def is_on_cloth(self, point: Point) -> bool:
        return self.board.holds(point) or self.place_at(point) is not None

    def placement_of(self, spot: Spot, place_name: str) -> Placement:
        """Where it was put, if this map has that place, and otherwise the first place that fits."""
        key = spot, place_name
        if key not in self._placements:
            ways = self._ways_to_show(spot)
            self._placements[key] = ways.get(place_name) or next(iter(ways.values()))
        return self._placements[key]

    def _around(self, *fixtures: str) -> Rect | None:
        rects = list(filter(None, map(self.fixture, fixtures)))
        return enclosing(rects).grown(4) if len(rects) == len(fixtures) else None

    def _ways_to_show(self, spot: Spot) -> dict[str, Placement]:
        places = self.cloth.places
        ways = {place.name: Placement(place) for place in places if place.spot == spot}
        ways |= {
            heeled_on(place): Placement(place, heeled=True)
            for place in places
            if place.heel == spot
        }
        for rank in spot.to_win if len(spot.ranks) > 1 else ():
            others = tuple(other for other in spot.ranks if other != rank)
            ways[marked_from(rank)] = Placement(self.cards[rank], markers=others)
        if not ways:  # a panel that this map lacks
            zone = Zone(Rect.around(self.board.at(0.06, 0.9), 60, 60))
            ways[spot.name] = Placement(Place(spot.name, spot, "amid", zone))
        return ways


def _middle_of(card: Rect) -> Rect:
    return Rect.around(card.centre, card.w * _MIDDLE, card.h * _MIDDLE)


def _distance(place: Place, point: Point, to_centre: bool) -> float:
    bounds = place.zone.bounds
    nearest = (
        min(max(point[0], bounds.x), bounds.right),
        min(max(point[1], bounds.y), bounds.bottom),
    )
    return dist(bounds.centre if to_centre else nearest, point)
