"""Decides whether a function under numba.njit can be called without Python, and says why if not."""

from __future__ import annotations

import sys
import warnings
from typing import Any, NamedTuple

from ._errors import Note


class CompiledRule(NamedTuple):
    """What the native module needs to call a rule. It keeps the code alive."""

    function: Any
    #: The length of a position's tuple, or None if a position is an integer.
    width: int | None
    wrapper: Any
    address: int
    #: One of the function's overloads, which it keeps until it is recompiled.
    code: Any


class NotCompilable(Exception):
    """Its message is the reason why a rule must be called through Python."""


def compile_rule(starts: tuple[Any, ...], rules: dict[str, Any]) -> CompiledRule | None:
    """The native module calls this for each new game. It leaves importing Numba to the user."""
    numba = sys.modules.get("numba")
    jitted = [name for name, rule in rules.items() if numba and numba.extending.is_jitted(rule)]
    if not jitted:
        return None
    try:
        if list(rules) not in (["options"], ["splits"]):
            raise NotCompilable("only options= or splits= alone can be called without it")
        from ._numba import wrapper_for

        function, width = rules[jitted[0]], width_of(starts)
        wrapper, code = wrapper_for(function, width, lists_parts="splits" in rules)
        return CompiledRule(function, width, wrapper, wrapper.address, code)
    except NotCompilable as reason:
        warn(f"{jitted[0]}= is called through Python, which is far slower, since {reason}")
        return None


def width_of(starts: tuple[Any, ...]) -> int | None:
    width = len(starts[0]) if type(starts[0]) is tuple else None
    for start in starts:
        if width is None:
            fits = is_word(start)
        else:
            fits = type(start) is tuple and 0 < len(start) == width and all(map(is_word, start))
        if not fits:
            raise NotCompilable(
                "the positions must all be integers of 64 bits with a sign, or plain tuples of "
                f"those that have one length, which {start!r} is not"
            )
    return width


def is_word(value: Any) -> bool:
    is_integer = type(value) is int or isinstance(value, sys.modules["numpy"].integer)
    return is_integer and -(2**63) <= int(value) < 2**63


def warn(message: str) -> None:
    """Points at the user's own call, however many of the package's functions lie between."""
    level, frame = 1, sys._getframe()
    while frame.f_back is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, Note, stacklevel=level)
