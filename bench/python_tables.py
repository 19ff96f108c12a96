"""Times tables and many small questions against functools.cache over the same function:
scripts/python bench/python_tables.py [PART OF A NAME]. If Numba can be imported, it also times the
function under numba.njit, once that is compiled. Each figure comes from a process of its own."""

from __future__ import annotations

import functools
import importlib.util
import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import whowins

Pair = tuple[int, int]


def take_one_three_or_four(heap: int) -> list[int]:
    return [heap - count for count in (1, 3, 4) if count <= heap]


def take_a_square(heap: int) -> list[int]:
    return [heap - root * root for root in range(1, int(heap**0.5) + 1)]


def wythoff(heaps: Pair) -> list[Pair]:
    a, b = heaps
    from_one = [(less, b) for less in range(a)] + [(a, less) for less in range(b)]
    return from_one + [(a - both, b - both) for both in range(1, min(a, b) + 1)]


def fibonacci_nim(position: Pair) -> list[Pair]:
    heap, most = position
    return [(heap - count, 2 * count) for count in range(1, min(heap, most) + 1)]


def kayles(pins: int) -> list[Pair]:
    return [(before, pins - hit - before) for hit in (1, 2) for before in range(pins - hit + 1)]


def cut_a_cake(cake: Pair) -> list[tuple[Pair, Pair]]:
    width, height = cake
    across = [((cut, height), (width - cut, height)) for cut in range(2, width - 1)]
    return across + [((width, cut), (width, height - cut)) for cut in range(2, height - 1)]


def grid(size: int) -> list[Pair]:
    return [(a, b) for a in range(size) for b in range(size)]


class Job(NamedTuple):
    rule: str
    function: Any
    starts: Callable[[int], Sequence[Any]]
    sizes: tuple[int, int]
    #: Whether it asks for Grundy values, and not only for verdicts.
    is_for_values: bool = True
    is_table: bool = True


JOBS = {
    "A table: take 1, 3 or 4": Job("options", take_one_three_or_four, range, (3000, 1_000_000)),
    "A table: take a square": Job("options", take_a_square, range, (1000, 50_000)),
    "A table: Wythoff's game": Job("options", wythoff, grid, (30, 150)),
    "A table: Kayles": Job("splits", kayles, range, (100, 2000)),
    "A table: cutting a cake": Job("splits", cut_a_cake, grid, (20, 120)),
    "Questions: take 1, 3 or 4": Job(
        "options", take_one_three_or_four, range, (3000, 100_000), False, False
    ),
    "Questions: take a square": Job("options", take_a_square, range, (1000, 50_000), False, False),
    "Questions: Fibonacci Nim": Job(
        "options",
        fibonacci_nim,
        lambda size: [(heap, heap - 1) for heap in range(1, size)],
        (100, 2000),
        False,
        False,
    ),
    "Questions: Kayles": Job("splits", kayles, range, (100, 2000), is_table=False),
}


def by_cache(job: Job, function: Any, starts: Sequence[Any]) -> list[Any]:
    @functools.cache
    def wins(position: Any) -> bool:
        return any(not wins(option) for option in function(position))

    @functools.cache
    def value(position: Any) -> int:
        if job.rule == "splits":
            reached = {value(one) ^ value(other) for one, other in function(position)}
        else:
            reached = {value(option) for option in function(position)}
        least = 0
        while least in reached:
            least += 1
        return least

    if job.is_for_values:
        return [value(start) for start in starts]
    return [wins(start) for start in starts]


def by_whowins(job: Job, function: Any, starts: Sequence[Any]) -> list[Any]:
    if job.is_table:
        table = whowins.table(starts, **{job.rule: function})
        return [table[start].grundy for start in starts]
    solver = whowins.Solver(**{job.rule: function})
    if job.is_for_values:
        return [solver.solve(start, grundy=True).grundy for start in starts]
    return [solver.solve(start).verdict == "Win" for start in starts]


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(name: str, size: int, way: str) -> tuple[float, float, int]:
    """The least seconds of a few runs, the growth of the process in the first, and a checksum."""
    job = JOBS[name]
    function = job.function
    if way == "numba":
        function = importlib.import_module("numba").njit(function)
    solve = by_cache if way == "cache" else by_whowins
    solve(job, function, job.starts(3))
    starts, before = job.starts(size), peak_megabytes()
    runs: list[tuple[float, float]] = []
    while len(runs) < 5 and sum(seconds for seconds, _ in runs) < 1:
        begun = time.perf_counter()
        found = solve(job, function, starts)
        runs.append((time.perf_counter() - begun, peak_megabytes() - before))
    return min(runs)[0], runs[0][1], hash(tuple(found))


def in_new_process(name: str, size: int, way: str) -> Any:
    return json.loads(subprocess.check_output([sys.executable, __file__, name, str(size), way]))


def main() -> None:
    ways = ["cache", "python"] + ["numba"] * bool(importlib.util.find_spec("numba"))
    print("| job | size | seconds | speed-up | MB | the baseline's MB | speed-up under Numba |")
    print("|---|---|---|---|---|---|---|")
    for name, job in JOBS.items():
        for size in job.sizes if "".join(sys.argv[1:]) in name else ():
            seconds, megabytes, sums = zip(*(in_new_process(name, size, way) for way in ways))
            assert len(set(sums)) == 1, name
            compiled = "".join(f"{seconds[0] / each:.3g}" for each in seconds[2:])
            print(
                f"| {name} | {size} | {seconds[1]:.3g} | {seconds[0] / seconds[1]:.3g} "
                f"| {megabytes[1]:.0f} | {megabytes[0]:.0f} | {compiled} |",
                flush=True,
            )


if __name__ == "__main__":
    sys.setrecursionlimit(20_000)
    if len(sys.argv) == 4:
        print(json.dumps(measure(sys.argv[1], int(sys.argv[2]), sys.argv[3])))
    else:
        main()
