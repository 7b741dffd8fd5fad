"""A study on one core and on two, and its memory: `python -m benchmarks.study_scaling`."""

import os
import subprocess
import sys
from time import perf_counter

STUDY = [sys.executable, "-m", "tallydeck", "study"]
LOOP = [sys.executable, "-c", "sum(n * n % 7 for n in range(60_000_000))"]


def run(*commands: list[str]) -> tuple[float, float]:
    """All at once: the seconds, and the megabytes of the largest process."""
    began = perf_counter()
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    ends = [os.wait4(process.pid, 0) for process in processes]
    assert not any(status for _, status, _ in ends)
    return perf_counter() - began, max(usage.ru_maxrss for _, _, usage in ends) / 1024


def main() -> None:
    alone, together = run(LOOP)[0], run(LOOP, LOOP)[0]
    print(f"baseline: two plain loops do {2 * alone / together:.2f} times the work of one")
    calculation = [*STUDY, "calculation-winnable", "--seed", "2", "--deals", "40000"]
    one, two = (run([*calculation, "--jobs", jobs])[0] for jobs in "12")
    print(f"40,000 Calculation deals: {one:.1f} s and {two:.1f} s, or {one / two:.2f} times")
    for deals in ("3000", "300000"):
        _, megabytes = run([*STUDY, "patience-sorting", "--deals", deals])
        print(f"{deals} deals of patience: {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
