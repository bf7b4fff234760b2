"""Settings and links from the page of commit 85e0e10 still print what they printed."""

import pytest

from tests.released.release_85e0e10.page_cases import download_of
from tests.released.release_85e0e10.test_promises import RECORDED

PAGE = RECORDED["page"]


@pytest.mark.parametrize("case", PAGE)
def test_stored_settings(teacher, case):
    teacher.wait()
    teacher.page.evaluate("(items) => Object.assign(localStorage, items)", PAGE[case]["storage"])
    teacher.page.reload()
    assert download_of(teacher) == PAGE[case]["download"]


@pytest.mark.parametrize("case", PAGE)
def test_a_link(server, visit, case):
    assert download_of(visit(server.address + PAGE[case]["link"])) == PAGE[case]["download"]
