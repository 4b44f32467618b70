"""Reading house rules: a preset, a file, or changes to either."""

from pathlib import Path

from faro.content.library import YAML_SUFFIXES, Library
from faro.content.problems import Problem, problems_of
from faro.content.reader import Value, did_you_mean, fold, read_yaml
from faro.errors import FaroError
from faro.rules.house import HouseRules
from faro.rules.money import Cents, dollars

DEFAULT_PRESET = "saloon"
MOST_LIKES = 10
_FOLDER = "rules"
_NO_LIMIT = ("none", "no", "off", "false", "null", "~")


def load_rules(library: Library, name_or_path: str, relative_to: Path | None = None) -> HouseRules:
    """`relative_to` is the folder that a path starts from; by default, the current one."""
    return _load(library, name_or_path, relative_to or Path(), ())


def presets(library: Library) -> dict[str, HouseRules]:
    names = sorted(library.yaml_files(_FOLDER), key=lambda name: name != DEFAULT_PRESET)
    return {name: load_rules(library, name) for name in names}


def check_rules(library: Library) -> list[Problem]:
    names = library.yaml_files(_FOLDER)
    return [problem for name in names for problem in problems_of(load_rules, library, name)]


def read_rules(library: Library, value: Value) -> HouseRules:
    """Another file's `rules:`, which is a preset, a file, or `{like: saloon, limit: 100}`."""
    if value.is_mapping:
        return _changed(library, value, ())
    return _named(library, value, ())


def _load(library: Library, name: str, folder: Path, chain: tuple[Path, ...]) -> HouseRules:
    file = _find(library, name, folder)
    if chain[-1:] == (file.resolve(),):
        # A user's own `quinn.yaml` that is like `quinn` means the shipped one.
        file = Library().yaml_files(_FOLDER).get(name.lower(), file)
    if file.resolve() in chain:
        raise FaroError(f"'{name}' leads back to this file; remove one of the 'like' lines")
    if len(chain) > MOST_LIKES:
        raise FaroError(f"'like' leads through more than {MOST_LIKES} files; shorten the chain")
    with read_yaml(library, file) as root:
        if root.is_blank:
            root.refuse(f"the file is empty; write at least 'like: {DEFAULT_PRESET}'")
        return _changed(library, root, (*chain, file.resolve()))


def _find(library: Library, name: str, folder: Path) -> Path:
    files = library.yaml_files(_FOLDER)
    for preset, file in files.items():
        if fold(preset) == fold(name).removesuffix("."):
            return file
    path = folder / name.replace("\\", "/")
    for suffix in ("", *YAML_SUFFIXES):
        if (found := library.find(folder, name + suffix)) and found.is_file():
            return found
    if path.suffix or path.parent != folder:
        raise FaroError(f"there is no rules file '{path}'; check its name and folder")
    raise FaroError(f"unknown house rules '{name}'; {did_you_mean(name, files)}")


def _named(library: Library, value: Value, chain: tuple[Path, ...]) -> HouseRules:
    if value.given:
        return value.convert(lambda name: _load(library, name, value.folder, chain), HouseRules())
    if Library().yaml_files(_FOLDER)[DEFAULT_PRESET].resolve() in chain:
        return HouseRules()
    return _load(library, DEFAULT_PRESET, value.folder, chain)


def _changed(library: Library, value: Value, chain: tuple[Path, ...]) -> HouseRules:
    fields = value.fields("like", *HouseRules.__struct_fields__)
    base = _named(library, fields["like"], chain)
    rules = HouseRules(
        minimum=fields["minimum"].money(base.minimum),
        limit=fields["limit"].money(base.limit),
        case_limit=_case_limit(fields["case_limit"], base.case_limit),
        parlays=_parlays(fields["parlays"], base.parlays),
        running_limit=fields["running_limit"].money(base.running_limit),
        first_card=fields["first_card"].choice(("loses", "wins"), base.first_card),
        split=fields["split"].choice(("half", "all"), base.split),
        high_card_pair=fields["high_card_pair"].choice(("split", "push"), base.high_card_pair),
        bar=fields["bar"].choice(("one_turn", "until_lifted"), base.bar),
        hock=fields["hock"].choice(("returned", "bank"), base.hock),
        soda=fields["soda"].yes_no(base.soda),
        call_pays=fields["call_pays"].payout(base.call_pays),
        cat_hop_pays=fields["cat_hop_pays"].payout(base.cat_hop_pays),
    )
    for key, limit in (("limit", rules.limit), ("case_limit", rules.case_limit)):
        sound = all(fields[name].ok for name in ("like", "minimum", key))
        if sound and limit is not None and rules.minimum > limit:
            fields["minimum" if fields["minimum"].given else key].refuse(
                f"the minimum of {dollars(rules.minimum)} is above the {key} of {dollars(limit)}; "
                "lower the one or raise the other"
            )
    return rules


def _case_limit(value: Value, inherited: Cents | None) -> Cents | None:
    if not value.given:
        return inherited
    return None if value.says(*_NO_LIMIT) else value.money()


def _parlays(value: Value, inherited: int | None) -> int | None:
    if not value.given:
        return inherited
    if value.says("none"):
        return 0
    return None if value.says("unlimited") else value.count()
