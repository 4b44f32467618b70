"""The flags with which a command speaks, and the file that takes down what is said."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from faro.errors import FaroError
from faro.gui.narrator import Narrator
from faro.visible import on_one_line


def add_speech_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--speak", action="store_true", help="speak through the screen reader or the system's voice"
    )
    parser.add_argument(
        "--transcript", type=Path, metavar="FILE", help="add a line to it for each thing spoken"
    )


@contextmanager
def transcribed(
    narrator: Narrator, file: Path | None, warn: Callable[[str], None]
) -> Iterator[None]:
    has_warned = False

    def transcribe(line: str) -> None:
        nonlocal has_warned
        try:
            transcript.write(f"{on_one_line(line)}\n".encode(errors="replace"))
        except OSError as error:
            if not has_warned:
                warn(f"{file}: cannot write the transcript: {error.strerror}")
            has_warned = True

    with ExitStack() as stack:
        if file:
            try:
                transcript = stack.enter_context(file.open("ab", buffering=0))
            except OSError as error:
                raise FaroError(f"{file}: cannot write the transcript: {error.strerror}") from None
            narrator.transcribe = transcribe
        yield
