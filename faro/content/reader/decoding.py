"""Turning a file's bytes into text, whichever way an editor saved them."""

import codecs
import re
from pathlib import Path

from faro.content.problems import ContentError, Problem

MOST_BYTES = 1_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_ACCENT_OR_SIGN = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2[\x80\x99][\x80-\xbf]")
_NOT_TEXT = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")


def read_text(file: Path, label: str) -> str:
    try:
        if file.is_dir():
            raise ValueError("this is a folder; name a file")
        with file.open("rb") as stream:
            return _decode(stream.read(MOST_BYTES + 1))
    except FileNotFoundError:
        cause = "no such file; check its name and folder"
    except OSError as error:
        cause = f"cannot be read: {error.strerror}"
    except UnicodeError:
        cause = "the text is damaged or in an unknown encoding; save it as UTF-8"
    except ValueError as error:
        cause = str(error)
    raise ContentError([Problem(label, None, cause)])


def _decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise ValueError(f"the file is over the limit of {MOST_BYTES:,} bytes; shorten it")
    if data.startswith(_NOT_TEXT):
        raise ValueError("this is a document or a picture; save it as plain text")
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # UTF-16 with no mark: every other byte of its plain letters is nought.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 4:
        return data.decode("utf-16-le" if odd > even else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if not _UTF8_ACCENT_OR_SIGN.search(data):
            return data.decode("cp1252")
    # Two editors have been at it, so only the bytes that are not UTF-8 are Windows-1252.
    mixed = data.decode("utf-8", "surrogateescape")
    return re.sub(
        "[\udc80-\udcff]", lambda stray: bytes([ord(stray[0]) & 0xFF]).decode("cp1252"), mixed
    )
