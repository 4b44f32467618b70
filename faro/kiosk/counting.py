"""What one visit adds to its day's totals."""

from datetime import datetime

from faro.content.kiosk import KioskSetup
from faro.kiosk.visit import Visit
from faro.store.usage import STAYS, DayUsage


class Count:
    def __init__(self, visit: Visit, setup: KioskSetup, began: datetime) -> None:
        self._visit, self._hour = visit, began.hour
        # What the exhibit itself begins with was not asked for.
        self._given = {"speech"} if visit.stage.settings.speech else set()
        self._given |= set() if setup.volume else {"mute"}
        self._access: set[str] = set()

    def notice(self) -> None:
        """A feature counts even if it is put away again before the end."""
        stage, settings = self._visit.stage, self._visit.stage.settings
        features = {
            "speech": settings.speech,
            "lower": stage.low_reach,
            "larger": settings.larger_text,
            "contrast": settings.high_contrast,
            "still": settings.reduced_motion,
            "mute": not settings.volume,
        }
        self._access.update(name for name, is_on in features.items() if is_on)

    def usage(self, stay: float) -> DayUsage:
        visit, seconds = self._visit, max(round(stay), 0)
        return DayUsage(
            visits=1,
            seconds=seconds,
            completions=int(visit.completed),
            languages={visit.stage.settings.language: 1},
            hours={f"{self._hour:02}": 1},
            stays={str(max(least for least in STAYS if least <= seconds)): 1},
            groups={str(visit.group_size): 1},
            offers=dict.fromkeys(visit.offers_opened, 1),
            access=dict.fromkeys(self._access - self._given, 1),
            given_up={} if visit.completed else {visit.whereabouts: 1},
        )
