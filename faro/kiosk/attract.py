"""The attract loop: a real deal among the punters, by turns with posters that fill the screen."""

from copy import copy

from msgspec.structs import replace

from faro.content.assets import Assets
from faro.content.cloth import PORTRAIT, Rect
from faro.content.kiosk import KioskSetup
from faro.content.words import Words
from faro.game.port import Game
from faro.gui.announcement import announce
from faro.gui.controls import Control
from faro.gui.picture import Item, Sprite, Style, art, text
from faro.kiosk import guidance
from faro.kiosk.credit import has_credit, paint_credit
from faro.kiosk.fitting import corner_of
from faro.kiosk.joining import game_under_way
from faro.kiosk.screens.posters import POSTERS
from faro.kiosk.stage import KioskStage
from faro.kiosk.strip import language_buttons, lower_switch
from faro.kiosk.visitors_host import FLAT_KINDS
from faro.punters.profile import Habits, Leaves, Picks, Stakes
from faro.rules.cards import RANK_OF
from faro.rules.events import Settled
from faro.rules.money import dollars
from faro.rules.table import Table
from faro.store.settings import Settings
from faro.table.host import Host
from faro.table.scene import TableScene
from faro.table.state.phrases import wager_words
from faro.table.state.setup import NOTHING, Setup
from faro.table.state.speech import Speech

TABLE_SECONDS, POSTER_SECONDS = 30.0, 15.0
INVITATION_SECONDS = 3.0  # in each language
_READING_SECONDS = 3.5
_BETS_AT_ONCE, _STAKES_A_PURSE, _STAKES_A_BANK = 4, 30, 100
_RAIL = Rect(0, 884, 1920, 196)  # on a map that names none
_NAME = Style("display", 84, "accent", 40, 0.04)
_TAGLINE = Style("italic", 38, "ink", 24)


class Attract(KioskStage):
    def __init__(self, assets: Assets, setup: KioskSetup, seed: int | None = None) -> None:
        volume = setup.volume if setup.attract_sound else 0
        settings = Settings(language=setup.language, volume=volume)
        super().__init__(assets, replace(setup, seats=1), settings)
        self._seed = seed
        self._shown_for = self._invited_for = 0.0
        self._posters = 0
        self._seat_the_punters()

    def inviting(self) -> Words:
        """The invitation goes round the languages, from the one in which a visit starts."""
        codes = self.setup.languages
        at = codes.index(self.setup.language) + int(self._invited_for / INVITATION_SECONDS)
        return self.assets.words(codes[at % len(codes)])

    def update(self, seconds: float) -> bool:
        was = self.inviting()
        self._shown_for += seconds
        self._invited_for += seconds
        at_table = self.top is self._table
        if self._shown_for < (TABLE_SECONDS if at_table else POSTER_SECONDS):
            return super().update(seconds) or was is not self.inviting()
        self._shown_for, table = 0, self._table.host.game.table
        if at_table:
            self.open(POSTERS[self._posters % len(POSTERS)](self, self.inviting))
            self._posters += 1
        elif (table.deal, table.phase) == (1, "dealing"):
            self.close(self.top)
        else:  # so that no game grows for ever
            self._seat_the_punters()
        return True

    def _seat_the_punters(self) -> None:
        seed = None if self._seed is None else self._seed + self._posters
        self._table = TableScene(_Demonstration(self, self.setup, seed))
        self.show(self._table)


def _bold_game(assets: Assets, setup: KioskSetup, seed: int | None) -> Game:
    """On show, a punter's own system gives way to what a passer-by can follow: single cards."""
    company, rules = setup.company or tuple(assets.punters)[:2], setup.rules
    most = min(rules.limit, setup.bank // _STAKES_A_BANK)
    bold = copy(assets)
    bold.punters = dict(assets.punters)
    for seat, key in enumerate(company):
        stake = max(most // (seat + 1) // 100 * 100, rules.minimum)
        bold.punters[key] = replace(
            assets.punters[key],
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
        super().__init__(stage, _bold_game(stage.assets, setup, seed))
        self._stage = stage

    def setup(self) -> Setup:
        return Setup(NOTHING, cloth=self._stage.cloth, kinds=FLAT_KINDS)

    def speech(self, dealers: Speech) -> Speech:
        view = self.table.view
        if self.table.dealing.is_busy or view.table.phase == "opening":
            return Speech(dealers.headline)
        decided = [event for event in view.shown.act if isinstance(event, Settled) and event.gain]
        if not decided:
            return Speech(dealers.headline, announce(f"attract.caption.{_caption(view.table)}"))
        best = max(decided, key=lambda event: event.gain)
        caption = announce(
            f"attract.{'lost' if best.outcome == 'hockelty' else best.outcome}",
            name=view.name_of(best.punter),
            amount=dollars(abs(best.gain)),
            spot=wager_words(self.words, best.spot),
        )
        return Speech(dealers.headline, caption)

    def controls(self, usual: list[Control]) -> list[Control]:
        """They lie where they will during the visit."""
        zones, codes = self.table.layout.cloth.controls, self._stage.setup.languages
        language, reach = zones.get("language"), zones.get("reach")
        return [
            *(language_buttons(self.stage, codes, language.bounds) if language else ()),
            *([lower_switch(self.words, reach.bounds)] if reach else ()),
        ]

    def paint(self) -> list[Item]:
        view, (title, sign) = self.table.view, self._rooms()
        return [
            *guidance.motto(view),
            Sprite(art("notice"), title, 3, plate=True),
            *self._title(title),
            *guidance.invitation(self._stage.inviting(), sign),
        ]

    def _rooms(self) -> tuple[Rect, Rect]:
        """Of the title and the invitation. A museum's own title needs the rail's whole height."""
        layout = self.table.layout
        rail = layout.fixture("rail") or _RAIL
        line = Rect(rail.x + 12, rail.y + 14, rail.w - 24, 116)
        if layout.screen == PORTRAIT:  # it lies where a visitor's figures will
            return Rect(24, layout.board.y - 184, layout.screen.w - 48, 178), line
        left = line._replace(w=line.w * 0.44)
        right = Rect(left.right + 16, line.y, line.w - left.w - 16, line.h)
        if not has_credit(self._stage.setup):
            return left, right
        return right._replace(y=line.y - 4, w=corner_of(layout.screen).x - right.x, h=182), left

    def _title(self, card: Rect) -> list[Item]:
        if has_credit(setup := self._stage.setup):
            return paint_credit(setup, self.words, "paper", card.grown(-22, -14))
        name = Rect(card.x + 30, card.y + 4, card.w * 0.44, card.h - 8)
        tagline = Rect(name.right + 10, card.y + 14, card.right - name.right - 40, card.h - 28)
        larger = min(card.h / 116, 1.4)
        return [
            text(name, self.words("title.name").upper(), _NAME.sized(84 * larger)),
            text(tagline, self._stage.inviting()("attract.tagline"), _TAGLINE.sized(38 * larger)),
        ]

    def update(self, seconds: float) -> bool:
        if has_been_read := self.table.rested >= _READING_SECONDS:
            self.table.rested = 0
            self.table.dealing.deal()
        return has_been_read
