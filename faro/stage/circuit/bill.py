"""The stage line's bill: the houses along the road, the purse, the goal and the best so far."""

from functools import partial
from typing import TYPE_CHECKING

from faro.content.cloth import Rect
from faro.game.circuit import Best, House, Stop, brought_to, house_after, house_of, next_stop
from faro.rules.money import dollars
from faro.stage import inks
from faro.stage.buttons import Action, Button, row
from faro.stage.circuit.nights import play_circuit, play_free
from faro.stage.circuit.standing import night_left, standing
from faro.stage.circuit.wording import best_place, goal_in_words
from faro.stage.painters.bank import portrait
from faro.stage.picture import Backdrop, Item, Run, Shape, Sprite, Style, Text, art, text
from faro.stage.scenes.pages import Pages
from faro.stage.scenes.question import Question
from faro.stage.scenes.sheet import SALOON, Sheet
from faro.stage.table.view import translated

if TYPE_CHECKING:
    from faro.stage.desktop import Desktop

_ACROSS = 3
_STORY = inks.ASIDE._replace(size=26)
_TERMS = Style("bold", 25, inks.INK, 24)
_FIGURE = inks.HEADING._replace(size=56)
_NOTE = inks.READING._replace(size=27)
_ROAD = 626  # below the top of the sheet's body


def open_circuit(desktop: "Desktop") -> None:
    desktop.put_away()
    desktop.show(Bill(desktop))


def honours(desktop: "Desktop", best: Best) -> list[tuple[str, str]]:
    """The ledger's line, once a night of the circuit has been played."""
    words, houses = desktop.words, desktop.props.houses
    if not best.house:
        return []
    return [
        (words("circuit.best.line", place=best_place(words, houses, best)), dollars(best.purse))
    ]


class Bill(Sheet):
    size = (1860, 1050)

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop)
        self._desktop, self._houses = desktop, desktop.props.houses
        self.progress = standing(desktop.store, self._houses)
        self.stop = next_stop(self._houses, self.progress)
        self._begin: tuple[str, Action | None] = (
            "next_night" if self.progress.house else "set_out",
            partial(play_circuit, desktop),
        )
        if saved := night_left(desktop.store):
            record, opening = saved.record, saved.record.opening
            house = house_of(self._houses, opening.house, brought_to(record))
            self.stop = Stop(house, record.table.worth(opening.player))
            # A second window may not stake the same purse again.
            self._begin = ("in_play", None) if saved.in_use else ("go_on", self._go_on)
        self._pages = Pages(_ACROSS, self._houses.index(self.stop.house))

    def backdrop(self) -> Backdrop:
        return SALOON

    def back(self) -> None:
        self._desktop.show_title()

    def heading(self) -> str:
        return self.words("circuit.title")

    def contents(self) -> list[Item]:
        body = self.body
        road = row(Rect(body.x, body.y + _ROAD - 52, body.w, 60), _ACROSS, 0)
        return [
            *(Sprite(art("houses/road/road"), stretch) for stretch in road),
            *(item for house, column in self._columns() for item in self._house(house, column)),
            *self._accounts(Rect(body.x, body.y + _ROAD + 24, body.w, body.h - _ROAD - 24)),
        ]

    def buttons(self) -> list[Button]:
        free_play = [
            Button(
                f"free {house.key}",
                Rect(column.right - 190, column.y + 456, 190, 56),
                self.words("circuit.free_play"),
                partial(play_free, self._desktop, house),
                size=25,
            )
            for house, column in self._columns()
        ]
        turners = self._pages.turners(len(self._houses))
        under_way = self.progress.house and self._begin[1]
        afresh = [("new_circuit", self._ask_to_start_again)] if under_way else []
        return [*self.footer(self._begin, *afresh, ("title", self.back), *turners), *free_play]

    def _go_on(self) -> None:
        if not self._desktop.take_up(night_left(self._desktop.store)):
            open_circuit(self._desktop)

    def _ask_to_start_again(self) -> None:
        purse, amount = dollars(self.stop.purse), dollars(self._houses[0].stake)
        self.stage.open(
            Question(
                self.stage,
                self.words("circuit.ask.title"),
                self.words("circuit.ask.text", purse=purse, amount=amount),
                ("new_circuit", partial(play_circuit, self._desktop, afresh=True)),
                no="keep_circuit",
            )
        )

    def _columns(self) -> list[tuple[House, Rect]]:
        page = self._pages.of(self._houses)
        full = page if len(page) == _ACROSS else self._houses[-_ACROSS:]
        return list(zip(full, row(self.body, _ACROSS, 48), strict=False))

    def _house(self, house: House, column: Rect) -> list[Item]:
        words, rules = self.words, house.rules
        view = column.moved(0, 4)._replace(h=column.w * 280 / 520)
        dealer = Rect(column.x - 6, view.bottom - 112, 104, 130)
        terms = (
            words("circuit.limits", minimum=dollars(rules.minimum), limit=dollars(rules.limit)),
            words("bank.fortune", amount=dollars(house.bank)),
        )
        name = Rect(dealer.right + 6, view.bottom + 2, column.w - 2 * dealer.w + 4, 50)
        return [
            Sprite(house.picture, view, cut="cropped"),
            *portrait(house.dealer_portrait, dealer),
            text(name, translated(house.name, words), inks.HEADING),
            text(column.moved(0, 346)._replace(h=102), translated(house.story, words), _STORY),
            Text(
                Rect(column.x, column.y + 450, column.w - 200, 68),
                tuple(Run(term, _TERMS) for term in terms),
                "left",
            ),
            *self._milepost(house, column),
        ]

    def _milepost(self, house: House, column: Rect) -> list[Item]:
        """The sign gives the house's stake, and the coach waits at the player's own."""
        x, y = column.centre[0], column.y + _ROAD
        ahead = house.stake - self.stop.house.stake
        state = "here" if house == self.stop.house else "stake" if ahead > 0 else "passed"
        sign = Rect.around((x + 130 * (state == "here"), y - 62), 230, 46)
        lettering = self.words(f"circuit.sign.{state}", amount=dollars(house.stake))
        items: list[Item] = [
            Shape("box", Rect(sign.centre[0] - 3, sign.y, 6, y - 10 - sign.y), inks.INK),
            Shape("box", sign, inks.GREEN_INK if state == "here" else inks.INK, radius=3),
            Shape("box", sign.grown(-4), inks.PAPER, 1),
            text(sign.grown(-10, -5), lettering, inks.NAME._replace(size=26)),
        ]
        if state == "here":
            items.append(Sprite(art("houses/road/coach"), Rect(x - 246, y - 100, 250, 100)))
        return items

    def _accounts(self, rect: Rect) -> list[Item]:
        words, best, houses = self.words, self.progress.best, self._houses
        best_runs = [Run(words("circuit.best.none"), _NOTE)]
        if best.house:
            place = best_place(words, houses, best)
            if best.purse > houses[0].stake:  # what one set out with is no record
                place = words("circuit.best.sum", place=place, amount=dollars(best.purse))
            best_runs = [Run(place, _NOTE)]
        if self.progress.wins:
            best_runs.append(Run(words("circuit.best.wins", count=self.progress.wins), _NOTE))
        panels = {
            "rail.purse": [Run(dollars(self.stop.purse), _FIGURE)],
            "circuit.goal.title": [
                Run(goal_in_words(words, house_after(houses, self.stop.house)), _NOTE)
            ],
            "circuit.best.title": best_runs,
        }
        card = rect.grown(-170, 2)  # narrower than the houses, or each would seem one house's
        items: list[Item] = [Sprite(art("notice"), card, 2, plate=True)]
        cells = row(card.grown(-30, -14), len(panels), 48)
        for (title, runs), cell in zip(panels.items(), cells, strict=True):
            items += [
                text(cell._replace(h=36), words(title).upper(), inks.RUBRIC),
                Text(cell.moved(0, 36)._replace(h=cell.h - 36), tuple(runs), down=0),
            ]
            if cell is not cells[0]:
                items.append(
                    Shape("box", Rect(cell.x - 25, cell.y + 4, 1.5, cell.h - 14), inks.INK)
                )
        return items
