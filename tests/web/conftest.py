import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import pytest


@dataclass
class Served:
    address: str
    process: subprocess.Popen


@contextmanager
def serving(folder, *options):
    """`dicepress serve`, with `folder` as its current folder and its place for temporary files."""
    line = [sys.executable, "-m", "generator", "serve", "--no-open", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    environment = {**os.environ, "TMPDIR": str(folder)}
    with subprocess.Popen(line, cwd=folder, env=environment, **pipes) as process:
        try:
            yield Served(re.search(r"http://\S+", process.stdout.readline())[0], process)
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served"), "--port", "0") as served:
        yield served
