"""An exact game solver: who wins under perfect play, by which move, and a proof.

>>> import whowins
>>> whowins.dance(3, [(0, 0), (0, 1)]).verdict
<Verdict.WIN: 'Win'>
"""

from ._check import Checked, check
from ._errors import InputError, Note
from ._games import dance, devu, geography, token, words, zcut
from ._native import version as _version
from ._own import Game, Solution, solve
from ._results import Card, Move, Result, Statistics, Verdict

__version__ = _version
__all__ = [
    "Card",
    "Checked",
    "Game",
    "InputError",
    "Move",
    "Note",
    "Result",
    "Solution",
    "Statistics",
    "Verdict",
    "check",
    "dance",
    "devu",
    "geography",
    "solve",
    "token",
    "words",
    "zcut",
]
