"""Small versioned JSON files, each holding one struct whose fields all have defaults."""

import codecs
import json
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from faro.errors import FaroError
from faro.store.disk import Disk, names_in
from faro.store.saved_files import FORMAT, UNREADABLE, DamagedFileError, check_format

Document = TypeVar("Document", bound=Struct)
_SUFFIX = ".json"


class Documents:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._unsaved: dict[str, Struct] = {}

    def load(self, name: str, kind: type[Document]) -> Document:
        """A value that makes no sense falls back to its default, and the others hold."""
        if isinstance(unsaved := self._unsaved.get(name), kind):
            return unsaved
        path = self._path(name)
        return msgspec.convert(self._sound_fields(path, kind)[0], kind)

    def save(self, name: str, value: Struct) -> None:
        """Keys that this version does not know stay in the file."""
        path = self._path(name)
        self._unsaved[name] = value
        fields, replaceable = self._sound_fields(path, type(value))
        known = type(value).__struct_encode_fields__
        others = {key: kept for key, kept in fields.items() if key not in known}
        if replaceable and self._write(path, others | msgspec.to_builtins(value)):
            del self._unsaved[name]
        else:
            self._disk.tell("cannot_save", path)

    def names(self, folder: str) -> list[str]:
        files = names_in(self._disk.home / folder, _SUFFIX)
        saved = {f"{folder}/{file.removesuffix(_SUFFIX)}" for file in files}
        return sorted(saved | {name for name in self._unsaved if name.startswith(f"{folder}/")})

    def _path(self, name: str) -> Path:
        return self._disk.home / f"{name}{_SUFFIX}"

    def _sound_fields(self, path: Path, kind: type[Struct]) -> tuple[dict[str, Any], bool]:
        """What can be used of a file, and whether writing over it now would lose nothing."""
        try:
            data = self._disk.read(path)
            fields = _fields_in(data.removeprefix(codecs.BOM_UTF8), path)
        except (FileNotFoundError, NotADirectoryError):
            return {}, True
        except OSError:
            return {}, False
        except FaroError as error:
            return {}, self._disk.set_aside(path, error)
        sound = {key: value for key, value in fields.items() if _fits(kind, key, value)}
        if len(sound) == len(fields):
            return sound, True
        return sound, self._disk.copy_aside(path, data) and self._write(path, sound)

    def _write(self, path: Path, fields: dict[str, Any]) -> bool:
        text = json.dumps({"format": FORMAT} | fields, ensure_ascii=False, indent=2)
        try:
            self._disk.replace(path, text.encode(errors="replace") + b"\n")
        except OSError:
            return False
        return True


def _fields_in(data: bytes, path: Path) -> dict[str, Any]:
    check_format(data, path)
    try:
        return msgspec.json.decode(data, type=dict[str, Any])
    except UNREADABLE:
        raise DamagedFileError(f"{path}: damaged") from None


def _fits(kind: type[Struct], key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, kind)
    except msgspec.ValidationError:
        return False
    return True
