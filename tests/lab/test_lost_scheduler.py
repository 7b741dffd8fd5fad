import json
import subprocess
import sys
from time import sleep

import pytest

from tallydeck import study

CLUSTER = """
import logging, sys
from distributed import LocalCluster

cluster = LocalCluster(
    n_workers=1, threads_per_worker=1, processes=False, protocol="tcp://", host="127.0.0.1",
    dashboard_address=None, silence_logs=logging.CRITICAL,
)
print(cluster.scheduler_address, flush=True)
sys.stdin.read()
"""


@pytest.fixture
def cluster():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", CLUSTER], **pipes) as process:
        yield process
        process.kill()


def test_a_study_whose_scheduler_stops_says_so_and_keeps_its_progress(cluster, tmp_path):
    address = cluster.stdout.readline().strip()
    flags = ["study", "patience-sorting", "--deals", "9000000", "--out", str(tmp_path)]
    command = [sys.executable, "-m", "tallydeck", *flags, "--scheduler", address]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as first:
        while not list(tmp_path.glob("progress-*.json")) and first.poll() is None:
            sleep(0.02)
        (progress,) = tmp_path.glob("progress-*.json")
        saved, _ = json.loads(progress.read_bytes())
        cluster.kill()
        (said,) = first.communicate(timeout=60)[1].splitlines()
    assert (first.returncode, f"the scheduler {address} has stopped" in said) == (2, True)
    done, (tally,) = json.loads(progress.read_bytes())
    assert done >= saved > 0
    assert tally == study("patience-sorting", deals=sum(tally.values()))[0].counts
