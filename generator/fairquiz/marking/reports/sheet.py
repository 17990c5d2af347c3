"""marks.csv, and what has changed in it."""

from collections.abc import Iterator, Mapping

from fairquiz.classes.spelling import as_text, csv_text
from fairquiz.marking.ledger import TOTAL
from fairquiz.marking.results import Marks, points_text
from fairquiz.quizzes.record import label

Given = dict[str, dict[str, str]]
_MOST = "max"


def cells(marks: Marks) -> Given:
    """By script, the cells that hold marks. Those of open and dropped parts are left out."""
    return {
        result.key: {TOTAL: points_text(result.score), _MOST: points_text(result.most)}
        | {
            p.name: points_text(p.points)
            for p in result.parts
            if p.points is not None and not p.dropped
        }
        for result in marks.results
    }


def sheet(marks: Marks, given: Given) -> bytes:
    """A missing student has a row without marks, and never a 0."""
    columns = [TOTAL, _MOST, *marks.part_names]
    people = [
        (each.key, each.student, "provisional" * each.provisional, "; ".join(each.problems))
        for each in marks.results
    ]
    people += [(paper.code, paper.student, "missing", "") for paper in marks.missing]
    rows = [["code", "id", "name", *columns, "status", "notes"]]
    for key, student, status, notes in people:
        own = given.get(key, {})
        who = [key, as_text(student.id or ""), as_text(student.name or "")]
        rows.append([*who, *[own.get(name, "") for name in columns], status, as_text(notes)])
    # Excel reads UTF-8 only after a byte order mark.
    return csv_text(rows).encode("utf-8-sig")


def changes(marks: Marks, before: Given, now: Given) -> Iterator[str]:
    for result in marks.results:
        old, new = before.get(result.key), now[result.key]
        if old is not None and old != new:
            parts = ", ".join(
                f"{name} {old.get(name, '–')} → {new.get(name, '–')}"
                for name in marks.part_names
                if old.get(name) != new.get(name)
            )
            whose = label(result.student, result.key)
            yield f"{whose}: {_out_of(old)} → {_out_of(new)}" + f" ({parts})" * bool(parts)
    yield from (
        f"Paper {key}: {_out_of(old)} → no marks" for key, old in before.items() if key not in now
    )


def _out_of(given: Mapping[str, str]) -> str:
    return f"{given[TOTAL]}/{given[_MOST]}"
