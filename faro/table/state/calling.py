"""The last turn: three cards come forward over the layout, and two taps name their order."""

from faro.content.cloth import Point, Rect
from faro.gui.geometry import column, row
from faro.rules.calls import order_of, possible_orders
from faro.rules.cards import RANK_OF, Card
from faro.rules.spots import Order, Wager, spot_on
from faro.rules.table import Table

_COMING_SECONDS = 0.5


class Calling:
    is_plain = False  # the cards are called first and second, and not loser and winner

    def __init__(self) -> None:
        self.cards: tuple[Card, ...] = ()
        self.is_open = False
        self.first: Card | None = None
        self.forward = 0.0  # how far the cards have come, from 0 to 1

    def begin(self, table: Table) -> None:
        self.cards = tuple(sorted(table.unseen_cards, key=RANK_OF.__getitem__))
        self.open()

    def end(self) -> None:
        self.cards, self.is_open = (), False

    def open(self) -> None:
        self.is_open, self.first, self.forward = True, None, 0

    def shut(self) -> None:
        self.is_open = False

    def update(self, seconds: float) -> bool:
        coming = self.is_open and self.forward < 1
        self.forward = min(1, self.forward + seconds / _COMING_SECONDS)
        return coming

    def pick(self, card: Card) -> Order | None:
        """The order that this tap completes. A second tap on the first card takes it back."""
        first, self.first = self.first, None if self.first else card
        return order_of(first, card, self.cards) if first and first != card else None

    def card_rects(self, board: Rect) -> dict[Card, Rect]:
        room = self._cards_room(board)
        cells = row(room, len(self.cards), 20)
        height = min(room.h, cells[0].w * 1.4)
        return {
            card: Rect.around(cell.centre, height / 1.4, height)
            for card, cell in zip(self.cards, cells, strict=True)
        }

    def slots(self, board: Rect) -> dict[Order, Rect]:
        if not self.is_open:
            return {}
        orders = possible_orders(self.cards)
        room = _band(board, 0.555, 0.405)
        lines = column(Rect.around(room.centre, room.w, min(room.h, 280)), 3, 14)
        cells = [cell for line in lines for cell in row(line, len(orders) // 3 or 1, 14)]
        return dict(zip(orders, cells, strict=False))

    def slot_at(self, board: Rect, point: Point) -> Order | None:
        return next((o for o, slot in self.slots(board).items() if slot.holds(point)), None)

    def card_under(self, wager: Wager) -> Card | None:
        """The card that a bet on one rank has come forward with."""
        return next((card for card in self.cards if wager == spot_on([RANK_OF[card]])), None)

    def standing_point(self, board: Rect, wager: Wager) -> Point:
        """Where a bet on the covered layout is shown: on its card, or else with the others."""
        if card := self.card_under(wager):
            return self.card_rects(board)[card].at(0.5, 0.46)
        room = self.other_bets_room(board)
        return room.x + 52, room.centre[1]

    def other_bets_room(self, board: Rect) -> Rect:
        toggle, left = toggle_rect(board, True), board.x + 0.07 * board.w
        return Rect(left, toggle.centre[1] - 36, toggle.x - left - 10, 72)

    def _cards_room(self, board: Rect) -> Rect:
        return _band(board, 0.04, 0.49)


class Guessing(Calling):
    """The call for a newcomer: the three cards alone, and one guess beside them."""

    is_plain = True

    def __init__(self) -> None:
        super().__init__()
        self.guess: tuple[Card, Card] | None = None

    @property
    def order(self) -> Order | None:
        return order_of(*self.guess, self.cards) if self.guess else None

    def end(self) -> None:
        super().end()
        self.guess = None

    def pick(self, card: Card) -> Order | None:
        first, order = self.first, super().pick(card)
        self.guess = (first, card) if first and order else None
        return order

    def slots(self, board: Rect) -> dict[Order, Rect]:
        stake = Rect.around(guess_columns(board)[2].at(0.5, 1), 56, 56).moved(0, -42)
        return {self.order: stake} if self.is_open and self.order else {}

    def other_bets_room(self, board: Rect) -> Rect:
        title = guess_columns(board)[0]
        return Rect(title.x, title.bottom - 72, title.w, 72)

    def _cards_room(self, board: Rect) -> Rect:
        return guess_columns(board)[1]


class SharedCalling(Calling):
    """The call for several: every order has a large place, to which each brings a chip."""

    is_plain = True

    def slots(self, board: Rect) -> dict[Order, Rect]:
        if not self.is_open:
            return {}
        orders, room = possible_orders(self.cards), self._rooms(board)[1]
        lines = 2 if len(orders) > 3 and room.w < 4 * room.h else 1
        room = Rect.around(room.centre, room.w, min(room.h, 300 * lines))
        columns = row(room, len(orders) // lines, 10)
        return dict(zip(orders, (c for r in columns for c in column(r, lines, 10)), strict=True))

    def _cards_room(self, board: Rect) -> Rect:
        return self._rooms(board)[0]

    def _rooms(self, board: Rect) -> tuple[Rect, Rect]:
        """For the cards and the orders. A long, low board has them at its foot, in reach."""
        room = board.grown(-30, -26)
        if board.w > 5 * board.h:
            room = Rect(room.x, board.bottom - 0.65 * board.h, room.w, 0.61 * board.h)
        cards = room._replace(w=room.w * (0.26 if board.w > 5 * board.h else 0.36))
        return cards, room._replace(x=cards.right + 24, w=room.w - cards.w - 24)


def guess_columns(board: Rect) -> tuple[Rect, Rect, Rect]:
    """Room for the title, for the three cards and for the guess."""
    height = min(board.h - 76, 350)
    cards = Rect.around(board.centre, min(height * 2.2 + 40, board.w * 0.53), height)
    side = cards.x - board.x - 68
    return (
        Rect(board.x + 44, cards.y, side, height),
        cards,
        Rect(cards.right + 24, cards.y, side, height),
    )


def heading_rect(board: Rect) -> Rect:
    return Rect(board.x + 40, board.y + 0.11 * board.h - 12, board.w - 80, max(0.17 * board.h, 70))


def toggle_rect(board: Rect, is_open: bool) -> Rect:
    """Shut, it keeps to the corner of the board that has no spots."""
    if is_open:
        return Rect.around((board.centre[0], board.bottom - 0.06 * board.h - 24), 400, 56)
    return Rect(board.x + 16, board.y + 16, min(150, board.w / 7), 84)


def _band(board: Rect, left: float, width: float) -> Rect:
    top, bottom = heading_rect(board).bottom + 8, toggle_rect(board, True).y - 14
    return Rect(board.x + left * board.w, top, width * board.w, bottom - top)
