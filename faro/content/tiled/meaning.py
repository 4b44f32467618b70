"""What a map's objects mean to the game: scenery, spots, controls and fixtures."""

from difflib import get_close_matches
from pathlib import Path
from typing import cast, get_args

from msgspec.structs import replace

from faro.content.cloth import (
    LOW_REACH_MAP,
    LOW_TABLE_MAP,
    PORTRAIT_TABLE_MAP,
    VISITORS_MAP,
    Cloth,
    Picture,
    Place,
    PlaceKind,
    Rect,
    Zone,
    screen_of,
)
from faro.content.rail_chips import WORTH
from faro.content.reader.notation import parse_rank, parse_spot
from faro.content.reader.spelling import fold, quoted
from faro.content.tiled.document import Node
from faro.content.tiled.flatten import FlatMap, Label
from faro.content.tiled.sources import Sources, one_of
from faro.errors import FaroError
from faro.rules.cards import RANK_NAMES, Rank
from faro.rules.spots import PANELS, Spot

CLASSES = ("spot", "control", "fixture", "scenery")
PROPERTIES = ("kind", "on", "heel", "shadow", "margin")
CHIPS = tuple(WORTH)
CONTROLS = (
    *CHIPS,
    *("copper", "bar", "halve", "marker", "undo", "repeat", "clear", "deal", "run-on"),
    *("help", "menu", "language", "text-size", "reach", "more-bets", "sound", "done", "explain"),
    *("motion", "contrast"),
)
RAILS = ("rail-1", "rail-2", "rail-3", "rail-4")
_LEAST_RAILS = (400, 140), (240, 240)
FIXTURES = (
    *RAILS,
    *("dealer", "speech", "soda-pile", "loser-pile", "box", "rack", "limit-card", "case-keeper"),
    *("seat-1", "seat-2", "seat-3", "seat-4", "purse", "slip", "rail", "board", "clock"),
)
_TABLES = "table", LOW_TABLE_MAP, PORTRAIT_TABLE_MAP
# The kiosk's maps for several visitors, each of whom has a rail.
RAILS_MAP, LOW_RAILS_MAP = "rails", "rails-low"
FLAT_RAILS_MAP, PORTRAIT_RAILS_MAP = "rails-flat", "rails-portrait"
_WITH_REACH = VISITORS_MAP, LOW_REACH_MAP, RAILS_MAP, LOW_RAILS_MAP, FLAT_RAILS_MAP
RAILS_MAPS = RAILS_MAP, LOW_RAILS_MAP, FLAT_RAILS_MAP, PORTRAIT_RAILS_MAP
NEEDED_CONTROLS = {
    **dict.fromkeys(_TABLES, ("chip-1", "chip-5", "chip-25", "copper", "menu")),
    **dict.fromkeys(_WITH_REACH, ("reach",)),
}
_TRUTH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def furnish(zones: dict[int, Zone], flat: FlatMap, name: str, sources: Sources) -> Cloth:
    """The cloth, which is whole only if no problem has been reported."""
    room = _Room(sources, screen_of(name))
    for index, label in enumerate(flat.labels):
        room.add(label, zones.get(index))
    for class_name, needed in _needed(name).items():
        for wanted in needed:
            if (class_name, wanted) not in room.named:
                _report_missing(class_name, wanted, flat, sources)
    has_chip = any(("control", chip) in room.named for chip in CHIPS)
    if name not in (*_TABLES, *RAILS_MAPS) and not has_chip:
        sources.report(flat.source, f"there is no chip; add a control named {' or '.join(CHIPS)}")
    margin = _margin(flat.source, sources)
    return Cloth(tuple(room.scenery), tuple(room.places), room.controls, room.fixtures, margin)


def _needed(name: str) -> dict[str, tuple[str, ...]]:
    """Each of several rails brings a purse, a chip and a Deal of its own."""
    deal, purse = ((), RAILS) if name in RAILS_MAPS else (("deal",), ("purse",))
    return {
        "spot": tuple(RANK_NAMES.values()),
        "control": (*deal, *NEEDED_CONTROLS.get(name, ())),
        "fixture": ("box", "soda-pile", "loser-pile", "speech", *purse, "board"),
    }


class _Room:
    def __init__(self, sources: Sources, screen: Rect) -> None:
        self.scenery: list[Picture] = []
        self.places: list[Place] = []
        self.controls: dict[str, Zone] = {}
        self.fixtures: dict[str, Zone] = {}
        self.named: dict[tuple[str, str], Node] = {}
        self._sources, self._screen = sources, screen

    def add(self, label: Label, zone: Zone | None) -> None:
        """An object that was refused has no zone, but its name still counts, and is checked."""
        with self._sources.blaming(label.node):
            zone = _shadowed(zone, label)
        with self._sources.blaming(label.node):
            class_name = one_of(label.class_name or "scenery", CLASSES, "class")
            if class_name == "scenery":
                self._add_scenery(zone)
                return
            if not label.node.get("name"):
                raise FaroError(f"a {class_name} needs a name; give it one, or delete it")
            if class_name == "spot":
                self._add_place(label, zone or Zone(self._screen))
            else:
                self._add_part(class_name, label.node, zone or Zone(self._screen))
            if zone and not self._screen.holds(zone.bounds.centre):
                raise FaroError("its middle is off the table; move it back on, or hide it")

    def _add_scenery(self, zone: Zone | None) -> None:
        if zone and zone.picture:
            self.scenery.append(zone.picture)
        elif zone:
            raise FaroError(
                "it is a bare shape; set its class to spot, control or fixture, or hide it"
            )

    def _add_part(self, class_name: str, node: Node, zone: Zone) -> None:
        control = class_name == "control"
        known, parts = (CONTROLS, self.controls) if control else (FIXTURES, self.fixtures)
        name = one_of(node.get("name"), known, class_name)
        self._claim(class_name, name, node)
        parts[name] = zone
        if name in RAILS:
            _check_rail(zone.picture.rect if zone.picture else zone.bounds)

    def _add_place(self, label: Label, zone: Zone) -> None:
        spot = parse_spot(label.node.get("name"))
        on = _card_under(spot, _property(label.properties, "on"))
        name = f"{spot.name}@{RANK_NAMES[on]}" if on else spot.name
        self._claim("spot", name, label.node)
        kind = _kind(spot, _property(label.properties, "kind"))
        heel = _property(label.properties, "heel")
        self.places.append(Place(name, spot, kind, zone, on, parse_spot(heel) if heel else None))

    def _claim(self, class_name: str, name: str, node: Node) -> None:
        first = self.named.setdefault((class_name, name), node)
        if first is not node:
            raise FaroError(
                f"the {class_name} '{name}' is also on line {first.line}; rename or delete one"
            )


def _check_rail(room: Rect) -> None:
    """On a smaller one, what the game lays out there would be too small for a finger."""
    if not any(room.w >= w and room.h >= h for w, h in _LEAST_RAILS):
        least = ", or ".join(f"{w} x {h}" for w, h in _LEAST_RAILS)
        raise FaroError(f"it measures {room.w:g} x {room.h:g}; make a rail at least {least}")


def _card_under(spot: Spot, text: str) -> Rank | None:
    if not text:
        return None
    rank = parse_rank(text)
    if rank not in spot.ranks or len(spot.ranks) == 1:
        raise FaroError(
            f"it cannot be on {quoted(text)}; "
            "'on' names one of the cards of a spot that covers two or more"
        )
    return rank


def _kind(spot: Spot, text: str) -> PlaceKind:
    natural = "panel" if spot.name in PANELS else "card" if len(spot.ranks) == 1 else "between"
    kind = one_of(text or natural, get_args(PlaceKind), "kind")
    if (kind == "card") != (natural == "card"):
        raise FaroError(f"its kind cannot be '{kind}'; set it to '{natural}', or remove it")
    return cast(PlaceKind, kind)


def _shadowed(zone: Zone | None, label: Label) -> Zone | None:
    word = _property(label.properties, "shadow").lower() or "false"
    if word not in _TRUTH:
        raise FaroError(f"its shadow is {quoted(word)}; make it true or false")
    if zone and zone.picture and _TRUTH[word]:
        return replace(zone, picture=replace(zone.picture, shadow=True))
    return zone


def _property(properties: dict[str, str], name: str) -> str:
    """Other properties are the user's own, unless one looks like a slip for this one."""
    own = [key for key in properties if key not in PROPERTIES]
    if own and name not in properties and (near := get_close_matches(name, own, 1, cutoff=0.75)):
        raise FaroError(f"unknown property {quoted(near[0])}; did you mean '{name}'?")
    return properties.get(name, "")


def _margin(root: Node, sources: Sources) -> Path | None:
    with sources.blaming(root):
        if path := _property(root.properties(), "margin"):
            return sources.picture(root, path)
    return None


def _report_missing(class_name: str, name: str, flat: FlatMap, sources: Sources) -> None:
    for node in flat.hidden:
        if fold(node.get("name")) == fold(name):
            sources.report(node, f"the {class_name} '{name}' is hidden; show it, and its layer")
            return
    mend = f"add an object of class {class_name} with that name"
    sources.report(flat.source, f"the {class_name} '{name}' is missing; {mend}")
