"""The report on visits: one HTML page that needs no other file, no script and no network."""

from base64 import b64encode
from collections.abc import Mapping
from datetime import date
from functools import partial
from io import BytesIO
from pathlib import Path

from babel.numbers import format_decimal, format_percent
from babel.units import format_unit
from jinja2 import Environment, StrictUndefined

from faro.cli.charts import charts, written
from faro.content.images import read_picture
from faro.content.kiosk import load_kiosk_setup
from faro.content.library import Library
from faro.content.locales import locale_of
from faro.content.words import Words, languages, load_words
from faro.gui.theme import LAMPLIGHT
from faro.store.usage import DayUsage, total
from faro.version import VERSION

_LOGO_PIXELS = (600, 240)


def report(
    library: Library,
    days: Mapping[date, DayUsage],
    period: tuple[date | None, date | None],
    is_short: bool,
) -> str:
    """In the exhibit's own language, and under its name. `is_short` if a day could not be read."""
    setup = load_kiosk_setup(library)
    words, whole = load_words(library, setup.language), total(days.values())
    locale = locale_of(words.code) or "en"
    minutes, seconds = divmod(whole.mean_stay, 60)
    stay = [(minutes, "minute")] * bool(minutes) + [(seconds, "second")]
    more_players = sum(n * whole.groups.get(str(n + 1), 0) for n in range(10))
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["number"] = partial(format_decimal, locale=locale)
    environment.filters["percent"] = partial(format_percent, locale=locale)
    page = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    return environment.from_string(page).render(
        words=words,
        setup=setup,
        logo=setup.logo and _as_png(library.source(library.asset(setup.logo.art))),
        fonts={face: _text(LAMPLIGHT.fonts[face].read_bytes()) for face in ("display", "regular")},
        period=_period(
            words, period[0] or min(days, default=None), period[1] or max(days, default=None)
        ),
        whole=whole,
        players=whole.visits + more_players,
        stay=" ".join(format_unit(n, unit, "short", locale=locale) for n, unit in stay),
        charts=charts(days, whole, words, languages(library)),
        is_short=is_short,
        version=VERSION,
    )


def _period(words: Words, first: date | None, last: date | None) -> str:
    ends = {"first": first, "last": last}
    named = {end: written(words, day, "yMMMMd") for end, day in ends.items() if day}
    if first == last:
        return named.get("first", "")
    return words(f"report.{'period' if first and last else 'since' if first else 'until'}", **named)


def _as_png(file: Path) -> str:
    image, data = read_picture(file, _LOGO_PIXELS), BytesIO()
    image.thumbnail(_LOGO_PIXELS)
    image.save(data, "PNG")
    return _text(data.getvalue())


def _text(data: bytes) -> str:
    return b64encode(data).decode()
