"""Which sounds and tunes are played, and how the shipped ones measure."""

from itertools import pairwise
from math import log10, sqrt

import pytest

from faro.content.check import check_content
from faro.content.fallback import fall_back
from faro.content.library import SHIPPED_ASSETS, Library
from faro.content.sounds import MOST_FOR_A_TUNE, RATE, read_sound, room_tone, takes, tunes
from tests.content.folders import library_with
from tests.content.test_media import wav

HOUSES = ("tent", "depot", "hotel", "steamer", "club", "saloon")
TUNES = tunes(Library())
POLKA = (SHIPPED_ASSETS / "music/copper-polka.ogg").read_bytes()
OWN = wav(bytes(2000))
ADPCM = OWN[:20] + b"\x11" + OWN[21:32] + b"\0\1\4\0" + OWN[36:]


def left_channel(file):
    return memoryview(read_sound(file)).cast("h")[::2].tolist()


def decibels(samples):
    """The mean level and the peak, below full scale."""
    mean = sqrt(sum(sample * sample for sample in samples) / len(samples))
    return 20 * log10(mean / 2**15), 20 * log10(max(map(abs, samples)) / 2**15)


def test_all_the_ogg_files_come_to_less_than_8_mb():
    assert len(TUNES) >= 6
    assert sum(file.stat().st_size for file in SHIPPED_ASSETS.rglob("*.ogg")) < 8_000_000


@pytest.mark.parametrize("tune", TUNES, ids=lambda tune: tune.stem)
def test_a_tune_lasts_a_minute_is_quiet_and_ends_in_silence(tune):
    samples = left_channel(tune)
    mean, peak = decibels(samples[::5])
    assert len(samples) > 64 * RATE and -33 < mean < -27 and peak < -9
    assert max(map(abs, samples[:500] + samples[-500:])) < 4


@pytest.mark.parametrize("house", HOUSES)
def test_a_room_tone_is_short_and_quiet_and_has_no_seam(house):
    samples = left_channel(file := room_tone(Library(), house))
    mean, peak = decibels(samples)
    assert file.stem == house and len(samples) == 16 * RATE and -46 < mean < -36 and peak < -22
    around = samples[-RATE // 2 :] + samples[: RATE // 2]
    steps = [abs(b - a) for a, b in pairwise(around)]
    assert steps[RATE // 2 - 1] < sorted(steps)[int(0.9 * RATE)], "it would click"
    assert decibels(around[RATE // 2 - 2000 : RATE // 2 + 2000])[0] > mean - 15, "it would gasp"


@pytest.mark.parametrize("name", ["chip", "chips", "rake", "lift", "card"])
def test_a_sounds_variations_differ_and_are_about_as_loud(name):
    first, *others = map(left_channel, takes(Library(), name))
    assert len({len(take) for take in (first, *others)}) == 4
    assert all(abs(decibels(take)[1] - decibels(first)[1]) < 2 for take in others)


def test_a_users_sound_replaces_its_variations_but_an_unchanged_copy_does_not(tmp_path):
    copies = {f"assets/sounds/{f.name}": f.read_bytes() for f in takes(Library(), "chip")}
    assert takes(library_with(tmp_path, copies), "chip") == takes(Library(), "chip")
    library = library_with(tmp_path, {"assets/sounds/chip.wav": OWN})
    assert [file.read_bytes() for file in takes(library, "chip")] == [OWN]


def test_a_house_has_its_own_tone_or_else_the_saloons(tmp_path):
    house = Library().yaml_files("houses")["saloon"].read_bytes()
    library = library_with(tmp_path, {"assets/sounds/rooms/Mine.wav": OWN})
    assert "no house has this name" in check_content(library)[0].message
    library = library_with(tmp_path, {"houses/mine.yaml": house})
    assert not [problem for problem in check_content(library) if "rooms" in problem.file]
    names = [room_tone(library, key).name for key in ("mine", "tent", "other", "")]
    assert names == ["Mine.wav", "tent.ogg", "saloon.ogg", "saloon.ogg"]


def test_a_tune_is_added_or_replaced_whatever_its_ending(tmp_path):
    files = {"Copper-Polka.wav": OWN, "copper-polka.ogg": POLKA, "Été.OGG": POLKA, "notes.txt": ""}
    library = library_with(tmp_path, {f"assets/music/{name}": files[name] for name in files})
    assert check_content(library) == []
    changed = {file.name for file in set(tunes(library)) ^ set(TUNES)}
    assert changed == {"Copper-Polka.wav", "copper-polka.ogg", "Été.OGG"}


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("assets/music/a.ogg", POLKA[:200_000], "this tune is damaged or cut short"),
        ("assets/music/a.mp3", b"not a tune", "export it as Ogg Vorbis or MP3"),
        ("assets/music/a.flac", b"", "export it as Ogg Vorbis or MP3"),
        ("assets/music/a.wav", ADPCM, "is a compressed WAV"),
        ("assets/music/a.m4a", POLKA, "nothing plays a file with this ending"),
        ("assets/music/a.mid", b"MThd", "nothing plays a file with this ending"),
        ("assets/music/more/a.ogg", POLKA, "move it to assets/music"),
        ("music/a.ogg", POLKA, "move it to assets/music"),
        ("assets/sounds/rooms/tent.ogg", POLKA[:9000], "this sound is damaged or cut short"),
        ("assets/sounds/rooms/tnet.wav", OWN, "did you mean 'tent'?"),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_a_file_that_would_not_be_heard_is_named(tmp_path, name, data, cause):
    (problem,) = check_content(library_with(tmp_path, {name: data}))
    assert problem.file == name and cause in problem.message


def test_of_two_tunes_with_one_name_the_unplayed_one_is_named(tmp_path):
    library = library_with(tmp_path, {"assets/music/a.ogg": POLKA, "assets/music/a.wav": OWN})
    (problem,) = check_content(library)
    assert str(problem) == "assets/music/a.ogg: a.wav is played instead; keep one of them"


def test_a_bad_or_huge_tune_falls_back_alone(tmp_path):
    files = {"copper-polka.ogg": b"?", "good.wav": OWN, "huge.wav": bytes(MOST_FOR_A_TUNE + 1)}
    library = library_with(tmp_path, {f"assets/music/{name}": files[name] for name in files})
    bad, huge = fall_back(library)
    assert (bad.fate, huge.fate) == ("shipped", "left_out")
    assert "larger than 50 MB" in huge.problems[0].message
    assert tunes(library) == [*TUNES, library.asset("music/good.wav")]
