"""The dice and smileys that a teacher may type, as our own figures."""

import re

from ..layout.words import Inline
from ..text.style import Style
from .dice import DiceRow
from .pictures import Picture

_DICE = "⚀⚁⚂⚃⚄⚅"
_SMILEYS = {
    "happy": "🙂☺😊☻",
    "excited": "😀😃😄😁😆😂🤩",
    "calm": "😌😇",
    "proud": "😎",
    "winking": "😉",
    "curious": "🤔😮😯😲",
    "bored": "😐😑😴",
    "worried": "😟😕😬😨😰",
    "disappointed": "🙁☹😞😔",
    "sad": "😢😭",
    "frustrated": "😣😖😫😤",
    "angry": "😠😡",
}
_MOODS = {smiley: mood for mood, smileys in _SMILEYS.items() for smiley in smileys}
SYMBOL = re.compile(f"([{_DICE}{''.join(_MOODS)}])[\ufe0e\ufe0f]?")


def figure_for(symbol: str, style: Style) -> Inline:
    """Its alt text is the symbol itself, which a screen reader names in its own language."""
    if symbol in _DICE:
        return DiceRow([str(_DICE.index(symbol) + 1)], 6, "pips", style, 1.2, symbol)
    return Picture(_MOODS[symbol], style.size * 1.2, style, symbol)
