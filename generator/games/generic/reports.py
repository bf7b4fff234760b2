"""What `score` and `odds` say about a generic game."""

from collections.abc import Mapping, Sequence

from ...phrases import counted, decimal, number, percent
from ...reports import Report
from ...rounding import exact, rounded
from ..bands import bands_for
from ..family import Chances, Outcomes
from .replay import Step, total_of

_MOST_BARS = 24
_DUEL_PLACES = 10


def score(steps: Sequence[Step], data: Mapping[str, object]) -> Report:
    table = [("Throw", "Dice", "Points so far", "Then")] + [
        (str(count), " ".join(map(number, step.faces)), number(step.offered), step.move.label)
        for count, step in enumerate(steps, start=1)
    ]
    return Report(data, [f"{counted(total_of(steps), 'point')}."], table)


def moves(steps: Sequence[Step], result: str, is_over: bool) -> Report:
    """Some throws with the move after each. `result` is what their points are called."""
    rows = [(step.faces, step.move.label) for step in steps]
    table = [("Throw", "Dice", "Move")] + [
        (str(count), " ".join(map(number, faces)), label)
        for count, (faces, label) in enumerate(rows, start=1)
    ]
    data = {
        "points": total_of(steps) if is_over else None,
        "over": is_over,
        "moves": [label for _, label in rows],
    }
    ending = f"{result.capitalize()}: {number(total_of(steps))}."
    return Report(data, [ending if is_over else "The game is not over yet."], table)


def odds(
    outcomes: Outcomes,
    data: Mapping[str, object],
    headlines: Mapping[str, str],
    result: str = "total",
) -> Report:
    bars = []
    for low, high in bands_for([outcomes], _MOST_BARS):
        label = number(low) if low == high else f"{number(low)} to {number(high)}"
        if outcomes.has_no_top and high == max(outcomes.ways):
            label = f"{number(low)} or more"
        bars.append((label, outcomes.share(low, high), percent(outcomes.share(low, high), 1)))
    title = "Share of turns by points" if outcomes.kind == "turn" else f"Share of games by {result}"
    closing = [f"{label}: {figure}" for label, figure in headlines.items()]
    return Report(data, chart_title=title, bars=bars, closing=closing)


def duel(
    numbers: Sequence[int],
    outcomes: Sequence[Outcomes],
    who_wins: Chances | None,
    figures: Sequence[Mapping[str, object]],
) -> Report:
    """Of one player or two, each with the number at which she banks and her own JSON."""
    each, lines = [], {}
    for held, its, its_figures in zip(numbers, outcomes, figures, strict=True):
        each.append({**its_figures, **({"mean": exact(its.mean)} if its.kind == "total" else {})})
        lines[f"Mean {its.kind}, banking at {number(held)}"] = decimal(its.mean, 2)
    data = {"hold_at": list(numbers), **each[0]}
    if not who_wins:
        return odds(outcomes[0], data, lines)
    wins, tie, loses = (float(rounded(chance, _DUEL_PLACES)) for chance in who_wins)
    data |= {"second": each[1], "first_wins": wins, "tie": tie, "second_wins": loses}
    starts = " and starts" if outcomes[0].kind == "turn" else ""
    results = [
        f"The first player, who banks at {number(numbers[0])}{starts}, wins",
        "A tie",
        f"The second player, who banks at {number(numbers[1])}, wins",
    ]
    for result, chance in zip(results, who_wins, strict=True):
        if chance:
            lines[result] = percent(chance, 1)
    return Report(data, [f"{label}: {figure}" for label, figure in lines.items()])


def chances(outcomes: Outcomes) -> dict[str, str | float]:
    """Each result's, for JSON. One that is not exact is a number."""
    return {
        str(result): chance if isinstance(chance, float) else exact(chance)
        for result, chance in outcomes.chances.items()
    }
