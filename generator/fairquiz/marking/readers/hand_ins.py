"""The files that worksheets and the offline drill save, alone or in a folder or a zip.

A student can write anything into one. So it gives answers, and never a mark or a comment.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from fairquiz import limits
from fairquiz.errors import quoted
from fairquiz.marking.editions import Editions, in_order
from fairquiz.marking.log import Answer
from fairquiz.marking.readers import piles
from fairquiz.marking.readers.practice import Practice
from fairquiz.marking.readers.submission import Submission
from fairquiz.messages import Message
from fairquiz.rosters.roster import clean_cell

_Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH)]
_PartName = Annotated[str, Meta(pattern=r"^[1-9][0-9]{0,2}[a-z]\Z")]
_Answer = Annotated[str, Meta(max_length=limits.COMMENT_LENGTH)]
_Count = Annotated[int, Meta(ge=0, le=limits.PRACTISED)]


class _Saved(Struct, tag_field="format"):
    version: Literal[1]
    id: _Name
    name: _Name
    time: Annotated[datetime, Meta(tz=True)]

    def __post_init__(self) -> None:
        self.id, self.name = clean_cell(self.id), clean_cell(self.name)
        self.time = self.time.astimezone(UTC)


class _Worksheet(_Saved, tag="fairquiz hand-in"):
    code: _Name
    answers: Annotated[dict[_PartName, _Answer], Meta(max_length=limits.SLOTS * limits.PARTS)]


class _Drill(_Saved, tag="fairquiz practice"):
    drill: _Name
    """The mark of its edition."""
    items: dict[_Name, tuple[_Count, _Count]]


class _File(NamedTuple):
    name: str
    head: bytes
    data: bytes | None
    """None if it is no hand-in."""


@dataclass
class HandIns:
    """What a pile holds."""

    papers: list[Submission] = field(default_factory=list)
    """In the order in which they were saved."""
    practice: list[Practice] = field(default_factory=list)
    strays: list[Submission] = field(default_factory=list)
    """The files that may be a paper's, and cannot be marked."""
    refused: list[Message] = field(default_factory=list)
    """Why practice records were not taken."""
    scans: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)


def read_hand_ins(pile: Path, source: str, editions: Editions) -> HandIns | None:
    """None if it is a pile of scans."""
    files = _files(pile, editions.current.folder)
    found = HandIns(scans=[each.name for each in files if piles.kind_of(each.head)])
    if found.scans and not any(piles.is_hand_in(each.head) for each in files):
        return None
    for name, head, data in files:
        if data is not None:
            _add(found, name, data, source, editions)
        elif not piles.kind_of(head):
            found.others.append(name)
    found.papers.sort(key=lambda each: each.saved)
    return found


def _files(pile: Path, build: Path) -> list[_File]:
    size = 0

    def take(name: str, content: IO[bytes], _: Path | None) -> _File:
        nonlocal size
        if not piles.may_be_hand_in(name, head := content.read(piles.HEAD)):
            return _File(name, head, None)
        data = head + content.read(limits.HAND_IN_BYTES)
        piles.check_limit("hand-ins", size := size + len(data), limits.ALL_HAND_IN_BYTES, pile)
        return _File(name, head, data)

    return sorted(piles.take_files(pile, build, take), key=lambda each: each.name)


def _add(found: HandIns, name: str, data: bytes, source: str, editions: Editions) -> None:
    match _decoded(name, data):
        case _Worksheet() as saved:
            submission = _submission(name, saved, editions)
            (found.strays if submission.stray else found.papers).append(submission)
        case _Drill() as saved:
            if why := _refusal(name, saved, editions):
                found.refused.append(why)
            else:
                time = saved.time.timestamp()
                found.practice.append(Practice(saved.id, saved.name, saved.items, time, source))
        case Message() as why:
            found.strays.append(Submission(stray=why, upload=name))


def _decoded(name: str, data: bytes) -> _Worksheet | _Drill | Message:
    """Or why it cannot be."""
    if len(data) > limits.HAND_IN_BYTES:
        return Message("ledger.hand-in too large", file=name, limit=f"{limits.HAND_IN_BYTES:,}")
    try:
        saved: _Worksheet | _Drill = _decode(data.decode("utf-8-sig"))
    except (msgspec.MsgspecError, ValueError, OverflowError, RecursionError):
        return Message("ledger.hand-in damaged", file=name)
    return saved


_decode = msgspec.json.Decoder(_Worksheet | _Drill).decode


def _submission(name: str, saved: _Worksheet, editions: Editions) -> Submission:
    found = Submission(
        code=saved.code,
        id=saved.id,
        name=saved.name,
        answers={part: Answer(clean_cell(text)) for part, text in saved.answers.items()},
        upload=name,
        saved=saved.time.replace(tzinfo=None).isoformat(" ", "milliseconds"),
    )
    if not (recorded := editions.with_paper(saved.code)):
        code = quoted(clean_cell(saved.code))
        found.stray = Message("ledger.hand-in foreign", file=name, code=code)
        return found
    parts = recorded.parts(recorded.papers[saved.code].questions)
    if extra := in_order(found.answers.keys() - parts.keys()):
        found.doubts.append(Message("ledger.hand-in edited", file=name, parts=extra[:10]))
    found.answers = {part: found.answers[part] for part in parts if part in found.answers}
    if not found.is_filled:
        found.stray = Message("ledger.hand-in empty", file=name)
    return found


def _refusal(name: str, saved: _Drill, editions: Editions) -> Message | None:
    """Why a practice record cannot be taken."""
    drills = (each for each in (editions.current, *editions.earlier) if each.record.drills)
    recorded = next((each for each in drills if each.reopened.mark == saved.drill), None)
    if recorded is None:
        return Message("hand_ins.foreign practice", file=name)
    is_possible = all(right <= tried for tried, right in saved.items.values())
    if saved.id and is_possible and saved.items.keys() <= set(recorded.record.slots):
        return None
    return Message("ledger.hand-in damaged", file=name)
