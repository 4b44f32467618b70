"""What comes and goes around the play: passing messages, first explanations and talk."""

from collections import deque
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from faro.content.words import Words
from faro.punters.profile import Profile, Translated
from faro.punters.talk import answer, remark
from faro.table.state.shown import Shown

_MESSAGE_SECONDS, _NOTE_SECONDS, _TALK_SECONDS = 4, 12, 3.5
_LINES_REMEMBERED = 12


class Slip(NamedTuple):
    says: str
    aside: str = ""
    refused: bool = False


class Messages:
    def __init__(self, seed: int | None) -> None:
        self.slip: Slip | None = None
        self.talk: tuple[int, Translated] | None = None  # a seat, and the line said from it
        self._answer: tuple[int, Translated] | None = None  # which follows it
        self._slip_left = self._talk_left = 0.0
        self._lately_said: deque[Translated] = deque(maxlen=_LINES_REMEMBERED)
        self._random = Random(seed)

    def say(self, slip: Slip | None, seconds: float = _MESSAGE_SECONDS) -> None:
        self.slip, self._slip_left = slip, seconds

    def clear(self) -> None:
        self.slip = self.talk = self._answer = None

    def explain(self, words: Words, term: str) -> None:
        self.say(Slip(words(f"term.{term}.title"), words(f"term.{term}.note")), _NOTE_SECONDS)

    def hear_talk(self, shown: Shown, profiles: Mapping[str, Profile]) -> None:
        if self.talk:
            return
        streak = shown.tallies[shown.player].streak if shown.player in shown.tallies else 0
        said = remark(profiles, shown.before_act, shown.act, shown.player, self._random, streak)
        if not said or said[1] in self._lately_said:
            return
        if (seat := shown.last_seat.get(said[0])) is not None:
            self._lately_said.append(said[1])
            self.talk, self._talk_left = (seat, said[1]), _TALK_SECONDS
            reply = answer(profiles, shown.table, said, self._random)
            if reply and reply[0] in shown.last_seat and reply[1] not in self._lately_said:
                self._lately_said.append(reply[1])
                self._answer = shown.last_seat[reply[0]], reply[1]

    def update(self, seconds: float) -> bool:
        before = self.slip, self.talk
        self._slip_left -= seconds
        self._talk_left -= seconds
        self.slip = self.slip if self._slip_left > 0 else None
        if self.talk and self._talk_left <= 0:
            self.talk, self._answer, self._talk_left = self._answer, None, _TALK_SECONDS
        return before != (self.slip, self.talk)
