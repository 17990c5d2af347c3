"""Refusing a file whose cells can hardly be answers to this build's papers."""

import re
from collections.abc import Iterator
from itertools import pairwise

from fairquiz.answers import Key, UnreadableError
from fairquiz.errors import InputError, Place
from fairquiz.marking.editions import Editions
from fairquiz.marking.log import Row
from fairquiz.messages import Message
from fairquiz.quizzes import record

_ROWS_TRIED = 60
_LIKE_A_MARK = re.compile(r"\d{1,3}([.,]\d{1,2}0*)?|[.,]\d{1,2}")


def refuse_implausible(rows: list[Row], editions: Editions, place: Place) -> None:
    papers = [row for row in rows if row.code]
    cells = [*_cells(papers[:: len(papers) // _ROWS_TRIED + 1], editions)]
    if _are_marks(cells):
        raise InputError(Message("marking.looks like marks"), place)
    if _are_of_another_build([each for each in cells if each.by_id]):
        raise InputError(Message("marking.nearly all miss"), place)


class _Cell:
    def __init__(self, text: str, part: record.Part, key: Key, by_id: bool) -> None:
        self.text, self.part, self.key, self.by_id = text, part, key, by_id
        try:
            mark = key.mark(text)
        except UnreadableError:
            self.right = self.fits = False
        else:
            self.right = mark.verdict == "right"
            self.fits = mark.verdict != "wrong" or bool(mark.misconceptions)
            """It is right, nearly so, or a known mistake."""


def _cells(rows: list[Row], editions: Editions) -> Iterator[_Cell]:
    for row in rows:
        recorded = editions.numbered(row.edition) or editions.current
        for question in map(recorded.questions.__getitem__, row.questions):
            for index, part in enumerate(question.parts):
                if part.kind != "explain" and (text := row.cells.get(part.name)):
                    yield _Cell(text, part, recorded.key(question, index), row.by_id)


def _are_marks(cells: list[_Cell]) -> bool:
    """Most of the cells that are not right could be marks, and many are full ones or odd ones."""
    others = [each for each in cells if not each.right]
    marks = [
        (each, points)
        for each in others
        if _LIKE_A_MARK.fullmatch(each.text)
        and (points := float(each.text.replace(",", "."))) <= each.part.points
    ]
    fewest = 2 if len(marks) == len(cells) else 4
    if len(marks) < fewest or 5 * len(marks) < 4 * len(others) or 2 * len(marks) < len(cells):
        return False
    full = sum(points == each.part.points for each, points in marks)
    return 3 * full >= len(marks) or any(each.part.options for each, _ in marks)


def _are_of_another_build(cells: list[_Cell]) -> bool:
    """Few more varied numbers fit, or on a quiz of choices are right, than would by luck."""
    numbers = [c for c in cells if c.part.kind == "number" and re.search("[1-9].|[2-9]", c.text)]
    if len({each.text for each in numbers}) >= 4:
        share = sum(each.fits for each in numbers) / len(numbers)
        return 4 * share <= 1 + 3 * _luck(numbers)
    choices = [each for each in cells if each.part.kind == "choice"]
    luck = sum(1 / len(each.part.options) for each in choices)
    return len(choices) >= 30 and sum(each.right for each in choices) < luck + len(choices) / 8


def _luck(cells: list[_Cell]) -> float:
    """The share of answers that fit the same part of another paper, whose key is another."""
    fits = [
        _Cell(each.text, other.part, other.key, each.by_id).fits
        for each, other in pairwise(sorted(cells, key=lambda each: each.part.name))
        if each.part.name == other.part.name and each.part.answer != other.part.answer
    ]
    return sum(fits) / len(fits) if fits else 0
