"""The scanned boxes that a teacher looks at, and what the teacher's word on each comes to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from hashlib import sha256
from typing import Literal, NamedTuple, TypeAlias, get_args

from msgspec import Struct

from fairquiz.answers import Key, UnreadableError
from fairquiz.marking.log import ID, NAME, PAGE, UNSEEN, Cutout, encode
from fairquiz.marking.points import read_points
from fairquiz.marking.results import Marked, Marks, Result, Stray, points_text
from fairquiz.rosters.identity import NOBODY

View: TypeAlias = Literal["open", "machine", "yours"]
"""What awaits the teacher, what a machine settled, and what a person did."""
Group: TypeAlias = Literal[
    "key", "mistake", "other", "blank", "illegible", "flagged", "bubbles", "explain", "name", "page"
]
"""Likely cases, in the order in which they are shown."""
_GROUPS = get_args(Group)


class Earned(NamedTuple):
    """What a text earns by the key."""

    verdict: str
    points: Fraction | None
    known_mistake: bool = False


@dataclass(frozen=True)
class Box:
    """The answer to one part, on a scan."""

    result: Result
    part: Marked
    cutout: Cutout

    @property
    def id(self) -> str:
        return f"{self.result.key} {self.part.name}"

    @property
    def key(self) -> Key:
        return self.result.edition.key(self.part.question, self.part.position)

    @property
    def view(self) -> View:
        if self.part.points is None:
            return "open"
        return "machine" if self.part.by_machine and not self.part.by_teacher else "yours"

    @property
    def text(self) -> str:
        """The answer, or else the machine's proposal."""
        return self.cutout.proposal if self.part.verdict == "unseen" else self.part.answer

    @property
    def state(self) -> object:
        part = self.part
        mark = points_text(part.points) if part.by_teacher else None
        return self.view, self.cutout, self.text, mark, self.key.typed

    def earns(self, text: str) -> Earned:
        try:
            mark = self.key.mark(text)
        except UnreadableError:
            return Earned("unreadable", None)
        return Earned(mark.verdict, mark.credit * self.part.worth, bool(mark.misconceptions))

    @property
    def group(self) -> Group:
        shape = self.key.input.shape
        if shape == "lines":
            return "explain"
        if shape in ("one", "many") or self.cutout.sure == "bubbles":
            return "bubbles"
        if self.cutout.flag:
            return "flagged"
        if self.part.by_teacher:
            return "other"
        earned = self.earns(self.text)
        groups: dict[str, Group] = {"right": "key", "blank": "blank", "unreadable": "illegible"}
        return groups.get(earned.verdict, "mistake" if earned.known_mistake else "other")


@dataclass(frozen=True)
class WrittenName:
    """The name on a paper that was printed without one."""

    result: Result
    cutout: Cutout
    group: Group = "name"

    @property
    def id(self) -> str:
        return f"{self.result.key} {NAME}"

    @property
    def view(self) -> View:
        return "open" if self.result.student == NOBODY else "yours"

    @property
    def state(self) -> object:
        return self.cutout, self.result.student


@dataclass(frozen=True)
class StrayPage:
    """A page that belongs to no paper."""

    stray: Stray
    cutout: Cutout
    group: Group = "page"
    view: View = "open"

    @property
    def id(self) -> str:
        return f"{self.stray.key} {PAGE}"

    @property
    def state(self) -> object:
        return self.cutout, self.stray.doubt.token


Tile: TypeAlias = Box | WrittenName | StrayPage


def tiles(marks: Marks) -> Iterator[Tile]:
    for result in marks.results:
        for part in result.parts:
            # Under the teacher's total, an open part awaits nothing.
            needless = part.dropped or (result.total_by_teacher and part.points is None)
            if part.cutout and not needless:
                yield Box(result, part, part.cutout)
        if result.written_name:
            yield WrittenName(result, result.written_name)
    yield from (StrayPage(each, each.page) for each in marks.strays if each.page)


def in_view(marks: Marks, view: View) -> list[Tile]:
    """By group, and then by part."""
    places = {name: at for at, name in enumerate(marks.part_names)}

    def place(tile: Tile) -> tuple[int, int]:
        return _GROUPS.index(tile.group), places[tile.part.name] if isinstance(tile, Box) else 0

    return sorted((each for each in tiles(marks) if each.view == view), key=place)


def stamp(tile: Tile) -> str:
    """Changes with the tile's picture, its key and any decision on it."""
    return sha256(encode(tile.state)).hexdigest()[:12]


class Word(Struct):
    """What the teacher says of a tile, as it was when it had this stamp."""

    tile: str
    stamp: str
    kind: Literal["text", "key", "wrong", "mark", "student", "written", "dismiss"]
    value: str = ""
    """The text, the mark, the code of the student's own paper, or the written id."""
    name: str = ""


@dataclass
class Decisions:
    """Arguments for `grade`, and the tiles of which nothing was taken."""

    answer: dict[tuple[str, str], str] = field(default_factory=dict)
    override: dict[tuple[str, str], str] = field(default_factory=dict)
    give: dict[str, str] = field(default_factory=dict)
    accept: dict[str, str] = field(default_factory=dict)
    """Each stray page with the token of its doubt."""
    stale: list[str] = field(default_factory=list)
    """They have changed since the teacher saw them."""
    refused: list[str] = field(default_factory=list)
    """Their text or mark cannot be read."""

    @property
    def empty(self) -> bool:
        return not (self.answer or self.override or self.give or self.accept)


def decide(marks: Marks, words: Iterable[Word]) -> Decisions:
    present, made = {tile.id: tile for tile in tiles(marks)}, Decisions()
    for word in words:
        match present.get(word.tile), word.kind:
            case tile, _ if tile is None or stamp(tile) != word.stamp:
                made.stale.append(word.tile)
            case Box() as box, "text" | "key" | "wrong" | "mark":
                _decide_box(box, word, made)
            case WrittenName(result), "student":
                made.give[result.key] = word.value
            case WrittenName(result), "written":
                made.answer |= {(result.key, ID): word.value, (result.key, NAME): word.name}
            case StrayPage(stray), "dismiss":
                made.accept[stray.key] = stray.doubt.token
            case _:
                made.refused.append(word.tile)
    return made


def _decide_box(box: Box, word: Word, made: Decisions) -> None:
    cell, shape = (box.result.key, box.part.name), box.key.input.shape
    text, mark = word.value, ""
    if word.kind == "wrong":
        text, mark = UNSEEN, "0"
    elif word.kind == "mark":
        text, mark = UNSEEN, word.value
    elif word.kind == "key" and shape in ("lines", "cells"):
        # These have many right answers, and the key is only an example.
        text, mark = UNSEEN, points_text(box.part.worth)
    elif word.kind == "key":
        text = box.text if box.earns(box.text).verdict == "right" else box.key.typed
    if not (_is_mark(mark, box.part.worth) if mark else box.earns(text).points is not None):
        made.refused.append(word.tile)
        return
    if shape != "lines":
        made.answer[cell] = text
    if mark or box.part.by_teacher:
        made.override[cell] = mark


def _is_mark(text: str, most: Fraction) -> bool:
    try:
        read_points(text, most)
    except UnreadableError:
        return False
    return True
