"""A text that its writer gave in several languages."""

from collections.abc import Mapping
from typing import Self


class MultilingualText(str):
    """As a `str`, it is the English or else the first that was given."""

    by_language: dict[str, str]

    def __new__(cls, by_language: Mapping[str, str]) -> Self:
        texts = {code.casefold().replace("_", "-"): text for code, text in by_language.items()}
        worded = super().__new__(cls, texts.get("en", next(iter(texts.values()))))
        worded.by_language = texts
        return worded

    def __getnewargs__(self) -> tuple[dict[str, str]]:  # type: ignore[override]
        return (self.by_language,)

    def in_language(self, code: str) -> str:
        code = code.casefold()
        return self.by_language.get(code) or self.by_language.get(code.partition("-")[0], str(self))


def as_written(text: str) -> str | dict[str, str]:
    """A text as a rule file has it."""
    return text.by_language if isinstance(text, MultilingualText) else text


def in_every_language(text: str) -> list[str]:
    return list(text.by_language.values()) if isinstance(text, MultilingualText) else [text]
