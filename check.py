"""Run every check: `python3 check.py`. It fetches what it lacks, given Python, git and Node.

`--quick` runs the linters and the quickest tests. Other arguments go to pytest, which runs alone.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from run import ROOT, TOOLS, call, install, program

QUICK_TESTS = (
    *("tests/rules", "tests/store", "tests/test_docs.py", "tests/test_language.py"),
    *("tests/test_public_face.py", "-k", "not postgres"),
)
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FIREFOXES = (
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:/Program Files/Mozilla Firefox/firefox.exe",
    str(TOOLS / "firefox" / "bin" / "firefox"),
)


def first_of(*programs: str) -> str | None:
    return next(filter(None, map(shutil.which, programs)), None)


def find_browser() -> str | None:
    """A Chromium on this machine. With none, the tests use Playwright's own."""
    return os.environ.get("TALLYDECK_BROWSER") or first_of(*_CHROMIUMS)


def find_firefox() -> str | None:
    return os.environ.get("TALLYDECK_FIREFOX") or first_of(*_FIREFOXES)


def find_webkit() -> str | None:
    """WebKitGTK's driver, if there is also a virtual screen for it."""
    return first_of("Xvfb") and first_of("WebKitWebDriver")


def find_voice() -> Path | None:
    """The module by which Speech Dispatcher speaks with eSpeak NG."""
    return next(Path("/usr").glob("lib*/speech-dispatcher-modules/sd_espeak-ng"), None)


def find_postgres() -> Path | None:
    """The folder of PostgreSQL's server programs. Debian keeps it off the PATH."""
    folders = [*Path("/usr/lib/postgresql").glob("*/bin"), TOOLS / "postgresql" / "bin"]
    found = shutil.which("initdb", path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    return Path(found).resolve().parent if found else None


def fetch_from_debian(*packages: str) -> None:
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        fonts = "fonts-dejavu-core", "fonts-roboto-unhinted"
        for step in (["update"], ["install", "-y", "--no-install-recommends", *packages, *fonts]):
            command = ["apt-get", "-qq", *step]
            subprocess.run(command, env=quietly, stdout=subprocess.DEVNULL, check=False)


def fetch_from_conda(package: str) -> None:
    if conda := first_of("micromamba", "mamba", "conda"):
        wanted = ("--override-channels", "--channel", "conda-forge", package)
        call(conda, "create", "--quiet", "--yes", "--prefix", str(TOOLS / package), *wanted)


def fetch_programs() -> None:
    found = {
        "chromium-headless-shell": find_browser(),
        "firefox-esr": find_firefox(),
        "postgresql": find_postgres(),
        "webkit2gtk-driver": find_webkit(),
        "xvfb": first_of("Xvfb"),
        "speech-dispatcher": first_of("speech-dispatcher"),
        "speech-dispatcher-espeak-ng": find_voice(),
    }
    fetch_from_debian(*(package for package, place in found.items() if not place))
    if not find_browser():
        call(program("playwright"), "install", "chromium")
    for package, find in {"firefox": find_firefox, "postgresql": find_postgres}.items():
        if not find():
            fetch_from_conda(package)
        if not find():
            sys.exit(f"The checks need {package}: install it, or micromamba to fetch it.")
    if sys.platform == "linux" and not find_webkit():
        sys.exit("The checks need WebKitWebDriver and Xvfb: install webkit2gtk-driver and xvfb.")
    if sys.platform == "linux" and not find_voice():
        sys.exit("The checks need a voice: install speech-dispatcher and its espeak-ng module.")


def find_actionlint() -> str | None:
    return first_of("actionlint", str(TOOLS / "actionlint" / "bin" / "actionlint"))


def lint_workflows() -> list[str]:
    if not find_actionlint():
        fetch_from_conda("actionlint")
    if actionlint := find_actionlint():
        return failures_of([actionlint, *map(str, ROOT.glob(".github/workflows/*.yml"))])
    return ["actionlint is missing: install it, or micromamba to fetch it"]


def failures_of(*checks: list[str]) -> list[str]:
    failed = []
    for check in checks:
        name = " ".join(check).replace(program("") + os.sep, "")
        print(f"== {name}", flush=True)
        if subprocess.run(check, cwd=ROOT, check=False).returncode:
            failed.append(name)
    return failed


def lint(npm: str) -> list[str]:
    in_tools = [npm, "--prefix", "tools", "--silent"]
    call(*in_tools, "ci", "--no-audit", "--no-fund")
    return failures_of(
        [program("ruff"), "check"],
        [program("ruff"), "format", "--check"],
        [program("mypy")],
        [program("lint-imports")],
        [program("python"), "tools/describe_api.py"],
        *([*in_tools, "run", f"lint:{what}"] for what in ("format", "types", "scripts", "styles")),
    )


def main() -> None:
    if not (npm := shutil.which("npm")):
        sys.exit("The checks need Node.js, with npm.")
    install("checks")
    pytest = [program("pytest"), "-q", "--numprocesses", "2", "--dist", "worksteal"]
    if sys.argv[1:] == ["--quick"]:
        failed = lint(npm) + failures_of([*pytest, *QUICK_TESTS])
    else:
        with ThreadPoolExecutor() as aside:
            print("Compiling the solvers and coaches...", file=sys.stderr)
            compiled = aside.submit(call, program("python"), "-m", "tallydeck.jobs.warm_up")
            fetch_programs()
            failed = [] if sys.argv[1:] else lint(npm) + lint_workflows()
            if not sys.argv[1:]:  # Its slow steps are kept, so each test process builds it quickly.
                failed += failures_of([sys.executable, "make_site.py", str(TOOLS / "built-site")])
            compiled.result()
        failed += failures_of([*pytest, *sys.argv[1:]])
    if failed:
        sys.exit("Failed: " + "; ".join(failed))


if __name__ == "__main__":
    main()
