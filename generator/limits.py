"""How much input is accepted. Each limit is far above real use, and keeps every command quick."""

# Rule files
RULE_FILE_BYTES = 256_000  # bytes in a rule file, a file of questions or a template
NESTING = 20  # levels in a rule file
VALUES = 20_000  # values in a rule file, with every alias written out
PROBLEMS = 100  # problems reported in one run
PARENTS = 10  # files in a chain of `extends`
VARIANTS = 50  # variants
HOUSE_RULES = 20  # house rules
EXAMPLES = 200  # examples in a file or variant
QUESTIONS = 500  # questions in a list
NAME_LENGTH = 100  # characters in a title, a name or the school's line
TEXT_LENGTH = 2_000  # characters in a question or other text

# Games
FACES = 100  # faces on a die
FACE_VALUE = 1_000  # a face's number, above or below zero
ROUNDS = 200  # rounds, each of one to four dice
COMBINATIONS = 40  # combinations, of two to eight dice
THROWS = 500  # dice and moves in a played example
POINTS = 1_000_000  # points for a score, or a target of a press-your-luck game
TARGET = 10_000  # points for the target of a hold game, or to hold at
TILES = 24  # tiles to cross off
LANES = 100  # lanes in a race
LANE_STEPS = 30  # steps to win one
BOXES = 9  # boxes for digits, in all of a game's numbers
BINS = 5  # bins beside them
PARTS = 20  # kinds of part in a picture
PART_COUNT = 20  # parts of one kind
RULE_STEPS = 20  # steps in a game in words
NUMBERS_TO_WRITE = 500  # boxes on its sheet of numbers
ODDS_STEPS = 100_000_000  # steps to work out all the odds of one run
ODDS_BYTES = 400_000_000  # bytes of memory for them
EXACT_DIGITS = 4_300  # digits above or below the line of a fraction in JSON, as Python reads

# Class lists
ROSTER_BYTES = 10_000_000  # bytes in a class list
WORKBOOK_BYTES = 30_000_000  # bytes in a workbook, unpacked
WORKBOOK_ROWS = 20_000  # rows in a workbook
MERGED_CELLS = 100_000  # merged or linked cells in a workbook
ROWS = 60_000  # rows in a text or CSV class list
COLUMNS = 1_000  # columns in a class list
PLAYERS = 50_000  # players
TEAM_SIZE = 12  # players in a team
TEAMS = 1_000  # teams in a pack, or with score pads or slips, which are laid out one by one
NEW_TEAMS_PUPILS = 2_000  # pupils in a class that gets new team-mates each week
CONSTRAINT_NAMES = 2_000  # names that are kept apart or together, in all
CLASSES = 50  # classes that each have a pack
EACH_CLASS_PAGES = 5_000  # pages in all of their packs, reckoned from one team's
COURSE_PAGES = 10_000  # pages in a course, reckoned from the weeks so far
OWN_COPIES = 300  # pupils with their own copies, in another size or language
TOTALS = 1_000  # totals in a class's results

# Printing
SMALLEST_TEXT = 12  # points, at least, for large print
LARGEST_TEXT = 36  # points for large print
WEEKS = 60  # weeks of questions, of new teams or of a course
FONT_BYTES = 100_000_000  # bytes in a font
COPIES = 10_000  # copies of a sheet
CARDS = 2_000  # cards
GAMES = 12  # games on a sheet
EXERCISES = 200  # short questions on a practice sheet
VERSIONS = 26  # versions of a practice sheet
PAGES = 60_000  # pages in a file
TAGGED_PAGES = 2_000  # pages in a tagged file
