"""The stage line's page: the houses along the road, the purse, the goal and the best so far."""

from functools import partial

from faro.game.circuit import House, Stop, brought_to, house_after, house_of, next_stop
from faro.gui import styles
from faro.gui.grounds import SALOON, plate
from faro.gui.layout import Column, Grid, Node, Panel, Row
from faro.gui.page import Choice, Page
from faro.gui.paging import Pages
from faro.gui.picture import Style
from faro.gui.widgets import Button, Figure, Line, Paragraph, rule
from faro.modes.circuit.figures import milepost, view_of
from faro.modes.circuit.hosts import host_at_house, play_circuit, play_free
from faro.modes.circuit.standing import night_left, standing
from faro.modes.circuit.wording import best_place, goal_in_words
from faro.modes.nights import Nights
from faro.rules.money import dollars
from faro.screens.dialogs import Question

_ACROSS = 3
_TERMS = styles.STRONG.sized(25)
_NOTE = styles.READING.sized(27)


def show_road(nights: Nights) -> None:
    nights.hold(None)
    nights.show(Road(nights))


class Road(Page):
    size = (1860, 1050)
    wall = SALOON

    def __init__(self, nights: Nights) -> None:
        super().__init__(nights.stage)
        assert nights.store
        self._nights, self._store, self._houses = nights, nights.store, self.stage.assets.houses
        self.progress = standing(self._store, self._houses)
        self.stop = next_stop(self._houses, self.progress)
        play = partial(play_circuit, nights, show_road)
        self._begin: Choice = "next_night" if self.progress.house else "set_out", play
        if saved := night_left(self._store):
            record, opening = saved.record, saved.record.opening
            house = house_of(self._houses, opening.house, brought_to(record))
            self.stop = Stop(house, record.table.worth(opening.player))
            # A second window may not stake the same purse again.
            self._begin = ("in_play", None) if saved.in_use else ("go_on", self._go_on)
        self._pages = Pages(_ACROSS, self._houses.index(self.stop.house))

    def back(self) -> None:
        self._nights.leave()

    def heading(self) -> str:
        return self.words("circuit.title")

    def body(self) -> Node:
        page = self._pages.of(self._houses)
        houses = [
            self._house(h) for h in (page if len(page) == _ACROSS else self._houses[-_ACROSS:])
        ]
        beside = (Row(Column(road, view, gap=0), Column(*told)) for view, *told, road in houses)
        road = Column(*beside, gap=30) if self.is_tall else Grid(houses, 400, gap=48, line_gap=4)
        # Narrower than the houses, or each of its parts would seem one house's.
        return Column(road, Panel(self._accounts(), x=0 if self.is_tall else 170))

    def footer(self) -> Node:
        under_way = self.progress.house and self._begin[1]
        afresh = [("new_circuit", self._ask_to_start_again)] if under_way else []
        turners = self._pages.turners(len(self._houses))
        return self.buttons(self._begin, *afresh, ("title", self.back), *turners)

    def _house(self, house: House) -> tuple[Node, ...]:
        words, rules, ahead = self.words, house.rules, house.stake > self.stop.house.stake
        limits = words("circuit.limits", minimum=dollars(rules.minimum), limit=dollars(rules.limit))
        bank = words("bank.fortune", amount=dollars(house.bank))
        play = partial(play_free, self._nights, house, show_road)
        free = Button(f"free {house.key}", words("circuit.free_play"), play, height=56, size=25)
        state = "here" if house == self.stop.house else "stake" if ahead else "passed"
        sign = words(f"circuit.sign.{state}", amount=dollars(house.stake))
        return (
            Figure(partial(view_of, house), 540, 300),
            Line(words.pick(house.name), styles.HEADING),
            Paragraph((words.pick(house.story), styles.ASIDE.sized(26))),
            Row(Paragraph((limits, _TERMS), (bank, _TERMS), align="left"), free.wide(190), gap=4),
            Figure(partial(milepost, sign, state == "here"), 540, 106),
        )

    def _accounts(self) -> Node:
        words, best, houses = self.words, self.progress.best, self._houses
        place = best_place(words, houses, best) if best.house else words("circuit.best.none")
        if best.purse > houses[0].stake:  # what one set out with is no record
            place = words("circuit.best.sum", place=place, amount=dollars(best.purse))
        wins = words("circuit.best.wins", count=self.progress.wins) if self.progress.wins else ""

        def cell(title: str, *runs: tuple[str, Style]) -> Node:
            return Paragraph((words(title).upper(), styles.RUBRIC), *runs, down=0)

        purse = cell("rail.purse", (dollars(self.stop.purse), styles.HEADING.sized(56)))
        goal = goal_in_words(words, house_after(houses, self.stop.house))
        record = cell("circuit.best.title", (place, _NOTE), (wins, _NOTE))
        cells = purse, rule(), cell("circuit.goal.title", (goal, _NOTE)), rule(), record
        return Panel(Row(*cells), plate, 30, 16)

    def _go_on(self) -> None:
        nights = self._nights
        if record := nights.take_up(night_left(self._store)):
            nights.sit(host_at_house(nights, nights.resume(record), show_road))
        else:
            show_road(nights)

    def _ask_to_start_again(self) -> None:
        purse, amount = dollars(self.stop.purse), dollars(self._houses[0].stake)
        asked = self.words("circuit.ask.text", purse=purse, amount=amount)
        afresh = "new_circuit", partial(play_circuit, self._nights, show_road, afresh=True)
        title = self.words("circuit.ask.title")
        self.stage.open(Question(self.stage, title, asked, afresh, no="keep_circuit"))
