"""Handing the feedback out: a list for a mail merge, and a zip for an LMS's bulk upload."""

import re
from collections import Counter
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from fairquiz.errors import some
from fairquiz.marking.results import Marks, Result, points_text
from fairquiz.messages import Message
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.safe_csv import as_text, csv_text
from fairquiz.writers.archive import write_zip
from fairquiz.writers.naming import file_name

FOLDER, LIST, ZIP = "feedback", "feedback.csv", "feedback.zip"
# Moodle: name, participant, and the kind of submission. Canvas: name, user and attachment.
_MOODLE = re.compile(r"(?:^|/)([^/_]+_(\d+)_assignsubmission_[a-z]+)[_/]")
_CANVAS = re.compile(r"(?:^|/)([^/_A-Z]*_(?:LATE_|late_)?([1-9]\d*)_[1-9]\d*)_[^/]+$")


class _Recipient(NamedTuple):
    id: str
    """The LMS's number for the student."""
    file: str
    """The name under which the LMS gives them a file."""


def pdf_name(result: Result) -> str:
    return file_name(Paper(result.key, result.student, ()), ".pdf")


def write_delivery(marks: Marks, folder: Path) -> list[Message]:
    """`folder` is that of the marks, with the PDFs written. Returns notes."""
    final = [result for result in marks.results if not result.provisional]
    rows = [["id", "name", "email", "score", "max", "file"], *map(_row, final)]
    (folder / LIST).write_bytes(csv_text(rows).encode("utf-8-sig"))
    recipients = {each.key: to for each in marks.results if (to := _recipient(each.upload))}
    papers = Counter(each.id for each in recipients.values())
    files, left_out = {}, []
    for result in final if recipients else ():
        recipient = recipients.get(result.key)
        if recipient and papers[recipient.id] == 1 and not _is_another(recipient, result):
            files[recipient.file] = folder / FOLDER / pdf_name(result)
        else:
            left_out.append(result.label)
    if files:
        write_zip(folder / ZIP, ((name, path.read_bytes()) for name, path in files.items()))
    return [Message("delivery.not in the zip", who=some(left_out))] if left_out else []


def _row(result: Result) -> list[str]:
    student, email = result.student, result.account and result.account.email
    return [
        *(as_text(cell or "") for cell in (student.id, student.name, email)),
        points_text(result.score),
        points_text(result.most),
        str(PurePosixPath(FOLDER, pdf_name(result))),
    ]


def _recipient(upload: str) -> _Recipient | None:
    """Who handed in this file, if it is named as in Moodle's or Canvas's download."""
    found = _MOODLE.search(upload) or _CANVAS.search(upload)
    return _Recipient(found[2], f"{found[1]}_feedback.pdf") if found else None


def _is_another(recipient: _Recipient, result: Result) -> bool:
    """Whether the roster shows that someone else handed this paper in to Canvas."""
    known = result.account and result.account.canvas_id
    return bool(known) and known != recipient.id and not _MOODLE.search(result.upload)
