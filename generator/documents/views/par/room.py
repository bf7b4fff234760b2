"""How much a pupil's page leaves out, as large type or a second language takes its room."""

from typing import Any

from ..base import View


class ShortOfRoom(View[Any, Any]):
    @property
    def is_large(self) -> bool:
        """Whether the type is so large that the page keeps only what play needs."""
        return self.text_size > 14

    @property
    def is_huge(self) -> bool:
        """Whether a side cannot hold a subtotal's rounds with their labels. It then has neither."""
        return self.text_size > (20 if self.is_bilingual else 24)
