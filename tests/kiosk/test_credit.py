from pathlib import Path

import pygame
import pytest
import segno
from PIL import Image

from faro.content.check import check_content
from faro.content.cloth import Rect
from faro.content.kiosk import KioskSetup, load_kiosk_setup
from faro.content.library import Library
from faro.content.problems import ContentError
from faro.content.words import load_words
from faro.gui.picture import Backdrop, Frame, Shape, Sprite, Text
from faro.kiosk.content import choose_content
from faro.kiosk.credit import LEAST_HEIGHT, paint_credit
from faro.sdl.canvas import Canvas
from tools.exhibit import content_folder

WIDE, TALL = Rect(40, 40, 1000, LEAST_HEIGHT), Rect(40, 40, 400, 620)


def museum(folder: Path, text: str, ink=(0, 0, 80, 255)) -> Library:
    logo = Image.new("RGBA", (90, 30))
    logo.paste(ink, (10, 5, 80, 25))
    logo.save(content_folder(folder, text) / "Logo.png")
    return Library(folder)


@pytest.mark.parametrize(
    ("written", "link"),
    [
        ("Example.org/Faro?a=1#b", "https://example.org/Faro?a=1#b"),
        ("HTTP://example.org:81", "http://example.org:81"),
        ("<https://example.org/musée%20x>", "https://example.org/mus%C3%A9e%20x"),
        ("none", ""),
    ],
)
def test_a_link_is_made_whole(tmp_path, written, link):
    assert load_kiosk_setup(museum(tmp_path, f"link: {written}")).link == link


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("link: our web site", "is not a web address"),
        ("link: javascript:alert(1)", "is not a web address"),
        (f"link: example.org/{'a' * 90}", "too fine to scan"),
        (f"title: {{en: Faro, de: {'a' * 61}}}", "the 'de' text of 'title' has 61 letters"),
        ("logo: crest.svg", "there is no PNG or JPEG picture 'crest.svg'"),
    ],
)
def test_a_mistake_is_named_by_its_line(tmp_path, line, cause):
    with pytest.raises(ContentError, match=f"^kiosk.yaml:2: .*{cause}"):
        load_kiosk_setup(museum(tmp_path, f"pin: none\n{line}"))


def test_the_logo_is_kept_with_the_last_good_copy_and_a_bad_one_costs_only_itself(tmp_path):
    folder, home = tmp_path / "content", tmp_path / "data"
    museum(folder, "logo: logo\nseats: 2")
    choose_content(folder, home)
    assert choose_content(tmp_path / "pulled out", home).setup.logo.shape == 3
    (folder / "Logo.png").write_bytes(b"torn")
    content = choose_content(folder, home)
    assert (content.setup.logo, content.setup.seats, content.fallbacks) == (None, 2, ())
    assert [(p.file, p.line) for p in content.problems] == [("kiosk.yaml", 1)]
    assert check_content(Library(folder)) == list(content.problems)


@pytest.mark.parametrize("room", [WIDE, TALL])
@pytest.mark.parametrize(("ink", "lost_on"), [((0, 0, 80), "dark"), ((255, 255, 255), "paper")])
def test_each_part_has_its_own_room_and_the_logo_its_shape(tmp_path, room, ink, lost_on):
    text = "title: {en: Gold, es: Oro}\ncredit: '{x} & Co'\nlogo: logo.png\nlink: example.org/f/"
    setup = load_kiosk_setup(museum(tmp_path, text, ink))
    for on in ("paper", "dark"):
        *mat, logo, told, _, code = paint_credit(setup, load_words(Library(), "es"), on, room)
        assert (type(logo), type(told), type(code)) == (Sprite, Text, Shape)
        assert bool(mat) == (on == lost_on) and logo.rect.w == pytest.approx(3 * logo.rect.h)
        rects = [pygame.FRect(item.rect) for item in (logo, told, code)]
        assert all(
            pygame.FRect(room).contains(r) and len(r.collidelistall(rects)) == 1 for r in rects
        )
    said = ["Oro", "{x} & Co", "Escanea el código o visita example.org/f"]
    assert [run.text for run in told.runs] == said


def test_every_square_of_the_longest_code_can_be_read_off_a_small_screen(exhibit):
    exhibit()  # for its window
    link = f"https://example.org/{'a' * 80}"
    items = paint_credit(KioskSetup(link=link), load_words(Library()), "dark", WIDE)
    screen, canvas = pygame.Surface((1280, 720)), Canvas(Library(), (1280, 720))
    canvas.draw(screen, Frame(Backdrop(()), items))
    wanted = [list(row) for row in segno.make_qr(link).matrix_iter(border=4)]
    code = screen.subsurface(canvas.viewport.area(items[-1].rect))
    middles = [int((at + 0.5) * code.width / len(wanted)) for at in range(len(wanted))]
    assert [[code.get_at((x, y)).g < 128 for x in middles] for y in middles] == wanted


def test_with_neither_title_nor_logo_the_game_keeps_its_name(tmp_path):
    setup = load_kiosk_setup(museum(tmp_path, "link: example.org"))
    told, *_ = paint_credit(setup, load_words(Library()), "paper", WIDE)
    assert told.runs[0].text == "Faro"
