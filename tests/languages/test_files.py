"""A language file's fonts, direction and plurals, and how it writes money and dates."""

import re
from datetime import date, time

import pytest

from faro.content.advice import advise
from faro.content.direction import unmarked
from faro.content.library import Library
from faro.content.reader.prose import collecting_prose
from faro.content.words import check_languages, languages, load_words, unknown_messages
from faro.kiosk.content import choose_content
from tests.content.folders import library_with
from tests.manual import blocks

REGULAR = "fonts/IBMPlexSansArabic-Regular.ttf"
PARLAYS = "terms.parlays.counted"


def written(folder, text, code="xx"):
    return library_with(folder, {f"languages/{code}.yaml": f"language: Test\n{text}"})


@pytest.mark.parametrize(
    "name", [REGULAR, f"../{REGULAR}", "ibmplexsansarabic-regular", REGULAR.replace("/", "\\")]
)
def test_a_font_is_found_however_it_is_named(arabic, name):
    words = load_words(written(arabic, f"fonts:\n  reading: {name}"), "xx")
    assert words.writing.fonts == (None, (arabic / REGULAR).resolve())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("IBMPlexSansArabic-Reglar.ttf", "is not in the content folder; did you mean"),
        ("../../outside.ttf", "is outside the content folder"),
        ("C:\\Windows\\Fonts\\arial.ttf", "is outside the content folder"),
        ("link.ttf", "is outside the content folder"),
        ("old/good.ttf", "is in a folder that nothing reads"),
        ("half.ttf", "is cut short"),
        ("text.ttf", "is damaged, or is not a font"),
        ("web.woff2", "is not a kind that the game reads"),
    ],
)
def test_a_bad_font_is_refused_by_its_line(arabic, name, cause):
    good = (arabic / REGULAR).read_bytes()
    files = {"../outside.ttf": good, "old/good.ttf": good, "fonts/half.ttf": good[:-9]}
    library_with(arabic, files | {"fonts/text.ttf": "<html>", "fonts/web.woff2": good})
    (arabic / "fonts/link.ttf").symlink_to(arabic.parent / "outside.ttf")
    (problem,) = check_languages(written(arabic, f"fonts:\n  display: {name}"))
    assert (problem.file, problem.line) == ("languages/xx.yaml", 3) and cause in problem.message


def test_the_kiosk_keeps_a_copy_of_a_font_and_drops_only_a_language_that_has_none(arabic, tmp_path):
    def chosen():
        library = choose_content(arabic, tmp_path / "home").library
        return "ar" in languages(library) and load_words(library, "ar").writing.fonts.reading

    assert chosen() == (arabic / REGULAR).resolve()
    good = (arabic / REGULAR).read_bytes()
    (arabic / REGULAR).write_bytes(good[:5000])
    assert chosen().read_bytes() == good
    moved = arabic.rename(tmp_path / "moved")
    assert chosen().read_bytes() == good
    moved.rename(arabic).joinpath(REGULAR).unlink()
    assert not chosen()


def test_check_holds_a_text_to_its_own_languages_fonts(both):
    with (both / "languages/ar.yaml").open("a", encoding="utf-8") as file:
        file.write("idle.title: هل أنت هنا 吗\nidle.stay: Łódź\n")
    lines = len((both / "languages/ar.yaml").read_text("utf-8").splitlines())
    with collecting_prose() as prose:
        assert check_languages(Library(both)) == []
    box, *borrowed = advise(Library(both), prose)
    assert str(box).startswith(f"languages/ar.yaml:{lines - 1}: the fonts of 'ar' lack '吗',")
    assert [(w.line, "Bold.ttf lacks 'ź'" in w.message) for w in borrowed[:1]] == [(lines, True)]


@pytest.mark.parametrize(
    ("text", "is_rtl"),
    [("direction: Right-to-left", True), ("direction: ltr", False), ("", False)],
)
def test_the_direction_is_read(tmp_path, text, is_rtl):
    assert load_words(written(tmp_path, text), "xx").is_rtl == is_rtl


def test_without_a_direction_the_languages_name_tells_it(tmp_path):
    assert load_words(library_with(tmp_path, {"languages/he.yaml": "language: עברית"}), "he").is_rtl


def test_arabic_has_six_plural_forms_and_untranslated_english_keeps_its_two(arabic):
    words = load_words(Library(arabic), "ar")
    said = [re.sub(r"\d", "", words(PARLAYS, count=n, amount="")) for n in (0, 1, 2, 3, 11, 100)]
    assert len(set(said)) == 6 and "مرتين" in said[2] and "مرات" in said[3]
    chinese = load_words(written(arabic, "", "zh"), "zh")
    assert "once" in chinese(PARLAYS, count=1) and "2 times" in chinese(PARLAYS, count=2)


def test_a_plural_may_count_any_placeholder_and_one_text_still_serves_for_all(tmp_path):
    text = f"bank.turn: {{by: turns, one: a, few: b, many: c, other: d}}\n{PARLAYS}: always"
    words = load_words(written(tmp_path, text, "pl"), "pl")
    assert [words("bank.turn", turn=1, turns=n) for n in (1, 22, 25, "?")] == [*"abcd"]
    assert words(PARLAYS, count=1) == "always"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{PARLAYS}: {{one: a}}", "lacks the form 'other'"),
        (f"{PARLAYS}: {{other: a, plural: b}}", "name plural forms from zero, one"),
        (f"{PARLAYS}: {{other: '{{cont}}'}}", "unknown placeholder"),
        ("bank.turn: {other: a}", "add 'by:' and one of turn, turns"),
        ("control.deal: {other: a}", "has no number in it"),
        ("direction: down", "is not a choice for 'direction'"),
        ("fonts: a.ttf", "should hold keys"),
    ],
)
def test_a_mistake_is_refused_by_its_line(tmp_path, text, cause):
    (problem,) = check_languages(written(tmp_path, text))
    assert problem.line == 2 and cause in problem.message


@pytest.mark.parametrize(
    ("code", "cause"), [("zh", "'one' is never used"), ("ar", "no form for zero, two, few, many")]
)
def test_forms_that_are_not_the_languages_get_a_warning(tmp_path, code, cause):
    (warning,) = unknown_messages(written(tmp_path, f"{PARLAYS}: {{one: a, other: b}}", code))
    assert cause in warning.message


@pytest.mark.parametrize(
    ("code", "local"),
    [
        ("de", "−1.250,50_$, +5_$. 1_$-5_$ $1.000 US$3"),
        ("fr", "−1_250,50_$, +5_$. 1_$-5_$ $1.000 US$3"),
        ("pt-br", "−$_1.250,50, +$_5. $_1-$_5 $1.000 US$3"),
        ("zh", "−$1,250.50, +$5. $1-$5 $1.000 US$3"),
        ("xx", "−$1,250.50, +$5. $1-$5 $1.000 US$3"),
    ],
)
def test_money_is_written_the_languages_way(tmp_path, code, local):
    words = load_words(written(tmp_path, "", code), code)
    said = words.with_local_money("−$1,250.50, +$5. $1-$5 $1.000 US$3")
    assert said == local.replace("_", "\xa0")


def test_dates_are_the_files_if_it_words_them_and_otherwise_the_languages(tmp_path):
    day = date(2027, 3, 1)
    chinese, arabic = (load_words(written(tmp_path, "", code), code) for code in ("zh", "ar"))
    assert (chinese.date(day), chinese.date(day, is_short=True)) == ("3月1日周一", "2027年3月1日")
    assert unmarked(arabic.time(time(15, 30))).split() == ["3:30", "م"]
    italian = load_words(written(tmp_path, "calendar.month.3: Marzo", "it"), "it")
    assert italian.date(day) == "Monday 1 Marzo"


def test_the_manuals_examples_are_sound(arabic):
    _, script, plural, *_ = blocks("languages.md", "yaml")
    library = library_with(arabic, {"languages/ar.yaml": script + plural})
    assert check_languages(library) == unknown_messages(library) == []
    assert load_words(library, "ar").is_rtl
