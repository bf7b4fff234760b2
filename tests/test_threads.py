"""Threads that start together, with every cache cold, make the same bytes as a single thread.

Each test runs this file as a script, because only a new process has cold caches.
"""

import hashlib
import io
import json
import os
import subprocess
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

THREADS = 4
DOCUMENTS = [
    ("on-par", "worksheet", {"names": ["林雨桐", "ليلى", "Ann", "李明"]}),
    ("ten-thousand", "rule-cards", {}),
    ("on-par", "practice", {"level": "middle", "tagged": True}),
]


def make_documents(barrier):
    import generator

    digests = []
    for name, document, options in DOCUMENTS:
        barrier.wait()
        game = generator.load_game(name)
        barrier.wait()
        digests.append(hashlib.sha256(generator.make_pdf(game, document, **options)).hexdigest())
    return digests


def read_workbooks(barrier):
    """The names that were read, and whether the warning filters were left as they had been."""
    import openpyxl

    from generator.classroom.read_report import ReadReport
    from generator.classroom.reading.class_lists import read_class_list
    from generator.classroom.reading.tables import Choices
    from generator.sources import Source

    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Ann"])
    barrier.wait()
    book.save(data)
    filters = list(warnings.filters)
    barrier.wait()
    for _ in range(5):
        roster = read_class_list(Source("class.xlsx", data.getvalue()), Choices(), ReadReport())
    barrier.wait()
    return [[pupil.name for pupil in roster.pupils], warnings.filters == filters]


def run_in_threads(job, threads):
    barrier = threading.Barrier(threads)

    def run():
        try:
            return job(barrier)
        except Exception as error:
            barrier.abort()  # or the other threads would wait for ever
            return repr(error)

    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(threads) as pool:
        futures = [pool.submit(run) for _ in range(threads)]
    return [future.result() for future in futures]


def in_new_process(job, threads):
    """What `job` returned in each thread."""
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parent.parent)}
    command = [sys.executable, __file__, job.__name__, str(threads)]
    process = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


@pytest.mark.wide
def test_threads_make_the_same_bytes_as_a_single_run():
    (alone,) = in_new_process(make_documents, 1)
    assert len(alone) == len(DOCUMENTS), alone
    assert in_new_process(make_documents, THREADS) == [alone] * THREADS


def test_threads_that_read_workbooks_leave_warnings_switched_on():
    assert in_new_process(read_workbooks, THREADS) == [[["Ann"], True]] * THREADS


if __name__ == "__main__":
    print(json.dumps(run_in_threads(globals()[sys.argv[1]], int(sys.argv[2]))))
