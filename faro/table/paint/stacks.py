"""The stacks on the cloth, in the hand, and on their way to and from it."""

from collections.abc import Sequence

from faro.content.cloth import Point, Rect
from faro.gui.motion import arc, between, eased, part
from faro.gui.picture import Item, Shape
from faro.rules.events import Returned, Settled
from faro.rules.stacks import Stack
from faro.table.paint.chips import chips, figure_of, marker, money, piece, pile, ties, token
from faro.table.state.beats import Beat
from faro.table.state.chips import COLOURS, pile_of
from faro.table.state.counting import FLIGHT, HOMEWARD, payout, wins_paid
from faro.table.state.held import TOKEN_CONTROLS, Chip, Held, Lifted, Marker, Token
from faro.table.state.pieces import OTHERS_SIZE, OWN_SIZE, Piece
from faro.table.state.playback import Reach
from faro.table.state.view import View

LIFTED = 9
RAKED = 0.3, 0.85  # the share of its beat in which a loss moves, once the dealer's hand is on it
SET_DOWN = 0.4  # when a win is beside its stack
_TOSS = 40  # how high a chip that is counted out rises on its way


def lying(view: View, in_hand: Sequence[Held]) -> list[Item]:
    """All that is on the cloth, but for what a hand has taken off it."""
    items = [] if in_hand else ties(view)
    for here in view.pieces_in_sight:
        own = here.stack.punter == view.player
        if own and any(_is_lifted(here, held) for held in in_hand):
            continue
        lifted = (h.mark for h in in_hand if isinstance(h, Token) and h.off == here)
        items += piece(view, here, without=next(lifted, None))
    return items


def in_the_hand(view: View, held: Held, point: Point) -> list[Item]:
    size = OWN_SIZE * view.layout.unit
    if isinstance(held, Chip) and view.rails:
        return money(view, view.player, held.amount, point, max(size, OWN_SIZE), LIFTED)
    if isinstance(held, Chip):
        return chips(COLOURS[held.control], point, size + 6, figure_of(held.amount), shadow=LIFTED)
    if isinstance(held, Token):
        return token(view, held.mark, Rect.around(point, 56, 56), LIFTED)
    if isinstance(held, Marker):
        return marker(view, point, size, None, LIFTED)
    stack = view.own(held.wager)
    return piece(view, Piece(stack, point, size + 6), shadow=LIFTED) if stack else []


def resting_place(view: View, stack: Stack) -> list[Item]:
    """A ring where the drop would come to rest."""
    size = (OTHERS_SIZE + 6 if view.rails else OWN_SIZE) * view.layout.unit
    ring = Rect.around(view.point_of(stack), size, size)
    return [Shape("oval", ring, "shadow", opacity=0.3), Shape("oval", ring, "highlight", 3)]


def reaching(view: View, reach: Reach) -> list[Item]:
    event, along = reach.event, eased(reach.progress)
    if reach.age < 0:
        return []
    punter, purse = event.punter, view.purse_point(event.punter)
    if event.put_down < 0:
        start = reach.origin or view.point_of(event.before[0])
        return _flying(view, punter, -event.put_down, between(start, purse, along))
    if not event.after:
        return []
    new = event.after[0]
    old = event.before[0] if event.before and event.before[0].spot != new.spot else None
    point = between(
        reach.origin or (view.point_of(old) if old else purse), view.point_of(new), along
    )
    if mark := TOKEN_CONTROLS.get(event.act):
        return token(view, mark, Rect.around(point, 36, 36), LIFTED)
    amount = old.amount if old else event.put_down
    return _flying(view, punter, amount, point) if amount else []


def settling(view: View, beat: Beat | None, progress: float) -> list[Item]:
    """Losses are raked to the rack, wins come out beside their stacks, and stakes go home."""
    items: list[Item] = []
    for event in beat.lands if beat else ():
        if not isinstance(event, Settled | Returned):
            continue
        stack = view.table.stack(event.punter, event.spot)
        if not stack:
            continue
        here, purse = view.point_of(stack), view.purse_point(event.punter)
        if isinstance(event, Returned):
            items += _flying(
                view, event.punter, event.amount, between(here, purse, eased(progress))
            )
        elif event.gain < 0 or (event.gain and event.punter != view.shown.player):
            point = settling_point(view, event, stack, progress)
            items += _flying(view, event.punter, abs(event.gain), point)
    return items + _counting_out(view, beat, progress) if beat else items


def settling_point(view: View, event: Settled, stack: Stack, progress: float) -> Point:
    """Where the chips of a loss or a win are, for them and for the hand that moves them."""
    here = view.point_of(stack)
    if event.gain < 0:
        return between(here, view.bank_point, eased(part(progress, *RAKED)))
    point = between(view.bank_point, _beside(here), eased(part(progress, 0, SET_DOWN)))
    return between(point, view.purse_point(event.punter), eased(part(progress, 0.62, 1)))


def _counting_out(view: View, beat: Beat, progress: float) -> list[Item]:
    """The player's chips come one by one, pile up beside the bets that won, and go to the purse."""
    count, wins = payout(beat, view.shown), wins_paid(beat, view.shown.player)
    age, size = progress * beat.seconds, OWN_SIZE * view.layout.unit
    homeward = eased(part(age, beat.seconds - HOMEWARD, beat.seconds))
    items: list[Item] = []
    for number in range(count.chips):
        level, win = number // len(wins), wins[number % len(wins)]
        along = part(age - count.lands_at(number), -FLIGHT, 0)
        if not along or not (stack := view.table.stack(win.punter, win.spot)):
            continue
        x, y = between(view.bank_point, _beside(view.point_of(stack)), eased(along))
        x, y = between((x, y - _TOSS * arc(along)), view.purse_point(win.punter), homeward)
        colour = pile_of(2 * count.amount // count.chips, view.chips)[:1]  # near its share
        shadow = LIFTED if along < 1 else 2 * (not level)
        items += pile(colour, (x, y - level * along * size / 11), size, "", shadow)
    return items


def _beside(stack: Point) -> Point:
    return stack[0] + 34, stack[1] + 14


def _flying(view: View, punter: str, amount: int, point: Point) -> list[Item]:
    size = OWN_SIZE if punter == view.player else OTHERS_SIZE
    return money(view, punter, amount, point, size * view.layout.unit, LIFTED)


def _is_lifted(here: Piece, held: Held) -> bool:
    if isinstance(held, Marker):
        return held.spot == here.stack.spot and bool(held.off) and held.off == here.marker_on
    return isinstance(held, Lifted) and held.wager == here.stack.spot
