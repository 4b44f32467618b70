"""Nothing goes into the self-contained folder without its licence."""

import json
import subprocess
import sys
from importlib import import_module, metadata
from pathlib import Path

import msgspec
import pytest
import pytmx

from tools.licences import ROOT, Licences, Unlicensed
from tools.notices import Notices


class Offline(Notices):
    """Has a text for each library of pygame-ce's source and of Debian, but those lacking."""

    def __init__(self, share, lacking):
        super().__init__(share, share, share)
        self.share, self.lacking = share, lacking

    def of_pygame(self, name):
        (file := self.share / f"{name}.txt").write_text(f"terms of {name}")
        return [] if name in self.lacking else [file]

    of_debian = of_pygame

    def of_system(self, library):
        return []


@pytest.fixture
def gather(tmp_path):
    def gather(*sources, lacking=(), supplied=None):
        out = tmp_path / "licences"
        Licences(Offline(tmp_path, lacking), supplied).write(map(Path, sources), out)
        return {
            folder.name: "".join(file.read_text() for file in sorted(folder.iterdir()))
            for folder in out.iterdir()
            if folder.is_dir() and folder.name != "pyinstaller"
        }

    return gather


def test_each_file_brings_the_licence_of_its_own_work(gather):
    texts = gather(msgspec.__file__, json.__file__, ROOT / "config/game.yaml")
    assert set(texts) == {"msgspec", "python", "faro"}
    assert "Redistribution and use" in texts["msgspec"]
    assert "PYTHON SOFTWARE FOUNDATION" in texts["python"]
    assert texts["faro"] == (ROOT / "LICENSE").read_text()


def test_a_tune_brings_the_licence_of_its_instruments(gather):
    texts = gather(ROOT / "assets/music/copper-polka.ogg")
    assert set(texts) == {"faro", "fluid-soundfont"} and "Frank Wen" in texts["fluid-soundfont"]


@pytest.mark.skipif(sys.platform != "linux", reason="other wheels carry other libraries")
def test_every_library_of_the_installed_pygame_has_a_text_of_its_own(gather, tmp_path):
    carried = [file for file in metadata.files("pygame-ce") if file.parts[0].endswith(".libs")]
    used = [file for file in carried if "asound" not in file.name]  # only pygame.midi loads it
    texts = gather(*(file.locate() for file in used))
    assert len(texts) == len(used)
    assert texts["sdl2_ttf"] == "terms of libsdl2-ttf-2.0-0"
    assert texts["vorbisfile"] == "terms of ogg-vorbis"
    index = (tmp_path / "licences/README.txt").read_text()
    assert [file.name for file in used if file.name not in index] == []


def test_a_library_that_is_compiled_into_a_module_counts(gather):
    assert "yaml" in gather(import_module("yaml._yaml").__file__)


def test_all_that_lack_a_text_are_named_and_nothing_is_written(gather, tmp_path):
    with pytest.raises(Unlicensed) as refusal:
        gather("libnew-12ab.so.3", "SDL2.dll", "libogg.so.0", "/odd/font.ttf", lacking=["sdl2"])
    named = [line.strip() for line in str(refusal.value).splitlines()[1:-1]]
    assert named == ["font (font.ttf)", "new (libnew-12ab.so.3)", "sdl2 (SDL2.dll)"]
    assert not (tmp_path / "licences").exists()


def test_the_builder_may_supply_a_text_but_not_an_empty_one(gather, tmp_path):
    (tmp_path / "new.txt").touch()
    with pytest.raises(Unlicensed):
        gather("libnew.so.3", supplied=tmp_path)
    (tmp_path / "new.txt").write_text("found by hand")
    assert gather("libnew.so.3", supplied=tmp_path) == {"new": "found by hand"}


def test_a_licence_that_is_only_pointed_to_comes_along(gather, tmp_path):
    (common := tmp_path / "common-licenses").mkdir()
    for name in ("LGPL-2.1", "GPL-3"):
        (common / name).write_text(f"whole {name}")
    (tmp_path / "new.txt").write_text("See /usr/share/common-licenses/LGPL-2.1.")
    texts = gather("libnew.so.3", pytmx.__file__, supplied=tmp_path)
    assert "whole LGPL-2.1" in texts["new"] and "whole GPL-3" in texts["pytmx"]


def test_a_folder_that_is_no_earlier_build_is_left_alone(tmp_path):
    (tmp_path / "faro").mkdir()
    command = [sys.executable, "-m", "tools.bundle", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1 and "left alone" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere they are inside its modules")
def test_pillows_text_covers_its_own_libraries_and_not_their_namesakes(gather):
    carried = [file.locate() for file in metadata.files("pillow") if "libjpeg" in file.name]
    texts = gather(*carried, "libjpeg-62.dll")
    assert "Independent JPEG Group" in texts["pillow"]
    assert texts["jpeg"] == "terms of jpeg"


def test_without_debian_the_texts_of_a_library_and_those_inside_it_are_still_found(gather):
    texts = gather("SDL2_ttf.dll", lacking=["libsdl2-ttf-2.0-0", "libharfbuzz0b"])
    assert (texts["sdl2_ttf"], texts["freetype"]) == ("terms of sdl2", "terms of freetype")
    assert "HarfBuzz is licensed" in texts["harfbuzz"]


def test_pythons_own_text_covers_only_the_libraries_that_it_names(gather, tmp_path):
    (tmp_path / "LICENSE.txt").write_text("terms of libffi")
    with pytest.raises(Unlicensed, match="vcruntime140"):
        gather("libffi-8.dll", "VCRUNTIME140.dll")
    assert gather("libffi-8.dll") == {"ffi": "terms of libffi"}


def test_a_library_of_conda_has_the_text_of_its_own_package(tmp_path):
    (tmp_path / "conda-meta").mkdir()
    for name in ("ffi", "zlib"):
        (texts := tmp_path / name / "info/licenses").mkdir(parents=True)
        (texts / "LICENSE").write_text(name)
        listing = {"files": [f"bin/{name}.dll"], "extracted_package_dir": str(tmp_path / name)}
        (tmp_path / f"conda-meta/{name}.json").write_text(json.dumps(listing))
    found = Notices(tmp_path, python=tmp_path).of_system(tmp_path / "bin/zlib.dll")
    assert [file.read_text() for file in found] == ["zlib"]
