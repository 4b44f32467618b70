import re
from datetime import date

import pytest
from msgspec.structs import replace

from faro.content.kiosk import KioskSetup, load_kiosk_setup, with_pin_and_hours_of
from faro.content.library import SHIPPED_CONFIG, Library
from faro.content.opening_hours import ALWAYS, Closure, Span
from faro.content.problems import ContentError

TEN_TO_FIVE = (Span(600, 1020),)


@pytest.fixture
def library_of(tmp_path):
    def library_of(text):
        (tmp_path / "languages").mkdir(exist_ok=True)
        for code in ("en", "es"):
            (tmp_path / "languages" / f"{code}.yaml").write_text(f"language: {code}")
        (tmp_path / "kiosk.yaml").write_bytes(text.encode())
        return Library(tmp_path)

    return library_of


@pytest.fixture
def read(library_of):
    return lambda text: load_kiosk_setup(library_of(text))


def test_the_shipped_file_spells_out_the_defaults_and_has_no_pin():
    shipped = load_kiosk_setup(Library())
    assert shipped == KioskSetup(languages=shipped.languages)
    assert set(shipped.languages) == {"en", *Library().yaml_files("languages")}
    assert (shipped.pin, shipped.attract_sound, shipped.turns_left) == (None, False, 12)


def test_every_key(read):
    setup = read(
        "PIN: 0123\nhours: 10:00 to 17:00\nclosed: 2027-03-14\nlanguages: ES, en\nlanguage: en\n"
        "volume: 0\nAttract Sound: on\nidle_seconds: 90\nwarning_seconds: 30\npurse: $1,000\n"
        "bank: 20000\nchip: 2.50\nrules: {like: saloon, limit: 100}\ncompany: [Harlan]\n"
        "turns_left: 8\noffer: none\n"
    )
    assert setup == KioskSetup(
        pin="0123",
        hours=(TEN_TO_FIVE,) * 7,
        closed=(Closure(date(2027, 3, 14), date(2027, 3, 14)),),
        languages=("es", "en"),
        volume=0,
        attract_sound=True,
        idle_seconds=90,
        warning_seconds=30,
        purse=100_000,
        bank=2_000_000,
        chip=250,
        rules=replace(KioskSetup().rules, limit=10_000),
        company=("harlan",),
        turns_left=8,
        offer=(),
    )


def test_the_first_language_offered_is_the_default(read):
    assert read("languages: es").language == "es"


@pytest.mark.parametrize(
    ("days", "open_on"),
    [
        ("Monday", [0]),
        ("Tue–Fri", [1, 2, 3, 4]),
        ("friday to monday", [0, 4, 5, 6]),
        ("Mon, Weds. & Thurs", [0, 2, 3]),
        ("weekend", [5, 6]),
        ("Sundays", [6]),
    ],
)
def test_days(read, days, open_on):
    week = read(f"hours:\n  {days}: 10 am – 5 pm").hours
    assert week == tuple(TEN_TO_FIVE if day in open_on else () for day in range(7))


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("9:30-17:00", [(570, 1020)]),
        ("10 a.m. to noon, 2 pm to 5 pm", [(600, 720), (840, 1020)]),
        ("[10:00-12:00, 14:00-17:00]", [(600, 720), (840, 1020)]),
        ("20:00 to 2:00", [(1200, 1560)]),
        ("6 pm until midnight", [(1080, 1440)]),
        ("00:00-24:00", [(0, 1440)]),
        ("all day", [(0, 1440)]),
        ("8 am to midnight", [(480, 1440)]),
        ("06:00 to 24:00 and 00:00 to 02:00", [(360, 1440), (0, 120)]),
        ("Closed", []),
    ],
)
def test_spans(read, text, spans):
    assert read(f"hours:\n  monday: {text}\n  sun: all day").hours[0] == tuple(
        Span(*span) for span in spans
    )


@pytest.mark.parametrize("mark", ["#", "# "])
def test_the_shipped_examples_need_only_be_uncommented(read, mark):
    shipped = (SHIPPED_CONFIG / "kiosk.yaml").read_text(encoding="utf-8")
    setup = read(re.sub(f"(?m)^(?=#  ){mark}", "", shipped))
    assert (setup.hours[:2], len(setup.closed)) == (((), TEN_TO_FIVE), 2)


def test_languages_and_punters_may_go_by_their_names(read):
    setup = read("languages: Deutsch, french\nlanguage: Français\ncompany: Dutch Pete")
    assert (setup.languages, setup.language, setup.company) == (("de", "fr"), "fr", ("pete",))


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("24-26 December", "24 December to 26 December"),
        ("Dec 24th to 26th, 2027", "2027-12-24 to 2027-12-26"),
        ("1 Sep - 31 May", "1 September to 31 May"),
    ],
)
def test_a_run_of_dates_may_be_written_short(read, short, full):
    assert read(f"closed: {short}").closed == read(f"closed: {full}").closed != ()


def test_closed_dates(read):
    closed = read("closed:\n- March 14, 2027, 1 May\n- 2027-06-01–2027-06-03\n- 24 Dec - 2 Jan")
    assert closed.closed == (
        Closure(date(2027, 3, 14), date(2027, 3, 14)),
        Closure(date(2000, 5, 1), date(2000, 5, 1), yearly=True),
        Closure(date(2027, 6, 1), date(2027, 6, 3)),
        Closure(date(2000, 12, 24), date(2000, 1, 2), yearly=True),
    )


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "1: the file is empty"),
        ("pin: 123", "1: the PIN is not 4 to 8 digits; write digits only, or none$"),
        ("pin: ١٢٣٤", "1: the PIN is not"),
        ("warning_seconds: 19", "1: '19' is out of range; give 20 to"),
        ("idle_second: 30", "1: unknown key 'idle_second'; did you mean 'idle_seconds'"),
        ("hours:\n  mondy: 10:00-17:00", "2: 'mondy' is not a day.*did you mean 'monday'"),
        ("hours:\n  mon: 10:00-5:00", "2: '5:00' is ambiguous"),
        ("hours:\n  mon: 1:00-5 pm", "2: '1:00' is ambiguous"),
        ("hours:\n  mon: 7:00-5:00", "2: '5:00' is ambiguous"),
        ("hours:\n  mon: 10-5", "2: '10' is ambiguous"),
        ("hours:\n  mon: 10:00-10:00", "2: .* opens and closes at once"),
        ("hours:\n  mon: 10:00", "2: .* is not a span"),
        ("hours:\n  mon:", "2: 'mon' has no hours"),
        ("hours:\n  daily: all day\n  sun: closed", "3: Sunday has its hours already"),
        ("hours: {mondays: closed}", "1: it would never open"),
        ("hours: closed", "1: it would never open"),
        ("hours: 09:00 to 05:00", "1: .* all night; write 09:00 to 17:00, or"),
        ("hours:\n  mon: 10 pm to 5 pm", "2: .* all night; write 10:00 to 17:00, or"),
        ("hours:\nmonday: 10:00-17:00", "2: 'monday' belongs under 'hours:'"),
        ("hours:\n- mon: 10:00-17:00\n- tue: all day", "1: .* remove each dash"),
        ("hours: Mon-Fri 10am-5pm", "1: .* on an indented line below 'hours:'"),
        ("closed: mondays", "1: .* only the other days under 'hours:'"),
        ("closed: 14 March to 1 March", "1: .* nearly the whole year"),
        ("closed: 26-24 December", "1: .* nearly the whole year"),
        ("company: pete, avery, belle", "1: the kiosk's table seats 2, not 3"),
        ("closed: 3/4/2027", "1: .* is ambiguous"),
        ("closed: 31 February", "1: '31 february' is not a date"),
        ("closed: 2027-03-02 to 2027-03-01", "1: .* ends before it begins"),
        ("closed: 1 May to 3 May 2027", "1: only one end"),
        ("languages: es\nlanguage: en", "2: 'en' is not among the languages offered"),
        ("languages: none", "1: no language is offered"),
        ("company: pete, Pete", "1: 'pete' is listed twice"),
        ("offer: lesson", "1: .*did you mean 'lessons'"),
        ("chip: 51", r"1: the house rules take no bet of \$51"),
        ("rules: {minimum: 10}", r"1: the house rules take no bet of \$5"),
        ("purse: 14", r"1: .* give a purse of \$15 or more"),
    ],
)
def test_one_mistake_is_one_problem(read, text, problem):
    with pytest.raises(ContentError, match=f"^kiosk.yaml:{problem}") as raised:
        read(text)
    assert len(raised.value.problems) == 1


@pytest.mark.parametrize(
    ("text", "pin", "has_new_hours"),
    [
        ("pin: 0123\nhours: 10:00-17:00\nvolume: 11", "0123", True),
        ('volume: "6\r\nPin: 0123\r\nhours:\r\n\r\n  daily: 10:00-17:00\r\n', "0123", True),
        ("chip: [5\rpin: 0123\rhours: 10:00-17:00\r", "0123", True),
        ("pin: 0123\nhours:\n\tdaily: 10:00-17:00", "0123", False),
        ("pin: 01x3\nhours: 10:00-17:00", "9999", True),
        ("pinn: 0123\nhours: 10:00-late", "9999", False),
        ("pin: 0123\npin: 4567", "9999", False),
        ("pin: none\nvolume: 11", None, False),
        ("\0\0\0\0", "9999", False),
        ("", "9999", False),
    ],
)
def test_what_is_kept_from_a_broken_file(library_of, text, pin, has_new_hours):
    kept = with_pin_and_hours_of(library_of(text), KioskSetup(pin="9999", volume=3))
    hours = (TEN_TO_FIVE,) * 7 if has_new_hours else ALWAYS
    assert kept == KioskSetup(pin=pin, hours=hours, volume=3)
