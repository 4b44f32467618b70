"""The player's choices, which last from one launch to the next."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Speed = Literal["slow", "normal", "fast"]
LOUDEST = 10
Names = Annotated[tuple[str, ...], Meta(max_length=1000)]


class Settings(Struct, frozen=True, kw_only=True):
    speed: Speed = "normal"
    volume: Annotated[int, Meta(ge=0, le=LOUDEST)] = 6
    music: Annotated[int, Meta(ge=0, le=LOUDEST)] = 4
    plain_signs: bool = False
    reduced_motion: bool = False
    plain_layout: bool = False
    larger_text: bool = False
    high_contrast: bool = False
    speech: bool = False
    odds_line: bool = True
    fullscreen: bool = False
    language: str = "en"
    rules: str = ""  # a preset's name; empty for the default
    company: Names | None = None  # punters' keys; None for the usual company
    explained: Names = ()  # the words of the game that the dealer has explained
