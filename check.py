"""Run every check: `python3 check.py`. It fetches what it lacks, given Python, git and Node.

Arguments go to pytest, and then only pytest runs.
"""

import os
import shutil
import subprocess
import sys

from run import ROOT, call, install, program

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def find_browser() -> str | None:
    """A Chromium on this machine. With none, the tests use Playwright's own."""
    return os.environ.get("TALLYDECK_BROWSER") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )


def fetch_browser() -> None:
    if not find_browser() and shutil.which("apt-get") and os.geteuid() == 0:
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "--yes", "chromium"]):
            subprocess.run(["apt-get", "-qq", *step], env=quietly, check=False)
    if not find_browser():
        call(program("playwright"), "install", "chromium")


def main() -> None:
    if not (npm := shutil.which("npm")):
        sys.exit("The checks need Node.js, with npm.")
    install("checks")
    fetch_browser()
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
