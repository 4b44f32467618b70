import shutil
import sys
from pathlib import Path

from faro.desktop.ledger_reader import NIGHTS_A_SLICE
from faro.game.story.progress import Progress
from tests.store.playing import saved_night
from tools.tours.pages import read_ledger

EVERY_KIND_OF_NIGHT = Path(__file__).parents[1] / "store/format-1/home"


def test_the_nights_and_the_parts_both_add_up_to_won_or_lost(launch, store):
    shutil.copytree(EVERY_KIND_OF_NIGHT, store.home)
    game = launch()
    game.click("ledger")
    read_ledger(game)
    texts = game.texts()
    at = texts.index("Won or lost")
    labels, figures = texts[at : at + 12 : 2], texts[at + 1 : at + 12 : 2]
    net, *parts = (round(100 * float(f.replace("−", "-").replace("$", ""))) for f in figures)
    assert labels[1:] == [
        "The odds predicted",
        "Your luck",
        "In the story",
        "Brace game",
        "As the bank",
    ]
    assert net == sum(parts) == sum(night.net for night in store.nights()) == -249_00


def test_no_frame_reads_more_than_a_slice_of_many_circuit_nights(launch, store):
    path, _ = saved_night(store, 1, "cashed_in", seats=0, circuit=True, house="tent")
    for number in range(2, 301):
        shutil.copy(path, path.with_name(f"{number:06}_copy.jsonl"))
    shutil.rmtree(store.home / "cache")
    game = launch()
    game.stop_drawing()
    frames = [set()]

    def note(event, arguments):
        if frames and event == "open" and str(arguments[0]).endswith(".jsonl"):
            frames[-1].add(str(arguments[0]))

    sys.addaudithook(note)
    game.click("ledger")
    while "Nights played" not in game.texts():
        frames.append(set())
        game.step()
    counts = list(map(len, frames))
    frames.clear()  # a hook cannot be taken off again
    assert sum(counts) >= 300
    assert max(counts) <= 4 * NIGHTS_A_SLICE  # the click has two slices, and each reads both ends
    assert len(store.load("circuit", Progress).counted) == 300
