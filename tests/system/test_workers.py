"""Work on several cores comes back whole and in order."""

import os
import sys
import time

import pytest

from fairquiz.errors import InputError, Place
from fairquiz.messages import Message, worded
from fairquiz.system import workers


@pytest.fixture(autouse=True, params=["forked", "spawned"])
def two_workers(request, monkeypatch):
    if request.param == "forked" and sys.platform != "linux":
        pytest.skip("only Linux forks")
    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(workers, "can_fork", lambda: request.param == "forked")
    monkeypatch.setattr(workers, "_SHARES_TO_SPAWN", 1)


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
        list(workers.mapped(lambda n: n == 3 and os._exit(1), range(9), 2))


def test_an_input_error_keeps_its_place_and_its_languages():
    def work(n):
        raise InputError(Message("cli-errors.bad draws", most=7), Place("sum.yaml", 3))

    with pytest.raises(InputError) as here:
        work(0)
    with pytest.raises(InputError) as there:
        list(workers.mapped(work, range(4), 2))
    assert there.value.place == ("sum.yaml", 3)
    assert worded(there.value, "ko", "page") == worded(here.value, "ko", "page")
