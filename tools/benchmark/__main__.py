"""Runs each measure and its baseline in processes of their own, and prints the ratios."""

import argparse
import compileall
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from faro.store.journal import RECORD_SUFFIX
from faro.store.settings import Settings
from faro.store.store import Store
from tools import xvfb

ROOT = Path(__file__).resolve().parent.parent.parent
FULL_HD, UHD = (1920, 1080), (3840, 2160)
_TO_PLAY = ("Return", "Down", "Return", "Return")  # the focus, Free play, and then Play
_WINDOW = "--window", "1920x1080"
_LAUNCHES, _ROUNDS, _NIGHTS, _IDLE_SECONDS = 15, 3, 4, 20
Environment = dict[str, str]


def run(environment: Environment, program: str, *words: object, **extra: str) -> dict[str, Any]:
    if program == "baseline" or "bare" in words:
        extra["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    with TemporaryDirectory() as home:
        started = time.time()
        output = subprocess.check_output(
            [sys.executable, "-m", f"tools.benchmark.{program}", *map(str, words)],
            env=environment | {"FARO_HOME": home} | extra,
            cwd=ROOT,
        )
    result: dict[str, Any] = json.loads(output.splitlines()[-1])
    return result | {"launch": result.get("painted", started) - started}


def report(measure: str, value: float, baseline: float, unit: str, target: str) -> None:
    figures = f"{value:.3g} {unit} | {baseline:.3g} {unit} | {value / baseline:.1f} x"
    print(f"| {measure} | {figures} | {target} |")


def launches(environment: Environment) -> None:
    for cache in ROOT.glob("faro/**/__pycache__/*.pyc"):
        cache.unlink()
    first = run(environment, "launching", *_WINDOW, "--sit-down")["launch"]
    compileall.compile_dir(ROOT / "faro", quiet=1)
    rounds = [
        (
            run(environment, "baseline", *FULL_HD, 1)["launch"],
            run(environment, "launching", *_WINDOW)["launch"],
            run(environment, "launching", *_WINDOW, "--sit-down")["launch"],
        )
        for _ in range(_LAUNCHES)
    ]
    bare, title, table = map(median, zip(*rounds, strict=True))
    report("Launch to the title", title, bare, "s", "2 x")
    report("Launch to a playable table", table, bare, "s", "3 x")
    report("The same, the first time ever", first, bare, "s", "12 x")


def full_hd_play(environment: Environment) -> None:
    game = _beside_bare(environment, "Free play", "playing", *FULL_HD, 10, "drawn")
    answer = "next frame" if game["answers"] else "late"
    print(f"| Pointer to pixel, after idling | {answer} | | | next frame |")


def _beside_bare(environment: Environment, name: str, *program: Any) -> dict[str, Any]:
    """The median of a few rounds, since one busy moment on the machine makes a percentile."""
    rounds = [
        (run(environment, *program), run(environment, "baseline", *FULL_HD, 600))
        for _ in range(_ROUNDS)
    ]
    games, bares = zip(*rounds, strict=True)
    bare = median(1000 * median(each["frames"]) for each in bares)
    usual = median(1000 * median(each["frames"]) for each in games)
    slow = median(1000 * quantiles(each["frames"], n=100)[-1] for each in games)
    page = os.sysconf("SC_PAGE_SIZE") / 2**20
    ours, theirs = (page * median(each["pages"] for each in side) for side in (games, bares))
    report(f"{name}: frame, median", usual, bare, "ms", "")
    report(f"{name}: frame, 99th percentile", slow, bare, "ms", "3 x")
    report(f"{name}: memory", ours, theirs, "MB", "2.2 x")
    return rounds[0][0]


def story(environment: Environment) -> None:
    _beside_bare(environment, "The story", "scenes", "story")


def four_seats(environment: Environment) -> None:
    _beside_bare(environment, "Four seats", "scenes", "four_seats")


def ledger(environment: Environment) -> None:
    with TemporaryDirectory() as few, TemporaryDirectory() as many:
        run(environment, "ledger", 10, FARO_HOME=few)
        run(environment, "ledger", 1000, FARO_HOME=many)
        rounds = [
            (
                run(environment, "launching", *_WINDOW)["launch"],
                *(run(environment, "ledger", *_WINDOW, FARO_HOME=h)["page"] for h in (few, many)),
            )
            for _ in range(_ROUNDS)
        ]
    title, ten, thousand = map(median, zip(*rounds, strict=True))
    report("Ledger of 1,000 nights, beside the title's launch", thousand, title, "s", "3 x")
    report("The same, beside 10 nights", thousand, ten, "s", "")


def long_night(environment: Environment) -> None:
    """The best of a few runs taken in turn, since the machine's own speed wanders by more."""
    nights = [run(environment, "playing", *FULL_HD, deals) for deals in (10, 100) * _NIGHTS]
    for measure, key, target in (
        ("Frame after", "frames", "1 x"),
        ("Save after", "saves", "1 x"),
        ("Loading", "loads", "10 x"),
    ):
        times = [1000 * median(night[key]) for night in nights]
        report(f"{measure} 100 deals, beside 10", min(times[1::2]), min(times[::2]), "ms", target)


def resizing(environment: Environment) -> None:
    bare, game = (run(environment, "resizing", which) for which in ("bare", "table"))
    ours, theirs = (1000 * median(result["frames"]) for result in (game, bare))
    report("Frame while resizing, median", ours, theirs, "ms", "")


def idle_cpu(environment: Environment) -> None:
    print(
        f"| Idle CPU at the table, sound off | {_idle(environment, 0):.2%} of a core | | | 0.5% |"
    )
    print(f"| The same, with room tone and music | {_idle(environment, 6):.1%} of a core | | | |")


def _idle(environment: Environment, volume: int) -> float:
    with TemporaryDirectory() as home:
        Store(Path(home)).save_settings(Settings(volume=volume))
        game = subprocess.Popen(
            [sys.executable, "-m", "faro", *_WINDOW],
            env=environment | {"FARO_HOME": home},
            cwd=ROOT,
        )
        try:
            xvfb.window_of(environment)
            time.sleep(2)
            xvfb.xdotool(environment, "mousemove", 9, 9, "key", *_TO_PLAY)
            time.sleep(2)
            xvfb.xdotool(environment, "key", "d")
            xvfb.until(lambda: list(Path(home).rglob(f"*{RECORD_SUFFIX}")), "a turn to be dealt")
            time.sleep(10)
            before = _cpu_seconds(game.pid)
            time.sleep(_IDLE_SECONDS)
            share = (_cpu_seconds(game.pid) - before) / _IDLE_SECONDS
        finally:
            game.terminate()
            game.wait()
    return share


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def uhd_play(environment: Environment) -> None:
    bare, game = run(environment, "baseline", *UHD, 300), run(environment, "playing", *UHD, 1)
    ours, theirs = (1000 * median(result["frames"]) for result in (game, bare))
    report("Frame at 4K, median", ours, theirs, "ms", "3 x")


def main() -> None:
    parts = {
        "launch": launches,
        "play": full_hd_play,
        "story": story,
        "seats": four_seats,
        "ledger": ledger,
        "long": long_night,
        "resize": resizing,
        "idle": idle_cpu,
        "4k": uhd_play,
    }
    parser = argparse.ArgumentParser("python -m tools.benchmark", description=__doc__)
    parser.add_argument("--only", action="append", choices=parts, help="may be repeated")
    wanted = parser.parse_args().only or parts
    if xvfb.MISSING:
        sys.exit(f"The benchmark needs {' and '.join(xvfb.MISSING)}.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print("| Measure | Faro | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for name in wanted:
        with xvfb.display(UHD if name == "4k" else FULL_HD) as environment:
            parts[name](environment)


if __name__ == "__main__":
    main()
