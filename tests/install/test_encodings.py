"""The command's output where the system's own encoding lacks its signs, as on Windows."""

import os
import subprocess
import sys


def names_printed(**variables):
    command = [sys.executable, "-m", "tallydeck", "class", "import", "-", "--dry-run"]
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    environment = os.environ | ascii_only | {"PYTHONIOENCODING": ""} | variables
    given = "Łucja\nZoë\n".encode()
    return subprocess.check_output(command, input=given, env=environment).splitlines()


def test_a_pipe_gets_utf_8():
    assert names_printed() == ["Łucja".encode(), "Zoë".encode()]


def test_an_encoding_that_was_asked_for_is_kept_and_causes_no_traceback():
    assert names_printed(PYTHONIOENCODING="cp1252") == [b"?ucja", b"Zo\xeb"]
