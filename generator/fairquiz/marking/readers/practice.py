"""The records of the offline drill that students handed in. They earn no marks."""

from pathlib import Path

import msgspec
from msgspec import Struct

from fairquiz.errors import InputError, Place
from fairquiz.messages import Message
from fairquiz.rosters.student import bare_id
from fairquiz.system.folder import MARKS

FILE = f"{MARKS}/practice.json"


class Practice(Struct, frozen=True):
    """What a student says that they practised."""

    id: str
    name: str
    items: dict[str, tuple[int, int]]
    """By item id, the questions tried and those answered right."""
    time: float = 0
    """When it was saved, in seconds since 1970 by the student's clock."""
    source: str = ""


def read_practice(folder: Path) -> list[Practice]:
    """The records that were taken into a build's folder: the latest of each student."""
    in_time = sorted(all_practice(folder), key=lambda each: each.time)
    latest = {bare_id(each.id): each for each in in_time}
    return [latest[id] for id in sorted(latest)]


def write_practice(folder: Path, records: list[Practice]) -> None:
    (folder / MARKS).mkdir(exist_ok=True)
    (folder / FILE).write_bytes(msgspec.json.encode(records) + b"\n")


def all_practice(folder: Path) -> list[Practice]:
    """Earlier records are kept too, for when the source of a later one is forgotten."""
    if not (path := folder / FILE).exists():
        return []
    try:
        return msgspec.json.decode(path.read_bytes(), type=list[Practice])
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise InputError(
            Message("hand_ins.damaged practice", error=str(error)), Place(str(path))
        ) from None
