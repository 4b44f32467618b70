"""`faro kiosk`: runs the museum exhibit."""

import argparse
import sys
from contextlib import suppress

from faro.cli.speech import add_speech_flags, transcribed
from faro.cli.window import add_size_flag
from faro.content.library import Library
from faro.errors import FaroError
from faro.kiosk.app import Kiosk
from faro.kiosk.lifeline import Lifeline
from faro.kiosk.log import open_log
from faro.store.store import Store
from faro.visible import on_one_line


def configure(parser: argparse.ArgumentParser) -> None:
    add_size_flag(parser)
    parser.add_argument(
        "--watch", action="store_true", help="reload when a file of --config is saved"
    )
    add_speech_flags(parser)
    parser.epilog = "It is set up by kiosk.yaml, and stopped by the staff menu or by SIGTERM."


def run(args: argparse.Namespace, library: Library) -> int:
    if args.watch and not (args.config and args.window):
        raise FaroError(
            "--watch shows a folder in a window while you edit it; "
            "give both, as in --window 1280x720 --config DIR --watch"
        )
    store = Store()
    with Lifeline(store.home) as lifeline:
        try:
            kiosk = _opened(args, library, store)
            kiosk.always_speaks = args.speak

            from faro.sdl.kiosk_launch import exhibit

            with transcribed(kiosk.narrator, args.transcript, kiosk.logbook.warn):
                status = exhibit(kiosk, lifeline, args.window)
        except Exception as error:
            open_log(store.home).critical("The kiosk could not run", exc_info=error)
            if isinstance(error, FaroError):
                raise
            status = 1
    if status:
        _tell(f"the kiosk has failed; see the log in {store.home / 'logs'}")
    return status


def _opened(args: argparse.Namespace, library: Library, store: Store) -> Kiosk:
    if args.watch:
        from faro.kiosk.preview import Preview

        return Preview(args.config, store, tell=_tell)
    return Kiosk(args.config or library, store, fullscreen=args.window is None, tell=_tell)


def _tell(line: str) -> None:
    with suppress(OSError):  # standard error may be a file on a full disk
        print(f"faro: {on_one_line(line)}", file=sys.stderr, flush=True)
