"""The pinned, hash-checked tools that build the site. Each is fetched when it is first needed."""

import os
import shutil
import sys
from collections.abc import Callable
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from check import fetch_from_conda
from run import ROOT, TOOLS, call, find_uv

KEPT = TOOLS / "site"
NODE_PINS = tuple(ROOT / "site_builder" / name for name in ("package.json", "package-lock.json"))
TOOL_PINS = ROOT / "requirements" / "site-tools.txt"
NUMPY_PIN = ROOT / "requirements" / "numpy-for-browsers.txt"
_TIGHTEST = 12
_PYODIDE = ("--python-version", "3.14", "--python-platform", "wasm32-pyemscripten_2026_0")


def kept(name: str, *made_from: bytes, fill: Callable[[Path], None]) -> Path:
    """A folder that is filled once, and again only when what it is made from changes.

    It appears whole or not at all, so a build can be interrupted, or run beside another.
    """
    digest = sha256(b"".join(sha256(part).digest() for part in made_from)).hexdigest()
    folder = KEPT / f"{name}-{digest[:16]}"
    if not folder.exists():
        KEPT.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="unfinished-", dir=KEPT) as scratch:
            (draft := Path(scratch, name)).mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # If it does, another build finished first.
                    raise
        for outdated in set(KEPT.glob(f"{name}-*")) - {folder}:
            shutil.rmtree(outdated, ignore_errors=True)
    return folder


def node() -> str:
    """The machine's own Node.js, or else conda-forge's."""
    fetched = TOOLS / "nodejs" / ("" if os.name == "nt" else "bin")
    if not shutil.which("node"):
        if not shutil.which("node", path=fetched):
            fetch_from_conda("nodejs")
        os.environ["PATH"] += os.pathsep + str(fetched)  # npm looks for Node there too.
    return shutil.which("node") or sys.exit(
        "Building the site needs Node.js: install it, or micromamba to fetch it."
    )


def node_modules() -> Path:
    """The folder that holds `pyodide`, `binaryen` and `esbuild`."""

    def fetch(folder: Path) -> None:
        node()
        npm = shutil.which("npm") or sys.exit("Building the site needs npm, beside Node.js.")
        print("Fetching Pyodide, Binaryen and esbuild...", file=sys.stderr)
        for pins in NODE_PINS:
            shutil.copy(pins, folder)
        quietly = ("--loglevel", "error", "--no-audit", "--no-fund")
        call(npm, "ci", "--prefix", str(folder), "--ignore-scripts", *quietly)

    return kept("node", *map(Path.read_bytes, NODE_PINS), fill=fetch) / "node_modules"


def numpy_for_browsers() -> Path:
    """NumPy's wheel for Pyodide, unpacked: the folder that holds `numpy`."""

    def fetch(folder: Path) -> None:
        uv = _tool("uv", "bin")
        print("Fetching NumPy for browsers...", file=sys.stderr)
        _unpack(uv, NUMPY_PIN, folder, *_PYODIDE)

    return kept("numpy", NUMPY_PIN.read_bytes(), fill=fetch)


def zig() -> str:
    """It carries LLVM's compiler and linker, as `zig clang` and `zig wasm-ld`."""
    return _tool("zig", "ziglang")


def c_headers() -> Path:
    return Path(zig()).parent / "lib" / "include"


def optimiser() -> list[str]:
    """The command that runs Binaryen's `wasm-opt`."""
    return [node(), str(node_modules() / "binaryen" / "bin" / "wasm-opt")]


def gzipped(content: bytes) -> bytes:
    """By libdeflate, whose files are 4% smaller than zlib's."""
    if (folder := str(_programs())) not in sys.path:
        sys.path.append(folder)
    return bytes(import_module("deflate").gzip_compress(content, _TIGHTEST))


def _programs() -> Path:
    def fetch(folder: Path) -> None:
        print("Fetching the linker and the compressor...", file=sys.stderr)
        _unpack(find_uv(), TOOL_PINS, folder)

    return kept("programs", TOOL_PINS.read_bytes(), fill=fetch)


def _tool(name: str, inside: str) -> str:
    folder = _programs()
    places = os.pathsep.join(str(folder / place) for place in (inside, "Scripts"))
    return shutil.which(name, path=places) or sys.exit(f"{name} is missing. Delete {folder}.")


def _unpack(uv: str, pins: Path, folder: Path, *platform: str) -> None:
    installer = (uv, "pip", "install", "--quiet", "--python", sys.executable, *platform)
    checked = ("--only-binary", ":all:", "--require-hashes", "--requirements", str(pins))
    call(*installer, *checked, "--target", str(folder))
