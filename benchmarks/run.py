"""Time whole processes side by side, and print a table in Markdown. For Linux and macOS.

Each round runs every command once, so that a slow spell of the machine falls on all alike.
"""

import argparse
import compileall
import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from rosters import invented_names

HERE = Path(__file__).parent
DICEPRESS = [sys.executable, "-m", "generator"]
GAMES = sorted(path.stem for path in (HERE.parent / "rulesets").glob("*.yaml"))
# Ten times the class should cost at most ten times the time. 10,000 sheets show that for On Par's.
GROWING = {
    "Score pads": ("worksheet", "ten-thousand"),
    "Running totals": ("worksheet", "pig"),
    "Rounds by players": ("worksheet", "pig", "--rounds", "5"),
    "Boards": ("worksheet", "shut-the-box"),
    "Slips": ("worksheet", "skunk"),
    "A pack": ("pack", "on-par"),
}
# What is measured, our figure, what it is compared with, and that figure.
ROWS = [
    ("1 blank sheet, with no list", "blank 1", "platypus's 1 sheet", "platypus 1"),
    ("1 sheet", "ours 1", "platypus", "platypus 1"),
    ("1 sheet", "ours 1", "Typst", "typst 1"),
    ("30 sheets", "ours 30", "platypus", "platypus 30"),
    ("30 sheets", "ours 30", "Typst", "typst 30"),
    ("1,000 sheets", "ours 1000", "platypus", "platypus 1000"),
    ("1,000 sheets", "ours 1000", "Typst", "typst 1000"),
    ("1,000 tagged sheets", "tagged", "our 1,000 untagged", "ours 1000"),
    ("10,000 sheets", "ours 10000", "our 1,000", "ours 1000"),
    ("30 named score pads", "pads", "our 30 sheets", "ours 30"),
    *((f"`{game}`, named for 27", game, "On Par's", "on-par") for game in GAMES),
    *((f"{kind}, for 1,000 pupils", f"{kind} 1000", "for 100", f"{kind} 100") for kind in GROWING),
    ("Six weeks of Bouncing Back, for 27", "bouncing-back", "our one pack", "pack"),
    ("Six weeks of Chance, for 27", "chance", "our one pack", "pack"),
    ("The slowest preview, made again", "again", "Typst's 1 sheet", "typst 1"),
    ("The slowest, with every page changed", "changed", "Typst's 1 sheet", "typst 1"),
    ("The slowest pack with 25 names, again", "named", "Typst's 1 sheet", "typst 1"),
    ("The odds of On Par with a d20", "ours odds", "icepool", "icepool odds"),
    ("Those odds, without start-up", "ours working", "icepool", "icepool working"),
]
WITHOUT_ODDS = ("design-a-game", "double-dice")
WITHOUT_CHOICES = ("on-par", "pig")  # or with one simple rule for them, so that icepool can do it
# In a process of its own: a child's peak memory counts what its parent held when it was started.
SAVE_FONTS = """import pathlib, sys, pymupdf_fonts
for name, code in (("regular", "figo"), ("bold", "figbo")):
    pathlib.Path(sys.argv[1], name + ".ttf").write_bytes(pymupdf_fonts.myfont(code))"""


def roster_of(pupils, folder):
    roster = folder / f"{pupils}.txt"
    roster.write_text("\n".join(invented_names(pupils)))
    return roster


def sheet_commands(folder):
    subprocess.run([sys.executable, "-c", SAVE_FONTS, folder], check=True)
    found, out = {}, folder / "out.pdf"
    found["blank 1"] = [*DICEPRESS, "worksheet", "on-par", "--paper", "a4", "--out", out]
    for sheets in (1, 30, 1_000, 10_000):
        roster = roster_of(5 * sheets, folder)
        options = ["--roster", roster, "--paper", "a4", "--out", out]
        found[f"ours {sheets}"] = [*DICEPRESS, "worksheet", "on-par", *options]
        for peer in ("platypus", "typst") if sheets <= 1_000 else ():
            script = HERE / f"{peer}_sheets.py"
            found[f"{peer} {sheets}"] = [sys.executable, script, roster, out, folder]
        if sheets == 30:
            found["pads"] = [*DICEPRESS, "worksheet", "ten-thousand", *options]
        if sheets == 1_000:
            found["tagged"] = [*found["ours 1000"], "--tagged"]
    return found


def class_commands(folder):
    def for_class(pupils, *command):
        options = ["--roster", roster_of(pupils, folder), "--paper", "a4"]
        return [*DICEPRESS, *command, *options, "--out", f"{folder}/printed/"]

    found = {name: for_class(27, "course", name) for name in ("bouncing-back", "chance")}
    found["pack"] = for_class(27, "pack", "on-par")
    found |= {game: for_class(27, "worksheet", game) for game in GAMES}
    for kind, command in GROWING.items():
        found |= {f"{kind} {pupils}": for_class(pupils, *command) for pupils in (100, 1_000)}
    return found


def measure(command):
    """Its seconds, its peak memory in MiB, and the last line that it printed."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    mebibytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return seconds, mebibytes, output.strip().rpartition(b"\n")[2]


def one_round(commands):
    """Seconds and MiB, by name. What is timed inside a process has no MiB."""
    short = {name: command for name, command in commands.items() if name.endswith((" 1", " 30"))}
    runs = {name: [measure(command)] for name, command in commands.items()}
    for _ in range(4):  # these vary most, and cost least
        for name, command in short.items():
            runs[name].append(measure(command))
    found = {name: medians(one[:2] for one in some) for name, some in runs.items()}
    for name, whose in (("ours", "dicepress"), ("icepool", "icepool")):
        seconds, mebibytes, working = measure(
            [sys.executable, HERE / "odds.py", whose, "on-par", "d20"]
        )
        found |= {f"{name} odds": (seconds, mebibytes), f"{name} working": (float(working), 0)}
    *_, previews = measure([sys.executable, HERE / "previews.py"])
    for case, (document, seconds) in json.loads(previews).items():
        print(f"The slowest preview ({case}): {document}", file=sys.stderr)
        found[case] = (seconds, 0)
    return found


def medians(pairs):
    return [statistics.median(column) for column in zip(*pairs, strict=True)]


def print_table(figures):
    print("| Dicepress | Seconds | MiB | Beside | Seconds | MiB | Time ratio | Memory ratio |")
    print("|---|--:|--:|---|--:|--:|--:|--:|")
    for what, ours, peer, theirs in ROWS:
        (seconds, memory), (peer_seconds, peer_memory) = figures[ours], figures[theirs]
        memories = [f"{memory:,.0f}", f"{peer_memory:,.0f}"] if memory else ["", ""]
        cells = [what, f"{seconds:.3g}", memories[0], peer, f"{peer_seconds:.3g}", memories[1]]
        cells += [f"{seconds / peer_seconds:.2f}", f"{memory / peer_memory:.2f}" if memory else ""]
        print(f"| {' | '.join(cells)} |")


def print_odds_of_each_game(count):
    def seconds(whose, game):
        command = [sys.executable, HERE / "odds.py", whose, game]
        return f"{statistics.median(float(measure(command)[2]) for _ in range(count)):.2g}"

    print("| Odds, once started | Seconds | icepool |")
    print("|---|--:|--:|")
    for game in GAMES:
        if game in WITHOUT_ODDS:
            continue
        peer = seconds("icepool", game) if game in WITHOUT_CHOICES else ""
        print(f"| `{game}` | {seconds('dicepress', game)} | {peer} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only-odds", action="store_true", help="of each bundled game")
    arguments = parser.parse_args()
    count = arguments.rounds
    compileall.compile_dir(HERE.parent / "generator", quiet=1)  # as installing it would
    print_odds_of_each_game(count)
    if arguments.only_odds:
        return
    print()
    with tempfile.TemporaryDirectory() as folder:
        commands = sheet_commands(Path(folder)) | class_commands(Path(folder))
        rounds = [one_round(commands) for _ in range(count)]
    packages = ", ".join(f"{name} {version(name)}" for name in ("reportlab", "typst", "icepool"))
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, ", end="")
    print(f"Python {platform.python_version()}, {packages}; medians of {count} rounds\n")
    print_table({name: medians(one[name] for one in rounds) for name in rounds[0]})


if __name__ == "__main__":
    main()
