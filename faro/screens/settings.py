"""The settings, laid out on a board of green cloth."""

from functools import partial

from faro.gui import styles
from faro.gui.grounds import cloth_panel, gilt_wire, plate
from faro.gui.layout import Column, Group, Node, Panel, Row
from faro.gui.page import Page
from faro.gui.picture import art
from faro.gui.stage import Stage
from faro.gui.widgets import Button, Figure, Line, Paragraph, Pressable, picture
from faro.screens.figures import chip_or_stud
from faro.store.settings import LOUDEST

_CHOICES: dict[str, dict[str, object]] = {
    "speed": {"slow": "slow", "normal": "normal", "fast": "fast"},
    "reduced_motion": {"full": False, "reduced": True},
    "plain_layout": {"every_spot": False, "plain": True},
    "odds_line": {"shown": True, "hidden": False},
    "plain_signs": {"subtle": False, "named": True},
    "larger_text": {"usual": False, "larger": True},
    "high_contrast": {"lamplight": False, "high": True},
    "speech": {"silent": False, "spoken": True},
    "fullscreen": {"window": False, "whole_screen": True},
}
# Each row's emblem: a thing from the table, with its width, its height and its tilt.
_EMBLEMS = {
    "volume": ("chips/blue", 64, 64, 0),
    "music": ("portraits/singer", 56, 70, 0),
    "speed": ("houses/road/clock", 68, 68, 0),
    "reduced_motion": ("ornaments/pointer", 80, 63, 0),
    "plain_layout": ("cards/7S", 50, 70, -8),
    "odds_line": ("copper", 62, 62, 0),
    "plain_signs": ("portraits/cardsharp", 56, 70, 0),
    "larger_text": ("cards/AS", 50, 70, 8),
    "high_contrast": ("chips/white", 64, 64, 0),
    "speech": ("portraits/lookout-easy", 56, 70, 0),
    "fullscreen": ("icon", 68, 68, 0),
    "language": ("portraits/dealer", 56, 70, 0),
}
_ABOUT = styles.LABEL._replace(face="italic")
_LANGUAGES_IN_A_ROW = 4
_BUTTON = 62  # high


def open_page(stage: Stage) -> None:
    stage.open(SettingsPage(stage))


class SettingsPage(Page):
    size = (1640, 1056)
    ground = staticmethod(partial(cloth_panel, rim=26))

    def head(self) -> Node:
        title = Line(self.words("settings.title"), styles.BANNER.inked("ink"))
        return Panel(Row(Panel(title, partial(plate, name="button-brass"), 30).wide(520)), y=10)

    def body(self) -> Node:
        gap = 26 if self.is_tall else 4
        return Column(*(self._setting(name).growing() for name in _EMBLEMS), gap=gap)

    def _setting(self, name: str) -> Node:
        words, (emblem, width, height, tilt) = self.words, _EMBLEMS[name]
        label, about = words(f"settings.{name}"), words(f"settings.about.{name}")
        told = Row(
            picture(art(emblem), 0.86 * width, 0.86 * height, shadow=2, angle=tilt).wide(72),
            Line(label, styles.SUM, "left").wide(200),
            Paragraph((about, _ABOUT), align="left"),
        )
        offer = self._levels if name in ("volume", "music") else self._options
        choices = Group(name, label, offer(name))
        return Row(told, choices.sharing(1.08), gap=8, stacks=True)

    def _levels(self, setting: str) -> Node:
        def step(name: str, sign: str, to: int) -> Node:
            label, turn = self.words(f"staff.{name}"), partial(self._turn, setting, to)
            own = name if setting == "volume" else f"{setting} {name}"
            return Button(own, label, turn, height=_BUTTON, face=sign, size=44).wide(110)

        # With no volume there is no music either.
        now = self.stage.settings.volume and getattr(self.stage.settings, setting)
        levels = (
            Pressable(
                Figure(partial(chip_or_stud, at <= now), 46, 46),
                f"{setting} {at}",
                str(at),
                partial(self._turn, setting, at),
                role="option",
                chosen=at == now,
            )
            for at in range(1, LOUDEST + 1)
        )
        wire = Panel(Row(*levels, gap=0), gilt_wire, 12)
        return Row(step("quieter", "−", now - 1), wire, step("louder", "+", now + 1), gap=16)

    def _options(self, setting: str) -> Node:
        def option(name: str, label: str, value: object) -> Node:
            choose = partial(self.stage.change, **{setting: value})
            chosen = value == getattr(self.stage.settings, setting)
            return Button(
                name, label, choose, "dark", _BUTTON, role="option", chosen=chosen, size=28
            )

        if setting in _CHOICES:
            pairs = _CHOICES[setting].items()
            return Row(
                *(option(n, self.words(f"settings.choice.{n}"), v) for n, v in pairs), gap=12
            )
        # With more than fit, the row starts from the one in use, so each comes round in turn.
        names = self.stage.assets.languages
        codes = list(names)
        at = codes.index(self.words.code) if len(codes) > _LANGUAGES_IN_A_ROW else 0
        shown = (codes[at:] + codes[:at])[:_LANGUAGES_IN_A_ROW]
        return Row(*(option(code, names[code], code) for code in shown), gap=12)

    def _turn(self, setting: str, to: int) -> None:
        stage, level = self.stage, max(0, min(to, LOUDEST))
        stage.change(**{setting: level})
        if setting == "volume":
            stage.sound("chips")
        elif level:  # so that it can be heard, even from the title
            stage.change(volume=stage.settings.volume or 1)
            if not stage.ambience():
                self.room_tone = ""
