"""The previews that the browser page asks for. Run by itself, it times them in this process.

The last line printed is JSON: for each case, the document that was slowest and its seconds.
"""

import json
import statistics
import time
from itertools import count

from rosters import invented_names

CLASS = {"name": "class.txt", "text": "\n".join(invented_names(25))}
ONE_DOCUMENT = ("worksheet", "rule-cards", "debrief", "practice", "answer-key", "guide", "odds")
_REPEATS = 7
_new_numbers = count(1)


def message(command, game, **options):
    return {"ask": "preview", "command": command, "options": {"game": game, **options}}


def changed(asked):
    """With a new school line, so that every page differs. Its other blocks keep their layout."""
    return {**asked, "options": {**asked["options"], "school": f"Room {next(_new_numbers)}"}}


def seconds_for(asked):
    from generator.web.calls import answer

    start = time.perf_counter()
    reply = answer(json.dumps(asked))
    seconds = time.perf_counter() - start
    assert not json.loads(reply)["problems"], reply
    return seconds


def slowest(messages, vary):
    times = {}
    for asked in messages:
        seconds_for(asked)
        name = f"{asked['command']} {asked['options']['game']}"
        times[name] = statistics.median(seconds_for(vary(asked)) for _ in range(_REPEATS))
    return max(times.items(), key=lambda pair: pair[1])


def main():
    from generator.garbage_collection import collect_garbage_seldom

    collect_garbage_seldom()  # as in dicepress serve, and on the static site
    games = ("on-par", "ten-thousand", "farkle")
    documents = [message(command, game) for command in ONE_DOCUMENT for game in games]
    documents += [message("results", "on-par", total=[28, 35, 22, 31])]
    documents += [message("pack", game, players=25) for game in games]
    named = [message("pack", game, roster=CLASS) for game in games]
    cases = {
        "again": slowest(documents, dict),
        "changed": slowest(documents, changed),
        "named": slowest(named, dict),
    }
    print(json.dumps(cases))


if __name__ == "__main__":
    main()
