"""What the engine needs in a browser, where the large fonts are fetched only when they are used."""

import json
from bisect import bisect_right
from collections.abc import Callable
from pathlib import Path
from typing import Any

from generator.garbage_collection import collect_garbage_seldom
from generator.pages.text import font_files
from generator.problems import InputError
from generator.web.calls import answer


class FetchedFonts(font_files.FontFiles):
    def __init__(self, fetch: Callable[[str], Any]) -> None:
        self._fetch = fetch
        # For each font, the code points at which its characters start and stop, in turn.
        self._edges = json.loads(Path(__file__).with_name("font_coverage.json").read_bytes())

    def for_other_scripts(self, bold: bool) -> list[str]:
        """Those of the other weight come last, for the scripts that have no bold."""
        return sorted(self._edges, key=lambda name: name.endswith("-Bold.ttf") != bold)

    def may_cover(self, name: str, text: str) -> bool:
        return all(bisect_right(self._edges[name], ord(character)) % 2 == 1 for character in text)

    def read(self, name: str) -> bytes:
        fetched = self._fetch(name)
        if fetched is None:
            raise InputError(
                "some of these letters need a font that has not been fetched yet. "
                "Connect to the internet, and change anything to try again."
            )
        return bytes(fetched.to_bytes())


def start(fetch_font: Callable[[str], Any]) -> Callable[[str], str]:
    collect_garbage_seldom()
    font_files.in_use = FetchedFonts(fetch_font)
    return answer
