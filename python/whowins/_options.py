"""Turns keyword arguments into the options of the command line."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from . import _native
from ._errors import InputError


class Option(NamedTuple):
    name: str
    is_flag: bool
    is_list: bool
    value: str
    help: str


@functools.cache
def options_of(game: str) -> dict[str, Option]:
    return {row[0].replace("-", "_"): Option(*row) for row in _native.options(game)}


def options_help(game: str) -> str:
    return "".join(
        f"\n    {keyword}={option.value or True}: {option.help}"
        for keyword, option in options_of(game).items()
        if keyword not in ("json", "quiet", "stats", "value")
    )


def encode_value(keyword: str, value: object) -> bytes:
    if keyword == "header" and isinstance(value, bool):
        return b"yes" if value else b"no"
    if keyword == "columns" and isinstance(value, (tuple, list)):
        return ",".join(map(str, value)).encode()
    if isinstance(value, bool):
        raise InputError(f"{keyword}: takes a value, not {value}")
    if keyword == "memory" and isinstance(value, (int, float)) and value >= 2**24:
        raise InputError(f"memory: a bare number is in megabytes, so write '{value}B' for bytes")
    return os.fsencode(value if isinstance(value, (bytes, os.PathLike)) else str(value))


def native_options(game: str, given: Mapping[str, object]) -> list[tuple[str, bytes]]:
    """Returns (name, value) pairs for the native module, omitting keywords whose value is None."""
    known = options_of(game)
    pairs = []
    for keyword, value in given.items():
        option = known.get(keyword)
        if option is None:
            raise TypeError(f"{game}() got an unexpected keyword argument {keyword!r}")
        if value is None:
            continue
        if option.is_flag:
            pairs += [(option.name, b"")] if value else []
        elif option.is_list and isinstance(value, Iterable) and not isinstance(value, str):
            pairs += [(option.name, encode_value(keyword, item)) for item in value]
        else:
            pairs.append((option.name, encode_value(keyword, value)))
    return pairs
