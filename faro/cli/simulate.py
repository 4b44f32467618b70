"""`faro simulate`: lets punters play many deals with no display, and reports how they fared."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec import to_builtins

from faro.api.simulation import (
    MOST_OF,
    USUAL_DEALS,
    USUAL_DEALS_A_NIGHT,
    PunterResult,
    Simulation,
    job_count,
    make_plan,
    summary,
)
from faro.cli.spreadsheet import csv_text
from faro.cli.statuses import INTERRUPTED
from faro.cli.terminal import rewrite_line, write_output
from faro.content.library import Library
from faro.content.reader.quantities import parse_count
from faro.content.reader.spelling import so_many
from faro.errors import FaroError
from faro.game.record import BOXES
from faro.game.simulation.chart import purse_chart
from faro.game.simulation.plan import Plan
from faro.game.simulation.totals import Totals
from faro.game.simulation.workers import running_totals
from faro.rules.money import dollars
from faro.visible import on_one_line

CSV_COLUMNS = ("name", "deals", "decided", "net", "edge", "edge_low", "edge_high", "ruined")
_BAR = 30


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    count = {what: partial(_count, most) for what, most in MOST_OF.items()}
    deals = f"how many deals ({USUAL_DEALS:,}), or the most in each night ({USUAL_DEALS_A_NIGHT})"
    add("--deals", type=count["deals"], metavar="N", help=deals)
    add(
        "--nights",
        type=count["nights"],
        metavar="K",
        help="play K nights, in which purses carry over",
    )
    add("--punters", metavar="A,B", help="names or files (the usual company)")
    add("--rules", metavar="R", help="house rules: a preset or a file")
    add("--bank", metavar="DOLLARS", help="the dealer's fortune (the usual bank)")
    add("--box", choices=BOXES, default="honest", help="the dealing box (honest)")
    add("--seed", type=int, metavar="S", help="the same seed gives the same result")
    add("--jobs", type=count["jobs"], metavar="J", help="how many processes (one for each core)")
    add("--json", action="store_true", help="print JSON, with money in cents")
    add("--csv", type=Path, metavar="FILE", help="write a row for each punter, money in cents")
    add("--plot", type=Path, metavar="FILE", help="draw the purses over time in an .svg file")


def run(args: argparse.Namespace, library: Library) -> int:
    plan = make_plan(
        library, args.punters, args.deals, args.nights, args.rules, args.bank, args.seed, args.box
    )
    _check_outputs(args.csv, args.plot)
    totals = _play(plan, job_count(args.jobs))
    finished = totals.nights == plan.night_count
    if not finished:
        done = f"{totals.nights:,} of {plan.night_count:,} {_unit(plan)}s"
        print(f"faro: stopped after {done}", file=sys.stderr)
    result = summary(plan, totals)
    print(json.dumps(to_builtins(result)) if args.json else "\n".join(_told(plan, result)))
    # A run that was stopped before it had anything to show leaves an older file alone.
    if args.csv and totals.deals:
        write_output(args.csv, _as_csv(result))
    if args.plot and totals.deals:
        write_output(args.plot, purse_chart(plan, totals))
    return 0 if finished else INTERRUPTED


def _count(most: int, text: str) -> int:
    try:
        return parse_count(text, least=1, most=most)
    except FaroError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _check_outputs(table: Path | None, plot: Path | None) -> None:
    """Before the run, so that a slip in a name does not waste it."""
    if plot and plot.suffix.lower() != ".svg":
        raise FaroError(
            f"{plot}: the plot is drawn as SVG, which any browser opens; end its name in .svg"
        )
    if table and plot and table.resolve() == plot.resolve():
        raise FaroError(f"{plot}: --csv and --plot name the same file; give each its own")
    for file in filter(None, (table, plot)):
        existed = os.path.lexists(file)
        write_output(file, "", mode="a")
        if not existed:
            file.unlink()


def _play(plan: Plan, jobs: int) -> Totals:
    """Ctrl-C ends it early, with the totals of the nights that were finished."""
    totals = Totals.nothing(len(plan.profiles))
    try:
        rewrite_line(_progress(plan, totals))
        with closing(running_totals(plan, jobs)) as so_far:
            for totals in so_far:
                rewrite_line(_progress(plan, totals))
    except KeyboardInterrupt:
        pass
    finally:
        rewrite_line(" " * (len(_progress(plan, totals)) + len("^C")))
        rewrite_line("")
    return totals


def _progress(plan: Plan, totals: Totals) -> str:
    done, count = totals.nights, plan.night_count
    bar = "#" * (_BAR * done // count)
    return f"[{bar:-<{_BAR}}] {100 * done // count:>3}%  {done:,} of {count:,} {_unit(plan)}s"


def _unit(plan: Plan) -> str:
    return "night" if plan.nights else "deal"


def _told(plan: Plan, result: Simulation) -> Iterator[str]:
    nights = "" if result.nights is None else f" in {so_many(result.nights, 'night')}"
    yield f"{so_many(result.deals, 'deal')}{nights}, from seed {result.seed}"
    yield ""
    rows = [("Punter", "Decided", "Net", "Edge", "95% interval", "Ruined")]
    rows += map(_row, result.punters)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
    yield ""
    yield f"Splits: {result.splits_per_deal:.3f} a deal."
    yield f"The bank of {dollars(plan.bank)} broke in {result.bank_broken:.1%} of {_unit(plan)}s."
    yield "The edge is the bank's gain on each dollar that a turn decided."
    yield f"Ruined is the share of {_unit(plan)}s that left the punter broke."


def _row(punter: PunterResult) -> tuple[str, str, str, str, str, str]:
    interval = punter.edge_interval
    return (
        on_one_line(punter.name),
        dollars(punter.decided),
        dollars(punter.net),
        "no bets" if punter.edge is None else f"{punter.edge:.2%}",
        "-" if interval is None else f"{interval[0]:.2%} to {interval[1]:.2%}",
        f"{punter.ruined:.1%}",
    )


def _as_csv(result: Simulation) -> str:
    rows: list[tuple[object, ...]] = [CSV_COLUMNS]
    for p in result.punters:
        low, high = p.edge_interval or (None, None)
        rows.append((p.name, result.deals, p.decided, p.net, p.edge, low, high, p.ruined))
    text = csv_text(rows, "\r\n")
    # Excel reads accents rightly only after a byte order mark, which plain text does not need.
    return text if text.isascii() else "\ufeff" + text
