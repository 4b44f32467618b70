"""What is public is a promise: nothing here may go, and whatever is added must be in the manual."""

import argparse
import inspect
import re
from importlib import import_module

import pytest

import faro
from faro.cli.main import COMMANDS
from faro.cli.simulate import CSV_COLUMNS
from faro.content.check import check_content
from faro.content.fonts import Fonts
from faro.content.library import Library
from faro.content.locales import PLURAL_FORMS
from faro.content.reader import Value
from faro.content.words import load_words, unknown_messages
from tests import manual
from tests.content.folders import library_with

FLAGS = {
    "play": "rules script seed window fullscreen speak transcript",
    "kiosk": "window watch speak transcript",
    "replay": "json export window fullscreen",
    "referee": "json",
    "odds": "coppered rules seen json",
    "simulate": "deals nights punters rules bank box seed jobs json csv plot",
    "init": "starter",
    "check": "",
    "usage": "html from to",
}
FUNCTIONS = {
    "bet_odds": "spot * coppered rules seen config",
    "read_record": "path",
    "run_script": "script * config",
    "simulate": "punters * deals nights rules bank seed jobs config box",
}
# With the page that lists them. The fields are the keys of `--json` too.
RESULTS = {
    "BetOdds": ("odds", "win lose split stand_off untouched next_turn when_decided left_to_ride"),
    "PunterResult": ("simulator", "name decided net edge edge_interval ruined"),
    "Record": ("saves", "opening steps started ending"),
    "ScriptResult": ("scripts", "steps mismatches"),
    "ScriptStep": ("scripts", "refused bank purses staked"),
    "Simulation": ("simulator", "seed deals nights splits_per_deal bank_broken punters"),
}
CONTENT_KEYS = {
    "game.yaml": ("content", "purse bank rules company"),
    "kiosk.yaml": (
        "kiosk-file",
        "pin hours closed languages language volume attract_sound idle_seconds warning_seconds "
        "speech_idle_seconds keypad start stop louder quieter "
        "purse bank chip rules company turns_left offer seats screen title logo credit link",
    ),
    "rules": (
        "house-rules",
        "like minimum limit case_limit parlays running_limit first_card split high_card_pair bar "
        "hock soda call_pays cat_hop_pays",
    ),
    "punters": (
        "punters",
        "name portrait purse story picks stakes habits leaves says system spots at_once amount "
        "most share ahead behind coppers bars halves parlays calls sits_down wins loses split "
        "whipsawed right_call your_big_win goes_broke leaves_ahead answers_win answers_loss "
        "your_streak your_slump",
    ),
    "houses": (
        "story-files",
        "name story picture rules bank stake deals dealer regulars cloth portrait room wage tables "
        "manner about minimum limit games changes plunger capper company notices",
    ),
    "story.yaml": (
        "story-files",
        "cast keepsakes name portrait picture unnoticed rumours deals silence wages eye",
    ),
    "rumours.yaml": ("story-files", "square brace stripped needle stacked"),
    "scenes": (
        "story-files",
        "when house needs unless lines choices gives hidden who says label costs pays takes",
    ),
    "mentor": ("story-files", "plunge"),
    "dealers": (
        "dealers",
        "hands says new_deal quiet you_win you_lose split last_turn big_win you_are_broke "
        "bank_broken unmasked",
    ),
    "lessons": (
        "lessons",
        "title about rules purse pack turns_before steps closing hidden say do show",
    ),
    "gallery": ("gallery", "title label text source picture description hidden"),
    "script": ("scripts", "rules bank punters pack play expect purses staked refused"),
}


def undocumented(names, *pages):
    text = "".join(manual.page(f"{name}.md") for name in pages)
    return [name for name in names if not re.search(rf"""[`"]{name}[`": ]""", text)]


def test_the_python_names():
    assert dir(faro) == sorted(faro.__all__) == sorted(["FaroError", *FUNCTIONS, *RESULTS])
    assert [getattr(faro, name).__name__ for name in faro.__all__] == faro.__all__
    assert undocumented([*FUNCTIONS, *RESULTS, "faro.FaroError"], "commands") == []


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_arguments(name):
    parameters = inspect.signature(getattr(faro, name)).parameters.values()
    placed, _, named = map(str.split, FUNCTIONS[name].partition("*"))
    assert [p.name for p in parameters if p.kind is not p.KEYWORD_ONLY] == placed
    assert [p.name for p in parameters if p.kind is p.KEYWORD_ONLY] == named


@pytest.mark.parametrize("name", RESULTS)
def test_the_fields_and_json_keys(name):
    page, fields = RESULTS[name]
    result = getattr(faro, name)
    assert list(result.__struct_fields__) == list(result.__struct_encode_fields__) == fields.split()
    assert undocumented(fields.split(), page) == []


def test_the_csv_columns():
    assert " ".join(CSV_COLUMNS) == "name deals decided net edge edge_low edge_high ruined"
    assert undocumented(CSV_COLUMNS, "simulator") == []


@pytest.mark.parametrize("command", COMMANDS | FLAGS)
def test_the_flags(command):
    parser = argparse.ArgumentParser(add_help=False)
    import_module(f"faro.cli.{command}").configure(parser)
    flags = re.findall(r"--[\w-]+", parser.format_usage())
    assert command in COMMANDS and flags == [f"--{flag}" for flag in FLAGS[command].split()]
    assert undocumented([f"faro {command}", *flags], "commands") == []


def test_the_keys_of_content_files(monkeypatch):
    asked = {kind: set() for kind in CONTENT_KEYS}
    fields = Value.fields

    def noting(value, *known):
        asked[value._source.label.split("/")[0]].update(known)
        return fields(value, *known)

    monkeypatch.setattr(Value, "fields", noting)
    check_content(Library())
    faro.run_script("punters: {ann: 5}\nexpect: {bank: 5000}")
    for kind, (page, keys) in CONTENT_KEYS.items():
        assert set(keys.split()) <= asked[kind], kind
        assert (
            undocumented(asked[kind], page, "house-rules", *["lessons"] * (kind == "mentor")) == []
        ), kind


def test_the_keys_of_language_files(tmp_path):
    assert " ".join(PLURAL_FORMS) == "zero one two few many other"
    assert Fonts._fields == ("display", "reading")
    text = "language: X\ndirection: rtl\nfonts:\nterms: {parlays: {counted: {by: count, other: A}}}"
    library = library_with(tmp_path, {"languages/zh.yaml": text})
    assert load_words(library, "zh").is_rtl and unknown_messages(library) == []
    keys = [*PLURAL_FORMS, "fonts.display", "fonts.reading", "direction", "ltr", "rtl", "by"]
    assert undocumented(keys, "languages") == []
