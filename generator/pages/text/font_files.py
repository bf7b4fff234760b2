"""Where the large fonts for other scripts come from."""

from importlib.util import find_spec
from pathlib import Path

REGIONS = ("SC", "JP", "KR", "")  # of Noto Sans. The last has the rarer Latin, Greek and Cyrillic


def noto_name(region: str, bold: bool) -> str:
    return f"NotoSans{region}-{'Bold' if bold else 'Regular'}.ttf"


class FontFiles:
    """From our dependencies. In a browser, where each is a download, a subclass takes its place."""

    def for_other_scripts(self, bold: bool) -> list[str]:
        """The names of fonts that make up for having none of the computer's own."""
        return []

    def may_cover(self, name: str, text: str) -> bool:
        """False if the font is known to lack some of `text`, so that it need not be read."""
        return True

    def read(self, name: str) -> bytes:
        package = find_spec("rendercv_fonts")  # importing it would list every font that it has
        assert package and package.origin
        return (Path(package.origin).parent / "Noto Sans" / name).read_bytes()


in_use = FontFiles()
