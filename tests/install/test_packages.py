"""The wheel, and installs from it and from a git URL."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from io import BytesIO
from time import sleep
from zipfile import ZipFile

import httpx2
import pytest
from pypdf import PdfReader

from run import ROOT
from tallydeck import Klondike
from tallydeck.catalogue import solve
from tallydeck.games.betsy_ross import BetsyRoss
from tallydeck.kernels.budget import Budget
from tests.app.calls import address, do, ok, open_solitaire, open_war
from tests.install.installs import (
    UNPRIVILEGED,
    lend_kernels,
    new_environment,
    output,
    set_writable,
    tracked,
    uv,
)
from tests.positions import play

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sets up a user as Linux does")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The tracked files as they are now, committed."""
    folder = tmp_path_factory.mktemp("repository")
    for name in tracked():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    settings = ["-c", "user.name=Test", "-c", "user.email=test@localhost"]
    for step in (["init"], ["add", "--force", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        output("git", *settings, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built by way of the source distribution."""
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--python", sys.executable, "--out-dir", folder, repository)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def dependencies(tmp_path_factory):
    """The locked list alone, read-only. Installs share it, so its bytecode is compiled once."""
    folder = tmp_path_factory.mktemp("dependencies")
    packages = new_environment(folder)
    uv("pip", "install", "-p", folder, "--require-hashes", "-r", ROOT / "requirements" / "app.txt")
    set_writable(folder, False)
    yield packages
    set_writable(folder, True)


@pytest.fixture
def source(request, repository):
    if request.param == "git":
        return f"git+{repository.as_uri()}"
    return request.getfixturevalue("wheel")


@pytest.fixture
def installed(source, dependencies, tmp_path, tmp_path_factory):
    """The command of a read-only install, and how to run it with no browser and a new home."""
    folder, home = tmp_path / "Zoë’s 100% programs", tmp_path / "Zoë’s 100% home"
    packages = new_environment(folder)
    uv("pip", "install", "-p", folder, "--no-deps", "--link-mode", "copy", source)
    (packages / "dependencies.pth").write_text(str(dependencies), "utf-8")
    home.mkdir()
    lend_kernels(packages / "tallydeck", home / ".cache" / "tallydeck")
    set_writable(folder, False)
    assert subprocess.run([*UNPRIVILEGED, "touch", packages / "tallydeck" / "new"]).returncode
    variables = {
        "HOME": str(home),
        "PATH": "",
        "LANG": "C.UTF-8",
        "PYTHONPYCACHEPREFIX": str(tmp_path_factory.getbasetemp() / "bytecode"),
        # Text that is read in the system's own encoding would come out wrong on Windows.
        "PYTHONWARNDEFAULTENCODING": "1",
    }
    yield [*UNPRIVILEGED, folder / "bin" / "tallydeck"], {"cwd": home, "env": variables}
    set_writable(tmp_path, True)


@contextmanager
def serving(command, options):
    with subprocess.Popen(
        [*command, "serve", "--port", "0"],
        stderr=subprocess.PIPE,
        encoding="utf-8",
        process_group=0,
        **options,
    ) as server:
        try:
            said = ""
            while "No browser opened" not in said:
                line = server.stderr.readline()
                assert line, said
                said += line
            url = re.search(r"ready at (\S+)", said)[1]
            with httpx2.Client(base_url=url, timeout=120, trust_env=False) as client:
                yield client
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)
        said += server.stderr.read()
        assert "Traceback" not in said
        assert not re.search(r"/tallydeck/\S+ EncodingWarning", said), said


def once_warm(client, table, question):
    while (answer := client.get(f"{address(table)}/{question}")).json().get("code") == "warming_up":
        sleep(0.3)
    return ok(answer)


def text_of(pdf):
    return PdfReader(BytesIO(pdf)).pages[0].extract_text()


def test_the_wheel_carries_every_tracked_file_of_the_package(wheel):
    with ZipFile(wheel) as archive:
        carried = {f"src/{name}": archive.read(name) for name in archive.namelist()}
    names = tracked("src/tallydeck")
    assert any(name.endswith(".npz") for name in names)
    assert [name for name in names if carried.get(name) != (ROOT / name).read_bytes()] == []


@pytest.mark.parametrize("source", ["wheel", "git"], indirect=True)
def test_a_read_only_install_serves_solves_coaches_and_prints(installed):
    command, options = installed
    home = options["cwd"]
    with serving(command, options) as client:
        page = client.get("/").text
        assert "Calculation" in page
        for path in re.findall(r'"(/static[^"]+)"', page) or [None]:
            assert client.get(path).status_code == 200
        assert len(open_war(client)["seats"]) == 2
        assert "Klondike" in text_of(client.get("/print/rules.pdf?game=klondike").content)
        for game in ("calculation", "klondike"):
            table = do(client, open_solitaire(client, game, number=141), "solver", "coach")
            assert once_warm(client, table, "verdict") == {"verdict": "winnable"}
            advice = once_warm(client, table, "advice")
            assert 0 < advice["chances"][advice["move"]] <= 1
    assert (home / ".local/share/tallydeck/tallydeck.sqlite3").is_file()

    output(*command, "print", "rules", "calculation", "--out", "rules.pdf", **options)
    assert "Calculation" in text_of((home / "rules.pdf").read_bytes())
    game = Klondike()
    solved = output(*command, "solve", "klondike", "-", input=game.deal(141), **options)
    verdict, moves = solved.split(maxsplit=1)
    assert verdict == "winnable"
    assert game.outcome(play(game, game.start(game.deal(141)), moves)) == "won"


@pytest.mark.parametrize("source", ["wheel"], indirect=True)
def test_with_nowhere_to_write_it_still_solves_and_says_why_it_cannot_serve(installed):
    command, options = installed
    set_writable(options["cwd"], False)
    game = BetsyRoss()
    deal = game.deal(1)
    solved = output(*command, "solve", "betsy-ross", "-", input=deal, **options)
    assert solved.split()[0] == solve(game, game.start(deal), Budget()).verdict
    refused = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert refused.returncode == 2
    assert re.search(r"^tallydeck: cannot use .*: Permission denied", refused.stderr, re.M)
    assert "Traceback" not in refused.stderr


@pytest.mark.parametrize("system", ["windows", "aarch64-apple-darwin", "x86_64-apple-darwin"])
def test_no_system_needs_a_compiler_for_the_locked_list(system, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "13.0")
    wanted = ["--python-platform", system, "--python-version", "3.13", "--only-binary", ":all:"]
    lock = ROOT / "requirements" / "app.txt"
    pinned = uv("pip", "compile", "--python", sys.executable, *wanted, lock)
    assert "numba==" in pinned
