"""Checks the rules and limits of a game of your own, and converts them for the native module."""

from __future__ import annotations

import enum
import inspect
from collections.abc import Callable, Iterable
from typing import Any, Optional, Protocol

from ._errors import InputError
from ._inputs import whole_number
from ._options import encode_value

Rule = Callable[..., Any]
Progress = Optional[Callable[[int], object]]
RULE_NAMES = {*"options splits left right verdict gain player estimate bounds parts".split()}

SIDES = {"left": 0, "right": 1}
PARTISAN_RULES = "the functions left= and right=, or the method moves(side), with a positional side"


class Game(Protocol):
    """A position that never changes, and is hashable. Equal positions are taken to be the same.

    It may also have `verdict()`, `player()`, `gain(move)`, `estimate()`, `bounds()` and `parts()`.
    """

    def moves(self) -> Iterable[Any]:
        """The legal moves, in the same order each time."""

    def play(self, move: Any, /) -> Game:
        """The position after the move."""


class PartisanGame(Protocol):
    """Like a `Game`, but each side has moves of its own. It may also have `parts()`."""

    def moves(self, side: str, /) -> Iterable[Any]:
        """The legal moves of "Left" or of "Right", in the same order each time."""

    def play(self, move: Any, /) -> PartisanGame:
        """The position after the move."""


def checked_rules(given: dict[str, Rule | None]) -> dict[str, Rule]:
    """Checks the rules that were passed as functions, and returns those that are not None."""
    for name, rule in given.items():
        if name not in RULE_NAMES:
            raise TypeError(f"got an unexpected keyword argument {name!r}")
        if rule is not None and not callable(rule):
            raise TypeError(f"{name}= takes a function of a position, not {rule!r}")
    rules = {name: rule for name, rule in given.items() if rule is not None}
    if "splits" in rules:
        if len(rules) > 1:
            other = next(name for name in rules if name != "splits")
            raise TypeError(
                f"splits= gives all the rules of a game, so it does not go with {other}="
            )
    elif "left" in rules or "right" in rules:
        if "left" not in rules or "right" not in rules or "options" in rules:
            raise TypeError("a partisan game needs both left= and right=, in place of options=")
    elif rules and "options" not in rules:
        needs = "options=, or left= and right="
        raise TypeError(f"{next(iter(rules))}= needs {needs}; a class has methods instead")
    return rules


def is_partisan(game: Any, rules: dict[str, Rule], is_expected: bool = False) -> bool:
    """Whether the rules give each side's moves. If `moves` may or may not take a side, the
    question decides, unless a default of it is the name of a side."""
    if rules:
        return "left" in rules
    moves: Any = getattr(game, "moves", None)
    function = inspect.unwrap(getattr(moves, "__func__", moves))
    if not inspect.isfunction(function) or function.__code__.co_flags & inspect.CO_VARARGS:
        return is_expected and moves is not None
    defaults = function.__defaults__ or ()
    for default in (*defaults, *(function.__kwdefaults__ or {}).values()):
        if isinstance(default, str) and default in ("Left", "Right"):
            return True
    most = function.__code__.co_argcount - inspect.ismethod(moves)
    return most > (0 if is_expected else len(defaults))


def needs_arguments(method: Any) -> bool:
    function = getattr(method, "__func__", None)
    if not inspect.isfunction(function):
        return False
    return function.__code__.co_argcount - len(function.__defaults__ or ()) > 1


def question(
    game: Any, rules: dict[str, Rule], side: str | None
) -> tuple[Any, dict[str, Rule], int | None]:
    """A position as the native Solver takes it. In a partisan game, Left moves by default."""
    if side is None:
        return game, rules, 0 if is_partisan(game, rules) else None
    number = SIDES.get(str(side).lower())
    if number is None:
        raise ValueError(f"side= takes 'Left' or 'Right', not {side!r}")
    if not is_partisan(game, rules, is_expected=True):
        raise TypeError(f"side= is for a partisan game, which has {PARTISAN_RULES}")
    return game, rules, number


def checked_flag(name: str, value: object) -> bool:
    """Converts to bool. It rejects functions and strings, which would silently count as true."""
    if hasattr(value, "__bool__") and not callable(value):
        return bool(value)
    advice = "; give the function that lists the next positions as options=" * callable(value)
    raise TypeError(f"{name}= takes True or False, not {value!r}{advice}")


def checked_count(name: str, value: object) -> int:
    number = whole_number(value, name)
    if number < 0:
        raise InputError(f"{name}: {number} is negative")
    return min(number, 2**63)


def native_setup(
    misere: bool,
    time_limit: float | None = None,
    memory: int | str | None = None,
    node_limit: int | None = None,
    progress: Progress = None,
    threads: int | None = None,
) -> tuple[bool, list[tuple[str, bytes]], int | None, Progress]:
    """The arguments of a native Solver or Table."""
    if progress is not None and not callable(progress):
        raise TypeError(f"progress= takes a function, not {progress!r}")
    limits = {"time-limit": time_limit, "memory": memory, "threads": threads}
    given = [
        (name, encode_value(name, value)) for name, value in limits.items() if value is not None
    ]
    nodes = None if node_limit is None else checked_count("node_limit", node_limit)
    return checked_flag("misere", misere), given, nodes, progress


def is_plain(value: Any, depth: int = 0) -> bool:
    """Whether `==` is known to compare all of the value, so that no field can be ignored."""
    kind = type(value)
    if kind in (int, bool, str, bytes, float, type(None)) or isinstance(value, enum.Enum):
        return True
    if depth > 8:
        return False
    equality = getattr(kind.__eq__, "__objclass__", None)
    if equality in (tuple, frozenset) and not getattr(value, "__dict__", None):
        return all(is_plain(item, depth + 1) for item in value)
    return False
