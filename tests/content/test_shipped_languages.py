"""The shipped languages are whole, the fonts can print them, and the code asks for no other id."""

import ast
import re
from functools import cache
from pathlib import Path

import pygame.freetype
import pytest
import yaml

import faro
from faro.content.dealers import load_manners
from faro.content.gallery import load_gallery
from faro.content.houses import load_houses
from faro.content.lessons import load_lessons, load_mentors_lessons
from faro.content.library import Library
from faro.content.punters import load_punters
from faro.content.story import load_tale
from faro.content.words import languages, load_words
from faro.gui.theme import LAMPLIGHT

CODES = ("en", "es", "fr", "de")
LOADERS = (load_punters, load_manners, load_tale, load_lessons, load_mentors_lessons, load_gallery)
# A proper name or a list of books may be one text for all languages.
MAY_BE_ONE_TEXT = (".name", ".dealer_name", ".source")


def leaves(group, prefix=""):
    for key, value in group.items():
        if isinstance(value, dict) and value.keys() == {"one", "other"}:
            yield prefix + key, value["other"]
        elif isinstance(value, dict):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def catalogue(code):
    """The file alone, since the game would fill its gaps from English."""
    file = Library().yaml_files("languages")[code]
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(leaves(yaml.load(file.read_text(encoding="utf-8"), loader)))


def translated_texts(content, path):
    """Each text by language that is anywhere in loaded content, with the way to it."""
    if isinstance(content, dict) and "en" in content:
        yield path, content
        return
    fields = getattr(content, "__struct_fields__", None) or getattr(content, "_fields", None)
    if fields:
        parts = [(field, getattr(content, field)) for field in fields]
    elif isinstance(content, dict):
        parts = content.items()
    else:
        parts = enumerate(content) if isinstance(content, list | tuple) else ()
    for name, part in parts:
        yield from translated_texts(part, f"{path}.{name}")


@cache
def texts_of(load):
    texts = dict(translated_texts(load(Library()), load.__name__))
    assert texts
    return texts


def without_a_glyph(text, face):
    # pygame.font gives the metrics of the empty box for a missing glyph; freetype gives None.
    pygame.freetype.init()
    font = pygame.freetype.Font(LAMPLIGHT.fonts[face], 20)
    return {sign for sign in set(text + text.upper()) - {"\n"} if font.get_metrics(sign) == [None]}


def literal_ids(source):
    """The ids written out in calls of `words` or `announce`, on either side of a condition."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and call.args:
            called = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            if called in ("words", "_words", "announce"):
                yield from literals(call.args[0])


def literals(node):
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.IfExp(body=one, orelse=other):
            yield from (*literals(one), *literals(other))
        case ast.Subscript(value=ast.Tuple(elts=choices)):
            yield from (text for choice in choices for text in literals(choice))


def test_four_languages_are_shipped_under_their_own_names():
    names = "English", "Español", "Français", "Deutsch"
    assert languages(Library()) == dict(zip(CODES, names, strict=True))


@pytest.mark.parametrize("code", CODES[1:])
def test_a_language_has_exactly_the_ids_of_english(code):
    assert {name for name, text in catalogue(code).items() if text} == set(catalogue("en"))


@pytest.mark.parametrize("code", CODES[1:])
def test_a_message_has_the_placeholders_of_its_english(code):
    english, own = (
        {name: set(re.findall(r"\{[^{}]*\}|[{}]", text)) for name, text in catalogue(c).items()}
        for c in ("en", code)
    )
    assert [name for name in own if own[name] != english.get(name, own[name])] == []


@pytest.mark.parametrize("code", CODES)
def test_the_game_reads_each_message_as_it_is_written(code):
    """Its reader mends quotes and no-break spaces, which must not cost French its spacing."""
    words, written = load_words(Library(), code), dict(catalogue(code))
    del written["language"]
    assert {name: words(name) for name in written} == written


@pytest.mark.parametrize("code", CODES[1:])
def test_the_indexes_are_those_printed_on_the_cards(code):
    indexes = [text for name, text in catalogue(code).items() if name.startswith("ranks.index.")]
    assert indexes == ["A", *map(str, range(2, 11)), "J", "Q", "K"]


@pytest.mark.parametrize("code", CODES)
def test_the_case_keepers_letters_differ_and_its_key_explains_them(code):
    messages = catalogue(code)
    letters = [messages[f"keeper.{name}"] for name in ("won", "lost", "soda", "split", "hock")]
    assert len(set(letters)) == len("".join(letters)) == 5
    assert re.findall(r"\b[A-Z]\b", messages["keeper.key"]) == letters[:4]


@pytest.mark.parametrize("load", LOADERS)
def test_a_translated_text_has_every_language(load):
    lacking = [
        path
        for path, texts in texts_of(load).items()
        if any(texts.values())
        and {code for code in texts if texts[code]} != set(CODES)
        and not (len(texts) == 1 and path.endswith(MAY_BE_ONE_TEXT))
    ]
    assert lacking == []


@pytest.mark.parametrize("face", LAMPLIGHT.fonts)
def test_every_character_has_a_glyph(face):
    groups = [*map(catalogue, CODES), *(t for load in LOADERS for t in texts_of(load).values())]
    assert without_a_glyph("".join(text for g in groups for text in g.values()), face) == set()


@pytest.mark.parametrize("face", LAMPLIGHT.fonts)
def test_a_suit_sign_or_a_narrow_space_would_be_caught(face):
    assert without_a_glyph("Dame ♠\u202f!", face) == {"♠", "\u202f"}


def test_every_id_that_the_code_writes_out_is_in_english():
    asked = {
        (file.name, name)
        for file in Path(faro.__file__).parent.rglob("*.py")
        for name in literal_ids(file.read_text(encoding="utf-8"))
    }
    assert ("speech.py", "dealer.soda") in asked
    assert {(file, name) for file, name in asked if name not in catalogue("en")} == set()


def test_ids_are_found_however_the_call_is_written():
    source = (
        'words("a.a"); view.words("a.b" if x else "a.c", n="no"); words(("a.d", "a.e")[x]);'
        'words(f"a.{x}"); print("a.z"); announce("a.f", card="no")'
    )
    assert sorted(literal_ids(source)) == ["a.a", "a.b", "a.c", "a.d", "a.e", "a.f"]


@pytest.mark.parametrize(
    "load", [load_punters, load_manners, load_houses, load_tale, load_mentors_lessons]
)
def test_the_company_keeps_french_spacing_and_the_german_for_a_split(load):
    for path, texts in texts_of(load).items():
        assert not re.search(" [!?:;]", texts.get("fr", "")), path
        assert not re.search(r"Splits?\b", texts.get("de", "")), path


def test_no_released_message_or_placeholder_has_gone():
    """A curator's file that names one would be refused. Each line is an id and its placeholders."""
    english = catalogue("en")
    for line in Path(__file__).with_name("released-messages.txt").read_text().splitlines():
        name, *placeholders = line.split()
        assert name in english
        assert all(f"{{{placeholder}}}" in english[name] for placeholder in placeholders), name
