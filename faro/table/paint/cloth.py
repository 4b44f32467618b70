"""The layout: what is painted on it, its dead cards, and the light on the cards that matter."""

from faro.content.cloth import Rect
from faro.gui.picture import Backdrop, Item, Run, Shape, Style, Text, sprite_of
from faro.gui.theme import Colour
from faro.rules.cards import RANK_OF, Rank
from faro.rules.spots import Spot
from faro.rules.stacks import Stack
from faro.table.paint.chips import tag
from faro.table.state.layout import Layout
from faro.table.state.view import View

_STANDING = {"rack": 3, "case-keeper": 3, "box": 3}
_PANEL_TITLE = Style("display", 27, "gilt", tracking=0.06)
_PANEL_RULE = Style("regular", 21, "light")


def backdrop(layout: Layout) -> Backdrop:
    cloth = layout.cloth
    sprites = [sprite_of(picture) for picture in cloth.scenery]
    sprites += [
        sprite_of(place.zone.picture, 1 if place.kind == "card" else 0)
        for place in layout.places
        if place.zone.picture
    ]
    for name, height in _STANDING.items():
        if (zone := cloth.fixtures.get(name)) and zone.picture:
            sprites.append(sprite_of(zone.picture, height))
    return Backdrop(tuple(sprites), str(cloth.margin)) if cloth.margin else Backdrop(tuple(sprites))


def lettering_and_dead_cards(view: View) -> list[Item]:
    piles = (view.layout.cloth.fixtures[name].bounds for name in ("soda-pile", "loser-pile"))
    items: list[Item] = [
        item
        for pile in piles
        if not view.table.turns  # or its corners would stick out from under the soda
        for item in (
            Shape("box", pile.grown(-6), "shadow", radius=4, opacity=0.14),
            Shape("box", pile.grown(-6), "gilt", 2, 4, 0.55),
        )
    ]
    for place in view.layout.places:
        rect = place.zone.bounds
        if place.kind == "panel":
            name = place.spot.name.replace("-", "_")
            title = Run(view.words(f"panel.{name}.title").upper(), _PANEL_TITLE)
            rule = Run(view.words(f"panel.{name}.rule"), _PANEL_RULE)
            room = rect.grown(-7, -2)
            if view.own(place.spot):  # the stack takes the right-hand end
                items.append(Text(room._replace(w=room.w * 0.72), (title,)))
            else:
                items.append(Text(room, (title, rule)))
        elif place.kind == "card" and view.table.is_open and view.table.is_dead(place.spot):
            items.append(Shape("box", rect.grown(1), "shadow", opacity=0.6))
    return items


def covered_cards(view: View, stack: Stack) -> list[Item]:
    """Lights all that a bet would cover, before it is made. A card that must lose says so."""
    spot = stack.spot
    if not isinstance(spot, Spot):
        return []
    place = view.layout.placement_of(spot, stack.place).place
    items = [_glow(place.zone.bounds, "highlight")] if place.kind == "panel" else []
    for rank in spot.ranks:
        if view.table.unseen[rank]:
            wins = (spot.sign[rank] > 0) != stack.coppered
            items += lit(view, rank, wins, "" if wins else view.words("cloth.to_lose"))
    return items


def cards_of_the_turn(view: View) -> list[Item]:
    turn = view.shown.turn
    if not turn:
        return []
    loser, winner = (RANK_OF[card] for card in view.table.loser_and_winner(turn.first, turn.second))
    if loser == winner:
        return lit(view, loser, False, view.words("cloth.split"))
    return [
        *lit(view, loser, False, view.words("cloth.loses")),
        *lit(view, winner, True, view.words("cloth.wins")),
    ]


def lit(view: View, rank: Rank, wins: bool, label: str) -> list[Item]:
    rect = view.layout.cards[rank].zone.bounds
    colour: Colour = "highlight" if wins else "alert"
    return [_glow(rect, colour), *([tag(rect.at(0.5, -0.11), label, colour)] if label else [])]


def _glow(rect: Rect, colour: Colour) -> Item:
    return Shape("glow", rect, colour, radius=2)
