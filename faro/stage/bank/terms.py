"""The printed card on which the dealer sets the minimum and the limit."""

from collections.abc import Callable
from functools import partial

from faro.content.cloth import Rect
from faro.game.bank import LIMITS, MINIMUMS, plungers_at
from faro.rules.money import Cents, dollars
from faro.stage import inks
from faro.stage.buttons import Button, row
from faro.stage.modes.sideshow import Sideshow
from faro.stage.painters.bank import brass_plate, portrait
from faro.stage.picture import Backdrop, Item, Run, Shape, Sprite, Text, art, text
from faro.stage.scenes.sheet import SALOON, Sheet, divider
from faro.stage.table.view import translated

_USUAL = {"minimum": MINIMUMS[0], "limit": LIMITS[3]}
_CHOICES = {"minimum": MINIMUMS, "limit": LIMITS}
_LABEL_ROOM = 250


class Terms(Sheet):
    size = (1640, 1020)

    def __init__(self, show: Sideshow, deals: int, begin: Callable[[Cents, Cents], None]) -> None:
        super().__init__(show.stage)
        self._show, self._deals, self._begin = show, deals, begin
        self._chosen = dict(_USUAL)

    def backdrop(self) -> Backdrop:
        return SALOON

    def heading(self) -> str:
        return self.words("banker.title")

    def contents(self) -> list[Item]:
        words, body = self.words, self.body
        face = Rect(body.x + 14, body.y + 20, 304, 380)
        fortune = dollars(self.stage.props.setup.bank)
        length = "banker.one_deal" if self._deals == 1 else "banker.several_deals"
        told = f"{words('banker.story', fortune=fortune)} {words(length, deals=self._deals)}"
        story = Rect(face.right + 44, body.y + 4, 720, 264)
        return [
            *portrait("art/portraits/dealer.png", face),
            *brass_plate(Rect.around(face.at(0.5, 1.09), 260, 52), words("dealer.name")),
            text(story, told, inks.READING._replace(size=33)),
            divider(story.centre[0], story.bottom + 16, 300),
            *self._company(Rect(story.x, story.bottom + 36, story.w, 190)),
            *self._card(Rect(body.right - 380, body.y + 30, 366, 420)),
            *(
                text(
                    self._line(at)._replace(w=_LABEL_ROOM - 24),
                    words(f"banker.{name}"),
                    inks.HEADING,
                    "right",
                )
                for at, name in enumerate(_CHOICES)
            ),
        ]

    def buttons(self) -> list[Button]:
        begin = partial(self._begin, self._chosen["minimum"], self._chosen["limit"])
        buttons = self.footer(("open_bank", begin), ("leave_table", self.back))
        for at, (name, amounts) in enumerate(_CHOICES.items()):
            line = self._line(at)
            cells = row(line.moved(_LABEL_ROOM, 0)._replace(w=line.w - _LABEL_ROOM), len(LIMITS))
            buttons += [
                Button(
                    f"{name} {dollars(amount)}",
                    cell,
                    dollars(amount),
                    partial(self._chosen.__setitem__, name, amount),
                    chosen=amount == self._chosen[name],
                    size=34,
                )
                for amount, cell in zip(amounts, cells, strict=False)
            ]
        return buttons

    def back(self) -> None:
        self._show.leave()

    def _line(self, at: int) -> Rect:
        body = self.body
        return Rect(body.x, body.bottom - 206 + 96 * at, body.w - 14, 78)

    def _card(self, rect: Rect) -> list[Item]:
        words, room = self.words, rect.grown(-30)
        limits = words("bank.limits", **{name: dollars(n) for name, n in self._chosen.items()})
        top = (
            Run(words("bank.limit").upper(), inks.BANNER),
            Run(limits, inks.HEADING._replace(size=46)),
        )
        return [
            Sprite(art("notice"), rect, 4, plate=True),
            Text(room._replace(h=170), top),
            Shape("box", Rect.around(room.at(0.5, 0.5), room.w * 0.7, 2), inks.INK),
            Sprite(art("tiger"), Rect.around(room.at(0.5, 0.77), 272, 154), 1),
        ]

    def _company(self, rect: Rect) -> list[Item]:
        """Whom the limit draws."""
        words, punters = self.words, self.stage.props.punters
        drawn = [punters[key] for key in plungers_at(self._chosen["limit"], punters)]
        faces = [Rect(rect.x + 118 * at, rect.y + 20, 112, 140) for at in range(len(drawn))]
        left = faces[-1].right + 20 if faces else rect.x
        names = ", ".join(translated(profile.name, words) for profile in drawn)
        says = words("banker.draws", names=names) if drawn else words("banker.draws_none")
        return [
            *(i for p, face in zip(drawn, faces, strict=True) for i in portrait(p.portrait, face)),
            text(Rect(left, rect.y, rect.right - left, rect.h), says, inks.ASIDE._replace(size=30)),
        ]
