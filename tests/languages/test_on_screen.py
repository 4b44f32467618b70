"""Arabic and Chinese, as they are set, shown and spoken."""

import pygame
import pytest

from faro.content.assets import Assets
from faro.content.cloth import Rect
from faro.content.direction import RIGHT_TO_LEFT, direction_of, unmarked
from faro.content.library import Library
from faro.gui import styles
from faro.gui.high_contrast import HIGH_CONTRAST
from faro.gui.picture import Text, text
from faro.gui.theme import LAMPLIGHT
from faro.sdl.lettering import Lettering
from faro.sdl.shaping import stretches
from faro.sdl.sprites import Sprites
from faro.sdl.typecase import Typecase
from tests.speech.listener import Listener
from tools.exhibit import Exhibit

ROOM = Rect(0, 0, 1, 1)


def themed(folder, code, theme=LAMPLIGHT):
    pygame.font.init()
    assets = Assets(Library(folder))
    return theme.with_fonts(assets.words(code).writing.fonts, assets.fonts)


def lettering(folder, code):
    return Lettering(Sprites(Library(), 1), 1, themed(folder, code))


def seen(words, line):
    """The parts of a line from left to right, each as it is spelt."""
    line = words.with_local_money(line)
    parts = stretches(line, direction_of(line) == RIGHT_TO_LEFT)
    return [word for part in parts for word in unmarked(part.text).split()[:: 1 - 2 * part.is_rtl]]


def test_figures_and_latin_names_take_their_places_in_an_arabic_line(arabic):
    words = Assets(Library(arabic)).words("ar")
    won = words("attract.won", name="Dutch Pete", amount="$1,250", spot="الملكة")
    assert seen(words, won) == ["الملكة.", "على", "$", "1,250", "يربح", "Dutch", "Pete"]
    assert seen(words, "−$5") == ["$", "−5"]


def test_untranslated_english_runs_from_the_left_even_if_it_starts_in_arabic(arabic):
    words = Assets(Library(arabic)).words("ar")
    said = words("dealer.first_wins", winner="الملكة", loser="5 مرات")
    assert seen(words, said) == ["الملكة", "wins,", "مرات", "5", "loses."]
    assert seen(words, words("slip.take", amount="$5")) == ["Take", "back", "$5"]


def test_arabic_letters_are_joined_even_in_a_spaced_style(arabic):
    make = lettering(arabic, "ar").make

    def blank_columns(words):
        ink = pygame.mask.from_surface(make(text(ROOM, words, styles.BANNER), (900, 200), 1))
        (box,) = [ink.get_bounding_rects()[0].unionall(ink.get_bounding_rects())]
        columns = range(box.left, box.right)
        return sum(not any(ink.get_at((x, y)) for y in range(box.top, box.bottom)) for x in columns)

    assert blank_columns("سلمك") == 0 < blank_columns("\u200c".join("سلمك"))


def test_chinese_breaks_between_characters_but_never_before_a_stop(both):
    fit, words = lettering(both, "zh").fit, "你赢了$1,250。庄家（Jake）输了，再来一局。"
    for width in range(130, 330, 20):
        lines = [line.text for line in fit(text(ROOM, words, styles.READING), (width, 900)).lines]
        assert "".join(lines) == words and len(lines) > 1
        assert not any(line[0] in "。，）" or line[-1] in "（$" for line in lines)
        assert any("$1,250" in line for line in lines)


@pytest.mark.parametrize("theme", [LAMPLIGHT, HIGH_CONTRAST], ids=["usual", "high contrast"])
@pytest.mark.parametrize("code", ["en", "ar", "zh"])
def test_each_languages_name_is_in_a_font_that_has_it(both, code, theme):
    case = Typecase(themed(both, code, theme))

    def font(words):
        (piece,) = case.pieces(words, "display", 0, direction_of(words) == RIGHT_TO_LEFT)
        return piece.file.name

    assert (font("中文"), font("العربية")[:17]) == ("wqy-microhei.ttc", "IBMPlexSansArabic")
    own = {"ar": "IBMPlexSansArabic-Bold.ttf", "zh": "wqy-microhei.ttc"}
    assert font("English") == own.get(code, theme.fonts["display"].name)


def test_a_font_that_is_taken_away_during_play_does_not_stop_it(arabic):
    make = lettering(arabic, "ar").make
    for font in (arabic / "fonts").iterdir():
        font.unlink()
    assert make(text(ROOM, "ربحت 5", styles.READING), (300, 60), 1).get_bounding_rect().w


@pytest.mark.parametrize(("code", "purse"), [("ar", "200\xa0$"), ("zh", "$200")])
def test_the_title_the_table_and_a_lesson_fit_and_say_the_languages_money(
    launch, both, code, purse
):
    game = launch((320, 180), library=Library(both), language=code)
    game.stop_drawing()
    assert game.overflowing() == []
    assert (game.point("ledger")[0] > game.point("quit")[0]) == (code == "ar")
    game.click("lessons")
    game.key("return", "return")
    game.settle()
    (told,) = (i for i in game.show.frame().items if isinstance(i, Text) and "13" in i.runs[0].text)
    assert told.align == {"ar": "right", "zh": "left"}[code] and game.overflowing() == []
    game.show.show_title()
    game.click("play")
    assert purse in map(unmarked, game.texts()) and game.overflowing() == []
    assert game.point("7")[0] < game.point("K")[0]
    assert purse in Listener(game).press("y")


def test_a_visitor_changes_to_arabic_and_to_chinese(both, tmp_path):
    game = Exhibit(tmp_path / "home", both, (320, 180), seed=3)
    game.wake()
    for code, deal in (("ar", "وزّع"), ("zh", "发牌")):
        game.tap(f"language {code}")
        game.paint()
        assert {deal, "中文", "العربية", "English"} <= set(
            game.texts()
        ) and game.overflowing() == []
    game.close()
