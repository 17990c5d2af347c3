"""What the teacher decides: marks of their own, dropped questions, and doubts settled."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from fairquiz.answers import UnreadableError
from fairquiz.classes.student import Student
from fairquiz.errors import InputError, some, unknown
from fairquiz.marking.books import Book, Shelf, worth
from fairquiz.marking.ledger import TOTAL, Ledger, Script
from fairquiz.marking.points import read_points
from fairquiz.marking.readers.submission import Submission
from fairquiz.quizzes.matching import find_code
from fairquiz.quizzes.record import label

EVERYONE = "all"


def _find(ledger: Ledger, shelf: Shelf, who: str) -> str:
    """The key of a script, or else the code of a paper that has none."""
    papers = shelf.current.papers
    students = {key: script.student for key, script in ledger.scripts.items()}
    marked = {student.id for student in students.values() if student.id}
    for code, paper in papers.items():
        # The roster may have been corrected since the marking.
        if code in students and paper.student != Student():
            students[code] = paper.student
        missing = paper.status == "current" and paper.student.id not in marked
        students.setdefault(code, paper.student if missing else Student())
    return find_code(students, who)


def _marked(ledger: Ledger, shelf: Shelf, who: str) -> str:
    if (key := _find(ledger, shelf, who)) not in ledger.scripts:
        raise InputError(f"nothing has been marked for '{who}'.")
    return key


def override(ledger: Ledger, shelf: Shelf, marks: Mapping[tuple[str, str], str]) -> None:
    """By student and part. An empty mark gives the part back to the marking rule."""
    for (who, name), mark in marks.items():
        if (key := _find(ledger, shelf, who)) not in ledger.scripts:
            paper = shelf.current.papers[key]
            ledger.scripts[key] = Script(
                shelf.current.number, key, paper.student, paper.questions, "", paper.account
            )
        script, name, mark = ledger.scripts[key], name.strip().lower(), mark.strip()
        book = shelf.edition(script.edition) or shelf.current
        most = {
            p.name: worth(p.points) for id in script.questions for p in book.questions[id].parts
        }
        most[TOTAL] = sum(most.values(), worth(0))
        if name not in most:
            raise InputError(unknown("part", name, most))
        try:
            read_points(mark or "0", most[name])
        except UnreadableError as error:
            raise InputError(f"cannot give '{mark[:30]}' for {name}: {error}.") from None
        _give(ledger, key, {name: mark})


def _give(ledger: Ledger, key: str, marks: Mapping[str, str]) -> None:
    """A student of whom nothing is left is missing again."""
    script = ledger.scripts[key]
    script.marks = {name: mark for name, mark in (script.marks | dict(marks)).items() if mark}
    if TOTAL in marks:
        script.basis = None
    if script.code and not (script.marks or script.answers):
        del ledger.scripts[key]


def take_edits(ledger: Ledger, rows: list[Submission]) -> tuple[list[Submission], list[str]]:
    """Give the marks that were changed in a marks.csv. Returns other papers' rows, and notes."""
    others, behind = [], []
    for row in rows:
        given = ledger.given.get(row.code, {})
        earlier = reversed([{}, *ledger.outdated.get(row.code, [])])
        copied = next((each for each in earlier if _is_copy(row.marks, each, given)), given)
        changed = _changed(row.marks, copied)
        # A total that has become the sum of its changed parts is no decision of its own.
        if TOTAL in changed and len(changed) > 1 and _adds_up(row.marks):
            changed[TOTAL] = ""
        if script := ledger.scripts.get(row.code):
            behind += [label(script.student, row.code)] * (copied is not given)
            _give(ledger, row.code, changed)
        elif marks := {name: cell for name, cell in changed.items() if cell}:
            others.append(replace(row, marks=marks))
    note = (
        f"The sheet has marks from before a later marking, as if it was left open: {some(behind)}. "
        "The later marks stand. To go back to the earlier ones, use --set."
    )
    return others, [note] * bool(behind)


def _changed(cells: dict[str, str], given: dict[str, str]) -> dict[str, str]:
    return {n: cell for n, cell in cells.items() if _number(cell) != _number(given.get(n, ""))}


def _is_copy(cells: dict[str, str], earlier: dict[str, str], given: dict[str, str]) -> bool:
    """Whether a row has an earlier total, and is nearer to that marking than to the last."""
    then, now = _changed(cells, earlier), _changed(cells, given)
    return TOTAL in now and TOTAL not in then and len(then) < len(now)


def _adds_up(cells: dict[str, str]) -> bool:
    """But for rounding."""
    try:
        points = {name: float(_number(cell) or 0) for name, cell in cells.items()}
    except ValueError:
        return False
    return abs(points.pop(TOTAL) - sum(points.values())) < 0.01


def _number(cell: str) -> str:
    """As a spreadsheet in any country may have saved it."""
    cell = cell.replace(",", ".")
    return cell.rstrip("0").rstrip(".") if "." in cell else cell


def drop(ledger: Ledger, book: Book, names: Iterable[str], keep: Iterable[str]) -> None:
    kept = set(_parts_named(book, keep))
    ledger.dropped = sorted({*ledger.dropped, *_parts_named(book, names)} - kept)
    ledger.dropped_in = {at: sorted({*parts} - kept) for at, parts in ledger.dropped_in.items()}


def _parts_named(book: Book, names: Iterable[str]) -> list[tuple[str, str]]:
    """The item and the name of each part that "3" or "3b" stands for."""
    parts = dict.fromkeys((q.item, part.name) for q in book.record.questions for part in q.parts)
    found = []
    for name in (each.strip().lower() for each in names):
        own = [each for each in parts if name in (each[1], each[1][:-1])]
        if not own:
            raise InputError(unknown("question or part", name, book.part_names))
        found += own
    return found


def accept(ledger: Ledger, shelf: Shelf, whom: Iterable[str]) -> None:
    for who in whom:
        everyone = who.strip().lower() == EVERYONE
        for key in ledger.scripts if everyone else [_marked(ledger, shelf, who)]:
            ledger.scripts[key].accepted, ledger.scripts[key].basis = True, None
        if everyone:
            ledger.strays.clear()


def forget(ledger: Ledger, shelf: Shelf, whom: Iterable[str]) -> None:
    for who in whom:
        del ledger.scripts[_marked(ledger, shelf, who)]
