"""The page in Chromium, run both ways. docs/programmers/browser.md says what they need."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.web.browser.teacher import Teacher

ROOT = Path(__file__).parents[3]


def need(what, is_there, how):
    if not is_there:
        give_up = pytest.fail if os.environ.get("DICEPRESS_BROWSER_TESTS") else pytest.skip
        give_up(f"needs {what}: {how}")


@pytest.fixture(scope="session")
def chromium():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        need("Playwright", False, 'pip install -e ".[browser-test]"')
    program = shutil.which("chromium")
    need("Chromium", program, "put chromium on the path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def axe():
    script = ROOT / "tools/site/node_modules/axe-core/axe.min.js"
    need("axe-core", script.exists(), "python tools/build_site.py")
    return script.read_text(encoding="utf-8")


class PlainHost(SimpleHTTPRequestHandler):
    """Sends no policy, and lets the browser cache nothing by itself."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *arguments):
        self.server.asked.append(self.requestline)


@contextmanager
def hosting(folder):
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=folder))
    host.asked, host.address = [], f"http://127.0.0.1:{host.server_port}/"
    threading.Thread(target=host.serve_forever, daemon=True).start()
    try:
        yield host
    finally:
        host.shutdown()
        host.server_close()


@pytest.fixture(scope="session")
def site():
    folder = ROOT / "dist/site"
    need("the static site", (folder / "offline.js").exists(), "python tools/build_site.py")
    return folder


@pytest.fixture
def visit(chromium):
    """Opens an address in a new browser profile. At the end, no script may have failed."""
    teachers = []

    def visit(address, width=1366, height=700, locale="en-GB"):
        context = chromium.new_context(viewport={"width": width, "height": height}, locale=locale)
        teachers.append(Teacher(context, address))
        return teachers[-1]

    yield visit
    for teacher in teachers:
        teacher.context.close()
    assert [error for teacher in teachers for error in teacher.errors] == []


@pytest.fixture
def teacher(chromium, server, visit):
    return visit(server.address)


@pytest.fixture(params=["served", "static"])
def teacher_either_way(request, visit):
    if request.param == "served":
        yield request.getfixturevalue("teacher")
        return
    site = request.getfixturevalue("site")
    with hosting(site.parent) as host:  # in a folder, as on a school's site
        yield visit(f"{host.address}{site.name}/")
