"""What is this? Asked by touch and by key, of everything on every map."""

import re

import pytest
import yaml

from faro.content.library import SHIPPED_CONFIG
from faro.content.tiled.meaning import CHIPS, CONTROLS
from faro.game.boxes import HonestBox
from faro.game.port import LiveGame
from faro.gui.picture import Shape, Text
from faro.table.host import Host
from faro.table.scene import TableScene
from faro.table.state.setup import Setup
from faro.table.subjects import subject_at

ENGLISH = yaml.safe_load((SHIPPED_CONFIG / "languages/en.yaml").read_text("utf-8"))["explain"]
TOPICS = {name: words for name, words in ENGLISH.items() if name != "prompt"}


def answer(game, where):
    point = game.point(where)
    game.click("explain")
    game.tap(point)
    (card,) = (item for item in game.stage.top.paint() if isinstance(item, Text))
    game.click("done")
    return card.runs[0].text


def play(game, turns):
    for _ in range(turns):
        game.table.dealing.deal()
    game.table.dealing.skip()
    game.settle()


def test_every_answer_is_two_sentences_and_every_control_has_one():
    assert all(len(re.findall(r"\.(?: |$)", words["text"])) == 2 for words in TOPICS.values())
    assert {c.replace("-", "_") for c in CONTROLS if c not in (*CHIPS, "explain")} <= TOPICS.keys()


def test_every_answer_fits_its_card_in_every_language(sit):
    game = sit(size=(1280, 720))
    game.click("explain", "about box")
    overlay = game.stage.top
    for language in game.stage.assets.languages:
        game.stage.change(language=language)
        for topic in TOPICS:
            overlay.subject = overlay.subject._replace(topic=topic)
            assert not game.overflowing()


@pytest.mark.parametrize("name", ["table", "visitor", "low-reach"])
def test_everything_on_a_map_can_be_touched_and_left_from_low_down(sit, name):
    class OnMap(Host):
        def setup(self):
            return Setup(cloth=self.stage.assets.cloth(name))

    game = sit()
    night = LiveGame(game.host.game.opening, HonestBox(1), {}).begin(10_000)
    game.stage.show(scene := TableScene(OnMap(game.stage, night)))
    game.tap("explain")
    table = scene.table
    overlay, cloth = game.stage.top, table.layout.cloth
    grid = [(across / 8, down / 8) for across in range(1, 8) for down in range(1, 8)]
    touched = {
        subject.name
        for subject in overlay.subjects
        if any(
            subject_at(table.view, overlay.subjects, subject.rect.at(*at)) == subject for at in grid
        )
    }
    fixtures = {n for n in cloth.fixtures if not n.startswith(("seat", "clock", "slip", "board"))}
    assert touched >= {*fixtures, *(place.name for place in cloth.places), "deal", "chip-5"}
    assert min(c.rect.y for c in overlay.controls() if c.role == "button") >= 0.6 * 1080
    game.tap("done")
    assert game.stage.top is scene


def test_the_answers_follow_the_play(sit):
    game = sit("QD 5H QS QC QH 2C 2D")
    assert answer(game, "box") == "The soda"
    for held, place in (("chip-5", "Q"), ("chip-5", "A"), ("chip-5", "4-5-10@4"), ("bar", "A")):
        game.drag(held, place)
    game.click("4-5-10@4", "heel")
    play(game, 1)
    game.drag("copper", "A")
    game.settle()
    pieces = {piece.stack.spot.name: piece for piece in game.table.view.pieces}
    assert answer(game, pieces["4-9"].centre) == "A heeled stack"
    assert answer(game, pieces["A"].tokens["coppered"].centre) == "The copper"
    assert answer(game, "Q") == "A parlay"
    assert answer(game, "loser-pile") == "The loser"
    play(game, 1)
    assert (answer(game, "Q"), answer(game, "speech")) == ("A dead card", "A split")
    play(game, 22)
    assert answer(game, "card KC") == "One of the last three"
    play(game, 1)
    assert answer(game, "box") == "The hock"


def test_the_piles_swap_with_the_house(sit):
    game = sit(rules="maskelyne")
    play(game, 1)
    assert answer(game, "loser-pile") == "The winner"
    assert answer(game, "box") == "The loser, in the box"


def test_keys_reach_every_kind_of_thing_and_nothing_is_played(sit):
    game = sit()
    before = game.host.game.table
    game.click("explain")
    overlay, seen = game.stage.top, set()
    game.key("tab")
    for _ in range(len(game.stage.targets()) - 1):
        game.key("tab")
        glow = [i for i in overlay.paint() if isinstance(i, Shape) and i.kind == "glow"]
        assert glow[0].rect.holds(game.point(game.stage.focused))
        seen.add(overlay.subject.topic)
    assert seen == {subject.topic for subject in overlay.subjects}
    game.tap("about deal")
    game.key("escape")
    assert (game.stage.top, game.host.game.table) == (game.scene, before)
