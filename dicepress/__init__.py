"""Dicepress under its own name. The code is in `generator`, which has the same public names."""

from generator import *  # noqa: F403
from generator import __all__ as __all__
