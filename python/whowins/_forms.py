"""The values of partisan games."""

from __future__ import annotations

import enum
import math
import numbers
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, Union

from . import _native
from ._thermograph import Thermograph

Value = Union["CanonicalForm", int, Fraction, float]


class _Absent(enum.Enum):
    """A default that no caller passes by accident, as None would be."""

    VALUE = enum.auto()


class CanonicalForm:
    """The simplest game that can stand for a given one in every sum. It never changes.

    Make one from a number, from a text such as "{2|1/2*} + ^", or from the options of each side.
    Forms add, subtract and compare, with each other and with numbers. Two forms may be
    incomparable, so `not g <= h` does not mean `g > h`.
    """

    __slots__ = ("_form",)
    _form: _native.Form

    def __init__(
        self,
        value: Value | str | _Absent = _Absent.VALUE,
        /,
        *,
        left: Iterable[Value | str] = (),
        right: Iterable[Value | str] = (),
    ) -> None:
        options = native_list(left), native_list(right)
        if value is _Absent.VALUE:
            self._form = _native.Form.of_options(*options)
        elif not any(options):
            self._form = native_form(value)
        else:
            raise TypeError("give either a value, or the options left= and right=")

    @property
    def left(self) -> tuple[CanonicalForm, ...]:
        """Left's options."""
        return tuple(map(wrapped, self._form.options(0)))

    @property
    def right(self) -> tuple[CanonicalForm, ...]:
        """Right's options."""
        return tuple(map(wrapped, self._form.options(1)))

    @property
    def number(self) -> Fraction | None:
        """The number that the game equals, if there is one."""
        ratio = self._form.number()
        return None if ratio is None else Fraction(*ratio)

    @property
    def outcome(self) -> str:
        """Who wins: "Left" or "Right" whoever starts, or else the "First" or "Second" player."""
        return self._form.outcome()

    @property
    def left_stop(self) -> Fraction:
        """The first number that best play reaches if Left starts."""
        return Fraction(*self._form.stop(0))

    @property
    def right_stop(self) -> Fraction:
        """The first number that best play reaches if Right starts."""
        return Fraction(*self._form.stop(1))

    @property
    def mean(self) -> Fraction:
        """What each copy is worth in a sum of many."""
        return Fraction(*self._form.mean())

    @property
    def temperature(self) -> Fraction:
        """How urgent it is to move. It is negative for a number."""
        return Fraction(*self._form.temperature())

    @property
    def thermograph(self) -> Thermograph:
        left, right = (
            [(Fraction(*value), Fraction(*temperature)) for value, temperature in wall]
            for wall in self._form.walls()
        )
        return Thermograph(left, right)

    def _with(self, other: object, work: Callable[[_native.Form, _native.Form], Any]) -> Any:
        return work(self._form, native_form(other)) if is_value(other) else NotImplemented

    def __neg__(self) -> CanonicalForm:
        return wrapped(self._form.negative())

    def __pos__(self) -> CanonicalForm:
        return self

    def __add__(self, other: Value) -> CanonicalForm:
        total: CanonicalForm = self._with(other, lambda a, b: wrapped(a.plus(b)))
        return total

    __radd__ = __add__

    def __sub__(self, other: Value) -> CanonicalForm:
        rest: CanonicalForm = self._with(other, lambda a, b: wrapped(a.plus(b.negative())))
        return rest

    def __rsub__(self, other: Value) -> CanonicalForm:
        return (-self).__add__(other)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CanonicalForm):
            return self._form.equals(other._form)
        if not is_value(other):
            return NotImplemented
        return self.number == other

    def __le__(self, other: Value) -> bool:
        holds: bool = self._with(other, lambda a, b: a.is_at_most(b))
        return holds

    def __ge__(self, other: Value) -> bool:
        holds: bool = self._with(other, lambda a, b: b.is_at_most(a))
        return holds

    def __lt__(self, other: Value) -> bool:
        return self != other and self.__le__(other)

    def __gt__(self, other: Value) -> bool:
        return self != other and self.__ge__(other)

    def __hash__(self) -> int:
        number = self.number
        return self._form.hash() if number is None else hash(number)

    def __bool__(self) -> bool:
        return self != 0

    def __str__(self) -> str:
        return self._form.text()

    def __repr__(self) -> str:
        return f"CanonicalForm({str(self)!r})"

    def __reduce__(self) -> tuple[type[CanonicalForm], tuple[str]]:
        return CanonicalForm, (str(self),)


def wrapped(form: _native.Form) -> CanonicalForm:
    result = CanonicalForm.__new__(CanonicalForm)
    result._form = form
    return result


def is_value(thing: object) -> bool:
    return isinstance(thing, (CanonicalForm, numbers.Rational, float))


def native_form(value: Any) -> _native.Form:
    if isinstance(value, CanonicalForm):
        return value._form
    if isinstance(value, str):
        return _native.Form.of_text(value.encode(errors="replace"))
    if not is_value(value):
        raise TypeError(f"a game is a CanonicalForm, a number or a text, not {value!r}")
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError(f"{value} is not the value of a game")
        # Every float is a fraction with a power of two below the line, even 0.1. One that became
        # so by rounding fills nearly all of its 53 bits.
        if not value.is_integer() and abs(value.as_integer_ratio()[0]) >= 2**36:
            raise ValueError(f"{value} looks rounded, so it is not the exact value of a game")
        value = Fraction(value)
    numerator, denominator = int(value.numerator), int(value.denominator)
    if denominator & (denominator - 1):
        raise ValueError(f"{value} is not the value of a game: its denominator is no power of two")
    if max(abs(numerator), denominator) > 2**62:
        raise OverflowError("whowins: a number needs more than 62 bits")
    return _native.Form.of_number(numerator, denominator)


def native_list(options: Iterable[Value | str]) -> list[_native.Form]:
    if isinstance(options, (str, bytes)) or is_value(options):
        raise TypeError(f"left= and right= take lists of options, such as [{options!r}]")
    return [native_form(option) for option in options]
