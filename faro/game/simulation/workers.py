"""Sharing a plan's nights among processes, a few batches at a time so that memory stays flat."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from ctypes import c_bool

from faro.errors import FaroError
from faro.game.simulation.nights import play_nights
from faro.game.simulation.plan import Plan
from faro.game.simulation.totals import Totals

DEALS_A_BATCH = 100
MOST_JOBS = 61  # Windows can wait on no more processes

_called_off = c_bool(False)  # in a worker, the flag that it shares with its parent


def every_core() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def running_totals(plan: Plan, jobs: int) -> Generator[Totals, None, None]:
    """The totals so far, after each batch, in the order of the nights. Close it to stop."""
    size = max(DEALS_A_BATCH // plan.deals_a_night, 1)
    count = plan.night_count
    batches = (range(start, min(start + size, count)) for start in range(0, count, size))
    jobs = min(jobs, MOST_JOBS, -(-count // size))
    parts = (
        _in_workers(plan, batches, jobs) if jobs > 1 else (play_nights(plan, b) for b in batches)
    )
    totals = Totals.nothing(len(plan.profiles))
    with closing(parts):
        for part in parts:
            totals += part
            yield totals


def _in_workers(plan: Plan, batches: Iterable[range], jobs: int) -> Generator[Totals, None, None]:
    try:
        called_off = multiprocessing.RawValue(c_bool, False)
        with ProcessPoolExecutor(jobs, initializer=_start, initargs=(called_off,)) as pool:
            try:
                futures = (pool.submit(_play, plan, batch) for batch in batches)
                yield from _in_order(futures, ahead=3 * jobs)
            finally:
                called_off.value = True
    except (BrokenProcessPool, OSError, NotImplementedError) as error:
        raise FaroError(f"the worker processes failed ({error}); try with one job") from None


def _in_order(futures: Iterable[Future[Totals]], ahead: int) -> Iterator[Totals]:
    waiting: deque[Future[Totals]] = deque()
    for future in futures:
        waiting.append(future)
        if len(waiting) >= ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


def _start(called_off: c_bool) -> None:
    global _called_off
    _called_off = called_off
    # Ctrl-C reaches every process of the terminal, and the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(plan: Plan, batch: range) -> Totals:
    return play_nights(plan, batch, lambda: _called_off.value)
