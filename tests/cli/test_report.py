import html
import re
import shutil
from datetime import date
from pathlib import Path

import pytest
from PIL import Image

from faro.cli.main import main
from faro.store.usage import DayUsage, add_usage

RELEASED = Path(__file__).parent.parent / "store/format-1/usage"
BUSY = DayUsage(
    *(4, 800, 1, {"en": 3, "<b>": 1}, {"09": 1, "11": 3}, {"30": 1, "120": 3}, {"1": 3, "3": 1}),
    *({"brace": 2}, {"speech": 1}, {"in_deal": 2, "gallery": 1}),
)


@pytest.fixture
def report(store, tmp_path):
    def write(*flags):
        assert main(["usage", "--html", str(tmp_path / "report.html"), *flags]) == 0
        return (tmp_path / "report.html").read_text(encoding="utf-8")

    return write


def read(page, pattern="<body>(.*)"):
    """The words of a part of the page, without its drawings."""
    part = re.search(pattern, page, re.DOTALL)[1]
    return " ".join(html.unescape(re.sub(r"(?s)<svg.*?</svg>|<[^>]*>", " ", part)).split())


def chart(page, name):
    return read(page, f'<section class="{name}">(.*?)</section>')


def test_released_days_are_counted_where_they_can_be_and_said_to_be_left_out_elsewhere(
    store, report
):
    shutil.copytree(RELEASED, store.home / "usage")
    assert "not yet counted" in chart(report(), "groups")
    add_usage(store, date(2027, 3, 3), BUSY)
    page = report()
    assert "Visits 5 Players, at least 7 Mean stay 2 min 59 sec Played to the end 40%" in read(page)
    assert "counted 1 of these visits" in read(page)
    for name, said in {
        "days": "Mar 1, 2027 1 20% Tue, Mar 2, 2027 0 0% Wed, Mar 3, 2027 4 80%",
        "hours": "09:00 1 25% 10:00 0 0% 11:00 3 75%",
        "stays": "Visits counted: 4 of 5.",
        "groups": "One player 3 75% 2 players 0 0% 3 players 1 25%",
        "languages": "English 3 60% Français 1 20% <b> 1 20%",
        "offers": "cheat 2 50%",
        "access": "Speech 1 25%",
        "given_up": "During the deal 2 50%",
    }.items():
        assert said in chart(page, name)
    assert re.findall(r'<rect[^>]*height="([\d.]+)%', page)[:2] == ["25.0", "100.0"]


def test_a_visit_is_added_to_a_released_day_without_loss(store, report):
    shutil.copytree(RELEASED, store.home / "usage")
    add_usage(store, date(2027, 3, 1), BUSY)
    assert "Visits counted: 4 of 5." in chart(report(), "hours")


def test_the_dates_choose_the_days_and_years_go_by_the_month(store, report):
    for day in (date(1970, 1, 1), date(2027, 3, 1), date(2027, 3, 2)):
        add_usage(store, day, BUSY)
    assert "March 2027 8 67%" in chart(report(), "months")
    assert "March 2, 2027 Visits 4 " in read(report("--from", "2027-03-02"))
    assert "Until January 1, 1960 No visit was counted" in read(report("--to", "1960-01-01"))


def test_it_has_the_museums_name_as_text_in_its_language_and_needs_no_other_file(
    store, report, tmp_path
):
    add_usage(store, date(2027, 3, 1), DayUsage(1234))
    (store.home / "usage/2027-03-02.json").write_bytes(b"\0")
    (folder := tmp_path / "content").mkdir()
    (folder / "kiosk.yaml").write_text("language: de\ntitle: <i>{{ 1 }} & Co\nlogo: l.jpg")
    Image.new("RGB", (9, 9)).save(folder / "l.jpg")
    page = report("--config", str(folder))
    assert read(page).startswith("<i>{{ 1 }} & Co Besuchsbericht · 1. März 2027 Einige Tage")
    assert "Besuche 1.234" in read(page) and 'lang="de"' in page
    assert re.findall(r'(?:src="|href="|url\()(.{4})', page) == ["data"] * 3


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--from 3/4/2027", "is ambiguous"),
        ("--from 2027-03-02 --to 2027-03-01", "is before --from"),
        ("--html report.pdf", "end its name in .html"),
    ],
)
def test_a_slip_is_named(flags, cause, capsys):
    assert main(["usage", *flags.split()]) == 2
    assert cause in capsys.readouterr().err
