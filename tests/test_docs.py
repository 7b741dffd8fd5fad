"""The manual's commands run, and its links lead somewhere. Its Python runs as doctests."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from run import ROOT
from tallydeck.store.database import Database, default_url

PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/**/*.md"))]


def blocks(page):
    return re.findall(r"^```sh\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def test_links_lead_to_files_and_headings():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
        return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}

    links = [(p, link) for p in PAGES for link in re.findall(r"\]\((.*?)\)", p.read_text("utf-8"))]
    assert len(links) > 50
    for page, link in links:
        if not link.startswith("https:"):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (page, link)


def test_the_index_lists_every_page():
    index = ROOT / "docs" / "README.md"
    listed = {index.parent / name for name in re.findall(r"\]\((.*?)\)", index.read_text("utf-8"))}
    assert set(ROOT.glob("docs/**/*.md")) - listed == {index}


def test_every_page_that_a_file_of_the_repository_names_exists():
    command = ["git", "grep", "-I", "-o", "-E", r"docs/[A-Za-z0-9_/-]+\.(md|png|svg)"]
    found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    mentions = [line.rsplit(":", 1) for line in found.stdout.splitlines()]
    assert any(file.endswith(".py") for file, _ in mentions)
    assert [(file, page) for file, page in mentions if not (ROOT / page).exists()] == []


def test_the_modules_that_the_manual_runs_exist():
    named = {
        m for page in PAGES for m in re.findall(r"python -m ([\w.]+)", page.read_text("utf-8"))
    }
    assert len(named) > 10
    for module in named:
        path = ROOT / ("src" if module.startswith("tallydeck") else "") / module.replace(".", "/")
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), module


EXAMPLES = [(p.name, block) for p in PAGES for block in blocks(p) if block.startswith("tallydeck")]


@pytest.mark.skipif(os.name != "posix", reason="needs bash")
@pytest.mark.parametrize(("page", "block"), EXAMPLES, ids=[page for page, _ in EXAMPLES])
def test_an_example_of_the_command_runs(request, tmp_path, page, block):
    programs = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    Database(url := default_url(tmp_path / "FOLDER")).close()
    variables = {"PATH": programs, "TALLYDECK_DATABASE": "" if "--data" in block else url}
    if "postgresql:" in block:
        url = request.getfixturevalue("postgres").new_database()
        block = re.sub(r"postgresql:\S+", f"'{url}'", block)
    command = ["bash", "-e", "-o", "pipefail", "-c", block]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | variables, capture_output=True)
    assert done.returncode == 0, done.stderr
