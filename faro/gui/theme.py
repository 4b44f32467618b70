"""What each role of colour and type looks like. A picture names only the roles."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

import fontpkg_abril_fatface
import fontpkg_crimson_text

from faro.content.fonts import Fonts

OnPaper = Literal["ink", "faint", "accent", "warning", "gain", "loss", "pen", "ruling"]
OnCloth = Literal["light", "gilt", "highlight", "alert", "cheer"]
OfSeat = Literal["blue", "red", "gold", "purple"]
Colour = OnPaper | OnCloth | OfSeat | Literal["paper", "cloth", "shadow", "card_back", "cord"]
Face = Literal["display", "regular", "italic", "bold"]
RGB = tuple[int, int, int]


class Ground(NamedTuple):
    """The flat colours that stand for a picture. With neither, it is left out."""

    fill: RGB | None
    edge: RGB | None = None
    is_round: bool = False
    near: int = 0  # if given, the picture stays, and what is within so much of `fill` becomes it


class Theme(NamedTuple):
    colours: Mapping[Colour, RGB]
    fonts: Mapping[Face, Path]
    own_fonts: Fonts = Fonts()  # the language's, which come before the theme's
    spare_fonts: tuple[Path, ...] = ()  # every language's, for what the others lack
    least: Mapping[Face, float] = {}  # multiplies a style's least size
    ring: float = 1  # multiplies the width of the focus ring
    grounds: Mapping[str, Ground] = {}  # by a picture's `folder/name`, or its folder
    scenery: Ground | None = None  # for a room, or any other large picture in a backdrop

    def ground_of(self, art: str) -> Ground | None:
        """`houses/wine-cloth.jpg` is taken as `art/cloth`."""
        if not self.grounds:
            return None
        file = Path(art)
        folder, name = file.parent.name.lower(), file.stem.lower()
        if folder == "houses":
            folder, name = "art", name.rpartition("-")[2]
        return self.grounds.get(f"{folder}/{name}") or self.grounds.get(folder)

    def with_fonts(self, own: Fonts, spare: tuple[Path, ...]) -> "Theme":
        return self._replace(own_fonts=own, spare_fonts=spare) if spare else self


_CRIMSON = Path(fontpkg_crimson_text.ROOT) / "files"
_RED_INK = (150, 30, 22)
LAMPLIGHT = Theme(
    colours={
        "ink": (32, 22, 14),
        "faint": (88, 66, 44),
        "accent": _RED_INK,
        "warning": _RED_INK,
        "loss": _RED_INK,
        "gain": (22, 84, 46),
        "pen": (30, 40, 84),
        "ruling": (96, 124, 160),
        "light": (246, 234, 204),
        "gilt": (240, 202, 112),
        "highlight": (255, 226, 120),
        "alert": (255, 158, 112),
        "cheer": (186, 240, 170),
        "paper": (236, 222, 186),
        "cloth": (16, 52, 30),
        "shadow": (18, 12, 8),
        "card_back": (181, 56, 42),
        "cord": (176, 138, 78),
        "blue": (39, 72, 124),
        "red": (160, 40, 30),
        "gold": (219, 169, 51),
        "purple": (113, 58, 122),
    },
    fonts={
        "display": Path(fontpkg_abril_fatface.ROOT) / "files" / "AbrilFatface-Regular.ttf",
        "regular": _CRIMSON / "CrimsonText-Regular.ttf",
        "italic": _CRIMSON / "CrimsonText-Italic.ttf",
        "bold": _CRIMSON / "CrimsonText-SemiBold.ttf",
    },
)
