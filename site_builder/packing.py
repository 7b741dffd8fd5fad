"""Packing the modules that each library needs, as bytecode. This runs in Pyodide, whose Python
it must match, on the folder that `libraries.py` has prepared."""

import _imp
import json
import marshal
import re
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

AT_THE_START = [
    name
    for name, module in sys.modules.items()
    if getattr(getattr(module, "__spec__", None), "has_location", False)
]
FOLDER, SOURCES = Path("/build"), Path("/sources")
HOME = "/library"
_NO_DOCSTRINGS = 2
_SAME_LINE = 0b1_1101_000
"""Begins an entry of `co_linetable` with no columns. Its low bits count 1 to 8 code units."""
_AT_THE_TOP = re.compile(r"^(?:import|from) ([\w.]+)", re.MULTILINE)


def modules_for(roots: list[str], left_out: list[str]) -> set[Path]:
    """Whatever the roots might import, even inside a function, but for what is left out."""
    from modulefinder import ModuleFinder

    finder = ModuleFinder([str(SOURCES)], excludes=left_out)
    for root in sorted({*roots} - {*left_out}):
        finder.import_hook(root)
    found = {name: vars(module)["__file__"] for name, module in finder.modules.items()}
    modules = {Path(file) for name, file in found.items() if file and not _imp.is_frozen(name)}
    needs = ((each, _AT_THE_TOP.findall(each.read_text("latin-1"))) for each in modules)
    if lacking := [
        f"{each}: {name}" for each, names in needs for name in names if name in left_out
    ]:
        raise ImportError(f"libraries.py leaves out what these always import: {lacking}")
    return modules


def files_of(modules: set[Path]) -> Iterator[Path]:
    """With the data that lies in their packages."""
    for module in modules:
        yield module
        if module.name == "__init__.py":
            data = (each for each in module.parent.iterdir() if each.suffix not in (".py", ".pyi"))
            yield from filter(Path.is_file, data)


def without_lines(code: CodeType) -> CodeType:
    """A seventh smaller. A traceback still names each function, and gives its first line."""
    units = len(code.co_code) // 2
    runs = (min(8, units - start) for start in range(0, units, 8))
    table = b"".join(bytes([_SAME_LINE + run - 1, 0]) for run in runs)
    inner = (without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def packed(files: set[Path]) -> bytes:
    """As `install` in `offline/js/workers/python.js` reads it."""
    folders: dict[str, dict[str, bytes]] = {}
    for file in sorted(files):
        place, content = Path(HOME, file.relative_to(SOURCES)), file.read_bytes()
        if file.suffix == ".py":
            code = compile(content, str(place), "exec", optimize=_NO_DOCSTRINGS, dont_inherit=True)
            if not file.is_relative_to(SOURCES / "tallydeck"):
                code = without_lines(code)
            place, content = (
                place.with_suffix(".pyc"),
                MAGIC_NUMBER + bytes(12) + marshal.dumps(code),
            )
        folders.setdefault(str(place.parent), {})[place.name] = content
    sizes = {folder: {k: len(v) for k, v in inside.items()} for folder, inside in folders.items()}
    contents = (content for inside in folders.values() for content in inside.values())
    return b"".join([json.dumps(sizes).encode(), b"\n", *contents])


def main() -> None:
    from shutil import unpack_archive

    unpack_archive(next(path for path in sys.path if path.endswith(".zip")), SOURCES)
    unpack_archive(FOLDER / "sources.zip", SOURCES)
    first: set[Path] = set()
    for name, library in json.loads((FOLDER / "libraries.json").read_bytes()).items():
        modules = modules_for([*AT_THE_START, *library["roots"]], library["left_out"])
        files = {*files_of(modules), *(SOURCES / file for file in library["files"])}
        (FOLDER / name).write_bytes(packed(files - first))
        first = first or files


if __name__ == "__main__":
    main()
