"""Reading what the ledger shows from the records a little at a time, newest first."""

from time import perf_counter

from faro.content.assets import Assets
from faro.modes.story.standing import catching_up, counted
from faro.store.store import Store
from faro.store.summary import NightSummary

NIGHTS_A_SLICE = 50


class Reader:
    """Without the cache every night must be played through, which no one frame has time for."""

    def __init__(self, store: Store, assets: Assets) -> None:
        self._store = store
        self._counted = counted(store)
        self._circuit = catching_up(store, lambda: assets.tale)
        self.progress = next(self._circuit)
        self.unread = store.records()
        self.nights: list[NightSummary] = []
        self._last_of_circuit: NightSummary | None = None

    def read(self, seconds: float) -> None:
        """Reads one night at least. The story keeps step, so that both end together."""
        until = perf_counter() + seconds
        for _ in range(min(NIGHTS_A_SLICE, len(self.unread))):
            if night := self._store.summary(self.unread.pop()):
                self.nights.append(night)
                if night.circuit and not self._last_of_circuit:
                    self._last_of_circuit = night
            self.progress = next(self._circuit, self.progress)
            if perf_counter() >= until:
                break

    def can_go_on(self, night: NightSummary) -> bool:
        """In the story only the last night can, since the purse of any other has moved on."""
        is_last = night is self._last_of_circuit and night.path.name not in self._counted
        return not night.ending and (is_last or not night.circuit)
