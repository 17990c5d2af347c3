"""Work that takes a while, done beside the requests while a page asks how far it is."""

import logging
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

from flask import Blueprint, Response, abort, jsonify, url_for

from fairquiz.errors import InputError
from fairquiz.messages import Message
from fairquiz.system.progress import Progress
from fairquiz.web.site import said
from fairquiz.web.workspace import named

_KEPT = 100
_PATIENCE = 0.25


class Done(NamedTuple):
    folder: Path
    notes: Sequence[Message]


@dataclass
class _Job:
    stage: tuple[str, int, int] = field(default_factory=lambda: (Message("pages.starting"), 0, 1))
    ended: Event = field(default_factory=Event)
    done: Done | None = None
    error: InputError | None = None


_JOBS: dict[str, _Job] = {}
pages = Blueprint("jobs", __name__)


def start(work: Callable[[Progress], Done]) -> dict[str, str]:
    """Starts the work in a thread. Returns the address that reports its state."""
    id, job = secrets.token_hex(8), _Job()

    def run() -> None:
        try:
            job.done = work(lambda *stage: setattr(job, "stage", stage))
        except InputError as error:
            # A copy, because the traceback would keep the whole build in memory.
            job.error = InputError(error.message, error.place)
        except Exception as error:
            logging.exception("a job failed")  # not shown
            job.error = InputError(Message("pages.job failed", error=repr(error)))
        finally:
            job.ended.set()

    _JOBS[id] = job
    for old in list(_JOBS)[:-_KEPT]:
        _JOBS.pop(old, None)
    # A build that is cut off leaves the last one whole, so the server need not wait for it.
    Thread(target=run, daemon=True).start()
    return {"job": url_for("jobs.state", id=id)}


def notes(id: str) -> list[str]:
    job = _JOBS.get(id)
    return [said(note) for note in job.done.notes] if job and job.done else []


@pages.post("/jobs/<id>")
def state(id: str) -> Response:
    job = _JOBS.get(id) or abort(404)
    if not job.ended.wait(_PATIENCE):
        stage, done, total = job.stage
        return jsonify(stage=said(stage), share=done / total)
    if job.done is None:
        raise job.error or abort(500)
    return jsonify(address=url_for("builds.build_page", name=named(job.done.folder), job=id))
