"""Each thing that moves the story on, as a function from one progress to the next."""

from msgspec.structs import replace

from faro.game.record import BoxName, Record, Sitting
from faro.game.story.houses import (
    House,
    earns_the_credit,
    house_after,
    house_named,
    house_of,
    is_duel,
)
from faro.game.story.progress import Best, Progress
from faro.game.story.tale import Answer, Cue, StoryScene, Tale
from faro.game.story.tonight import deals_left, here, offers
from faro.game.truth import Truth
from faro.rules.events import Seated
from faro.rules.money import Cents

BASICS = "faro"  # the mentor's first lesson. The others have the names of their tricks.
NIGHTS_BARRED = 2


def begin(tale: Tale, progress: Progress, seed: int) -> Progress:
    first = tale.houses[0]
    fresh = replace(
        _afresh(progress, seed), house=first.key, purse=first.stake, from_the_start=True
    )
    return cued(tale, fresh, "opening", "arriving")


def joined(tale: Tale, progress: Progress, seed: int) -> Progress:
    """For a save with no story in it. One that is part way up the road keeps its place."""
    if not progress.house or progress.is_won:
        return begin(tale, progress, seed)
    return cued(tale, replace(progress, seed=seed, due=()), "returning", "arriving")


def cued(tale: Tale, progress: Progress, *cues: Cue) -> Progress:
    due, house = list(progress.due), here(tale, progress).key
    for cue in cues:
        fit = [
            scene
            for scene in tale.scenes.values()
            if scene.cue == cue
            and scene.house in ("", house)
            and scene.key not in (*progress.seen, *due)
        ]
        if cue == "morning":
            fit = [scene for scene in fit if scene.condition.holds(progress.keepsakes)][:1]
        due += [scene.key for scene in fit]
    return replace(progress, due=tuple(due))


def scene_due(tale: Tale, progress: Progress) -> StoryScene | None:
    """A scene's condition is judged as its turn comes, so one choice can lead to the next."""
    scenes = (tale.scenes[key] for key in progress.due if key in tale.scenes)
    return next((scene for scene in scenes if scene.condition.holds(progress.keepsakes)), None)


def played(progress: Progress, scene: StoryScene, answer: Answer | None) -> Progress:
    if scene.key not in progress.due:
        return progress
    answer = answer or Answer({})
    held = dict.fromkeys((*progress.keepsakes, *scene.gives, *answer.gives))
    return replace(
        progress,
        purse=max(progress.purse + answer.pays, 0),
        keepsakes=tuple(name for name in held if name not in answer.takes),
        due=progress.due[progress.due.index(scene.key) + 1 :],
        seen=(*progress.seen, scene.key),
    )


def lesson_due(tale: Tale, progress: Progress) -> str | None:
    lessons = (BASICS, *here(tale, progress).tricks)
    return next((lesson for lesson in lessons if lesson not in progress.learned), None)


def taught(progress: Progress, lesson: str) -> Progress:
    return replace(progress, learned=tuple(dict.fromkeys((*progress.learned, lesson))))


def may_ride(tale: Tale, progress: Progress, to: House) -> bool:
    """Back to any house, or on to the next with its stake."""
    steps = tale.houses.index(to) - tale.houses.index(here(tale, progress))
    return steps < 0 or (steps == 1 and progress.purse >= to.stake)


def ridden(tale: Tale, progress: Progress, to: House) -> Progress:
    """One who rides at dawn does not wake in the town that he has left."""
    due = (key for key in progress.due if key in tale.scenes and tale.scenes[key].cue != "morning")
    progress = replace(progress, due=tuple(due))
    if to.stake > here(tale, progress).stake:
        progress = cued(tale, progress, "leaving")
    fresh = next((trick for trick in to.tricks if trick not in progress.learned), None)
    progress = _next_night(progress) if progress.deals else progress
    progress = replace(progress, house=to.key, fresh=fresh)
    return cued(tale, _with_best(tale, progress), "arriving")


def slept(tale: Tale, progress: Progress) -> Progress:
    broke = progress.purse < here(tale, progress).minimum
    return cued(tale, _next_night(progress), "broke" if broke else "morning")


def found_out(progress: Progress, dealer: str, games: list[BoxName]) -> Progress:
    known = tuple(dict.fromkeys((*progress.known.get(dealer, ()), *games)))
    return replace(progress, known=progress.known | {dealer: known})


def brought_to(record: Record) -> Cents:
    player = record.opening.player
    events = (event for step in record.steps for event in step.events)
    return next((e.purse for e in events if isinstance(e, Seated) and e.punter == player), 0)


def after_sitting(tale: Tale, progress: Progress, record: Record) -> Progress:
    """The purse and the night are the record's own and not sums, so none can be paid twice.

    A sitting that was only left counts as cashed in, since stakes can always be taken back.
    """
    opening, table, truth = record.opening, record.table, Truth.of(record)
    if opening.player not in table.purses:
        return progress
    brought, sitting = brought_to(record), opening.sitting or Sitting(night=progress.night)
    if sitting.story not in (0, progress.seed) or progress.is_won:  # the saved progress was lost
        progress = _afresh(progress, sitting.story)
    house = house_of(tale.houses, opening.house, brought)
    seat, won = house.table_of(opening.dealer), table.worth(opening.player) - brought
    progress = replace(
        found_out(progress, seat.dealer, truth.tricks or ["honest"]),
        house=house.key,
        purse=brought + won + (truth.accused.paid if truth.accused else 0),
        night=sitting.night,
        deals=sitting.deals_before + table.deal,
        sat=(*(progress.sat if sitting.deals_before else ()), seat.dealer),
        due=(),
    )
    broke_it = table.phase == "broken" and earns_the_credit(won, opening.bank)
    if is_duel(tale.houses, house, seat):
        fortune = sitting.fortune or opening.bank
        progress = replace(progress, taken=min(max(seat.bank - fortune + won, 0), seat.bank))
        if broke_it or won >= fortune:
            return _won(tale, progress)
        if 2 * progress.taken >= seat.bank:
            progress = cued(tale, progress, "duel_half")
    progress = _with_best(tale, progress, brought)
    if broke_it and (onward := house_after(tale.houses, house)):
        return ridden(tale, replace(progress, purse=max(progress.purse, onward.minimum)), onward)
    return _walked_away(tale, progress, truth, seat.dealer, whole_night=not opening.sitting)


def _walked_away(
    tale: Tale, progress: Progress, truth: Truth, dealer: str, whole_night: bool
) -> Progress:
    if truth.accused:
        whole_night |= not truth.is_rightly_called
        progress = cued(tale, progress, "unmasked" if truth.is_rightly_called else "miscalled")
    elif truth.now.suspicion >= 1:
        barred = progress.barred | {dealer: progress.night + 1 + NIGHTS_BARRED}
        progress = cued(tale, replace(progress, barred=barred), "barred")
    nowhere = all(offer.closed for offer in offers(tale, progress))
    is_over = whole_night or nowhere or deals_left(tale, progress) <= 0
    return slept(tale, progress) if is_over else progress


def _won(tale: Tale, progress: Progress) -> Progress:
    nights = (progress.fewest, progress.night * progress.from_the_start)
    fewest = min(filter(None, nights), default=0)
    progress = replace(progress, is_won=True, wins=progress.wins + 1, fewest=fewest)
    return cued(tale, _with_best(tale, progress), "won")


def _with_best(tale: Tale, progress: Progress, brought: Cents = 0) -> Progress:
    """The old best is ranked by its house's stake today, which may have changed."""
    old, house = progress.best, here(tale, progress)
    if there := house_named(tale.houses, old.house):
        old = replace(old, stake=there.stake)
    new = Best(progress.is_won, house.stake, max(progress.purse, brought), house.key)
    return replace(progress, best=max(old, new))


def _next_night(progress: Progress) -> Progress:
    return replace(progress, night=progress.night + 1, deals=0, fresh=None, sat=(), shift=None)


def _afresh(progress: Progress, seed: int) -> Progress:
    lasting = ("wins", "best", "fewest", "counted", "learned", "known")
    return Progress(seed=seed, **{name: getattr(progress, name) for name in lasting})
