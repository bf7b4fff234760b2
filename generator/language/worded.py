"""A text that its writer gave in several languages."""

import re
from collections.abc import Mapping
from typing import Self

from .. import bundled

_CODE = re.compile(r"[a-z]{2,3}(?:[-_][a-z]{2,4})?", re.IGNORECASE)


class Worded(str):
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


def is_by_language(value: object) -> bool:
    """Whether its keys are codes of languages, and at least one is of a language that we print."""
    if not isinstance(value, dict) or not all(_CODE.fullmatch(str(key)) for key in value):
        return False
    ours = {code.partition("-")[0] for code in ("en", *bundled.catalogues())}
    return any(re.split("[-_]", key.casefold())[0] in ours for key in value)
