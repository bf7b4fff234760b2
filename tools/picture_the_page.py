"""Remake the README's picture of the browser page:  python tools/picture_the_page.py"""

import io
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "browser-page.png"
CLASS = "Ava, Ben, Chidi, Dee, Eli, Farah, Gus, Hana, Iñaki, Jo, Kai, Leila, Mei, Nico, Omar"


def screenshot(address: str) -> bytes:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 780}, locale="en-GB")
        page.goto(address)
        page.get_by_role("textbox", name="Your class").fill(CLASS)
        page.get_by_text("Read 15 pupils").wait_for()
        page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
        return page.screenshot(animations="disabled")


def main() -> None:
    command = [sys.executable, "-m", "dicepress", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            picture = screenshot(server.stdout.readline().split()[-1])
        finally:
            server.terminate()
    Image.open(io.BytesIO(picture)).convert("RGB").quantize(128).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
