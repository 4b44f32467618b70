"""What a map's objects mean to the game: scenery, spots, controls and fixtures."""

from difflib import get_close_matches
from pathlib import Path
from typing import cast, get_args

from msgspec.structs import replace

from faro.content.cloth import (
    HEIGHT,
    LOW_REACH_MAP,
    VISITORS_MAP,
    WIDTH,
    Cloth,
    Picture,
    Place,
    PlaceKind,
    Rect,
    Zone,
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
FIXTURES = (
    *("dealer", "speech", "soda-pile", "loser-pile", "box", "rack", "limit-card", "case-keeper"),
    *("seat-1", "seat-2", "seat-3", "seat-4", "purse", "slip", "rail", "board", "clock"),
)
NEEDED = {
    "spot": tuple(RANK_NAMES.values()),
    "control": ("deal",),
    "fixture": ("box", "soda-pile", "loser-pile", "speech", "purse", "board"),
}
NEEDED_CONTROLS = {
    "table": ("chip-1", "chip-5", "chip-25", "copper", "menu"),
    VISITORS_MAP: ("reach",),
    LOW_REACH_MAP: ("reach",),
}
_TRUTH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_TABLE = Rect(0, 0, WIDTH, HEIGHT)


def furnish(zones: dict[int, Zone], flat: FlatMap, name: str, sources: Sources) -> Cloth:
    """The cloth, which is whole only if no problem has been reported."""
    room = _Room(sources)
    for index, label in enumerate(flat.labels):
        room.add(label, zones.get(index))
    for class_name, needed in NEEDED.items():
        also = NEEDED_CONTROLS.get(name, ()) if class_name == "control" else ()
        for wanted in (*needed, *also):
            if (class_name, wanted) not in room.named:
                _report_missing(class_name, wanted, flat, sources)
    if name != "table" and not any(("control", chip) in room.named for chip in CHIPS):
        sources.report(flat.source, f"there is no chip; add a control named {' or '.join(CHIPS)}")
    margin = _margin(flat.source, sources)
    return Cloth(tuple(room.scenery), tuple(room.places), room.controls, room.fixtures, margin)


class _Room:
    def __init__(self, sources: Sources) -> None:
        self.scenery: list[Picture] = []
        self.places: list[Place] = []
        self.controls: dict[str, Zone] = {}
        self.fixtures: dict[str, Zone] = {}
        self.named: dict[tuple[str, str], Node] = {}
        self._sources = sources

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
                self._add_place(label, zone or Zone(_TABLE))
            else:
                self._add_part(class_name, label.node, zone or Zone(_TABLE))
            if zone and not _TABLE.holds(zone.bounds.centre):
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
