"""Graphs in memory, whose vertices are the caller's own objects."""

from __future__ import annotations

import unicodedata
from collections.abc import Hashable, Iterable
from typing import Any

from . import _native
from ._errors import InputError


def distinct_names(vertices: list[Hashable]) -> list[str]:
    """A distinct name for each vertex that a proof can contain. It is usually just its `str`."""
    names = list(map(str, vertices))
    joined = "\\".join(names)
    if (
        len(set(names)) == len(names)
        and unicodedata.is_normalized("NFC", joined)
        and joined.isprintable()
        and joined.count("\\") == len(names) - 1
        and all(names)
    ):
        return names
    taken: dict[str, None] = {}
    for number, name in enumerate(names):
        name = unicodedata.normalize("NFC", name)
        name = "".join(c if c.isprintable() and c != "\\" else "?" for c in name) or "''"
        while name in taken:
            name += f" #{number}"
        taken[name] = None
    return list(taken)


def numbered_edges(edges: Iterable[Any]) -> tuple[list[Hashable], list[tuple[int, int]]]:
    if isinstance(edges, dict):
        raise InputError("a dict could mean several graphs: pass its edges, or networkx.Graph(it)")
    numbers: dict[Hashable, int] = {}
    ends = []
    for index, edge in enumerate(edges):
        items = tuple(edge) if isinstance(edge, Iterable) and not isinstance(edge, str) else ()
        if len(items) != 2 and not (len(items) == 3 and isinstance(items[2], dict)):
            raise InputError(f"edges[{index}]: {edge!r} is not a pair of vertices")
        source = numbers.setdefault(items[0], len(numbers))
        ends.append((source, numbers.setdefault(items[1], len(numbers))))
    return list(numbers), ends


class Graph:
    """A networkx graph or a list of edges, converted for the native module.

    A networkx graph knows whether it is directed. A list of edges is directed if `directed` or the
    game's `default` is true.
    """

    __slots__ = "vertices", "names", "native", "_by_name"

    def __init__(self, given: Any, directed: object, default: bool) -> None:
        self._by_name: dict[str, Hashable] | None = None
        if hasattr(given, "adjacency"):
            has_arcs = given.is_directed()
            if directed is not None and bool(directed) != has_arcs:
                raise InputError(
                    f"directed: the graph is {'' if has_arcs else 'un'}directed; "
                    f"convert it with to_{'un' if has_arcs else ''}directed()"
                )
            self.vertices: list[Hashable] = list(given)
            self.names = distinct_names(self.vertices)
            self.native = _native.from_adjacency(
                self.names, self.vertices, given.adjacency(), has_arcs, given.is_multigraph()
            )
        elif len(getattr(given, "shape", ())) == 2 and tuple(given.shape) == (2, 2):
            raise InputError("a 2 by 2 array could be edges or a matrix: pass a list of edges")
        else:
            self.vertices, ends = numbered_edges(given)
            self.names = distinct_names(self.vertices)
            self.native = _native.from_ends(self.names, ends, bool(directed) or default)

    def names_of(self, vertices: Iterable[Hashable], keyword: str) -> list[str]:
        names = dict(zip(self.vertices, self.names))
        try:
            return [names[vertex] for vertex in vertices]
        except KeyError as missing:
            raise InputError(f"{keyword}: the graph has no vertex {missing}") from None

    def vertex_named(self, name: str) -> Hashable:
        if self._by_name is None:
            self._by_name = dict(zip(self.names, self.vertices))
        return self._by_name[name]
