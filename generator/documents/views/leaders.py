"""The best few teams of a class, for a slide."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...classroom.totals.found import GameTotal

_LAST_PLACE = 3


@dataclass(frozen=True)
class Leaders:
    """The teams that share one place."""

    place: int
    total: int
    teams: list[str]
    more: int  # how many others share it, for whose names there is no room


def leaders_among(totals: Sequence[GameTotal], highest_wins: bool, briefly: bool) -> list[Leaders]:
    """Each team counts once, with its best game. After two that tie for first comes the third."""
    best: dict[str, int] = {}
    for one in sorted(totals, key=lambda one: one.total, reverse=highest_wins):
        if one.team:
            best.setdefault(one.team, one.total)
    most_names, longest = (2, 13) if briefly else (6, 31)
    in_order, places = list(best.values()), []
    for total in dict.fromkeys(in_order[:_LAST_PLACE]):
        teams = [team for team in best if best[team] == total]
        shown = [_shortened(team, longest) for team in teams[:most_names]]
        places.append(Leaders(in_order.index(total) + 1, total, shown, len(teams) - len(shown)))
    return places


def _shortened(name: str, longest: int) -> str:
    """It keeps both ends, since names often differ only in a number at the end."""
    half = longest // 2
    return name if len(name) <= longest else f"{name[:half].rstrip()}…{name[-half:].lstrip()}"
