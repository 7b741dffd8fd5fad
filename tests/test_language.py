"""The catalogues, and the language of replies and of the command."""

import os
import re
import subprocess
import sys
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from tallydeck import Klondike
from tallydeck.language.catalogues import ENGLISH, LANGUAGES, for_scripts, path_of
from tools.translate import PACKAGE, messages


@pytest.fixture(params=sorted(LANGUAGES.keys() - {ENGLISH}))
def code(request):
    return request.param


@pytest.fixture
def catalogue(code):
    with path_of(code).open("rb") as file:
        return [message for message in read_po(file) if message.id]


def pairs(catalogue):
    for each in catalogue:
        plural = each.pluralizable
        yield from zip(each.id, each.string, strict=True) if plural else [(each.id, each.string)]


def names(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_is_translated(catalogue):
    def keys(found):
        return {
            (m.context, m.id, frozenset(place for place, _ in m.locations)) for m in found if m.id
        }

    assert keys(catalogue) == keys(messages()), "run tools/translate.py"
    assert [english for english, other in pairs(catalogue) if not other] == []
    assert [each.id for each in catalogue if each.fuzzy] == []


def test_a_translation_has_the_same_values_and_tags(catalogue):
    for english, other in pairs(catalogue):
        assert names(other) - {"count"} == names(english) - {"count"}, english
        assert sorted(re.findall("<[^>]*>", other)) == sorted(re.findall("<[^>]*>", english))


def test_no_translation_can_end_an_attribute(catalogue):
    in_pages = [m for m in catalogue if any(place.endswith("html") for place, _ in m.locations)]
    assert [text for _, text in pairs(in_pages) if '"' in re.sub("<[^>]*>", "", text)] == []


def test_the_extractor_misses_no_message_in_a_script(code):
    marked = {
        text
        for script in PACKAGE.rglob("*.js")
        for text in re.findall(r'\b(?:_|N_|ngettext)\(\s*"([^"\\]+)"', script.read_text("utf-8"))
    }
    assert len(marked) > 300
    assert marked - for_scripts(code)["messages"].keys() == set()


def test_the_command_speaks_the_users_language_and_its_results_do_not():
    def run(*arguments, language="es_MX.UTF-8"):
        variables = os.environ | {"TALLYDECK_LANGUAGE": "", "LANGUAGE": "", "LC_ALL": language}
        command = [sys.executable, "-m", "tallydeck", *arguments]
        return subprocess.run(command, env=variables, capture_output=True, encoding="utf-8")

    assert "Juegos de cartas" in run("--help").stdout
    assert "el juego debe ser" in run("deal", "snap", "--seed", "1").stderr
    replay = ("replay", "klondike", "--deal", Klondike().deal(1), "--moves", "d")
    assert run(*replay).stdout == run(*replay, language="C").stdout == "playing\n"
