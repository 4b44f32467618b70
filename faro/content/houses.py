"""Reading the houses of the story, each from its own file."""

from pathlib import Path

from msgspec.structs import replace

from faro.content.dealers import PLAIN, manner_names
from faro.content.house_rules import read_rules
from faro.content.images import PICTURE_SUFFIXES
from faro.content.library import Library
from faro.content.named_pictures import named_picture, read_portrait
from faro.content.problems import read_each
from faro.content.punters import punter_names, seatable
from faro.content.reader import Value, read_yaml
from faro.game.bank import with_limits
from faro.game.record import BOXES, MOST_DEALS, BoxName
from faro.game.story.houses import House, HouseTable
from faro.punters.profile import STRANGER, Translated
from faro.rules.money import dollars

KEYS = (
    *("name", "story", "picture", "room", "cloth", "stake", "wage", "deals"),
    *("rules", "bank", "dealer", "regulars", "tables"),
)
TABLE_KEYS = (
    *("dealer", "about", "minimum", "limit", "bank", "games", "changes"),
    *("plunger", "capper", "company", "notices"),
)
GAMES: dict[str, BoxName] = {"square" if box == "honest" else box: box for box in BOXES}
MOST_TABLES = 3
_NOTICES = {"little": 80, "enough": 100, "much": 120, "everything": 140}
SCENERY = ("cloth", "layout", "wood", "rail", "corner")
MAPS_OWN_CLOTH = "green"
_ALIASES = {"honest": "square"}
_ART, _ROOMS = "art/houses", "art/rooms"


def load_houses(library: Library) -> tuple[House, ...]:
    """In the order of their stakes."""
    houses: list[House] = []
    own: list[House] = []

    def read(file: Path) -> None:
        # A shipped house may share a stake with the user's, which may be the older of the two.
        houses.append(_read(library, file, own if library.is_own(file) else []))
        own.extend(houses[-1:] * library.is_own(file))

    read_each(read, sorted(library.yaml_files("houses").values(), key=library.is_own))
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
        name, portrait, manner = _dealer(library, fields["dealer"])
        own = HouseTable(
            dealer_name=name,
            dealer_portrait=portrait,
            manner=manner,
            about={"en": ""},
            rules=rules,
            bank=fields["bank"].money(),
            company=_regulars(library, fields["regulars"]),
        )
        listed: list[HouseTable] = []
        for item in fields["tables"].items(most=MOST_TABLES):
            listed.append(_table(library, item, own, listed))
        return House(
            key=file.stem.lower(),
            name=fields["name"].translated(),
            story=fields["story"].translated(""),
            picture=named_picture(library, fields["picture"], _ART, f"{_ART}/saloon.jpg"),
            room=named_picture(library, fields["room"], _ROOMS, f"{_ROOMS}/saloon.jpg"),
            stake=stake,
            wage=fields["wage"].money(max(stake // 2, rules.minimum)),
            deals=fields["deals"].count(3 if listed else 6, least=1, most=MOST_DEALS),
            own=own,
            listed=tuple(listed),
            scenery=_scenery(library, fields["cloth"]),
        )


def _table(library: Library, value: Value, own: HouseTable, others: list[HouseTable]) -> HouseTable:
    """What a table leaves out is as at the house's own."""
    fields = value.fields(*TABLE_KEYS)
    name, portrait, manner = own.dealer_name, own.dealer_portrait, own.manner
    if fields["dealer"].given:
        name, portrait, manner = _dealer(library, fields["dealer"])
    if any(other.dealer == name["en"] for other in others):
        fields["dealer"].refuse(f"{name['en']} deals at another table; give each its own dealer")
    minimum, limit = (fields[key].money(getattr(own.rules, key)) for key in ("minimum", "limit"))
    if minimum > limit and fields["minimum"].ok and fields["limit"].ok:
        blamed = fields["minimum" if fields["minimum"].given else "limit"]
        blamed.refuse(f"the minimum, {dollars(minimum)}, is over the limit; lower it")
    games = tuple(GAMES[game] for game in fields["games"].choices(GAMES, lambda: _ALIASES))
    plunger, capper = (
        "".join(seatable(library, [fields[part].choice(punter_names(library))]))
        if fields[part].given
        else ""
        for part in ("plunger", "capper")
    )
    if "brace" in games and not fields["plunger"].given and fields["plunger"].ok:
        fields["games"].refuse("a brace box needs a heavy bettor to rob; name a 'plunger'")
    if plunger and plunger == capper:
        fields["capper"].refuse(f"'{capper}' is the plunger already; name another punter")
    rest = _regulars(library, fields["company"]) if fields["company"].given else own.company
    return replace(
        own,
        dealer_name=name,
        dealer_portrait=portrait,
        manner=manner,
        about=fields["about"].short_text(100, ""),
        rules=with_limits(own.rules, minimum, limit),
        bank=fields["bank"].money(own.bank),
        company=tuple(dict.fromkeys(filter(None, (plunger, capper, *rest)))),
        games=games or own.games,
        changes=fields["changes"].yes_no(False),
        plunger=plunger,
        capper=capper,
        notices=_NOTICES[fields["notices"].choice(_NOTICES, "enough")],
    )


def _dealer(library: Library, value: Value) -> tuple[Translated, str, str]:
    if not value.is_mapping:
        return value.translated(), STRANGER, PLAIN
    fields = value.fields("name", "portrait", "manner")
    manner = fields["manner"].choice(manner_names(library), PLAIN)
    return fields["name"].translated(), read_portrait(library, fields["portrait"]), manner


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
