"""Solves and checks a game whose rules are written in Python."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NoReturn

from . import _native
from ._forms import CanonicalForm, wrapped
from ._results import Statistics, Verdict, refuse_bool, summary
from ._rules import (
    PARTISAN_RULES,
    Progress,
    Rule,
    checked_count,
    checked_flag,
    checked_rules,
    is_partisan,
    native_setup,
    question,
)


@dataclass(frozen=True, repr=False)
class Solution:
    # The native module fills these.
    __slots__ = """verdict best_move guess moves line grundy stop_reason statistics value length
        line_is_best grundy_missing move_values""".split()

    #: The verdict for the player to move.
    verdict: Verdict
    #: A move that keeps a win, a draw or the value, or else the one that is hardest to refute.
    best_move: Any
    #: While the verdict is Unknown, a move to try.
    guess: Any
    #: With moves=True: each legal move, with the verdict for the player who makes it.
    moves: list[tuple[Any, Verdict]]
    #: With line=True: best play, up to the end or the first repeated position.
    line: list[Any]
    #: With grundy=True: the Grundy value, unless `grundy_missing` says why not.
    grundy: int | None
    #: Why something is Unknown: "time", "memory" or "nodes".
    stop_reason: str | None
    statistics: Statistics
    #: In a game with gain(): the final lead of the player to move.
    value: int | None
    #: With length=True: the number of moves left, if the winner hurries and the loser delays.
    length: int | None
    #: If this is False, the line only keeps the verdict, or ends early at a limit. That of a sum is
    #: best only with length=True.
    line_is_best: bool
    grundy_missing: str | None
    #: In a game with gain(): for each of `moves`, the final lead of the player who makes it.
    move_values: list[int | None]

    def __reduce__(self) -> tuple[type[Solution], tuple[Any, ...]]:
        return Solution, tuple(getattr(self, name) for name in self.__slots__)

    def __bool__(self) -> NoReturn:
        refuse_bool(self)

    def __repr__(self) -> str:
        names = "value length best_move guess grundy grundy_missing stop_reason".split()
        return summary("Solution", self.verdict, **{name: getattr(self, name) for name in names})


class Solver:
    """Keeps its results from one question to the next. The limits apply to each one anew.

    A player without a move loses, or with `misere` wins. Endless play draws. Where positions are
    plain values, `options` is a function that returns those that can come next, and `verdict`,
    `player`, `gain`, `estimate`, `bounds` and `parts` may be functions too. In place of them all,
    `splits` may give each option as a sequence of parts. Give them here or to a question. Under
    `numba.njit`, `options` or `splits` is called without Python, on up to `threads` threads.
    A partisan game has the functions `left` and `right` in place of `options`, or `moves(side)`.
    The rules must not change while the solver lives. It raises MistakeInRules if it notices that.
    """

    def __init__(
        self,
        *,
        misere: bool = False,
        time_limit: float | None = None,
        memory: int | str | None = None,
        node_limit: int | None = None,
        progress: Progress = None,
        threads: int | None = None,
        **rules: Rule | None,
    ) -> None:
        self._rules = checked_rules(rules)
        setup = native_setup(misere, time_limit, memory, node_limit, progress, threads)
        self._native = _native.Solver(*setup)

    def _rules_with(self, given: dict[str, Rule | None]) -> dict[str, Rule]:
        """If a question has any rules of its own, they replace all of the solver's."""
        rules = checked_rules(given) if given else None
        if not rules:
            return self._rules
        for name in "verdict", "gain", "player":
            if name in self._rules and name not in given:
                raise TypeError(
                    f"this Solver has {name}=, but the question has other options= without it: "
                    f"give {name}= again, or {name}=None"
                )
        return rules

    def solve(
        self,
        game: Any,
        *,
        side: str | None = None,
        moves: bool = False,
        line: bool = False,
        grundy: bool = False,
        length: bool = False,
        **rules: Rule | None,
    ) -> Solution:
        """Decides a position. Raises MistakeInRules if it sees that the rules are wrong."""
        # A program may ask millions of small questions, so the usual flags skip their check.
        if not type(moves) is type(line) is type(grundy) is type(length) is bool:
            names = "moves", "line", "grundy", "length"
            moves, line, grundy, length = map(checked_flag, names, (moves, line, grundy, length))
        asked = question(game, self._rules_with(rules) if rules else self._rules, side)
        return self._native.solve(asked, moves, line, grundy, length)

    def strategy(self, game: Any, *, side: str | None = None, **rules: Rule | None) -> str:
        """Returns a proof of the verdict or value for `verify`. Raises TimeoutError at a limit."""
        return self._native.strategy(question(game, self._rules_with(rules), side))

    def canonical_form(self, game: Any, **rules: Rule | None) -> CanonicalForm:
        """The value of a partisan game.

        Raises TimeoutError at a limit, and ValueError if a position can repeat.
        """
        functions = self._rules_with(rules)
        if not is_partisan(game, functions, is_expected=True):
            raise TypeError(f"a canonical form needs {PARTISAN_RULES}")
        return wrapped(self._native.canonical_form(question(game, functions, "Left")))


def solve(
    game: Any,
    *,
    side: str | None = None,
    misere: bool = False,
    moves: bool = False,
    line: bool = False,
    grundy: bool = False,
    length: bool = False,
    time_limit: float | None = None,
    memory: int | str | None = None,
    node_limit: int | None = None,
    progress: Progress = None,
    threads: int | None = None,
    **rules: Rule | None,
) -> Solution:
    """Decides a game with a new `Solver`."""
    solver = Solver(
        misere=misere,
        time_limit=time_limit,
        memory=memory,
        node_limit=node_limit,
        progress=progress,
        threads=threads,
    )
    return solver.solve(
        game, side=side, moves=moves, line=line, grundy=grundy, length=length, **rules
    )


def canonical_form(
    game: Any,
    *,
    time_limit: float | None = None,
    memory: int | str | None = None,
    node_limit: int | None = None,
    progress: Progress = None,
    **rules: Rule | None,
) -> CanonicalForm:
    """Finds the value of a partisan game with a new `Solver`."""
    solver = Solver(time_limit=time_limit, memory=memory, node_limit=node_limit, progress=progress)
    return solver.canonical_form(game, **rules)


def verify(
    game: Any,
    strategy: str,
    *,
    side: str | None = None,
    misere: bool = False,
    time_limit: float | None = None,
    memory: int | str | None = None,
    node_limit: int | None = None,
    progress: Progress = None,
    **rules: Rule | None,
) -> Verdict:
    """Plays a strategy against every defence, with no search.

    Raises InputError if the strategy fails, and TimeoutError at a limit.
    """
    if not isinstance(strategy, (str, bytes)):
        raise TypeError(f"verify() takes the text of a strategy, not {strategy!r}")
    native = _native.Solver(*native_setup(misere, time_limit, memory, node_limit, progress))
    asked = question(game, checked_rules(rules), side)
    return Verdict(native.verify(asked, strategy))


def find_mistake(
    game: Any, positions: int = 100_000, *, misere: bool = False, **rules: Rule | None
) -> str | None:
    """Describes a fault in the rules, if one shows within about that many positions."""
    native = _native.Solver(*native_setup(misere))
    asked = question(game, checked_rules(rules), None)
    return native.find_mistake(asked, checked_count("positions", positions))
