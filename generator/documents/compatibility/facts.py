"""Names under `game` that only old templates use.

A template can reach a game's facts by several routes, so these are added to the engine's classes.
"""

from ...games.bands import equal_bands, round_width
from ...games.par.facts import ParFacts
from ...games.par.rounds import Round
from ...games.par.sample_game import Rolled
from ...games.press_luck.turn_totals import TurnTotals


def faces_of_par(facts: ParFacts, round: Round) -> tuple[int, ...]:
    """One way to make a round's par."""
    return round.thrown.faces_for(round.par)


def sample(facts: ParFacts, seed: int) -> list[Rolled]:
    """The rounds of the sample game."""
    return facts.sample_game(seed).rounds


def bands(turns: TurnTotals) -> list[tuple[int, int, float]]:
    """Equal bands from 0, each with its chance. The last takes in all the totals above it."""
    high = turns.quantile(0.97)
    width = round_width(0, high, 16)
    found = equal_bands(0, high, width)
    shares = [0.0] * len(found)
    for total, chance in turns.banked.items():
        shares[min(total // width, len(shares) - 1)] += chance
    return [(*band, share) for band, share in zip(found, shares, strict=True)]


def add_old_facts() -> None:
    ParFacts.faces_of_par = faces_of_par  # type: ignore[attr-defined]
    ParFacts.sample = sample  # type: ignore[attr-defined]
    TurnTotals.bands = property(bands)  # type: ignore[attr-defined]
