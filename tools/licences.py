"""Matching each file of a bundle to the work that it is part of, and to that work's licence."""

import re
import shutil
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from tools.notices import Notices

ROOT = Path(__file__).resolve().parent.parent
_MUSIC = ROOT / "assets/music"
_STDLIB = Path(sysconfig.get_path("stdlib")).resolve()
_LICENCE = re.compile(r"(licen[cs]e|copying|notice|ofl|lgpl)(?!.*\.py)", re.IGNORECASE)
_LIBRARY = re.compile(r"(?:lib)?([^.-]+).*\.(?:so(?:\.\d+)*|dll|dylib)", re.IGNORECASE)
# By a library's name: its notice in pygame-ce's source,
_IN_PYGAMES_SOURCE = {
    **{name: name for name in ("fluidsynth", "freetype", "jpeg", "modplug", "mpg123", "opus")},
    **{name: name for name in ("opusfile", "portmidi", "sdl2", "sdl2_image", "sdl2_mixer", "tiff")},
    **dict.fromkeys(("ogg", "vorbis", "vorbisenc", "vorbisfile"), "ogg-vorbis"),
    **dict.fromkeys(("webp", "webpdemux", "sharpyuv"), "webp"),
    **{"flac": "FLAC", "png16": "png", "sdl_gfx": "sdl_gfx", "z": "zlib", "zlib1": "zlib"},
}
# or, where that has none, the Debian package of the same library.
_IN_DEBIAN = {
    **dict.fromkeys(("brotlicommon", "brotlidec"), "libbrotli1"),
    **dict.fromkeys(("gio", "glib", "gmodule", "gobject"), "libglib2.0-0"),
    **dict.fromkeys(("giomm", "glibmm"), "libglibmm-2.68-1"),
    **{"blkid": "libblkid1", "mount": "libmount1", "selinux": "libselinux1"},
    **{"pcre2": "libpcre2-8-0", "sigc": "libsigc++-3.0-0"},
    "expat": "libexpat1",
    "harfbuzz": "libharfbuzz0b",
    "sdl2_ttf": "libsdl2-ttf-2.0-0",
    "sndfile": "libsndfile1",
    "wavpack": "libwavpack1",
    "xmp": "libxmp4",
    "yaml": "libyaml-0-2",
}
# Without Debian: a work whose text holds the library's, or has the same authors and terms;
_STANDS_IN = {"harfbuzz": "pillow", "sdl2_ttf": "sdl2", "yaml": "pyyaml", "prism": "prismatoid"}
# or the words by which Python's own texts name it.
_IN_PYTHONS_TEXTS = {
    **dict.fromkeys(("vcruntime140", "vcruntime140_1"), "Microsoft Distributable Code"),
    **{"expat": "expat", "ffi": "libffi"},
}
# Libraries that are compiled into another file, by how that file's name starts.
_COMPILED_IN = {
    "_yaml.": ["yaml"],
    "pyexpat.": ["expat"],
    "transform.": ["sdl_gfx"],
    "SDL2_ttf.dll": ["freetype", "harfbuzz"],
}

Work = tuple[str, list[Path]]  # a name, and its licence's files


class Unlicensed(Exception):
    pass


class Licences:
    def __init__(self, notices: Notices, supplied: Path | None = None) -> None:
        self._notices, self._supplied = notices, supplied
        self._packages: dict[Path, Work] = {}
        for package in metadata.distributions():
            files = [Path(str(file.locate())).resolve() for file in package.files or ()]
            texts = [file for file in files if _LICENCE.match(file.name)]
            self._packages |= dict.fromkeys(files, (package.name.lower(), texts))

    def write(self, sources: Iterable[Path], folder: Path) -> None:
        """A folder of texts for each work, and an index. If any work has none, nothing is made."""
        texts: dict[str, list[Path]] = {}
        parts: dict[str, list[str]] = defaultdict(list)
        for source in sources:
            for name, found in self._works_in(source):
                texts[name] = self._supplied_for(name) or found or texts.get(name, [])
                parts[name].append(source.name)
        # Its loader is the program file itself.
        if loader := self._of_package("pyinstaller"):
            texts["pyinstaller"] = loader
        if lacking := sorted(name for name in texts if not texts[name]):
            raise Unlicensed(
                "No licence text was found for:\n"
                + "".join(f"  {name} ({parts[name][0]})\n" for name in lacking)
                + "Check that pip and apt-get can reach their registries; or save each text as "
                "NAME.txt in a folder, and name that with --licences."
            )
        index = ["Each folder here holds the licence of one part of this program.", ""]
        for name in sorted(texts):
            (folder / name).mkdir(parents=True)
            for text in (*texts[name], *self._notices.referred_to_by(texts[name])):
                shutil.copyfile(text, folder / name / text.name)
            libraries = ", ".join(sorted(set(filter(_library_name, parts[name]))))
            index.append(f"{name}: {libraries}" if libraries else name)
        (folder / "README.txt").write_text("\n".join(index) + "\n", encoding="utf-8")

    def _works_in(self, source: Path) -> Iterator[Work]:
        file, library = source.resolve(), _library_name(source.name)
        for start, inner in _COMPILED_IN.items():
            if file.suffix in (".so", ".pyd", ".dll") and file.name.startswith(start):
                yield from ((name, self._of_library(name)) for name in inner)
        package = self._packages.get(file)
        if library and re.fullmatch(r"python\d*", library):
            yield _python()
        elif library and not (package and package[0] == "pillow"):
            # Only Pillow's licence file covers the libraries that its wheel carries.
            own = [] if package else self._notices.of_system(source)
            yield library, own or self._of_library(library)
        elif package:
            yield package
        elif file.is_relative_to(_MUSIC):
            yield "faro", [ROOT / "LICENSE"]
            yield "fluid-soundfont", [_MUSIC / "LICENSE.txt"]
        elif any(file.is_relative_to(ROOT / part) for part in ("faro", "assets", "config")):
            yield "faro", [ROOT / "LICENSE"]
        elif _is_pythons(file):
            yield _python()
        else:
            yield file.stem, []

    def _of_library(self, name: str) -> list[Path]:
        if name in _IN_PYGAMES_SOURCE:
            return self._notices.of_pygame(_IN_PYGAMES_SOURCE[name])
        if name in _IN_DEBIAN and (found := self._notices.of_debian(_IN_DEBIAN[name])):
            return found
        if other := _STANDS_IN.get(name):
            return self._of_package(other) or self._of_library(other)
        return self._notices.of_python(_IN_PYTHONS_TEXTS[name]) if name in _IN_PYTHONS_TEXTS else []

    def _of_package(self, name: str) -> list[Path]:
        return next((texts for other, texts in self._packages.values() if other == name), [])

    def _supplied_for(self, name: str) -> list[Path]:
        file = self._supplied and self._supplied / f"{name}.txt"
        return [file] if file and file.is_file() and file.stat().st_size else []


def _library_name(file_name: str) -> str | None:
    """`libSDL2_ttf-2-e69aa315.0.so.0` is `sdl2_ttf`. An extension module is not a library."""
    found = _LIBRARY.fullmatch(file_name)
    return found[1].lower() if found and not re.search(r"\.(cpython-|abi3)", file_name) else None


def _is_pythons(file: Path) -> bool:
    homes = _STDLIB, Path(sys.base_prefix, "DLLs").resolve()
    return any(map(file.is_relative_to, homes)) and "site-packages" not in file.parts


def _python() -> Work:
    places = _STDLIB / "LICENSE.txt", *sorted(Path(sys.base_prefix).glob("LICENSE*.txt"))
    return "python", [file for file in places if file.is_file()][:1]
