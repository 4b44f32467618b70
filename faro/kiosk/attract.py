"""The attract loop: a real deal among the punters, by turns with bills that fill the screen."""

from collections.abc import Collection
from copy import copy

from msgspec.structs import replace

from faro.content.cloth import VISITORS_MAP, Cloth, PlaceKind, Rect
from faro.content.kiosk import KioskSetup
from faro.content.words import Words
from faro.game.port import Game
from faro.kiosk.joining import game_under_way
from faro.kiosk.screens import guidance
from faro.kiosk.screens.bills import BILLS
from faro.kiosk.strip import Switch, language_buttons, lower_switch
from faro.kiosk.visitors_host import FLAT_KINDS
from faro.punters.profile import Habits, Leaves, Picks, Stakes
from faro.rules.cards import RANK_OF
from faro.rules.events import Settled
from faro.rules.money import dollars
from faro.rules.table import Table
from faro.stage import inks
from faro.stage.buttons import Button
from faro.stage.picture import Item, Sprite, Style, art, text
from faro.stage.props import Props
from faro.stage.stage import Stage
from faro.stage.table.host import Host
from faro.stage.table.phrases import wager_words
from faro.stage.table.scene import TableScene
from faro.stage.table.speech import Speech
from faro.store.settings import Settings

TABLE_SECONDS, BILL_SECONDS = 30.0, 15.0
INVITATION_SECONDS = 3.0  # in each language
_READING_SECONDS = 3.5
_BETS_AT_ONCE, _STAKES_A_PURSE, _STAKES_A_BANK = 4, 30, 100
_RAIL = Rect(0, 884, 1920, 196)  # on a map that names none
_NAME = Style("display", 84, inks.RED_INK, 40, 0.04)
_TAGLINE = Style("italic", 38, inks.INK, 24)


class Attract(Stage):
    def __init__(self, props: Props, setup: KioskSetup, seed: int | None = None) -> None:
        volume = setup.volume if setup.attract_sound else 0
        super().__init__(props, Settings(language=setup.language, volume=volume))
        self._setup, self._seed = setup, seed
        self._shown_for = self._invited_for = 0.0
        self._bills = 0
        self._seat_the_punters()

    def inviting(self) -> Words:
        """The invitation goes round the languages, from the one in which a visit starts."""
        codes = self._setup.languages
        at = codes.index(self._setup.language) + int(self._invited_for / INVITATION_SECONDS)
        return self.props.words(codes[at % len(codes)])

    def update(self, seconds: float) -> bool:
        was = self.inviting()
        self._shown_for += seconds
        self._invited_for += seconds
        at_table = self.top is self._table
        if self._shown_for < (TABLE_SECONDS if at_table else BILL_SECONDS):
            return super().update(seconds) or was is not self.inviting()
        self._shown_for, table = 0, self._table.host.game.table
        if at_table:
            self.open(BILLS[self._bills % len(BILLS)](self, self._setup.languages, self.inviting))
            self._bills += 1
        elif (table.deal, table.phase) == (1, "dealing"):
            self.close(self.top)
        else:  # so that no game grows for ever
            self._seat_the_punters()
        return True

    def _seat_the_punters(self) -> None:
        seed = None if self._seed is None else self._seed + self._bills
        self._table = TableScene(_Demonstration(self, self._setup, seed))
        self.show(self._table)


def _bold_game(props: Props, setup: KioskSetup, seed: int | None) -> Game:
    """On show, a punter's own system gives way to what a passer-by can follow: single cards."""
    company, rules = setup.company or tuple(props.punters)[:2], setup.rules
    most = min(rules.limit, setup.bank // _STAKES_A_BANK)
    bold = copy(props)
    bold.punters = dict(props.punters)
    for seat, key in enumerate(company):
        stake = max(most // (seat + 1) // 100 * 100, rules.minimum)
        bold.punters[key] = replace(
            props.punters[key],
            purse=stake * _STAKES_A_PURSE,
            picks=Picks("random", at_once=_BETS_AT_ONCE),
            stakes=Stakes("flat", stake),
            habits=Habits(),
            leaves=Leaves(),
        )
    return game_under_way(bold, replace(setup, company=company), "", seed)


def _caption(table: Table) -> str:
    """For a turn that has decided no bet."""
    if not table.turns:
        return "back"
    ranks = {RANK_OF[card] for card in table.turns[-1]}
    if len(ranks) == 1:
        return "keeper"
    if RANK_OF["QS"] in ranks:  # which that caption names
        return "suits"
    return ("stands", "two_cards", "keeper")[len(table.turns) % 3]


class _Demonstration(Host):
    def __init__(self, stage: Attract, setup: KioskSetup, seed: int | None) -> None:
        super().__init__(stage, _bold_game(stage.props, setup, seed))
        self._inviting = stage.inviting
        self._languages = setup.languages
        self._read_for = 0.0

    def cloth(self) -> Cloth:
        return self.stage.props.cloth(VISITORS_MAP)

    def place_kinds(self) -> Collection[PlaceKind]:
        return FLAT_KINDS

    def offers(self, name: str) -> bool:
        return False

    def speech(self, dealers: Speech) -> Speech:
        view, words = self.scene.view, self.stage.words
        if self.scene.dealing.is_busy or view.table.phase == "opening":
            return Speech(dealers.headline)
        decided = [event for event in view.shown.act if isinstance(event, Settled) and event.gain]
        if not decided:
            return Speech(dealers.headline, words(f"attract.caption.{_caption(view.table)}"))
        best = max(decided, key=lambda event: event.gain)
        caption = words(
            f"attract.{'lost' if best.outcome == 'hockelty' else best.outcome}",
            name=view.name_of(best.punter),
            amount=dollars(abs(best.gain)),
            spot=wager_words(words, best.spot),
        )
        return Speech(dealers.headline, caption)

    def buttons(self) -> list[Button]:
        """They lie where they will during the visit."""
        zone = self.cloth().controls.get("language")
        languages = language_buttons(self.stage, self._languages, zone.bounds) if zone else []
        return [*languages, self._lower.button]

    def paint(self) -> list[Item]:
        view = self.scene.view
        rail = view.layout.fixture("rail") or _RAIL
        line = Rect(rail.x + 12, rail.y + 14, rail.w - 24, 116)
        title = line._replace(w=line.w * 0.44)
        sign = Rect(title.right + 16, line.y, line.w - title.w - 16, line.h)
        name = Rect(title.x + 30, title.y, title.w * 0.44, title.h)
        tagline = Rect(name.right + 10, title.y + 14, title.right - name.right - 40, title.h - 28)
        return [
            *guidance.motto(view),
            Sprite(art("notice"), title, 3, plate=True),
            text(name.grown(0, -4), view.words("title.name").upper(), _NAME),
            text(tagline, self._inviting()("attract.tagline"), _TAGLINE),
            *guidance.invitation(self._inviting(), sign),
        ]

    def paint_over(self) -> list[Item]:
        return self._lower.face(self.stage.words)

    @property
    def _lower(self) -> Switch:
        return lower_switch(self.cloth().controls["reach"].bounds)

    def update(self, seconds: float) -> bool:
        self._read_for += seconds * self.scene.dealing.is_at_rest
        if self._read_for < _READING_SECONDS:
            return False
        self._read_for = 0
        self.scene.dealing.deal()
        return True
