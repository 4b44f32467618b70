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
_LAUNCHES, _NIGHTS, _IDLE_SECONDS = 9, 4, 20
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
    flags = "--window", "1920x1080"
    for cache in ROOT.glob("faro/**/__pycache__/*.pyc"):
        cache.unlink()
    first = run(environment, "launching", *flags, "--sit-down")["launch"]
    compileall.compile_dir(ROOT / "faro", quiet=1)
    rounds = [
        (
            run(environment, "baseline", *FULL_HD, 1)["launch"],
            run(environment, "launching", *flags)["launch"],
            run(environment, "launching", *flags, "--sit-down")["launch"],
        )
        for _ in range(_LAUNCHES)
    ]
    bare, title, table = map(median, zip(*rounds, strict=True))
    report("Launch to the title", title, bare, "s", "3 x")
    report("Launch to a playable table", table, bare, "s", "5 x")
    report("The same, the first time ever", first, bare, "s", "12 x")


def full_hd_play(environment: Environment) -> None:
    bare = run(environment, "baseline", *FULL_HD, 600)
    game = run(environment, "playing", *FULL_HD, 10, "drawn")
    frame, megabytes = 1000 * median(bare["frames"]), os.sysconf("SC_PAGE_SIZE") / 2**20
    slowest = 1000 * quantiles(game["frames"], n=100)[-1]
    report("Frame at 1080p, median", 1000 * median(game["frames"]), frame, "ms", "4 x")
    report("Frame at 1080p, 99th percentile", slowest, frame, "ms", "12 x")
    report(
        "Memory after ten deals",
        game["pages"] * megabytes,
        bare["pages"] * megabytes,
        "MB",
        "2.5 x",
    )
    answer = "next frame" if game["answers"] else "late"
    print(f"| Pointer to pixel, after idling | {answer} | | | next frame |")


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
    print(f"| Idle CPU at the table, sound off | {_idle(environment, 0):.1%} of a core | | | 1% |")
    print(f"| The same, with room tone and music | {_idle(environment, 6):.1%} of a core | | | |")


def _idle(environment: Environment, volume: int) -> float:
    with TemporaryDirectory() as home:
        Store(Path(home)).save_settings(Settings(volume=volume))
        game = subprocess.Popen(
            [sys.executable, "-m", "faro", "--window", "1920x1080"],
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
