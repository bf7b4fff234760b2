import re
import shutil

import pytest

from generator.language.languages import language, language_codes
from tests.web.browser.conftest import ROOT, hosting, need


@pytest.fixture(scope="session")
def small_site():
    folder = ROOT / "dist/small-site"
    need("the small site", (folder / "offline.js").exists(), "python tools/build_site.py --small")
    return folder


def engine_alone(visit, host):
    """A tab with the site's `engine`, and no page to ask it anything."""
    page = visit(f"{host.address}licences.txt").page
    page.evaluate("""async () => {
        const { startEngine } = await import("./engine.js");
        window.engine = startEngine({ onProgress() {}, onKept() {} });
    }""")
    return page


def fonts_asked(host):
    return [line.split()[1].rpartition("/")[2] for line in host.asked if "large-fonts" in line]


def test_it_fetches_only_the_font_that_it_needs_and_then_works_offline(visit, site):
    with hosting(site) as host:
        teacher = visit(host.address)
        teacher.page.get_by_text("works without the internet").wait_for()
        teacher.type("Your class", "Zebedee\nAva🩷")
        teacher.page.get_by_text("No font has").wait_for()
        assert fonts_asked(host) == []
        teacher.type("Your class", "Zebedee\n민준")
        assert "민준" in teacher.sheet
        assert fonts_asked(host) == ["NotoSansKR-Regular.ttf"]
        assert {line.split()[0] for line in host.asked} == {"GET"}
        assert not [line for line in host.asked if "?" in line or "Zebedee" in line]
    teacher.page.goto(f"{host.address}index.html")
    teacher.type("Your class", "Zebedee\n민준")
    assert "민준" in teacher.download()[1].text
    teacher.type("Your class", "李明")
    assert "Connect to the internet" in teacher.read("#output")


def test_an_update_replaces_the_old_files_and_keeps_the_fonts(visit, site, tmp_path):
    wait_for_update = """async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const update = registration.installing;
        if (update) await new Promise((resolve) => (update.onstatechange = resolve));
    }"""
    wait_until_active = """async () => {
        while (serviceWorker.state.match(/install|activating/)) {
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
    }"""
    copy = shutil.copytree(site, tmp_path / "site")
    with hosting(copy) as host:
        teacher = visit(host.address)
        teacher.page.fill("#roster", "Zebedee\nসৌরভ")
        assert "সৌরভ" in teacher.sheet
        teacher.page.get_by_text("works without the internet").wait_for()
        for script in (copy / "offline.js", copy / "runtime/build.js"):
            text = script.read_text(encoding="utf-8")
            script.write_text(re.sub(r'\bVERSION = "\w+"', 'VERSION = "new"', text), "utf-8")
        teacher.page.evaluate(wait_for_update)
        teacher.page.goto("about:blank")  # the update takes over when no tab has the site open
        teacher.context.service_workers[-1].evaluate(wait_until_active)
    teacher.page.goto(host.address)
    teacher.page.fill("#roster", "Zebedee\nসৌরভ")
    assert "সৌরভ" in teacher.sheet
    kept = teacher.page.evaluate("caches.keys()")
    assert sorted(name.endswith(" new") for name in kept) == [False, True]  # fonts, and the rest


def test_other_scripts_are_printed_in_noto_with_its_licence(visit, site):
    with hosting(site) as host:
        teacher = visit(host.address)
        teacher.type("Your class", "Mia\nসৌরভ")
        pdf = teacher.download()[1]
        assert "সৌরভ" in pdf.text
        assert b"+NotoSansBengali-Regular" in pdf.data
        assert fonts_asked(host) == ["NotoSansBengali-Regular.ttf"]
    assert "notofonts/bengali" in (site / "licences.txt").read_text(encoding="utf-8")


def test_every_language_loads_from_what_the_site_holds(visit, site):
    run_python = """async (code) => {
        const { loadPyodide } = await import("./runtime/pyodide.js");
        const pyodide = await loadPyodide({
            indexURL: new URL("runtime/", location).href,
            createPyodideModule: (await import("./runtime/pyodide.asm.js")).default,
        });
        for (const name of ["libraries.zip", "dicepress.zip"]) {
            pyodide.unpackArchive(await (await fetch(`runtime/${name}`)).arrayBuffer(), "zip");
        }
        return pyodide.runPython(code);
    }"""
    code = """
        from generator.language.languages import find_code, language, language_codes
        "|".join(
            f"{find_code(one.name)} {one.listed([1000, 2])} {one.catalogue.gettext('Name')}"
            for one in map(language, language_codes())
        )
    """
    with hosting(site) as host:
        teacher = visit(f"{host.address}licences.txt")
        assert teacher.page.evaluate(run_python, code).split("|") == [
            f"{one.code} {one.listed([1000, 2])} {one.catalogue.gettext('Name')}"
            for one in map(language, language_codes())
        ]


def test_it_shows_a_sample_while_it_loads_and_says_when_it_cannot(visit, site, tmp_path):
    shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("large-fonts", "*.zip"))
    with hosting(tmp_path / "site") as host:
        teacher = visit(host.address)
        assert "did not start" in teacher.read("#no-sheet")
        for archive in (site / "runtime").glob("*.zip"):
            shutil.copy(archive, tmp_path / "site/runtime")
        teacher.press("Try again")
        teacher.page.get_by_role("progressbar").wait_for()
        assert "Team score sheet" in teacher.sheet


def test_the_policy_binds_the_worker(visit, site, tmp_path):
    with hosting(site) as host, hosting(tmp_path) as elsewhere:
        teacher = visit(host.address)
        teacher.wait()
        (worker,) = teacher.page.workers
        fetches = """(address) => {
            const request = new XMLHttpRequest();
            request.open("GET", address, false);
            try { request.send(); } catch { return false; }
            return true;
        }"""
        assert worker.evaluate(fetches, host.address)
        assert not worker.evaluate(fetches, elsewhere.address)
        assert elsewhere.asked == []


def test_an_aborted_question_rejects_and_is_dropped_unless_it_has_begun(visit, site):
    ask_and_abort = """async () => {
        const sent = [];
        const send = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            sent.push(JSON.parse(message).game);
            send.call(this, message);
        };
        // There are no such games, so each reply is a problem that repeats the name.
        const ask = (game, signal) => engine.ask({ ask: "rules", game }, signal).then(
            (reply) => reply.problems[0].parts[0].match(/"(.*?)"/)[1],
            (reason) => `rejected: ${reason}`,
        );

        const loading = new AbortController();
        const early = [ask("while-loading", loading.signal), ask("first")];
        loading.abort("early");
        await Promise.all(early);

        const working = new AbortController();
        const late = [
            ask("already-aborted", AbortSignal.abort("before")),
            ask("begun", working.signal),
            ask("waiting", working.signal),
            ask("last", new AbortController().signal),
        ];
        working.abort("late");
        return [await Promise.all([...early, ...late]), sent];
    }"""
    with hosting(site) as host:
        outcomes, sent = engine_alone(visit, host).evaluate(ask_and_abort)
    assert sent == ["first", "begun", "last"]
    assert outcomes == [
        "rejected: early",
        "first",
        "rejected: before",
        "rejected: late",
        "rejected: late",
        "last",
    ]


def test_the_small_site_says_when_it_lacks_a_font(visit, small_site):
    def said(kind, **options):
        message = {"ask": "preview", "command": "worksheet", "options": {"game": "on-par"}}
        message["options"] |= options
        reply = page.evaluate("(message) => engine.ask(message)", message)
        return " ".join(str(part) for remark in reply[kind] for part in remark["parts"])

    def notes_on(name):
        return said("notes", roster={"name": "class.txt", "text": f"Zebedee\n{name}"})

    with hosting(small_site) as host:
        page = engine_alone(visit, host)
        for name in (
            "민준",
            "민준",
            "李明",
            "さくら",
        ):  # the second comes after the engine's caches
            notes = notes_on(name)
            assert name in notes
            assert "the small site, which has no fonts for Chinese, Japanese, Korean" in notes
        assert "the small site" in said("problems", language="zh")
        assert "small site" not in notes_on("Ava🩷")  # which the full site cannot print either
        assert "No font" not in notes_on("সৌরভ")
        assert fonts_asked(host) == ["NotoSansBengali-Regular.ttf"]


def test_the_small_site_fits_netlifys_upload_form(small_site):
    sizes = [path.stat().st_size for path in small_site.rglob("*") if path.is_file()]
    assert sum(sizes) < 50_000_000
    assert max(sizes) < 10_000_000


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("CPython", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"),
        ("Emscripten", "Emscripten authors"),
        ("HarfBuzz", "Behdad Esfahbod"),
        ("Pyodide", "Mozilla Public License Version 2.0"),
    ],
)
def test_what_is_compiled_in_has_its_licence(site, name, words):
    sections = (site / "licences.txt").read_text(encoding="utf-8").split("\n==== ")
    (text,) = (section for section in sections if section.startswith(f"{name}\n"))
    assert words in text
