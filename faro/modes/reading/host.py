"""A live table that may be crooked, at which signs are caught and the game is called."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from faro.content.cloth import Rect
from faro.game.port import LiveGame
from faro.game.record import TRICKS, BoxName, Ending, SignName
from faro.game.signs import IN_THE_SHUFFLE, TRICK_OF
from faro.game.sitting import WatchedNight
from faro.game.truth import Moment, when_of
from faro.gui.announcement import announce
from faro.gui.controls import Action, Control, Look
from faro.gui.geometry import column, row
from faro.gui.memo import Memo
from faro.gui.picture import Item
from faro.modes.night_host import NightHost
from faro.modes.nights import Nights
from faro.modes.reading.look_again import LookAgain
from faro.modes.reading.naming import Naming
from faro.modes.reading.news import news_of
from faro.modes.reading.notebook import Notebook
from faro.modes.reading.notes import lookout, lookout_rect, notes, notes_rect, pose_of
from faro.modes.reading.quick_bets import QuickBets
from faro.modes.reading.signs import Signs
from faro.rules.money import dollars
from faro.table.state.climax import Climax
from faro.table.state.layout import EVERY_KIND
from faro.table.state.messages import Slip
from faro.table.state.setup import EVERYTHING, Feature, Setup, features_of
from faro.table.state.speech import Speech

_MAKE_ROOM = ("bar", "halve", "marker")
_RUNS_ON = ("brace", "stripped")
_NEWS_SECONDS = 12
_PLAIN = 75  # a fainter sign must be caught by the eye
_ASKS_FOR_A_BET = ("dealer.first_bet", "dealer.first_bet_at_soda", "dealer.place_bets")


class Reading(NightHost):
    features = EVERYTHING & ~(
        features_of(_MAKE_ROOM) | Feature.ODDS
    )  # the odds assume a square game
    ends_by_itself = True  # or else it waits for a call, even after the last turn

    def __init__(self, nights: Nights, game: LiveGame) -> None:
        super().__init__(nights, game)
        assert isinstance(game.night, WatchedNight)
        self.night, self.truth = game.night, game.night.truth
        self.signs = Signs(self.table, self.truth)
        self.tricks = [
            t for t in TRICKS if t in self.truth.sitting.signs or not game.opening.sitting
        ]
        self._quick = QuickBets(self.table, self.seat, self.truth.sitting)
        self.table.win_to_beat = game.opening.rules.limit  # which here is an everyday bet
        self._shuffle_seen: Moment | None = None
        self._heeded = self.truth.now
        self._memo = Memo()

    @property
    def games(self) -> Sequence[BoxName]:
        """Those that may be named."""
        return self.tricks

    @property
    def seen(self) -> list[Moment]:
        return self.truth.until(when_of(self.table.shown.table))

    def prize(self, game: BoxName) -> str:
        """For naming this one rightly, if that differs from one to another."""
        return ""

    def terms(self) -> str:
        """What hangs on naming the game."""
        raise NotImplementedError

    def leave(self) -> None:
        self.back()

    def setup(self) -> Setup:
        usual = super().setup()
        asks = (
            dict.fromkeys(("deal", "run-on"), self._ask_for_a_bet) if self.night.wants_a_bet else {}
        )
        # The three courts are backed from behind the Queen, even on the plain layout.
        kinds = EVERY_KIND - {"corner"} if self.stage.settings.plain_layout else None
        topics = {"rack": "notebook", "lookout": "lookout"}
        return usual._replace(
            actions={**usual.actions, **asks}, beads=self.signs.beads(), kinds=kinds, topics=topics
        )

    def speech(self, dealers: Speech) -> Speech:
        if self.table.has_staged_ending:
            return dealers._replace(detail=None)
        if self.table.dealing.is_at_rest and self.night.wants_a_bet:
            return dealers._replace(detail=announce("read.bet_or_go"))
        if dealers.detail and dealers.detail.message in _ASKS_FOR_A_BET:
            return dealers._replace(detail=announce("read.bet_or_watch"))
        return dealers

    def controls(self, usual: list[Control]) -> list[Control]:
        words, layout, moment = self.words, self.table.layout, self.signs.moment
        middle = layout.room_of(_MAKE_ROOM).centre[0] + 8, layout.rail.centre[1] + 1
        upper, lower = column(Rect.around(middle, 276, 132), 2, 8)
        is_named = bool(self.truth.accused)
        may_act = moment and not (is_named or (self.ends_by_itself and self.night.ending))
        buttons: list[tuple[str, Rect, Action | None, Look]] = [
            (
                "look_again",
                upper,
                self._look_again if moment and self._has_a_view(moment) and not is_named else None,
                "ivory",
            ),
            (
                "call_it",
                row(lower, 2, 6)[0],
                self._name_it if may_act and self.games else None,
                "brass",
            ),
            ("leave", row(lower, 2, 6)[1], self.leave, "dark"),
        ]
        places = self._memo(
            "places", (layout, id(moment), self.table.shown.table.phase), lambda: self.signs.places
        )
        seat = lookout_rect(self.table.view) if self.truth.sitting.notices else None
        renamed: dict[str, dict[str, Any]] = {"help": {"label": words("read.notes")}}
        if self.table.dealing.goes_on:
            renamed["run-on"] = {"note": words("read.until_news")}
        return [
            *(c._replace(**renamed[c.name]) if c.name in renamed else c for c in usual),
            *(
                Control(n, rect, words(f"read.{n}"), act, look, size=27)
                for n, rect, act, look in buttons
            ),
            *self._quick.controls(self.seen),
            *self._for_a_listener(upper),
            Control(
                "notes",
                notes_rect(layout),
                words("read.notebook"),
                self.help,
                "bare",
                is_stop=False,
            ),
            *([Control("lookout", seat, self._mood, self._ask_of_lookout, "bare")] if seat else ()),
            *(
                Control(
                    f"sign {n}",
                    rect,
                    words(f"read.sign.{n}.name"),
                    partial(self.point_at, n),
                    "bare",
                )
                for n, rect in places.items()
            ),
        ]

    def paint(self) -> list[Item]:
        view, truth = self.table.view, self.truth
        rests_on = (
            view.words,
            view.layout,
            view.table.deal,
            view.table.turns,
            truth.now.pointed_at,
            view.calling.is_open,
        )
        count = self._memo("notes", rests_on, lambda: notes(view, truth.sitting, self.seen))
        watcher = lookout(view, truth.sitting, self._shown) if truth.sitting.notices else []
        return [*count, *watcher, *self._quick.glow(), *self.signs.paint()]

    def noticed(self) -> list[str]:
        """True signs and fidgets alike, and always in one order."""
        moment = self.signs.moment
        seen = [self.words(f"read.sign.{n}.seen") for n in TRICK_OF if moment and moment.sign(n)]
        return seen and [*seen, self.words("speech.to_note")]

    def paint_over(self) -> list[Item]:
        return self.signs.paint_over()

    def update(self, seconds: float) -> bool:
        now, dealing = self.truth.now, self.table.dealing
        changed = self._tell_news() | self._quick.update()
        dealing.goes_on = self._goes_on if self._quick.standing in _RUNS_ON else None
        is_plain = any(sign.strength >= _PLAIN for sign in now.signs)
        tells = is_plain or ("brace" in self.tricks and now.gain_of(self.truth.sitting.plunger))
        if now.turn and tells and not dealing.goes_on:
            dealing.running = False  # or the evidence would go by unseen
        if self.game.table.phase == "dealing" and not now.turn and now is not self._shuffle_seen:
            self._shuffle_seen = now
            if self._has_a_view(now):
                self.stage.open(LookAgain(self.stage, now, self.tricks, self.point_at))
        staged = (self.ends_by_itself or self.truth.accused) and super().update(seconds)
        return self.signs.update(0 if self.table.climax else seconds) or bool(staged) or changed

    def climax_of(self, ending: Ending) -> Climax | None:
        if not (accused := self.truth.accused):
            return super().climax_of(ending)
        paid = accused.paid if self.game.opening.sitting else 0  # the brace game is for points
        if not self.truth.is_rightly_called:
            return Climax("wrong_call", paid)
        return Climax("square" if accused.game == "honest" else "unmasked", paid, game=accused.game)

    def help(self) -> None:
        self.stage.open(Notebook(self.stage))

    @property
    def suspicion(self) -> float:
        return self._shown.suspicion

    @property
    def has_news(self) -> bool:
        """Of the host's own, for which running on should stop."""
        return False

    def point_at(self, name: SignName) -> None:
        words = self.words
        self.night.point_at(name)
        if self.truth.now.sign(name):
            self.stage.sound("bell")
            slip = Slip(words(f"read.sign.{name}.seen"), self._meaning_of(name))
        else:
            self.stage.sound("refuse")
            stared = words("read.stared") if self.truth.sitting.notices else ""
            slip = Slip(words(f"read.sign.{name}.unseen"), stared)
        if not isinstance(self.stage.top, LookAgain):
            self.table.messages.say(slip)

    def _for_a_listener(self, rect: Rect) -> list[Control]:
        """They have been told each sign, and so need not find it again to note it."""
        moment = self.signs.moment
        if not (moment and self.stage.is_narrated and self.table.dealing.is_at_rest):
            return []
        heard = [sign.name for sign in moment.signs if sign.name not in moment.pointed_at]

        def note() -> None:
            for name in heard:
                self.point_at(name)

        control = Control("note", rect, self.words("speech.note"), note, "bare", "region")
        return [control] * bool(heard)

    @property
    def _shown(self) -> Moment:
        """By the table as shown, so that the gauge gives no card away."""
        return self.signs.moment or self.truth.now

    @property
    def _news(self) -> str | None:
        """What the last turn has given the player to think over, until it has been told."""
        now, standing = self.truth.now, bool(self._quick.standing)
        if self.table.dealing.is_busy or self._heeded is now:
            return None
        news = news_of(self.seen, self.seat.player, standing)
        self._heeded = self._heeded if news else now
        return news

    def _goes_on(self) -> bool:
        """With bets standing, the turns come by themselves until there is something to decide."""
        self._quick.update()
        return not (self._news or self.has_news or self.night.ending)

    def _tell_news(self) -> bool:
        if news := self._news:
            self._heeded, self.table.dealing.running = self.truth.now, False
            says, aside = (self.words(f"read.news.{news}.{part}") for part in ("says", "aside"))
            self.table.messages.say(Slip(says, aside), _NEWS_SECONDS)
            self.stage.sound("steps")
        return bool(news)

    def _meaning_of(self, name: SignName) -> str:
        """From what anyone could see, so that it does not give a fidget away."""
        if TRICK_OF[name] != "brace":
            return self.words("read.in_the_notebook")
        results = [r for r in self.truth.now.results if r.outcome == "lost"]
        if not (worst := min(results, key=lambda result: result.gain, default=None)):
            return self.words("read.nobody_robbed")
        if worst.punter == self.seat.player:
            return self.words("read.in_the_notebook")
        loser = self.table.view.name_of(worst.punter)
        return self.words("read.robbed", name=loser, amount=dollars(-worst.gain))

    def _has_a_view(self, moment: Moment) -> bool:
        seen = (name for name, trick in TRICK_OF.items() if trick in self.tricks)
        return any((name in IN_THE_SHUFFLE) != bool(moment.turn) for name in seen)

    def _look_again(self) -> None:
        self.stage.open(LookAgain(self.stage, self.truth.now, self.tricks, self.point_at))

    def _name_it(self) -> None:
        self.stage.open(
            Naming(
                self.stage,
                {game: self.prize(game) for game in self.games},
                self.terms(),
                self._call,
            )
        )

    def _call(self, game: BoxName) -> None:
        self.night.call(game)
        self.nights.to_table()
        super().update(0)

    @property
    def _mood(self) -> str:
        return ": ".join(self.words(f"read.lookout.{n}") for n in ("name", pose_of(self._shown)))

    def _ask_of_lookout(self) -> None:
        self.table.messages.say(Slip(self._mood, self.words("read.lookout.rule")), 10)

    def _ask_for_a_bet(self) -> None:
        self.stage.sound("refuse")
        self.table.messages.say(
            Slip(self.words("read.bet_or_go"), self.words("read.least_will_do"), True)
        )
