"""`faro replay`: shows a past night, prints how it ended, or writes a deal of it as a script."""

import argparse
import json
import sys
from pathlib import Path

from msgspec import to_builtins

from faro.cli.terminal import print_in_utf8
from faro.cli.window import add_window_flags
from faro.content.library import Library
from faro.errors import FaroError
from faro.game.export import script_of
from faro.game.record import Record
from faro.game.referee import ScriptStep
from faro.store.record_file import read_record
from faro.store.store import Store

_TROUBLES = {"damaged": "a damaged night", "newer": "a night saved by a newer Faro"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a night's record (default: the latest)"
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument(
        "--json", action="store_true", help="print the final state, with money in cents"
    )
    output.add_argument(
        "--export", type=int, metavar="DEAL", help="print a deal, counted from 1, as a script"
    )
    add_window_flags(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    store = Store()
    record = read_record(args.file) if args.file else _latest(store)
    if args.json:
        print(json.dumps(to_builtins(ScriptStep.at(record.table))))
    elif args.export is not None:
        print_in_utf8(script_of(record, args.export))
    else:
        from faro.sdl.launch import replay

        replay(library, store, record, args.window, args.fullscreen)
    return 0


def _latest(store: Store) -> Record:
    saved = store.latest()
    for notice in store.drain_notices():
        if notice.kind in _TROUBLES:
            print(f"faro: {_TROUBLES[notice.kind]} is kept as {notice.file}", file=sys.stderr)
    if saved is None:
        raise FaroError(f"no night is saved in {store.home}; play one, or name a record file")
    return saved.record
