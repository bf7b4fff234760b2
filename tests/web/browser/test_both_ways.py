"""What is downloaded is what the command line makes, served or static."""

import io
from pathlib import Path

import openpyxl
import pypdfium2
from PIL import Image

from tests.seeing.pictures import changes, picture_of

CLASS = Path(__file__).parents[2] / "classroom/rosters/pasted_list_27.txt"
RULES = "extends: on-par\ntitle:\tRoom 4\t\nmore_debrief: [{question: Why so?, stage: what}]\n"


def assert_same(downloaded, made):
    assert downloaded.pages == made.pages
    pictures = [picture_of(pypdfium2.PdfDocument(pdf.data)[0], 2) for pdf in (downloaded, made)]
    assert changes(*pictures).getbbox() is None


def test_the_three_jobs_and_a_pack(teacher_either_way, dicepress, write, tmp_path):
    teacher = teacher_either_way
    name, pdf = teacher.download()  # the first click, perhaps before the engine is ready
    assert name == "on-par-worksheet.pdf"
    assert_same(pdf, dicepress.pdf("worksheet on-par"))

    teacher.type("Your class", CLASS.read_text(encoding="utf-8"))
    assert teacher.read("#status") == "6 sheets of paper"
    assert_same(teacher.download()[1], dicepress.pdf("worksheet on-par --roster", CLASS))

    teacher.type("Your class", "")
    teacher.choose("Funky dice")
    teacher.choose("d12")
    assert_same(teacher.download()[1], dicepress.pdf("worksheet on-par --die d12 --rounds 12"))
    teacher.tick("Only 12 rounds", False)
    assert_same(teacher.download()[1], dicepress.pdf("worksheet on-par --die d12"))

    teacher.choose("Debrief cards")
    teacher.choose("7 to 9")
    teacher.wait()
    teacher.press("Tick none")
    teacher.tick("Rain spoils a game")
    teacher.type("Your own questions", "Now what: Who cheered?")
    write("mine.txt", "Now what: Who cheered?")
    questions = '--pick "Rain spoils" --questions mine.txt'
    assert_same(teacher.download()[1], dicepress.pdf(f"debrief on-par --die d12 {questions}"))

    book = openpyxl.Workbook()
    book.active.append(["Surname", "Forename", "Class"])
    for number, given in enumerate(["Ava", "Ben", "Cy", "Dee", "Eli", "Zoë", "李明", "Hal", "Ida"]):
        book.active.append(["Oak", given, "3A" if number < 8 else "3B"])
    book.save(tmp_path / "year-3.xlsx")
    teacher.choose("Whole lesson")
    teacher.choose("d6")
    teacher.drop(tmp_path / "year-3.xlsx")
    teacher.tick("3A")
    assert "Read 8 pupils" in teacher.read("#account")
    pupils, teachers = dicepress.pack(f"on-par --roster year-3.xlsx --class 3A {questions}")
    assert_same(teacher.download("pupils’ PDF")[1], pupils)
    assert_same(teacher.download("teacher’s PDF")[1], teachers)

    assert teacher.requests_elsewhere() == []


def test_a_rule_file_is_read_as_the_command_line_reads_it(teacher_either_way, dicepress, write):
    teacher = teacher_either_way
    teacher.drop(write("room-4.yaml", RULES))
    teacher.press("Use these rules")
    teacher.choose("Debrief cards")
    name, pdf = teacher.download()
    assert name == "room-4-debrief.pdf"
    assert "Why so?" in pdf.text
    assert_same(pdf, dicepress.pdf("debrief room-4.yaml --part questions"))


def preview_picture(teacher, size):
    """The preview as Chromium draws it, at one pixel a point."""
    teacher.wait()
    numbers = teacher.page.evaluate(
        """async ([width, height]) => {
            const sheet = document.getElementById("preview");
            await sheet.decode();
            const canvas = new OffscreenCanvas(width * 4, height * 4);
            canvas.getContext("2d").drawImage(sheet, 0, 0, width * 4, height * 4);
            return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
        }""",
        size,
    )
    return Image.open(io.BytesIO(bytes(numbers))).convert("L").reduce(4)


def test_the_preview_and_the_pdf_draw_alike(teacher_either_way):
    teacher = teacher_either_way

    def assert_alike(page=0):
        pdf = teacher.download()[1]
        printed = picture_of(pypdfium2.PdfDocument(pdf.data)[page])
        assert changes(printed, preview_picture(teacher, printed.size)).getbbox() is None

    teacher.choose("US Letter")
    teacher.choose("Funky dice")
    teacher.tick("In colour")
    teacher.type("Your class", "Ava\nليلى\nअनन्या\nZoë")
    assert_alike()
    teacher.choose("Debrief cards")
    teacher.page.get_by_label("Card backs").select_option("fold")
    teacher.wait()
    teacher.press("Next page")
    assert_alike(page=1)
    teacher.choose("Rule cards")
    teacher.choose("Ten Thousand")
    assert_alike()
    teacher.choose("Guide")
    assert_alike()


def test_paper_dice_a_chart_and_a_lesson_for_fives(teacher_either_way, dicepress):
    teacher = teacher_either_way
    teacher.choose("Ten Thousand")  # which has no die to choose
    teacher.choose("Paper dice")
    teacher.choose("d12")
    assert_same(teacher.download()[1], dicepress.pdf("paper-dice --die d12"))
    teacher.tick("Spinners, not dice to fold")
    assert_same(teacher.download()[1], dicepress.pdf("paper-dice --die d12 --spinner"))
    teacher.choose("d6")

    teacher.choose("Debrief cards")
    teacher.choose("On Par")
    teacher.choose("A roll-and-talk chart")
    assert_same(teacher.download()[1], dicepress.pdf("debrief on-par --form chart"))

    teacher.choose("Whole lesson")
    teacher.choose("5 to 6, not reading yet")
    teacher.tick("Certificates")
    pupils, _ = dicepress.pack("on-par --form chart --ages 5-6 --with certificate")
    assert_same(teacher.download("pupils’ PDF")[1], pupils)
