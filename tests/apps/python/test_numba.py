"""Rules under numba.njit. scripts/test numba runs these."""

import collections
import functools
import gc
import os
import signal
import subprocess
import sys
import threading

import numba
import numpy
import pytest
import whowins

pytestmark = pytest.mark.filterwarnings("error::whowins.Note")


def take_a_square(heap):
    return [heap - root * root for root in range(1, int(heap**0.5) + 1)]


def wythoff(heaps):
    a, b = heaps
    for count in range(1, max(a, b) + 1):
        if count <= a:
            yield a - count, b
        if count <= b:
            yield a, b - count
        if count <= min(a, b):
            yield a - count, b - count


def lower_one_end(row):
    first, last = row[0], row[-1]
    lower_first = [(first - 1,) + row[1:] for _ in range(first > 0)]
    return lower_first + [row[:-1] + (less,) for less in range(last)]


def kayles(pins):
    return [(a, pins - hit - a) for hit in (1, 2) for a in range(pins - hit + 1)]


def cut_a_cake(cake):
    width, height = cake
    options = [[(cut, height), (width - cut, height)] for cut in range(1, width)]
    return options + [[(width, cut)] for cut in range(1, height)]


def cram(free):
    """On 5 by 6 cells, with a spare bit after each row."""
    options = []
    for cell in range(35):
        for step in 1, 7:
            domino = (1 << cell) | (1 << (cell + step))
            if free & domino == domino:
                options.append(free ^ domino)
    return options


CRAM_BOARD = sum(0b111111 << 7 * row for row in range(5))


@pytest.mark.parametrize(
    "rule, function, starts",
    [
        ("options", take_a_square, range(300)),
        ("options", lambda heap: numpy.arange(max(heap - 3, -20), heap), [9, -4]),
        ("options", lambda heap: range(heap), [3000]),
        ("options", wythoff, [(12, 9), (3, 5)]),
        ("options", lower_one_end, [(3, -1, 2**62, 0, 7, 4)]),
        ("splits", kayles, range(14)),
        ("splits", cut_a_cake, [(4, 3)]),
    ],
)
def test_a_compiled_rule_gives_what_python_does(rule, function, starts):
    rules = {rule: numba.njit(function)}
    for misere in False, True:
        plain = whowins.table(starts, misere=misere, **{rule: function})
        table = whowins.table(starts, misere=misere, **rules)
        assert list(table) == list(plain)
        for position, row in plain.items():
            assert repr(table[position]).split(", best")[0] == repr(row).split(", best")[0]
        assert "text" not in table and 2**70 not in table and (1,) * 9 not in table
    start = starts[-1] if len(plain) < 1000 else 30
    solver, plain_solver = whowins.Solver(**rules), whowins.Solver(**{rule: function})
    asked = {"moves": True, "line": True, "length": True, "grundy": True}
    found, expected = solver.solve(start, **asked), plain_solver.solve(start, **asked)
    assert (found.length, found.grundy) == (expected.length, expected.grundy)
    assert [verdict for _, verdict in found.moves] == [verdict for _, verdict in expected.moves]
    assert (found.best_move, found.verdict) in found.moves and len(found.line) == found.length
    assert whowins.verify(start, solver.strategy(start), **{rule: function}) == found.verdict
    assert whowins.find_mistake(start, 500, **rules) is None


def test_it_is_called_without_python_and_on_every_thread():
    options = numba.njit(cram)
    whowins.solve(3, options=options)
    calls = []
    sys.setprofile(lambda *event: calls.append(event))
    found = whowins.solve(CRAM_BOARD, options=options, threads=2, node_limit=200_000)
    sys.setprofile(None)
    assert found.statistics.threads == 2 and found.statistics.nodes >= 200_000
    assert len(calls) < 1000
    alone = whowins.solve(CRAM_BOARD, options=options, threads=1, node_limit=5000)
    assert alone.statistics.threads == 1


def test_limits_progress_and_ctrl_c():
    climb = numba.njit(lambda at: [at + 1, at + 2])
    assert whowins.table([0], options=climb, memory=16).stop_reason == "memory"
    assert whowins.solve(0, options=climb, memory=16).stop_reason == "memory"
    endless = numba.njit(lambda at: range(2**62))
    reports = []
    options = numba.njit(cram)
    found = whowins.solve(2**35 - 1, options=options, time_limit=0.3, progress=reports.append)
    assert found.stop_reason == "time" and sum(reports) == found.statistics.nodes
    assert whowins.solve(0, options=endless, memory=16).stop_reason == "memory"
    for ask in whowins.solve, functools.partial(whowins.find_mistake, positions=10**9):
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        with pytest.raises(KeyboardInterrupt):
            ask(2**35 - 1, options=options)


def test_an_exception_reaches_the_caller(capfd):
    @numba.njit
    def options(heap):
        if heap == 7:
            raise KeyError("seven")
        return [heap - 1] * int(heap > 0)

    for ask in whowins.solve, lambda start, **rules: whowins.table([start], **rules):
        with pytest.raises(KeyError, match="seven"):
            ask(20, options=options)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    "start, function, more, cause",
    [
        (3, lambda n: [n - 1.5] * int(n > 0), {}, "it returns list.float64"),
        (2, lambda n: [numpy.uint64(0)] * int(n > 0), {}, "fit 64 bits with a sign"),
        ("ab", lambda text: [text[1:]] * int(len(text) > 0), {}, "'ab' is not"),
        (2**63, lambda n: [0] * int(n > 5), {}, "808 is not"),
        (2, lambda n: [n - 1] * int(n > 0), {"estimate": abs}, "alone"),
    ],
)
def test_a_rule_that_needs_python_is_told_why(start, function, more, cause):
    with pytest.warns(whowins.Note, match=cause) as notes:
        found = whowins.solve(start, options=numba.njit(function), **more)
    assert found.verdict == whowins.solve(start, options=function).verdict
    assert notes[0].filename == __file__


def test_a_later_start_of_another_shape_is_not_cut_to_fit():
    options = numba.njit(lambda row: [(row[0] - 1,) + row[1:]] * int(row[0] > 0))
    with pytest.warns(whowins.Note, match=r"\(2, 0, 0\) is not"):
        assert len(whowins.table([(1, 0), (2, 0, 0)], options=options)) == 5
    solver = whowins.Solver(options=options)
    assert [solver.solve(row).best_move for row in [(1, 0), (2, 0, 0)]] == [(0, 0), (1, 0, 0)]


def test_a_function_that_is_recompiled_is_called_as_it_is_now():
    most = 1
    options = numba.njit(lambda heap: range(max(heap - most, 0), heap))
    solver = whowins.Solver(options=options)
    assert solver.solve(3).verdict == "Win"
    most = 2
    options.recompile()
    assert solver.solve(3).verdict == "Lose"


def test_a_position_of_the_users_own_class_keeps_its_rules():
    class Drawn(collections.namedtuple("Drawn", "a b")):
        def verdict(self):
            return "Draw"

    solver = whowins.Solver(options=numba.njit(wythoff))
    assert solver.solve((4, 0)).verdict == "Win"
    with pytest.warns(whowins.Note, match="plain tuples"):
        assert solver.solve(Drawn(4, 0)).verdict == "Draw"


def test_a_callback_may_ask_another_compiled_game():
    take = numba.njit(lambda heap: range(max(heap - 2000, 0), heap))
    other = numba.njit(lambda heap: [0] * heap)
    whowins.solve(1, options=other)
    asked = []
    table = whowins.table(
        range(100_000),
        options=take,
        progress=lambda nodes: asked.append(whowins.solve(5000, options=other)),
    )
    assert len(asked) > 1 and len(table) == 100_000
    assert all(table[heap].grundy == heap % 2001 for heap in table)


def test_a_table_keeps_its_function_alive():
    table = whowins.table([10], splits=numba.njit(kayles))
    gc.collect()
    assert table[10].best_move in kayles(10)


def test_numba_is_imported_only_by_its_users():
    program = "import sys, whowins; whowins.solve(3, options=range); print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
