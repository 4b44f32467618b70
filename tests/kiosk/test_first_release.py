"""The archive has the YAML files and maps that version 0.1's `faro init` wrote, and the values
below are those that that version gave. Neither is ever rewritten."""

import tarfile
from pathlib import Path

from faro.kiosk.screens.closing import Closing
from tests.content.folders import library_with

PLACES = {"deal": (1730, 959), "explore": (1292, 960), "Q": (1164, 676), "7": (164, 552)}
ASKED = [
    *("bet 4", "bet_more 3", "deal deal", "copper copper", "copper_where 4", "deal deal"),
    *("go_on deal", "go_on deal", "bet_again 2", "go_on deal"),
    *("call_first card 8D", "call_second card 9C", "last_turn deal"),
]
ON_THE_CARD = {
    *("You are $7.50 behind", "Play on", "Finish"),
    *("Take a lesson", "Be the bank", "Spot the cheat", "See the gallery"),
    *("English", "Deutsch", "Español", "Français", "Lower the table", "Larger text", "Mute"),
}


def test_its_folder_gives_the_same_visit_as_it_did(exhibit, tmp_path):
    with tarfile.open(Path(__file__).with_name("first-release.tar.xz")) as archive:
        files = {file.name: archive.extractfile(file).read() for file in archive}
    library_with(tmp_path / "content", files)
    game = exhibit(files["./kiosk.yaml"].decode())
    assert game.told == ["No PIN is set in kiosk.yaml, so the staff menu is off."]
    game.wake()
    game.settle()
    assert {name: tuple(map(round, game.point(name))) for name in PLACES} == PLACES
    steps = []
    while not isinstance(game.stage.top, Closing) and len(steps) < 100:
        steps.append(game.visit.host.step)
        game.obey()
    assert [f"{step.ask} {step.target}" for step in steps if step] == ASKED
    assert game.visit.host.game.table.purses == {"you": 9250, "pete": 19600, "avery": 15400}
    assert set(game.texts()) >= ON_THE_CARD
