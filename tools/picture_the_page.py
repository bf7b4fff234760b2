"""Remake the manual's pictures of the browser page:  python tools/picture_the_page.py"""

import io
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).parent.parent
CLASS = "Ava, Ben, Chidi, Dee, Eli, Farah, Gus, Hana, Iñaki, Jo"


def screenshots(page: Page) -> Iterator[tuple[str, bytes]]:
    def settle() -> None:
        page.wait_for_selector('#output[aria-busy="false"]')
        page.evaluate("document.activeElement.blur()")
        page.mouse.move(0, 0)

    def whole(top: str = "body") -> bytes:
        settle()
        page.locator(top).evaluate("(one) => one.scrollIntoView()")
        return page.screenshot(animations="disabled")

    def part(selector: str) -> bytes:
        settle()
        return page.locator(selector).screenshot(animations="disabled")

    def choose(words: str) -> None:
        page.get_by_role("radio", name=words).check()

    wide = "width: 50rem; padding: 4px; position: relative; z-index: 5; background: white"
    page.locator(".gallery").evaluate("(one, style) => (one.style.cssText = style)", wide)
    yield "page-games", part(".gallery")
    page.reload()
    page.get_by_role("textbox", name="Your class").fill(CLASS)
    yield "browser-page", whole()
    yield "page-teams", part('[data-control="move"]')
    page.locator("#class-table summary").click()
    page.get_by_label("Print size for Ben").select_option("24")
    page.get_by_label("Language for Iñaki").select_option("es")
    yield "page-class-table", part(".class-table")
    page.get_by_label("Print size for Ben").select_option("")
    page.get_by_label("Language for Iñaki").select_option("")
    page.locator("#class-table summary").click()
    choose("Whole lesson")
    page.get_by_label("Minutes for the lesson").fill("30")
    yield "page-lesson", whole('[data-control="minutes"]')
    choose("Six-week course")
    yield "page-course", whole()
    choose("Our results")
    page.get_by_label("The totals of your games").fill("28 35 22 31 40 29 33 26 31 36")
    page.get_by_role("button", name="Show on a projector").click()
    page.locator("#slide-picture").wait_for()
    yield "page-projector", part("#projector")
    page.keyboard.press("Escape")
    choose("Rule cards")
    choose("Ten Thousand")
    page.get_by_role("button", name="Write your own rules").click()
    page.get_by_label("Three the same: 1").fill("1000")
    page.wait_for_selector('#rule-editor[aria-busy="false"]:not(:has(.note))')
    yield "page-rules", part("#rule-editor")


def main() -> None:
    command = [sys.executable, "-m", "dicepress", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1280, "height": 780}, locale="en-GB")
                page.goto(server.stdout.readline().split()[-1])
                for name, picture in screenshots(page):
                    small = Image.open(io.BytesIO(picture)).convert("RGB").quantize(128)
                    small.save(ROOT / "docs" / "pictures" / f"{name}.png", optimize=True)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
