"""Reading the gallery's panels: a title, a short text, its source and a picture."""

from functools import partial

from msgspec import Struct

from faro.content.library import Library
from faro.content.named_pictures import named_picture
from faro.content.reader import Value
from faro.content.series import read_series
from faro.punters.profile import Translated

KEYS = ("title", "label", "text", "source", "picture", "description")
MOST_WORDS = 70
_FOLDER, _PLATES = "gallery", "art/gallery"


class Panel(Struct, frozen=True):
    title: Translated
    label: Translated  # stamped above the text, as on the legend
    text: Translated
    source: Translated
    picture: str
    description: Translated  # of the picture, which is only spoken


def load_gallery(library: Library) -> list[Panel]:
    return read_series(library, _FOLDER, KEYS, partial(_read, library))


def _read(library: Library, name: str, fields: dict[str, Value]) -> Panel:
    text = fields["text"].short_text(640)
    for code, words in text.items():
        if (count := len(words.split())) > MOST_WORDS and fields["text"].ok:
            fields["text"].refuse(f"the '{code}' text has {count} words; cut it to {MOST_WORDS}")
    return Panel(
        title=fields["title"].short_text(60),
        label=fields["label"].short_text(44, ""),
        text=text,
        source=fields["source"].short_text(180),
        picture=named_picture(library, fields["picture"], _PLATES),
        description=fields["description"].short_text(400, ""),
    )
