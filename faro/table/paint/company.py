"""The punters in their seats, and what one of them is saying."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import PurePath

from faro.content.cloth import Rect
from faro.content.library import Library
from faro.gui import styles
from faro.gui.picture import Item, Sprite, Style, art, text
from faro.punters.profile import STRANGER
from faro.rules.money import dollars
from faro.table.paint.bank import brass_plate, portrait, speech_tail
from faro.table.paint.chips import punters_chip
from faro.table.state.poses import Pose, punters_pose
from faro.table.state.view import View

_TALK = Style("italic", 25, "ink", 21)


def portrait_rect(seat: Rect) -> Rect:
    return Rect(seat.x, seat.y, seat.h * 0.8, seat.h)


@lru_cache(256)
def posed(library: Library, picture: str, pose: Pose) -> str:
    """A portrait stays as it is if it has no such pose, or is a user's own and the pose is not."""
    name = art(f"poses/{PurePath(picture).stem}-{pose}")
    file = library.asset(name)
    is_of_another = library.is_own(library.asset(picture)) and not library.is_own(file)
    return name if file.is_file() and not is_of_another else picture


def seats(view: View, library: Library) -> list[Item]:
    items: list[Item] = []
    for at, punter in enumerate(view.shown.seats):
        seat = view.seat_rect(at)
        if not (seat and punter):
            continue
        face, profile = portrait_rect(seat), view.profiles.get(punter)
        beside = Rect(face.right + 10, seat.y, seat.right - face.right - 10, seat.h)
        middle = beside.centre[1]
        purse = Rect(beside.x + 48, middle, beside.w - 48, 44)
        picture = profile.portrait if profile else STRANGER
        items += [
            *portrait(posed(library, picture, punters_pose(view.shown, punter)), face),
            text(beside._replace(h=seat.h / 2 - 4), view.name_of(punter), styles.NAME, "left", 1),
            *punters_chip(view, punter, view.purse_point(punter), 40),
            text(purse, dollars(view.table.purses[punter]), styles.SUM, "left"),
        ]
    return items


def talk(view: View, seat_number: int, line: Mapping[str, str]) -> list[Item]:
    """The card lies over the speaker's name, so that it never covers a bet. The purse moves."""
    seat = view.seat_rect(seat_number)
    if not seat:
        return []
    face = portrait_rect(seat)
    rect = Rect(face.right + 2, seat.y - 4, seat.right + 14 - face.right, seat.h + 8)
    items = [
        speech_tail((rect.x + 2, face.at(0, 0.46)[1]), 22),
        Sprite(art("notice"), rect, 4, plate=True),
        text(rect.grown(-15, -13), view.words.pick(line), _TALK),
    ]
    if (purse := view.table.purses.get(view.shown.seats[seat_number] or "")) is not None:
        items += brass_plate(Rect.around(face.at(0.47, 0.94), face.w + 4, 34), dollars(purse))
    return items
