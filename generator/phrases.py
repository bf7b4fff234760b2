"""Numbers and lists in English, for messages and templates."""

from collections.abc import Iterable
from fractions import Fraction

from .rounding import as_fraction, nearest, rounded

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_UNITS = {"one": 1, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_LONGEST_FRACTION = 10**7  # a denominator with so many digits tells a reader nothing


def is_readable(value: int | Fraction) -> bool:
    """Whether it is short enough to print as a fraction."""
    return value.denominator < _LONGEST_FRACTION


def number(value: int | Fraction) -> str:
    """10,000, −2 or 275/9, with a true minus sign. A fraction of many digits is rounded."""
    if isinstance(value, Fraction) and not is_readable(value):
        return f"≈ {decimal(value, 4)}"
    return (f"{value:,}" if isinstance(value, int) else str(value)).replace("-", "−")


def decimal(value: float | Fraction, places: int = 1) -> str:
    shown = rounded(value, places)
    whole, digits = divmod(int(abs(shown) * 10**places), 10**places)
    return ("−" if shown < 0 else "") + f"{whole:,}" + (f".{digits:0{places}}" if places else "")


def exact_and_rounded(value: Fraction, rounded: str) -> str:
    """A fraction with its rounded form. One too long to read is left to the JSON."""
    if value.denominator == 1:
        return number(value)
    return f"{number(value)} ≈ {rounded}" if is_readable(value) else f"≈ {rounded}"


def percent(share: float | Fraction, places: int = 0) -> str:
    """A share that is neither none nor all is never rounded to 0% or 100%."""
    shown, least = rounded(as_fraction(share) * 100, places), Fraction(1, 10**places)
    if shown == 0 and share > 0:
        return f"under {decimal(least, places)}%"
    if shown == 100 and share < 1:
        return f"over {decimal(100 - least, places)}%"
    return f"{decimal(shown, places)}%"


def share(part: float | Fraction, places: int = 0) -> str:
    """As `percent`, but with signs in place of words, for a page in any language."""
    return percent(part, places).replace("under ", "<").replace("over ", ">")


def rarity(chance: Fraction) -> tuple[int, str]:
    """Once in how many, as (141, "billion") or (36, "one"). From 1,000 trillion, that is 0."""
    times = 1 / chance
    for name, size in _UNITS.items():
        if nearest(times / size) < (10**6 if size == 1 else 1000):
            return nearest(times / size), name
    return 0, "trillion"


def one_in(chance: Fraction) -> str:
    """1 in 141 billion, for a chance above zero."""
    times, unit = rarity(chance)
    if not times:
        return "far less than 1 in a trillion"
    if unit != "one":
        return f"about 1 in {times} {unit}"
    return f"1 in {times:,}" if chance.numerator == 1 else f"about 1 in {times:,}"


def in_words(value: int) -> str:
    return _WORDS[value] if 0 <= value < len(_WORDS) else number(value)


def counted(count: int, one: str, many: str | None = None) -> str:
    """1 die, 2 dice."""
    if abs(count) == 1:
        return f"{number(count)} {one}"
    plural = many or one + "s"
    return f"{number(count)} {plural}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """1, 2 and 3."""
    names = [number(item) if isinstance(item, int) else str(item) for item in items]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {last} {names[-1]}"
