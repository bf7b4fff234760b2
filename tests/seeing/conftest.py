import pytest

from tests.seeing.sight import pages_of

_PRINTED = {}


@pytest.fixture
def look(dicepress):
    """The pages that a command prints. Tests share them, so the command must need no files."""

    def look(line):
        words = tuple(line.split())
        if words not in _PRINTED:
            _PRINTED[words] = pages_of(dicepress.pdf(line))
        return _PRINTED[words]

    return look


@pytest.fixture
def read(look):
    """All the text of those pages."""
    return lambda line: " ".join(page.text for page in look(line))


@pytest.fixture
def draw(dicepress, write):
    """The pages of a handout that holds only these tags."""

    def draw(tags, options=""):
        write("mine/par/worksheet.xml.j2", f"<handout>{tags}</handout>")
        return pages_of(dicepress.pdf(f"worksheet on-par --templates mine --paper a4 {options}"))

    return draw
