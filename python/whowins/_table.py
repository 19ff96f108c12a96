"""The values of all the positions that some starts reach."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NoReturn

from . import _native
from ._results import Statistics, Verdict, refuse_bool, summary
from ._rules import Progress, Rule, checked_rules, is_partisan, native_setup


class Row:
    """What a table knows of one position, for the player to move. The native module makes these."""

    __slots__ = "verdict", "length", "grundy", "value", "grundy_missing", "_table", "_game"

    verdict: Verdict
    length: int | None
    grundy: int | None
    value: int | None
    grundy_missing: str | None
    _table: _native.Table
    _game: Any

    @property
    def best_move(self) -> Any:
        """None if there is no move, or the verdict is Unknown."""
        return self._table.best_move(self._game)

    def __bool__(self) -> NoReturn:
        refuse_bool(self)

    def __repr__(self) -> str:
        names = "value", "length", "grundy", "best_move"
        return summary("Row", self.verdict, **{name: getattr(self, name) for name in names})


class Table(Mapping[Any, Row]):
    """A row for each position, in the order in which they were met, from the starts on."""

    def __init__(self, native: _native.Table, size: int, reason: str, cost: Statistics) -> None:
        self._native = native
        self._size = size
        #: "time", "memory" or "nodes" if a limit was reached. A missing row is then Unknown.
        self.stop_reason = reason or None
        self.statistics = cost

    def __getitem__(self, game: Any) -> Row:
        return self._native.row(game)

    def __contains__(self, game: object) -> bool:
        return self._native.contains(game)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._native.positions())

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        return summary("Table", None, positions=self._size, stop_reason=self.stop_reason)


def table(
    starts: Iterable[Any],
    *,
    misere: bool = False,
    time_limit: float | None = None,
    memory: int | str | None = None,
    node_limit: int | None = None,
    progress: Progress = None,
    **rules: Rule | None,
) -> Table:
    """Solves all positions that the starts reach. In a sum, only starts and parts get rows."""
    if hasattr(starts, "moves"):
        raise TypeError("table() takes a list of positions, such as [game]")
    listed = list(starts)
    native = _native.Table(*native_setup(misere, time_limit, memory, node_limit, progress))
    functions = checked_rules(rules)
    has_sides = any(is_partisan(first, functions) for first in listed[:1])
    size, reason, cost = native.fill(listed, functions, has_sides)
    return Table(native, size, reason, cost)
