"""Faro, the banking card game of the American West.

These names are the whole public interface. Each is imported when it is first used, which keeps
them out of the game's launch.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from faro.errors import FaroError

if TYPE_CHECKING:
    from faro.api.odds import bet_odds
    from faro.api.records import read_record
    from faro.api.scripts import ScriptResult, run_script
    from faro.api.simulation import PunterResult, Simulation, simulate
    from faro.game.record import Record
    from faro.game.referee import ScriptStep
    from faro.odds import BetOdds

__all__ = [
    "BetOdds",
    "FaroError",
    "PunterResult",
    "Record",
    "ScriptResult",
    "ScriptStep",
    "Simulation",
    "bet_odds",
    "read_record",
    "run_script",
    "simulate",
]
_HOMES = {
    "odds": ("BetOdds", "bet_odds"),
    "records": ("Record", "read_record"),
    "scripts": ("ScriptResult", "ScriptStep", "run_script"),
    "simulation": ("PunterResult", "Simulation", "simulate"),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"faro.api.{module}"), name)
    raise AttributeError(f"module 'faro' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
