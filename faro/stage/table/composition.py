"""The order in which the table's painters work, from the cloth up to the chip in the hand."""

from typing import TYPE_CHECKING

from faro.stage.buttons import Button
from faro.stage.motion import between, eased
from faro.stage.painters import bank, calls, cards, cloth, company, keeper, rail, stacks
from faro.stage.painters.dealers_hand import dealers_hand
from faro.stage.painters.results import results
from faro.stage.painters.winnings import winnings
from faro.stage.picture import Item, Text
from faro.stage.remembered import Remembered
from faro.stage.table.beats import DRAWING
from faro.stage.table.drops import Drop
from faro.stage.table.held import control_of, on_rail
from faro.stage.table.own_results import own_results
from faro.stage.table.slip import paint_slip
from faro.stage.table.speech import dealers_speech
from faro.stage.table.stack_menu import Popup
from faro.stage.table.view import View

if TYPE_CHECKING:
    from faro.stage.table.scene import TableScene

_ABOVE_FINGER = 72


class Composition:
    def __init__(self, scene: "TableScene") -> None:
        self._scene = scene
        self._remembered = Remembered()

    def picture(self) -> list[Item]:
        scene, view = self._scene, self._scene.view
        aim = scene.hand.aim
        drop = scene.betting.preview(*aim) if aim else Drop()
        buttons = scene.buttons()
        slip = paint_slip(view.layout, scene.slip_for(drop) if drop.says else scene.asides.slip)
        # A host's own passing shows would hang under a sheet too, but may point into a popup.
        covered = scene in scene.stage.scenes[:-1] and not isinstance(scene.stage.top, Popup)
        over = [] if covered else scene.host.paint_over()
        return [
            *self._furniture(view),
            *self._pile_labels(view, [*slip, *over]),
            *scene.presses.paint([button for button in buttons if button.name != "calling"]),
            *self._layout(view, drop, [button for button in buttons if button.name == "calling"]),
            *keeper.paper_tab(view, scene.tab_out),
            *(company.talk(view, *scene.asides.talk) if scene.asides.talk else ()),
            *scene.host.paint(),
            *self._cards(view),
            *slip,
            *self._in_motion(view),
            *over,
        ]

    def _furniture(self, view: View) -> list[Item]:
        scene, playback = self._scene, self._scene.dealing.playback
        table, host, chosen = view.table, scene.host, control_of(scene.hand.chosen)
        setting, offered, dealer = (view.layout, view.words), scene.offered, host.dealer()
        hovering = scene.hand.hovering if not scene.hand.grips else None
        hovered = control_of(on_rail(view, hovering, offered)) if hovering else None
        beads = host.beads(playback.beads)
        beat = playback.beat
        if beat and not playback.moves:  # no card is seen on its way, so none is named
            beat = beat._replace(about=None)
        speech = host.speech(dealers_speech(view.words, view.shown, beat, scene.dealing.running))
        return [
            *self._remembered(
                "keeper",
                (setting, table.seen, beads),
                lambda: [*keeper.case_keeper(view, beads), *keeper.key_to_letters(view)],
            ),
            *self._remembered(
                "table",
                (setting, table, offered, chosen, hovered, dealer),
                lambda: [
                    *cloth.lettering_and_dead_cards(view),
                    *bank.dealer(view, dealer),
                    *bank.check_rack(view, host.game.opening.bank),
                    *bank.limit_card(view),
                    *company.seats(view),
                    *(rail.purse(view) if host.offers("purse") else ()),
                    *rail.chips_and_tokens(view, offered, chosen, hovered),
                ],
            ),
            *self._remembered("speech", (setting, speech), lambda: bank.speech_card(view, speech)),
        ]

    def _layout(self, view: View, drop: Drop, toggle: list[Button]) -> list[Item]:
        scene, playback = self._scene, self._scene.dealing.playback
        beat = playback.beat
        told = scene.shows_result and not (beat and beat.motion in DRAWING)
        items: list[Item] = []
        if view.calling.is_open:
            stake = scene.betting.call_stake if scene.host.offers("stacks") else 0
            items += calls.call_board(view, stake, playback.moves)
        elif drop.stack:
            items += cloth.covered_cards(view, drop.stack)
        elif told:
            items += cloth.cards_of_the_turn(view)
        items += scene.presses.paint(toggle)
        in_hand = [held for held, _ in scene.hand.carried]
        in_hand += [slide.held for slide in scene.betting.sliding]
        items += self._remembered(
            "stacks",
            (view.words, view.pieces, in_hand, view.calling.is_open, tuple(view.shown.seats)),
            lambda: stacks.lying(view, in_hand),
        )
        if drop.stack:
            items += stacks.resting_place(view, drop.stack)
        if told:
            story = view.words, view.pieces, view.shown.act, beat, view.calling.is_open
            items += self._remembered("results", story, lambda: results(view, beat))
        return items

    def _pile_labels(self, view: View, over: list[Item]) -> list[Text]:
        """A slip may borrow their room, and would leave their ends sticking out."""
        table, playback = view.table, self._scene.dealing.playback
        beat = playback.beat if playback.moves else None
        changing = beat is not None and beat.motion in ("clear", "draw", "hock", "gather")
        labels = self._remembered(
            "labels",
            (view.layout, view.words, table, changing),
            lambda: cards.pile_labels(view, changing),
        )
        slips = [item.rect for item in over if isinstance(item, Text) and item.plate]
        return [label for label in labels if not any(s.holds(label.rect.centre) for s in slips)]

    def _cards(self, view: View) -> list[Item]:
        playback = self._scene.dealing.playback
        beat = playback.beat if playback.moves else None
        return cards.box_and_piles(view, beat, playback.progress, self._scene.host.riffles_evenly())

    def _in_motion(self, view: View) -> list[Item]:
        scene, playback = self._scene, self._scene.dealing.playback
        beat = playback.beat if playback.moves else None
        by_hand = scene.host.dealer().shows_hand and not playback.is_hurried
        items = [
            *(dealers_hand(view, beat, playback.progress) if by_hand else ()),
            *stacks.settling(view, beat, playback.progress),
        ]
        if (cheer := scene.asides.cheer) is not None:
            items += winnings(
                view, own_results(view.shown, None), cheer if playback.moves else None
            )
        for reach in playback.reaches:
            items += stacks.reaching(view, reach)
        for slide in scene.betting.sliding:
            point = between(slide.start, slide.end, eased(slide.progress))
            items += stacks.in_the_hand(view, slide.held, point)
        for held, grip in scene.hand.carried:
            x, y = grip.point
            items += stacks.in_the_hand(view, held, (x, y - _ABOVE_FINGER * grip.is_finger))
        return items
