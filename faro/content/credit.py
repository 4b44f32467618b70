"""Reading the museum's logo and its link, which `kiosk.yaml` gives."""

import re
from typing import Literal, NamedTuple
from urllib.parse import quote

from faro.content.images import picture_size, read_picture
from faro.content.library import Library
from faro.content.named_pictures import named_picture
from faro.content.reader import Value
from faro.content.reader.spelling import quoted
from faro.errors import FaroError

Ink = Literal["dark", "pale"]
LONGEST_LINK = 100  # any longer, and the code's squares are too fine for a phone
_ADDRESS = re.compile(r"(?:(https?)://)?((?:[\w-]+\.)+[\w-]{2,}(?::\d+)?)([/?#]\S*)?", re.I)
_PALE = 150  # of 255


class Logo(NamedTuple):
    art: str
    shape: float  # its width over its height
    ink: Ink | None  # None if it has a ground of its own


def read_logo(library: Library, value: Value) -> Logo | None:
    if is_none(value) or not (art := named_picture(library, value, "art")):
        return None
    from PIL.ImageStat import Stat

    file = library.source(library.asset(art))
    (width, height), image = picture_size(file), read_picture(file, (64, 64))
    ink: Ink | None = None
    if image.mode == "RGBA" and Stat(alpha := image.getchannel("A")).mean[0] < 250:
        ink = "pale" if Stat(image.convert("L"), alpha).mean[0] > _PALE else "dark"
    return Logo(art, width / height, ink)


def read_link(value: Value) -> str:
    return "" if is_none(value) else value.convert(_link, "")


def is_none(value: Value) -> bool:
    return value.is_blank or value.says("none", "")


def _link(text: str) -> str:
    if not (found := _ADDRESS.fullmatch(text.removeprefix("<").removesuffix(">"))):
        raise FaroError(
            f"{quoted(text)} is not a web address; "
            "write one with no spaces, as in https://example.org/faro"
        )
    scheme, host, rest = found.groups("")
    link = f"{scheme or 'https'}://{host}".lower() + quote(rest, safe="%/?#[]@!$&'()*+,;=:")
    if len(link) > LONGEST_LINK:
        raise FaroError(
            f"the link has {len(link)} letters, and its code would be too fine to scan; "
            f"shorten it to {LONGEST_LINK}"
        )
    return link
