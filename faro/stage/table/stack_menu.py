"""A tap on one's own stack offers every action that applies to it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from faro.content.cloth import Rect
from faro.rules.commands import Bet, Move, Parlay, PunterCommand, Take
from faro.rules.decide import refusal_of
from faro.rules.money import dollars
from faro.rules.spots import Spot
from faro.stage import inks
from faro.stage.buttons import Button, button_at, row
from faro.stage.inputs import Touch
from faro.stage.painters.bank import speech_tail
from faro.stage.painters.chips import token
from faro.stage.picture import Item, Sprite, art, text
from faro.stage.scene import Scene
from faro.stage.stage import Stage
from faro.stage.table.drops import remarked, set_token, take_back
from faro.stage.table.held import TOKEN_CONTROLS, Held, Lifted, Marker
from faro.stage.table.layout import heeled_on
from faro.stage.table.phrases import bet_words
from faro.stage.table.pieces import Piece
from faro.stage.table.view import View

_CLEAR = 62  # of the stack's middle
_BUTTON, _GAP, _PAD, _TITLE = (262, 70), 8, 22, 66


class Choice(NamedTuple):
    name: str
    label: str
    does: PunterCommand | Held  # a command, or something to put in the hand for the next tap


def choices_for(view: View, piece: Piece, offers: Callable[[str], bool]) -> list[Choice]:
    stack, words = piece.stack, view.words
    if piece.marker_on:
        return list(_marker_choices(view, piece, offers))
    choices = list(_spot_choices(view, piece, offers)) if isinstance(stack.spot, Spot) else []
    everything = words("stack.take_all", amount=dollars(stack.amount))
    return [*choices, Choice("take", everything, take_back(stack))]


def _spot_choices(view: View, piece: Piece, offers: Callable[[str], bool]) -> Iterator[Choice]:
    stack, words, spot = piece.stack, view.words, piece.stack.spot
    assert isinstance(spot, Spot)
    more = Bet(stack.punter, spot, view.usual_chip, place=stack.place)
    if stack.paid:  # in the same place, so that the other choices stay where they are
        label = words("stack.parlay", amount=dollars(stack.paid))
        yield Choice("parlay", label, Parlay(stack.punter, spot))
    else:  # if it cannot be, the slip says why
        yield Choice("add", words("stack.add", amount=dollars(more.amount)), more)
    for control, mark in TOKEN_CONTROLS.items():
        if offers(control):
            name = f"un{control}" if stack.has(mark) else control
            yield Choice(
                name, words(f"stack.{name}"), set_token(piece, view, mark, not stack.has(mark))
            )
    lie = view.layout.lie_of(spot, stack.place)
    if lie.heeled:
        upright = Move(stack.punter, spot, lie.place.spot, lie.place.name)
        yield Choice("unheel", words("stack.unheel"), upright)
    elif lie.place.heel:
        tipped = Move(stack.punter, spot, lie.place.heel, heeled_on(lie.place))
        yield Choice("heel", words("stack.heel"), tipped)
    if lie.place.kind == "card" and not lie.markers and offers("marker"):
        yield Choice("marker", words("stack.marker"), Marker(spot))
    yield Choice("move", words("stack.move"), Lifted(spot))
    for amount in view.chips.values():
        some = Take(stack.punter, spot, amount)
        if amount < stack.amount and not refusal_of(view.table, some):
            yield Choice(f"take {amount}", words("stack.take", amount=dollars(amount)), some)


def _marker_choices(view: View, piece: Piece, offers: Callable[[str], bool]) -> Iterator[Choice]:
    words, spot = view.words, piece.stack.spot
    assert isinstance(spot, Spot)
    if offers("copper"):
        name = "uncopper" if piece.tokens else "copper"
        yield Choice(
            name, words(f"stack.{name}"), set_token(piece, view, "coppered", not piece.tokens)
        )
    yield Choice("move", words("stack.move"), Marker(spot, piece.marker_on))
    yield Choice(
        "unmark", words("stack.unmark"), remarked(view, piece.stack, piece.marker_on, None)
    )


class Popup(Scene):
    """A small card beside a stack, which a press anywhere else puts away. A button still acts."""

    rect: Rect

    def place_beside(self, piece: Piece, width: float, height: float, board: Rect) -> None:
        x, y = piece.centre
        left = (
            x + _CLEAR
            if x + _CLEAR + width <= board.right or x < _CLEAR + width
            else x - _CLEAR - width
        )
        top = min(max(y - height / 2, board.y), board.bottom - height)
        self.rect = Rect(left, max(top, 0), width, height)
        self._tail = self.rect.x + 2 if left > x else self.rect.right - 2, y

    def paint(self) -> list[Item]:
        x, y = self._tail
        tail = speech_tail((x, min(max(y, self.rect.y + 30), self.rect.bottom - 30)), 28)
        return [tail, Sprite(art("notice"), self.rect, 8, plate=True)]

    def touch(self, touch: Touch) -> None:
        if touch.act == "press" and not self.rect.holds(touch.point):
            self.back()
            beneath = self.stage.top
            if (button := button_at(beneath.buttons(), touch.point)) and button.look != "bare":
                beneath.touch(touch)
        else:
            super().touch(touch)


class StackMenu(Popup):
    def __init__(
        self,
        stage: Stage,
        view: View,
        piece: Piece,
        choices: list[Choice],
        choose: Callable[[Choice], None],
    ) -> None:
        super().__init__(stage)
        self._stack, self._choices, self._choose = piece.stack, choices, choose
        self._view, board = view, view.layout.board
        most_rows = max(1, int((board.h - _TITLE - 2 * _PAD + _GAP) // (_BUTTON[1] + _GAP)))
        self._columns = max(2, -(-len(choices) // most_rows))
        rows = -(-len(choices) // self._columns)
        width = self._columns * (_BUTTON[0] + _GAP) - _GAP + 2 * _PAD
        self.place_beside(
            piece, width, rows * (_BUTTON[1] + _GAP) - _GAP + _TITLE + 2 * _PAD, board
        )

    def paint(self) -> list[Item]:
        stack, room = self._stack, self.rect.grown(-_PAD)
        title = bet_words(self.words, stack.spot, stack.amount, stack.coppered)
        return [*super().paint(), text(room._replace(h=_TITLE - 6), title, inks.STRONG)]

    def picture(self) -> list[Item]:
        """A token lies on the corner of the button that puts it down or lifts it."""
        items = super().picture()
        for button in self.buttons():
            if mark := TOKEN_CONTROLS.get(button.name.removeprefix("un")):
                items += token(self._view, mark, Rect.around(button.rect.at(0.11, 0.36), 30, 30))
        return items

    def buttons(self) -> list[Button]:
        room = self.rect.grown(-_PAD)
        buttons = []
        for at, choice in enumerate(self._choices):
            line, place = divmod(at, self._columns)
            strip = Rect(room.x, room.y + _TITLE + line * (_BUTTON[1] + _GAP), room.w, _BUTTON[1])
            rect = row(strip, min(self._columns, len(self._choices) - line * self._columns), _GAP)[
                place
            ]
            action = partial(self._pick, choice)
            hint = f"stack.hint.{choice.name}"
            note = self.words(hint) if self.words.has(hint) else ""
            buttons.append(
                Button(choice.name, rect, choice.label, action, "dark", size=24, note=note)
            )
        return buttons

    def _pick(self, choice: Choice) -> None:
        self.back()
        self._choose(choice)
