"""The requests and their options, in a teacher's words.

An option's type, limits and default stay on its request. Only what is listed here can be asked for.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Printable:
    """A choice under "What would you like to print?"."""

    name: str
    command: str
    title: str
    blurb: str = ""  # the three that have one are shown as pictures
    # "own" keeps to the game's die, "kept" to one that was chosen before, and "any" is of no game.
    dice: Literal["own", "kept", "one", "several", "any"] = "several"
    # Options that mean something else here, and so are kept apart: their words for no value.
    unset: Mapping[str, str] = field(default_factory=dict)


PRINTABLES = (
    Printable("team-sheets", "worksheet", "Team sheets", "Blank, or with names", dice="own"),
    Printable("funky-dice", "worksheet", "Funky dice", "Any die, d4 to d30"),
    Printable("debrief-cards", "debrief", "Debrief cards", "For the talk after", dice="kept"),
    Printable("lesson", "pack", "Whole lesson"),
    Printable(
        "course",
        "course",
        "Six-week course",
        dice="own",
        unset={"week": "All six", "minutes": "As planned"},
    ),
    Printable("rule-cards", "rule-cards", "Rule cards"),
    Printable("paper-dice", "paper-dice", "Paper dice", dice="any"),
    Printable("practice", "practice", "Practice", dice="one"),
    Printable("answer-key", "answer-key", "Answer key"),
    Printable("guide", "guide", "Guide"),
    Printable("odds", "odds", "Odds: did it help?", dice="one"),
    Printable("results", "results", "Our results"),
)


@dataclass(frozen=True)
class Control:
    label: str
    hint: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)  # the words for each value
    unset: str = ""  # the words for having no value
    starts_as: object = None  # where that is not the request's default
    # "private" is about pupils, and is never stored or linked. "apart" is kept for each document.
    kept: Literal["shared", "apart", "for each game", "unlinked", "private"] = "shared"


_LEVELS = {
    "young": "Young",
    "middle": "Middle",
    "probability": "Probability",
    "likelihood": "Topic: likely and unlikely",
    "two-dice": "Topic: two dice",
    "experiment": "Topic: experiment and theory",
    "fairness": "Topic: fair games",
    "expected-value": "Topic: expected value",
    "design": "Topic: design your own",
}
_LEVEL_HINT = (
    "Young: work out scores. Middle: work backwards, and find mistakes. Probability: count chances."
)
_ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "cp1252": "Western European, Windows",
    "mac-roman": "Western European, old Mac",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "gb18030": "Chinese, simplified",
    "big5": "Chinese, traditional",
    "cp949": "Korean",
}

# What a column of a class list can be said to hold.
COLUMN_FIELDS = {
    "": "Not used",
    "name": "Whole name",
    "given": "First name",
    "family": "Surname",
    "preferred": "Known as",
    "print_name": "Name to print",
    "class": "Class",
    "team": "Team",
    "group": "Group, whose name is not printed",
    "age": "Age",
    "away": "Away",
    "print_size": "Print size",
    "print_language": "Print language",
    "apart": "Keep apart",
    "together": "Keep together",
    "id": "Pupil’s ID",
    "role": "Role",
}

CONTROLS = {
    # The game
    "game": Control("Game"),
    "course": Control(
        "Course",
        choices={
            "bouncing-back": "Bouncing Back: meeting bad luck, ages 7 to 11",
            "chance": "Chance: probability, ages 11 to 14",
        },
        starts_as="bouncing-back",
    ),
    "variant": Control("Other ways to play", kept="for each game"),
    "house_rule": Control(
        "Any other rule, in your own words",
        "One a line. They are printed, but do not change the odds.",
        kept="for each game",
    ),
    "die": Control("Die"),
    "one_side": Control(
        "Only 12 rounds",
        "Switch it off for the long game, with every number as a par.",
        starts_as=True,
    ),
    "side_by_side": Control(
        "Teams play these dice at the same time",
        "As on sheets with teams: the most fair points win.",
    ),
    "spinner": Control(
        "Spinners, not dice to fold", "For a pencil and a paper clip. No cutting or glue."
    ),
    "rounds": Control("Rounds", unset="As in the game", kept="for each game"),
    "games": Control("Games on each sheet", unset="The usual"),
    # The class
    "roster": Control("Your class", kept="private"),
    "name": Control(
        "Names exactly as typed",
        "Every line of a pasted list is printed whole, with any note on it.",
        kept="private",
    ),
    "players": Control("Number of players", "For teams with no names."),
    "team_size": Control("Players in a team", unset="The usual"),
    "team_count": Control("Or, number of tables"),
    "new_teams": Control("New team-mates each week", "Say which week it is. Nothing is stored."),
    "absent": Control("Away", kept="private"),
    "present": Control("Away", kept="private"),
    "apart": Control("Keep apart", kept="private"),
    "together": Control("Keep together", kept="private"),
    "for": Control(
        "Class table",
        "Large print or a language adds copies for that pupil. Nothing on a page says why.",
        kept="private",
    ),
    "team": Control("Print only one team", unset="All of the teams", kept="private"),
    "each_class": Control(
        "A pack for each class",
        "Each has its own teams, and its name on every page.",
        kept="private",
    ),
    "move": Control("Teams", kept="private"),
    "class": Control("Classes", kept="private"),
    "tab": Control("Tab of the workbook", unset="The open one", kept="private"),
    "name_column": Control("What each column is", kept="private"),
    "name_order": Control(
        "Order of names",
        choices={"given-first": "First name, then surname", "family-first": "Surname first"},
        unset="Work it out",
        kept="private",
    ),
    "header_row": Control(
        "Line of the headings",
        "0 if there are none.",
        choices={"0": "none"},
        unset="Work it out",
        kept="private",
    ),
    "encoding": Control(
        "Alphabet of the file",
        "Change this if accents look wrong.",
        _ENCODINGS,
        "Work it out",
        kept="private",
    ),
    # The debrief
    "ages": Control(
        "Questions for ages",
        choices={
            "5-6": "5 to 6, not reading yet",
            "5-7": "5 to 7",
            "7-9": "7 to 9",
            "9-11": "9 to 11",
            "11-13": "11 to 13",
            "13+": "13+",
        },
        unset="All",
    ),
    "theme": Control("Only these themes", kept="for each game"),
    "week": Control("Week", "Just this week: its questions, and any new team-mates."),
    "pick": Control("Our questions", kept="for each game"),
    "only_mine": Control("Our questions"),
    "questions": Control(
        "Your own questions",
        "One a line. They are headed “What happened?”, unless you start with “Why does it matter:” "
        "or “What next:”.",
    ),
    "count": Control("How many questions", unset="The usual", kept="apart"),
    "form": Control(
        "Questions as",
        choices={"cards": "Cards", "chart": "A roll-and-talk chart", "cube": "A cube to fold"},
    ),
    "part": Control(
        "Cards to print",
        choices={
            "questions": "Questions",
            "feelings": "Feelings slips",
            "calming": "Calming cards",
            "record": "A child’s six-week record",
            "note-home": "A note for home",
            "certificate": "Certificates",
            "leader-record": "Your own six-week record",
            "framing": "What to say before the game",
            "skills": "The skills, for the leader",
        },
        starts_as=["questions"],
    ),
    "sheet": Control("A sheet to write on, not cards"),
    # Cards
    "card_size": Control(
        "Card size",
        choices={
            "poker": "Playing card",
            "index": "Index card",
            "half": "Half a page",
            "page": "A whole page",
        },
        unset="The usual",
        kept="apart",
    ),
    "backs": Control(
        "Card backs",
        choices={
            "none": "None",
            "long-edge": "Two-sided, flip on the long edge",
            "short-edge": "Two-sided, flip on the short edge",
            "fold": "Beside each card, to fold over",
        },
        kept="apart",
    ),
    "nudge": Control(
        "Move the backs", "If they print off centre: millimetres right and down, like 1.5,-2."
    ),
    # Practice, and the whole lesson
    "level": Control("Level", _LEVEL_HINT, _LEVELS),
    "practice": Control("A practice sheet for each pupil", _LEVEL_HINT, _LEVELS, unset="None"),
    "difficulty": Control(
        "Difficulty",
        "The pages look alike, and only the key says which is which.",
        {"1": "Support", "2": "Core", "3": "Stretch"},
        "The usual",
    ),
    "exit_ticket": Control("Exit tickets", "Three questions on half a side."),
    "read_aloud": Control("I read the questions aloud", "No cards to copy or cut."),
    "versions": Control("Different versions", "So that neighbours cannot copy.", unset="1"),
    "without": Control(
        "In the lesson",
        "If you give the minutes, only those that fit are printed.",
        {
            "sheets": "Score sheets",
            "rule-cards": "Rule cards",
            "debrief": "Debrief cards",
            "calming": "Calming cards",
            "feelings": "Feelings slips",
            "spare": "A spare sheet",
            "guide": "Leader’s guide",
            "key": "Answer key",
            "leaderboard": "Leaderboard",
            "dot-plot": "Class dot plot",
            "log": "Page for invented rules",
        },
    ),
    "with": Control(
        "Add, with the pupils’ names",
        choices={
            "note-home": "A note for home",
            "certificate": "Certificates",
            "record": "Each child’s six-week record",
            "leader-record": "Your own six-week record",
        },
    ),
    "minutes": Control(
        "Minutes for the lesson",
        "We plan what fits, and print only those pages.",
        unset="Print everything",
    ),
    "masters": Control(
        "Masters for the copier", "One of each page, with no names, and how many to copy."
    ),
    "two_sided": Control("I print on both sides", "Each handout starts on a fresh sheet."),
    # Odds and results
    "against": Control(
        "Compare with",
        "Both sides have the same die and length.",
        unset="The same game, before you changed it",
        kept="for each game",
    ),
    "same_dice": Control("Compare with"),
    "hold_at": Control(
        "Numbers to bank at",
        "One number, or two for a duel, like 15 25.",
        unset="We choose",
        kept="for each game",
    ),
    "totals": Control(
        "The totals of your games",
        "Numbers with spaces between, a line for each team, or your leaderboard as a file. "
        "For a race, give each winning lane.",
        kept="private",
    ),
    "total": Control("Totals so far", "This browser keeps them.", kept="unlinked"),
    "slide": Control("Show on a projector"),
    # Printing
    "copies": Control("Copies", unset="1", kept="apart"),
    "paper": Control("Paper", choices={"a4": "A4", "letter": "US Letter"}),
    "language": Control("Language"),
    "colour": Control("In colour"),
    "text_size": Control("Large print", "The smallest type, in points.", unset="Off"),
    "school": Control("School or room", "Printed under each title."),
    "seed": Control(
        "Shuffle number", "The same number gives the same teams and questions again.", unset="1"
    ),
    "font": Control("Your own font", "A .ttf file, for letters that ours lack.", kept="private"),
    "tagged": Control("For screen readers", "Adds headings, and describes the pictures."),
}

# Switches that no command has. Each is shown beside the option that it is listed under.
PAGE_SWITCHES = {
    "die": {"several_dice": Control("Several dice at once", "Each team gets one of them.")},
    "roster": {
        "given_names": Control(
            "First names only",
            "Each name’s first word. Mend any, such as Mary Jane, in the class table.",
        ),
        "mixes_own_teams": Control(
            "Mix up the list’s own teams", "Or leave this off to keep them.", kept="private"
        ),
    },
}
ALL_CONTROLS = CONTROLS | {
    name: control for switches in PAGE_SWITCHES.values() for name, control in switches.items()
}
