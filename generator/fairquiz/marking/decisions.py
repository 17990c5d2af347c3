"""What the teacher decides: marks of their own, dropped questions, and doubts settled."""

from collections.abc import Iterable, Mapping

from fairquiz.answers import UnreadableError
from fairquiz.errors import InputError, some, unknown
from fairquiz.marking.books import Book, Shelf, worth
from fairquiz.marking.ledger import TOTAL, Ledger, Script
from fairquiz.marking.points import read_points
from fairquiz.marking.readers.submission import Submission
from fairquiz.marking.register import same_id
from fairquiz.quizzes.matching import find_paper
from fairquiz.quizzes.record import label

EVERYONE = "all"


def find_script(ledger: Ledger, who: str) -> str | None:
    """The key of the script with this code, or of the student with this id or name."""
    wanted = " ".join(who.casefold().split())
    if wanted.upper() in ledger.scripts:
        return wanted.upper()
    scripts = ledger.scripts.items()
    keys = [key for key, each in scripts if each.student.id and same_id(each.student.id, wanted)]
    keys = keys or [
        key for key, each in scripts if (each.student.name or "").casefold() == wanted != ""
    ]
    if len(keys) > 1:
        names = some([label(ledger.scripts[key].student, key) for key in keys])
        raise InputError(f"'{who}' could be any of these: {names}. Give the code.")
    return keys[0] if keys else None


def _marked(ledger: Ledger, who: str) -> str:
    if (key := find_script(ledger, who)) is None:
        students = [script.student for script in ledger.scripts.values()]
        known = [*ledger.scripts, *(text for s in students for text in (s.id, s.name) if text)]
        raise InputError(unknown("marked student or paper", who, known))
    return key


def override(ledger: Ledger, shelf: Shelf, marks: Mapping[tuple[str, str], str]) -> None:
    """By student and part. An empty mark gives the part back to the marking rule."""
    for (who, name), mark in marks.items():
        if (key := find_script(ledger, who)) is None:
            paper = find_paper(shelf.current.record.papers, who)
            key = paper.code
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
        if not mark:
            script.marks.pop(name, None)
            continue
        try:
            read_points(mark, most[name])
        except UnreadableError as error:
            raise InputError(f"cannot give '{mark[:30]}' for {name}: {error}.") from None
        script.marks[name] = mark


def edits(ledger: Ledger, rows: list[Submission]) -> list[Submission]:
    """The rows of a marks.csv, with only the cells that the teacher has changed."""
    for row in rows:
        given = ledger.given.get(row.code, {})
        row.marks = {
            name: cell
            for name, cell in row.marks.items()
            if _number(cell) != _number(given.get(name, ""))
        }
        # A total that changes along with its parts is their sum.
        if len(row.marks) > 1:
            row.marks.pop(TOTAL, None)
        for name in [name for name, cell in row.marks.items() if not cell]:
            del row.marks[name]
            if row.code in ledger.scripts:
                ledger.scripts[row.code].marks.pop(name, None)
    return [row for row in rows if row.marks]


def _number(cell: str) -> str:
    """As a spreadsheet in any country may have saved it."""
    cell = cell.replace(",", ".")
    return cell.rstrip("0").rstrip(".") if "." in cell else cell


def parts_named(book: Book, names: Iterable[str]) -> list[tuple[str, str]]:
    """The item and the name of each part that "3" or "3b" stands for."""
    parts = dict.fromkeys((q.item, part.name) for q in book.record.questions for part in q.parts)
    found = []
    for name in (each.strip().lower() for each in names):
        own = [each for each in parts if name in (each[1], each[1][:-1])]
        if not own:
            raise InputError(unknown("question or part", name, book.part_names))
        found += own
    return found


def accept(ledger: Ledger, whom: Iterable[str]) -> None:
    for who in whom:
        everyone = who.strip().lower() == EVERYONE
        for key in ledger.scripts if everyone else [_marked(ledger, who)]:
            ledger.scripts[key].accepted = True
        if everyone:
            ledger.strays.clear()


def forget(ledger: Ledger, whom: Iterable[str]) -> None:
    for who in whom:
        del ledger.scripts[_marked(ledger, who)]
