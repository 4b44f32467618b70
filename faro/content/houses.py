"""Reading the houses of the circuit, each from its own file."""

import os
from pathlib import Path

from faro.content.house_rules import read_rules
from faro.content.library import Library
from faro.content.media import PICTURE_SUFFIXES
from faro.content.problems import ContentError, Problem
from faro.content.reader import Value, did_you_mean, fold, read_yaml
from faro.errors import FaroError
from faro.game.circuit import House
from faro.punters.profile import STRANGER
from faro.rules.money import dollars

KEYS = (
    "name",
    "story",
    "picture",
    "rules",
    "bank",
    "stake",
    "deals",
    "dealer",
    "regulars",
    "cloth",
)
SCENERY = ("cloth", "layout", "wood", "rail", "corner")
MAPS_OWN_CLOTH = "green"
_USUAL_DEALS, _MOST_DEALS = 6, 99
_ART = "art/houses"


def load_houses(library: Library) -> tuple[House, ...]:
    """In the order of their stakes. The error lists the problems of all the files together."""
    houses: list[House] = []
    problems: list[Problem] = []
    for key, file in library.yaml_files("houses").items():
        try:
            houses.append(_read(library, key, file, houses))
        except ContentError as error:
            problems += error.problems
    if problems:
        raise ContentError(problems)
    return tuple(sorted(houses, key=lambda house: house.stake))


def _read(library: Library, key: str, file: Path, others: list[House]) -> House:
    with read_yaml(library, file) as root:
        fields = root.fields(*KEYS)
        rules, stake = read_rules(library, fields["rules"]), fields["stake"].money()
        if fields["stake"].ok and fields["rules"].ok and stake < rules.minimum:
            fields["stake"].refuse(
                f"a stake of {dollars(stake)} is under the minimum bet of "
                f"{dollars(rules.minimum)}; raise the one or lower the other"
            )
        twin = next((house for house in others if house.stake == stake), None)
        if twin and fields["stake"].ok:
            fields["stake"].refuse(
                f"the house '{twin.key}' has a stake of {dollars(stake)} too; "
                "change one, since the stakes put the houses in order"
            )
        dealer = fields["dealer"]
        who = dealer.fields("name", "portrait") if dealer.is_mapping else {"name": dealer}
        return House(
            key=key,
            name=fields["name"].translated(),
            story=fields["story"].translated(""),
            picture=_picture(library, fields["picture"], _ART, f"{_ART}/saloon.jpg"),
            rules=rules,
            bank=fields["bank"].money(),
            stake=stake,
            deals=fields["deals"].count(_USUAL_DEALS, least=1, most=_MOST_DEALS),
            dealer_name=who["name"].translated(),
            dealer_portrait=_picture(library, who.get("portrait"), "art/portraits", STRANGER),
            regulars=_regulars(library, fields["regulars"]),
            scenery=_scenery(library, fields["cloth"]),
        )


def _regulars(library: Library, value: Value) -> tuple[str, ...]:
    items = [] if value.says("none", "nobody") else value.items(commas=True)
    return tuple(dict.fromkeys(item.choice(library.yaml_files("punters")) for item in items))


def _scenery(library: Library, value: Value) -> dict[str, str]:
    """The cloth `wine` is whichever there are of `wine-cloth.jpg`, `wine-rail.jpg` and so on."""
    cloths: dict[str, dict[str, str]] = {MAPS_OWN_CLOTH: {}}
    for stem, asset in _pictures_in(library, _ART).items():
        cloth, _, part = stem.rpartition("-")
        if cloth and part in SCENERY:
            cloths.setdefault(cloth, {})[part] = asset
    return cloths[value.choice(cloths, MAPS_OWN_CLOTH)]


def _picture(library: Library, value: Value | None, folder: str, default: str) -> str:
    """An asset of that folder, or the whole path of a picture that lies beside the house's file."""
    if value is None:
        return default

    def find(written: str) -> str:
        name = Path(written.replace("\\", "/"))
        is_file = name.suffix.lower() in PICTURE_SUFFIXES
        if is_file and os.path.isfile(beside := value.folder / name):  # noqa: PTH113 (never raises)
            return beside.resolve().as_posix()
        known = _pictures_in(library, folder)
        wanted = fold(name.stem if is_file else name.name).removesuffix(".")
        for stem, asset in known.items():
            if fold(stem) == wanted:
                return asset
        if name.suffix:
            raise FaroError(
                f"there is no PNG or JPEG picture '{written}'; "
                f"put one beside this file, or in assets/{folder}"
            )
        choices = [stem for stem in known if stem.rpartition("-")[2] not in SCENERY]
        raise FaroError(f"unknown picture '{written}'; {did_you_mean(written, choices)}")

    return value.convert(find, default, default)


def _pictures_in(library: Library, folder: str) -> dict[str, str]:
    """Assets by their lower-case stems. A user's own comes last, and so holds."""
    own = [library.overlay / "assets" / folder] if library.overlay else []
    return {
        file.stem.lower(): f"{folder}/{file.name}"
        for root in (Library().asset(folder), *own)
        for file in sorted(root.glob("*"))
        if file.suffix.lower() in PICTURE_SUFFIXES and not file.name.startswith(".")
    }
