"""The positions of a game with splits=, once a move has split the start."""

from __future__ import annotations

import collections
from collections.abc import Callable, Hashable, Iterable


class Sum:
    """Parts that are played side by side. Their order does not count, and a move is all the parts
    after it. The native module makes these, and no user sees one."""

    __slots__ = "_parts", "_splits", "_multiset"

    def __init__(
        self,
        parts: tuple[Hashable, ...],
        splits: Callable[[Hashable], Iterable[Iterable[Hashable]]],
    ) -> None:
        self._parts = parts
        self._splits = splits
        self._multiset = frozenset(collections.Counter(parts).items())

    def parts(self) -> tuple[Hashable, ...]:
        return self._parts

    def moves(self) -> list[tuple[Hashable, ...]]:
        """A part that has no move is left out from here on, so that more sums are equal."""
        listed = [(part, list(self._splits(part))) for part in self._parts]
        live = [part for part, options in listed if options]
        return [
            (*live[:place], *option, *live[place + 1 :])
            for place, options in enumerate(options for _, options in listed if options)
            for option in options
        ]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sum) and self._multiset == other._multiset

    def __hash__(self) -> int:
        return hash(self._multiset)

    def __repr__(self) -> str:
        return f"the sum {self._parts!r}"
