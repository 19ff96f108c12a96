"""The six built-in games."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Optional

from . import _inputs, _native, _pictures
from ._errors import InputError, Note
from ._graphs import Graph
from ._inputs import File
from ._options import options_help, native_options
from ._results import Result

Progress = Optional[Callable[[int], object]]
READING_OPTIONS = "format encoding third_column both_ways columns header separator comments".split()


def _solve(
    game: str,
    source: _native.EdgeList | _inputs.Text,
    options: dict[str, Any],
    progress: Progress,
    move_named: Callable[[str], Any] = str,
    vertices: Sequence[Hashable] | None = None,
) -> Result:
    picture = options.get("draw")
    if picture is not None:
        _pictures.require_drawable(os.fsdecode(picture))
    solved = _native.solve(game, source, native_options(game, options), progress)
    if picture is not None and (dot := solved.dot()):
        _pictures.write_picture(os.fsdecode(picture), dot)
    code, start_codes, notes = solved.summary()
    for note in notes:
        warnings.warn(note, Note, stacklevel=4 if game in ("geography", "token") else 3)
    result = Result(solved, move_named, code)
    if start_codes is not None:
        result._add_starts(vertices or solved.start_names(), start_codes)
    return result


def _solve_on_graph(game: str, given: Any, options: dict[str, Any], progress: Progress) -> Result:
    if not hasattr(given, "adjacency") and _inputs.is_file(given):
        return _solve(game, _inputs.file_text(given), options, progress)
    graph = Graph(given, options.get("directed"), default=game == "token")
    for keyword, value in options.items():
        if value is None:
            continue
        if keyword == "start":
            (options[keyword],) = graph.names_of([value], keyword)
        elif keyword == "played":
            options[keyword] = graph.names_of(value, keyword)
        elif keyword in READING_OPTIONS:
            raise InputError(f"{keyword}: applies only to a file, but this graph is in memory")
    return _solve(game, graph.native, options, progress, graph.vertex_named, graph.vertices)


def _turn(name: str) -> tuple[int, ...]:
    return tuple(map(int, name.split()))


def dance(
    n: int | File, turns: Iterable[Sequence[int]] = (), *, progress: Progress = None, **options: Any
) -> Result:
    """Dance Battle with n moves, after these turns. The verdict is for whoever took the first."""
    return _solve("dance", _inputs.battle_text(n, turns), options, progress, _turn)


def devu(exits: Iterable[int] | File, *, progress: Progress = None, **options: Any) -> Result:
    """DevuAndGame: does the walk from location 0 reach the exit -1?"""
    return _solve("devu", _inputs.exits_text(exits), options, progress, int)


def zcut(
    n: int | File, coins: Iterable[Sequence[int]] = (), *, progress: Progress = None, **options: Any
) -> Result:
    """z-cut in n rounds, with coins on fields counted from 1. The result has a value."""
    return _solve("zcut", _inputs.board_text(n, coins), options, progress)


def geography(
    graph: Iterable[Any] | File,
    start: Hashable = None,
    *,
    progress: Progress = None,
    **options: Any,
) -> Result:
    """Geography on a networkx graph, on edges or on a file. With no start, it fills `starts`."""
    return _solve_on_graph("geography", graph, {"start": start, **options}, progress)


def token(
    graph: Iterable[Any] | File,
    start: Hashable = None,
    *,
    progress: Progress = None,
    **options: Any,
) -> Result:
    """The token game, in which nothing is used up. Pairs of vertices are taken as arcs."""
    return _solve_on_graph("token", graph, {"start": start, **options}, progress)


def words(
    words: Iterable[str] | File,
    start: str | None = None,
    *,
    progress: Progress = None,
    **options: Any,
) -> Result:
    """Word chain on these words, or on a file."""
    return _solve("words", _inputs.words_text(words), {"start": start, **options}, progress)


for _function in dance, devu, zcut, geography, token, words:
    _function.__doc__ = f"{_function.__doc__}\n\nOptions:{options_help(_function.__name__)}"
