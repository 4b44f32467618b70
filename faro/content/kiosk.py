"""Reading `kiosk.yaml`: how the museum exhibit is set up."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Literal, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import replace

from faro.content.cloth import VISITORS_MAP
from faro.content.credit import Logo, is_none, read_link, read_logo
from faro.content.house_rules import read_rules
from faro.content.keypad import Keypad, read_keypad
from faro.content.library import Library
from faro.content.opening_hours import ALWAYS, Closure, Week, names_days, read_closures, read_hours
from faro.content.problems import ContentError
from faro.content.punters import load_punters, punter_names, seatable
from faro.content.reader import Value, fold, read_yaml, read_yaml_text
from faro.content.reader.decoding import read_text
from faro.content.reader.value import Aliases
from faro.content.tiled import load_cloth
from faro.content.words import languages as own_names
from faro.errors import FaroError
from faro.listing import kiosk_offers
from faro.punters.profile import Translated
from faro.rules.house import HouseRules
from faro.rules.money import DOLLAR, Cents, dollars
from faro.store.settings import LOUDEST

T = TypeVar("T")
Screen = Literal["upright", "table"]
MOST_SEATS = 4
OFFERS = tuple(kiosk_offers())
SHORTEST_WARNING = 20  # seconds, as WCAG asks
SHORTEST_PIN, LONGEST_PIN = 4, 8
LONGEST_TITLE, LONGEST_CREDIT = 60, 160
_HOUR = 3600
_IN_ENGLISH = {"Spanish": "es", "French": "fr", "German": "de"}


class KioskSetup(Struct, frozen=True, kw_only=True):
    """The defaults fill in whatever the file leaves out."""

    title: Translated = {}
    logo: Logo | None = None
    credit: Translated = {}
    link: str = ""
    pin: str | None = None
    hours: Week = ALWAYS
    closed: tuple[Closure, ...] = ()
    languages: tuple[str, ...] = ("en",)
    language: str = "en"
    volume: int = 6
    attract_sound: bool = False
    idle_seconds: int = 45
    warning_seconds: int = SHORTEST_WARNING
    speech_idle_seconds: int = 180
    keypad: Keypad = Keypad()
    seats: int = 1
    screen: Screen = "upright"
    purse: Cents = 100 * DOLLAR
    bank: Cents = 5000 * DOLLAR
    chip: Cents = 5 * DOLLAR
    rules: HouseRules = HouseRules()
    company: tuple[str, ...] = ("pete", "avery")
    turns_left: int = 12
    offer: tuple[str, ...] = OFFERS


def load_kiosk_setup(library: Library, with_logo: bool = True) -> KioskSetup:
    usual = KioskSetup()
    with read_yaml(library, library.yaml_files()["kiosk"]) as root:
        if root.is_blank:
            # A file emptied by a power cut must not pass for one with no PIN and no hours.
            root.refuse("the file is empty; write at least 'pin: none', or delete it")
        days = [key for key in root.entries() if names_days(key)] if root.is_mapping else []
        fields = root.fields(*KioskSetup.__struct_fields__, *days)
        for key in days:
            fields[key].refuse(f"'{key}' belongs under 'hours:'; put two spaces before it")
        spoken = partial(_language_names, library)
        left_out = library.left_out("languages")
        known = dict.fromkeys((usual.language, *library.yaml_files("languages"), *left_out))
        languages = _several(fields["languages"], known, tuple(known), spoken)
        if not languages and fields["languages"].ok:
            fields["languages"].refuse("no language is offered; name at least one, as in en")
        first = (languages or usual.languages)[0]
        setup = KioskSetup(
            title=_text(fields["title"], LONGEST_TITLE),
            logo=read_logo(library, fields["logo"]) if with_logo else None,
            credit=_text(fields["credit"], LONGEST_CREDIT),
            link=read_link(fields["link"]),
            pin=_pin(fields["pin"]),
            hours=read_hours(fields["hours"]),
            closed=read_closures(fields["closed"]),
            languages=languages,
            language=fields["language"].choice(known, first, spoken),
            volume=fields["volume"].count(usual.volume, most=LOUDEST),
            attract_sound=fields["attract_sound"].yes_no(usual.attract_sound),
            idle_seconds=fields["idle_seconds"].count(usual.idle_seconds, least=10, most=_HOUR),
            warning_seconds=fields["warning_seconds"].count(
                usual.warning_seconds, least=SHORTEST_WARNING, most=_HOUR
            ),
            speech_idle_seconds=fields["speech_idle_seconds"].count(
                usual.speech_idle_seconds, least=10, most=_HOUR
            ),
            keypad=read_keypad(fields["keypad"]),
            seats=fields["seats"].count(usual.seats, least=1, most=MOST_SEATS),
            screen=fields["screen"].choice(get_args(Screen), usual.screen),
            purse=fields["purse"].money(usual.purse),
            bank=fields["bank"].money(usual.bank),
            chip=fields["chip"].money(usual.chip),
            rules=read_rules(library, fields["rules"]),
            company=_company(library, fields["company"], usual.company),
            turns_left=fields["turns_left"].count(usual.turns_left, least=3, most=25),
            offer=_several(fields["offer"], OFFERS, usual.offer),
        )
        _refuse_clashes(setup, fields)
    offered = tuple(code for code in languages if code not in left_out) or usual.languages
    first = setup.language if setup.language in offered else offered[0]
    return replace(setup, languages=offered, language=first)


def with_pin_and_hours_of(library: Library, fallback: KioskSetup) -> KioskSetup:
    """The fallback, but with whichever of the library's PIN, hours and dates can be read."""
    file = library.yaml_files()["kiosk"]
    if not (library.overlay and file.is_relative_to(library.overlay)):
        return fallback
    try:
        text = read_text(library, file)
    except ContentError:
        return fallback
    return replace(
        fallback,
        pin=_salvaged(text, "pin", _pin, fallback.pin),
        hours=_salvaged(text, "hours", read_hours, fallback.hours),
        closed=_salvaged(text, "closed", read_closures, fallback.closed),
    )


def _salvaged(text: str, key: str, read: Callable[[Value], T], fallback: T) -> T:
    """One key's value, from its own lines alone if the rest of the file is not even YAML."""
    text = "\n".join(text.splitlines())
    own_lines = re.findall(rf"(?im)^\ufeff?{key} *:.*(?:\n(?![^\s#-]).*)*\n?", text)
    for candidate in (text, "".join(own_lines)):
        found = fallback
        with suppress(ContentError):
            with read_yaml_text(candidate, "kiosk.yaml") as root:
                for written, value in root.entries().items():
                    if fold(written) == key and not value.is_blank:
                        found = read(value)
            return found
    return fallback


def _text(value: Value, most_letters: int) -> Translated:
    return {} if is_none(value) else value.short_text(most_letters)


def _pin(value: Value) -> str | None:
    if value.is_blank or value.says("none", "no", "off", ""):
        return None

    def parse(text: str) -> str:
        # The message goes into the log, so it must not repeat the text.
        if not re.fullmatch(f"[0-9]{{{SHORTEST_PIN},{LONGEST_PIN}}}", text):
            raise FaroError(
                f"the PIN is not {SHORTEST_PIN} to {LONGEST_PIN} digits; write digits only, or none"
            )
        return text

    return value.convert(parse, "")


def _several(
    value: Value, options: Collection[str], usual: tuple[str, ...], aliases: Aliases = dict
) -> tuple[str, ...]:
    if not value.given:
        return usual
    return tuple(options) if value.says("all") else value.choices(options, aliases)


def _language_names(library: Library) -> dict[str, str]:
    names = own_names(library)
    with suppress(ContentError):  # a language that is left out may be named all the same
        names = own_names(Library(library.overlay))
    return _IN_ENGLISH | {name: code for code, name in names.items()}


def _company(library: Library, value: Value, usual: tuple[str, ...]) -> tuple[str, ...]:
    def names() -> dict[str, str]:
        return {name: p.key for p in load_punters(library).values() for name in p.name.values()}

    company = seatable(library, _several(value, punter_names(library), usual, names))
    if value.given and value.ok:
        with suppress(ContentError):  # the map's own check will say so
            if len(company) > (seats := load_cloth(library, VISITORS_MAP).seats):
                value.refuse(
                    f"the kiosk's table seats {seats}, not {len(company)}; name no more than that"
                )
    return company


def _refuse_clashes(setup: KioskSetup, fields: dict[str, Value]) -> None:
    def refuse(keys: tuple[str, ...], message: str) -> None:
        values = [fields[key] for key in keys]
        if all(value.ok for value in values):
            next((value for value in values if value.given), values[0]).refuse(message)

    rules, chip = setup.rules, dollars(setup.chip)
    if setup.language not in setup.languages:
        refuse(
            ("language", "languages"),
            f"'{setup.language}' is not among the languages offered; add it, or choose another",
        )
    if not rules.minimum <= setup.chip <= rules.limit:
        refuse(
            ("chip", "rules"),
            f"the house rules take no bet of {chip}; "
            f"give a chip from {dollars(rules.minimum)} to {dollars(rules.limit)}",
        )
    elif setup.purse < 3 * setup.chip:
        refuse(
            ("purse", "chip"),
            f"a visitor is asked for up to three chips of {chip}; "
            f"give a purse of {dollars(3 * setup.chip)} or more",
        )
