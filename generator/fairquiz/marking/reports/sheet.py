"""marks.csv, and what has changed in it."""

from collections.abc import Iterator

from fairquiz.marking.decisions import points_of
from fairquiz.marking.editions import Editions, RecordedEdition
from fairquiz.marking.log import NOTES, ON_PAPER, TOTAL, Cells, Shown
from fairquiz.marking.results import Marks, points_text
from fairquiz.marking.scripts import Ledger
from fairquiz.messages import Message, worded
from fairquiz.rosters.issued_paper import label
from fairquiz.system.safe_csv import as_text, csv_text

MOST, STATUS, REVISION = "max", "status", "revision"
PROBLEMS = "problems"
"""Our own part of the notes."""


def revision_name(recorded: RecordedEdition, number: int) -> str:
    """Such as e1r7, which no spreadsheet takes for a number or a date."""
    return f"e{recorded.number}r{number}"


def shown_rows(marks: Marks, ledger: Ledger, editions: Editions) -> dict[str, Shown]:
    """By script. An open or dropped part has no cell, and a missing student no score."""
    language, rows = marks.edition.record.language, {}

    def add(key: str, cells: Cells, points: dict[str, float], doubts: tuple[str, ...]) -> None:
        said = ledger.scripts[key].cells() if key in ledger.scripts else {}
        cells |= {name: said.get(name, "") for name in (NOTES, ON_PAPER)}
        out_of = {name: each for name, each in points.items() if each != 1}
        rows[key] = Shown({name: text for name, text in cells.items() if text}, out_of, doubts)

    for result in marks.results:
        cells = {p.name: points_text(p.points) for p in result.parts if not p.dropped}
        cells |= {TOTAL: points_text(result.score), MOST: points_text(result.most)}
        if result.provisional:
            problems = "; ".join(worded(each, language, "file") for each in result.problems)
            cells |= {STATUS: "provisional", PROBLEMS: problems}
        points = {p.name: float(p.question.parts[p.position].points) for p in result.parts}
        tokens = tuple(each.token for each in result.doubts)
        add(result.key, cells, points | {TOTAL: float(result.most)}, tokens)
    for status, papers in (("missing", marks.missing), ("excused", marks.excused)):
        for paper in papers:
            exact = points_of(paper.code, ledger, editions)
            add(paper.code, {STATUS: status}, {k: float(each) for k, each in exact.items()}, ())
    return rows | {each.key: Shown(doubts=(each.doubt.token,)) for each in marks.strays}


def sheet(marks: Marks, rows: dict[str, Shown], revision: str) -> bytes:
    columns = [TOTAL, MOST, *marks.part_names, STATUS]
    students = [(each.key, each.student) for each in marks.results]
    students += [(paper.code, paper.student) for paper in (*marks.missing, *marks.excused)]
    table = [["code", "id", "name", *columns, NOTES, ON_PAPER, REVISION]]
    for key, student in students:
        cells = rows[key].cells
        who = [key, as_text(student.id or ""), as_text(student.name or "")]
        notes = "; ".join(cells[name] for name in (PROBLEMS, NOTES) if name in cells)
        words = [as_text(notes), as_text(cells.get(ON_PAPER, ""))]
        table.append([*who, *[cells.get(name, "") for name in columns], *words, revision])
    # Excel reads UTF-8 only after a byte order mark.
    return csv_text(table).encode("utf-8-sig")


def changes(marks: Marks, before: dict[str, Shown], now: dict[str, Shown]) -> Iterator[Message]:
    students = {each.key: each.student for each in marks.results}
    students |= {paper.code: paper.student for paper in (*marks.missing, *marks.excused)}
    for key in now | before:
        old, new = before.get(key, Shown()).cells, now.get(key, Shown()).cells
        if old == new or TOTAL not in old:
            continue
        parts = [
            f"{name} {old.get(name, '–')} → {new.get(name, '–')}"
            for name in marks.part_names
            if old.get(name) != new.get(name) and TOTAL in new
        ]
        if parts or _out_of(old) != _out_of(new):
            who = label(students[key], key) if key in students else key
            change = "marking.parts changed" if parts else "marking.total changed"
            yield Message(change, who=who, old=_out_of(old), new=_out_of(new), parts=parts)


def _out_of(cells: Cells) -> str:
    return f"{cells[TOTAL]}/{cells[MOST]}" if TOTAL in cells else Message("marking.no marks")
