"""The settings, laid out on a board of baize."""

from functools import partial

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.buttons import Button, column, row
from faro.stage.picture import Item, Run, Shape, Sprite, Text, art, text
from faro.stage.scenes.baize import baize
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage
from faro.store.settings import LOUDEST

_CHOICES: dict[str, dict[str, object]] = {
    "speed": {"slow": "slow", "normal": "normal", "fast": "fast"},
    "reduced_motion": {"full": False, "reduced": True},
    "plain_layout": {"every_spot": False, "plain": True},
    "odds_line": {"shown": True, "hidden": False},
    "larger_text": {"usual": False, "larger": True},
    "fullscreen": {"window": False, "whole_screen": True},
}
# Each row's emblem: a thing from the table, with its width, its height and its tilt.
_EMBLEMS = {
    "volume": ("chips/blue", 64, 64, 0),
    "speed": ("houses/road/clock", 68, 68, 0),
    "reduced_motion": ("ornaments/pointer", 80, 63, 0),
    "plain_layout": ("cards/7S", 50, 70, -8),
    "odds_line": ("copper", 62, 62, 0),
    "larger_text": ("cards/AS", 50, 70, 8),
    "fullscreen": ("icon", 68, 68, 0),
    "language": ("portraits/dealer", 56, 70, 0),
}
_EMBLEM_WIDTH, _LABEL_WIDTH = 104, 570
_ABOUT = inks.LABEL._replace(face="italic")
_LANGUAGES_IN_A_ROW = 4


class SettingsSheet(Sheet):
    size = (1500, 1040)

    def heading(self) -> str:
        return self.words("settings.title")

    def ground(self) -> list[Item]:
        plate = Rect.around((self.rect.centre[0], self.rect.y + 96), 520, 84)
        return [
            *baize(self.rect, 26),
            Sprite(art("button-brass"), plate, 2, plate=True),
            text(plate.grown(-30, -8), self.heading(), inks.BANNER._replace(colour=inks.INK)),
        ]

    def contents(self) -> list[Item]:
        items: list[Item] = []
        for name, line in self._lines().items():
            picture, width, height, tilt = _EMBLEMS[name]
            emblem = Rect.around((line.x + 42, line.centre[1]), width, height)
            label = line.moved(_EMBLEM_WIDTH, 0)._replace(w=_LABEL_WIDTH - _EMBLEM_WIDTH - 16)
            runs = (
                Run(self.words(f"settings.{name}"), inks.SUM),
                Run(self.words(f"settings.about.{name}"), _ABOUT),
            )
            items += [Sprite(art(picture), emblem, 2, tilt), Text(label.grown(0, 8), runs, "left")]
        wire = self._wire
        items.append(Shape("box", Rect.around(wire.centre, wire.w + 24, 3), inks.GOLD))
        for at, cell in enumerate(row(wire, LOUDEST, 0)):
            chip = Rect.around(cell.centre, 46, 46)
            if at < self.stage.settings.volume:
                items.append(Sprite(art("chips/red"), chip, 1))
            else:
                items.append(Shape("oval", chip.grown(-16), inks.GOLD))
        return items

    def buttons(self) -> list[Button]:
        stage, room = self.stage, self._choices_room("volume")
        volume = stage.settings.volume
        buttons = [
            *super().buttons(),
            Button(
                "quieter", room._replace(w=110), "−", partial(self._set_volume, volume - 1), size=44
            ),
            Button(
                "louder",
                Rect(room.right - 110, room.y, 110, room.h),
                "+",
                partial(self._set_volume, volume + 1),
                size=44,
            ),
        ]
        buttons += [
            Button(f"volume {at}", cell, "", partial(self._set_volume, at), "bare")
            for at, cell in enumerate(row(self._wire, LOUDEST, 0), 1)
        ]
        for setting, choices in _CHOICES.items():
            labels = {
                self.words(f"settings.choice.{n}"): (n, value) for n, value in choices.items()
            }
            buttons += self._choice_row(setting, labels)
        return buttons + self._choice_row("language", self._languages())

    @property
    def _wire(self) -> Rect:
        return self._choices_room("volume").grown(-140, 0)

    def _languages(self) -> dict[str, tuple[str, object]]:
        """With more than fit, the row starts from the one in use, so each comes round in turn."""
        codes = list(self.stage.props.languages)
        if len(codes) > _LANGUAGES_IN_A_ROW:
            at = codes.index(self.words.code)
            codes = (codes[at:] + codes[:at])[:_LANGUAGES_IN_A_ROW]
        return {self.stage.props.languages[code]: (code, code) for code in codes}

    def _choice_row(self, setting: str, choices: dict[str, tuple[str, object]]) -> list[Button]:
        cells = row(self._choices_room(setting), len(choices), 12)
        now = getattr(self.stage.settings, setting)
        return [
            Button(
                name,
                cell,
                label,
                partial(self.stage.change, **{setting: value}),
                "brass" if value == now else "dark",
                size=28,
            )
            for (label, (name, value)), cell in zip(choices.items(), cells, strict=True)
        ]

    def _set_volume(self, volume: int) -> None:
        self.stage.change(volume=max(0, min(volume, LOUDEST)))
        self.stage.sound("chips")

    def _lines(self) -> dict[str, Rect]:
        return dict(
            zip(_EMBLEMS, column(self.body.grown(-10, -12), len(_EMBLEMS), 22), strict=True)
        )

    def _choices_room(self, setting: str) -> Rect:
        line = self._lines()[setting]
        return Rect(line.x + _LABEL_WIDTH, line.y, line.w - _LABEL_WIDTH, line.h)


def open_settings(stage: Stage) -> None:
    stage.open(SettingsSheet(stage))
