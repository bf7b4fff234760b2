"""What the engine needs in a browser, where the large fonts are fetched only when they are used."""

import json
from bisect import bisect_right
from collections.abc import Callable
from pathlib import Path
from typing import Any

from generator.garbage_collection import collect_garbage_seldom
from generator.pages.text import font_files
from generator.problems import InputError, Problem, TextError, quote
from generator.web.calls import answer
from generator.web.replies import remarks

LEFT_OUT = "left out"  # in the small site's font_coverage.json: all that its missing fonts cover
_ADVICE = (
    "this is the small site, which has no fonts for Chinese, Japanese, Korean and a few symbols. "
    "Add one with `font`, or ask whoever published this page for the full site."
)


class FetchedFonts(font_files.FontFiles):
    def __init__(self, fetch: Callable[[str], Any]) -> None:
        self._fetch = fetch
        self.needed_a_left_out_font = False
        # For each font, the code points at which its characters start and stop, in turn.
        self._edges = json.loads(Path(__file__).with_name("font_coverage.json").read_bytes())

    def for_other_scripts(self, bold: bool) -> list[str]:
        """Those of the other weight follow, for the scripts that have no bold.

        LEFT_OUT is last, so it is only reached for a letter that no font on this site has.
        """
        return sorted(
            self._edges, key=lambda name: (name == LEFT_OUT, name.endswith("-Bold.ttf") != bold)
        )

    def may_cover(self, name: str, text: str) -> bool:
        edges = self._edges.get(name, [])
        covers = bool(edges) and all(bisect_right(edges, ord(one)) % 2 == 1 for one in text)
        if covers and name == LEFT_OUT:
            self.needed_a_left_out_font = True
            raise TextError(f"{quote(text)} cannot be printed: {_ADVICE}", text)
        return covers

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
    fonts = font_files.in_use = FetchedFonts(fetch_font)

    def answer_with_advice(message: str) -> str:
        """A name with no font does not stop a job, so the reason for it is added as a note."""
        fonts.needed_a_left_out_font = False
        text = answer(message)
        if not fonts.needed_a_left_out_font:
            return text
        reply = json.loads(text)
        if not reply["problems"]:
            reply["notes"] += remarks([Problem(_ADVICE)], {})
        return json.dumps(reply)

    return answer_with_advice
