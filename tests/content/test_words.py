import pytest

from faro.content import language_file, library
from faro.content.words import check_languages, languages, load_words
from faro.errors import FaroError
from tests.content.folders import library_with

SHIPPED = {
    "languages/en.yaml": (
        "language: English\ndealer:\n  wins: '{name} wins {amount}'\n  soda: Soda\n  hock: Hock\n"
    ),
    "languages/de.yaml": "language: Deutsch\ndealer: {wins: '{name} gewinnt', soda: Sodakarte}",
}


@pytest.fixture
def own(tmp_path, monkeypatch):
    """Lays files over a small catalogue, so that rewording the game breaks nothing here."""
    shipped = library_with(tmp_path / "shipped", SHIPPED).overlay
    library._shipped_by_name()  # or it would remember the small catalogue
    monkeypatch.setattr(library, "SHIPPED_CONFIG", shipped)
    monkeypatch.setattr(library, "_shipped_in", library._shipped_in.__wrapped__)
    language_file.shipped_messages.cache_clear()
    yield lambda code, text: library_with(tmp_path / "own", {f"languages/{code}.yml": text})
    language_file.shipped_messages.cache_clear()


def test_a_message_falls_back_to_the_shipped_file_and_then_to_english(own):
    say = load_words(own("de", "Dealer:\n  WINS: “{ Amount } für {name}”\n  soda:"), "DE")
    assert (say.code, say.name) == ("de", "Deutsch")
    assert say("dealer.wins", name="Ann", amount=5) == "5 für Ann"
    assert (say("dealer.soda"), say("dealer.hock")) == ("Sodakarte", "Hock")
    assert say.has("dealer.hock")
    assert not say.has("dealer")


def test_what_is_filled_in_stays_text(own):
    say = load_words(own("en", "dealer.soda: 100%s"))
    assert say("dealer.wins", name="{amount}\\1", amount="{0}") == "{amount}\\1 wins {0}"
    assert say("dealer.soda", name="x") == "100%s"


def test_languages_are_listed_by_their_own_names_with_english_first(own):
    listed = languages(own("ca", "language: Català"))
    assert list(listed.items()) == [("en", "English"), ("ca", "Català"), ("de", "Deutsch")]


def test_an_unknown_language_is_an_error(own):
    with pytest.raises(FaroError, match="no language 'xx'; choose from de, en"):
        load_words(own("en", ""), "xx")


@pytest.mark.parametrize(
    ("code", "text", "problem"),
    [
        ("de", "dealer:\n  wins: a {nme}", ":2: unknown placeholder '{nme}'; did you mean 'name'"),
        ("de", "dealer:\n  wins: a {name.__class__}", ":2: unknown placeholder"),
        ("de", "dealer:\n  wins: a {name", ":2: a brace has no partner"),
        ("de", "dealer:\n  wins: {name}", ":2: 'dealer.wins' has braces"),
        ("de", "dealer: {soda: a}\ndealer.soda: b", ":2: the message 'dealer.soda' is given twice"),
        ("it", "dealer: {soda: a}", ":1: the language has no name"),
        ("italian", "language: Italiano", ": the name is not a language code"),
    ],
)
def test_a_mistake_is_a_problem_with_its_line(own, code, text, problem):
    (found,) = check_languages(own(code, text))
    assert str(found).startswith(f"languages/{code}.yml{problem}")
