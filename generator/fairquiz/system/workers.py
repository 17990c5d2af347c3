"""Mapping a function over a list on several cores."""

import os
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from fairquiz.messages import Message

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

_MOST_WORKERS = 8
_AHEAD = 4
"""How many tasks, for each worker, may be given out beyond the one that is awaited."""


def cores() -> int:
    """How many workers can run.

    Workers are forked, so that they start at once with all that is loaded. That is safe only on
    Linux and without other threads. Elsewhere one process does the work.
    """
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_WORKERS)


def mapped(function: Callable[[T], R], tasks: Sequence[T], most: int) -> Generator[R, None, None]:
    """The results in order, from as many workers as there are cores, but no more than `most`.

    Unlike a pool's, these workers end with a killed parent, and never run far ahead.
    """
    count = min(cores(), len(tasks), most)
    if count < 2:
        yield from map(function, tasks)
        return
    from multiprocessing import get_context

    context = get_context("fork")
    workers = []
    pipes: list[Connection] = []
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            pipes.append(ours)
            workers.append(context.Process(target=_work, args=(function, tasks, pipes, theirs)))
            workers[-1].start()
            theirs.close()
        yield from _gather(pipes, len(tasks))
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _gather(pipes: Sequence["Connection"], total: int) -> Iterator[Any]:
    """Gives each task to whichever worker is free, and yields the results in order."""
    from multiprocessing.connection import wait

    # Two at a time, so that a worker does not wait between them.
    free, given = [*pipes, *pipes], 0
    results: dict[int, Any] = {}
    for awaited in range(total):
        try:
            while True:
                while free and given < min(total, awaited + _AHEAD * len(pipes)):
                    free.pop(0).send(given)
                    given += 1
                if awaited in results:
                    break
                ready = wait(pipes)
                for pipe in (each for each in pipes if each in ready):
                    results.update([pipe.recv()])
                    free.append(pipe)
        except (EOFError, ConnectionError):
            raise OSError(0, Message("files.worker stopped")) from None
        if isinstance(result := results.pop(awaited), Exception):
            raise result
        yield result


def _work(
    function: Callable[[T], R],
    tasks: Sequence[T],
    others: Sequence["Connection"],
    pipe: "Connection",
) -> None:
    for other in others:
        other.close()
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            index = pipe.recv()
            try:
                pipe.send((index, function(tasks[index])))
            except Exception as error:
                pipe.send((index, error))
