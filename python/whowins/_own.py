"""A game of your own."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NoReturn

from . import _native
from ._results import Statistics, Verdict, refuse_truth, summary
from ._rules import Progress, Rule, count, flag, functions, is_plain, native_setup


@dataclass(frozen=True, repr=False)
class Solution:
    #: For the player to move.
    verdict: Verdict
    #: One that keeps a win, a draw or the value, or else the hardest to refute.
    best_move: Any
    #: While the verdict is Unknown, a move to try.
    guess: Any
    #: With moves=True: each legal move, with the verdict for the player who makes it.
    moves: list[tuple[Any, Verdict]]
    #: With line=True: best play, up to the end or the first repeated position.
    line: list[Any]
    #: With grundy=True, unless `grundy_missing` says why not.
    grundy: int | None
    #: Why something is Unknown: "time", "memory" or "nodes".
    stop_reason: str | None
    statistics: Statistics
    #: In a game with gain(): the final lead of the player to move.
    value: int | None = None
    #: With length=True: the moves to the end, if the winner hurries and the loser delays.
    length: int | None = None
    #: False if a limit was reached: the line may then end early, or only keep the verdict.
    line_is_best: bool = False
    grundy_missing: str | None = None
    #: In a game with gain(): for each of `moves`, the final lead of the player who makes it.
    move_values: list[int | None] = field(default_factory=list)

    def __bool__(self) -> NoReturn:
        refuse_truth(self)

    def __repr__(self) -> str:
        names = "value length best_move guess grundy grundy_missing stop_reason".split()
        return summary("Solution", self.verdict, **{name: getattr(self, name) for name in names})


class Solver:
    """Remembers what it has learnt from one question to the next. The limits hold for each anew.

    A player without a move loses, or with `misere` wins. Endless play draws. Where positions are
    plain values, `options` is a function that returns those that can come next, and `verdict`,
    `player`, `gain`, `estimate` and `parts` may be functions too. Give them here or to a question.
    The rules must not change while the solver lives. It raises MistakeInRules if it sees them do so.
    """

    def __init__(
        self,
        *,
        misere: bool = False,
        time_limit: float | None = None,
        memory: int | str | None = None,
        node_limit: int | None = None,
        progress: Progress = None,
        **rules: Rule | None,
    ) -> None:
        self._rules = functions(rules)
        setup = native_setup(misere, time_limit, memory, node_limit, progress)
        self._native = _native.Solver(*setup)

    def _rules_with(self, given: dict[str, Rule | None]) -> dict[str, Rule]:
        """A question's own rules take the place of all of the solver's."""
        rules = functions(given) if given else None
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
        moves: bool = False,
        line: bool = False,
        grundy: bool = False,
        length: bool = False,
        **rules: Rule | None,
    ) -> Solution:
        """Decides a position. Raises MistakeInRules if it sees that the rules are wrong."""
        fields = self._native.solve(
            game,
            self._rules_with(rules),
            is_plain(game),
            moves=flag("moves", moves),
            line=flag("line", line),
            grundy=flag("grundy", grundy),
            length=flag("length", length),
        )
        fields["verdict"] = Verdict(fields["verdict"])
        fields["moves"] = [(move, Verdict(verdict)) for move, verdict in fields["moves"]]
        fields["statistics"] = Statistics(**fields["statistics"])
        return Solution(**fields)

    def strategy(self, game: Any, **rules: Rule | None) -> str:
        """A text that proves the verdict or value to `verify`. Raises TimeoutError at a limit."""
        return self._native.strategy(game, self._rules_with(rules), is_plain(game))


def solve(
    game: Any,
    *,
    misere: bool = False,
    moves: bool = False,
    line: bool = False,
    grundy: bool = False,
    length: bool = False,
    time_limit: float | None = None,
    memory: int | str | None = None,
    node_limit: int | None = None,
    progress: Progress = None,
    **rules: Rule | None,
) -> Solution:
    """Decides a game with a new `Solver`."""
    solver = Solver(
        misere=misere,
        time_limit=time_limit,
        memory=memory,
        node_limit=node_limit,
        progress=progress,
    )
    return solver.solve(game, moves=moves, line=line, grundy=grundy, length=length, **rules)


def verify(
    game: Any,
    strategy: str,
    *,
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
    return Verdict(native.verify(game, functions(rules), strategy))


def find_mistake(
    game: Any, positions: int = 100_000, *, misere: bool = False, **rules: Rule | None
) -> str | None:
    """Describes a fault in the rules, if one shows within about that many positions."""
    native = _native.Solver(*native_setup(misere))
    return native.find_mistake(game, functions(rules), count("positions", positions))
