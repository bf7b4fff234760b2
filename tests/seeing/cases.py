"""The documents that have reference pictures."""

from dataclasses import dataclass
from pathlib import Path

import pypdfium2

from tests.seeing.pictures import picture_of

REFERENCES = Path(__file__).parent / "references"
FAMILY = "--name Mia:7 --name Leo:10 --name Mum --name Dad --name Gran:71"
SCHOOL = "--colour --school 'Oak Lane School, Room 4'"
TEACHER = "--players 9 --without guide --without key"  # those two have cases of their own


@dataclass(frozen=True)
class Case:
    """A command, and which of its pages to keep if not all. Of a pack, they are the teacher's."""

    line: str
    pages: tuple[int, ...] = ()
    paper: str = "a4"


CASES = {
    "on-par-sheet": Case("worksheet on-par"),
    "on-par-sheet-named": Case(f"worksheet on-par {FAMILY}", paper="letter"),
    "on-par-sheet-arabic": Case(f"worksheet on-par {FAMILY} --language ar"),
    "on-par-sheet-chinese": Case("worksheet on-par --language zh"),
    "on-par-cards-bilingual": Case("rule-cards on-par --language en --language es"),
    "on-par-sheet-large-print": Case("worksheet on-par --players 4 --text-size 24"),
    "on-par-funky-dice": Case("worksheet on-par --die d4 --die d8 --die d10 --die d12 --rounds 6"),
    "on-par-sheet-colour": Case(f"worksheet on-par {SCHOOL}"),
    "on-par-fudge-die": Case("worksheet on-par --die dF"),
    "on-par-tens-die": Case("worksheet on-par --die d%"),
    "on-par-long-ladder": Case("worksheet on-par --die d12", pages=(2,)),
    "on-par-mixed-dice": Case("worksheet on-par --players 8 --die d6 --die d20", pages=(2,)),
    "on-par-rule-cards": Case("rule-cards on-par"),
    "on-par-debrief": Case("debrief on-par --backs long-edge", pages=(1, 2, 7, 8)),
    "on-par-debrief-young": Case("debrief on-par --ages 5-7", pages=(1,)),
    "on-par-feelings": Case("debrief on-par --part feelings"),
    "on-par-record": Case("debrief on-par --part record"),
    "on-par-talk-chart": Case("debrief on-par --form chart"),
    "on-par-talk-cube": Case("debrief on-par --form cube"),
    "on-par-first-steps": Case("worksheet on-par --variant first-steps"),
    "on-par-pictures": Case("debrief on-par --ages 5-6 --part feelings --part calming"),
    "on-par-certificate": Case("debrief on-par --part certificate"),
    "paper-dice": Case("paper-dice --die d12"),
    "on-par-reflection": Case("debrief on-par --sheet"),
    "on-par-practice-young": Case("practice on-par --level young"),
    "on-par-practice-middle": Case("practice on-par --level middle"),
    "on-par-practice-probability": Case("practice on-par --level probability"),
    "on-par-key": Case("answer-key on-par"),
    "on-par-key-colour": Case(f"answer-key on-par {SCHOOL}"),
    "on-par-guide": Case("guide on-par"),
    "on-par-teacher": Case(f"pack on-par {TEACHER}"),
    "ten-thousand-pad": Case("worksheet ten-thousand"),
    "ten-thousand-pad-named": Case(f"worksheet ten-thousand --variant mulligans {FAMILY}", (1,)),
    "ten-thousand-rule-cards": Case("rule-cards ten-thousand"),
    "ten-thousand-exact-cards": Case("rule-cards ten-thousand --variant exact", pages=(2,)),
    "ten-thousand-mulligan-cards": Case("rule-cards ten-thousand --variant mulligans", pages=(2,)),
    "ten-thousand-debrief": Case("debrief ten-thousand --count 9 --backs short-edge"),
    "ten-thousand-reflection": Case("debrief ten-thousand --sheet"),
    "ten-thousand-practice-young": Case("practice ten-thousand --level young"),
    "ten-thousand-practice-middle": Case("practice ten-thousand --level middle"),
    "ten-thousand-practice-probability": Case("practice ten-thousand --level probability"),
    "ten-thousand-key": Case("answer-key ten-thousand --level middle"),
    "ten-thousand-guide": Case("guide ten-thousand"),
    "ten-thousand-teacher": Case(f"pack ten-thousand {TEACHER}"),
    "pig-pad": Case("worksheet pig --name Mia --name Leo --name Gran", paper="letter"),
    "pig-pad-two-d12": Case(f"worksheet pig --variant two-dice --die d12 {SCHOOL}"),
    "pig-rounds": Case("worksheet pig --rounds 5"),
    "pig-duel": Case("odds pig --hold-at 15 --hold-at 25 --out duel.pdf"),
    "pig-key": Case("answer-key pig"),
    "pig-practice-probability": Case("practice pig --level probability"),
    "skunk-slips": Case(f"worksheet skunk {FAMILY}", pages=(2,)),
    "skunk-practice-middle": Case("practice skunk --level middle"),
    "skunk-guide": Case("guide skunk", pages=(1,)),
    "skunk-teacher": Case(f"pack skunk {TEACHER} --without log"),
    "shut-the-box-sheet": Case(f"worksheet shut-the-box {FAMILY} --team-size 3", (1,), "letter"),
    "shut-the-box-key": Case("answer-key shut-the-box", pages=(1,)),
    "horse-race-board": Case("worksheet horse-race", paper="letter"),
    "horse-race-odds": Case("odds horse-race --out odds.pdf"),
    "horse-race-results": Case("results horse-race 7 6 7 8 7 5", pages=(1,)),
    "place-value-slips": Case("worksheet place-value --variant one-bin"),
    "place-value-arabic": Case("rule-cards place-value --variant nearest-100 --language ar"),
    "beetle-slips": Case("worksheet beetle --colour", paper="letter"),
    "double-dice-slips": Case("worksheet double-dice", paper="letter"),
}


def pictures_of(name, dicepress):
    """A case's pages as they print now, by the file name of each one's reference."""
    case = CASES[name]
    last_file = dicepress.output(f"{case.line} --paper {case.paper}").splitlines()[-1]
    document = pypdfium2.PdfDocument(Path(last_file).read_bytes())
    pages = case.pages or range(1, len(document) + 1)
    return {f"{name}.{page}.png": picture_of(document[page - 1]) for page in pages}
