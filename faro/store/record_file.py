"""A night's record as JSON Lines: a header, one line a step, and a last line for the ending."""

import codecs
import json
import re
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import msgspec
from msgspec import Struct

from faro.errors import FaroError
from faro.game.record import Ending, Opening, Record, Step, empty_table
from faro.rules.cards import Card
from faro.rules.spots import Wager, parse_wager
from faro.store.possible import check_opening, table_after
from faro.store.saved_files import (
    FORMAT,
    LARGEST_FILE,
    UNREADABLE,
    DamagedFileError,
    check_format,
    read_saved_bytes,
)

_BLANK = b"\0 \t\r\n"


class Reading(Struct, frozen=True):
    """As much of a record as is whole."""

    record: Record
    whole: int  # how many bytes that is
    bad_line: int | None = None  # where reading stopped, if not at the end
    torn: bool = False  # the bad line is only a write that was cut short


class _Header(Struct):
    format: int
    started: str
    opening: Opening


class _End(Struct):
    ending: Ending


def header_line(opening: Opening, started: str) -> bytes:
    return _line(_Header(FORMAT, started, opening))


def step_line(step: Step) -> bytes:
    return _line(step)


def ending_line(ending: Ending) -> bytes:
    return _line(_End(ending))


def parse_record(data: bytes, path: Path) -> Reading:
    """Reads up to the first line that is not a whole step which fits the table."""
    if not data.strip(_BLANK):
        raise DamagedFileError(f"{path}: the file is empty")
    first, *lines = data.rstrip(b"\0").splitlines(keepends=True)
    header = _read_header(first, path)
    table = empty_table(header.opening)
    steps: list[Step] = []
    pack: tuple[Card, ...] = ()
    ending: Ending | None = None
    whole, bad_line = len(first), None
    for number, line in enumerate(lines, start=2):
        try:
            if ending and line.strip():
                raise ValueError("nothing follows the ending")
            if b'"events"' in line:
                step = _STEP.decode(line)
                pack = step.pack or pack
                table = table_after(table, step, header.opening, pack)
                steps.append(step)
            elif line.strip():
                if not steps:
                    raise ValueError("a night cannot end before it begins")
                ending = msgspec.json.decode(line, type=_End).ending
        except (*UNREADABLE, KeyError):
            bad_line = number
            break
        whole += len(line)
    if whole < len(data) and not bad_line:  # a power cut left noughts after a whole line
        bad_line = len(lines) + 2
    record = Record(header.opening, tuple(steps), header.started, ending)
    return Reading(record, whole, bad_line, torn=bool(bad_line) and b"\n" not in data[whole:])


def read_record(path: Path) -> Record:
    """Leaves the file as it is. A last line that was cut short is left out."""
    try:
        reading = parse_record(read_saved_bytes(path), path)
    except FileNotFoundError:
        raise FaroError(f"{path}: no such file") from None
    except OSError as error:
        raise FaroError(f"{path}: cannot be read: {error.strerror}") from None
    if reading.bad_line and not reading.torn:
        raise DamagedFileError(
            f"{path}:{reading.bad_line}: this line is damaged; "
            "a copy of the file with only the lines above it will open"
        )
    return reading.record


def read_opening(path: Path) -> Opening | None:
    """From the first line alone; None if that cannot be read."""
    with suppress(OSError, FaroError):
        if path.is_file():
            with path.open("rb") as file:
                line = file.readline(LARGEST_FILE)
            return _read_header(line, path).opening
    return None


def _read_header(line: bytes, path: Path) -> _Header:
    line = line.removeprefix(codecs.BOM_UTF8)
    check_format(line, path)
    try:
        header = msgspec.json.decode(line, type=_Header, dec_hook=_from_text)
        check_opening(header.opening, header.started)
    except UNREADABLE as error:
        raise DamagedFileError(f"{path}:1: the header is damaged: {error}") from None
    return header


def _line(value: Struct) -> bytes:
    plain = msgspec.to_builtins(value, enc_hook=_to_text)
    # A name that came from the file system need not be valid Unicode.
    text = json.dumps(plain, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace") + b"\n"


def _to_text(value: Wager | Fraction) -> str:
    return value.name if isinstance(value, Wager) else str(value)


def _from_text(kind: type, value: object) -> Wager | Fraction:
    if not isinstance(value, str):
        raise ValueError("expected text")
    if kind is Fraction:
        if not re.fullmatch(r"\d{1,80}(/[1-9]\d{0,79})?", value):
            raise ValueError("expected a fraction")
        return Fraction(value)
    try:
        return parse_wager(value)
    except FaroError as error:
        raise ValueError(str(error)) from None


_STEP = msgspec.json.Decoder(Step, dec_hook=_from_text)
