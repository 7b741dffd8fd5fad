"""What the build leaves out to keep the download small, and that nothing needed goes with it."""

import gzip
import json
import re
import traceback
from types import CodeType, FunctionType

import pytest

from site_builder.packing import without_lines
from site_builder.toolchain import node_modules
from tallydeck.language.catalogues import for_scripts

LONG_FUNCTION = "\ndef divide(by):\n" + "    by = by * 1\n" * 20 + "    return 1 / by\n"


@pytest.fixture(scope="module")
def files(site):
    (folder,) = site.glob("static-*")
    return folder


def json_in(shell, name):
    return json.loads(re.search(rf'id="{name}">(.*?)</script>', shell.read_text("utf-8"))[1])


def test_code_without_lines_runs_and_its_traceback_names_the_function():
    module = without_lines(compile(LONG_FUNCTION, "borrowed.py", "exec"))
    (function,) = (each for each in module.co_consts if isinstance(each, CodeType))
    divide = FunctionType(function, {})
    assert divide(4) == 0.25
    with pytest.raises(ZeroDivisionError) as fault:
        divide(0)
    assert '"borrowed.py", line 2, in divide' in "".join(traceback.format_exception(fault.value))
    assert [line for line, *_ in function.co_positions()] == [2] * (len(function.co_code) // 2)


def test_the_runtime_is_pyodides_but_for_blanked_tables(files):
    ours = gzip.decompress((files / "python" / "runtime.bin").read_bytes())
    whole = (node_modules() / "pyodide" / "pyodide.asm.wasm").read_bytes()
    assert {new for new, old in zip(ours, whole, strict=True) if new != old} == {0}
    row_of_a_table = b"".join(bytes([0xB0, cell]) for cell in range(0xA1, 0xFF))
    characters = row_of_a_table.decode("euc_kr").encode("utf-16-le")
    assert (characters in whole, characters in ours) == (True, False)


def test_a_shell_has_the_messages_of_its_preview_and_few_others(files):
    whole = for_scripts("es")["messages"]
    kept = json_in(files / "shells/es/klondike/shell.txt", "catalogue")["messages"]
    preview = (files / "js" / "preview.js").read_text("utf-8")
    needed = {text for text in re.findall(r'\("([^"]+)"[,)]', preview) if text in whole}
    assert "a face-down card" in needed <= kept.keys()
    assert len(kept) < len(whole) / 4


def test_a_shell_names_the_scripts_that_its_minified_ones_import(files):
    scripts = json_in(files / "shells/en/klondike/shell.txt", "shell")["scripts"]
    assert {"js/solitaire/session.js", "js/double-taps.js"} <= set(scripts)
    assert b"/**" not in (files / "js/solitaire/session.js").read_bytes()
