"""Turns what the caller gives into what the native readers take."""

from __future__ import annotations

import errno
import json
import operator
import os
from collections.abc import Iterable, Mapping
from typing import IO, Any, Optional, Union

from ._errors import InputError, MissingFile

File = Union[str, "os.PathLike[str]", IO[str], IO[bytes]]
# A name and the content. Without content, the name is the path of a file to read.
Text = tuple[bytes, Optional[bytes]]


def is_file(given: object) -> bool:
    return isinstance(given, (str, bytes)) or hasattr(given, "__fspath__") or hasattr(given, "read")


def file_text(file: Any) -> Text:
    if hasattr(file, "read"):
        content = file.read()
        name = os.fsencode(str(getattr(file, "name", "<text>")))
        return name, content.encode() if isinstance(content, str) else content
    if os.fspath(file) != "-" and not os.path.exists(file):
        raise MissingFile(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(file))
    return os.fsencode(file), None


def whole_number(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise InputError(f"{name}: {value!r} is not a whole number") from None


def pair_lines(pairs: Iterable[Any], name: str) -> list[str]:
    lines = []
    for index, pair in enumerate(pairs):
        try:
            first, second = map(operator.index, pair)
        except (TypeError, ValueError):
            raise InputError(f"{name}[{index}]: {pair!r} is not two whole numbers") from None
        lines.append(f"{first} {second}\n")
    return lines


def sized_text(size: Any, pairs: Iterable[Any], name: str, separator: str) -> Text:
    """Writes a size, a count and that many pairs. `size` may instead be a file with all three."""
    lines = pair_lines(pairs, name)
    if not is_file(size):
        heading = f"{whole_number(size, 'n')}{separator}{len(lines)}\n"
        return f"<{name}>".encode(), (heading + "".join(lines)).encode()
    if lines:
        raise InputError(f"{name}: give them in the file or as an argument, not both")
    return file_text(size)


def battle_text(n: Any, turns: Iterable[Any] = ()) -> Text:
    return sized_text(n, turns, "turns", "\n")


def board_text(n: Any, coins: Iterable[Any] = ()) -> Text:
    return sized_text(n, coins, "coins", " ")


def exits_text(exits: Any) -> Text:
    if isinstance(exits, str) and exits.lstrip()[:1] in ("{", "[") and not os.path.exists(exits):
        return b"<exits>", exits.encode()
    if is_file(exits):
        return file_text(exits)
    if isinstance(exits, Mapping):
        exits = [exits.get(location) for location in range(len(exits))]
    numbers = (whole_number(target, f"exits[{index}]") for index, target in enumerate(exits))
    return b"<exits>", ("{" + ", ".join(map(str, numbers)) + "}\n").encode()


def words_text(words: Any) -> Text:
    """Writes the words as JSON, so that none is mistaken for a comment, a title or a table row."""
    if is_file(words):
        return file_text(words)
    # A set's order changes from run to run, and a proof must fit the next run too.
    listed = sorted(words, key=str) if isinstance(words, (set, frozenset)) else list(words)
    for index, word in enumerate(listed):
        if not isinstance(word, str):
            raise InputError(f"words[{index}]: {word!r} is not text")
    return b"<words>", json.dumps(listed, ensure_ascii=False, indent=0).encode()
