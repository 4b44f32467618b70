"""Speaking through the screen reader or the system's voice, on a thread that no frame waits for."""

import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, NamedTuple

_LETTERS_A_SECOND = 17
_CLOSING_SECONDS = 1
_TO_INSTALL = f"speech.install.{'linux' if sys.platform == 'linux' else 'other'}"


class _Utterance(NamedTuple):
    text: str
    language: str
    loudness: float | None
    cut: Event


class SystemVoice:
    def __init__(self) -> None:
        self._waiting: SimpleQueue[_Utterance | None] = SimpleQueue()
        self._cut = Event()
        self._fault: str | None = None
        self._has_failed = False
        self._backend: Any = None
        self._context: Any = None  # which must outlive the backend
        self._set_to: tuple[str, float | None] | None = None
        self._thread = Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    def say(self, text: str, language: str, loudness: float | None) -> None:
        self._waiting.put(_Utterance(text.replace("\0", ""), language, loudness, self._cut))

    def cut(self) -> None:
        self._cut.set()
        self._cut = Event()
        self.say("", "", None)

    def close(self) -> None:
        self.cut()
        self._waiting.put(None)
        self._thread.join(_CLOSING_SECONDS)

    def take_fault(self) -> str | None:
        if fault := self._fault:
            self._fault = None
        return fault

    def _run(self) -> None:
        while utterance := self._waiting.get():
            try:
                if not utterance.text:
                    self._stop()
                elif not utterance.cut.is_set():
                    self._speak(utterance)
            except Exception:  # the library may not even load; the next words try afresh
                self._backend = None
                if not self._has_failed:
                    self._has_failed = True
                    self._fault = _TO_INSTALL
        self._backend = None
        self._context = None

    def _stop(self) -> None:
        if self._backend:
            with suppress(RuntimeError):  # some object to being stopped when they are silent
                self._backend.stop()

    def _speak(self, utterance: _Utterance) -> None:
        if not self._backend:
            import prism

            self._context = self._context or prism.Context()
            self._backend, self._set_to = self._context.create_best(), None
        backend, wanted = self._backend, (utterance.language, utterance.loudness)
        if wanted != self._set_to:
            self._set_to = wanted
            with suppress(RuntimeError, ValueError):  # a screen reader keeps its own voice
                _choose_voice(backend, utterance.language)
            if utterance.loudness is not None and backend.features.supports_set_volume:
                backend.volume = utterance.loudness
        if utterance.cut.is_set():  # while the service was starting
            return
        backend.output(utterance.text)
        if backend.name == "Speech Dispatcher":
            # To stop it ends only the words in its mouth, so the rest wait here, where a cut works.
            utterance.cut.wait(len(utterance.text) / _LETTERS_A_SECOND)


def _choose_voice(backend: Any, language: str) -> None:
    """The one in use if it has the language, or else one from the language's own country."""
    base = language.partition("-")[0]
    tongues = [
        backend.get_voice_language(at).lower().replace("_", "-")
        for at in range(backend.voices_count)
    ]
    able = [at for at, tongue in enumerate(tongues) if tongue.partition("-")[0] == base]
    in_use = None
    with suppress(RuntimeError, ValueError):
        in_use = backend.voice
    if able and in_use not in able:
        best = language, f"{base}-{'us' if base == 'en' else base}"
        backend.voice = min(able, key=lambda at: tongues[at] not in best)
