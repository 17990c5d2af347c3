"""The class's marks, as a pure function of the log and the record."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from hashlib import sha256
from itertools import combinations, permutations
from math import lcm

from fairquiz.answers import UnreadableError
from fairquiz.errors import Place, quoted
from fairquiz.marking.attempts import about_attempts, combined
from fairquiz.marking.editions import Editions, RecordedEdition, in_order, worth
from fairquiz.marking.log import (
    ID,
    MARK,
    NAME,
    ON_PAPER,
    OWNER,
    PAGE,
    TOTAL,
    UNSEEN,
    Cells,
    Row,
    encode,
    is_work,
    work_of,
)
from fairquiz.marking.owners import Owners, Work, counted
from fairquiz.marking.points import read_points
from fairquiz.marking.results import Doubt, Marked, Marks, Result, Stray, points_text
from fairquiz.marking.scoring import mark_parts
from fairquiz.marking.scripts import Ledger, Script
from fairquiz.messages import Message, joined
from fairquiz.rosters.identity import NOBODY
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.student import Account, bare_id

_FEWEST_FOR_UNTYPED = 10


def mark_all(ledger: Ledger, editions: Editions, owners: Owners | None = None) -> Marks:
    owners = owners or Owners(ledger, editions)
    papers = [paper for paper in editions.current.record.papers if paper.status != "replaced"]
    people = dict.fromkeys([*map(owners.people.owner, papers), *owners.by_person])
    excuses = sorted(ledger.excused, key=ledger.excused.__getitem__)
    excused = {person: key for key in excuses if (person := owners.person(key))}
    untyped = _untyped(ledger, owners, editions.current)
    results = []
    for person in people:
        own, doubts = owners.by_person.get(person, []), []
        if person in excused:
            if not any(_came_after(each, excused[person], ledger, editions) for each in own):
                continue
            del excused[person]
            doubts = [Message("ledger.excused")]
        scripts = sorted(counted(own, ledger.attempts), key=lambda each: each.edition.number)
        own_results = [_result(work, own, ledger, untyped, doubts) for work in scripts]
        results += combined(own_results, ledger.attempts)
    in_lms = bool(results) and all(each.code is None for each in results)
    missing = [
        paper
        for paper, person in zip(papers, map(owners.people.owner, papers), strict=True)
        if paper.status == "current"
        and not (person in excused or person in owners.by_person or paper.code in owners.work)
        and not (paper.spare or (in_lms and paper.student == NOBODY))
    ]
    strays = [
        Stray(key, doubt, script.rows[0].cutouts.get(PAGE))
        for key, script in owners.strays.items()
        if (doubt := _stray(key, script, ledger)).token not in script.accepted
    ]
    found_in = Counter(each.edition for each in results).most_common(1)
    away = [Paper(excused[each], each.student, (), account=each.account) for each in excused]
    return Marks(results, missing, strays, found_in[0][0] if found_in else editions.current, away)


def _came_after(work: Work, excuse: str, ledger: Ledger, editions: Editions) -> bool:
    """Whether this work came after its student was excused."""
    recorded = editions.with_paper(excuse.partition("-")[0]) or work.edition
    counting = work.script.counting().items()
    changes = (each.since[cell] for cell, each in counting if is_work(cell) or cell in (ID, OWNER))
    return recorded.number < work.edition.number or max(changes, default=0) > ledger.excused[excuse]


def _untyped(
    ledger: Ledger, owners: Owners, recorded: RecordedEdition
) -> dict[str | None, set[str]]:
    """By source, the parts that it leaves blank on all its papers, such as another marker's.

    With few papers that may be chance, unless another source fills the part in for one of them,
    or it has been cleared on several.
    The papers that were typed on the page stand under None.
    """
    rows = ledger.log.rows
    papers: dict[str | None, list[Cells]] = {
        source: [rows[at].cells for at in entry.rows if rows[at].code in recorded.papers]
        for source, entry in ledger.imports.items()
    }
    papers[None] = [each.cells for each in owners.work.values() if not each.script.sources]
    untyped = {}
    for source, own in papers.items():
        untyped[source] = {name for name in recorded.part_names if not _is_filled(name, own)}
        if len(own) < _FEWEST_FOR_UNTYPED:
            scripts = (
                [ledger.scripts[key] for key in ledger.lines[source]] if source and own else []
            )
            filed = [r.cells for s in scripts for r in (s.seen.values() if own[1:] else s.rows)]
            untyped[source] = {name for name in untyped[source] if _is_filled(name, filed)}
    return untyped


def _is_filled(part: str, rows: list[Cells]) -> bool:
    return any(cells.get(part) or cells.get(part + MARK) for cells in rows)


def _doubt(message: Message, key: str, script: Script, entry: int = 0) -> Doubt:
    said = work_of(script.cells(decisions=False))
    return Doubt(message, sha256(encode([message, key, said])).hexdigest()[:12], entry)


def _stray(key: str, script: Script, ledger: Ledger) -> Doubt:
    source, row = next(iter(script.sources)), script.rows[0]
    place = Place(source, ledger.lines[source][key])
    message = Message("marking.stray", key=key, file=place.file, line=place.line, why=row.doubts)
    if PAGE in row.cells or row.upload:
        message = joined([key, row.doubts[0]], ": ")
    return _doubt(row.doubts[0], key, script)._replace(message=message)


def _result(
    work: Work,
    own: list[Work],
    ledger: Ledger,
    untyped: dict[str | None, set[str]],
    others: list[Message],
) -> Result:
    key, script = work.key, work.script
    parts, about_marks = mark_parts(work)
    if ledger.dropped:
        parts = [
            p._replace(dropped=True)
            if ledger.is_dropped(p.question.item, p.name, work.edition.number)
            else p
            for p in parts
        ]
    counting = [part for part in parts if not part.dropped]
    most = _sum([part.worth for part in counting])
    score = _sum([part.points for part in counting if part.points])
    scanned = any(row.cutouts for row in script.rows)
    unmarked = _unmarked([part for part in counting if part.points is None], scanned)
    messages = [
        *_about_rows(work, ledger),
        *about_marks,
        *about_attempts(work, own, ledger.attempts),
        *others,
    ]
    blank = (part.name for part in counting if part.verdict == "blank" and not script.hand_in)
    sources = script.sources or [None]
    if names := [name for name in blank if all(name in untyped.get(s, ()) for s in sources)]:
        messages.append(Message("ledger.untyped", parts=names))
    doubts = [_doubt(each, key, script) for each in messages]
    given_at = script.counting()[OWNER].since[OWNER] if OWNER in work.cells else 0
    doubts += [_doubt(each, key, script, given_at) for each in work.doubts]
    if len(counted(own, "last")) > 1:
        doubts.append(_doubt(Message("ledger.two scripts"), key, script)._replace(acceptable=False))
    if total := work.cells.get(TOTAL + MARK):
        try:
            given = read_points(total, most)
        except UnreadableError as error:
            unmarked.append(Message("marking.bad total", total=quoted(total), why=error.args[0]))
        else:
            doubts += _about_total(work, given, score, most, bool(unmarked))
            score, unmarked = given, []
    return Result(
        key=key,
        edition=work.edition,
        code=work.head.code,
        student=work.person.student,
        account=_account(work),
        parts=parts,
        score=score,
        most=most,
        unmarked=tuple(unmarked),
        doubts=tuple(each for each in doubts if each.token not in script.accepted),
        total_by_teacher=bool(total),
        comment=work.cells.get(ON_PAPER, ""),
        language=next((paper.seat.language for paper in work.person.papers), None),
        written_name=next((row.cutouts[NAME] for row in script.rows if NAME in row.cutouts), None),
        upload=next((row.upload for row in reversed(script.rows) if row.upload), ""),
    )


def _sum(points: list[Fraction]) -> Fraction:
    """Over one denominator, which is several times faster than adding fractions."""
    ratios = [each.as_integer_ratio() for each in points]
    common = lcm(*{bottom for _, bottom in ratios})
    return Fraction(sum([top * common // bottom for top, bottom in ratios]), common)


def _unmarked(parts: list[Marked], scanned: bool) -> list[Message]:
    problems = [
        Message("marking.unreadable", part=p.name, answer=quoted(p.answer), why=p.why)
        for p in parts
        if p.verdict == "unreadable"
    ]
    for verdict in ("unseen", "for the teacher", "not in the file"):
        if names := [part.name for part in parts if part.verdict == verdict]:
            key = "page missing" if scanned and verdict == "not in the file" else verdict
            problems.append(Message(f"marking.{key}", parts=names, n=len(names)))
    return problems


def _about_rows(work: Work, ledger: Ledger) -> list[Message]:
    script = work.script
    doubts = [doubt for row in script.rows for doubt in row.doubts if row.questions]
    doubts += _about_repeats(work, ledger)
    if any(script.versions[place].returned for place in script.places):
        for cell, version in script.counting().items():
            if cell in version.returned and is_work(cell):
                text = quoted(version.cells[cell])
                doubts.append(Message("ledger.returned", cell=cell.removesuffix(MARK), text=text))
    if cleared := _cleared_under_corrections(work):
        doubts.append(Message("ledger.correction cleared", parts=cleared))
    for row, other in permutations(script.rows, 2):
        if differ := _read_differently(row, other):
            doubts.append(Message("ledger.scans differ", parts=differ))
    for first, second in combinations(script.places, 2):
        if differ := _other_work(script.seen[first], script.seen[second]):
            files = sorted(script.origins[place] for place in (first, second))
            doubts.append(Message("ledger.files differ", files=files, parts=differ))
    if len(script.sources) < len(ledger.imports):
        doubts += _about_lost_rows(script, ledger)
    if len(script.places) > 1 or script.deleted:
        doubts += _about_copies(work)
    doubts += [
        Message("ledger.id in sheet", key=work.key, id=quoted(text))
        if cell == ID
        else Message("ledger.old sheet", cell=cell.removesuffix(MARK), text=quoted(text))
        for cell, text in script.unsure.items()
    ]
    questions = map(work.edition.questions.__getitem__, work.head.questions)
    if len(work.edition.part_names) > sum([len(each.parts) for each in questions]):
        own = work.edition.parts(work.head.questions)
        filled = {cell.removesuffix(MARK) for cell, text in work.cells.items() if text}
        if extra := in_order(filled.intersection(work.edition.part_names) - own.keys()):
            doubts.append(Message("ledger.no such part", parts=extra))
    return list(dict.fromkeys(doubts))


def _about_repeats(work: Work, ledger: Ledger) -> list[Message]:
    """Several rows in one source, or several hand-ins in any."""
    script = work.script
    repeats = [
        each[work.key] for source, each in ledger.repeats.items() if source in script.sources
    ]
    repeats = [lines for lines in repeats if len(lines) > 1]
    if not (last := script.hand_in):
        return [Message("ledger.rows", n=len(at), lines=at[:10], last=at[-1]) for at in repeats]
    rows = (script.seen[place] for place in script.sources.values())
    if repeats or any(r.saved and (r.saved, r.cells) != (last.saved, last.cells) for r in rows):
        return [Message("ledger.hand-ins", file=last.upload, time=last.saved[:16])]
    return []


def _cleared_under_corrections(work: Work) -> list[str]:
    """The answers that the teacher corrected, and that their files have cleared since."""
    script = work.script
    corrected = {cell for each in script.decisions for cell, text in each.corrected if text}
    return in_order(
        {
            cell
            for cell in corrected.intersection(work.edition.part_names)
            if work.cells.get(cell)
            and any(cell in row.cells for row in script.seen.values())
            and not any(cell in row.cells for row in script.rows)
        }
    )


def _about_lost_rows(script: Script, ledger: Ledger) -> Iterator[Message]:
    """A row that a later copy of its file lacks."""
    for source, version in script.by_source().items():
        changed = max(version.since.values(), default=0)
        for copy in sorted(ledger.imports.keys() - script.sources.keys()):
            if ledger.imported_at[copy] > changed and ledger.is_copy(copy, source):
                yield Message("ledger.row gone", file=source, copy=copy)
                return


def _about_copies(work: Work) -> Iterator[Message]:
    """What was cleared in a copy of a file, such as one under a new name, but still counts."""
    script = work.script
    places = script.places
    files = {place: source for source, place in script.sources.items() if place in places}
    for source, place in script.deleted.items():
        if place in files:
            yield Message("ledger.row gone", file=files[place], copy=source)
    for first, second in permutations(files, 2):
        if not (new := script.seen[second]).blank:
            continue
        old = work_of(script.seen[first].cells)
        newest = max(script.versions[second].since.values(), default=0)
        if gone := [
            cell.removesuffix(MARK)
            for cell in new.blank
            if cell in old
            and work.cells[cell] == old[cell]
            and (script.versions[first].since[cell] <= newest or MARK in cell)
            and 2 * len(old.items() & new.cells.items()) >= len(old)
        ]:
            yield Message("ledger.cells gone", parts=gone, file=files[first], copy=files[second])


def _other_work(row: Row, other: Row) -> list[str]:
    """The answers that differ, if the rows look like two submissions and not like a correction."""
    twice_in_form = row.from_form and other.from_form
    if not twice_in_form and len(row.cells.items() - other.cells.items()) < 2:
        return []
    both = [name for name in row.cells.keys() & other.cells.keys() if is_work(name)]
    both = [n for n in both if MARK not in n and UNSEEN not in (row.cells[n], other.cells[n])]
    differ = in_order({name for name in both if row.cells[name] != other.cells[name]})
    return differ if twice_in_form or (len(differ) > 1 and 2 * len(differ) >= len(both)) else []


def _read_differently(row: Row, other: Row) -> list[str]:
    """The parts in which two scans have other bubbles, as two students' copies of a paper would."""
    return [
        name
        for name in in_order((row.cutouts.keys() & other.cutouts.keys()) - {NAME})
        if {row.cutouts[name].sure, other.cutouts[name].sure} in ({"bubbles"}, {"bubbles", "key"})
        and row.cells[name] != other.cells[name]
    ]


def _about_total(
    work: Work, total: Fraction, score: Fraction, most: Fraction, open_parts: bool
) -> list[Doubt]:
    """A total that is not the parts' sum stands only beside the parts that the teacher saw."""
    given = work.script.given[TOTAL + MARK, work.cells[TOTAL + MARK]]
    other_most = bool(total) and worth(given.out_of) != most
    totals = {row.cells.get(TOTAL + MARK) for row in work.script.rows} - {None}
    alone = len(work_of(work.cells)) == 1 and len(totals) < 2 and not other_most
    accepted = (each for each in work.script.accepted.values() if each.key == "ledger.total")
    differed = any(each.values["total"] == points_text(total) for each in accepted)
    if alone or (total == score and not (open_parts or differed or other_most)):
        return []
    parts = f"{points_text(score)}/{points_text(most)}"
    message = Message("ledger.total", total=points_text(total), parts=parts)
    filed = work.script.counting(decisions=False).items()
    unseen = other_most or any(each.since[cell] > given.entry for cell, each in filed)
    # It was given to a student, so it is in doubt again if the script changes hands.
    own_paper = any(paper.code == work.key for paper in work.person.papers)
    whose = "" if own_paper else work.cells.get(OWNER) or bare_id(work.cells.get(ID))
    return [_doubt(message, work.key + whose, work.script, 0 if unseen else given.entry)]


def _account(work: Work) -> Account | None:
    """The roster's keys, and any others that an LMS reported."""
    rows = work.script.rows
    known = [each for each in (work.person.account, *(row.account for row in rows)) if each]
    if len(known) < 2 or OWNER in work.cells:
        return work.person.account if OWNER in work.cells else next(iter(known), None)
    keys = zip(*(vars(each).values() for each in known), strict=True)
    return Account(*(next(filter(None, values), None) for values in keys))
