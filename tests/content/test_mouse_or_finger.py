"""What may be read with a mouse in hand never says to tap, and the kiosk never says to click."""

import re

import pytest

from faro.content.library import Library
from faro.content.words import load_words
from faro.kiosk.plain_words import PlainWords
from tests.content.test_shipped_languages import (
    CODES,
    catalogue,
    load_gallery,
    load_lessons,
    texts_of,
)

FINGER = {
    "en": r"\b(tap(s|ped|ping)?|(?<!by )touch(es|ing)?)\b",
    "es": r"\b((?<!te )(?<!le )t[oó]ca(r|l[ao]s?)?|toques?)\b",
    "fr": r"\b((?<!vous )touchez|(?<!au )toucher|tapez|tapotez)\b",
    "de": r"\b((?<!dein )tipp|(an)?tippen|tippe|berühre?n?)\b",
}
MOUSE = r"\b(click|clic\b|cliqu|pincha)|klick"
KIOSK_ONLY = (
    "attract.",
    "visit.",
    "idle.",
    "staff.",
    "plain.",
    "seats.",
    "explain.own_rail.",
    "report.",
)


def texts(code):
    content = texts_of(load_lessons) | texts_of(load_gallery)
    return catalogue(code) | {name: text.get(code, "") for name, text in content.items()}


def saying(pattern, code):
    return [name for name, text in texts(code).items() if re.search(pattern, text, re.IGNORECASE)]


@pytest.mark.parametrize("code", CODES)
def test_only_the_kiosks_own_words_speak_of_touching(code):
    found = saying(FINGER[code], code)
    assert "attract.invitation" in found
    assert [name for name in found if not name.startswith(KIOSK_ONLY)] == []


@pytest.mark.parametrize("code", CODES)
def test_nothing_that_the_kiosk_may_show_speaks_of_clicking(code):
    assert saying(MOUSE, code) == []


@pytest.mark.parametrize("code", CODES)
def test_the_kiosks_key_explains_every_mark_under_a_bead(code):
    words = PlainWords(load_words(Library(), code), load_words(Library(), "en"))
    for showing in ("won", "lost", "soda", "split", "hock"):
        key = words("keeper.key_with_hock" if showing == "hock" else "keeper.key")
        assert words(f"keeper.{showing}") in key.split()
