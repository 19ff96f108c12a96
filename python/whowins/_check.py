"""Verifies proofs."""

from __future__ import annotations

import io
import itertools
from dataclasses import dataclass
from typing import Any

from . import _inputs, _native
from ._errors import InputError
from ._graphs import Graph
from ._results import Verdict


@dataclass(frozen=True)
class Checked:
    """The outcome of `check`. It is true if the proof holds, whichever verdict that proves."""

    verified: bool
    #: A verdict, or z-cut's coins. It is None if the proof is rejected.
    result: Verdict | int | None
    #: What has been proven, or the line at which the proof fails and why.
    message: str

    def __bool__(self) -> bool:
        return self.verified


def _heading(proof: _inputs.Text) -> list[str]:
    name, content = proof
    with open(name, "rb") if content is None else io.BytesIO(content) as file:
        return [line.decode(errors="replace").strip() for line in itertools.islice(file, 12)]


def _text_of(position: tuple[Any, ...], heading: list[str]) -> _inputs.Text:
    """Turns a position in memory into the input text that the proof was written for."""
    game = next((line[5:] for line in heading if line.startswith("game ")), None)
    if game in ("geography", "token"):
        (given,) = position
        graph = Graph(given, None, game == "token" or "directed" in heading)
        return b"<graph>", _native.as_text(game, graph.native).encode()
    if game in ("dance", "zcut"):
        return (_inputs.battle_text if game == "dance" else _inputs.board_text)(*position)
    if game in ("devu", "words"):
        return (_inputs.exits_text if game == "devu" else _inputs.words_text)(*position)
    raise InputError("the proof does not name a game")


def check(*position_and_proof: Any) -> Checked:
    """Verifies a proof from the game's rules alone, without the solver.

    The arguments are the position as it was given to the solve, and then the proof's file:
    `check(graph, "g.proof")`, or `check(3, [(0, 0)], "battle.proof")`.
    """
    if len(position_and_proof) < 2:
        raise TypeError("check() takes a position, and then the file of its proof")
    position, proof = position_and_proof[:-1], _inputs.file_text(position_and_proof[-1])
    if len(position) == 1 and _inputs.is_file(position[0]):
        # A string is a path, unless it is an array of exits for devu, such as "{1, -1}".
        text = _inputs.exits_text(position[0])
    else:
        text = _text_of(position, _heading(proof))
    verified, result, message = _native.check(text, proof)
    if not verified:
        return Checked(False, None, message)
    return Checked(True, int(result) if result.isdigit() else Verdict(result), message)
