"""The rails of a table that several share: whose each is, and where its parts lie."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from faro.content.cloth import Cloth, Point, Rect, Zone
from faro.content.words import Words
from faro.gui.motion import slid

SeatColour = Literal["blue", "red", "gold", "purple"]
SEAT_COLOURS: tuple[SeatColour, ...] = ("blue", "red", "gold", "purple")
CHIP = "chip-5"  # the name that a rail's one chip goes by, whatever it is worth
_PAD, _GAP = 10, 8
_TALL = 240  # enough for four rows


class Rail(NamedTuple):
    number: int  # from nought
    room: Rect  # as its visitor sees it, before it is turned about its centre
    angle: int  # clockwise
    art: str

    @property
    def colour(self) -> SeatColour:
        return SEAT_COLOURS[self.number]

    @property
    def chips(self) -> str:
        """The picture of its chips."""
        return "seat-2" if self.colour == "purple" else self.colour

    @property
    def bounds(self) -> Rect:
        return self.turned(self.room)

    @property
    def is_narrow(self) -> bool:
        return self.room.h >= _TALL > self.room.w / 2

    def name(self, words: Words) -> str:
        return words(f"seats.name.{self.colour}")

    def letter(self, words: Words) -> str:
        """The first of its name that no earlier rail has."""
        taken: list[str] = []
        for colour in SEAT_COLOURS[: self.number + 1]:
            letters = filter(str.isalnum, words(f"seats.name.{colour}").upper())
            taken.append(next((a for a in letters if a not in taken), str(len(taken) + 1)))
        return taken[-1]

    def turned(self, rect: Rect) -> Rect:
        size = (rect.h, rect.w) if self.angle % 180 else (rect.w, rect.h)
        return Rect.around(turned(rect.centre, self.room.centre, self.angle), *size)

    @property
    def parts(self) -> Mapping[str, Rect]:
        """Before turning."""
        return _parts(self)

    def part(self, name: str) -> Rect:
        return self.turned(self.parts[name])

    def seen_from(self, cloth: Cloth) -> Cloth:
        """The table with this rail in the place of a lone player's."""
        controls = {name: Zone(self.part(name)) for name in (CHIP, "copper")}
        fixtures = {"purse": Zone(self.part("purse")), "rail": Zone(self.bounds)}
        return replace(
            cloth, controls=cloth.controls | controls, fixtures=cloth.fixtures | fixtures
        )

    def point_on(self, card: Rect) -> Point:
        """Each rail has its own quarter of a card, clear of the index."""
        return card.at(0.27 + 0.46 * (self.number % 2), 0.42 + 0.36 * (self.number // 2))

    def point_in(self, call: Rect) -> Point:
        size = call_size(call)
        return call.centre[0] + (self.number - 1.5) * size * 1.06, call.bottom - size * 0.78


Rails = Mapping[str, Rail]  # by their players


def player_at(number: int) -> str:
    """No punter's file has such a name."""
    return f"rail/{number + 1}"


def rails_of(cloth: Cloth, count: int) -> Rails:
    """Fewer than the map has are spread out if they lie in a row, and else are its first."""
    every = [_rail(at, cloth.fixtures[f"rail-{at + 1}"]) for at in range(len(SEAT_COLOURS))]
    rails, first, last = every[:count], every[0].room, every[-1].room
    if len({(rail.angle, rail.room.y) for rail in every}) == 1:
        along = (((at + 0.5) * len(every) / count - 0.5) / (len(every) - 1) for at in range(count))
        spread = [r._replace(room=slid(first, last, a)) for r, a in zip(rails, along, strict=True)]
        rails = spread if count < len(every) else rails
    return {player_at(rail.number): rail for rail in rails}


def turned(point: Point, about: Point, angle: int) -> Point:
    dx, dy = point[0] - about[0], point[1] - about[1]
    for _ in range(angle // 90 % 4):
        dx, dy = -dy, dx
    return about[0] + dx, about[1] + dy


def size_on(card: Rect) -> float:
    return card.w * 0.44


def call_size(call: Rect) -> float:
    return min(call.w * 0.22, call.h * 0.27)


def _rail(number: int, zone: Zone) -> Rail:
    """A rail that has a picture is turned as that is, to the nearest quarter."""
    if not (picture := zone.picture):
        return Rail(number, zone.bounds, 0, "art/kiosk/tray.jpg")
    return Rail(number, picture.rect, round(picture.angle / 90) % 4 * 90, str(picture.file))


@lru_cache(maxsize=16)
def _parts(rail: Rail) -> Mapping[str, Rect]:
    """A narrow rail has four rows, and a wide one two beside its chips."""
    x, y, w, h = inside = rail.room.grown(-_PAD)
    if rail.is_narrow:
        plate, note = Rect(x, y, w, 48), Rect(x, y + 50, w, 32)
        buttons = Rect(x, inside.bottom - 68, w, 68)
        middle = (note.bottom + buttons.y) / 2
        chip = Rect.around((x + w * 0.3, middle - 9), 76, 76)
        copper = Rect.around((x + w * 0.74, middle), 60, 60)
    else:
        chip = Rect.around((x + 46, y + h / 2 - 10), 88, 88)
        plate = Rect(chip.right + 12, y, 200, 50)
        note = Rect(plate.right + _GAP, y - 4, inside.right - plate.right - _GAP, 60)
        copper = Rect(plate.x, inside.bottom - 62, 56, 56)
        left = copper.right + 12
        buttons = Rect(left, inside.bottom - 68, min(inside.right - left, 460), 68)
    undo = buttons._replace(w=(buttons.w - _GAP) * 0.46)
    deal = buttons._replace(x=undo.right + _GAP, w=buttons.w - undo.w - _GAP)
    return {
        "purse": plate,
        "note": note,
        CHIP: chip,
        "copper": copper,
        "undo": undo,
        "deal": deal,
    }
