"""Rounding for a reader, and exact values for a program.

Python's `round` and its format specs take a half to the even digit, so no printed figure uses them.
"""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from math import floor, nextafter

from . import limits

_TOO_LONG = 10**limits.EXACT_DIGITS
_IN_PLACE_OF_A_FRACTION = Context(prec=30, rounding=ROUND_HALF_UP)


def as_fraction(value: float | Fraction) -> Fraction:
    """A float stands for the decimal that it prints as: 0.285, and not 0.28499999999999998."""
    return Fraction(repr(value)) if isinstance(value, float) else Fraction(value)


def nearest(value: float | Fraction) -> int:
    """The nearest whole number. A half rounds up, and a minus sign is set aside: −2.5 gives −3."""
    size = floor(abs(as_fraction(value)) + Fraction(1, 2))
    return -size if value < 0 else size


def rounded(value: float | Fraction, places: int) -> Fraction:
    """As `nearest`, to so many decimal places."""
    return Fraction(nearest(as_fraction(value) * 10**places), 10**places)


def uncertain(chance: float) -> float:
    """For a chance that is known to be neither 0 nor 1, but whose float may have become one."""
    return min(max(chance, nextafter(0, 1)), nextafter(1, 0))


def float_share(part: float, whole: float) -> float:
    """`part / whole`, which is 0 only for none of it, and 1 only for all of it."""
    return uncertain(part / whole) if 0 < part < whole else part / whole


def exact(value: float | Fraction) -> str:
    """For JSON: "275/9". One too long for Python to read back is a decimal, as "2.5E-4400"."""
    if isinstance(value, float) or max(abs(value.numerator), value.denominator) < _TOO_LONG:
        return str(value)
    return f"{_IN_PLACE_OF_A_FRACTION.divide(Decimal(value.numerator), value.denominator):E}"
