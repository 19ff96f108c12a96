"""Canonical forms, and games in which each side has moves of its own."""

import copy
import functools
import os
import pickle
import random
import runpy
import signal
import sys
import threading
from fractions import Fraction
from typing import NamedTuple
from xml.etree import ElementTree

import pytest
import whowins
from harness import ROOT
from whowins import CanonicalForm as F

EXAMPLE = str(ROOT / "examples/domineering.py")
DOMINEERING = runpy.run_path(EXAMPLE)
rectangle = DOMINEERING["rectangle"]
SIDES = {"Left": DOMINEERING["upright"], "Right": DOMINEERING["flat"]}
RULES = {"left": SIDES["Left"], "right": SIDES["Right"], "parts": DOMINEERING["regions"]}
OTHER = {"Left": "Right", "Right": "Left"}


@functools.cache
def wins(board, side):
    return any(not wins(after, OTHER[side]) for after in SIDES[side](board))


class Toppling(NamedTuple):
    """Rows of dominoes. A side topples one of its own, and all those to one side of it."""

    rows: tuple

    def moves(self, side):
        return [
            (number, rest)
            for number, row in enumerate(self.rows)
            for place, colour in enumerate(row)
            if colour == side[0]
            for rest in (row[:place], row[place + 1 :])
        ]

    def play(self, move):
        number, rest = move
        return Toppling((*self.rows[:number], rest, *self.rows[number + 1 :]))

    def parts(self):
        return [Toppling((min(row, row[::-1]),)) for row in self.rows]


def test_forms_add_and_compare_with_each_other_and_with_numbers():
    assert F("{2|0}") + F("*") - 1 == F("{1*|-1*}")
    assert F("^") > 0 and F("v") < 0 and 0.5 > F("^") and F("1/2") >= Fraction(1, 2)
    switch = F("{1|-1}")
    assert switch != 0 and not (switch <= 0 or switch >= 0 or switch < 0 or switch > 0)
    assert F(left=[0], right=[1]) == F("1/2") == 0.5 != F("1/2*")
    assert F(left=[0, "*"], right=[F()]) == F("^*") == 1 - F("1v*") == +F("^*")
    assert sum([F("*"), F("*2"), F("*3")]) == 0 and not F("*") + F("*") and F("*")
    assert F("1") != "1" and F(1) != Fraction(1, 3) and F("*") != None  # noqa: E711
    assert len({F("2"), 2, F(Fraction(4, 2)), F("{1|}"), F("2*"), F("{2|2}")}) == 2
    assert str(1000000 + F("*200")) == "1000000*200"


@pytest.mark.parametrize("number", [2.0**60, 2.0**-24, -1234567.125, 0.0])
def test_a_float_is_read_exactly(number):
    assert F(number).number == Fraction(number)


def test_what_a_form_tells():
    game = F("{3||2|1}")
    assert (game.left, game.right) == ((3,), (F("{2|1}"),))
    assert (game.left_stop, game.right_stop) == (3, 2)
    assert (game.mean, game.temperature, game.number) == (Fraction(9, 4), Fraction(3, 4), None)
    assert type(game.left_stop) is Fraction and F("-3/8").number == Fraction(-3, 8)
    assert [F(text).outcome for text in "^ v * 0".split()] == "Left Right First Second".split()
    assert F("{2|0}").thermograph.left == [(3, -1), (1, 1)]
    assert F("{2|0}").thermograph.right == [(-1, -1), (1, 1)]
    assert repr(game) == "CanonicalForm('{3||2|1}')"
    assert pickle.loads(pickle.dumps(game)) == copy.deepcopy(game) == game


@pytest.mark.parametrize("text", ["0", "-3/4", "^", "{3||2|1}", "{4000000000|-7||-20}"])
def test_a_thermograph_draws_itself_within_its_frame(text):
    picture = ElementTree.fromstring(F(text).thermograph._repr_svg_())
    width, height = int(picture.get("width")), int(picture.get("height"))
    lines = picture.findall(".//{*}polyline")
    points = [point.split(",") for line in lines for point in line.get("points").split()]
    assert points and all(0 < float(x) < width and 0 < float(y) < height for x, y in points)
    assert f"mean {F(text).mean}," in picture.find("{*}title").text


@pytest.mark.parametrize(
    "work, error, message",
    [
        (lambda: F("{1|x}"), whowins.InputError, "column 4: expected a value"),
        (lambda: F("\ud800"), whowins.InputError, "column 1: expected a value"),
        (lambda: F(0.1), ValueError, "0.1 looks rounded"),
        (lambda: F(1 / 3), ValueError, "looks rounded"),
        (lambda: F(None), TypeError, "a game is"),
        (lambda: F(float("inf")), ValueError, "inf is not the value of a game"),
        (lambda: F(1) < Fraction(1, 3), ValueError, "no power of two"),
        (lambda: F(2**62), OverflowError, "62 bits"),
        (lambda: F(10**30), OverflowError, "62 bits"),
        (lambda: F(left="10"), TypeError, "lists of options"),
        (lambda: F(1, left=[0]), TypeError, "either"),
        (lambda: F([1]), TypeError, "a game is"),
        (lambda: F(1) + "1", TypeError, "unsupported"),
    ],
)
def test_what_is_no_value_is_refused(work, error, message):
    with pytest.raises(error, match=message):
        work()


def test_ctrl_c_ends_a_long_calculation():
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        F("Tiny(1)") + F("*16000")
    assert F("*") + F("*") == 0


def test_random_boards_agree_with_bare_minimax():
    rng = random.Random(1)
    solver = whowins.Solver(**RULES)
    for _ in range(25):
        board = frozenset(square for square in sorted(rectangle(4, 5)) if rng.random() < 0.75)
        for side in SIDES:
            found = solver.solve(board, side=side, moves=True, line=True)
            assert (found.verdict == "Win") == wins(board, side)
            assert [(after, verdict == "Lose") for after, verdict in found.moves] == [
                (after, wins(after, OTHER[side])) for after in SIDES[side](board)
            ]
            assert found.verdict == "Lose" or not wins(found.best_move, OTHER[side])
            assert len(found.line) % 2 == wins(board, side)
        value = solver.canonical_form(board)
        assert (value <= 0, value >= 0) == (not wins(board, "Left"), not wins(board, "Right"))


def test_a_class_gives_the_moves_of_each_side():
    game = Toppling(("LRL", "RL"))
    assert whowins.canonical_form(game) == F("1/2*")
    assert whowins.solve(game).verdict == "Win"
    assert whowins.solve(game, side="Right").verdict == "Lose"
    assert whowins.canonical_form(game.play(whowins.solve(game).best_move)) >= 0
    assert whowins.solve(Toppling(("L",)), side="right", misere=True).verdict == "Win"
    assert whowins.find_mistake(game) is None
    for side in SIDES:
        strategy = whowins.Solver().strategy(game, side=side)
        assert whowins.verify(game, strategy, side=side) == whowins.solve(game, side=side).verdict


def test_a_solver_remembers_forms():
    calls = []

    def left(board):
        calls.append(board)
        return SIDES["Left"](board)

    solver = whowins.Solver(**{**RULES, "left": left})
    value = solver.canonical_form(rectangle(4, 4))
    first = len(calls)
    assert solver.canonical_form(rectangle(4, 4)) == value
    assert len(calls) - first < first / 4


def test_parts_that_do_not_add_up_are_caught():
    rules = {**RULES, "parts": lambda board: [frozenset((c, r) for r, c in board)]}
    with pytest.raises(whowins.MistakeInRules, match="does not add up: the position has the value"):
        whowins.solve(rectangle(4, 4), **rules)
    assert "does not add up" in whowins.find_mistake(rectangle(3, 3), **rules)


def test_wrong_parts_are_caught_far_from_the_end_of_play():
    def taking(*amounts):
        return lambda heaps: [
            (*heaps[:place], heap - amount, *heaps[place + 1 :])
            for place, heap in enumerate(heaps)
            for amount in amounts
            if amount <= heap
        ]

    with pytest.raises(whowins.MistakeInRules, match="does not add up"):
        whowins.solve((9, 9, 9), left=taking(1, 3), right=taking(2, 3), parts=lambda heaps: [])


def test_a_game_that_can_repeat_has_no_form():
    rules = {"left": lambda n: [1 - n], "right": lambda n: [1 - n], "parts": lambda n: [n]}
    assert whowins.solve(0, **rules).verdict == "Draw"
    with pytest.raises(ValueError, match="no canonical form, since a position can repeat"):
        whowins.canonical_form(0, **rules)


def test_limits():
    assert whowins.solve(rectangle(9, 9), node_limit=500, **RULES).stop_reason == "nodes"
    with pytest.raises(TimeoutError, match="time"):
        whowins.canonical_form(rectangle(9, 9), time_limit=0.05, **RULES)


class Judged(Toppling):
    def verdict(self):
        return None


class Heap(NamedTuple):
    size: int

    def moves(self, most=2):
        return range(1, min(most, self.size) + 1)

    def play(self, take):
        return Heap(self.size - take)


@pytest.mark.parametrize(
    "work, error, message",
    [
        (lambda: whowins.solve(3, left=range), TypeError, "both left= and right="),
        (lambda: whowins.solve(3, options=range, left=range, right=range), TypeError, "in place"),
        (lambda: whowins.solve(3, options=range, side="Left"), TypeError, "side= is for"),
        (lambda: whowins.solve(3, left=range, right=range, side="X"), ValueError, "side= takes"),
        (lambda: whowins.solve(3, left=range, right=range, gain=max), ValueError, "cannot have"),
        (lambda: whowins.solve(3, left=range, right=range, estimate=id), ValueError, "cannot have"),
        (lambda: whowins.solve(Judged(("L",))), ValueError, "cannot have verdict"),
        (lambda: whowins.canonical_form(3, options=range), TypeError, "needs the functions left="),
        (lambda: whowins.table([Toppling(("L",))]), ValueError, "for a partisan game"),
    ],
)
def test_a_rule_that_cannot_apply_is_refused(work, error, message):
    with pytest.raises(error, match=message):
        work()


def test_an_optional_argument_of_moves_is_not_taken_for_a_side():
    assert whowins.solve(Heap(6)).verdict == "Lose"


def test_a_side_with_a_default_is_still_a_side():
    class LeftByDefault(Toppling):
        def moves(self, side="Left"):
            return super().moves(side)

    assert whowins.solve(LeftByDefault(("L", "L"))).verdict == "Win"


def test_equal_sets_may_list_their_moves_in_different_orders():
    """A set's order depends on how it was built."""
    solver = whowins.Solver(
        options=lambda numbers: [frozenset(k for k in numbers if k < n) for n in numbers]
    )
    first, second = frozenset([0, 8, 16]), frozenset([16, 8, 0])
    assert list(first) != list(second)
    assert solver.solve(first).best_move == solver.solve(second).best_move == frozenset()


def test_the_example(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [EXAMPLE, str(tmp_path / "picture.svg")])
    runpy.run_path(EXAMPLE, run_name="__main__")
    assert "\n2x3: {2|-1/2}, with temperature 5/4\n2x4: Miny(2)," in capsys.readouterr().out
    assert (tmp_path / "picture.svg").read_text().startswith("<svg")
