"""The view of the rule cards."""

from dataclasses import dataclass

from .base import F, R, View


@dataclass(frozen=True)
class RuleCardsView(View[R, F]):
    template = "rule-cards"

    small_card: bool
    """Whether the cards are poker or index cards."""
    practice_level: str
    """The level of the practice sheets that go out with these cards, if any do."""
    players: int = 0
    """The fewest who share a score sheet that goes out with these cards, or 0 if not known."""

    @property
    def card_size(self) -> str:
        """The size of card, unless another is asked for."""
        return "page" if self.text_size > 14 else "half"
