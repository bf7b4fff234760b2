"""Remake the PDFs in output/samples/ and their pictures:  python tools/make_samples.py"""

from pathlib import Path

import pypdfium2

from generator.cli import app

ROOT = Path(__file__).parent.parent
SAMPLES = {
    "on-par-worksheet": "worksheet on-par",
    "on-par-funky-dice": "worksheet on-par --rounds 12 "
    "--die d20 --die d4 --die d8 --die d10 --die d12",
    "on-par-debrief": "debrief on-par",
    "on-par-debrief-young": "debrief on-par --ages 5-7 --colour",
    "on-par-colour": "worksheet on-par --colour",
    "on-par-spanish": "worksheet on-par --language es",
    "on-par-rule-cards": "rule-cards on-par",
    "on-par-guide": "guide on-par",
    "on-par-talk-chart": "debrief on-par --form chart",
    "on-par-talk-cube": "debrief on-par --form cube",
    "on-par-first-steps": "worksheet on-par --variant first-steps",
    "on-par-pictures": "debrief on-par --ages 5-6 --part feelings --part calming",
    "on-par-note-home": "debrief on-par --part note-home",
    "on-par-certificate": "debrief on-par --part certificate",
    "on-par-leader-record": "debrief on-par --part leader-record",
    "paper-dice": "paper-dice --die d12 --die d4 --die d6 --die d8 --die d10 --die d20",
    "spinners": "paper-dice --spinner --die d6 --die d8 --die d12 --die d20",
    "ten-thousand-pad": "worksheet ten-thousand",
    "ten-thousand-rule-cards": "rule-cards ten-thousand",
    "farkle-pad": "worksheet farkle",
    "pig-pad": "worksheet pig",
    "pig-duel": "odds pig",
    "skunk-slips": "worksheet skunk",
    "skunk-rule-cards": "rule-cards skunk",
    "beetle-slips": "worksheet beetle",
    "place-value-slips": "worksheet place-value",
    "shut-the-box-sheet": "worksheet shut-the-box",
    "horse-race-board": "worksheet horse-race",
    "design-a-game-sheet": "worksheet design-a-game",
    "double-dice-slips": "worksheet double-dice",
}
# Guides are only read, so "fit to page" does them no harm. The rest come in both sizes.
FILES = {
    f"{name}-{paper}.pdf": f"{command} --paper {paper}"
    for name, command in SAMPLES.items()
    for paper in (["a4"] if "guide" in name else ["a4", "letter"])
}


def main():
    samples, pictures = ROOT / "output" / "samples", ROOT / "docs" / "pictures"
    pictures.mkdir(exist_ok=True)
    for file, command in FILES.items():
        app([*command.split(), "--out", str(samples / file)], standalone_mode=False)
    for name in SAMPLES:
        page = pypdfium2.PdfDocument(samples / f"{name}-a4.pdf")[0]
        picture = page.render(scale=1.25).to_pil()
        picture.quantize(32).save(pictures / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
