"""Which host a recorded night needs, to be played on or to be watched."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from faro.game.boxes import Box, HonestBox
from faro.game.port import LiveGame
from faro.game.record import Opening, Record
from faro.rules.money import Cents
from faro.stage.modes.saved_night import SavedNight
from faro.stage.table.scene import TableScene
from faro.store.exports import keep_export
from faro.store.journal import Journal

if TYPE_CHECKING:
    from faro.stage.desktop import Desktop

NightHost = Callable[["Desktop", LiveGame, Journal], SavedNight]


def begin(
    desktop: "Desktop", opening: Opening, purse: Cents, box: Box | None, host: NightHost | None
) -> None:
    journal = desktop.hold(desktop.store.begin(opening))
    game = LiveGame(opening, box or HonestBox(opening.seed), desktop.props.punters, journal.append)
    desktop.show(TableScene((host or SavedNight)(desktop, game.begin(purse), journal)))


def take_up(desktop: "Desktop", record: Record, journal: Journal) -> None:
    opening = record.opening
    host: NightHost = SavedNight
    if opening.house:
        from faro.stage.circuit.nights import host_at_house as host
    game = LiveGame(opening, HonestBox(opening.seed), desktop.props.punters, journal.append)
    desktop.show(TableScene(host(desktop, game.resume(record), journal)))


def watch(desktop: "Desktop", record: Record) -> None:
    from faro.stage.circuit.at_house import WatchingAtHouse
    from faro.stage.modes.watching import Watching

    def leave() -> None:
        if scene is desktop.scenes[0]:
            desktop.quit()
        desktop.close(scene)

    host = WatchingAtHouse if record.opening.house else Watching
    scene = TableScene(host(desktop, record, leave, partial(_keep_script, desktop, record)))
    desktop.open(scene)


def _keep_script(desktop: "Desktop", record: Record, deal: int, script: str) -> object:
    day = "".join(filter(str.isdigit, record.started[:10])) or "night"
    return keep_export(desktop.store.home, f"{day}-deal-{deal}", script)
