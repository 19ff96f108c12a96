"""What a solve of a built-in game returns."""

from __future__ import annotations

import enum
import json
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn

from . import _native, _pictures


def refuse_bool(_: object) -> NoReturn:
    raise TypeError('a verdict is neither true nor false: compare it, as in verdict == "Win"')


class Verdict(str, enum.Enum):
    """The result of perfect play. Every value but Unknown is proven."""

    UNKNOWN = "Unknown"
    WIN = "Win"
    LOSE = "Lose"
    DRAW = "Draw"

    def __str__(self) -> str:
        return str(self.value)

    def __bool__(self) -> NoReturn:
        refuse_bool(self)


# Indexed by the native module's verdict codes. The last is for a result that has no verdict.
VERDICTS: tuple[Verdict | None, ...] = (*Verdict, None)


class Statistics(NamedTuple):
    nodes: int
    seconds: float
    table_bytes: int
    threads: int


@dataclass(frozen=True, repr=False)
class Move:
    """A legal move, judged for the player who makes it."""

    verdict: Verdict | None
    value: int | None = None
    length: int | None = None
    rank: int | None = None
    count: int = 1

    def __bool__(self) -> NoReturn:
        refuse_bool(self)

    def __repr__(self) -> str:
        facts = {"value": self.value, "length": self.length, "rank": self.rank}
        return summary("Move", self.verdict, **facts, count=self.count if self.count > 1 else None)


@dataclass(frozen=True, repr=False)
class Card:
    """A way to win at word chain that a person can learn. Printing it shows all of it."""

    #: If there is no card, only `winning_words` and `undecided_words` are filled in.
    exists: bool
    #: The word to say now, if the card is for the player to move.
    opening: str | None
    end_on: list[str]
    #: For each word that is a way out, the answers. Say any that has not been said.
    answers: dict[str, list[str]]
    #: After any other word, what to say for the letter that it leaves.
    ready: dict[str, str]
    winning_words: list[str]
    text: str
    #: The words that may win too, but that the search has not decided.
    undecided_words: list[str]

    def __repr__(self) -> str:
        return self.text


def summary(kind: str, verdict: Verdict | None, **facts: object) -> str:
    shown = [f"{name}={fact!r}" for name, fact in facts.items() if fact is not None]
    return f"{kind}({', '.join(shown if verdict is None else [str(verdict), *shown])})"


class Result:
    """The facts of `whowins --json`, with moves and vertices as the caller's own objects.

    Most are decoded only when they are read, so a loop that needs only verdicts stays fast.
    """

    __slots__ = "verdict", "starts", "_solved", "_row", "_move_named", "_decoded"

    def __init__(
        self,
        solved: _native.Solved,
        move_named: Callable[[str], Any],
        code: int,
        row: int | None = None,
    ) -> None:
        #: For the player that `verdict_for` names. It is None in z-cut, or if `starts` is filled.
        self.verdict = VERDICTS[code]
        #: If every start was asked for, a result for each.
        self.starts: dict[Any, Result] = {}
        self._solved = solved
        self._row = row
        self._move_named = move_named
        self._decoded: dict[str, Any] | None = None

    def _add_starts(self, names: Sequence[Hashable], codes: bytes) -> None:
        solved, move_named = self._solved, self._move_named
        self.starts = {
            names[row]: Result(solved, move_named, code, row) for row, code in enumerate(codes)
        }

    def to_json(self) -> str:
        """What the command line prints: one object, or a line for each start."""
        if self.starts:
            return "\n".join(start.to_json() for start in self.starts.values())
        return self._solved.json(self._row)

    def _fact(self, key: str) -> Any:
        if self._decoded is None:
            self._decoded = json.loads(self._solved.json(self._row))
        return self._decoded.get(key)

    def _move(self, key: str) -> Any:
        name = self._fact(key)
        return None if name is None else self._move_named(name)

    @property
    def game(self) -> str:
        """The name of the function that was called."""
        fact: str = self._fact("game")
        return fact

    @property
    def value(self) -> int | None:
        """In z-cut, the coins that perfect play secures."""
        fact: int | None = self._fact("value")
        return fact

    @property
    def length(self) -> int | None:
        """In a token game that is not drawn, the number of moves to the end."""
        fact: int | None = self._fact("length")
        return fact

    @property
    def grundy(self) -> int | None:
        """In a token game with grundy=True, the Grundy value, unless `grundy_missing` is set."""
        fact: int | None = self._fact("grundy")
        return fact

    @property
    def grundy_missing(self) -> str | None:
        fact: str | None = self._fact("grundy_missing")
        return fact

    @property
    def verdict_for(self) -> str | None:
        """The player for whom the verdict is given, such as "you" or "first"."""
        fact: str | None = self._fact("verdict_for")
        return fact

    @property
    def to_move(self) -> str | None:
        """The player whose turn it is."""
        fact: str | None = self._fact("to_move")
        return fact

    @property
    def method(self) -> str | None:
        """The method that decided the position, such as "kernel" or "search"."""
        fact: str | None = self._fact("method")
        return fact

    @property
    def stop_reason(self) -> str | None:
        """Why something is Unknown: "time", "memory" or "size"."""
        fact: str | None = self._fact("stop_reason")
        return fact

    @property
    def explanation(self) -> list[str] | None:
        """With explain=True, sentences that say why."""
        fact: list[str] | None = self._fact("explanation")
        return fact

    @property
    def best_move(self) -> Any:
        """A winning move, or else one that is hard to refute. None if the verdict is Unknown."""
        return self._move("best_move")

    @property
    def guess(self) -> Any:
        """While the verdict is Unknown, the most promising move."""
        return self._move("guess")

    @property
    def line(self) -> list[Any]:
        """With explain=True, the moves of best play."""
        return [self._move_named(name) for name in self._fact("line") or ()]

    @property
    def moves(self) -> dict[Any, Move]:
        """With moves=True, each legal move."""
        return {
            self._move_named(row["move"]): Move(
                row["verdict"] and Verdict(row["verdict"]),
                *map(row.get, ("value", "length", "rank", "count")),
            )
            for row in self._fact("moves") or ()
        }

    @property
    def strategy(self) -> Card | None:
        """In word chain with strategy=True, the card."""
        card = self._fact("strategy")
        return card and Card(
            card["exists"],
            card["opening"],
            card["end_on"],
            {word: way["answers"] for way in card["ways_out"] for word in way["words"]},
            {row["letter"]: row["word"] for row in card["ready"]},
            card["winning_words"],
            "\n".join(card["text"]),
            card["undecided_words"],
        )

    @property
    def input(self) -> dict[str, Any] | None:
        """What was read: format, vertices, edges and directed; or format, words and rules."""
        fact: dict[str, Any] | None = self._fact("input")
        return fact

    @property
    def statistics(self) -> Statistics:
        """What the solve cost. All the starts of one solve share it."""
        return Statistics(**self._fact("statistics"))

    def __bool__(self) -> NoReturn:
        refuse_bool(self)

    def __repr__(self) -> str:
        if not self.starts:
            names = "value", "length", "verdict_for", "best_move", "guess", "method", "stop_reason"
            return summary("Result", self.verdict, **{name: getattr(self, name) for name in names})
        rows = [f"{key!r}: {row.verdict}" for _, (key, row) in zip(range(30), self.starts.items())]
        more = [f"and {len(self.starts) - len(rows)} more"] if len(self.starts) > len(rows) else []
        return f"Result(starts={{{', '.join(rows + more)}}})"

    def _repr_svg_(self) -> str | None:
        """A notebook shows this picture of one position, or the repr if Graphviz is missing."""
        dot = self._solved.dot() if _pictures.has_graphviz() else None
        return None if dot is None else _pictures.svg_of(dot).decode()
