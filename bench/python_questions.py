"""Times classes for heaps and for points against the code that one would write for them instead:
scripts/python bench/python_questions.py"""

from __future__ import annotations

import functools
import random
import sys
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import whowins
from python_speed import minimax, timed

COINS = random.Random(1).choices(range(1, 101), k=1000)


def mex(values: Iterable[int]) -> int:
    reached = set(values)
    return next(value for value in range(len(reached) + 1) if value not in reached)


class Heap(NamedTuple):
    """Take a square."""

    size: int

    def moves(self) -> list[int]:
        return [root * root for root in range(1, int(self.size**0.5) + 1)]

    def play(self, count: int) -> Heap:
        return Heap(self.size - count)


class Split(NamedTuple):
    """Grundy's game: split a heap into two of different sizes."""

    heaps: tuple[int, ...]

    def moves(self) -> list[tuple[int, int]]:
        return [
            (at, cut) for at, size in enumerate(self.heaps) for cut in range(1, (size + 1) // 2)
        ]

    def play(self, move: tuple[int, int]) -> Split:
        at, cut = move
        return Split((*self.heaps[:at], cut, self.heaps[at] - cut, *self.heaps[at + 1 :]))

    def parts(self) -> list[Split]:
        return [Split((size,)) for size in self.heaps]


class Coins(NamedTuple):
    first: int
    end: int

    def moves(self) -> tuple[int, ...]:
        return (self.first, self.end - 1) if self.first < self.end else ()

    def gain(self, place: int) -> int:
        return COINS[place]

    def play(self, place: int) -> Coins:
        return Coins(place + 1, self.end) if place == self.first else Coins(self.first, place)


def cached_grundy(games: Iterable[Any]) -> list[int]:
    @functools.cache
    def value(game: Any) -> int:
        reached = []
        for move in game.moves():
            total = 0
            for part in game.play(move).parts():
                total ^= value(part)
            reached.append(total)
        return mex(reached)

    return [value(game) for game in games]


def cached_lead(start: Coins) -> int:
    @functools.cache
    def value(game: Coins) -> int:
        return max([game.gain(move) - value(game.play(move)) for move in game.moves()], default=0)

    return value(start)


def with_table(games: list[Any]) -> list[int | None]:
    table = whowins.table(games)
    return [table[game].grundy for game in games]


def with_solver(games: Iterable[Any]) -> list[int | None]:
    solver = whowins.Solver()
    return [solver.solve(game, grundy=True).grundy for game in games]


SPLITS: list[Any] = [Split((size,)) for size in range(400)]
JOBS: dict[str, tuple[Callable[[], Any], Callable[[], Any]]] = {
    "Taking squares from 6,000": (
        lambda: whowins.solve(Heap(6000)).verdict == "Win",
        lambda: minimax(Heap(6000)) == 1,
    ),
    "Grundy's game at 1,222": (
        lambda: [whowins.solve(Split((1222,)), grundy=True).grundy],
        lambda: cached_grundy([Split((1222,))]),
    ),
    "Grundy's game up to 400, by a Solver": (
        lambda: with_solver(SPLITS),
        lambda: cached_grundy(SPLITS),
    ),
    "The same, by a table": (lambda: with_table(SPLITS), lambda: cached_grundy(SPLITS)),
    "1,000 coins": (
        lambda: whowins.solve(Coins(0, 1000)).value,
        lambda: cached_lead(Coins(0, 1000)),
    ),
}

if __name__ == "__main__":
    sys.setrecursionlimit(20_000)
    print("| job | seconds | speed-up |\n|---|---|---|")
    for name, (ours, theirs) in JOBS.items():
        (seconds, found), (baseline, expected) = timed(ours), timed(theirs)
        assert found == expected, name
        print(f"| {name} | {seconds:.3f} | {baseline / seconds:.2f} |", flush=True)
