"""What else a visitor may open. Each is loaded only when it is asked for."""

from collections.abc import Callable

from faro.stage.stage import Stage
from faro.stage.table.scene import TableScene


def _lessons(stage: Stage) -> None:
    from faro.stage.lessons.menu import open_lessons

    open_lessons(stage)


def _bank(stage: Stage) -> None:
    from faro.stage.bank import open_bank

    open_bank(stage)


def _brace(stage: Stage) -> None:
    from faro.stage.brace import open_brace

    open_brace(stage)


def _gallery(stage: Stage) -> None:
    from faro.stage.gallery import open_gallery

    open_gallery(stage)


def explain(stage: Stage, table: TableScene) -> None:
    from faro.stage.explain import open_explain

    open_explain(stage, table)


OPENINGS: dict[str, Callable[[Stage], None]] = {
    "lessons": _lessons,
    "bank": _bank,
    "brace": _brace,
    "gallery": _gallery,
}
