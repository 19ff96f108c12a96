"""splits=, bounds(), and how often a Solver calls the rules."""

import collections
import functools
import itertools
import math
import pickle
import random
from typing import NamedTuple

import pytest
import whowins


def kayles(pins):
    return [(a, pins - hit - a) for hit in (1, 2) for a in range(pins - hit + 1)]


def random_splits(rng):
    def option(heap):
        parts = []
        while heap > 0 and rng.random() < 0.7:
            parts.append(rng.randrange(heap))
            heap -= parts[-1] + 1
        return rng.choice([tuple, list])(parts)

    return [[option(heap) for _ in range(rng.randrange(4) * (heap > 0))] for heap in range(9)]


@pytest.mark.parametrize("misere", [False, True])
def test_splits_agree_with_minimax_on_whole_sums(misere):
    rng = random.Random(37)
    for _ in range(60):
        options = random_splits(rng)

        def after(parts):
            return [
                tuple(sorted((*parts[:place], *option, *parts[place + 1 :])))
                for place, part in enumerate(parts)
                for option in options[part]
            ]

        @functools.cache
        def wins(parts):
            return any(not wins(each) for each in after(parts)) if after(parts) else misere

        def live(parts):
            return sorted(part for part in parts if options[part])

        rules = {"splits": options.__getitem__, "misere": misere}
        table, solver = whowins.table(range(9), **rules), whowins.Solver(**rules)
        assert sorted(table) == [*range(9)]
        for heap in rng.sample(range(9), 5):
            found = solver.solve(heap, moves=True, line=True, grundy=True)
            for answer in found, table[heap]:
                assert (answer.verdict == "Win") == wins((heap,))
                if options[heap]:
                    assert answer.best_move in options[heap]
                    assert wins(tuple(answer.best_move)) != wins((heap,))
            assert found.grundy == table[heap].grundy
            assert all((verdict == "Win") != wins(tuple(move)) for move, verdict in found.moves)
            for before, move in zip([(heap,), *found.line], found.line):
                assert live(move) in map(live, after(tuple(before)))
            assert (len(found.line) % 2 == 1) == (wins((heap,)) != misere)
            assert whowins.verify(heap, solver.strategy(heap), **rules) == found.verdict


def test_a_part_may_be_a_tuple_and_play_may_repeat():
    def cut(cake):
        return [((left, cake[1]), (cake[0] - left, cake[1])) for left in range(1, cake[0])]

    assert whowins.solve((6, 2), splits=cut, length=True).length == 5
    stall = {0: [], 1: [(1,)], 2: [(1, 0), (0,)], 3: [(1, 1)]}.get
    verdicts = {heap: row.verdict for heap, row in whowins.table([2, 3], splits=stall).items()}
    assert verdicts == {0: "Lose", 1: "Draw", 2: "Win", 3: "Draw"}
    assert whowins.solve(3, splits=stall).verdict == "Draw"


def test_the_line_of_a_sum_follows_its_grundy_values_unless_a_length_is_asked():
    quick = whowins.solve(40, splits=kayles, line=True)
    assert quick.statistics.nodes < 100 and len(quick.line) % 2 == 1 and not quick.line_is_best
    best = whowins.solve(8, splits=kayles, line=True, length=True)
    assert best.line_is_best and len(best.line) == best.length
    assert pickle.loads(pickle.dumps(best)).line == best.line


@pytest.mark.parametrize(
    "rules, cause",
    [
        ({"splits": lambda n: [n - 1]}, "sequence of parts"),
        ({"splits": lambda n: ["ab"]}, "sequence of parts"),
        ({"splits": lambda n: [iter([0])]}, "sequence of parts"),
        ({"splits": lambda n: [{0, 1}]}, "sequence of parts"),
        ({"splits": kayles, "options": kayles}, "does not go with options="),
        ({"splits": kayles, "gain": max}, "does not go with gain="),
    ],
)
@pytest.mark.parametrize("misere", [False, True])
def test_splits_of_another_form_are_refused(rules, cause, misere):
    for ask in whowins.solve, lambda start, **given: whowins.table([start], **given):
        with pytest.raises(TypeError, match=cause):
            ask(3, misere=misere, **rules)


def test_the_options_of_a_later_part_are_checked_and_limited_too():
    texts = {"start": [("ab",)], "ab": ["cd"], "c": [()], "d": [()]}
    with pytest.raises(TypeError, match="for 'ab' it gave 'cd'"):
        whowins.solve("start", splits=texts.get, misere=True)
    endless = {1: [(0,)], 0: itertools.repeat(())}
    assert whowins.solve(1, splits=endless.get, misere=True, memory=16).stop_reason == "memory"


def take(heap):
    return [heap - count for count in (1, 2, 3) if count <= heap]


def test_bounds_cut_the_search_short():
    def bounds(heap):
        return ("Lose", "Lose") if heap % 4 == 0 else ("Win", None)

    found = whowins.solve(10**30 + 1, options=take, bounds=bounds, moves=True)
    assert (found.verdict, found.best_move, found.statistics.nodes < 10) == ("Win", 10**30, True)
    assert whowins.solve(9, options=take, bounds=bounds, misere=True).verdict == "Lose"
    assert whowins.solve(9, options=take, bounds=bounds, length=True).length == 5


def test_bounds_can_show_a_draw_that_has_no_end():
    endless = {"options": lambda at: [at + 1], "bounds": lambda at: ("Draw", "Draw")}
    assert whowins.solve(0, **endless).verdict == "Draw"


class Coins(NamedTuple):
    row: tuple

    def moves(self):
        return [0, -1] if self.row else []

    def play(self, end):
        return self._replace(row=self.row[1:] if end == 0 else self.row[:-1])

    def gain(self, end):
        return self.row[end]


@pytest.mark.parametrize("least", [None, -math.inf, -(10**30), -100])
def test_bounds_for_points(least):
    class Bounded(Coins):
        def bounds(self):
            return least, sum(self.row)

    row = tuple(random.Random(1).choices(range(1, 9), k=12))
    assert whowins.solve(Bounded(row)).value == whowins.solve(Coins(row)).value
    assert whowins.find_mistake(Bounded(row)) is None


def test_a_method_that_needs_arguments_is_no_hint():
    class Checked(Coins):
        def bounds(self, place):
            return 0 <= place < len(self.row)

    assert whowins.solve(Checked((3, 9, 1, 2))).value == 7


def test_bounds_that_do_not_hold_are_caught():
    with pytest.raises(whowins.MistakeInRules, match="at least Draw, but the player to move gets"):
        whowins.solve(30, options=take, bounds=lambda heap: ("Draw" if heap else None, "Win"))
    found = whowins.find_mistake(30, options=take, bounds=lambda heap: ("Win", "Lose"))
    assert "a least of Win, and a most of Lose" in found


@pytest.mark.parametrize("given", [None, (0, 1), ("Win",), ("win", "Win"), (0, 0, 3, 3), "Win"])
def test_bounds_of_another_form_are_refused(given):
    with pytest.raises(TypeError, match="two verdicts"):
        whowins.solve(9, options=take, bounds=lambda heap: given)
    with pytest.raises(ValueError, match="partisan"):
        whowins.solve(9, left=take, right=take, bounds=lambda heap: given)


def test_many_questions_call_the_rules_about_as_often_as_a_cache_does():
    calls = collections.Counter()

    def fibonacci_nim(position, caller="solver"):
        calls[caller] += 1
        heap, most = position
        return [(heap - count, 2 * count) for count in range(1, min(heap, most) + 1)]

    @functools.cache
    def wins(position):
        return any(not wins(each) for each in fibonacci_nim(position, "cache"))

    solver = whowins.Solver(options=fibonacci_nim)
    for start in [(heap, heap - 1) for heap in range(1, 400)]:
        assert (solver.solve(start).verdict == "Win") == wins(start)
    assert calls["solver"] < 2 * calls["cache"]


def test_a_change_is_noticed_where_few_moves_are_cached():
    step = [1]
    solver = whowins.Solver(options=lambda heap: [less // step[0] for less in range(heap)][::-1])
    solver.solve(3000, length=True), solver.solve(2000), solver.solve(2001)
    step[0] = 2
    with pytest.raises(whowins.MistakeInRules, match="changed"):
        solver.solve(2002)


MOST = 1
AMOUNTS = {"all": [1]}
ORDER = {1: None, 2: None}


def most():
    return MOST


class Settings:
    most = 1


def by_default(heap, amounts=[1]):
    return [heap - amount for amount in amounts if amount <= heap]


def by_attribute(heap):
    return range(max(heap - by_attribute.most, 0), heap)


by_attribute.most = 1


@pytest.mark.parametrize(
    "options, change",
    [
        (lambda n: range(max(n - MOST, 0), n), lambda patch: patch.setitem(globals(), "MOST", 2)),
        (lambda n: range(max(n - most(), 0), n), lambda patch: patch.setitem(globals(), "MOST", 2)),
        (lambda n: by_default(n, AMOUNTS["all"]), lambda patch: AMOUNTS["all"].append(2)),
        (by_default, lambda patch: by_default.__defaults__[0].append(2)),
        (by_default, lambda patch: patch.setattr(by_default, "__defaults__", ([3],))),
        (by_attribute, lambda patch: patch.setattr(by_attribute, "__code__", take.__code__)),
        (by_attribute, lambda patch: patch.setitem(globals(), "max", min)),
        (lambda n: by_default(n, [*ORDER][:1]), lambda patch: ORDER.update({1: ORDER.pop(1)})),
        (by_attribute, lambda patch: patch.setitem(vars(by_attribute), "most", 2)),
        (
            lambda n: range(max(n - Settings.most, 0), n),
            lambda patch: patch.setattr(Settings, "most", 2),
        ),
    ],
)
def test_a_change_is_noticed_wherever_the_variable_lives(options, change, monkeypatch):
    solver = whowins.Solver(options=options)
    for heap in range(200):
        solver.solve(heap)
    change(monkeypatch)
    with pytest.raises(whowins.MistakeInRules, match="changed"):
        solver.solve(200)
