import json
import os
import socket
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from tallydeck import Calculation, Klondike, War
from tallydeck.catalogue import SOLITAIRES
from tallydeck.web.server import listening
from tests.positions import recorded_wins

DECKS = "9S 4H 3♦ 3C\n6C 6D 10H AS\n"


def tallydeck(*arguments, stdin=b""):
    command = [sys.executable, "-m", "tallydeck", *map(str, arguments)]
    environment = os.environ | {"PYTHONUTF8": "1"}
    done = subprocess.run(command, input=stdin, capture_output=True, env=environment, timeout=60)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def results(*arguments, stdin=b""):
    status, out, err = tallydeck(*arguments, "--json", stdin=stdin)
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def test_version():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert tallydeck("--version") == (0, f"tallydeck {project['project']['version']}\n", "")


def test_deal():
    deals = results("deal", "klondike", "--seed", 7, "--count", 2)
    assert [line["deal"] for line in deals] == [Klondike().deal(7), Klondike().deal(8)]
    plain = tallydeck("deal", "calculation", "--seed", 0, "--no-starters")[1]
    assert plain == Calculation(starters=False).deal(0) + "\n"
    (war,) = results("deal", "war", "--seed", 7, "--players", 3, "--deck", "challenge")
    assert war["deal"] == War(players=3, deck="challenge").deal(7).splitlines()


@pytest.mark.parametrize("win", recorded_wins()[::8])
def test_replay(win):
    command = ["replay", win["game"], *win["options"].split(), "--deal", win["deal"], "--moves"]
    assert results(*command, win["moves"]) == [{"outcome": "won"}]
    assert results(*command, "") == [{"outcome": "playing"}]


def test_war_check():
    command = ["war", "check", "wild", "--cards", "9S 9H 4C", "--expression"]
    assert results(*command, "(4-9)/9") == [{"value": "-5/9"}]
    assert results(*command, "-9+9+4") == [{"value": "4"}]
    assert len(results(*command, "9^9^4")[0]["value"]) == 6261


@pytest.mark.parametrize("variant", ["wild", "reverse-wild"])
def test_war_check_accepts_what_war_best_prints(variant):
    lines = results("war", "best", variant, "-", stdin=b"9S 9H 9C\n\nas, 6d, 8c\n")
    assert [(line["cards"], line["proved"]) for line in lines] == [
        ("9S 9H 9C", True),
        ("AS 6D 8C", True),
    ]
    for line in lines:
        check = ["war", "check", variant, "--cards", line["cards"], "--expression"]
        assert results(*check, line["expression"]) == [{"value": line["value"]}]


def test_the_referee_says_when_a_wild_hand_is_not_proved_best():
    decks = b"2S 3S 4S 5S\n9S 9C 9H 8S\n"
    (three,), (four,) = (
        results("war", "referee", variant, "-", stdin=decks)
        for variant in ("wild", "advanced-wild")
    )
    assert (three["winners"], three["proved"], four["proved"]) == ([2], True, False)


@pytest.mark.parametrize(
    "content",
    [
        DECKS.encode(),
        DECKS.replace("\n", "\r\n").encode("utf-8-sig"),
        DECKS.replace(" ", "\t").encode("utf-16"),
        ("sep=;\n# Tuesday’s game\n;;;\n" + DECKS.replace(" ", ";").replace("♦", "d")).encode(
            "cp1252"
        ),
    ],
)
def test_war_referee_reads_files_as_people_save_them(tmp_path, content):
    verdict = [{"prisoners": [4, 4], "unclaimed": 0, "winners": [1, 2], "proved": True}]
    (path := tmp_path / "decks.txt").write_bytes(content)
    assert results("war", "referee", "addition", path) == verdict
    assert results("war", "referee", "addition", "-", stdin=content) == verdict


def test_war_referee_plays_the_best_expression():
    command = ["war", "referee", "wild", "-", "--ops", "basic"]
    (verdict,) = results(*command, stdin=b"AS 4H 9C 2S\n2S 3H 7C 2S\nAS AH AC 2S")
    assert verdict == {"prisoners": [9, 0, 0], "unclaimed": 3, "winners": [1], "proved": True}


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["deal", "poker", "--seed", 1], f'{", ".join(SOLITAIRES)} or war, not "poker"'),
        (["deal", "klondike", "--seed", -1], "--seed: a deal number"),
        (["deal", "klondike", "--seed", 2**64 - 1, "--count", 2], "--seed: a deal number"),
        (["deal", "klondike", "--seed", 1, "--piles", 3], "--piles is not an option of klondike"),
        (["deal", "klondike", "--seed", 1, "--passes", "²"], "passes must be"),
        (["deal", "klondike"], "--seed"),
        (["replay", "klondike", "--deal", "AS XX"], '--deal: card 2, "XX"'),
        (
            ["replay", "klondike", "--deal", Klondike().deal(1), "--moves", "d d fS-t1"],
            'move 3, "fS-t1": There is no card',
        ),
        (["war", "check", "wild", "--cards", "3S 4H", "--expression", "3"], "--cards: the number"),
        (["war", "best", "wild", "-"], "standard input: there is no hand"),
        (["war", "best", "product", "-"], "Only wild"),
        (["war", "check", "addition", "--cards", "3 4", "--expression", "3+4"], "Only wild"),
        (["war", "referee", "basic", "-"], "standard input: a War needs 2 to 8 decks"),
        (["war", "referee", "basic", "no-such-file"], "no-such-file: cannot be read"),
        (["serve", "--port", 0, "--database", "nonsense"], "takes a URL like"),
    ],
)
def test_bad_input_names_the_place_and_the_cause(arguments, complaint):
    status, out, err = tallydeck(*arguments)
    assert (status, out) == (2, "")
    assert complaint in err
    assert "Traceback" not in err


def test_a_port_in_use_is_explained_and_nothing_is_created(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, err = tallydeck("serve", "--port", port, "--data", tmp_path / "data")
    assert (status, f"port {port} is in use" in err) == (2, True)
    assert not (tmp_path / "data").exists()


def test_when_the_usual_port_is_in_use_the_next_free_one_serves(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(listening, "USUAL_PORT", taken.getsockname()[1])
        with closing(listening.listen("127.0.0.1", None)) as listener:
            assert listener.getsockname()[1] > listening.USUAL_PORT


@pytest.mark.skipif(sys.platform != "linux", reason="sets the data folder as Linux does")
def test_the_bare_command_serves_from_the_data_folder_and_opens_a_browser(tmp_path):
    browser = tmp_path / "browser.py"
    browser.write_text(
        "import sys, urllib.request\nprint(urllib.request.urlopen(sys.argv[1]).status, flush=True)"
    )
    variables = {"XDG_DATA_HOME": str(tmp_path), "BROWSER": f"{sys.executable} {browser} %s"}
    with subprocess.Popen(
        [sys.executable, "-m", "tallydeck"], stdout=subprocess.PIPE, env=os.environ | variables
    ) as process:
        try:
            assert process.stdout.readline() == b"200\n"
        finally:
            process.terminate()
    assert (tmp_path / "tallydeck" / "tallydeck.sqlite3").exists()


def test_help_loads_no_heavy_library():
    code = "import sys, tallydeck.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "typer" in loaded.split()
    assert not {"fastapi", "sqlalchemy", "lark", "uvicorn"} & set(loaded.split())
