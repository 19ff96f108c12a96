"""An exact game solver: who wins under perfect play, by which move, and a proof.

>>> import whowins
>>> whowins.dance(3, [(0, 0), (0, 1)]).verdict
<Verdict.WIN: 'Win'>
"""

from ._check import Checked, check
from ._errors import InputError, MistakeInRules, Note
from ._games import dance, devu, geography, token, words, zcut
from ._native import version as _version
from ._own import Solution, Solver, find_mistake, solve, verify
from ._results import Card, Move, Result, Statistics, Verdict
from ._rules import Game
from ._table import Row, Table, table

__version__ = _version
__all__ = [
    "Card",
    "Checked",
    "Game",
    "InputError",
    "MistakeInRules",
    "Move",
    "Note",
    "Result",
    "Row",
    "Solution",
    "Solver",
    "Statistics",
    "Table",
    "Verdict",
    "check",
    "dance",
    "devu",
    "find_mistake",
    "geography",
    "solve",
    "table",
    "token",
    "verify",
    "words",
    "zcut",
]
