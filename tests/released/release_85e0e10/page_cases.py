"""Settings that a teacher left in the browser page of commit 85e0e10, and what they print."""

import re

import pypdfium2


def funky_dice(teacher):
    teacher.choose("Funky dice")
    teacher.choose("d8")
    teacher.unfold("Other ways to play")
    teacher.tick("Best of two")
    teacher.type("Any other rule", "Cheer for Zoë.")
    teacher.type("Copies", "2")
    teacher.tick("In colour")


def debrief_cards(teacher):
    teacher.choose("Debrief cards")
    teacher.choose("Ten Thousand")
    teacher.type("Your own questions", "Who cheered for Zoë?")
    teacher.type("How many questions", "3")
    teacher.page.get_by_label("Card size").select_option(label="Half a page")
    teacher.page.get_by_label("Language", exact=True).select_option(label="Español")


def own_rules(teacher):
    teacher.press("Write your own rules")
    teacher.page.get_by_text("275/9").wait_for()
    teacher.type("my-game.yaml", "extends: on-par\ntitle: Zoë’s Golf\nrounds: [1]")
    teacher.page.get_by_text("5/2 ≈ 2.50").wait_for()
    teacher.press("Use these rules")
    teacher.type("Number of players", "9")
    teacher.choose("US Letter")


SETUPS = [funky_dice, debrief_cards, own_rules]


def download_of(teacher):
    """What shows that each setting arrived, however the page is worded."""
    teacher.wait()
    name, pdf = teacher.download()
    return {
        "name": name,
        "pages": len(pdf),
        "size": [round(side) for side in pdf.size()],
        "language": str(pdf.reader.root_object["/Lang"]),
        "codes": sorted(set(re.findall(r"(\w{4}) · p", pdf.text))),
        "her_words": sorted(set(re.findall(r"(?:for )?Zoë\S*", pdf.text))),
        "is_coloured": _is_coloured(pdf.data),
    }


def _is_coloured(data):
    red, green, _ = pypdfium2.PdfDocument(data)[0].render().to_pil().convert("RGB").split()
    return red.tobytes() != green.tobytes()
