"""Watches the variables that a game's functions read. While none has changed, nor have the rules,
so a Solver need not call them again before a question to see that."""

from __future__ import annotations

import builtins
import copy
import opcode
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
# Comparing more items than this would take longer than calling the rules.
MOST_ITEMS = 2000


class Unseen(Exception):
    """A function reads something whose changes cannot be seen."""


class Variables:
    """Each thing that can change, beside a copy of it."""

    def __init__(self) -> None:
        self._globals: dict[int, tuple[dict[str, Any], dict[str, Any]]] = {}
        self._live: list[Any] = []
        self._copies: list[Any] = []
        self._seen: dict[int, Any] = {}
        self._items = 0

    def are_unchanged(self) -> bool:
        try:
            for namespace, values in self._globals.values():
                if not values.items() <= namespace.items():
                    return False
            return self._live == self._copies
        except Exception:  # A new value, such as an array, may refuse to be compared.
            return False

    def watch(self, value: Any) -> None:
        kind = type(value)
        if kind in CONSTANTS or id(value) in self._seen or is_pure(value):
            return
        self._seen[id(value)] = value
        if isinstance(value, types.FunctionType):
            self._watch_function(value)
            return
        if isinstance(value, types.CellType):
            items, kept = [value.cell_contents], types.CellType(value.cell_contents)
        elif kind in (tuple, frozenset, list, set, dict) and len(value) <= MOST_ITEMS - self._items:
            items, kept = [*value, *(value.values() if kind is dict else ())], copy.copy(value)
            self._items += len(value)
        else:
            raise Unseen
        if kept is not value:
            self._live.append(value)
            self._copies.append(kept)
        for item in items:
            self.watch(item)

    def _watch_function(self, function: Any) -> None:
        namespace = function.__globals__
        for name in names_in(function.__code__):
            if name in namespace:
                self._globals.setdefault(id(namespace), (namespace, {}))[1][name] = namespace[name]
                self.watch(namespace[name])
            elif name in vars(builtins) and name not in PURE_BUILTINS:
                raise Unseen
        for held in function.__closure__, function.__defaults__, function.__kwdefaults__:
            self.watch(held)
        self.watch(vars(function))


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
