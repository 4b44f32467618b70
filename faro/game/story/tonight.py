"""Tonight's tables, whose games and rumours follow from the story's seed and the night."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from faro.game.boxes import lots
from faro.game.record import SEATS, BoxName, Opening, Sitting
from faro.game.story.houses import House, HouseTable, house_of, is_duel, opening_at, plainness
from faro.game.story.progress import Progress
from faro.game.story.tale import Tale
from faro.punters.profile import Translated

RUMOURS_RIGHT = 67  # in a hundred
SILENCE = 40  # so that a guess loses even where two nights in three have one trick
_REDRAWS = 20
_COMPANYS_BANK = 1000  # in limits


class Offer(NamedTuple):
    """What anyone may know of a table before sitting down."""

    table: HouseTable
    rumour: BoxName | None
    whisper: Translated | None
    closed: Literal["", "barred", "left", "too_dear"]


def here(tale: Tale, progress: Progress) -> House:
    return house_of(tale.houses, progress.house, progress.purse)


def deals_left(tale: Tale, progress: Progress) -> int:
    return here(tale, progress).deals + tale.effect(progress.keepsakes, "deals") - progress.deals


def offers(tale: Tale, progress: Progress) -> list[Offer]:
    house, found = here(tale, progress), list[Offer]()
    right = min(tale.effect(progress.keepsakes, "rumours"), 100) or RUMOURS_RIGHT
    if progress.night == 1 or progress.fresh:  # so that a lesson can be tried at once
        right = 100
    for table, game in zip(house.tables, games_tonight(house, progress), strict=True):
        lot = lots(progress.seed, f"{house.key}/{progress.night}/{table.dealer}/rumour")
        others = [other for other in table.games if other != game]
        rumour = (game if lot(100) < right else others[lot(len(others))]) if others else None
        lines = tale.rumours.get(rumour, ()) if rumour else ()
        # Each table and night takes the next line, so that none is heard twice together.
        at = progress.seed + progress.night * len(house.tables) + len(found)
        whisper = lines[at % len(lines)] if lines else None
        if is_duel(tale.houses, house, table):
            table = replace(table, bank=max(table.bank - progress.taken, table.rules.minimum))
        found.append(Offer(table, rumour, whisper, _why_closed(table, progress)))
    return found


def games_tonight(house: House, progress: Progress) -> list[BoxName]:
    """A night on which every table is square is drawn again, since it has nothing to find."""
    lot = lots(progress.seed, f"{house.key}/{progress.night}/games")
    for _ in range(_REDRAWS):
        games = [table.games[lot(len(table.games))] for table in house.tables]
        if set(games) != {"honest"} and progress.fresh in (None, *games):
            break
    return games


def opening_of(tale: Tale, progress: Progress, offer: Offer) -> Opening:
    house, table, deals = here(tale, progress), offer.table, deals_left(tale, progress)
    lot = lots(progress.seed, f"{house.key}/{progress.night}/{table.dealer}/deals")
    at = [other.dealer for other in house.tables].index(table.dealer)
    seed, games = lot(2**48), [games_tonight(house, progress)[at]]
    while table.changes and len(games) < deals:
        others = [game for game in table.games if game != games[-1]] or games
        games.append(others[lot(len(others))])
    unnoticed, eye, more = (
        tale.effect(progress.keepsakes, e) for e in ("unnoticed", "eye", "silence")
    )
    sitting = Sitting(
        signs={
            trick: min(plain + eye, 100) for trick, plain in plainness(tale.houses, house).items()
        },
        games=tuple(games) if table.changes else (),
        notices=max(table.notices * (100 - unnoticed) // 100, 1) if house.listed else 0,
        silence=min(SILENCE * (100 + more) // 100, 100),
        plunger=table.plunger,
        capper=table.capper,
        rumour=offer.rumour,
        fortune=table.bank * is_duel(tale.houses, house, table),
        story=progress.seed,
        night=progress.night,
        deals_before=progress.deals,
    )
    opening = opening_at(house, table, seed)
    if sitting.fortune:  # or what a brace box takes from the company would keep it for ever full
        opening = replace(opening, bank=opening.bank + _COMPANYS_BANK * table.rules.limit)
    seats = min(opening.seats, SEATS - bool(sitting.notices))  # the lookout has the last
    return replace(opening, box=games[0], seats=seats, deals=deals, circuit=True, sitting=sitting)


def _why_closed(table: HouseTable, progress: Progress) -> Literal["", "barred", "left", "too_dear"]:
    if progress.barred.get(table.dealer, 0) > progress.night:
        return "barred"
    if table.dealer in progress.sat:
        return "left"
    return "too_dear" if progress.purse < table.rules.minimum else ""
