"""`faro usage`: the kiosk's daily totals, as CSV or as a report."""

import argparse
import sys
from datetime import date
from pathlib import Path

from faro.cli.spreadsheet import csv_text
from faro.cli.terminal import write_output
from faro.content.library import Library
from faro.content.reader.times import parse_date
from faro.errors import FaroError
from faro.store.store import Store
from faro.store.usage import DayUsage, daily_usage

_TROUBLES = {"damaged": "is damaged", "newer": "was saved by a newer Faro"}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--html", type=Path, metavar="FILE", help="write a report with charts, and print no CSV")
    add("--from", dest="since", type=_day, metavar="DATE", help="the first day, as in 2027-03-01")
    add("--to", dest="until", type=_day, metavar="DATE", help="the last day")
    parser.epilog = (
        "The totals are read from FARO_HOME, or else from the user's data folder.\n"
        "With --config, the report has the exhibit's title, logo, credit and language."
    )


def run(args: argparse.Namespace, library: Library) -> int:
    if args.since and args.until and args.until < args.since:
        raise FaroError(f"--to {args.until} is before --from {args.since}; swap them")
    if args.html and args.html.suffix.lower() not in (".html", ".htm"):
        raise FaroError(f"{args.html}: the report is a web page; end its name in .html")
    store = Store()
    days = daily_usage(store, since=args.since, until=args.until)
    notices = store.drain_notices()
    if args.html:
        from faro.cli.report import report

        write_output(args.html, report(library, days, (args.since, args.until), bool(notices)))
        print(f"The report is in {args.html}. Open it in a browser to read or print it.")
    else:
        print(_as_csv(days), end="")
    for notice in notices:
        trouble = _TROUBLES.get(notice.kind, "cannot be written")
        print(f"faro: {notice.file} {trouble}; that day's totals may be short", file=sys.stderr)
    if not days:
        when = " on those dates" * bool(args.since or args.until)
        print(f"faro: no visit has been counted in {store.home}{when}", file=sys.stderr)
    return 0


def _day(text: str) -> date:
    try:
        return parse_date(text)
    except FaroError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _as_csv(days: dict[date, DayUsage]) -> str:
    codes = sorted({code for totals in days.values() for code in totals.languages})
    headings = [
        "language_" + "".join(c if c.isalnum() or c == "-" else "_" for c in code) for code in codes
    ]
    rows: list[list[object]] = [
        ["date", "visits", "seconds", "mean_seconds", "completions", *headings]
    ]
    for day, totals in days.items():
        counts = totals.visits, totals.seconds, totals.mean_stay, totals.completions
        rows.append([day, *counts, *(totals.languages.get(code, 0) for code in codes)])
    return csv_text(rows, "\n")
