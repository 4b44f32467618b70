"""Reading a dealer's file: what his hands look like, and what he says."""

from pathlib import Path
from typing import Literal, NamedTuple, get_args

from faro.content.library import Library
from faro.content.problems import read_each
from faro.content.reader import read_yaml
from faro.punters.profile import Translated

Occasion = Literal[
    "new_deal",
    "quiet",
    "you_win",
    "you_lose",
    "split",
    "last_turn",
    "big_win",
    "you_are_broke",
    "bank_broken",
    "unmasked",
]
USUAL, PLAIN = "jake", "plain"  # at the usual table, and where a house names no manner
MOST_LETTERS = 50
HANDS = (
    *("pinstripe", "flannel", "calico", "uniform", "garters"),
    *("lace", "broadcloth", "velvet", "gloves"),
)

_FOLDER = "dealers"
_OCCASIONS: tuple[Occasion, ...] = get_args(Occasion)


class Manner(NamedTuple):
    hands: str
    says: dict[Occasion, list[Translated]]


def manner_names(library: Library) -> list[str]:
    return [*library.yaml_files(_FOLDER), *library.left_out(_FOLDER)]


def load_manner(library: Library, name: str) -> Manner:
    """One whose file is left out has the plain manner."""
    files = library.yaml_files(_FOLDER)
    return _read(library, files.get(name) or files[PLAIN])


def load_manners(library: Library) -> list[Manner]:
    return read_each(lambda file: _read(library, file), library.yaml_files(_FOLDER).values())


def _read(library: Library, file: Path) -> Manner:
    with read_yaml(library, file) as root:
        fields = root.fields("hands", "says")
        says = fields["says"].fields(*_OCCASIONS)
        return Manner(
            fields["hands"].choice(HANDS, HANDS[0]),
            {o: [line.short_text(MOST_LETTERS) for line in says[o].lines()] for o in _OCCASIONS},
        )
