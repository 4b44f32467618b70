"""`faro play`: opens the game."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from faro.cli.speech import add_speech_flags, transcribed
from faro.cli.window import add_window_flags
from faro.content.assets import NamedRules
from faro.content.library import Library
from faro.desktop.app import open_desktop, warn
from faro.errors import FaroError
from faro.store.store import Store

_LARGEST_SEED = 2**63 - 1


def configure(parser: argparse.ArgumentParser) -> None:
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--rules", metavar="R", help="house rules: a preset or a file")
    start.add_argument(
        "--script", type=Path, metavar="FILE", help="sit down alone to a script's rules and pack"
    )
    parser.add_argument(
        "--seed", type=int, metavar="S", help="the same number gives the same packs"
    )
    add_window_flags(parser)
    add_speech_flags(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    if args.seed is not None and abs(args.seed) > _LARGEST_SEED:
        raise FaroError("--seed is too long; use a number of at most 18 digits")
    script = rules = None
    if args.script:
        from faro.content.scripts import load_script

        script = load_script(library, args.script)
    if args.rules is not None:
        from faro.content.house_rules import load_rules

        rules = NamedRules(Path(args.rules).stem.lower(), load_rules(library, args.rules))
    desktop = open_desktop(library, Store(), args.seed)
    desktop.assets.rules_for_this_run = rules
    if args.speak:  # for this run only
        desktop.settings = replace(desktop.settings, speech=True)

    from faro.sdl.launch import play

    begin: Callable[[], None] = desktop.show_title
    if script:
        from faro.modes.free_play.host import play_script

        begin = partial(play_script, desktop.nights, script)
    with transcribed(desktop.narrator, args.transcript, warn):
        play(desktop, begin, args.window, args.fullscreen)
    return 0
