"""Time the static site in Chromium, beside `dicepress serve`, and print a table in Markdown.

Build the site first. Both are served from this computer, so no time goes on a network.
"""

import gzip
import shutil
import statistics
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright
from previews import CLASS, changed, message

SITE = Path(__file__).parent.parent / "dist" / "site"
ROUNDS = 5
LATER = {
    "A later preview: a blank sheet": message("worksheet", "on-par"),
    "A later preview: a pack for 25 names": message("pack", "on-par", roster=CLASS),
}
TIME_EACH = """async (messages) => {
    window.timed ??= (await import("./engine.js")).startEngine({ onProgress() {}, onKept() {} });
    const seconds = [];
    for (const message of messages) {
        const start = performance.now();
        const reply = await window.timed.ask(message);
        if (reply.problems.length > 0) throw new Error(JSON.stringify(reply.problems));
        seconds.push((performance.now() - start) / 1000);
    }
    return seconds;
}"""


class Host(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        self.server.fetched.add(self.path.lstrip("/") or "index.html")


@contextmanager
def static_site(fetched):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=SITE)) as host:
        host.fetched = fetched
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


@contextmanager
def served():
    command = [sys.executable, "-m", "dicepress", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield server.stdout.readline().decode().split()[-1]
        finally:
            server.terminate()


def visit(browser, start_hosting):
    """Seconds, in a new browser profile. The first preview's include the server's start."""
    with browser.new_context() as context:
        page, start = context.new_page(), time.perf_counter()
        with start_hosting() as address:
            page.goto(address)
            page.wait_for_selector('#output[aria-busy="false"]')
            found = {"The first preview, from nothing": time.perf_counter() - start}
            for name, asked in LATER.items():
                _, *later = page.evaluate(TIME_EACH, [changed(asked) for _ in range(6)])
                found[name] = statistics.median(later)
    return found


def main():
    fetched = set()
    ways = (partial(static_site, fetched), served)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        rounds = [[visit(browser, way) for way in ways] for _ in range(ROUNDS)]
        print(f"Chromium {browser.version}; medians of {ROUNDS} visits\n")
    print("| Seconds | Static site | `dicepress serve` | Ratio |\n|---|--:|--:|--:|")
    for name in rounds[0][0]:
        static, native = (statistics.median(one[way][name] for one in rounds) for way in (0, 1))
        print(f"| {name} | {static:.2f} | {native:.2f} | {static / native:.1f} |")
    files = [(SITE / name).read_bytes() for name in fetched if (SITE / name).is_file()]
    plain, zipped = sum(map(len, files)), sum(len(gzip.compress(data)) for data in files)
    print(f"\nA first visit fetches {plain / 1e6:.1f} MB, or {zipped / 1e6:.1f} MB with gzip.")


if __name__ == "__main__":
    main()
