"""Reading a punter's file: who they are, how they play and what they say."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import get_args

from faro.content.library import YAML_SUFFIXES, Library
from faro.content.named_pictures import read_portrait
from faro.content.problems import read_each
from faro.content.reader import Value, did_you_mean, fold, read_yaml
from faro.content.reader.value import Source
from faro.errors import FaroError
from faro.punters.picking import EITHER_WAY
from faro.punters.profile import (
    Habits,
    Leaves,
    Occasion,
    PickingSystem,
    Picks,
    Profile,
    Stakes,
    StakingSystem,
    Translated,
)
from faro.rules.cards import RANKS
from faro.rules.money import Cents, dollars
from faro.rules.spots import Spot

KEYS = ("name", "portrait", "purse", "story", "picks", "stakes", "habits", "leaves", "says")
_FOLDER = "punters"
_AMERICAN: dict[str, PickingSystem] = {"favorite": "favourite", "colors": "colours"}
_LEFT_OUT = Value(Source("", Path(), []), None, "", 0)


def load_punters(library: Library) -> dict[str, Profile]:
    profiles = read_each(partial(_read, library), library.yaml_files(_FOLDER).values())
    return {profile.key: profile for profile in profiles}


def punter_names(library: Library) -> list[str]:
    """Those that a list may hold. A punter whose file is left out costs the list only that seat."""
    return [*library.yaml_files(_FOLDER), *library.left_out(_FOLDER)]


def seatable(library: Library, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(library.yaml_files(_FOLDER).__contains__, dict.fromkeys(names)))


def load_punter(library: Library, name_or_path: str) -> Profile:
    files = library.yaml_files(_FOLDER)
    for key, file in files.items():
        if fold(key) == fold(name_or_path):
            return _read(library, file)
    path = Path(name_or_path.replace("\\", "/"))
    is_file = os.path.isfile(path)  # noqa: PTH113 (Path's own raises for a name that is too long)
    if is_file or path.suffix.lower() in YAML_SUFFIXES or path.name != name_or_path:
        return _read(library, path)
    raise FaroError(f"unknown punter '{name_or_path}'; {did_you_mean(name_or_path, files)}")


def _read(library: Library, file: Path) -> Profile:
    with read_yaml(library, file) as root:
        fields = root.fields(*KEYS)
        picks = _picks(fields["picks"])
        leaves = fields["leaves"].fields(*Leaves.__struct_fields__)
        return Profile(
            key=file.stem.lower(),
            name=fields["name"].translated(),
            story=fields["story"].translated(""),
            portrait=read_portrait(library, fields["portrait"]),
            purse=fields["purse"].money(),
            picks=picks,
            stakes=_stakes(fields["stakes"]),
            habits=_habits(fields["habits"], picks if fields["picks"].ok else None),
            leaves=Leaves(_money_if_given(leaves["ahead"]), _money_if_given(leaves["behind"])),
            says=_says(fields["says"]),
        )


def _system_fields(value: Value, *keys: str) -> dict[str, Value]:
    """`picks: cases` is short for `picks: {system: cases}`."""
    if value.require().is_mapping or value.is_list or value.is_blank:
        return value.fields(*keys)
    return dict.fromkeys(keys, _LEFT_OUT) | {"system": value}


def _picks(value: Value) -> Picks:
    fields = _system_fields(value, *Picks.__struct_fields__)
    american = [ours for theirs, ours in _AMERICAN.items() if fields["system"].says(theirs)]
    system = american[0] if american else fields["system"].choice(get_args(PickingSystem))
    value.ok &= fields["system"].ok
    spots: list[Spot] = [item.spot() for item in fields["spots"].items(commas=True)]
    if spots and value.ok and system not in ("favourite", "groups"):
        fields["spots"].refuse(
            f"the system '{system}' finds its own spots; remove them, or use favourite or groups"
        )
    at_once = fields["at_once"]
    most = at_once.count(least=1, most=len(RANKS)) if at_once.given else None
    return Picks(system, tuple(dict.fromkeys(spots)), most)


def _stakes(value: Value) -> Stakes:
    fields = _system_fields(value, *Stakes.__struct_fields__)
    system: StakingSystem = fields["system"].choice(get_args(StakingSystem))
    amount, most = _money_if_given(fields["amount"]), _money_if_given(fields["most"])
    if amount and most and most < amount and fields["most"].ok:
        fields["most"].refuse(
            f"the most, {dollars(most)}, is under the amount of {dollars(amount)}; raise it"
        )
    if fields["share"].given and fields["system"].ok and system != "fraction":
        fields["share"].refuse(f"the system '{system}' has no share; remove it, or use fraction")
    return Stakes(system, amount, most, fields["share"].share(Stakes(system).share))


def _habits(value: Value, picks: Picks | None) -> Habits:
    fields = value.fields(*Habits.__struct_fields__)
    habits = Habits(**{habit: _chance(chance) for habit, chance in fields.items()})
    if habits.coppers and picks and picks.system not in EITHER_WAY:
        fields["coppers"].refuse(
            f"the system '{picks.system}' says for itself when to copper; remove this habit"
        )
    return habits


def _chance(value: Value) -> float:
    if not value.given or value.says("never", "no", "false", "off"):
        return 0
    return 1 if value.says("always", "yes", "true", "on") else float(value.share())


def _says(value: Value) -> dict[Occasion, list[Translated]]:
    occasions: tuple[Occasion, ...] = get_args(Occasion)
    fields = value.fields(*occasions)
    return {
        occasion: lines
        for occasion in occasions
        if (lines := [line.translated() for line in fields[occasion].lines()])
    }


def _money_if_given(value: Value) -> Cents | None:
    return value.money() if value.given and not value.says("never", "none") else None
