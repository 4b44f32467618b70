"""Whose exhibit this is: the museum's logo, title and credit, and its link as a QR code."""

from functools import lru_cache
from typing import Literal
from urllib.parse import unquote

from faro.content.cloth import Rect
from faro.content.credit import Logo
from faro.content.kiosk import KioskSetup
from faro.content.words import Words
from faro.gui.picture import Align, Item, Run, Shape, Sprite, Style, Text
from faro.gui.theme import Colour

Ground = Literal["paper", "dark"]
LEAST_HEIGHT = 150  # of a wide one, so that the longest link still scans at 1280 x 720
_TITLE, _CREDIT = Style("display", 42, "ink", 22), Style("regular", 28, "ink", 20)
_LONE_TITLE, _ADDRESS = _TITLE.sized(64), Style("bold", 25, "ink", 20)
_INKS: dict[Ground, tuple[Colour, Colour]] = {"paper": ("accent", "ink"), "dark": ("gilt", "light")}
_GAP, _MAT, _LARGEST_CODE = 24, 10, 260
_QUIET = 4  # clear squares around the code, as its standard asks
_LONGEST_ADDRESS = 36


def has_credit(setup: KioskSetup) -> bool:
    return bool(setup.title or setup.logo or setup.credit or setup.link)


def paint_credit(setup: KioskSetup, words: Words, on: Ground, rect: Rect) -> list[Item]:
    """The logo, the words and the code: in a row in a wide room, and otherwise in a column."""
    runs = _runs(setup, words, on)
    share = setup.logo.shape if setup.logo else 0
    align: Align = "centre"
    if rect.w >= 2.5 * rect.h:
        side = min(rect.h, _LARGEST_CODE) * bool(setup.link)
        width = min(rect.h * share, rect.w * (0.24 if runs else 1))
        logo = rect._replace(w=width) if runs else rect
        code = Rect(rect.right - side, rect.centre[1] - side / 2, side, side)
        left, right = (taken and taken + _GAP for taken in (width, side))
        told = Rect(rect.x + left, rect.y, rect.w - left - right, rect.h)
        if bool(setup.logo) != bool(setup.link):
            align = "left" if setup.logo else "right"
    else:
        side = min(rect.w, max(0.3 * rect.h, LEAST_HEIGHT), _LARGEST_CODE) * bool(setup.link)
        height = share and min(rect.w / share, rect.h * (0.24 if runs else 1))
        logo = rect._replace(h=height) if runs else rect
        code = Rect(rect.centre[0] - side / 2, rect.bottom - side, side, side)
        top, bottom = (taken and taken + _GAP / 2 for taken in (height, side))
        told = Rect(rect.x, rect.y + top, rect.w, rect.h - top - bottom)
    return [
        *(_logo(setup.logo, on, logo) if setup.logo else ()),
        *([Text(told, runs, align)] if runs else ()),
        *(_code(setup.link, code) if setup.link else ()),
    ]


def _runs(setup: KioskSetup, words: Words, on: Ground) -> tuple[Run, ...]:
    heading, ink = _INKS[on]
    title = words.pick(setup.title) or ("" if setup.logo else words("title.name"))
    runs = (
        Run(title, (_TITLE if setup.credit else _LONE_TITLE).inked(heading)),
        Run(words.pick(setup.credit), _CREDIT.inked(ink)),
        Run(setup.link and words("credit.link", address=_address(setup.link)), _ADDRESS.inked(ink)),
    )
    return tuple(run for run in runs if run.text)


def _address(link: str) -> str:
    """For whoever has no camera, or is listening. Of a long one, only the site is given."""
    address = unquote(link.partition("://")[2]).removesuffix("/")
    is_short = len(address) <= _LONGEST_ADDRESS and address.isprintable()
    return address if is_short else address.partition("/")[0].partition("?")[0]


def _logo(logo: Logo, on: Ground, room: Rect) -> list[Item]:
    """It is never cropped, and lies on a mat if it would be lost against the ground."""
    is_lost = (logo.ink, on) in (("dark", "dark"), ("pale", "paper"))
    room = room.grown(-_MAT * is_lost)
    width = min(room.w, room.h * logo.shape)
    rect = Rect.around(room.centre, width, width / logo.shape)
    mat = Shape("box", rect.grown(_MAT), "light" if on == "dark" else "shadow", radius=6)
    return [*[mat] * is_lost, Sprite(logo.art, rect, cut="cropped")]


def _code(link: str, rect: Rect) -> list[Item]:
    return [Shape("box", rect, "light"), Shape("box", rect, "shadow", cells=_squares(link))]


@lru_cache(4)
def _squares(link: str) -> tuple[bytes, ...]:
    import segno

    code = segno.make_qr(link, encoding="utf-8")
    return tuple(bytes(row) for row in code.matrix_iter(border=_QUIET))
