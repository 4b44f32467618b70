"""What the turn did to each of the player's stacks, written where it hides nothing that matters."""

from collections.abc import Iterator

from faro.content.cloth import Point, Rect
from faro.gui.geometry import clearest
from faro.gui.picture import Item, Shape, Sprite, Style, Text, text
from faro.gui.theme import Colour
from faro.rules.events import Settled
from faro.rules.money import signed_dollars
from faro.rules.spots import Order
from faro.table.paint.chips import ink_on, tag, tag_size
from faro.table.paint.cloth import cards_of_the_turn
from faro.table.paint.stacks import lying
from faro.table.paint.turning import facing
from faro.table.state.beats import Beat
from faro.table.state.pieces import OWN_SIZE
from faro.table.state.rails import Rail
from faro.table.state.view import View

_SHARED = Style("bold", 23, "light")


def results(view: View, beat: Beat | None) -> list[Item]:
    items: list[Item] = []
    taken: list[Rect] = []
    for event in (*view.shown.act, *(beat.lands if beat else ())):
        if not isinstance(event, Settled) or event.punter not in view.shown.players:
            continue
        stack = view.shown.stack_before(event)
        if not stack or isinstance(stack.spot, Order) != view.calling.is_open:
            continue
        words = signed_dollars(event.gain) if event.gain else view.words("cloth.stands")
        point = view.point_of(stack)
        if rail := view.rails.get(event.punter):
            items += _in_rails_colour(rail, f"{rail.letter(view.words)} {words}", point)
            continue
        taken = taken or list(worth_seeing(view))
        rooms = _rooms(view, point, tag_size(words))
        place = view.layout.place_at(point)
        if place and place.kind == "panel" and not view.calling.is_open:
            rooms = [room for room in rooms if room.centre[1] < point[1]]
            light: Colour = "highlight" if event.gain > 0 else "alert"
            items += [Shape("glow", place.zone.bounds, light, radius=2)] if event.gain else []
        room = clearest(rooms, [*taken, *_other_cards(view, point)])
        taken.append(room)
        colour: Colour = "cheer" if event.gain > 0 else "alert" if event.gain else "light"
        items.append(tag(room.centre, words, colour))
    return items


def _in_rails_colour(rail: Rail, words: str, stack: Point) -> list[Item]:
    """Neighbours' are set one higher and one lower, so that they do not overlap."""
    width, height = tag_size(words, _SHARED.size)
    rect = Rect.around(stack, width - 8, height).moved(0, height * (rail.number % 2 - 0.5))
    plate = Shape("box", rect, rail.colour, radius=6), Shape("box", rect, "light", 2, 6)
    label = text(rect, words, _SHARED.inked(ink_on(rail)))
    return facing([*plate, label], rect.centre, 180 * (rail.angle == 180))


def worth_seeing(view: View) -> Iterator[Rect]:
    """Chips, tokens, tags, the cards' corner indices and the words on the panels."""
    on_layout = not view.calling.is_open
    for item in (*lying(view, ()), *(cards_of_the_turn(view) if on_layout else ())):
        if isinstance(item, Sprite):
            yield item.rect.grown(-item.rect.w * 0.08)
        elif isinstance(item, Text) and item.plate:
            width, height = tag_size(item.runs[0].text, item.runs[0].style.size)
            x = item.rect.x + width / 2 if item.align == "left" else item.rect.centre[0]
            yield Rect.around((x, item.rect.centre[1]), width, height)
    for place in view.layout.places if on_layout else ():
        bounds = place.zone.bounds
        if place.kind == "card":
            yield Rect(bounds.x, bounds.y, bounds.w * 0.27, bounds.h * 0.27)
        elif place.kind == "panel":
            yield bounds.grown(-12, -6)


def _other_cards(view: View, stack: Point) -> list[Rect]:
    """A tag in the middle of one would seem to be that card's."""
    cards = () if view.calling.is_open else view.layout.cards.values()
    bounds = (card.zone.bounds for card in cards if not card.zone.holds(stack))
    return [rect.grown(-rect.w * 0.3, -rect.h * 0.25) for rect in bounds]


def _rooms(view: View, stack: Point, size: tuple[float, float]) -> list[Rect]:
    """Best first: where the stack was, then under it, over it and beside it."""
    (x, y), reach = stack, OWN_SIZE * view.layout.unit / 2
    across, down = reach + size[0] / 2 + 2, reach + size[1] / 2 + 4
    near = (0, 0), (0, down + 6), (0, -down), (0, down + 20), (across, 0), (-across, 0)
    steps = *near, (0, -down - 20), (0, down + 44)
    return [Rect.around((x + dx, y + dy), *size) for dx, dy in steps]
