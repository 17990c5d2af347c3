"""Work on several cores comes back whole and in order."""

import os
import signal
import time

import pytest

from fairquiz.system import workers


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    if not hasattr(os, "fork"):
        pytest.skip("workers are forked")
    monkeypatch.setattr(workers, "cores", lambda: 2)


def test_results_keep_their_order_when_tasks_are_uneven_and_large():
    def work(n):
        time.sleep(0.05 * (n % 17 == 0))
        return n, os.getpid(), b"x" * 200_000

    results = list(workers.mapped(work, range(60), 2))
    assert [n for n, _, _ in results] == list(range(60))
    assert len({pid for _, pid, _ in results} - {os.getpid()}) == 2


def test_the_first_error_in_order_is_the_one_raised():
    def work(n):
        time.sleep(0.1 * (n == 1))
        if n:
            raise ValueError(n)

    with pytest.raises(ValueError, match="1"):
        list(workers.mapped(work, range(9), 2))


def test_a_killed_worker_is_an_error_and_no_hang():
    with pytest.raises(OSError, match="a worker was stopped"):
        list(workers.mapped(lambda n: n == 3 and os.kill(os.getpid(), signal.SIGKILL), range(9), 2))
