"""Each rule of a game is honoured or refused, and nothing outlives the question that it is of."""

import functools
import gc
import random
import threading
import weakref
from dataclasses import dataclass, field
from typing import NamedTuple

import pytest
import whowins


def take(heap):
    return [heap - count for count in (1, 3, 4) if count <= heap]


class Start(NamedTuple):
    """Its one move leads to a position of another class."""

    then: object

    def moves(self):
        return ["go"]

    def play(self, move):
        return self.then


class Over(NamedTuple):
    result: str

    def moves(self):
        raise AssertionError("the game is over")

    def play(self, move):
        return self

    def verdict(self):
        return self.result


class Again(NamedTuple):
    """One player makes all the moves."""

    left: int

    def moves(self):
        return [1] if self.left else []

    def play(self, move):
        return type(self)(self.left - 1)

    def player(self):
        return "A"


class Scored(Again):
    def gain(self, move):
        return 5


@pytest.mark.parametrize("result, verdict", [("Draw", "Draw"), ("Win", "Lose"), ("Lose", "Win")])
def test_a_later_class_may_bring_a_verdict(result, verdict):
    game = Start(Over(result))
    solver = whowins.Solver()
    for _ in range(2):
        solution = solver.solve(game, grundy=True, moves=True)
        assert (solution.verdict, solution.moves) == (verdict, [("go", verdict)])
        assert solution.grundy is None and "verdict()" in solution.grundy_missing
    assert whowins.verify(game, solver.strategy(game)) == verdict
    row = whowins.table([game])[game]
    assert (row.verdict, row.grundy) == (verdict, None) and "verdict()" in row.grundy_missing
    with pytest.raises(ValueError, match="misere"):
        whowins.solve(game, misere=True)


def test_a_later_class_may_bring_a_player():
    for left in range(4):
        solution = whowins.solve(Start(Again(left)), grundy=True)
        assert solution.verdict == whowins.table([Start(Again(left))])[Start(Again(left))].verdict
        assert (solution.verdict, solution.grundy) == ("Win", None)


def test_a_later_class_may_not_bring_gains_or_lose_track_of_the_player():
    class ScoredStart(Start):
        def gain(self, move):
            return 1

    class NamedStart(Start):
        def player(self):
            return "A"

    assert whowins.solve(ScoredStart(Scored(2))).value == 1 - 10
    for ask, cause in [
        (lambda: whowins.solve(Start(Scored(2))), "give Start a gain"),
        (lambda: whowins.solve(ScoredStart(Over("Win"))), "cannot have a verdict"),
        (lambda: whowins.solve(NamedStart(Start(Again(0)))), "Start has moves but no player"),
        (lambda: whowins.table([Again(1), Scored(1)]), "gain"),
        (lambda: whowins.table([Scored(1), Again(1)]), "gain"),
    ]:
        with pytest.raises(ValueError, match=cause):
            ask()


class Turns(NamedTuple):
    """The turn passes, unless `again` are left."""

    left: int
    again: int = -1
    player: int = 0

    def moves(self):
        return [1] if self.left else []

    def play(self, move):
        keeps = self.left - 1 == self.again
        return type(self)(self.left - 1, self.again, self.player if keeps else 1 - self.player)


def test_a_player_field_may_alternate():
    class Split(Turns):
        def parts(self):
            return [self]

    for game in Turns(5), Split(5):
        solution = whowins.solve(game, grundy=True)
        assert (solution.verdict, solution.grundy) == ("Win", 1)


def test_a_field_or_a_property_is_never_passed_over():
    def with_property(name):
        return type("Changed", (Again,), {name: property(lambda self: 0)})(3)

    def options(game):
        return [game.play(move) for move in game.moves()]

    for game, rules in (Turns(5000, 2), {}), (Turns(5, 2), {"options": options}):
        with pytest.raises(whowins.MistakeInRules, match=r"Turns\.player"):
            whowins.solve(game, **rules)
    with pytest.raises(whowins.MistakeInRules, match=r"Changed\.player"):
        whowins.solve(with_property("player"))
    with pytest.raises(TypeError, match=r"Changed\.gain must be a method"):
        whowins.solve(with_property("gain"))
    assert (
        whowins.solve(Turns(5, 2), options=options, player=lambda at: at.player).verdict == "Lose"
    )
    assert whowins.solve(Scored(3), options=options).value == 15


def test_equality_may_leave_the_player_out():
    @dataclass(frozen=True)
    class Heap:
        left: int
        mover: bool = field(compare=False, default=False)

        def moves(self):
            return take(self.left)

        def play(self, left):
            return Heap(left, self.mover if left % 5 == 0 else not self.mover)

        def player(self):
            return self.mover

    @functools.cache
    def wins(heap):
        return any(wins(left) == (left % 5 == 0) for left in take(heap))

    solver = whowins.Solver()
    assert all((solver.solve(Heap(heap)).verdict == "Win") == wins(heap) for heap in range(60))


def test_a_question_does_not_drop_a_rule_of_its_solver():
    solver = whowins.Solver(options=take, gain=lambda at, to: 1)
    with pytest.raises(TypeError, match="gain="):
        solver.solve(7, options=take)
    assert solver.solve(7, options=take, gain=None).verdict == "Lose"


def random_game(rng):
    """Its rules, and by minimax the score of each move and each position."""
    arcs = [rng.sample(range(at), min(at, rng.randint(0, 4))) for at in range(30)]
    gains = [rng.randint(-9, 9) for _ in arcs] if rng.random() < 0.5 else None
    owners = [rng.randrange(2) for _ in arcs] if rng.random() < 0.5 else None
    rules = {"options": arcs.__getitem__, "player": owners and owners.__getitem__}
    rules["gain"] = gains and (lambda at, to: gains[to])

    def worth(at, to):
        after = score(to) if owners and owners[at] == owners[to] else -score(to)
        return after + gains[to] if gains else after - (after > 0) + (after < 0)

    @functools.cache
    def score(at):
        return max((worth(at, to) for to in arcs[at]), default=0 if gains else -1000)

    return rules, worth, score


@pytest.mark.parametrize("count", [5, 100])
def test_one_solver_on_a_sequence_of_games_and_questions(count):
    rng = random.Random(34)
    games = [random_game(rng) for _ in range(count)]
    solver = whowins.Solver()
    for _ in range(1500):
        (rules, worth, score), at = rng.choice(games), rng.randrange(30)
        asked = {name: rng.random() < 0.5 for name in ("moves", "line", "grundy")}
        found = solver.solve(at, length=not rules["gain"], **asked, **rules)
        assert found.verdict == ["Draw", "Win", "Lose"][(score(at) > 0) - (score(at) < 0)]
        assert found.value == score(at) or found.length == 1000 - abs(score(at))
        assert found.best_move is None or worth(at, found.best_move) == score(at)
        if rng.random() < 0.1:
            assert whowins.verify(at, solver.strategy(at, **rules), **rules) == found.verdict


def test_a_question_that_is_refused_leaves_the_running_one_alone():
    solver = whowins.Solver()
    refusals = []

    def intrude():
        with pytest.raises(RuntimeError, match="another question"):
            solver.solve(3, options=take)
        refusals.append(1)

    def options(heap):
        intruder = threading.Thread(target=intrude)
        intruder.start()
        intruder.join()
        return [heap - 1] if heap else []

    assert solver.solve(5, options=options, player=lambda heap: "A").verdict == "Lose"
    assert len(refusals) >= 6


CHANGES = {
    "options": lambda k: {"options": lambda n: list(range(max(n - k[0], 0), n))},
    "verdict": lambda k: {"options": take, "verdict": lambda n: "Win" if n < k[0] else None},
    "gain": lambda k: {"options": take, "gain": lambda n, to: k[0]},
    "player": lambda k: {"options": lambda n: [n - 1] * (n > 0), "player": lambda n: n * k[0] % 2},
    "parts": lambda k: {
        "options": lambda n: [n - 1] * (n > 0),
        "parts": lambda n: [n] + [0] * k[0],
    },
    "raising": lambda k: {"options": lambda n: [n - 1 + 0 // (k[0] - 4)] * (n > 0)},
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("first, second", [(12, 12), (3000, 1700), (1700, 3000)])
def test_rules_that_change_between_questions_are_noticed(change, first, second):
    parameter = [1]
    rules = CHANGES[change](parameter)
    solver = whowins.Solver(**rules)
    assert solver.solve(first).verdict == solver.solve(first).verdict
    parameter[0] = 4
    with pytest.raises(whowins.MistakeInRules, match="changed"):
        solver.solve(second)
    if change != "raising":
        assert solver.solve(second).verdict == whowins.solve(second, **rules).verdict


def test_a_new_function_is_a_new_game_though_it_shares_a_variable():
    solver = whowins.Solver()
    for most in range(1, 6):
        found = solver.solve(12, options=lambda n: list(range(max(n - most, 0), n)))
        assert (found.verdict == "Lose") == (12 % (most + 1) == 0)


@pytest.mark.parametrize("link", ["function", "position", "progress"])
@pytest.mark.parametrize("kind", ["solver", "cut solver", "table"])
def test_a_cycle_of_references_is_freed(link, kind):
    class Owner:
        def options(self, at):
            return options(at)

        def update(self, nodes):
            gc.collect()

    def options(at):
        return [(left, at[1]) for left in [at[0], *take(at[0])]]

    owner = Owner()
    start = 300, owner if link == "position" else None
    given = {
        "options": owner.options if link == "function" else options,
        "progress": owner.update if link == "progress" else None,
    }
    if kind == "table":
        owner.kept = whowins.table([start], **given)
        owner.row = owner.kept[start]
    else:
        owner.kept = whowins.Solver(node_limit=200 if kind == "cut solver" else None, **given)
        owner.kept.solve(start, length=True)
    alive = weakref.ref(owner)
    del start, given
    gc.collect()
    assert kind != "table" or owner.row.best_move is not None
    del owner
    gc.collect()
    assert alive() is None


def test_verify_takes_limits():
    strategy = whowins.Solver().strategy(20_000, options=take)
    with pytest.raises(TimeoutError):
        whowins.verify(20_000, strategy, options=take, node_limit=100)
    endless = {"options": lambda at: [at + 1], "player": lambda at: "A"}
    for limit in {"time_limit": 0.05}, {"memory": "16M"}:
        with pytest.raises(TimeoutError):
            whowins.verify(0, "whowins strategy 1 normal Lose end", **endless, **limit)


@pytest.mark.parametrize(
    "ask, cause",
    [
        (lambda: whowins.solve(10, moves=take), "as options="),
        (lambda: whowins.solve(10, options=take, misere="no"), "misere= takes True or False"),
        (lambda: whowins.solve(10, options=take, node_limit=1e6), "not a whole number"),
        (lambda: whowins.table([10], options=take, progress=True), "takes a function"),
        (lambda: whowins.verify(10, None, options=take), "the text of a strategy"),
        (lambda: whowins.find_mistake(10, -1, options=take), "negative"),
        (lambda: whowins.solve([10], options=take), "list is unhashable"),
    ],
)
def test_a_wrong_argument_is_named(ask, cause):
    with pytest.raises((TypeError, whowins.InputError), match=cause):
        ask()


def test_a_class_without_equality_is_told_so():
    class Heap:
        def __init__(self, left):
            self.left = left

        def moves(self):
            return take(self.left)

        def play(self, left):
            return Heap(left)

    for game in Heap(9), Start(Heap(9)):
        with pytest.raises(whowins.MistakeInRules, match="__eq__"):
            whowins.solve(game)


def test_a_gain_that_fails_to_become_an_integer_raises():
    class Broken:
        def __index__(self):
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        whowins.solve(5, options=take, gain=lambda heap, move: Broken())
