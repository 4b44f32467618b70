"""Gallery files: the shipped panels, and what a museum's own may get wrong."""

import pytest

from faro.content.gallery import KEYS, load_gallery
from faro.content.library import SHIPPED_ASSETS, Library
from faro.content.problems import problems_of
from tests.content.folders import library_with
from tests.manual import page

PANEL = "title: Ours\npicture: photo\ntext: A table.\nsource: Our files\n"
PHOTO = (SHIPPED_ASSETS / "art/icon.png").read_bytes()


def test_the_shipped_panels_are_short_sourced_and_each_has_its_own_picture():
    panels = load_gallery(Library())
    assert (
        len({Library().asset(panel.picture).read_bytes() for panel in panels}) == len(panels) >= 8
    )
    for panel in panels:
        assert list(panel.title) == list(panel.text) == ["en", "es", "fr", "de"]
        assert all(30 < len(text.split()) <= 70 for text in panel.text.values())
        assert panel.source["en"]
    (legend,) = (panel for panel in panels if "Black Jake" in panel.text["en"])
    assert ("legend" in legend.label["en"], len(legend.label)) == (True, 4)


@pytest.mark.parametrize(
    ("old", "new", "photo", "cause"),
    [
        ("A table.", "word " * 71, PHOTO, "has 71 words"),
        ("source: Our files", "", PHOTO, "'source' is missing"),
        ("photo", "fotto", PHOTO, "there is no PNG or JPEG picture 'fotto'"),
        ("Ours", "Ours" * 16, PHOTO, "shorten it to 60"),
        ("", "", PHOTO[:900], "damaged or cut short"),
    ],
    ids=["long", "unsourced", "no picture", "long title", "damaged"],
)
def test_a_faulty_panel_is_told_why(tmp_path, old, new, photo, cause):
    files = {"gallery/ours.yaml": PANEL.replace(old, new), "gallery/photo.png": photo}
    (problem,) = problems_of(load_gallery, library_with(tmp_path, files))
    assert (problem.file, cause in problem.message) == ("gallery/ours.yaml", True)


@pytest.mark.parametrize("name", ["gallery/PHOTO.PNG", "assets/art/gallery/photo.png"])
def test_a_picture_is_found_without_its_ending_or_letter_case(tmp_path, name):
    library = library_with(tmp_path, {"gallery/ours.yaml": PANEL, name: PHOTO})
    assert library.asset(load_gallery(library)[-1].picture) == (tmp_path / name).resolve()


def test_a_shipped_picture_can_be_replaced_alone(tmp_path):
    library = library_with(tmp_path, {"assets/art/gallery/origins.png": PHOTO})
    assert library.asset(load_gallery(library)[0].picture).read_bytes() == PHOTO


def test_the_keys_are_pinned_and_documented():
    assert KEYS == ("title", "label", "text", "source", "picture", "description")
    assert all(f"\n| `{key}` |" in page("gallery.md") for key in (*KEYS, "hidden"))
