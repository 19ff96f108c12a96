"""whowins.solve"""

import random
import subprocess
import sys
import traceback
from dataclasses import dataclass
from typing import NamedTuple

import pytest
import whowins
from python_games import Dominoes, InARow, Kayles, Nim, board


class Heap(NamedTuple):
    """Take one."""

    size: int

    def moves(self):
        return [1] if self.size else []

    def play(self, move):
        return type(self)(self.size - move)


class Sum(NamedTuple):
    games: tuple

    def moves(self):
        return [[place, move] for place, game in enumerate(self.games) for move in game.moves()]

    def play(self, move):
        games = list(self.games)
        games[move[0]] = games[move[0]].play(move[1])
        return Sum(tuple(games))

    def parts(self):
        return self.games


@pytest.mark.parametrize("misere", [False, True])
def test_cycles_agree_with_retrograde_analysis_though_all_hashes_collide(misere):
    @dataclass(frozen=True)
    class Token:
        vertex: int

        def __hash__(self):
            return 7

        def moves(self):
            return iter(arcs[self.vertex])

        def play(self, to):
            return self if to == self.vertex else Token(to)

    rng = random.Random(2)
    for _ in range(150):
        arcs = [rng.sample(range(12), rng.randint(0, 3)) for _ in range(12)]
        known = {v: "Win" for v in range(12) if misere and not arcs[v]}
        for vertex in list(range(12)) * 13:
            after = [known.get(to) for to in arcs[vertex]]
            if "Lose" in after or set(after) <= {"Win"}:
                known.setdefault(vertex, "Win" if "Lose" in after else "Lose")
        solution = whowins.solve(Token(0), misere=misere, moves=True, line=True)
        assert solution.verdict == known.get(0, "Draw")
        flipped = {"Win": "Lose", "Lose": "Win", None: "Draw"}
        assert solution.moves == [(to, flipped[known.get(to)]) for to in arcs[0]]
        assert all(to in arcs[at] for at, to in zip([0, *solution.line], solution.line))


def test_published_results():
    assert whowins.solve(InARow(board(3, 3), 4, 3)).verdict == "Draw"
    assert whowins.solve(Dominoes(board(5, 5), (6,), (1,))).verdict == "Lose"
    assert whowins.solve(Nim((3, 5, 9)), grundy=True).grundy == 3 ^ 5 ^ 9


def test_parts_of_different_classes_differ_although_they_are_equal():
    assert Heap(7) == Kayles(7)
    assert whowins.solve(Sum((Heap(7), Kayles(7))), grundy=True).grundy == 1 ^ 3


def test_a_game_may_be_far_longer_than_the_recursion_limit():
    assert whowins.solve(Heap(200_001)).verdict == "Win"


class Endless(NamedTuple):
    name: int

    def moves(self):
        return 0, 1

    def play(self, move):
        return Endless(hash((self.name, move)))


@pytest.mark.parametrize(
    "limit, reason",
    [({"time_limit": 0.1}, "time"), ({"node_limit": 99}, "nodes"), ({"memory": "8M"}, "memory")],
)
def test_a_limit_gives_unknown(limit, reason):
    solution = whowins.solve(Endless(0), **limit)
    assert (solution.verdict, solution.stop_reason, solution.best_move) == ("Unknown", reason, None)


def test_the_users_exception_comes_back_with_its_traceback():
    class Faulty(Heap):
        def moves(self):
            return [1 // (self.size - 3) * 0 + 1]

    with pytest.raises(ZeroDivisionError) as caught:
        whowins.solve(Faulty(9))
    assert traceback.extract_tb(caught.tb)[-1].name == "moves"


def test_usual_mistakes_are_refused():
    class InPlace:
        size = 3

        def moves(self):
            return [1] * self.size

        def play(self, move):
            self.size -= move
            return self

    def changed(**members):
        return type("Changed", (Heap,), members)(3)

    for game, options, cause in [
        (InPlace(), {}, "a new position"),
        (changed(play=lambda self, move: None), {}, "new positions"),
        (changed(verdict=lambda self: True), {}, "not True"),
        (changed(verdict=lambda self: None), {"misere": True}, "misere"),
        (changed(verdict="Win"), {}, "must be a method"),
        (changed(__hash__=None), {}, "unhashable"),
        (7, {}, "needs the methods"),
    ]:
        with pytest.raises((TypeError, ValueError), match=cause):
            whowins.solve(game, **options)


class Wide(NamedTuple):
    size: int

    def moves(self):
        return range(self.size)

    def play(self, left):
        return Wide(left)


class Heavy(NamedTuple):
    load: bytes

    def moves(self):
        return range(3000)

    def play(self, move):
        return Heavy(str(move).encode() * 30_000 + self.load[:4])


def test_limits_hold_within_one_wide_position():
    assert whowins.solve(Wide(30_000), grundy=True, node_limit=5).stop_reason == "nodes"
    assert whowins.solve(Wide(30_000), grundy=True, time_limit=0.05).stop_reason == "time"
    assert whowins.solve(Wide(10**12), time_limit=0.01).stop_reason == "time"
    for game in Wide(10**12), Heavy(b""):
        solution = whowins.solve(game, memory=32)
        assert solution.stop_reason == "memory" and solution.statistics.nodes < 5


@pytest.mark.parametrize(
    "solve",
    [
        "whowins.dance(3, [(0, 0), (0, 1)])",
        "whowins.dance(20, [(0, 0), (0, 1), (1, 2), (2, 2), (2, 3)], progress=lambda _: None)",
        "whowins.solve(Endless(0))",
    ],
)
def test_python_ends_cleanly_while_a_daemon_thread_solves(solve):
    program = f"""
import threading, time, typing, whowins
class Endless(typing.NamedTuple):
    at: int
    def moves(self): return (step for step in (1, 2))
    def play(self, step): return Endless(self.at + step)
def work():
    while True: {solve}
threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)
"""
    for _ in range(3):
        done = subprocess.run([sys.executable, "-c", program], capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
