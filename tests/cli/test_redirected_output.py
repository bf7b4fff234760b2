import os
import subprocess
import sys

import pytest

# As on Windows, Python then takes an encoding that lacks most letters for a file or a pipe.
WITHOUT_UTF_8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}


@pytest.mark.parametrize(
    ("options", "stream"), [([], "stdout"), (["--absent", "Lucja Nowak-Smith"], "stderr")]
)
def test_names_reach_a_pipe_as_utf_8(tmp_path, write, options, stream):
    write("class.txt", "Łucja Nowak-Smyth\n林雨桐\nBen\n")
    run = subprocess.run(
        [sys.executable, "-m", "generator", "teams", "--roster", "class.txt", *options],
        cwd=tmp_path,
        env=os.environ | WITHOUT_UTF_8,
        capture_output=True,
    )
    assert "Łucja".encode() in getattr(run, stream)
