import shutil

from generator.language.languages import language, language_codes
from tests.web.browser.conftest import hosting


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
        pyodide.unpackArchive(await (await fetch("runtime/packages.zip")).arrayBuffer(), "zip");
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
