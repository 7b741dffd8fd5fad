"""A benchmark of the solvers can be stopped, and taken up again."""

from benchmarks.solver_runs import Journal, Run


def test_a_journal_measures_only_what_it_lacks_even_after_a_line_was_cut_short(tmp_path):
    path, measured = tmp_path / "runs.jsonl", []

    def measure(deal):
        measured.append(deal)
        return [Run("winnable", len(measured), 0)]

    first = Journal(path).each("one game", ["a", "b"], measure)
    path.write_text(path.read_text()[:-5])
    again = Journal(path).each("one game", ["a", "b", "c"], measure)
    assert (measured, again[0]) == (["a", "b", "b", "c"], first[0])
    assert Journal(path).each("one game", ["a", "b", "c"], measure) == again
    Journal(path).each("another", ["a"], measure)
    assert measured[4:] == ["a"]
