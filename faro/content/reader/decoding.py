"""Turning a file's bytes into text, whichever way an editor saved them."""

from pathlib import Path

from faro.content.library import Library, is_shipped
from faro.content.problems import ContentError, Problem

MOST_BYTES = 1_000_000
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def read_text(library: Library, file: Path) -> str:
    source = library.source(file)
    try:
        if source.is_dir():
            raise ValueError("this is a folder; name a file")
        with source.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
        return data.decode() if is_shipped(source) else _decode(data)
    except FileNotFoundError:
        cause = "no such file; check its name and folder"
    except OSError as error:
        cause = f"cannot be read: {error.strerror}"
    except UnicodeError:
        cause = "the text is damaged or in an unknown encoding; save it as UTF-8"
    except ValueError as error:
        cause = str(error)
    raise ContentError([Problem(library.label(file), None, cause)])


def _decode(data: bytes) -> str:
    import chardet  # charset-normalizer takes a short file such as `chip: 25¢` for UTF-16

    if len(data) > MOST_BYTES:
        raise ValueError(f"the file is over the limit of {MOST_BYTES:,} bytes; shorten it")
    encoding = chardet.detect(data, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS)["encoding"]
    if not encoding:
        raise ValueError("this is a document or a picture, or is damaged; save it as plain text")
    return data.decode(encoding)
