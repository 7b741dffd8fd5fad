"""Run every check: `python3 check.py`. It fetches what it lacks, given Python, git and Node.

Arguments go to pytest, and then only pytest runs.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from run import ROOT, TOOLS, call, install, program

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def find_browser() -> str | None:
    """A Chromium on this machine. With none, the tests use Playwright's own."""
    return os.environ.get("TALLYDECK_BROWSER") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )


def find_postgres() -> Path | None:
    """The folder of PostgreSQL's server programs. Debian keeps it off the PATH."""
    folders = [*Path("/usr/lib/postgresql").glob("*/bin"), TOOLS / "postgres" / "bin"]
    found = shutil.which("initdb", path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    return Path(found).resolve().parent if found else None


def fetch_from_debian(package: str) -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "--yes", package]):
            subprocess.run(["apt-get", "-qq", *step], env=quietly, check=False)


def fetch_postgres() -> None:
    if not find_postgres():
        fetch_from_debian("postgresql")
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if not find_postgres() and conda:
        wanted = ("--override-channels", "--channel", "conda-forge", "postgresql")
        call(conda, "create", "--quiet", "--yes", "--prefix", str(TOOLS / "postgres"), *wanted)
    if not find_postgres():
        sys.exit("The checks need PostgreSQL's initdb on the PATH, or micromamba to fetch it.")


def fetch_browser() -> None:
    if not find_browser():
        fetch_from_debian("chromium-headless-shell")
    if not find_browser():
        call(program("playwright"), "install", "chromium")


def main() -> None:
    if not (npm := shutil.which("npm")):
        sys.exit("The checks need Node.js, with npm.")
    install("checks")
    fetch_browser()
    fetch_postgres()
    print("Compiling the solvers and coaches…", file=sys.stderr)
    call(program("python"), "-m", "tallydeck.play.warming")
    checks = [[program("pytest"), "-q", "--numprocesses", "2", *sys.argv[1:]]]
    if not sys.argv[1:]:
        call(npm, "ci", "--silent", "--no-audit", "--no-fund")
        checks[:0] = [
            [program("ruff"), "check"],
            [program("ruff"), "format", "--check"],
            [program("mypy")],
            [program("lint-imports")],
            [npm, "exec", "--no", "--", "biome", "ci", "--error-on-warnings"],
            [npm, "exec", "--no", "--", "tsc"],
        ]
    failed = []
    for check in checks:
        name = " ".join(check).replace(program("") + os.sep, "")
        print(f"== {name}", flush=True)
        if subprocess.run(check, cwd=ROOT, check=False).returncode:
            failed.append(name)
    if failed:
        sys.exit("Failed: " + "; ".join(failed))


if __name__ == "__main__":
    main()
