"""What a shared table adds to the picture: the rails, the dealer's card and the pointing hand."""

from collections.abc import Mapping, Sequence
from math import dist

from faro.content.cloth import Point, Rect
from faro.gui.controls import Control, Presses
from faro.gui.geometry import enclosing
from faro.gui.motion import between, eased, part
from faro.gui.picture import Item, Shape
from faro.gui.theme import Colour
from faro.kiosk import guidance
from faro.kiosk.coach import has_guessed, likely_card
from faro.kiosk.seats.chair import Chair
from faro.kiosk.seats.party import Party
from faro.kiosk.seats.rail import ROOM_FOR_A_SENTENCE, Note, empty_rail, taken_rail, win
from faro.kiosk.seats.telling import Prompt, gains, outcome
from faro.rules.money import Cents, dollars, signed_dollars
from faro.table.paint.pointer_hint import LEVEL_HAND, rect_named
from faro.table.paint.stacks import in_the_hand
from faro.table.state.rails import CHIP, turned
from faro.table.state.speech import dealers_speech
from faro.table.state.table_state import TableState
from faro.table.state.view import View

_MOTTOS_HEIGHT = 52
_SHOWINGS, _SHOWING_SECONDS = 3, 1.6  # then the hand is still, within the five seconds of WCAG
_DOTS_APART = 30
_DOT: tuple[tuple[int, Colour], ...] = (16, "shadow"), (11, "highlight")


def for_everyone(
    table: TableState, prompt: Prompt | None, news: Mapping[str, Cents], knows_rule: bool
) -> list[Item]:
    view = table.view
    items = [*guidance.turns_left(view), *_motto(view, knows_rule)]
    cards = dealers_speech(view.words, view.shown, table.dealing.playback.beat).texts(view.words)[0]
    each = (outcome(view, *gain).replace(" ", "\N{NO-BREAK SPACE}") for gain in news.items())
    results, slip = " ".join(each), table.messages.slip
    if prompt:
        told = prompt.told.text(view.words) if prompt.told else results or cards
        told = slip.says if slip and slip.refused else told  # everyone is looking at the dealer
        items.append(guidance.instruction(view, told, prompt.asked.text(view.words)))
    elif news:
        items.append(guidance.headline(view, cards, results, min(news.values())))
    return items


def rail_of(
    chair: Chair,
    party: Party,
    prompt: Prompt | None,
    news: Mapping[str, Cents],
    buttons: Sequence[Control],
    presses: Presses,
) -> list[Item]:
    if chair.is_playing:
        return taken_rail(chair, _note(chair, party, prompt, news), buttons, presses)
    words, has_a_purse = chair.view.words, (chair.kept or 0) >= chair.chip.amount
    invitation = "new_purse" if chair.is_taken else "come_back" if has_a_purse else "join"
    return empty_rail(words, chair.rail, words(f"seats.{invitation}"))


def early_chips(party: Party) -> list[Item]:
    return [
        item
        for chair in party.chairs
        for held, point, _ in chair.early
        for item in in_the_hand(chair.view, held, point)
    ]


def wins(view: View, progress: float, moves: bool) -> list[Item]:
    risen = eased(part(progress, 0, 0.2)) if moves else 1
    won = ((view.rails[player], gain) for player, gain in gains(view, None).items() if gain > 0)
    cards = [place.zone.bounds for place in view.layout.cards.values()]
    return [item for rail, gain in won for item in win(rail, gain, risen, cards)]


class Demonstration:
    """The hand shows a newcomer where to join, and then how a chip is dragged to a card."""

    def __init__(self) -> None:
        self.focus = ""  # where the keys start
        self._chair: Chair | None = None
        self._end: Point | None = None
        self._seconds = 0.0

    def update(self, seconds: float, party: Party, prompt: Prompt | None) -> bool:
        """Says whether the hand is moving."""
        ask, keys, was = prompt.ask if prompt else "", party.at_keys, (self._chair, self._end)
        self.focus = _start_for(keys) if keys and prompt else ""
        new = (c for c in party.seated if not (c.has_bet or c.holds_something or c is keys))
        self._chair = party.chairs[0] if ask == "join" else next(new, None)
        view = self._chair.view if self._chair and ask == "bet" else None
        card = rect_named(view, likely_card(view) or "") if view else None
        self._end = card.centre if card else None
        self._chair = self._chair if card or ask == "join" else None
        self._seconds = self._seconds + seconds if was == (self._chair, self._end) else 0
        return bool(self._chair) and self._seconds - seconds < _SHOWINGS * _SHOWING_SECONDS

    def paint(self, moves: bool) -> list[Item]:
        if not (chair := self._chair):
            return []
        start, tilt = chair.rail.part(CHIP).centre, chair.rail.angle
        showings = self._seconds / _SHOWING_SECONDS
        along = eased(part(showings % 1, 0.15, 0.8)) if moves and showings < _SHOWINGS else 0
        if not self._end:
            edge = turned((start[0] + 24, start[1]), start, tilt)
            return [LEVEL_HAND.at(edge, tilt + (180 if chair.rail.is_narrow else 120), flip_y=True)]
        count, tip = int(dist(start, self._end) / _DOTS_APART), between(start, self._end, along)
        dots = (between(start, self._end, at / count) for at in range(2, count + 1))
        return [
            *(
                Shape("oval", Rect.around(dot, side, side), colour)
                for dot in dots
                for side, colour in _DOT
            ),
            *(in_the_hand(chair.view, chair.chip, tip) if 0 < along < 1 else ()),
            LEVEL_HAND.at(tip, tilt + 120, flip_y=True),
        ]


def _start_for(keys: Chair) -> str:
    """On something to bet on, until a bet is down, and then on Deal."""
    view = keys.view
    if orders := view.calling.slots(view.layout.board):
        return "" if has_guessed(view) else f"call {next(iter(orders))}"
    return "" if keys.staked else likely_card(view) or ""


def _note(chair: Chair, party: Party, prompt: Prompt | None, news: Mapping[str, Cents]) -> Note:
    """A long rail repeats the dealer's words, which its visitor may have upside down."""
    words = chair.view.words
    if chair in party.awaited:
        return Note(words("seats.last_bets", count=party.deals_in), "highlight", True)
    if (seconds := party.leaves_in(chair)) is not None:
        return Note(words("seats.still_there", count=seconds), "highlight", True)
    is_long = chair.rail.parts["note"].w >= ROOM_FOR_A_SENTENCE
    if prompt and is_long:
        return Note(prompt.asked.text(words))
    if chair.deals_asked:
        return Note(words("seats.ready"), "gilt")
    if not prompt and (gain := news.get(chair.player)) is not None and (gain or is_long):
        told = outcome(chair.view, chair.player, gain) if is_long else signed_dollars(gain)
        return Note(told, "cheer" if gain > 0 else "alert" if gain else "light")
    told, amount = ("staked", chair.staked) if chair.staked else ("a_chip", chair.chip.amount)
    return Note(words(f"seats.{told}", amount=dollars(amount)))


def _motto(view: View, knows_rule: bool) -> list[Item]:
    """Under the cards or over them, if the board has room there."""
    board, is_calling = view.layout.board.grown(-16), view.calling.is_open
    slots = [*view.calling.slots(view.layout.board).values()]
    taken = enclosing(slots or [place.zone.bounds for place in view.layout.cards.values()])
    below = board._replace(y=taken.bottom, h=board.bottom - taken.bottom)
    above = board._replace(h=taken.y - board.y - 30 * (not is_calling))  # which is for the tags
    room = max(below, above, key=lambda room: room.h)
    if room.h < _MOTTOS_HEIGHT:
        return []
    if knows_rule and not is_calling and (dark := guidance.dark_cards(view, room)):
        return dark
    rule = guidance.the_rule(view.words, view.table.rules)
    return [guidance.painted(room, view.words("call.guess.title") if is_calling else rule)]
