"""The theme for poor sight: flat grounds, words at 7:1 or more, a plain face and a thick ring."""

from pathlib import Path

import fontpkg_atkinson_hyperlegible

from faro.gui.theme import Ground, Theme

_BLACK, _WHITE, _PAPER, _GILT = (0, 0, 0), (255, 255, 255), (255, 252, 240), (255, 224, 120)
_RED, _GREEN, _BROWN = (120, 0, 0), (0, 32, 18), (30, 16, 10)
_FILES = Path(fontpkg_atkinson_hyperlegible.ROOT) / "files"
_REGULAR, _BOLD = (_FILES / f"AtkinsonHyperlegible-{weight}.ttf" for weight in ("Regular", "Bold"))
_CHIPS = {
    **{"white": _PAPER, "gold": _GILT, "red": (150, 0, 0), "blue": (0, 44, 140)},
    **{
        "seat-1": (0, 84, 0),
        "seat-2": (96, 20, 130),
        "seat-3": (0, 76, 84),
        "seat-4": (120, 50, 0),
    },
}


def _each(ground: Ground, names: str) -> dict[str, Ground]:
    return dict.fromkeys(names.split(), ground)


HIGH_CONTRAST = Theme(
    colours={
        "ink": _BLACK,
        "faint": (44, 36, 28),
        "accent": _RED,
        "warning": _RED,
        "loss": _RED,
        "gain": (0, 66, 24),
        "pen": (0, 16, 96),
        "ruling": (40, 60, 110),
        "light": _WHITE,
        "gilt": _GILT,
        "highlight": (255, 236, 0),
        "alert": (255, 184, 150),
        "cheer": (190, 255, 180),
        "paper": _PAPER,
        "cloth": _GREEN,
        "shadow": _BLACK,
        "card_back": (181, 56, 42),
        "cord": (200, 160, 90),
        "blue": (0, 44, 140),
        "red": (150, 0, 0),
        "gold": _GILT,
        "purple": (96, 20, 130),
    },
    fonts={"display": _BOLD, "regular": _REGULAR, "italic": _REGULAR, "bold": _BOLD},
    # Its small letters are a fifth taller than Crimson's, so it may be set that much smaller.
    least={"regular": 0.84, "italic": 0.84, "bold": 0.84},
    ring=2,
    scenery=Ground(_BROWN),
    grounds={
        **_each(Ground(_PAPER), "art/paper"),
        **_each(Ground(_PAPER, _BLACK), "art/notice art/button-ivory"),
        **_each(Ground(_PAPER, _BLACK, near=72), "cards"),
        **_each(Ground(_PAPER, near=72), "art/tile art/marker climax/banner"),
        **_each(Ground(_BLACK, _GILT), "art/slip art/button-dark art/panel"),
        **_each(Ground(_BLACK, near=72), "climax/banner-black"),
        **_each(Ground(_RED, _WHITE), "art/button-red"),
        **_each(Ground(_GILT, _BLACK), "art/button-brass"),
        **_each(Ground(_GILT), "art/tablet"),
        **_each(Ground(_GREEN), "art/cloth"),
        **_each(Ground((0, 56, 28), _GILT), "art/layout kiosk/board kiosk/low-board"),
        **_each(Ground(_BROWN), "art/wood art/rail signs/room"),
        **_each(Ground(_BROWN, _GILT), "art/rack kiosk/tray"),
        **_each(Ground(_BROWN, _GILT, near=120), "art/keeper"),
        **_each(Ground(None), "art/corner ornaments/corner climax/rays climax/pool climax/narrow"),
        **{f"chips/{name}": Ground(fill, _WHITE, is_round=True) for name, fill in _CHIPS.items()},
    },
)
