"""The site's scripts and styles: the served pages' own, minified, and the bundled rest."""

import json
import os
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from run import ROOT
from site_builder.toolchain import node_modules

_SERVED = ROOT / "src" / "tallydeck" / "web" / "static"
_OFFLINE = ROOT / "src" / "tallydeck" / "offline" / "js"
_FOR_A_SERVER = "js/teach/"
_MINIFIED = "--minify", "--target=es2022"
_FOR_A_PAGE = (
    "--format=esm",
    "--charset=utf8",
    "--external:./transport.js",
    "--external:./preview.js",
)
_FOR_A_WORKER = "--format=iife", "--external:node:*", "--external:ws"


def all_of(folder: str, packed_sizes: Mapping[str, int]) -> dict[str, bytes]:
    served = {path.relative_to(_SERVED).as_posix(): path for path in _SERVED.rglob("*.*")}
    files = {n: path.read_bytes() for n, path in served.items() if not n.startswith(_FOR_A_SERVER)}
    files |= _each(".js", files, *_MINIFIED, "--format=esm", "--charset=utf8")
    # Shorter syntax might be too new for the browser that has to show "too old".
    files |= _each(".css", files, "--minify-whitespace")
    lock = json.loads((node_modules() / "pyodide" / "pyodide-lock.json").read_bytes())
    constants = {"FILES": folder, "BYTES": packed_sizes, "LOCK_INFO": lock["info"]}
    defined = [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    for name in ("start.js", "preview.js", "transport.js"):
        files[f"js/{name}"] = _bundle(f"page/{name}", *_FOR_A_PAGE, *defined)
    own_address = "--define:import.meta.url=location.href"
    files["worker.js"] = _bundle("workers/main.js", *_FOR_A_WORKER, own_address, *defined)
    return files


def _each(suffix: str, files: Mapping[str, bytes], *flags: str) -> dict[str, bytes]:
    names = [name for name in files if name.endswith(suffix)]
    with TemporaryDirectory() as folder:
        paths = (str(_SERVED / name) for name in names)
        _esbuild(*paths, f"--outbase={_SERVED}", f"--outdir={folder}", *flags)
        return {name: Path(folder, name).read_bytes() for name in names}


def _bundle(entry: str, *flags: str) -> bytes:
    return _esbuild(str(_OFFLINE / entry), "--bundle", *_MINIFIED, *flags)


def _esbuild(*arguments: str) -> bytes:
    esbuild = next(node_modules().glob("@esbuild/*/**/esbuild*"))
    command = [str(esbuild), "--log-level=error", *arguments]
    found_in = os.environ | {"NODE_PATH": str(node_modules())}
    return subprocess.run(command, env=found_in, stdout=subprocess.PIPE, check=True).stdout
