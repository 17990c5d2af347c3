"""Marks made without marking anything, for the statistics and the report."""

import math
import random
from dataclasses import replace
from fractions import Fraction

from fairquiz.marking.results import Doubt, Marked, Marks, Result, Stray
from fairquiz.messages import Message
from fairquiz.quizzes.record import Question
from fairquiz.rosters.student import Student


def result(parts, key="K", book=None, student=None):
    counted = [part for part in parts if not part.dropped]
    score = sum((part.points or 0 for part in counted), Fraction(0))
    most = sum((part.worth for part in counted), Fraction(0))
    problems = tuple(f"{part.name} is unreadable" for part in counted if part.points is None)
    return Result(key, book, key, student or Student(), None, parts, score, most, problems)


def script(row, items="pqrstuvwxyz", case="usual", worth=1):
    """A row has a list of points for each question, with None for an open mark."""
    parts = []
    for slot, (item, marks) in enumerate(zip(items, row, strict=False), 1):
        question = Question("", item, slot, case, {}, "", [], "", [], "")
        for index, points in enumerate(marks):
            points = None if points is None else Fraction(points)
            name = f"{slot}{'abc'[index]}"
            parts.append(Marked(name, question, index, "1", "wrong", points, Fraction(worth)))
    return result(parts)


def changed(old, name, **changes):
    parts = [part._replace(**changes) if part.name == name else part for part in old.parts]
    return result(parts, old.key, old.edition, old.student)


def marked(book, mark):
    """`mark(paper's index, part)` gives a part's fields, where they are not a right answer's."""
    results = []
    for number, paper in enumerate(book.record.papers):
        parts = []
        for question in map(book.questions.get, paper.questions):
            for index, part in enumerate(question.parts):
                worth = Fraction(part.points)
                right = Marked(part.name, question, index, "1", "right", worth, worth)
                parts.append(right._replace(**mark(number, right)))
        results.append(result(parts, paper.code, book, paper.student))
    return Marks(results, [], [], book)


def realistic(book):
    """Students of varied ability, two unreadable answers, a stray row and one who is missing."""
    chance = random.Random(5)
    abilities = [chance.gauss(0.9, 1.1) for _ in book.record.papers]

    def mark(number, part):
        if (number, part.name) in {(1, "1a"), (4, "2a")}:
            return {"verdict": "unreadable", "points": None}
        if chance.random() < 1 / (
            1 + math.exp(part.question.slot % 4 * 0.6 - abilities[number] - 1)
        ):
            return {}
        verdict = chance.choice(["wrong"] * 12 + ["blank", "too coarse", "follows through"])
        known = [m.misconception for m in part.question.parts[part.position].mistakes]
        shown = tuple(filter(None, known[:1])) if verdict == "wrong" else ()
        return {"verdict": verdict, "points": Fraction(0), "misconceptions": shown}

    marks = marked(book, mark)
    why = Message("ledger.unknown code", code="'ZZZZ'")
    message = Message("marking.stray", key="ROW-1", file="responses.csv", line=33, why=why)
    strays = [Stray("ROW-1", Doubt(message, ""))]
    return replace(
        marks, results=marks.results[:-1], missing=book.record.papers[-1:], strays=strays
    )
