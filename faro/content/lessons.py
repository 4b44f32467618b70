"""Reading a lesson, and playing it through to be sure that a pupil can finish it."""

from functools import partial

from faro.content.cloth import Cloth
from faro.content.house_rules import read_rules
from faro.content.library import Library
from faro.content.punters import punter_names
from faro.content.rail_chips import rail_chips
from faro.content.reader import Value, did_you_mean, fold
from faro.content.reader.notation import parse_rank, parse_spot
from faro.content.reader.spelling import quoted
from faro.content.script_lines import parse_action
from faro.content.series import read_series
from faro.content.tiled import load_cloth
from faro.errors import FaroError
from faro.game.lesson import PUPIL, Lesson, LessonGame, LessonStep
from faro.game.record import BOXES, TRICKS, BoxName
from faro.game.script import DealTurns
from faro.game.story.road import BASICS
from faro.rules.cards import cards_other_than
from faro.rules.commands import Bet, Call, Move, PunterCommand, SetMark, Take
from faro.rules.decide import refusal_of
from faro.rules.money import DOLLAR, dollars
from faro.rules.spots import Spot
from faro.rules.stacks import TOKENS
from faro.rules.table import Table

KEYS = ("title", "about", "rules", "purse", "pack", "turns_before", "steps", "closing")
STEP_KEYS = ("say", "do", "show")
MOST_LETTERS = 160
MOST_STEPS = 200
SHUFFLES = ("shuffle", "square-shuffle")  # close-ups that the mentor can show
# What a lesson tells the pupil to do, and the same in a script's words.
_VERBS = {
    **{verb: f"{verb}s" for verb in ("bet", "take", "move", "parlay", "call", "withdraw")},
    **{un + verb: f"{un}{verb}s" for verb in TOKENS.values() for un in ("", "un")},
}


def load_lessons(library: Library, cloth: Cloth | None = None) -> list[Lesson]:
    read = partial(_read, library, cloth or load_cloth(library))
    return read_series(library, "lessons", KEYS, read)


def load_mentors_lessons(library: Library, cloth: Cloth | None = None) -> dict[str, Lesson]:
    """Each is named after the trick that its table has, but for the first."""
    cloth = cloth or load_cloth(library)

    def read(name: str, fields: dict[str, Value]) -> tuple[str, Lesson]:
        if name not in (BASICS, *TRICKS):
            mend = did_you_mean(name, (BASICS, *TRICKS))
            fields["title"].refuse(f"the mentor has no lesson with this file's name; {mend}")
        box = next((trick for trick in TRICKS if trick == name), BOXES[0])
        return name, _read(library, cloth, name, fields, box)

    return dict(read_series(library, "mentor", KEYS, read))


def _read(
    library: Library, cloth: Cloth, name: str, fields: dict[str, Value], box: BoxName | None = None
) -> Lesson:
    top, rules = fields["pack"].require().cards(), read_rules(library, fields["rules"])
    items = fields["steps"].require().items(most=MOST_STEPS)
    if not items and fields["steps"].ok:
        fields["steps"].refuse("there are no steps; add one that starts with '- say:'")
    steps = [item.fields(*STEP_KEYS, *["plunge"] * bool(box)) for item in items]
    lesson = Lesson(
        title=fields["title"].short_text(44),
        about=fields["about"].short_text(90, ""),
        rules=rules,
        purse=fields["purse"].money(100 * DOLLAR),
        pack=top + cards_other_than(top),
        turns_before=fields["turns_before"].count(0, most=rules.turns - 1),
        steps=tuple(_step(library, step, cloth) for step in steps),
        closing=fields["closing"].short_text(MOST_LETTERS, ""),
        box=box or "honest",
    )
    deal = (fields[key] for key in ("pack", "rules", "purse", "turns_before"))
    if all(value.ok for value in (*deal, *(step["do"] for step in steps))):
        _play_through(lesson, cloth, [step["do"] for step in steps])
    return lesson


def _step(library: Library, fields: dict[str, Value], cloth: Cloth) -> LessonStep:
    do, show = fields["do"], fields["show"]
    if do.given and show.given:
        show.refuse("the hand shows the action of a step with 'do'; remove 'show', or 'do'")
    plunge = fields.get("plunge")
    return LessonStep(
        say=fields["say"].short_text(MOST_LETTERS),
        action=do.convert(_action, None) if do.given else None,
        show=show.choice(SHUFFLES)
        if plunge and show.says(*SHUFFLES)
        else show.convert(partial(_shown, cloth), "", ""),
        plunge=plunge.convert(partial(_plunge, library), None) if plunge and plunge.given else None,
    )


def _plunge(library: Library, text: str) -> Bet:
    bet = parse_action(text, punter_names(library))
    if not isinstance(bet, Bet):
        raise FaroError("a plunge is a punter's bet; write it as in 'pete bets 40 on 9'")
    return bet


def _action(text: str) -> PunterCommand | DealTurns:
    verb, *rest = text.removesuffix(".").split() or [text]
    if fold(verb) in ("deal", "turn"):
        if rest:
            raise FaroError("a step deals one turn; write just 'deal'")
        return DealTurns()
    if fold(verb) not in _VERBS:
        raise FaroError(f"unknown action {quoted(verb)}; {did_you_mean(verb, ['deal', *_VERBS])}")
    scripted = f"{PUPIL} {_VERBS[fold(verb)]}"
    try:
        return parse_action(" ".join((scripted, *rest)), [PUPIL])
    except FaroError as error:
        message = str(error).replace(scripted, verb).replace(_VERBS[fold(verb)], verb)
        raise FaroError(message) from error


def _shown(cloth: Cloth, text: str) -> str:
    names = {fold(name): name for name in (*cloth.fixtures, *cloth.controls)}
    if fold(text) in names:
        return names[fold(text)]
    thing, _, rank = text.partition(" ")
    if fold(thing) == "beads" and "case-keeper" in cloth.fixtures:
        return f"wire {parse_rank(rank)}"
    try:
        spot = parse_spot(text)
    except FaroError:
        mend = did_you_mean(text, names.values())
        raise FaroError(f"the table has nothing called {quoted(text)}; {mend}") from None
    if place := next((place for place in cloth.places if place.spot == spot), None):
        return place.name
    raise FaroError(f"the table has no place for {spot.name}; show one of its cards")


def _play_through(lesson: Lesson, cloth: Cloth, lines: list[Value]) -> None:
    game = LessonGame(lesson)
    for at, (step, line) in enumerate(zip(lesson.steps, lines, strict=True)):
        cause: str | None = "the deal has ended, or the purse is empty; end the lesson sooner"
        if step.action is None:
            game.read_on()
        elif isinstance(step.action, DealTurns):
            game.advance()
        elif refusal := refusal_of(game.table, step.action):
            cause = f"the rules refuse it as '{refusal}'; change it, the pack or an earlier step"
        elif not (cause := _beyond_one_gesture(step.action, game.table, cloth)):
            game.submit(step.action)
        if game.steps_done == at:
            line.refuse(f"this step cannot be done: {cause}")
            return


def _beyond_one_gesture(command: PunterCommand, table: Table, cloth: Cloth) -> str | None:
    """The rules allow far more than a hand can do at once on this cloth."""
    chips = rail_chips(table.rules, cloth.controls).values()
    placed = {place.spot for place in cloth.places}
    match command:
        case Bet(amount=amount) | Call(amount=amount) if amount not in chips:
            return f"no chip is worth {dollars(amount)}; use {' or '.join(map(dollars, chips))}"
        case Bet(coppered=True):
            return "a bet and its copper are two actions; give the copper a step of its own"
        case Bet(spot=spot) if spot not in placed and not table.stack(PUPIL, spot):
            return f"the table has no place for {spot.name}; bet on one card, then move the bet"
        case Take(amount=int()):
            return "a lesson takes back only whole stacks; write it as in 'take Q'"
        case Move(spot=spot, to=to) if to not in placed and not _is_one_touch(spot, to, cloth):
            return f"no drag, heel or marker makes {spot.name} into {to.name}; choose another spot"
        case SetMark(mark=mark) if TOKENS[mark] not in cloth.controls:
            return f"the table has no {TOKENS[mark]}; put it back on the map"
        case SetMark(spot=spot, mark=mark, on=on):
            stack = table.stack(PUPIL, spot)
            return "the stack is so already; remove it" if stack and stack.has(mark) == on else None
        case _:
            return None


def _is_one_touch(spot: Spot, to: Spot, cloth: Cloth) -> bool:
    """A heel, a marker on a second card, or a copper on that marker."""
    if any((place.spot, place.heel) == (spot, to) for place in cloth.places):
        return True
    adds = len(spot.ranks) == 1 and spot.ranks[0] in to.to_win and not to.to_lose
    turns = to.ranks == spot.ranks and bool(to.to_lose) != bool(spot.to_lose)
    marked = all(place.spot != spot for place in cloth.places)
    return "marker" in cloth.controls and len(to.ranks) == 2 and (adds or (turns and marked))
