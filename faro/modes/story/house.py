"""Inside a house: tonight's tables with their rumours, the purse and the goal."""

from collections.abc import Sequence
from functools import partial

from faro.content.words import fill
from faro.game.story import road
from faro.game.story.houses import House, house_after, is_duel
from faro.game.story.tonight import Offer, deals_left, offers
from faro.gui import styles
from faro.gui.grounds import plate
from faro.gui.layout import Column, Grid, Node, Panel, Row, Sheet
from faro.gui.page import Choice
from faro.gui.widgets import Button, Figure, Paragraph, rule
from faro.modes.houses.plate import goal_plate
from faro.modes.houses.road import Road, Stop
from faro.modes.reading.notebook import Notebook
from faro.modes.story.journey import Journey
from faro.modes.story.mentor import teach
from faro.modes.story.notebook import games_in_words, notebook_of
from faro.modes.story.parts import InRoom
from faro.modes.story.sitting import goal_of, sit_down
from faro.modes.story.wording import best_place
from faro.modes.story.work import Jobs
from faro.rules.money import dollars
from faro.screens.dialogs import Question
from faro.screens.parts import face


class InTheHouse(InRoom):
    at = (0.5, 0.96)

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey)
        self.offers = offers(journey.tale, journey.progress)
        self.size = (max(1500, 610 * len(self.offers)), 540)

    def back(self) -> None:
        self.journey.nights.leave()

    def sheets(self) -> Sequence[Node]:
        words, tale, progress = self.words, self.journey.tale, self.journey.progress
        night = words("story.night", night=progress.night, deals=deals_left(tale, progress))
        named = Paragraph(
            (words.pick(self.house.name), styles.SUM.sized(44)),
            (night, styles.LABEL.sized(28)),
            align="left",
        )
        purse = Paragraph(
            (words("rail.purse").upper(), styles.PAINTED),
            (dollars(progress.purse), styles.NAME.sized(52)),
        )
        goal, share = goal_of(self.journey, progress.purse)
        gauge = Figure(lambda rect: goal_plate(rect, goal, self._onward_name, share), 400, 90)
        heading = Panel(
            Row(named.sharing(2), purse, gauge.wide(400)), partial(plate, name="slip"), 30, 10
        )
        return [*super().sheets(), Sheet(heading, (1500, 116), (0.5, 0.02))]

    def sheet(self) -> Node:
        tables = Row(*map(self._table, enumerate(self.offers, start=1)), gap=20, stacks=True)
        return Column(tables, self.footer(), gap=18, down=1)

    def footer(self) -> Node:
        journey, tale, progress = self.journey, self.journey.tale, self.journey.progress
        onward = house_after(tale.houses, self.house)
        ride: list[Choice] = []
        if onward and road.may_ride(tale, progress, onward):
            ride = [("ride_on", partial(self._ride, onward))]
        pass_time: Choice = "work", partial(self.stage.open, Jobs(journey))
        if progress.deals:
            pass_time = "call_it_a_night", lambda: journey.move(road.slept(tale, progress))
        rest = ("notebook", self._open_notebook), ("circuit", self._open_road), ("title", self.back)
        is_stuck = all(offer.closed for offer in self.offers)
        chief = "ride_on" if ride else pass_time[0] if is_stuck else ""
        return Grid(self.each_button(*ride, pass_time, *rest, chief=chief), 250, 328)

    @property
    def _onward_name(self) -> str:
        onward = house_after(self.journey.tale.houses, self.house)
        return self.words.pick(onward.name if onward else self.house.tables[-1].dealer_name)

    def _table(self, numbered: tuple[int, Offer]) -> Node:
        number, offer = numbered
        words, table, progress = self.words, offer.table, self.journey.progress
        name, rules = words.pick(table.dealer_name), table.rules
        limits = words("circuit.limits", minimum=dollars(rules.minimum), limit=dollars(rules.limit))
        if is_duel(self.journey.tale.houses, self.house, table):
            limits += f"\n{words('bank.fortune', amount=dollars(table.bank))}"
        who = Paragraph(
            (name, styles.HEADING.sized(36)),
            (limits, styles.STRONG.sized(26)),
            (words.pick(table.about), styles.ASIDE.sized(25)),
            align="left",
        )
        heard = (
            words("story.rumour", game=words(f"read.game.{offer.rumour}.name"))
            if offer.rumour
            else ""
        )
        whisper = fill(words.pick(offer.whisper), dealer=name) if offer.whisper else ""
        known = games_in_words(words, progress.known.get(table.dealer, ()))
        company = ", ".join(
            words.pick(self.stage.assets.punters[key].name) for key in table.company[:3]
        )
        told = Paragraph(
            (heard, styles.RUBRIC.sized(25)._replace(tracking=0)),
            (whisper, styles.ASIDE.sized(27)),
            (words("story.company", names=company) if company else "", styles.FOOTNOTE),
            (words("story.has_dealt", games=known) if known else "", styles.FOOTNOTE.inked("pen")),
            align="left",
            down=0,
        )
        nights = progress.barred.get(table.dealer, 0)
        label = (
            words(f"story.closed.{offer.closed}", night=nights)
            if offer.closed
            else words("button.take_seat")
        )
        sit = Button(
            f"table {number}",
            f"{label}: {words.pick(table.dealer_name)}",
            None if offer.closed else partial(sit_down, self.journey, offer),
            "red",
            68,
            size=30,
            face=label,
        )
        parts = (
            Row(face(table.dealer_portrait, 170).wide(136), who, gap=18),
            rule("faint"),
            told.growing(),
            sit,
        )
        return Panel(Column(*parts, gap=10), plate, 32, 26)

    def _ride(self, to: House) -> None:
        self.journey.move(road.ridden(self.journey.tale, self.journey.progress, to))

    def _open_notebook(self) -> None:
        def again() -> None:
            teach(
                self.journey,
                book.open_at if book.open_at in self.journey.progress.learned else road.BASICS,
            )

        book: Notebook = notebook_of(
            self.journey, ("done", lambda: book.back()), ("lesson_again", again)
        )
        self.stage.open(book)

    def _open_road(self) -> None:
        words, tale, progress = self.words, self.journey.tale, self.journey.progress

        def stop(house: House) -> Stop:
            if house is self.house:
                return Stop(house, words("circuit.sign.here"), self.journey.go_on, is_here=True)
            go = partial(self._ride, house) if road.may_ride(tale, progress, house) else None
            sign = "story.ride_back" if house.stake < self.house.stake else "circuit.sign.stake"
            return Stop(house, words(sign, amount=dollars(house.stake)), go)

        best = (
            words("circuit.best.line", place=best_place(words, tale.houses, progress.best))
            if progress.best.house
            else ""
        )
        choices = ("new_circuit", self._ask_to_start_again), ("done", self.journey.go_on)
        self.stage.open(Road(self.stage, list(map(stop, tale.houses)), best, *choices))

    def _ask_to_start_again(self) -> None:
        journey, words = self.journey, self.words
        amounts = {
            "purse": dollars(journey.progress.purse),
            "amount": dollars(journey.tale.houses[0].stake),
        }
        afresh = (
            "new_circuit",
            lambda: journey.move(road.begin(journey.tale, journey.progress, journey.fresh_seed())),
        )
        asked = words("circuit.ask.title"), words("circuit.ask.text", **amounts)
        self.stage.open(Question(self.stage, *asked, afresh, no="keep_circuit"))
