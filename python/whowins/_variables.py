"""Watches the variables that a game's functions read. While none has changed, nor have the rules,
so a Solver need not call them again before a question to see that."""

from __future__ import annotations

import builtins
import functools
import opcode
import operator
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

# What these give depends only on their arguments.
PURE_MODULES = {"bisect", "_bisect", "collections", "_functools", "functools", "itertools", "math"}
PURE_MODULES |= {"operator", "_operator"}
PURE_BUILTINS = """abs all any bin bool bytes chr dict divmod enumerate filter float frozenset int
    isinstance iter len list map max min next ord pow range reversed round set slice sorted str sum
    tuple zip""".split()
CONSTANTS = int, bool, float, str, bytes, range, type(None)
CODE_AND_DEFAULTS = operator.attrgetter("__code__", "__defaults__", "__kwdefaults__")
ABSENT = object()
# Comparing more items than this would take longer than calling the rules.
MOST_ITEMS = 2000


class Unseen(Exception):
    """A function reads something whose changes cannot be seen."""


class Variables:
    """A way to read each thing that can change, and what it gave at first."""

    def __init__(self) -> None:
        self._readers: list[Callable[[], Any]] = []
        self._values: list[Any] = []
        self._seen: dict[int, Any] = {}
        self._items = 0

    def are_unchanged(self) -> bool:
        try:
            return [read() for read in self._readers] == self._values
        except Exception:  # A new value, such as an array, may refuse to be compared.
            return False

    def watch(self, value: Any) -> None:
        kind = type(value)
        if kind in CONSTANTS or id(value) in self._seen or is_pure(value):
            return
        self._seen[id(value)] = value
        if isinstance(value, types.FunctionType):
            self._watch_function(value)
        elif isinstance(value, types.CellType):
            self.watch(self._read(getattr, value, "cell_contents"))
        elif kind in (tuple, frozenset, list, set, dict) and len(value) <= MOST_ITEMS - self._items:
            self._items += len(value)
            items = value.items() if kind is dict else value
            for item in items if kind in (tuple, frozenset) else self._read(list, items):
                self.watch(item)
        else:
            raise Unseen

    def _read(self, function: Callable[..., Any], *arguments: Any) -> Any:
        self._readers.append(functools.partial(function, *arguments))
        self._values.append(function(*arguments))
        return self._values[-1]

    def _watch_function(self, function: Any) -> None:
        code, *defaults = self._read(CODE_AND_DEFAULTS, function)
        for name in set(names_in(code)):
            value = self._read(function.__globals__.get, name, ABSENT)
            self.watch(vars(builtins).get(name) if value is ABSENT else value)
        for held in *defaults, function.__closure__, vars(function):
            self.watch(held)


def is_pure(value: Any) -> bool:
    if isinstance(value, types.ModuleType):
        return value.__name__ in PURE_MODULES
    if not isinstance(value, (types.BuiltinFunctionType, type)):
        return False
    is_builtin = value.__name__ in PURE_BUILTINS and value is getattr(builtins, value.__name__)
    return is_builtin or value.__module__ in PURE_MODULES


def names_in(code: types.CodeType) -> Iterator[str]:
    """The global names that the code reads, among those of attributes."""
    if opcode.opmap["IMPORT_NAME"] in code.co_code[::2]:
        raise Unseen
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from names_in(constant)


def watch_variables(functions: Iterable[Any]) -> Callable[[], bool] | None:
    """A test of whether all that the functions read is as it is now, if that can be seen."""
    variables = Variables()
    try:
        for function in functions:
            variables.watch(function)
    except (Unseen, ValueError, RecursionError):  # An empty cell raises ValueError.
        return None
    return variables.are_unchanged
