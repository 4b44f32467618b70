"""A plunger asks the dealer to raise the limit."""

from faro.content.cloth import Rect
from faro.rules.commands import RaiseLimit
from faro.rules.money import dollars
from faro.stage import inks
from faro.stage.buttons import Action, Button
from faro.stage.painters.bank import portrait
from faro.stage.painters.chips import chips
from faro.stage.picture import Item, Run, Text
from faro.stage.scenes.sheet import Sheet
from faro.stage.table.scene import TableScene

_PLEAS = 3


class Request(Sheet):
    size = (1240, 680)

    def __init__(self, table: TableScene, wish: RaiseLimit, grant: Action) -> None:
        super().__init__(table.stage)
        self._table, self._wish, self._grant = table, wish, grant

    def heading(self) -> str:
        return self.words("banker.request.title", name=self._table.view.name_of(self._wish.punter))

    def contents(self) -> list[Item]:
        words, body, view, limit = self.words, self.body, self._table.view, self._wish.limit
        face = Rect(body.x + 10, body.y + 14, 280, 350)
        weighed = words(
            "banker.request.weigh",
            fortune=dollars(view.table.bank),
            percent=round(100 * limit / view.table.bank),
        )
        plea = min((view.table.deal + 1) // 2, _PLEAS)  # a new one every other deal
        runs = (
            Run(
                words(f"banker.request.says.{plea}", limit=dollars(limit)),
                inks.ASIDE._replace(size=44),
            ),
            Run(" ", inks.FOOTNOTE),
            Run(weighed, inks.READING),
        )
        return [
            *portrait(view.profiles[self._wish.punter].portrait, face),
            *chips("blue", face.at(0.72, 0.92), 84, "", 4),
            *chips("gold", face.at(0.98, 0.86), 84, "", 5),
            Text(Rect(face.right + 70, body.y, body.right - face.right - 80, body.h - 20), runs),
        ]

    def buttons(self) -> list[Button]:
        return self.footer(("raise_limit", self._raise), ("keep_limit", self.back))

    def _raise(self) -> None:
        self.back()
        self._grant()
