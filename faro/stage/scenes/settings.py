"""The sheet of settings."""

from functools import partial

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.buttons import Button, column, row
from faro.stage.picture import Item, Shape, Sprite, art, text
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
_ROWS = ("volume", *_CHOICES, "language")
_LABEL_WIDTH = 330
_LANGUAGES_IN_A_ROW = 4


class SettingsSheet(Sheet):
    size = (1300, 980)

    def heading(self) -> str:
        return self.words("settings.title")

    def contents(self) -> list[Item]:
        items: list[Item] = [
            text(
                line._replace(w=_LABEL_WIDTH - 20),
                self.words(f"settings.{name}"),
                inks.HEADING,
                "left",
            )
            for name, line in self._lines().items()
        ]
        wire = self._choices_room("volume").grown(-140, -16)
        items.append(Shape("box", Rect.around(wire.centre, wire.w + 24, 3), (150, 110, 40)))
        for at, cell in enumerate(row(wire, LOUDEST, 0)):
            chip = Rect.around(cell.centre, 46, 46)
            if at < self.stage.settings.volume:
                items.append(Sprite(art("chips/red"), chip, 1))
            else:
                items.append(Shape("oval", chip.grown(-16), inks.FADED_INK))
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
        for setting, choices in _CHOICES.items():
            labels = {
                self.words(f"settings.choice.{n}"): (n, value) for n, value in choices.items()
            }
            buttons += self._choice_row(setting, labels)
        return buttons + self._choice_row("language", self._languages())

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
                chosen=value == now,
            )
            for (label, (name, value)), cell in zip(choices.items(), cells, strict=True)
        ]

    def _set_volume(self, volume: int) -> None:
        self.stage.change(volume=max(0, min(volume, LOUDEST)))
        self.stage.sound("chips")

    def _lines(self) -> dict[str, Rect]:
        return dict(zip(_ROWS, column(self.body.grown(-10, -12), len(_ROWS), 18), strict=True))

    def _choices_room(self, setting: str) -> Rect:
        line = self._lines()[setting]
        return Rect(line.x + _LABEL_WIDTH, line.y, line.w - _LABEL_WIDTH, line.h)


def open_settings(stage: Stage) -> None:
    stage.open(SettingsSheet(stage))
