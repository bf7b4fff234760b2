import pytest

from tests.seeing.sight import pages_of, seen

_READ = {}


@pytest.fixture
def read(dicepress):
    """All that a command prints. Tests share each reading, so the command must need no files."""

    def read(line):
        words = tuple(line.split())
        if words not in _READ:
            _READ[words] = seen(dicepress.pdf(line))
        return _READ[words]

    return read


@pytest.fixture
def draw(dicepress, write):
    """The pages of a handout that holds only these tags."""

    def draw(tags, options=""):
        write("mine/par/worksheet.xml.j2", f"<handout>{tags}</handout>")
        return pages_of(dicepress.pdf(f"worksheet on-par --templates mine --paper a4 {options}"))

    return draw
