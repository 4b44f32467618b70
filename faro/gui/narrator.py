"""The narrator, who says whatever is new on a stage, and where its focus has gone."""

from collections.abc import Callable
from typing import Protocol

from faro.content.direction import unmarked
from faro.gui.controls import Control, group_of, leaves
from faro.gui.focus import DIRECTIONS, STEPS
from faro.gui.inputs import Input, Key
from faro.gui.spoken import Said, described, joined, lettered_on
from faro.gui.stage import Scene, Stage

SPEECH, AGAIN = "v", "s"  # keys


class Voice(Protocol):
    def say(self, text: str, language: str, loudness: float | None) -> None: ...

    def cut(self) -> None: ...

    def close(self) -> None: ...

    def take_fault(self) -> str | None:
        """What to install, as a message's id. It is given once, when no service answers."""


class Narrator:
    """It is at work while speech is on or a transcript is kept, and otherwise costs nothing."""

    def __init__(self, guide: str) -> None:
        self.open_voice: Callable[[], Voice] | None = None
        self.transcribe: Callable[[str], None] | None = None
        self.loudness: float | None = None  # None leaves it to the system
        self._guide = guide
        self._voice: Voice | None = None
        self._is_aloud = self._is_stale = False
        self._scene: Scene | None = None
        self._visited: dict[Scene, tuple[list[Said], str | None]] = {}  # with the focus there
        self._focus: Control | None = None
        self._group = ""

    def handle(self, stage: Stage, given: Input, act: Callable[[Input], None]) -> None:
        """Has an input acted on, and says what came of it."""
        if stage.is_narrated and isinstance(given, Key):
            self.cut()
        if stage.is_narrated and given == Key(AGAIN):
            self._forget()
            self._narrate(stage, in_full=True)
            return
        act(given)
        is_press = not isinstance(given, Key) and given.act == "press"
        if stage.is_narrated and is_press and stage.focused is None:
            self.cut()  # a press that left the focus alone was another visitor's
        if isinstance(given, Key) and stage.is_narrated and given.name in (*DIRECTIONS, *STEPS):
            self._focus = None  # so that even a key that could go no further is answered
        self.follow(stage, changed=True)

    def follow(self, stage: Stage, changed: bool) -> bool:
        """Says whether the picture has changed, as it also does when the focus is given a place."""
        focused = stage.focused
        aloud, was_narrated = stage.settings.speech, stage.is_narrated
        if self._is_aloud and not aloud:
            self.cut()
            self._say(stage, [stage.words("speech.off")])
        stage.is_narrated = aloud or self.transcribe is not None
        begins = (aloud and not self._is_aloud) or (stage.is_narrated and not was_narrated)
        self._is_aloud = aloud
        if begins:
            self.begin(stage)
        elif stage.is_narrated and (changed or self._is_stale):
            self._narrate(stage)
        self._is_stale = changed  # what comes to rest may do so without a last change
        return changed or stage.focused != focused

    def begin(self, stage: Stage) -> None:
        """With the guide to the keys, and then all that is on the screen."""
        self.cut()
        self._say(stage, [stage.words(self._guide)])
        self._forget()
        self._narrate(stage)

    def cut(self) -> None:
        if self._voice:
            self._voice.cut()

    def end(self, stage: Stage, farewell: str) -> None:
        """Takes leave of a stage, and keeps nothing of it."""
        if stage.is_narrated:
            self.cut()
            self._say(stage, [stage.words(farewell)])
        self._is_aloud = False
        self._forget()

    def close(self) -> None:
        if self._voice:
            self._voice.close()

    def take_fault(self) -> str | None:
        return self._voice.take_fault() if self._voice else None

    def _forget(self) -> None:
        self._scene, self._visited, self._focus = None, {}, None

    def _narrate(self, stage: Stage, in_full: bool = False) -> None:
        top, words, controls = stage.top, stage.words, stage.controls()
        is_new, self._scene, spoken = top is not self._scene, top, top.spoken()
        heard, left_at = self._visited.get(top, ([], None))
        lines = stage.drain_said() + [
            said.text
            for said in spoken
            if not any(old.text == said.text and old.occasion is said.occasion for old in heard)
        ]
        if in_full:
            lines += (described(words, c, controls) for c in leaves(controls) if not c.action)
        if is_new:
            # Whoever comes back to a scene is where they were, and hears only what has changed.
            self._focus, self._group, stage.focused = None, "", left_at or stage.focused
            self._visited = {s: kept for s, kept in self._visited.items() if s in stage.scenes}
        self._say(stage, [*lines, self._news_of_focus(stage, controls, is_new)])
        self._visited[top] = spoken, stage.focused

    def _news_of_focus(self, stage: Stage, controls: list[Control], is_new: bool) -> str:
        stops, is_telling = stage.stops(), stage.top.is_telling()
        if stage.focused not in stops and (is_new or (stage.focused and not is_telling)):
            stage.focused = next(iter(stops), stage.focused)
        was, now = self._focus, stops.get(stage.focused or "")
        self._focus = now
        if not now or (was and _state(was) == _state(now)):
            return ""
        around = group_of(controls, now.name)
        entered, self._group = self._group, around.label if around else ""
        told = described(stage.words, now, controls)
        more = lettered_on(now.name, stage.top.controls(), stage.top.picture())
        return joined([self._group * (self._group != entered), told, *more])

    def _say(self, stage: Stage, lines: list[str]) -> None:
        local = [unmarked(stage.words.with_local_money(joined([line]))) for line in lines]
        lines = []
        for line in filter(None, local):
            if line not in lines or not any(map(str.isalpha, line)):  # two sums may be equal
                lines.append(line)
        if self.transcribe:
            for line in lines:
                self.transcribe(line)
        if lines and self._is_aloud and self.open_voice:
            self._voice = self._voice or self.open_voice()
            self._voice.say(" ".join(lines), stage.words.code, self.loudness)


def _state(control: Control) -> tuple[str, str, bool]:
    return control.name, control.label, control.chosen
