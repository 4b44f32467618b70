"""How a language writes money and dates, and counts. Babel knows, and English never loads it."""

import re
from contextlib import suppress
from datetime import date, time
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
# Only what `dollars` writes, so that a translator's own "$1.000" is left alone.
_AMOUNT = re.compile(
    r"((?<![\w$])[-+−])?(?<![A-Z])\$(\d{1,3}(?:,\d{3}){0,6}(\.\d\d)?)(?![.,]?\d)", re.ASCII
)


@lru_cache(maxsize=512)
def with_local_money(code: str, text: str) -> str:
    """Each amount as the language writes it: `$1,250.50` is `1.250,50 $` in German."""
    if "$" not in text or not (locale := locale_of(code)):
        return text
    from babel.numbers import format_decimal

    # Babel would name the currency, as in US$, and the game's dollar is plain.
    usual = locale.currency_formats["standard"]
    before, after = (part[0].replace("¤", "$") for part in (usual.prefix, usual.suffix))
    digits = re.sub(r"[^#,0]", "", usual.pattern.partition(".")[0])

    def local(found: re.Match[str]) -> str:
        sign, amount, cents = found.groups("")
        figure = format_decimal(
            Decimal(amount.replace(",", "")), digits + ".00" * bool(cents), locale
        )
        if "$" in before:
            return _printable(f"{sign}{before}{figure}{after}")
        return _printable(f"{before}{_held(sign, before)}{figure}{after}")

    return _AMOUNT.sub(local, text)


def local_date(code: str, day: date, skeleton: str) -> str | None:
    """`skeleton` names the parts that are wanted, as `yMMMd` does."""
    if not (locale := locale_of(code)):
        return None
    from babel.dates import format_skeleton

    return _printable(format_skeleton(skeleton, day, locale=locale))


def local_time(code: str, clock: time) -> str:
    if not (locale := locale_of(code)):
        return f"{clock:%H:%M}"
    from babel.dates import format_time

    return _printable(format_time(clock, "short", locale=locale))


def plural_form(code: str, count: int) -> str:
    if locale := locale_of(code):
        return locale.plural_form(count)
    return "one" if count == 1 else "other"


def plural_forms(code: str) -> list[str]:
    """Those that the game's counts can take. French has another, for millions."""
    taken = {"other", *(plural_form(code, count) for count in range(201))}
    return [form for form in PLURAL_FORMS if form in taken]


@cache
def locale_of(code: str) -> "Locale | None":
    """A language that Babel does not know is written as English is."""
    if code != ENGLISH:
        from babel import Locale, UnknownLocaleError

        whole = code.replace("-", "_")
        for name in (whole, whole.partition("_")[0]):
            with suppress(UnknownLocaleError, ValueError):
                return Locale.parse(name)
    return None


def _held(sign: str, before: str) -> str:
    """After a right-to-left mark, a sign needs the other mark to stay in front of its figure."""
    return f"\u200e{sign}" if sign and before else sign


def _printable(text: str) -> str:
    """The game's fonts lack the narrow no-break space."""
    return text.replace("\u202f", "\xa0")
