"""What follows a turn once it has been told: a remark, an explanation, the bell and a cheer."""

from typing import TYPE_CHECKING

from faro.punters.talk import is_big_win
from faro.rules.events import Settled
from faro.rules.spots import Order
from faro.stage.table.own_results import gain_of, own_results
from faro.stage.table.speech import term_to_explain

if TYPE_CHECKING:
    from faro.stage.table.scene import TableScene


def mark_the_turn(scene: "TableScene") -> None:
    stage, shown, asides = scene.stage, scene.dealing.shown, scene.asides
    asides.hear_talk(shown, stage.props.punters)
    known = stage.settings.explained
    term = term_to_explain(shown, known)
    if term and scene.host.offers("notes") and not scene.calling.is_open:
        asides.explain(stage.words, term)
        stage.change(explained=(*known, term))
    called_it = [
        event.punter
        for event in shown.act
        if isinstance(event, Settled) and isinstance(event.spot, Order) and event.gain > 0
    ]
    if called_it:
        stage.sound("bell")
    won_big = is_big_win(gain_of(own_results(shown, None)), shown.table)
    if scene.host.offers("cheer") and (won_big or shown.player in called_it):
        asides.cheer = 0
