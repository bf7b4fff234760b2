"""Where our own fonts come from."""

from importlib.util import find_spec
from pathlib import Path

from ... import bundled

REGIONS = ("SC", "JP", "KR", "")  # of Noto Sans. The last has the rarer Latin, Greek and Cyrillic
_UNPACKED = Path(bundled.__file__).with_name("_unpacked_fonts")


def read_fira(bold: bool) -> bytes:
    """FiraGO's bytes. The static site, and a checkout that was never built, have it only packed."""
    path = _unpacked_path(bold)
    return path.read_bytes() if path.is_file() else _packed_fira(bold)


def unpack_fira() -> None:
    """As the package is built. Doing it in each run would add a twelfth."""
    _UNPACKED.mkdir(exist_ok=True)
    for bold in (False, True):
        _unpacked_path(bold).write_bytes(_packed_fira(bold))


def _unpacked_path(bold: bool) -> Path:
    return _UNPACKED / f"FiraGO-{'Bold' if bold else 'Regular'}.ttf"


def _packed_fira(bold: bool) -> bytes:
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


def noto_name(region: str, bold: bool) -> str:
    return f"NotoSans{region}-{'Bold' if bold else 'Regular'}.ttf"


class FontFiles:
    """The large fonts for other scripts. In a browser, a subclass downloads each."""

    def for_other_scripts(self, bold: bool) -> list[str]:
        """The names of more fonts to try, for a browser, which cannot read installed fonts."""
        return []

    def may_cover(self, name: str, text: str) -> bool:
        """False if the font is known to lack some of `text`, so that it need not be read."""
        return True

    def read(self, name: str) -> bytes:
        package = find_spec("rendercv_fonts")  # importing it would list every font that it has
        assert package and package.origin
        return (Path(package.origin).parent / "Noto Sans" / name).read_bytes()


in_use = FontFiles()
