import csv
import json
import os
import signal
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb
from time import sleep

import pytest
from distributed import Client, LocalCluster

from tallydeck import BadInput, Calculation, War, study
from tallydeck.coaches.war import choose_move
from tallydeck.games.war import VARIANTS
from tallydeck.games.war.decks import DECKS
from tallydeck.lab import estimates, patience, tips, war
from tallydeck.lab.running import Request, run
from tallydeck.lab.studies import STUDIES
from tests.app.test_cli import results, tallydeck


def test_intervals_hold_the_truth_about_19_times_in_20():
    for chance in (0.05, 0.5, 0.82):
        held = sum(
            comb(200, k) * chance**k * (1 - chance) ** (200 - k)
            for k in range(201)
            if estimates.wilson(k, 200)[0] <= chance <= estimates.wilson(k, 200)[1]
        )
        assert 0.93 < held < 0.975
    assert estimates.mean({"1": 5, "3": 5}) == pytest.approx(
        (2, 2 - 2.262 / 3, 2 + 2.262 / 3), 1e-3
    )


def test_unknown_deals_stay_in_the_count_and_widen_the_interval():
    [hasty], [patient] = (study("klondike-winnable", deals=400, effort=n) for n in (40, 50_000))
    assert (hasty.deals, hasty.counts["unknown"] > 200) == (400, True)
    assert hasty.low < patient.low < 0.8195 < patient.high < hasty.high


def test_patience_piles_are_the_longest_rise_in_every_order_of_seven():
    assert all(patience.piles(p) == patience.longest_rise(p) for p in permutations(range(7)))
    [found] = study("patience-sorting", deals=4000, cards=5)
    assert found.low < sum(map(patience.piles, permutations(range(5)))) / 120 < found.high


def test_ties_are_counted_exactly():
    ties = {each.arm: each for each in study("war-ties")}
    assert list(ties) == list(VARIANTS)
    assert all(each.exact and each.low == each.high for each in ties.values())
    assert [round(ties[name].estimate, 3) for name in ("basic", "addition", "subtraction")] == [
        0.1,
        0.068,
        0.126,
    ]
    game = War("integer-product", deck="challenge")
    hands = Counter(war.worth(game, hand) for hand in permutations(DECKS["challenge"], 2))
    [found] = study("war-ties", arms="integer-product", deck="challenge")
    assert found.estimate == pytest.approx(
        float(sum(Fraction(n, hands.total()) ** 2 for n in hands.values()))
    )
    low, high = estimates.share(
        war.SampledTies(War("reverse-wild", ops="basic")).tally(1, 0, 1500)
    )[1:]
    assert low < ties["reverse-wild"].estimate < high


@pytest.mark.parametrize(("deck", "ranks"), [("standard", 10), ("twelve", 12)])
def test_a_hidden_card_is_any_card_of_the_deck(deck, ranks):
    [ties] = study("war-ties", arms="division", deck=deck)
    [values] = study("war-values", arms="missing-addend", deck=deck)
    assert (ties.estimate, values.estimate) == pytest.approx((1 / ranks, (ranks + 1) / 2))


def test_a_wars_length_is_that_of_playing_it_out():
    for variant, ending in product(("addition", "wild"), ("count", "short")):
        game = War(variant, ending=ending, ops="basic")
        position = game.start(game.deal(3))
        while seats := game.to_act(position):
            view = game.view(position, seats[0])
            position = game.apply(
                position, choose_move(game.variant_rules, view, seats[0], "top"), seats[0]
            )
        assert war.Length(game).outcome(3) == str(game.view(position).skirmish)


def test_each_tip_forbids_what_it_says():
    game = Calculation()
    rest = Counter(card[0] for card in game.deal(1).split()) - Counter("6KT2")
    deal = " ".join([*"6KT2", *rest.elements()])
    position, seen = game.start(deal), []
    for move, tip in [
        ("s-w1", "play-what-fits"),
        ("s-w4", "king-pile"),
        ("s-w2", "early-and-late"),
        ("s-f1", "king-pile"),
    ]:
        seen.append(" ".join(each.move for each in tips.allowed(game.view(position), (tip,))))
        position = game.apply(position, move)
    assert seen == ["s-f3", "s-w4 w1-f3", "s-w2 s-w3 s-w4 w1-f3", "s-f1 s-w1 s-w2 s-w3 w1-f3"]


@pytest.mark.parametrize("name", STUDIES)
def test_every_study_writes_its_table_and_plot(name, tmp_path):
    found = study(name, deals=2, out=tmp_path)
    assert all(each.low <= each.estimate <= each.high for each in found)
    with (tmp_path / f"{name}.csv").open(encoding="utf-8") as file:
        assert [float(row["estimate"]) for row in csv.DictReader(file)] == [
            e.estimate for e in found
        ]
    assert len(json.loads((tmp_path / f"{name}.json").read_text())["arms"]) == len(found)
    assert sorted(path.suffix for path in tmp_path.iterdir()) == [".csv", ".json", ".png"]


def test_the_result_depends_on_the_seed_and_not_on_the_workers():
    flags = ["study", "luck-and-skill", "--deals", 30, "--piles", 3]
    one, three = (results(*flags, "--jobs", jobs) for jobs in (1, 3))
    assert one == three
    assert [row["arm"] for row in sorted(one, key=lambda row: row["estimate"])][2:] == [
        "coach",
        "solver",
    ]
    assert study("patience-sorting", deals=50) != study("patience-sorting", deals=50, seed=2)


@pytest.fixture(scope="module")
def unbroken():
    return study("patience-sorting", deals=150_000)[0].counts


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_study_goes_on_to_the_same_result(ending, tmp_path, unbroken):
    flags = [
        "study",
        "patience-sorting",
        "--deals",
        "150000",
        "--jobs",
        "2",
        "--out",
        str(tmp_path),
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "tallydeck", *flags],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as first:
        while not list(tmp_path.glob("progress-*.json")) and first.poll() is None:
            sleep(0.02)
        first.send_signal(ending)
        assert "Traceback" not in first.communicate(timeout=60)[1]  # Its workers have gone too.
    status, out, err = tallydeck(*flags, "--json")
    assert (status, "Going on from" in err) == (0, True)
    assert json.loads(out)["counts"] == unbroken


def test_a_cluster_that_loses_a_worker_gives_the_same_result():
    request = Request("patience-sorting", {}, 60_000, 1)
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        victim, killed = min(client.run(os.getpid).values()), []

        def kill_midway(done, total):
            if done == total // 3:
                killed.append(os.kill(victim, signal.SIGKILL))

        found = run(request, 1, cluster.scheduler_address, None, kill_midway)
    assert (found, len(killed)) == (run(request, 1, None, None), 1)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("snap", {}, "the study must be"),
        ("war-ties", {"draw": 1}, "draw is not an option of war-ties"),
        ("klondike-winnable", {"draw": 2}, "draw must be 1 or 3"),
        ("patience-sorting", {"deals": 0}, "deals must be"),
        ("war-ties", {"arms": "snap"}, "no arm"),
        ("patience-sorting", {"out": __file__}, "cannot make the folder"),
    ],
)
def test_a_bad_request_says_why(name, options, cause):
    with pytest.raises(BadInput, match=cause):
        study(name, **options)
