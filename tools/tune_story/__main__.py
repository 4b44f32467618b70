"""Plays whole stories with each model player: `python -m tools.tune_story --tries 300 --seed 1`."""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import median

from faro.content.assets import Assets
from faro.content.library import Library
from faro.errors import FaroError
from tools.tune_story.players import PLAYERS
from tools.tune_story.playing import MOST_NIGHTS, Outcome, Story


@cache
def _assets(config: Path | None) -> Assets:
    return Assets(Library(config))


def play(config: Path | None, player: str, seed: int) -> Outcome:
    assets = _assets(config)
    return Story(assets.tale, assets.punters, PLAYERS[player], seed).play()


def figures(outcomes: list[Outcome]) -> dict[str, object]:
    won = [outcome for outcome in outcomes if outcome.won]
    return {
        "won": round(len(won) / len(outcomes), 3),
        "nights": median(outcome.nights for outcome in won) if won else None,
        "minutes": round(median(outcome.minutes for outcome in won)) if won else None,
        "stopped_at": dict(Counter(o.house for o in outcomes if not o.won).most_common()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=300, help="stories for each player")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--config", type=Path, help="a content folder with your own houses")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.tries < 1:
        parser.error("--tries must be at least 1")
    try:
        _ = _assets(args.config).tale
    except FaroError as error:
        parser.error(str(error))
    seeds = [(args.seed << 32) + number for number in range(args.tries)]
    with ProcessPoolExecutor() as pool:
        players = {
            name: figures(list(pool.map(partial(play, args.config, name), seeds)))
            for name in args.players
        }
    if args.json:
        print(json.dumps({"players": players}))
        return
    print(
        f"Of {args.tries} stories, the share won in {MOST_NIGHTS} nights, and the winners' medians:"
    )
    for name, found in players.items():
        print(f"{name:8}", *(f"{key} {value}" for key, value in found.items()), sep="  ")


if __name__ == "__main__":
    main()
