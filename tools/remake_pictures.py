"""Remake the reference pictures of tests/seeing, and remove stale ones.

    python tools/remake_pictures.py

Look at each picture that it names before committing it.
"""

import contextlib
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.conftest import Dicepress
from tests.seeing.cases import CASES, REFERENCES, pictures_of
from tests.seeing.pictures import store


def main():
    pictures = {}
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        for name in CASES:
            pictures |= pictures_of(name, Dicepress())
    REFERENCES.mkdir(exist_ok=True)
    before = {path.name: path.read_bytes() for path in REFERENCES.glob("*.png")}
    for name, picture in pictures.items():
        store(picture, REFERENCES / name)
        if (REFERENCES / name).read_bytes() != before.get(name):
            print("changed" if name in before else "added", name)
    for name in sorted(before.keys() - pictures.keys()):
        (REFERENCES / name).unlink()
        print("removed", name)


if __name__ == "__main__":
    main()
