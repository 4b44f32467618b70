"""`faro usage`: the kiosk's daily totals as CSV."""

import argparse
import sys

from faro.cli.spreadsheet import csv_text
from faro.content.library import Library
from faro.store.store import Store
from faro.store.usage import daily_usage

_TROUBLES = {"damaged": "is damaged", "newer": "was saved by a newer Faro"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The totals are read from FARO_HOME, or else from the user's data folder."


def run(args: argparse.Namespace, library: Library) -> int:
    store = Store()
    days = daily_usage(store)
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
    print(csv_text(rows, "\n"), end="")
    for notice in store.drain_notices():
        trouble = _TROUBLES.get(notice.kind, "cannot be written")
        print(f"faro: {notice.file} {trouble}; that day's totals may be short", file=sys.stderr)
    if not days:
        print(f"faro: no visit has been counted in {store.home}", file=sys.stderr)
    return 0
