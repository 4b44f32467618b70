"""The `faro` command: picks the subcommand, and turns every failure into a message."""

import argparse
import gc
import sys
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from faro.cli.statuses import BAD_INPUT, INTERRUPTED, OWN_FAILURE
from faro.cli.terminal import guarded_output
from faro.content.library import Library
from faro.errors import FaroError
from faro.version import VERSION
from faro.visible import visible

# Each is a module of this package, imported only when it is used, to keep the launch quick.
COMMANDS = {
    "play": "sit down at the table (the default)",
    "kiosk": "run the museum exhibit",
    "replay": "watch a past night again",
    "referee": "play scripts through the rules, and tell what happens",
    "odds": "give the exact chances of a bet",
    "simulate": "let punters play many deals with no display",
    "init": "copy the editable content to a folder",
    "check": "report every problem in a content folder",
    "usage": "print the kiosk's daily totals, or write a report with charts",
}
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # at the usual 700, a launch keeps stopping to find nothing


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise FaroError(f"{message} (see '{self.prog} --help')")


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with guarded_output():
        try:
            try:
                return _run(list(sys.argv[1:] if argv is None else argv))
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            return INTERRUPTED
        except BrokenPipeError:  # the reader has gone, as with `| head`
            return 0
        except FaroError as error:
            message, status = str(error), BAD_INPUT
        except Exception as error:
            message, status = _own_failure(error), OWN_FAILURE
        with suppress(OSError):
            print(f"faro: {message}", file=sys.stderr)
        return status


def _own_failure(error: Exception) -> str:
    """The traceback goes to a file, for a bug report, and the user gets one line."""
    import traceback

    from faro.store.store import default_home

    message = f"stopped by a fault of its own ({type(error).__name__}: {error})"
    report = default_home() / "last-failure.txt"
    try:
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text(visible(f"faro {VERSION}\n{traceback.format_exc()}"), encoding="utf-8")
    except OSError:
        return message
    return f"{message}; the details are in {report}"


def _run(words: list[str]) -> int:
    named = _take_command(words)
    name = named or "play"
    command = import_module(f"faro.cli.{name}")
    parser = _Parser(
        prog=f"faro {name}" if named else "faro",
        description=COMMANDS[name].capitalize() + "." if named else _overview(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"faro {VERSION}")
    parser.add_argument(
        "--config", type=Path, metavar="DIR", help="use your own content from this folder"
    )
    command.configure(parser)
    args = parser.parse_intermixed_args(words)
    # The kiosk must open even without its folder, so it reads --config for itself.
    status: int = command.run(args, Library(None if name == "kiosk" else args.config))
    return status


def _take_command(words: list[str]) -> str | None:
    """Removes the subcommand from the words. `--config DIR` may come before it."""
    at = 2 if words[:1] == ["--config"] else int(bool(words) and words[0].startswith("--config="))
    if at >= len(words) or words[at].startswith("-"):
        return None
    if words[at] in COMMANDS:
        return words.pop(at)
    near = get_close_matches(words[at].lower(), COMMANDS, n=1)
    mend = f"did you mean '{near[0]}'?" if near else f"choose from {', '.join(COMMANDS)}"
    raise FaroError(f"unknown command '{words[at]}'; {mend}")


def _overview() -> str:
    lines = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    return (
        "Faro, the banking card game of the American West.\n\n"
        f"commands (see 'faro COMMAND --help'):\n{lines}"
    )
