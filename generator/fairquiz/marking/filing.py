"""Filing submissions in the ledger: whose each is, and what it replaces."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import count

from msgspec.structs import replace

from fairquiz.classes.student import Account, Student, bare_id, same_id
from fairquiz.marking.books import Book, Shelf
from fairquiz.marking.ledger import Answer, Ledger, Script, Stray
from fairquiz.marking.points import UNIT
from fairquiz.marking.readers.submission import Submission
from fairquiz.marking.register import Register
from fairquiz.quizzes.record import Paper, label

_BLANK = Answer()
# What a spreadsheet has left of a long id says nothing of whose row it is.
_RUINED = re.compile(r"\d([.,]\d+)?[eE]\+\d+")


class _StrayError(Exception):
    """The row belongs to no paper. The message says why."""


def quoted(answer: str) -> str:
    return f"'{answer[:30]}{'…' * (len(answer) > 30)}'" if answer else "blank"


class _Copies:
    """The keys of the scripts that have one paper's code, such as those on photocopies."""

    def __init__(
        self, code: str, named: bool, ledger: Ledger, is_gone: Callable[[Script], bool]
    ) -> None:
        self._unused = (code if n == 1 else f"{code}-{n}" for n in count(2 if named else 1))
        self._first = self._next = next(self._unused)
        self._by_id: dict[str, str] = {}
        self._gone: dict[str, Script] = {}
        while old := ledger.scripts.get(self._next):
            self._by_id.setdefault(bare_id(old.student.id), self._next)
            if old.student.id and is_gone(old):
                self._gone[self._next] = old
            self._next = next(self._unused)

    def key(self, id: str | None, answers: dict[str, Answer]) -> str:
        if not id and self._first != self._next:
            return self._first
        if (own := bare_id(id)) not in self._by_id:
            # The same answers under another id are a corrected id.
            corrected = (
                k for k, old in self._gone.items() if old.answers.items() <= answers.items()
            )
            key = self._by_id.pop("", "") or next(corrected, self._next)
            self._by_id[own] = key
            self._gone.pop(key, None)
            if key == self._next:
                self._next = next(self._unused)
        return self._by_id[own]


class Clerk:
    """Files the submissions of one file."""

    def __init__(self, ledger: Ledger, shelf: Shelf, file: str) -> None:
        self._ledger, self._shelf, self._file = ledger, shelf, file
        papers = [paper for paper in shelf.current.record.papers if paper.student != Student()]
        self._class = Register((p.student.id, p.account, p) for p in papers)
        self._names = {paper.student.name for paper in papers if paper.student.name}
        self._attempts = Register(
            (script.student.id, script.account, key)
            for key, script in ledger.scripts.items()
            if script.code is None
        )
        self._attempt_keys = (key for n in count(1) if (key := f"LMS-{n}") not in ledger.scripts)
        self._found: defaultdict[str, list[tuple[int, Script]]] = defaultdict(list)
        self._copies: dict[str, _Copies] = {}
        self._ids: set[tuple[str, str]] = set()
        self._typed = False
        """The teacher typed these cells on the page. Each is a decision on that part alone."""
        self.changes: list[str] = []
        self.notes: list[str] = []
        self.strays: list[Stray] = []

    def file(self, submissions: list[Submission]) -> int:
        """Returns the number of scripts that the file holds."""
        emptied = []
        self._ids = {(each.code, bare_id(each.id)) for each in submissions}
        self._typed = not any(each.line for each in submissions)
        for each in submissions:
            if not (
                each.questions or each.stray or each.marks or self._answers(each, each.answers)
            ):
                emptied.append(each.code)
                continue
            try:
                key, script = self._script(each)
                self._found[key].append((each.line, script))
            except _StrayError as error:
                self.strays.append(Stray(self._file, each.line, str(error), each.answers))
        for key, found in self._found.items():
            script = found[-1][1]
            if len(found) > 1:
                lines = ", ".join(str(line) for line, _ in found[:10])
                script.doubts.append(
                    f"it has {len(found)} rows (lines {lines}), and line {found[-1][0]} counts"
                )
            self._enter(key, script)
        for code in emptied:
            old = self._ledger.scripts.get(code)
            if old and code not in self._found and old.source.startswith(f"{self._file}, "):
                self.notes.append(
                    f"The row of {label(old.student, code)} is now blank, and its earlier answers "
                    f"stand. --forget {code} takes them away."
                )
        others = [stray for stray in self._ledger.strays if stray.file != self._file]
        self._ledger.strays = others + self.strays
        return len(self._found)

    def _script(self, row: Submission) -> tuple[str, Script]:
        if row.stray:
            raise _StrayError(row.stray)
        row.id = "" if _RUINED.fullmatch(row.id) else row.id
        own = self._class.find(row.id, row.account)
        if row.questions:
            return self._attempt(row, own)
        if not row.code and not own and len(keys := self._attempts.find(row.id, row.account)) == 1:
            row.code = keys[0]
        if (old := self._ledger.scripts.get(row.code)) and old.code != row.code:
            return row.code, self._filled(row, replace(old, accepted=False, replaced=[]))
        book, paper = self._paper(row, own)
        key, student, account = self._writer(row, paper, own)
        return key, self._filled(
            row, Script(book.number, paper.code, student, paper.questions, "", account)
        )

    def _filled(self, row: Submission, script: Script) -> Script:
        """A number in an explain part's cell is its mark. A row of marks blanks no answer."""
        book = self._shelf.edition(script.edition)
        assert book is not None
        answers, marks, doubts = dict(row.answers), dict(row.marks), list(row.doubts)
        kinds = {p.name: p.kind for id in script.questions for p in book.questions[id].parts}
        in_place = [name for name, mark in marks.items() if UNIT.fullmatch(mark)]
        for name, answer in row.answers.items() if script.code else ():
            if kinds.get(name) == "explain" and re.fullmatch(r"[\d.,]+", answer.text):
                del answers[name]
                in_place += [name] * (name not in marks)
                marks.setdefault(name, answer.text)
        if row.from_form and in_place:
            doubts.append(f"the student may have typed the mark for {', '.join(in_place)}")
        filled = {*marks, *(name for name, answer in answers.items() if answer.text)}
        if extra := [name for name in book.part_names if name in filled and name not in kinds]:
            doubts.append(f"its paper has no {', '.join(extra)}, so its cells may have slipped")
        script.answers = answers if row.questions or self._answers(row, answers) else {}
        script.marks, script.filed, script.doubts = (
            marks,
            {} if self._typed else dict(marks),
            doubts,
        )
        script.source = f"{self._file}, line {row.line}"
        return script

    def _answers(self, row: Submission, answers: dict[str, Answer]) -> bool:
        """Whether blanks count as answers: beside another answer, or typed over one."""
        retyped = self._typed and row.code in self._ledger.scripts
        return retyped or any(answer.text for answer in answers.values())

    def _attempt(self, row: Submission, own: list[Paper]) -> tuple[str, Script]:
        book = self._shelf.with_question(row.questions[0])
        if book is None or not all(id in book.questions for id in row.questions):
            raise _StrayError("its questions are not all of one edition of this quiz")
        student, account = Student(row.id or None, row.name or None), row.account
        if len({paper.student for paper in own}) == 1:
            student, account = own[0].student, _joined(own[0].account, account)
        key = next(iter(self._attempts.find(student.id, account)), None)
        if key is None:
            key = next(self._attempt_keys)
            self._attempts.add(student.id, account, key)
            if not self._attempts.find(student.id, account):
                raise _StrayError("it has no student number or email, and a name is no sure key")
        return key, self._filled(
            row, Script(book.number, None, student, row.questions, "", account)
        )

    def _paper(self, row: Submission, own: list[Paper]) -> tuple[Book, Paper]:
        current = [paper for paper in own if paper.status != "replaced"]
        if row.code:
            if book := self._shelf.with_paper(row.code):
                return book, book.papers[row.code]
            whose = (
                f"; its id is that of {label(current[0].student, current[0].code)}"
                if current
                else ""
            )
            raise _StrayError(f"no paper has the code {quoted(row.code)}{whose}")
        if len(current) != 1:
            who = row.id or (row.account and row.account.email)
            lacking = f"no one paper has the id {quoted(who)}" if who else "no id either"
            raise _StrayError(f"it has no code, and {lacking}")
        if len(own) > 1:
            row.doubts.append("its row has no code, and this student was issued several papers")
        elif self._shelf.current.record.earlier_codes:
            row.doubts.append("its row has no code, and there are papers of an earlier edition")
        return self._shelf.current, current[0]

    def _writer(
        self, row: Submission, paper: Paper, own: list[Paper]
    ) -> tuple[str, Student, Account | None]:
        """The script's key and its student, who need not be the one that the paper was made for."""
        named = paper.student != Student()
        writer = Student(row.id or None, row.name or None), row.account
        if len({each.student for each in own}) == 1:
            writer = own[0].student, own[0].account
        if named and (not own or same_id(writer[0].id, paper.student.id)):
            other_id = paper.student.id and row.id and not same_id(row.id, paper.student.id)
            other_name = not row.id and row.name != paper.student.name and row.name in self._names
            if other_id or other_name:
                row.doubts.append(f"its row names someone else: {quoted(row.id or row.name)}")
            return paper.code, paper.student, paper.account or row.account
        if self._typed and not named:
            return paper.code, *writer
        # Two students can bring one code. Each then has a script.
        if paper.code not in self._copies:
            self._copies[paper.code] = _Copies(paper.code, named, self._ledger, self._is_gone)
        key = self._copies[paper.code].key(writer[0].id, row.answers)
        if key != paper.code:
            row.doubts.append(f"its row has the code of someone else's paper, {paper.code}")
        return key, *writer

    def _is_gone(self, script: Script) -> bool:
        """Whether its id was in this file, and no longer is."""
        was_here = script.source.startswith(f"{self._file}, ")
        return was_here and (script.code, bare_id(script.student.id)) not in self._ids

    def _enter(self, key: str, new: Script) -> None:
        old = self._ledger.scripts.setdefault(key, new)
        if old is new:
            return
        same_questions = old.questions == new.questions
        if same_questions:
            self._enter_marks(key, old, new)
        changed = [
            f"{name} {quoted(before.text)} → {quoted(answer.text)}"
            + f" (your mark of {old.marks.get(name)} stands)"
            * (name in old.marks and same_questions)
            for name, answer in new.answers.items()
            if (before := old.answers.get(name, _BLANK)).text != answer.text
        ]
        if changed or not same_questions:
            old.replaced.append(old.answers)
            what = ", ".join(changed) if same_questions else "another attempt"
            self.changes.append(f"{label(old.student, key)}, new answers: {what}")
        if not same_questions:
            if old.marks:
                given = ", ".join(f"{name}: {mark}" for name, mark in old.marks.items())
                new.doubts.append(f"your marks ({given}) were for the attempt that this replaced")
            self._ledger.scripts[key] = replace(new, replaced=old.replaced)
            return
        # A doubt stands for as long as any answer that came with it.
        whole = not self._typed and new.answers and old.answers.keys() <= {*new.answers, *new.marks}
        doubts = new.doubts if whole else list(dict.fromkeys(old.doubts + new.doubts))
        old.accepted &= not changed and len(doubts) <= len(old.doubts)
        old.source = new.source if new.answers and not self._typed else old.source
        old.doubts = doubts
        if new.student != Student():
            ids = [new.student.id or old.student.id, old.student.id]
            id = max(ids, key=lambda each: len(each or "")) if same_id(*ids) else ids[0]
            old.student = Student(id, new.student.name or old.student.name)
        old.account = _joined(old.account, new.account)
        old.answers = old.answers | new.answers

    def _enter_marks(self, key: str, old: Script, new: Script) -> None:
        if self._typed:
            old.marks = {
                n: mark for n, mark in old.marks.items() if n not in new.answers
            } | new.marks
            return
        for name, answer in new.answers.items():
            # Such a mark stood in the answer's own cell.
            in_place = answer.text and UNIT.fullmatch(old.filed.get(name, ""))
            if in_place and old.filed.pop(name) == old.marks.get(name):
                del old.marks[name]
        for name, mark in new.marks.items():
            if mark != old.filed.get(name):
                old.marks[name] = old.filed[name] = mark
            elif (later := old.marks.get(name, mark)) != mark:
                self.notes.append(
                    f"{label(old.student, key)}, {name}: the file still has {quoted(mark)}, and "
                    f"your later mark of {later} stands."
                )


def _joined(first: Account | None, second: Account | None) -> Account | None:
    if first is None or second is None:
        return first or second
    return Account(
        *(a or b for a, b in zip(vars(first).values(), vars(second).values(), strict=True))
    )
