from collections import Counter
from itertools import combinations
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tallydeck.classroom.pairing import Constraints, make_tables


def test_29_make_13_pairs_and_a_trio_with_new_partners_for_eight_games():
    devices, earlier = [(str(n),) for n in range(29)], []
    for game in range(8):
        tables = make_tables(devices, Constraints(earlier=earlier), Random(game))
        assert Counter(map(len, tables)) == {2: 13, 3: 1}
        earlier += tables
    assert set(Counter(frozenset(p) for t in earlier for p in combinations(t, 2)).values()) == {1}
    assert set(Counter(pupil for t in earlier if len(t) == 3 for pupil in t).values()) == {1}


@given(
    st.integers(0, 9),
    st.integers(0, 2),
    st.lists(st.tuples(*[st.sampled_from("012345678a")] * 2)),
    st.randoms(),
)
def test_everybody_plays_once_and_those_kept_apart_never_meet(singles, shared, barred, dice):
    devices = [(str(n),) for n in range(singles)] + [("a", "b"), ("c", "d")][:shared]
    apart = {one: [other for first, other in barred if first == one] for one, _ in barred}
    tables = make_tables(devices, Constraints(apart), dice)
    assert sorted(sum(tables, ())) == sorted(sum(devices, ()))
    assert all(any(set(device) <= set(table) for table in tables) for device in devices)
    assert not any({a, b} <= set(table) for table in tables for a, b in barred if a != b)
