"""The positions of a game with splits=, once a move has split the start."""

from __future__ import annotations

import collections
from collections.abc import Hashable

Parts = tuple[Hashable, ...]


class Sum:
    """Parts that are played side by side. Their order does not count, and a move is all the parts
    after it. The native module makes these, and no user sees one."""

    __slots__ = "_parts", "_multiset"

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._multiset = frozenset(collections.Counter(parts).items())

    def parts(self) -> Parts:
        return self._parts

    def moves(self, listed: list[list[Parts]]) -> list[Parts]:
        """Takes each part's options. One that has none is left out, so that more sums are equal."""
        live = [part for part, options in zip(self._parts, listed) if options]
        return [
            (*live[:place], *option, *live[place + 1 :])
            for place, options in enumerate(filter(None, listed))
            for option in options
        ]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sum) and self._multiset == other._multiset

    def __hash__(self) -> int:
        return hash(self._multiset)

    def __repr__(self) -> str:
        return f"the sum {self._parts!r}"
