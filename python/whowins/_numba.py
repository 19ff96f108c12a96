"""Wraps a function under numba.njit in a C function that writes its options into a buffer.

src/apps/python/compiled_function.hpp gives the layout. Only this module imports Numba.
"""

from __future__ import annotations

from typing import Any

import numba  # type: ignore
from numba import literal_unroll, types
from numba.core.errors import NumbaError  # type: ignore
from numba.extending import overload  # type: ignore
from numba.np.unsafe.ndarray import to_fixed_tuple  # type: ignore

from ._compiled import NotCompilable

WORDS = types.CPointer(types.int64)


def wrapper_for(function: Any, width: int | None, lists_parts: bool) -> tuple[Any, Any]:
    """The wrapper, and an overload of the function. They are kept until it is recompiled."""
    kept = vars(function).setdefault("_whowins_wrappers", {})
    wrapper, code = kept.get((width, lists_parts), (None, None))
    if not any(each is code for each in function.overloads.values()):
        wrapper = new_wrapper(function, width, lists_parts)
        code = next(iter(function.overloads.values()))
        kept[width, lists_parts] = wrapper, code
    return wrapper, code


def new_wrapper(function: Any, width: int | None, lists_parts: bool) -> Any:
    write_position = position_writer(width)

    def read_integer(words: Any) -> Any:
        return words[0]

    def read_tuple(words: Any) -> Any:
        return to_fixed_tuple(numba.carray(words, width), width)

    def write_options(position: Any, words: Any, capacity: int) -> int:
        size = 0
        for option in function(position):
            size = write_position(option, words, size, capacity)
            if size > capacity:
                break
        return size

    def write_splits(position: Any, words: Any, capacity: int) -> int:
        size = 0
        for option in function(position):
            if size < capacity:
                words[size] = len(option)
            size += 1
            for part in option:
                size = write_position(part, words, size, capacity)
            if size > capacity:
                break
        return size

    read = numba.njit(read_integer if width is None else read_tuple)
    write = numba.njit(write_splits if lists_parts else write_options)

    def wrapper(position: Any, words: Any, capacity: int) -> Any:
        try:
            return write(read(position), words, capacity)
        except Exception:
            return -1

    try:
        return numba.cfunc(types.int64(WORDS, WORDS, types.int64))(wrapper)
    except NumbaError:
        shape = "integers" if width is None else f"tuples of {width} integers"
        results = ", ".join(str(each.return_type) for each in function.nopython_signatures)
        raise NotCompilable(
            f"it must return {'sequences of ' * lists_parts}{shape} that fit 64 bits with a sign, "
            + (
                f"and Numba finds that it returns {results}"
                if results
                else "and it does not compile"
            )
        ) from None


def is_word(kind: Any) -> bool:
    return isinstance(kind, types.Integer) and (kind.signed or kind.bitwidth < 64)


def position_writer(width: int | None) -> Any:
    """A function that writes a position as far as it fits, and returns the new size. It compiles
    only for a position of this shape, since Numba would otherwise truncate a float."""

    def write_position(position: Any, words: Any, size: int, capacity: int) -> int:
        raise NotImplementedError  # Only compiled code calls it, and gets one of those below.

    def write_integer(position, words, size, capacity):  # type: ignore[no-untyped-def]
        if size < capacity:
            words[size] = position
        return size + 1

    def write_tuple(position, words, size, capacity):  # type: ignore[no-untyped-def]
        for word in literal_unroll(position):
            if size < capacity:
                words[size] = word
            size += 1
        return size

    # Numba requires these signatures to be alike, down to their annotations.
    def choose(position, words, size, capacity):  # type: ignore[no-untyped-def]
        if width is None:
            return write_integer if is_word(position) else None
        is_tuple = isinstance(position, types.BaseAnonymousTuple)
        fits = is_tuple and len(position) == width and all(map(is_word, position))
        return write_tuple if fits else None

    overload(write_position)(choose)
    return write_position
