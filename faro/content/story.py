"""Reading the story: its cast and keepsakes, its rumours, and each of its scenes."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import get_args

from faro.content.houses import GAMES, load_houses
from faro.content.language_file import with_known_placeholders
from faro.content.library import Library
from faro.content.named_pictures import named_picture, read_portrait
from faro.content.punters import load_punters, punter_names
from faro.content.reader import Value, read_yaml
from faro.content.series import read_series
from faro.game.record import BoxName
from faro.game.story.houses import House
from faro.game.story.tale import (
    Answer,
    Condition,
    Cue,
    Effect,
    Keepsake,
    Line,
    Speaker,
    StoryScene,
    Tale,
)
from faro.punters.profile import Translated

SCENE_KEYS = ("when", "house", "needs", "unless", "lines", "choices", "gives")
MOST_LINES, MOST_CHOICES = 30, 3
_EFFECTS: tuple[Effect, ...] = get_args(Effect)
_CUES: tuple[Cue, ...] = get_args(Cue)
_ART = "art/keepsakes"

Cast = Mapping[str, Speaker | None]  # None for a punter whose file is left out


def load_tale(library: Library, houses: tuple[House, ...] | None = None) -> Tale:
    houses = houses or load_houses(library)
    with read_yaml(library, library.yaml_files()["story"]) as root:
        fields = root.fields("cast", "keepsakes")
        cast = {key: _speaker(library, v) for key, v in fields["cast"].require().entries().items()}
        keepsakes = {key: _keepsake(library, v) for key, v in fields["keepsakes"].entries().items()}
        if not cast and fields["cast"].ok:
            fields["cast"].refuse("there is no mentor; the first of the cast is she, so add one")
    punters = {key: Speaker(p.name, p.portrait) for key, p in load_punters(library).items()}
    speakers = dict.fromkeys(punter_names(library)) | punters | cast
    places = [*(house.key for house in houses), *library.left_out("houses")]
    scenes = read_series(
        library, "scenes", SCENE_KEYS, partial(_scene, speakers, keepsakes, places)
    )
    return Tale(
        houses=houses,
        scenes={scene.key: scene for scene in scenes},
        mentor=next(iter(cast.values())),
        keepsakes=keepsakes,
        rumours=_rumours(library),
    )


def _speaker(library: Library, value: Value) -> Speaker:
    fields = value.fields("name", "portrait")
    return Speaker(fields["name"].short_text(30), read_portrait(library, fields["portrait"]))


def _keepsake(library: Library, value: Value) -> Keepsake:
    fields = value.fields("name", "picture", *_EFFECTS)
    effects = {
        effect: given.count(most=3) if effect == "deals" else int(100 * given.share())
        for effect in _EFFECTS
        if (given := fields[effect]).given
    }
    return Keepsake(
        fields["name"].short_text(40) if fields["name"].given else None,
        named_picture(library, fields["picture"], _ART, f"{_ART}/letter.png"),
        effects,
    )


def _rumours(library: Library) -> dict[BoxName, tuple[Translated, ...]]:
    def rumour(value: Value) -> Translated:
        texts = value.short_text(130)
        return {code: with_known_placeholders(value, t, "{dealer}") for code, t in texts.items()}

    with read_yaml(library, library.yaml_files()["rumours"]) as root:
        return {
            GAMES[game]: tuple(map(rumour, v.lines())) for game, v in root.fields(*GAMES).items()
        }


def _scene(
    cast: Cast, keepsakes: Collection[str], houses: list[str], key: str, fields: dict[str, Value]
) -> StoryScene:
    lines = _lines(cast, keepsakes, fields["lines"].require())
    if not lines and fields["lines"].ok:
        fields["lines"].refuse("there are no lines; add one that starts with '- says:'")
    answers = [
        _answer(cast, keepsakes, item) for item in fields["choices"].items(most=MOST_CHOICES)
    ]
    if answers and all(answer.pays < 0 for answer in answers):
        fields["choices"].refuse("an empty purse could choose nothing; add a choice that is free")
    return StoryScene(
        key=key,
        cue=fields["when"].choice(_CUES),
        house=fields["house"].choice(houses) if fields["house"].given else "",
        condition=_condition(keepsakes, fields),
        lines=lines,
        answers=tuple(answers),
        gives=_held(keepsakes, fields["gives"]),
    )


def _answer(cast: Cast, keepsakes: Collection[str], value: Value) -> Answer:
    fields = value.fields("label", "costs", "pays", "gives", "takes", "lines")
    return Answer(
        fields["label"].short_text(60),
        fields["pays"].money(0, least=0) - fields["costs"].money(0, least=0),
        _held(keepsakes, fields["gives"]),
        _held(keepsakes, fields["takes"]),
        _lines(cast, keepsakes, fields["lines"]),
    )


def _lines(cast: Cast, keepsakes: Collection[str], value: Value) -> tuple[Line, ...]:
    def line(fields: dict[str, Value]) -> Line:
        who = cast[fields["who"].choice(cast)] if fields["who"].given else None
        return Line(fields["says"].short_text(240), who, _condition(keepsakes, fields))

    return tuple(
        line(i.fields("who", "says", "needs", "unless")) for i in value.items(most=MOST_LINES)
    )


def _condition(keepsakes: Collection[str], fields: dict[str, Value]) -> Condition:
    return Condition(_held(keepsakes, fields["needs"]), _held(keepsakes, fields["unless"]))


def _held(keepsakes: Collection[str], value: Value) -> tuple[str, ...]:
    if value.is_blank or keepsakes:
        return value.choices(keepsakes)
    value.refuse("story.yaml has no keepsakes; add this one there")
    return ()
