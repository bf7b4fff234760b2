import os
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest


def elements(node):
    node = node.get_object()
    if "/S" in node:
        yield node
    for kid in node.get("/K", ()):
        yield from elements(kid)


def structure(pdf):
    return list(elements(pdf.reader.trailer["/Root"]["/StructTreeRoot"]))


def test_a_worksheet_has_its_structure_in_reading_order(dicepress):
    pdf = dicepress.pdf("worksheet on-par --tagged")
    found = structure(pdf)
    roles = [element["/S"] for element in found]
    assert [role for role in roles if role in ("/H1", "/Table")] == ["/H1", "/Table"]
    assert Counter(roles)["/TR"] == 2 + 3 + 12 + 3  # the header, bands, rounds and totals
    assert all(
        element["/A"]["/Scope"] in ("/Row", "/Column")
        for element in found
        if element["/S"] == "/TH"
    )
    described = [element["/Alt"] for element in found if element["/S"] == "/Figure"]
    assert described == [
        "A die showing 5",
        "Hops along a number line, from par 3 to a roll of 5",
        "A number line from 0 to 12",
    ]
    assert (pdf.reader.metadata.title, pdf.reader.trailer["/Root"]["/Lang"]) == (
        "On Par: worksheet",
        "en",
    )


def test_tags_change_nothing_that_is_printed(dicepress):
    line = "worksheet on-par --players 10"
    untagged, tagged = dicepress.pdf(line), dicepress.pdf(f"{line} --tagged")
    assert (untagged.pages, untagged.pages_by_pypdf) == (tagged.pages, tagged.pages_by_pypdf)


def test_each_copy_of_a_sheet_owns_the_marks_on_its_own_page(dicepress):
    """The teams differ in size, so the same drawing follows different numbers of marks."""
    pdf = dicepress.pdf("worksheet on-par --players 14 --copies 2 --tagged")
    owners = pdf.reader.root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"][1::2]
    assert len(owners) == len(pdf) == 6
    for page, elements_of_page in zip(pdf.reader.pages, owners, strict=True):
        drawn = re.findall(rb"/(\w+) <</MCID (\d+)>> BDC", page.get_contents().get_data())
        assert [int(number) for _, number in drawn] == list(range(len(elements_of_page)))
        for (role, number), element in zip(drawn, elements_of_page, strict=True):
            mark = {"/Type": "/MCR", "/Pg": page.indirect_reference, "/MCID": int(number)}
            assert element["/S"] == f"/{role.decode()}"
            assert mark in element["/K"]


@pytest.mark.skipif(
    not shutil.which("verapdf"), reason="veraPDF is not installed (it is on conda-forge)"
)
def test_every_document_passes_verapdf(dicepress, write):
    write("class.txt", "Łucja:7\nليلى\nनमस्ते किशोर\nน้ำใจ\n林雨桐\nנֹעָה\n김민준\nBen\n")
    lines = [
        "pack on-par --roster class.txt --die d6 --die d20 --practice probability --two-sided",
        "pack ten-thousand --roster class.txt --variant mulligans --variant pot --practice middle",
        "debrief on-par --backs short-edge",
        "debrief farkle --sheet",
        "debrief on-par --ages 6 --part questions --part feelings --part record --colour",
        "rule-cards ten-thousand --variant exact --variant strict --colour --school Hill",
        "worksheet on-par --die d20 --die dF --name Al --name Bo",
        "rule-cards farkle --text-size 24 --backs fold",
        "worksheet on-par --text-size 36",
        *(f"{name} farkle" for name in ("worksheet", "practice", "guide")),
        "answer-key on-par",
        "pack skunk --roster class.txt --practice probability",
        "pack pig --roster class.txt --practice middle --die d12",
        "odds pig",
        "rule-cards ten-thousand --language ar --language fr",
        "worksheet on-par --roster class.txt --language zh --for Ben:language=es",
    ]
    for number, line in enumerate(lines):
        dicepress.output(f"{line} --tagged --out", f"{number}{'' if 'pack' in line else '.pdf'}")
    dicepress.output("worksheet on-par --out untagged.pdf")
    files = sorted(Path().rglob("*.pdf"))
    run = subprocess.run(
        ["verapdf", "-f", "ua1", "--format", "text", "-v", *files],
        capture_output=True,
        env=os.environ | {"JAVA_OPTS": "-XX:TieredStopAtLevel=1"},
        text=True,
    )
    verdicts = [
        line.split()[0] for line in run.stdout.splitlines() if line.startswith(("PASS", "FAIL"))
    ]
    assert verdicts == ["PASS"] * (len(lines) + 4) + ["FAIL"], run.stdout
