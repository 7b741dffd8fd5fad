"""Run Tallydeck from a clone: `python3 run.py`, with any arguments that `tallydeck` takes.

The first run fetches uv and the locked dependencies into this folder. It needs only Python.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
TOOLS = ROOT / ".tools"
_PROGRAMS = "Scripts" if os.name == "nt" else "bin"


def program(name: str) -> str:
    """A command of the project's own environment."""
    return str(ENVIRONMENT / _PROGRAMS / name)


def call(*command: str) -> None:
    """Run a set-up step. What it prints goes to standard error, apart from any results."""
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        sys.exit(f"This step failed: {' '.join(command)}")


def find_uv() -> str:
    places = os.pathsep.join([os.environ.get("PATH", ""), str(TOOLS / _PROGRAMS)])
    if not shutil.which("uv", path=places):
        print("Fetching uv…", file=sys.stderr)
        call(sys.executable, "-m", "venv", "--clear", str(TOOLS))
        call(str(TOOLS / _PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "uv>=0.9,<1")
    return str(shutil.which("uv", path=places))


def install(requirements: str) -> None:
    """Bring the environment up to a locked list, unless it is there already."""
    lock = ROOT / "requirements" / f"{requirements}.txt"
    recipe = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    stamp = ENVIRONMENT / f"{requirements}-{hashlib.sha256(recipe).hexdigest()[:16]}.stamp"
    if stamp.exists():
        return
    uv = find_uv()
    if not (ENVIRONMENT / "pyvenv.cfg").exists():
        call(uv, "venv", "--quiet", "--python", sys.executable, str(ENVIRONMENT))
    print("Installing the dependencies…", file=sys.stderr)
    installer = (uv, "pip", "install", "--quiet", "--compile-bytecode", "-p", str(ENVIRONMENT))
    call(*installer, "--require-hashes", "--requirements", str(lock))
    call(*installer, "--no-deps", "--reinstall", "--editable", ".")
    call(program("python"), "-m", "compileall", "-q", "src")
    for old in ENVIRONMENT.glob(f"{requirements}-*.stamp"):
        old.unlink()
    stamp.touch()


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets)
        sys.exit("Tallydeck needs Python 3.11 or later.")
    install("app")
    command = [program("python"), "-m", "tallydeck", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(command[0], command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


if __name__ == "__main__":
    main()
