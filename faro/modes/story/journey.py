"""The story as its pages see it: the saved progress, and the way to move it on."""

from collections.abc import Callable

from faro.game.boxes import lots
from faro.game.story.houses import House
from faro.game.story.progress import Progress
from faro.game.story.tonight import here
from faro.modes.nights import Nights
from faro.modes.story.standing import DOCUMENT, night_left, standing


class Journey:
    def __init__(self, nights: Nights, show: Callable[[Nights], object]) -> None:
        """`show` shows whatever comes next."""
        assert nights.store
        self.nights, self.store, self._show = nights, nights.store, show
        self.stage, self.tale = nights.stage, nights.stage.assets.tale
        self.progress = standing(self.store, self.tale)

    @property
    def house(self) -> House:
        return here(self.tale, self.progress)

    @property
    def is_current(self) -> bool:
        """Not if another window has moved the story on, or is sitting at one of its tables."""
        return standing(self.store, self.tale) == self.progress and not night_left(self.store)

    def fresh_seed(self) -> int:
        return 1 + lots(self.nights.seed, f"story/{self.progress.seed}")(2**48)

    def keep(self, progress: Progress) -> None:
        if self.is_current:
            self.store.save(DOCUMENT, progress)
            self.progress = progress

    def move(self, progress: Progress) -> None:
        self.keep(progress)
        self.go_on()

    def go_on(self) -> None:
        self._show(self.nights)
