"""Print-ready worksheets, cards and answer keys for dice games."""

from .api import Made, UnusedOptionWarning, check, load_game, make, make_pdf, odds, score
from .problems import InputError, Place, Problem
from .sources import Source

__all__ = [
    "InputError",
    "Made",
    "Place",
    "Problem",
    "Source",
    "UnusedOptionWarning",
    "check",
    "load_game",
    "make",
    "make_pdf",
    "odds",
    "score",
]
