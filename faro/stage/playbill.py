"""What the playbill offers. Each attraction is imported when it is chosen, to keep launch quick."""

from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from faro.stage.lessons.offer import FirstLessonOffer
from faro.stage.scenes.title import Entry, Title

if TYPE_CHECKING:
    from faro.stage.desktop import Desktop

_ATTRACTIONS = {
    "how_to_play": "faro.stage.scenes.how_to_play:open_how_to_play",
    "lessons": "faro.stage.lessons.menu:open_lessons",
    "circuit": "faro.stage.circuit.bill:open_circuit",
    "bank": "faro.stage.bank:open_bank",
    "brace": "faro.stage.brace:open_brace",
    "gallery": "faro.stage.gallery:open_gallery",
}
_SMALL_PRINT = {
    "house_rules": "faro.stage.scenes.house_rules:open_house_rules",
    "company": "faro.stage.scenes.company:open_company",
    "ledger": "faro.stage.scenes.ledger:open_ledger",
    "settings": "faro.stage.scenes.settings:open_settings",
}


def playbill(desktop: "Desktop") -> Title:
    chief = [Entry("play", desktop.new_night)]
    if desktop.store.unfinished():
        chief = [Entry("go_on", desktop.go_on), Entry("new_night", desktop.new_night, "kept")]
    attractions, small_print = (
        [Entry(name, partial(_open, opener, desktop)) for name, opener in openers.items()]
        for openers in (_ATTRACTIONS, _SMALL_PRINT)
    )
    handbill = FirstLessonOffer(desktop)
    return Title(desktop, chief, attractions, [*small_print, Entry("quit", desktop.quit)], handbill)


def _open(opener: str, desktop: "Desktop") -> None:
    resolve_name(opener)(desktop)
