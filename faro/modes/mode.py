"""How a way of playing is declared."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from faro.content.assets import Assets
from faro.game.record import Record
from faro.modes.nights import Nights
from faro.modes.replay import Watching
from faro.store.store import Store
from faro.table.host import Host


class Mode(NamedTuple):
    """Its name is its folder's, and its features are in the `Setup` that its host gives."""

    open: Callable[[Nights], object]  # shows its first page, or its table
    resume: Callable[[Nights, Record], Host] | None = None
    replay: type[Watching] = Watching
    # Reads ahead what `open` and `resume` need of the saved nights, with a step for each night.
    add_up: Callable[[Store, Assets], Iterator[object]] | None = None
