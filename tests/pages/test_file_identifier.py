import re

import pytest

from generator.pages.options import Document, Handout, PageOptions
from generator.pages.render import render
from generator.pages.surfaces.pdf import PdfSurface


def identifiers(data):
    """The two halves of the /ID in each trailer."""
    return re.findall(rb"/ID\s*\[<([0-9a-f]{32})><([0-9a-f]{32})>\]", data)


def printed(text, tagged):
    document = Document("One title", [Handout(f"<handout><p>{text}</p></handout>")])
    return render(document, PageOptions(tagged=tagged))


@pytest.mark.parametrize("tagged", [False, True])
def test_the_identifier_follows_from_the_content(tagged):
    ann, ben = (identifiers(printed(name, tagged))[-1] for name in ("Ann", "Ben"))
    assert set(ann).isdisjoint(ben)
    assert printed("Ann", tagged) == printed("Ann", tagged)


def test_an_update_keeps_the_first_half_and_its_tags_decide_the_second():
    def described(alt):
        surface = PdfSurface("One title", "en", tagged=True)
        with surface.page((100, 100)), surface.figure(alt):
            surface.line(0, 0, 9, 9)
        return identifiers(surface.finish())

    (first, updated), (_, other) = described("A cat"), described("A dog")
    assert first[0] == first[1] == updated[0]
    assert len({first[1], updated[1], other[1]}) == 3
