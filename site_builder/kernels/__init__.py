"""The Numba kernels, compiled to WebAssembly. See docs/developers/webassembly.md."""

import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from run import ROOT, call
from site_builder import toolchain
from tallydeck.offline.kernels import FRAME_BYTES, SCRATCH_BYTES

_HERE = Path(__file__).parent
_PACKAGE = ROOT / "src" / "tallydeck"
_ENGINES = "coaches", "kernels", "solvers"
FEATURES = [
    f"--enable-{name}"
    for name in ("simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "mutable-globals")
]
"""For Binaryen, which refuses a module that needs more. Safari 16.4 has them all."""
_NUMBA = {
    "TALLYDECK_CACHE": os.devnull,  # A kernel that is loaded from a cache has no LLVM code.
    "NUMBA_OPT": "0",  # It is optimised later, and not for this machine.
    "NUMBA_CPU_NAME": "generic",
    "PYTHONHASHSEED": "0",
}


def compile_kernels(folder: Path) -> None:
    """Write `kernels.wasm`, and their signatures as `kernels.json`. It compiles only if it must."""

    def fill(draft: Path) -> None:
        print("Compiling the solvers and coaches to WebAssembly...", file=sys.stderr)
        build("site_builder.kernels.retargeting", draft)

    shutil.copytree(toolchain.kept("kernels", *_inputs(), fill=fill), folder, dirs_exist_ok=True)


def build(script: str, folder: Path) -> None:
    """`script` is a module that calls `retarget`. Numba reads its settings once, as it starts."""
    ours = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    ours |= _NUMBA | {"PYTHONPATH": os.pathsep.join(map(str, (_PACKAGE.parent, ROOT)))}
    if subprocess.run([sys.executable, "-m", script, folder], env=ours, check=False).returncode:
        sys.exit("The kernels could not be compiled to WebAssembly.")
    link(folder)


def link(folder: Path) -> None:
    """From `kernels.o` to 32-bit WebAssembly that can lie anywhere in another module's memory."""
    kernels, runtime, wide = (folder / name for name in ("kernels.o", "runtime.o", "wide.wasm"))
    call(
        *(toolchain.zig(), "clang", "--target=wasm64-unknown-unknown", "-mcpu=mvp", "-O2", "-fPIC"),
        *("-fvisibility=hidden", "-ffreestanding", "-isystem", str(toolchain.c_headers())),
        *("-c", str(_HERE / "runtime.c"), "-o", str(runtime)),
    )
    names = json.loads((folder / "kernels.json").read_bytes())
    call(
        *(toolchain.zig(), "wasm-ld", "-mwasm64", "--experimental-pic", "-shared", "-Bsymbolic"),
        *("--strip-all", f"--allow-undefined-file={_HERE / 'imports.txt'}"),
        *(f"--export={name}" for name in names),
        *(str(kernels), str(runtime), "-o", str(wide)),
    )
    call(
        *(*toolchain.optimiser(), "--mvp-features", "--enable-memory64", "--memory64-lowering"),
        *(*FEATURES, "-O2", str(wide), "-o", str(folder / "kernels.wasm")),
    )
    for step in (kernels, runtime, wide):
        step.unlink()


def _inputs() -> list[bytes]:
    """The weights count too, since they steer the warm-ups that decide what is compiled."""
    found = (path for name in _ENGINES for path in sorted((_PACKAGE / name).rglob("*")))
    files = [path for path in found if path.suffix in (".py", ".npz")]
    files += [*sorted(_HERE.glob("*.*")), toolchain.TOOL_PINS, *toolchain.NODE_PINS]
    versions = (sys.version_info[:2], *map(version, ("numba", "llvmlite", "numpy")))
    return [repr((versions, FRAME_BYTES, SCRATCH_BYTES)).encode(), *map(Path.read_bytes, files)]
