"""Mapping a function over a list on several cores.

On Linux, a process without other threads forks its workers, which start at once with all that is
loaded. Elsewhere a fork is not safe. Each worker is then a fresh Python that is sent the function
and the tasks by value. Unlike those of `multiprocessing`, it never runs the user's script again.
"""

import os
import pickle
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from typing import IO, TYPE_CHECKING, Any, NamedTuple, TypeVar

from fairquiz.messages import Message

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

_MOST_WORKERS = 8
_AHEAD = 4
"""How many tasks, for each worker, may be given out beyond the one that is awaited."""
_SHARES_TO_SPAWN = 10
"""How many shares repay the start of a fresh Python. One repays a fork."""
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as w; w.serve()"  # not shown

_is_worker = False


class _Workers(NamedTuple):
    senders: Sequence[Callable[[int], None]]
    """Each gives one worker the index of a task."""
    receive: Callable[[], tuple[int, tuple[int, Any]]]
    """Waits for any worker. Returns its number, with the task's index and result."""


def cores() -> int:
    """How many workers can run. A worker starts none of its own."""
    if _is_worker:
        return 1
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


def can_fork() -> bool:
    return sys.platform == "linux" and threading.active_count() == 1


def repaid(tasks: int, shares: int) -> int:
    """How many workers a job repays. A share is about a tenth of a second of its work."""
    return min(cores(), tasks, shares if can_fork() else shares // _SHARES_TO_SPAWN)


def mapped(function: Callable[[T], R], tasks: Sequence[T], shares: int) -> Generator[R, None, None]:
    """The results in order, from as many workers as the job repays.

    The function and the tasks must suit cloudpickle, and the results pickle. Unlike a pool's, these
    workers end with a killed parent, and never run far ahead.
    """
    count = repaid(len(tasks), shares)
    if count < 2:
        yield from map(function, tasks)
        return
    with ExitStack() as stack:
        start = _fork if can_fork() else _spawn
        yield from _gather(start(lambda index: function(tasks[index]), count, stack), len(tasks))


def _gather(workers: _Workers, total: int) -> Iterator[Any]:
    """Gives each task to whichever worker is free, and yields the results in order."""
    # Two at a time, so that a worker does not wait between them.
    free, given = [*workers.senders, *workers.senders], 0
    results: dict[int, Any] = {}
    for awaited in range(total):
        try:
            while True:
                while free and given < min(total, awaited + _AHEAD * len(workers.senders)):
                    free.pop(0)(given)
                    given += 1
                if awaited in results:
                    break
                number, reply = workers.receive()
                results.update([reply])
                free.append(workers.senders[number])
        except (EOFError, OSError):
            raise OSError(0, Message("files.worker stopped")) from None
        if isinstance(result := results.pop(awaited), Exception):
            raise result
        yield result


def _work(
    job: Callable[[int], Any], receive: Callable[[], int], send: Callable[[Any], None]
) -> None:
    global _is_worker
    _is_worker = True
    with suppress(EOFError, OSError, KeyboardInterrupt):
        while True:
            index = receive()
            try:
                send((index, job(index)))
            except Exception as error:
                send((index, error))


def _fork(job: Callable[[int], Any], count: int, stack: ExitStack) -> _Workers:
    from multiprocessing import get_context
    from multiprocessing.connection import wait

    context = get_context("fork")
    pipes: list[Connection] = []

    def work(pipe: "Connection") -> None:
        for other in pipes:
            other.close()
        _work(job, pipe.recv, pipe.send)

    def receive() -> tuple[int, tuple[int, Any]]:
        ready = wait(pipes)
        number = next(number for number, pipe in enumerate(pipes) if pipe in ready)
        return number, pipes[number].recv()

    for _ in range(count):
        ours, theirs = context.Pipe()
        pipes.append(ours)
        worker = context.Process(target=work, args=(theirs,))
        worker.start()
        stack.callback(worker.join)
        stack.callback(worker.kill)
        theirs.close()
    return _Workers([pipe.send for pipe in pipes], receive)


def _spawn(job: Callable[[int], Any], count: int, stack: ExitStack) -> _Workers:
    """A thread serves each worker, because Windows cannot wait on several such pipes."""
    import subprocess
    from queue import SimpleQueue

    import cloudpickle

    replies: SimpleQueue[tuple[int, tuple[int, Any]] | Exception] = SimpleQueue()

    def listen(number: int, pipe: IO[bytes]) -> None:
        try:
            while True:
                replies.put((number, pickle.load(pipe)))
        except Exception as error:
            replies.put(EOFError() if isinstance(error, pickle.UnpicklingError) else error)

    def receive() -> tuple[int, tuple[int, Any]]:
        if isinstance(reply := replies.get(), Exception):
            raise reply
        return reply

    def stop(worker: subprocess.Popen[bytes], listener: threading.Thread) -> None:
        # What is left unsent to a worker that has ended is no error.
        with suppress(OSError), worker:
            worker.kill()
            listener.join()

    senders = []
    for number in range(count):
        worker = subprocess.Popen(
            [sys.executable, "-c", _PROGRAM, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Away from the terminal, so that Ctrl+C reaches the parent alone.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert worker.stdin
        listener = threading.Thread(target=listen, args=(number, worker.stdout), daemon=True)
        listener.start()
        stack.callback(stop, worker, listener)
        senders.append(partial(_send, worker.stdin))
    # As bytes, so that one worker's unpickling does not hold up the next.
    pickled = cloudpickle.dumps(job)
    for send in senders:
        with suppress(OSError):  # Its listener reports a worker that has ended.
            send(pickled)
    return _Workers(senders, receive)


def _send(pipe: IO[bytes], value: object) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def serve() -> None:
    """The program of a spawned worker."""
    receive, send = partial(pickle.load, sys.stdin.buffer), partial(_send, sys.stdout.buffer)
    sys.stdout = sys.stderr
    with suppress(EOFError, pickle.UnpicklingError):  # The parent was killed while it sent the job.
        _work(pickle.loads(receive()), receive, send)
    # At once, since no one is left to read what is unsent.
    os._exit(0)
