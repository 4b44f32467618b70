"""The one list of what there is to play and to read, in the order of the title screen."""

from typing import Literal, NamedTuple

Section = Literal["", "free", "learning"]  # the title itself, and what lies one press below it


class Entry(NamedTuple):
    """Its label is the message `title.NAME`, and its code is `faro/FOLDER/NAME`."""

    name: str
    folder: Literal["modes", "screens", "desktop"]
    section: Section = "free"
    small_print: bool = False
    kiosk_picture: str = ""  # in `art/gallery`. With one, the kiosk can offer it too.


ENTRIES = [
    Entry("story", "modes", ""),
    Entry("free", "desktop", ""),
    Entry("learning", "desktop", ""),
    Entry("ledger", "desktop", "", small_print=True),
    Entry("settings", "screens", "", small_print=True),
    Entry("quit", "desktop", "", small_print=True),
    Entry("lessons", "modes", "learning", kiosk_picture="layout"),
    Entry("play", "desktop"),
    Entry("houses", "modes"),
    Entry("bank", "modes", kiosk_picture="crew"),
    Entry("house_rules", "screens", small_print=True),
    Entry("company", "screens", small_print=True),
    Entry("brace", "modes", "learning", kiosk_picture="cheats"),
    Entry("gallery", "screens", "learning", kiosk_picture="origins"),
    Entry("how_to_play", "screens", "learning", small_print=True),
]


def kiosk_offers() -> dict[str, Entry]:
    return {entry.name: entry for entry in ENTRIES if entry.kiosk_picture}
