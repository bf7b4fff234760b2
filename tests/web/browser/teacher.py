"""Using the page by the words on it."""

import base64
from pathlib import Path

from tests.pdfs import Pdf

NAMES = "Ava Li\nBen Oak\nCy Ray\nDee Fox\nEli Moss\nFay Hill\nGus Orr\nHal Kim\nZebedee Quill"
PATIENCE = 120_000  # milliseconds, for a busy machine

_DROP = """([name, encoded]) => {
    const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([bytes], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


class Teacher:
    def __init__(self, context, address):
        self.context, self.address = context, address
        self.requests, self.errors = [], []
        context.set_default_timeout(PATIENCE)
        context.on("request", lambda request: self.requests.append(request.url))
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(address)

    def wait(self):
        self.page.wait_for_selector('#output[aria-busy="false"]')

    def read(self, selector):
        self.wait()
        return " ".join(" ".join(self.page.locator(selector).all_text_contents()).split())

    @property
    def sheet(self):
        return self.read("#sheet-words")

    @property
    def teams(self):
        self.wait()
        cards = self.page.locator(".team:not(.away)").all()
        return [card.locator("bdi").all_text_contents() for card in cards]

    def choose(self, words):
        self.page.get_by_role("radio", name=words).first.check()

    def tick(self, words, is_on=True):
        self.page.get_by_label(words).locator("visible=true").first.set_checked(is_on)

    def type(self, words, text):
        self.page.get_by_role("textbox", name=words).fill(text)

    def press(self, words):
        self.page.get_by_role("button", name=words).first.click()

    def select(self, words, choice):
        self.page.get_by_label(words).locator("visible=true").first.select_option(label=choice)

    def another_tab(self):
        return Teacher(self.context, self.address)

    def wait_for_the_rules(self):
        self.page.wait_for_selector('#rule-editor[aria-busy="false"]')

    def write_rules(self, text):
        self.choose("As a file")
        self.type("my-game.yaml", text)
        self.wait_for_the_rules()

    def call_out(self, totals):
        self.type("Next total", totals)
        self.page.keyboard.press("Enter")

    def stored(self):
        return self.page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")

    def shared_link(self):
        """The link, and the text that it holds."""
        self.press("Copy a link")
        address = self.page.get_by_label("The link").input_value()
        return address, base64.urlsafe_b64decode(address.partition("=")[2] + "==").decode()

    def unfold(self, words):
        self.page.locator("summary", has_text=words).click()

    def drop(self, path):
        self.wait()
        self.page.evaluate(_DROP, [path.name, base64.b64encode(path.read_bytes()).decode()])
        self.page.get_by_text(path.name).first.wait_for()

    def save(self, words):
        with self.page.expect_download() as download:
            self.press(words)
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()

    def download(self, words="Download PDF"):
        name, data = self.save(words)
        return name, Pdf(data)

    def requests_elsewhere(self):
        ours = (self.address, f"blob:{self.address.partition('/site')[0].rstrip('/')}/")
        return [url for url in self.requests if not url.startswith(ours)]
