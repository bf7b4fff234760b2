"""Time whole processes side by side, and print the results as Markdown. For Linux and macOS.

Each round runs every command once, so that a slow spell of the machine falls on all alike.
"""

import argparse
import compileall
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).parent
DICEPRESS = [sys.executable, "-m", "generator"]
# What is compared, with what, by which measure, and the most that the ratio may be.
GOALS = [
    ("Dicepress, 1,000 sheets", "Typst, 1,000 sheets", "time", 1),
    ("Dicepress, 1,000 sheets", "Typst, 1,000 sheets", "memory", 0.25),
    ("Dicepress, 30 sheets", "platypus, 30 sheets", "time", 3),
    ("Dicepress, 10,000 sheets", "Dicepress, 1,000 sheets", "time", 11),
    ("Dicepress, d20 odds", "icepool, d20 odds", "working time", 1),
    ("Dicepress, d20 odds", "icepool, d20 odds", "time", 1),
    ("Dicepress, d20 odds command", "icepool, d20 odds", "time", 1),
    ("Dicepress, Farkle odds", "Dicepress, 1 sheet", "time", 2),
]
# In a process of its own: a child's peak memory counts what its parent held when it was started.
SAVE_FONTS = """import pathlib, sys, pymupdf_fonts
for name, code in (("regular", "figo"), ("bold", "figbo")):
    pathlib.Path(sys.argv[1], name + ".ttf").write_bytes(pymupdf_fonts.myfont(code))"""


def write_roster(path, players):
    """Invented names, nearly all different, so that no cache can stand in for the work."""
    chance = random.Random(players)
    syllables = [first + vowel for first in "bdfghjklmnprstvz" for vowel in "aeiou"]
    words = ["".join(chance.choices(syllables, k=3)).title() for _ in range(2 * players)]
    path.write_text("".join(f"{words[n]} {words[players + n]}\n" for n in range(players)))


def commands(folder):
    subprocess.run([sys.executable, "-c", SAVE_FONTS, folder], check=True)
    found, out = {}, folder / "out.pdf"
    for sheets in (1, 30, 1_000, 10_000):
        roster, size = folder / f"{sheets}.txt", f"{sheets:,} sheet{'s' * (sheets > 1)}"
        write_roster(roster, 5 * sheets)
        options = ["--roster", roster, "--paper", "a4", "--out", out]
        found[f"Dicepress, {size}"] = [*DICEPRESS, "worksheet", "on-par", *options]
        for rival in ("Typst", "platypus") if sheets <= 1_000 else ():
            script = HERE / f"{rival.lower()}_sheets.py"
            found[f"{rival}, {size}"] = [sys.executable, script, roster, out, folder]
    return found | {
        "Dicepress, d20 odds": [sys.executable, HERE / "odds.py", "dicepress"],
        "Dicepress, d20 odds command": [*DICEPRESS, "odds", "on-par", "--die", "d20", "--json"],
        "icepool, d20 odds": [sys.executable, HERE / "odds.py", "icepool"],
        "Dicepress, Farkle odds": [*DICEPRESS, "odds", "farkle"],
        "Dicepress, --help": [*DICEPRESS, "--help"],
    }


def measure(command):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    found = {
        "time": time.perf_counter() - start,
        "memory": usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
    }
    if HERE / "odds.py" in command:
        found["working time"] = float(output.split()[-1])
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", default="", help="run the commands whose name has this in it")
    args = parser.parse_args()
    compileall.compile_dir(HERE.parent / "generator", quiet=1)  # as installing it would
    with tempfile.TemporaryDirectory() as folder:
        chosen = {name: run for name, run in commands(Path(folder)).items() if args.only in name}
        rounds = [{name: measure(run) for name, run in chosen.items()} for _ in range(args.rounds)]
    medians = {
        name: {key: statistics.median(one[name][key] for one in rounds) for key in rounds[0][name]}
        for name in chosen
    }
    packages = ", ".join(f"{name} {version(name)}" for name in ("reportlab", "typst", "icepool"))
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, ", end="")
    print(f"Python {platform.python_version()}, {packages}; medians of {args.rounds} rounds\n")
    print("| Process | Seconds | Peak MiB |\n|---|--:|--:|")
    for name, found in medians.items():
        working = f" (working: {found['working time']:.3f})" if "working time" in found else ""
        print(f"| {name} | {found['time']:.2f}{working} | {found['memory']:.0f} |")
    print("\n| Ratio | Goal | Measured | |\n|---|--:|--:|---|")
    for ours, theirs, key, most in GOALS:
        if ours in medians and theirs in medians:
            ratio = medians[ours][key] / medians[theirs][key]
            verdict = "met" if ratio <= most else "missed"
            print(f"| {ours} to {theirs}, in {key} | {most} | {ratio:.2f} | {verdict} |")


if __name__ == "__main__":
    main()
