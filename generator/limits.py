"""How much input is accepted. Each limit is far above real use, and keeps every command quick."""

# Rule files
RULE_FILE_BYTES = 256_000
NESTING = 20
VALUES = 20_000  # with every alias written out
PROBLEMS = 100  # reported in one run
PARENTS = 10
VARIANTS = 50
HOUSE_RULES = 20
EXAMPLES = 200
QUESTIONS = 500
NAME_LENGTH = 100
TEXT_LENGTH = 2_000

# Games
FACES = 100
FACE_VALUE = 1_000
ROUNDS = 200
COMBINATIONS = 40
THROWS = 500  # dice and moves, in one example
POINTS = 1_000_000
TARGET = 10_000  # of a hold game
TILES = 24
LANES = 100
LANE_STEPS = 30
BOXES = 9  # for digits, in all of a game's numbers
BINS = 5
PARTS = 20
PART_COUNT = 20
RULE_STEPS = 20  # of a game in words
NUMBERS_TO_WRITE = 500
ODDS_STEPS = 100_000_000  # for all the games of one run
ODDS_BYTES = 400_000_000  # likewise
EXACT_DIGITS = 4_300  # above or below the line of a fraction in JSON: the most that Python reads

# Rosters
ROSTER_BYTES = 10_000_000
WORKBOOK_BYTES = 30_000_000  # unpacked
WORKBOOK_ROWS = 20_000
MERGED_CELLS = 100_000
ROWS = 60_000
COLUMNS = 1_000
PLAYERS = 50_000
TEAM_SIZE = 12
TEAMS = 1_000  # in a pack, or with score pads: these are laid out team by team
NEW_TEAMS_PUPILS = 2_000  # in a class that gets new team-mates each week
CONSTRAINT_NAMES = 2_000  # names, in all
CLASSES = 50  # each with a pack
EACH_CLASS_PAGES = 5_000  # in all of their packs
COURSE_PAGES = 10_000  # in all of its weeks
OWN_COPIES = 300  # pupils who get them: theirs are laid out one by one
TOTALS = 1_000  # in a class's results

# Printing
SMALLEST_TEXT = 12  # points, of large print
LARGEST_TEXT = 36
WEEKS = 60
FONT_BYTES = 100_000_000
COPIES = 10_000
CARDS = 2_000
GAMES = 12
EXERCISES = 200
VERSIONS = 26
PAGES = 60_000
TAGGED_PAGES = 2_000
