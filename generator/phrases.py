"""Numbers and lists in English, for messages and templates."""

from collections.abc import Iterable
from fractions import Fraction

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def number(value: int | Fraction) -> str:
    """10,000, −2 or 275/9, with a true minus sign."""
    return (f"{value:,}" if isinstance(value, int) else str(value)).replace("-", "−")


def decimal(value: float | Fraction, places: int = 1) -> str:
    rounded = round(float(value), places) or 0.0  # never "−0.0"
    return f"{rounded:,.{places}f}".replace("-", "−")


def percent(share: float | Fraction, places: int = 0) -> str:
    """A share that is neither none nor all is never rounded to 0% or 100%."""
    least = 10.0**-places
    if 0 < share * 100 < least / 2:
        return f"under {least:.{places}f}%"
    if 100 - least / 2 <= share * 100 < 100:
        return f"over {100 - least:.{places}f}%"
    return f"{float(share) * 100:.{places}f}%"


def share(part: float | Fraction, places: int = 0) -> str:
    """As `percent`, but with signs in place of words, for a page in any language."""
    return percent(part, places).replace("under ", "<").replace("over ", ">")


def one_in(chance: Fraction) -> str:
    """1 in 141 billion, for a chance above zero."""
    times = round(1 / chance)
    if times >= 10**15:
        return "far less than 1 in a trillion"
    for size, name in ((10**12, "trillion"), (10**9, "billion"), (10**6, "million")):
        if times >= size:
            return f"about 1 in {round(times / size)} {name}"
    if chance.numerator == 1:
        return f"1 in {times:,}"
    return f"about 1 in {times:,}"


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
