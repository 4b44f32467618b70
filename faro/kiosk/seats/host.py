"""The table as a party meets it: a rail each, one instruction for all, and a Deal that waits."""

from functools import partial

from faro.content.kiosk import MOST_SEATS, KioskSetup
from faro.game.port import LiveGame
from faro.gui.controls import Action, Control, Presses
from faro.gui.picture import Item
from faro.gui.spoken import Said
from faro.kiosk.exhibits_host import ExhibitsHost
from faro.kiosk.seats import picture
from faro.kiosk.seats.chair import Chair
from faro.kiosk.seats.party import Party
from faro.kiosk.seats.telling import Prompt, gains, next_prompt, outcome
from faro.kiosk.taking_back import latest_chip_back
from faro.kiosk.visitors_host import FLAT_KINDS
from faro.kiosk.visitors_stage import SECOND_TAP_SECONDS, VisitorsStage
from faro.rules.events import Event
from faro.rules.money import dollars
from faro.rules.spots import Order
from faro.table.state.calling import SharedCalling
from faro.table.state.climax import Climax
from faro.table.state.messages import Slip
from faro.table.state.own_results import gain_of, has_result, own_results
from faro.table.state.rails import CHIP, player_at
from faro.table.state.setup import Feature, Setup
from faro.table.state.speech import Speech

LAST_LOOK_SECONDS = 6.0
_FEATURES = Feature.CHIPS | Feature.STACKS | Feature.EXPLAIN | Feature.HURRY
_BUTTONS = {"deal": "deal", "undo": "take_back"}
_TOPICS = {  # for What is this?
    "clock": "clock",
    **_BUTTONS,
    **{f"{player_at(at)} {b}": topic for at in range(MOST_SEATS) for b, topic in _BUTTONS.items()},
}


class SharedHost(ExhibitsHost):
    """Its own `seat` is the one that the keys work, or nobody's until they have joined."""

    def __init__(
        self,
        stage: VisitorsStage,
        game: LiveGame,
        setup: KioskSetup,
        ended: Action,
        explore: Action | None,
    ) -> None:
        super().__init__(stage, game, SharedCalling, ended, explore)
        self.party = Party(self.table, game, setup)
        self.seats = [*self.party.chairs]
        self.presses = Presses()
        self._nobody, self._chip = self.seat, setup.chip
        self._first_result: list[Event] | None = None  # the dealer's act, as `Shown` keeps it
        self._shows: object = None
        self._demonstration = picture.Demonstration()
        self.table.setup = self.setup()

    @property
    def group_size(self) -> int:
        return self.party.most

    @property
    def has_bet(self) -> bool:
        return any(chair.has_bet for chair in self.party.chairs)

    @property
    def is_ruined(self) -> bool:
        """Whether the bank, or everyone at the table, can play no more."""
        seated = self.party.seated
        return self.game.table.phase == "broken" or bool(seated and all(c.is_broke for c in seated))

    @property
    def prompt(self) -> Prompt | None:
        return self._prompt_for(self.party.seated)

    def join(self, chair: Chair, *, by_keys: bool = False) -> None:
        self.party.sit(chair)
        if by_keys:
            self.seat, chair.has_keys = chair, True
            name, purse = chair.rail.name(self.words), self.game.table.purses[chair.player]
            self.stage.say(self.words("seats.you_are", name=name, amount=dollars(purse)))

    def setup(self) -> Setup:
        features = _FEATURES
        if self._first_result and not self.table.calling.is_open:
            features |= Feature.COPPER
        return Setup(
            features if self.is_holding else features | Feature.CALL,
            cloth=self._stage.cloth,
            kinds=FLAT_KINDS,
            chips={CHIP: self._chip},
            topics=_TOPICS,
            rails=len(self.party.chairs),
            focus=self._demonstration.focus,
        )

    def buttons_of(self, chair: Chair) -> list[Control]:
        """Before the rail is turned. The keys' have the usual names, and so their shortcuts."""
        parts, words = chair.rail.parts, self.words
        label = words("control.deal")
        deal = Control("deal", parts["deal"], label, partial(self._ask_for_deal, chair), "red")
        deal = deal._replace(face=label.upper(), size=32, chosen=bool(chair.deals_asked))
        may_take = chair.staked and self._is_open
        take_back = partial(self._take_back, chair) if may_take else None
        undo = Control("undo", parts["undo"], words("control.undo"), take_back, "dark", size=23)
        if chair.has_keys:
            return [deal, undo]
        return [b._replace(name=f"{chair.player} {b.name}", is_stop=False) for b in (deal, undo)]

    def controls(self, usual: list[Control]) -> list[Control]:
        """The rails' are bare, because `paint` turns them."""
        found: list[Control] = []
        keys = self.party.at_keys
        for chair in sorted(self.party.chairs, key=lambda chair: chair is not keys):
            rail = chair.rail
            if chair.is_playing:
                buttons = self.buttons_of(chair)
                found += (b._replace(rect=rail.turned(b.rect), look="bare") for b in buttons)
                continue
            label = self.words("seats.play_as", name=rail.name(self.words))
            is_stop = chair is keys or not (keys or chair.is_taken)
            join = partial(self.join, chair, by_keys=True)
            found.append(
                Control(
                    f"{chair.player} join", rail.part(CHIP), label, join, "bare", is_stop=is_stop
                )
            )
        return [*found, *super().controls(usual)]

    def speech(self, dealers: Speech) -> Speech:
        """With an instruction or a result to give, the card is left blank for `paint` to fill."""
        has_news = gains(self.table.view, self.table.dealing.playback.beat)
        return Speech() if self.prompt or has_news else Speech(dealers.headline)

    def spoken(self) -> list[Said]:
        """Everyone's results, but only the instructions that are the listener's own."""
        view, words, keys = self.table.view, self.words, self.party.at_keys
        said = [Said(outcome(view, *gain), view.shown.act) for gain in gains(view, None).items()]
        if keys and self.party.leaves_in(keys) is not None:
            said.append(Said(words("seats.about_to_leave")))
        if not keys and len(self.party.seated) == len(self.party.chairs):
            said.append(Said(words("seats.full")))
        elif prompt := self._prompt_for([keys] if keys and keys.is_playing else []):
            said += (Said(line.aloud(words)) for line in (prompt.told, prompt.asked) if line)
        return said

    def paint(self) -> list[Item]:
        table, prompt = self.table, self.prompt
        news = gains(table.view, table.dealing.playback.beat)
        items = picture.for_everyone(table, prompt, news, bool(self._first_result))
        for chair in self.party.chairs:
            buttons = self.buttons_of(chair)
            items += picture.rail_of(chair, self.party, prompt, news, buttons, self.presses)
        return items

    def paint_over(self) -> list[Item]:
        table, moves = self.table, not self.stage.settings.reduced_motion
        items = picture.early_chips(self.party)
        if self.is_holding and table.dealing.is_at_rest and not table.climax:
            return items + picture.wins(table.view, self._news.progress(table.shown), moves)
        return items + self._demonstration.paint(moves)

    def update(self, seconds: float) -> bool:
        table, party, dealing = self.table, self.party, self.table.dealing
        if any(chair.holds_something for chair in party.chairs):
            dealing.running = False  # so that the chip need wait for only this turn
        for chair in party.chairs:
            chair.seated_for += seconds
        held = dealing.is_at_rest and self.is_holding and not table.climax
        if held:
            self._news.pass_time(table.shown, seconds)
        if dealing.is_at_rest:
            self._between_turns(seconds)
        self.seat = party.at_keys or self._nobody
        moves, prompt = not self.stage.settings.reduced_motion, self.prompt
        beckons = self._demonstration.update(seconds, party, prompt) and moves
        counts = [(party.leaves_in(c), c.is_playing, c.hand.chosen) for c in party.chairs]
        was, self._shows = self._shows, (prompt, counts, party.deals_in, dealing.is_at_rest)
        return table.stage_ending(self._ending) or held or beckons or was != self._shows

    @property
    def _is_open(self) -> bool:
        """Whether a chip may be put down or taken up just now."""
        table = self.table
        is_coming = table.shown.table.takes_calls and not (table.calling.cards or self.is_holding)
        is_dealing = table.dealing.is_at_rest and table.shown.table.phase == "dealing"
        return is_dealing and not (is_coming or self.is_ruined)

    @property
    def _ending(self) -> Climax | None:
        shown = self.table.shown
        if shown.table.phase == "broken":
            return Climax("bank_broken", sum(tally.net for tally in self.party.tallies.values()))
        right = [e for e in own_results(shown, None) if isinstance(e.spot, Order) and e.gain > 0]
        orders = {e.spot for e in right if isinstance(e.spot, Order)}
        who = ", ".join(dict.fromkeys(self.table.view.name_of(e.punter) for e in right))
        return Climax("called", gain_of(right), tuple(orders), who=who) if right else None

    def _prompt_for(self, chairs: list[Chair]) -> Prompt | None:
        if not self._is_open or self.is_holding:
            return None
        copper_is_new = self._first_result is self.table.shown.act
        return next_prompt(self.table.view, self.party, chairs, copper_is_new)

    def _between_turns(self, seconds: float) -> None:
        table, party = self.table, self.party
        if not self._first_result and any(map(has_result, party.tallies.values())):
            self._first_result = table.shown.act
        if self.is_played_out:
            if table.rested >= LAST_LOOK_SECONDS and not table.climax:
                self._ended()
            return
        if self.game.table.phase == "opening":
            table.has_staged_ending = False
            table.dealing.deal()
            return
        for chair in party.seated:
            chair.land_early()
        if not self.is_holding:
            party.pass_time(seconds)
            if party.wants_deal:
                party.begin_turn()
                (table.dealing.run_on if self.game.table.stacks else table.dealing.deal)()

    def _ask_for_deal(self, chair: Chair) -> None:
        """Only someone who is alone may hurry a turn."""
        table, is_alone = self.table, len(self.party.seated) == 1
        if chair.seated_for < SECOND_TAP_SECONDS and not chair.staked:
            return  # it was a second tap to join
        if not self._is_open or (self.is_holding and table.shown.table.takes_calls):
            if is_alone:
                self.dismiss_news()
        elif not (self._first_result or self.game.table.stacks or table.shown.table.is_last_turn):
            table.messages.say(Slip(self.words("visit.bet_first"), refused=True))
        else:
            chair.deals_asked += 1
            chair.hand.chosen = None
            if is_alone:
                self._news.dismiss(table.shown)

    def _take_back(self, chair: Chair) -> None:
        dealing, chair.deals_asked = self.table.dealing, 0
        self.table.messages.say(None)
        dealing.submit([latest_chip_back(dealing.shown, chair.player, self._chip)])
