"""Which host a recorded night needs, to be played on or to be watched."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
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
# By name, so that an ordinary night does not wait for the other modes to be imported.
_TAKING_UP = {"bank": "faro.stage.bank:take_up_bank", "brace": "faro.stage.brace:take_up_brace"}
_WATCHING = {
    "play": "faro.stage.modes.watching:Watching",
    "house": "faro.stage.circuit.at_house:WatchingAtHouse",
    "bank": "faro.stage.bank:WatchingBank",
    "brace": "faro.stage.brace:WatchingBrace",
}


def begin(
    desktop: "Desktop", opening: Opening, purse: Cents, box: Box | None, host: NightHost | None
) -> None:
    journal = desktop.hold(desktop.store.begin(opening))
    game = LiveGame(opening, box or HonestBox(opening.seed), desktop.props.punters, journal.append)
    desktop.show(TableScene((host or SavedNight)(desktop, game.begin(purse), journal)))


def take_up(desktop: "Desktop", record: Record, journal: Journal) -> None:
    opening = record.opening
    if opening.mode in _TAKING_UP:
        resolve_name(_TAKING_UP[opening.mode])(desktop, record, journal)
        return
    host: NightHost = SavedNight
    if opening.house:
        from faro.stage.circuit.nights import host_at_house as host
    game = LiveGame(opening, HonestBox(opening.seed), desktop.props.punters, journal.append)
    desktop.show(TableScene(host(desktop, game.resume(record), journal)))


def watch(desktop: "Desktop", record: Record) -> None:
    def leave() -> None:
        if scene is desktop.scenes[0]:
            desktop.quit()
        desktop.close(scene)

    host = resolve_name(_WATCHING["house" if record.opening.house else record.opening.mode])
    scene = TableScene(host(desktop, record, leave, partial(_keep_script, desktop, record)))
    desktop.open(scene)


def _keep_script(desktop: "Desktop", record: Record, deal: int, script: str) -> object:
    day = "".join(filter(str.isdigit, record.started[:10])) or "night"
    return keep_export(desktop.store.home, f"{day}-deal-{deal}", script)
