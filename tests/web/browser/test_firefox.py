"""The static site in Firefox. Playwright drives only its own build of that, so Selenium does."""

import os
import shutil

import pytest

from tests.pdfs import Pdf
from tests.web.browser.conftest import hosting, need
from tests.web.browser.teacher import PATIENCE

SECONDS = PATIENCE / 1000
CLASS = "Zebedee\nZoë\nAva\nBen"
# geckodriver turns off many of these itself, and does not promise which.
NO_CALLS_HOME = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}
_FILL = """
    const [box, text] = arguments;
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
"""


class FirefoxTeacher:
    """Uses the page by the ids of its parts."""

    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def until(self, is_so):
        from selenium.webdriver.support.wait import WebDriverWait

        return WebDriverWait(self.driver, SECONDS, poll_frequency=0.1).until(lambda _: is_so())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector))

    def wait(self):
        self.find('#output[aria-busy="false"]')

    def read(self, selector):
        self.wait()
        return " ".join(self.find(selector).get_property("textContent").split())

    def wait_for(self, words, selector="#sheet-words"):
        self.until(lambda: words in self.read(selector))

    def open(self, address):
        self.driver.get("about:blank")  # so that nothing is left running from the last visit
        self.driver.get(address)
        assert "Team score sheet" in self.read("#sheet-words"), self.read("#output")

    def click(self, selector):
        """By script, since a radio input lies hidden under its picture."""
        self.wait()
        self.driver.execute_script("document.querySelector(arguments[0]).click()", selector)

    def paste_class(self, text):
        self.driver.execute_script(_FILL, self.find("#roster"), text)

    def download(self, place=0):
        def whole_files():  # Firefox makes an empty file first, and writes to one ending in .part
            paths = set(self.downloads.glob("*.pdf")) - before
            return [path for path in paths if path.read_bytes().rstrip().endswith(b"%%EOF")]

        before = set(self.downloads.iterdir())
        self.click(f"#download-{place}")
        return Pdf.open(self.until(whole_files)[0])


@pytest.fixture
def firefox(tmp_path, monkeypatch):
    """A new profile for each test."""
    try:
        from selenium import webdriver
    except ImportError:
        need("Selenium", False, 'pip install -e ".[browser-test]"')
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    need("Firefox", program, "put firefox or firefox-esr on the path")
    geckodriver = shutil.which("geckodriver")
    need("geckodriver", geckodriver, "put geckodriver on the path")
    # Selenium Manager, which downloads drivers, does not run when it is given one. If it ever does:
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")

    downloads = tmp_path / "downloads"
    downloads.mkdir()
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    saving = {
        "browser.download.dir": str(downloads),
        "browser.download.folderList": 2,
        "browser.download.alwaysOpenPanel": False,
        "pdfjs.disabled": True,
    }
    for name, value in (NO_CALLS_HOME | saving).items():
        options.set_preference(name, value)
    # Without this, a released Firefox ignores services.settings.server.
    environment = {**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(geckodriver, env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield FirefoxTeacher(driver, downloads)


def test_a_sheet_a_named_class_and_a_lesson_match_the_commands(firefox, site, dicepress, write):
    roster = write("class.txt", CLASS)
    with hosting(site.parent) as host:  # in a folder, as on a school's site
        firefox.open(f"{host.address}{site.name}/")
        assert firefox.download().pages == dicepress.pdf("worksheet on-par").pages

        firefox.paste_class(CLASS)
        firefox.wait_for("Zebedee")
        sheets = firefox.download()
        assert all(name in sheets.text for name in CLASS.split())
        assert sheets.pages == dicepress.pdf("worksheet on-par --roster", roster).pages

        firefox.click("#printable-lesson")
        firefox.find("#download-1")
        pupils, teachers = dicepress.pack("on-par --roster class.txt")
        assert firefox.download(0).pages == pupils.pages
        assert firefox.download(1).pages == teachers.pages


def test_it_works_offline_with_the_fonts_that_were_fetched_once(firefox, site):
    with hosting(site.parent) as host:
        address = f"{host.address}{site.name}/"
        firefox.open(address)
        firefox.wait_for("without the internet", "#offline")
        firefox.paste_class("Zebedee\n민준")  # on the first visit
        firefox.wait_for("민준")
        firefox.open(address)
        firefox.paste_class("Zebedee\nসৌরভ")  # and on a later one
        firefox.wait_for("সৌরভ")

    # The host has stopped. Firefox's own offline mode would still reach this computer.
    for page in (address, f"{address}index.html"):
        firefox.open(page)
        firefox.paste_class("Zebedee\n민준\nসৌরভ")
        firefox.wait_for("Zebedee")
        pdf = firefox.download()
        assert all(name in pdf.text for name in ("Zebedee", "민준", "সৌরভ"))
    firefox.paste_class("Zebedee\nதமிழ்")
    firefox.wait_for("Connect to the internet", "#output")
