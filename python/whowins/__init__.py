"""An exact game solver: who wins under perfect play, by which move, and a proof.

>>> import whowins
>>> whowins.dance(3, [(0, 0), (0, 1)]).verdict
<Verdict.WIN: 'Win'>
"""

from ._check import Checked, check
from ._errors import InputError, MistakeInRules, Note
from ._forms import CanonicalForm
from ._games import dance, devu, geography, token, words, zcut
from ._native import version as _version
from ._own import Solution, Solver, canonical_form, find_mistake, solve, verify
from ._results import Card, Move, Result, Statistics, Verdict
from ._rules import Game, PartisanGame
from ._table import Row, Table, table
from ._thermograph import Thermograph

__version__ = _version
__all__ = [
    "CanonicalForm",
    "Card",
    "Checked",
    "Game",
    "InputError",
    "MistakeInRules",
    "Move",
    "Note",
    "PartisanGame",
    "Result",
    "Row",
    "Solution",
    "Solver",
    "Statistics",
    "Table",
    "Thermograph",
    "Verdict",
    "canonical_form",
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
