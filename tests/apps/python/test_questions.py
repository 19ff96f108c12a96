"""Solver, table, scores, lengths and mistakes, for games of one's own."""

import functools
import random
import runpy
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pytest
import whowins

EXAMPLES = Path(__file__).resolve().parents[3] / "examples"


def take(heap):
    return [heap - count for count in (1, 3, 4) if count <= heap]


def test_plain_functions():
    assert whowins.solve(10, options=take).best_move == 9
    solution = whowins.solve(10, options=take, line=True, length=True)
    assert (solution.length, len(solution.line), solution.line_is_best) == (5, 5, True)
    table = whowins.table([10], options=take)
    assert [table[heap].grundy for heap in range(8)] == [0, 1, 0, 1, 2, 3, 2, 0]
    assert (table[10].best_move, table[0].best_move, sorted(table)) == (7, None, [*range(11)])
    assert 11 not in table and table.get("eleven") is None
    assert whowins.table([1], options=take, misere=True)[1].verdict == "Lose"
    with pytest.raises(TypeError, match="option"):
        whowins.solve(10, option=take)


def test_a_solver_remembers_and_keeps_games_apart():
    solver = whowins.Solver(time_limit=10)
    assert solver.solve(3000, options=take).statistics.nodes > 500
    assert solver.solve(3000, options=take).statistics.nodes == 1
    assert solver.solve(3, options=lambda heap: [heap - 1] * (heap > 1)).verdict == "Lose"
    assert solver.solve(3, options=take).verdict == "Win"


def test_a_table_obeys_its_limits():
    table = whowins.table([5, 10**9], options=take, time_limit=0.05)
    assert (table.stop_reason, table[5].verdict, table[10**6].verdict) == (
        "time",
        "Win",
        "Unknown",
    )
    assert whowins.table([10**9], options=take, memory=16).stop_reason == "memory"


def test_a_missing_grundy_value_says_why():
    def ring(at):
        return [(at + 1) % 3]

    assert "repeat" in whowins.solve(0, options=ring, grundy=True).grundy_missing
    assert "repeat" in whowins.table([0], options=ring)[0].grundy_missing
    assert "limit" in whowins.solve(99, options=take, grundy=True, node_limit=3).grundy_missing
    assert "misere" in whowins.table([3], options=take, misere=True)[3].grundy_missing


class Boxes(NamedTuple):
    """Dots and Boxes. Each box is the set of its sides that are not drawn."""

    boxes: tuple
    mover: str = "A"

    def moves(self):
        return sorted(frozenset().union(*self.boxes))

    def gain(self, side):
        return self.boxes.count({side})

    def play(self, side):
        mover = self.mover if self.gain(side) else "AB"[self.mover == "A"]
        return Boxes(tuple(box - {side} for box in self.boxes), mover)

    def player(self):
        return self.mover


def boxes(rows, columns):
    sides = (0, 1), (1, 0), (2, 1), (1, 2)
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    return Boxes(tuple(frozenset((2 * r + y, 2 * c + x) for y, x in sides) for r, c in cells))


@pytest.mark.parametrize("rows, columns", [(1, 1), (1, 3), (2, 2)])
def test_scores_and_further_turns_agree_with_minimax(rows, columns):
    @functools.cache
    def lead(game):
        after = ((game.gain(side), game.play(side)) for side in game.moves())
        return max((gain + (1 if gain else -1) * lead(next) for gain, next in after), default=0)

    game = boxes(rows, columns)
    solver = whowins.Solver()
    solution = solver.solve(game, line=True, moves=True)
    assert solution.value == lead(game) == max(solution.move_values)
    assert sorted(solution.line) == game.moves()
    assert whowins.verify(game, solver.strategy(game)) == solution.verdict
    assert all(row.value == lead(each) for each, row in whowins.table([game]).items())


def test_points_for_ever_and_fractions_are_refused():
    with pytest.raises(ValueError, match="for ever"):
        whowins.solve(0, options=lambda at: [1 - at], gain=lambda at, to: to)
    with pytest.raises(TypeError, match="integer"):
        whowins.solve(3, options=take, gain=lambda at, to: 0.5)


@dataclass(frozen=True)
class Fibonacci:
    """Take at most twice what was taken last. Its equality forgets how much that is."""

    heap: int
    most: int = field(compare=False)

    def moves(self):
        return range(1, min(self.heap, self.most) + 1)

    def play(self, count):
        return Fibonacci(self.heap - count, 2 * count)


@pytest.mark.parametrize("heap", range(2, 40))
def test_an_equality_that_leaves_out_a_field_never_gives_a_wrong_verdict(heap):
    try:
        verdict = whowins.solve(Fibonacci(heap, heap - 1)).verdict
    except whowins.MistakeInRules as mistake:
        assert "After the moves" in str(mistake) and "Fibonacci(heap=" in str(mistake)
    else:
        assert (verdict == "Lose") == (heap in (2, 3, 5, 8, 13, 21, 34))


def test_find_mistake_and_verify():
    assert "equality" in whowins.find_mistake(Fibonacci(20, 19))
    assert whowins.find_mistake(20, options=take) is None
    with pytest.raises(whowins.InputError, match="loses"):
        whowins.verify(2, "whowins strategy 1 normal Win 0 end", options=take)


@dataclass(frozen=True)
class Pair:
    """Two heaps, which are equal to their mirror image but list other moves."""

    heaps: tuple = field(compare=False)
    both: frozenset

    def moves(self):
        return [(place, left) for place in (0, 1) for left in take(self.heaps[place])]

    def play(self, move):
        heaps = (move[1], self.heaps[1]) if move[0] == 0 else (self.heaps[0], move[1])
        return Pair(heaps, frozenset(heaps))


def test_a_line_is_legal_where_equal_positions_have_other_moves():
    solver = whowins.Solver()
    for heaps in (9, 12), (12, 9), (5, 11):
        game = Pair(heaps, frozenset(heaps))
        solution = solver.solve(game, line=True, length=True)
        assert whowins.table([game])[game].length == solution.length == len(solution.line)
        for move in solution.line:
            assert move in game.moves()
            game = game.play(move)


@pytest.mark.parametrize("misere", [False, True])
def test_the_token_game_is_such_a_game(misere):
    rng = random.Random(29)
    for _ in range(60):
        arcs = [(rng.randrange(9), rng.randrange(9)) for _ in range(rng.randint(1, 14))]
        starts = whowins.token(arcs, misere=misere, grundy=not misere).starts
        table = whowins.table(
            starts, options=lambda v: [b for a, b in arcs if a == v], misere=misere
        )
        for vertex, row in table.items():
            start = starts[vertex]
            assert (start.verdict, start.length, start.grundy) == (
                row.verdict,
                row.length,
                row.grundy,
            )


def test_the_examples(capsys):
    coins_kept = runpy.run_path(str(EXAMPLES / "zcut_game.py"))["coins_kept"]
    rng = random.Random(29)
    for rounds in [1, 2, 3, 4] * 3:
        coins = list(
            {(rng.randint(1, 2**rounds), rng.randint(1, 2**rounds)) for _ in range(40)}
        )
        assert coins_kept(rounds, coins) == whowins.zcut(rounds, coins).value
    runpy.run_path(str(EXAMPLES / "kayles_period.py"))
    assert capsys.readouterr().out.startswith("From 71 pins on, the period is 12: 7 4 1 2 8 ")
