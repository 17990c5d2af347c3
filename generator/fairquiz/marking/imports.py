"""Making an import of a source's rows: the paper or attempt that each answers."""

import re

from msgspec.structs import replace

from fairquiz.errors import quoted
from fairquiz.marking.editions import Editions
from fairquiz.marking.log import ID, MARK, NAME, TOTAL, Import, Row
from fairquiz.marking.owners import Owners, counted, head_of
from fairquiz.marking.points import adds_up
from fairquiz.marking.readers.submission import Submission
from fairquiz.marking.respelling import EarlierSpellings
from fairquiz.marking.script_keys import ScriptKeys
from fairquiz.marking.scripts import Ledger
from fairquiz.messages import Message
from fairquiz.rosters.issued_paper import Paper, label
from fairquiz.rosters.student import Student, same_id

_NUMBER = re.compile(r"[\d.,]+")


def make_import(ledger: Ledger, editions: Editions, source: str, found: list[Submission]) -> Import:
    owners = Owners(ledger, editions)
    found = [each for each in found if each.is_filled]
    rows = [_row(each, _head(each, ledger, editions, owners), editions) for each in found]
    keys = ScriptKeys(ledger, owners, source, rows)
    spellings = EarlierSpellings(ledger, editions, source)
    places = [ledger.log.place(spellings.of(replace(row, script=keys.of(row)))) for row in rows]
    return Import(source, places, [each.line for each in found], keys.moved)


def _head(found: Submission, ledger: Ledger, editions: Editions, owners: Owners) -> Row:
    """The row's paper or attempt. Its key is empty, unless the row names a script."""
    if found.stray:
        return Row("", {}, doubts=(found.stray,))
    if found.questions and (recorded := editions.with_question(found.questions[0])):
        return Row(
            "", {}, recorded.number, found.questions, when=found.when, finished=found.finished
        )
    holders = owners.people.with_id(Student(found.id or None, found.name), found.account)
    papers = holders[0].papers if holders else []
    if found.code:
        known = found.code in ledger.scripts or editions.has_code(found.code)
        if known and (head := head_of(found.code, ledger.scripts.get(found.code), editions)):
            key = "" if head.code == found.code else found.code
            return replace(_bare(head), script=key)
        hint = {"paper": f"{label(papers[0].student, None)} ({papers[0].code})"} if papers else {}
        why = "ledger.unknown code, known id" if papers else "ledger.unknown code"
        return Row("", {}, doubts=(Message(why, code=quoted(found.code), **hint),))
    has_answers = any(each.text for each in found.answers.values())
    # Marks alone are for the work that was handed in, which may be a spare paper or an attempt.
    own = [] if has_answers else owners.answered_by(found.id, found.name, found.account)
    keys = [*(paper.code for person in holders for paper in person.papers), *(w.key for w in own)]
    if (own or len(keys) > 1) and (before := _marked_before(found, keys, ledger)):
        return replace(_bare(before), script=before.script, by_id=True, doubts=before.doubts)
    if len(own := counted(own, ledger.attempts)) == 1 and len(papers) < 2:
        return replace(_bare(own[0].head), script=own[0].key, by_id=True)
    if not papers:
        who = found.id or (found.account and found.account.email)
        why = "ledger.unknown id" if who else "ledger.no code or id"
        return Row("", {}, doubts=(Message(why, id=quoted(who or "")),))
    return _by_id(papers, editions)


def _bare(head: Row) -> Row:
    return Row("", {}, head.edition, head.questions, head.code, when=head.when)


def _marked_before(found: Submission, keys: list[str], ledger: Ledger) -> Row | None:
    """The row with this id and these cells, from before a reissue, an attempt or a swap of ids."""
    said = {name: each.text for name, each in found.answers.items() if each.text}
    said = said or {name + MARK: mark for name, mark in found.marks.items() if mark}
    for script in (ledger.scripts[key] for key in keys):
        for row in script.seen.values() if script.was_answered else ():
            same = same_id(row.cells.get(ID), found.id) and said.items() <= row.cells.items()
            if row.by_id and same:
                return row
    return None


def _by_id(papers: list[Paper], editions: Editions) -> Row:
    """The student's current paper."""
    doubts = []
    if len(papers) > 1:
        doubts.append(Message("ledger.no code, several papers"))
    elif editions.current.record.earlier_codes:
        doubts.append(Message("ledger.no code, earlier edition"))
    paper = papers[0]
    return Row(
        "", {}, editions.current.number, paper.questions, paper.code, True, doubts=(*doubts,)
    )


def _row(found: Submission, head: Row, editions: Editions) -> Row:
    """In a sheet, a number in an explain part's cell is its mark, and marks leave nothing blank."""
    recorded = editions.numbered(head.edition) or editions.current
    parts = recorded.parts(head.questions or recorded.usual_questions)
    cells = {name: each.text for name, each in found.answers.items() if each.text}
    marks = {name: mark for name, mark in found.marks.items() if mark}
    in_place = [*found.marks_in_place]
    for name, part in parts.items() if not (found.questions or found.saved) else ():
        if part.kind == "explain" and _NUMBER.fullmatch(cells.get(name, "")):
            marks.setdefault(name, cells.pop(name))
            in_place.append(name)
    if adds_up(marks):
        del marks[TOTAL]
    doubts = [*head.doubts, *found.doubts]
    if found.from_form and in_place:
        doubts.append(Message("ledger.student's mark", parts=in_place))
    has_blanks = found.finished and (cells or found.questions)
    blank = [name for name, each in found.answers.items() if has_blanks and not each.text]
    blank += [
        name + MARK
        for name, mark in found.marks.items()
        if cells and not mark and name not in marks
    ]
    points = {name: float(part.points) for name, part in parts.items()}
    points[TOTAL] = round(sum(points.values()), 9)
    cells |= {name + MARK: mark for name, mark in marks.items()} | found.remarks
    cells |= {ID: found.id, NAME: found.name}
    return replace(
        head,
        cells={name: text for name, text in cells.items() if text},
        from_form=found.from_form,
        account=found.account,
        blank=tuple(blank),
        out_of={name: points.get(name, 0) for name in marks},
        details={
            name: each for name, each in found.answers.items() if each.chosen or each.unreadable
        },
        doubts=tuple(doubts),
        cutouts=found.cutouts,
        upload=found.upload,
        saved=found.saved,
    )
