"""Finding files that were meant as content, but are named or placed so that nothing reads them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path, PurePosixPath

from faro.content.library import YAML_SUFFIXES, Library, caseless, shipped_files
from faro.content.problems import ContentError, Problem
from faro.content.reader import did_you_mean
from faro.content.reader.decoding import read_text
from faro.content.sounds import MUSIC, ROOMS, SOUND_SUFFIXES, sounds_in

_DOCUMENT_SUFFIXES = ("", ".txt", ".rtf", ".doc", ".docx", ".odt", ".json", ".yam", ".ymal")
_MEDIA = re.compile(r"\.(png|jpe?g|gif|bmp|webp|tiff?|heic|wav|mp3|ogg|flac|m4a|tmx|tmj)$", re.I)
_NOTES = re.compile(r"read.?me|notes?|licen[cs]e|credits", re.I)
_SOUNDS, _ROOMS, _MUSIC = (PurePosixPath("assets", part) for part in ("sounds", ROOMS, MUSIC))


def check_strays(library: Library) -> list[Problem]:
    shipped = [PurePosixPath(name) for name in shipped_files()]
    own = library.own_files()
    mentions = caseless("\n".join(_texts(library, own)))
    listed, heard = cache(library.yaml_files), cache(partial(sounds_in, library))
    problems = []
    for file in own:
        name = PurePosixPath(caseless(library.label(file)))
        if name.suffix in YAML_SUFFIXES:
            cause = _misplaced(name, shipped, mentions)
            cause = cause or _twinned(library, file, listed(str(name.parent)))
        elif name.parent in (_ROOMS, _MUSIC) and name.suffix not in ("", ".txt", ".md"):
            cause = _unheard(library, file, heard(ROOMS if name.parent == _ROOMS else MUSIC))
            cause = cause or _houseless(name, [*listed("houses")], shipped)
        elif _MEDIA.search(name.name):
            cause = None if library.shipped_twin(file) else _unused(name, shipped, mentions)
        else:
            cause = _misnamed(name, shipped)
        if cause:
            problems.append(Problem(library.label(file), None, cause))
    return problems + list(_closed_folders(library, shipped))


def _folders(shipped: list[PurePosixPath]) -> list[str]:
    """Those in which a YAML file of any name is read."""
    return sorted({str(name.parent) for name in shipped if name.suffix == ".yaml"} - {"."})


def _misplaced(name: PurePosixPath, shipped: list[PurePosixPath], mentions: str) -> str | None:
    folder, stem = str(name.parent), name.stem
    if stem.endswith(YAML_SUFFIXES):
        return f"the name has two endings; rename it {name.stem}"
    if folder in _folders(shipped) or name.with_name(f"{stem}.yaml") in shipped:
        return None
    homes = [str(known) for known in shipped if known.name == f"{stem}.yaml"]
    if homes:
        return f"nothing reads this file here; move it to {' or '.join(homes)}"
    if re.search(rf"\b(?:rules|like):[^\n#]*{re.escape(name.name)}", mentions):
        return None  # house rules that another file names by their path
    if folder != ".":
        return f"nothing reads the folder '{folder}'; {did_you_mean(folder, _folders(shipped))}"
    top = ", ".join(known.name for known in shipped if str(known.parent) == ".")
    return (
        f"nothing reads this file here; name it one of {top}, "
        f"move it into one of {', '.join(_folders(shipped))}, or keep it elsewhere"
    )


def _twinned(library: Library, file: Path, yaml_files: dict[str, Path]) -> str | None:
    read = yaml_files.get(file.stem.lower(), file)
    name = read.name if read.parent == file.parent else library.label(read)
    return None if read == file else f"{name} is read instead; keep one of them"


def _unheard(library: Library, file: Path, heard: dict[str, Path]) -> str | None:
    if file.suffix.lower() not in SOUND_SUFFIXES:
        return "nothing plays a file with this ending; export it as Ogg Vorbis, MP3, FLAC or WAV"
    played = heard[caseless(file.stem)]
    is_hidden = played != file and library.is_own(file)
    return f"{played.name} is played instead; keep one of them" if is_hidden else None


def _houseless(name: PurePosixPath, houses: list[str], shipped: list[PurePosixPath]) -> str | None:
    known = {*map(caseless, houses), *(file.stem for file in shipped if file.parent == _ROOMS)}
    if name.parent != _ROOMS or name.stem in known:
        return None
    return f"no house has this name; {did_you_mean(name.stem, sorted(known))}"


def _misnamed(name: PurePosixPath, shipped: list[PurePosixPath]) -> str | None:
    if name.suffix not in _DOCUMENT_SUFFIXES or _NOTES.match(name.stem):
        return None
    stem = re.sub(r"\.ya?ml$", "", name.stem, flags=re.IGNORECASE)
    in_place = str(name.parent) in _folders(shipped) or name.with_name(f"{stem}.yaml") in shipped
    if stem == name.stem and not in_place:
        return None
    return (
        f"nothing reads a file with this ending; save it as plain text named {stem}.yaml "
        "(in Notepad, choose 'All files' as the type)"
    )


def _unused(name: PurePosixPath, shipped: list[PurePosixPath], mentions: str) -> str | None:
    """A picture, sound or map that was to replace a shipped one, and just misses its name."""
    stem = name.name.split(".")[0]
    namesakes = [k for k in shipped if k.stem.lower() == stem and k.parts[0] == "assets"]
    if name.parent == _SOUNDS:
        sounds = [known.name for known in shipped if known.parent == _SOUNDS]
        return f"no sound has this name; {did_you_mean(name.name, sounds)}"
    beside_its_yaml = str(name.parent) in _folders(shipped)
    named = name.parts[0] == "assets" and name.name in mentions
    if namesakes and not beside_its_yaml and not named:
        homes = " or ".join(map(str, namesakes))
        return f"nothing uses this file; to replace the game's own, save it as {homes}"
    if name.suffix in SOUND_SUFFIXES and MUSIC in name.parts:
        return f"nothing plays this file here; if it is a tune, move it to {_MUSIC}"
    return None


def _texts(library: Library, files: list[Path]) -> Iterator[str]:
    for file in files:
        if file.suffix.lower() in (*YAML_SUFFIXES, ".tmx", ".tsx", ".tx"):
            with suppress(ContentError):  # its own checker will say so
                yield read_text(library, file)


def _closed_folders(library: Library, shipped: list[PurePosixPath]) -> Iterator[Problem]:
    for folder in sorted({name.parent for name in shipped} if library.overlay else ()):
        path = Path(library.overlay or "", folder)
        if os.path.lexists(path) and not os.access(path, os.R_OK | os.X_OK):
            yield Problem(str(folder), None, "this folder cannot be opened; check its permissions")
