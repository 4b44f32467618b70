"""Reading the houses of the circuit, each from its own file."""

from pathlib import Path

from faro.content.house_rules import read_rules
from faro.content.images import PICTURE_SUFFIXES
from faro.content.library import Library
from faro.content.named_pictures import named_picture, read_portrait
from faro.content.problems import read_each
from faro.content.punters import punter_names, seatable
from faro.content.reader import Value, read_yaml
from faro.game.circuit import House
from faro.game.record import MOST_DEALS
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
_USUAL_DEALS = 6
_ART = "art/houses"


def load_houses(library: Library) -> tuple[House, ...]:
    """In the order of their stakes."""
    houses: list[House] = []
    # The user's come last, so that a stake which two houses share is the fault of theirs.
    files = sorted(library.yaml_files("houses").values(), key=library.is_own)
    read_each(lambda file: houses.append(_read(library, file, houses)), files)
    return tuple(sorted(houses, key=lambda house: house.stake))


def _read(library: Library, file: Path, others: list[House]) -> House:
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
            key=file.stem.lower(),
            name=fields["name"].translated(),
            story=fields["story"].translated(""),
            picture=named_picture(library, fields["picture"], _ART, f"{_ART}/saloon.jpg"),
            rules=rules,
            bank=fields["bank"].money(),
            stake=stake,
            deals=fields["deals"].count(_USUAL_DEALS, least=1, most=MOST_DEALS),
            dealer_name=who["name"].translated(),
            dealer_portrait=read_portrait(library, who["portrait"])
            if "portrait" in who
            else STRANGER,
            regulars=_regulars(library, fields["regulars"]),
            scenery=_scenery(library, fields["cloth"]),
        )


def _regulars(library: Library, value: Value) -> tuple[str, ...]:
    items = [] if value.says("none", "nobody") else value.items(commas=True)
    return seatable(library, (item.choice(punter_names(library)) for item in items))


def _scenery(library: Library, value: Value) -> dict[str, str]:
    """The cloth `wine` is whichever there are of `wine-cloth.jpg`, `wine-rail.jpg` and so on."""
    cloths: dict[str, dict[str, str]] = {MAPS_OWN_CLOTH: {}}
    for root in reversed(library.asset_folders):  # a user's own comes last, and so holds
        for file in library.files_in(root, _ART):
            cloth, _, part = file.stem.lower().rpartition("-")
            if cloth and part in SCENERY and file.suffix.lower() in PICTURE_SUFFIXES:
                cloths.setdefault(cloth, {})[part] = f"{_ART}/{file.name}"
    return cloths[value.choice(cloths, MAPS_OWN_CLOTH)]
