"""A teacher who does random things to one build, and checks every mark against the model."""

import random
import shutil
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

import fairquiz
from marking import model
from marking.model import PARTS, TOTAL, UNREADABLE, Model
from marking.sitting import save, table
from robustness.test_interruptions import kills
from support import questions_of, record, roster, write

ITEM = """\
id: pair
topic: arithmetic
title: Two numbers
draw:
  a: between(10, 49)
  b: between(50, 99)
text: Take {{ a }} and {{ b }}.
parts:
  - {ask: Add them., answer: a + b + SLIP}
  - {ask: Multiply them., answer: a * b}
solution: Count.
"""
NAMES = ("Ann", "Bob", "Cy", "Dora", "Emil", "Fay", "Gus", "Hana", "Ivo")
MARKS = ("0", "0.25", "0.5", "0.75", "1")
ANSWERS = [("answer", part) for part in PARTS]
PART_MARKS = [("mark", part) for part in PARTS]
STEPS = {}
"""How often each kind of step is taken, against the others."""


def step(weight):
    """Registers a kind of step. It returns False if there is nothing to do it to."""

    def register(method):
        STEPS[method.__name__] = weight
        return method

    return register


@dataclass
class Student:
    id: str
    name: str
    paper: str = ""
    enrolled: bool = True


@dataclass
class Row:
    paper: str
    who: dict
    """The code, id and name, as they were when the row was typed."""
    cells: dict


@dataclass
class File:
    name: str
    heads: tuple
    columns: list
    rows: list = field(default_factory=list)


def heading(cell):
    kind, part = cell
    return part if kind == "answer" else f"{part} mark"


class Week:
    def __init__(self, folder, seed):
        folder.mkdir(exist_ok=True)
        self.folder, self.out, self.seed = folder, folder / "out", seed
        self.random = random.Random(seed)
        self.students = [Student("00" + str(n + 1) * 5, NAMES[n]) for n in range(5)]
        self.facts, self.slip = model.Facts(dict.fromkeys(PARTS, 1)), 0
        self.log = []  # Each entry of the model, with its numbers in the product's log.
        self.files, self.sheets, self.diary, self.counts = [], [], [], Counter()
        self.serial, self.swapped = 0, set()
        self.build()

    def play(self, steps):
        self.new_file()
        for _ in range(steps):
            while True:
                (name,) = self.random.choices(list(STEPS), list(STEPS.values()))
                if getattr(self, name)() is not False:
                    break
            self.counts[name] += 1
        return self.counts

    # Running the product.

    def build(self, **options):
        points = self.facts.points
        questions = [f"{{item: pair, points: {2 * points[part]}}}" for part in ("1a", "2a")]
        write(self.folder / "pair.yaml", ITEM.replace("SLIP", str(self.slip)))
        quiz = write(self.folder / "q.yaml", f"seed: a\nquestions: [{', '.join(questions)}]\n")
        people = {student.id: student.name for student in self.enrolled()}
        self.diary.append(f"build {people} {points} slip {self.slip} {options}")
        fairquiz.build(
            quiz,
            out=self.out,
            formats=["json"],
            roster=roster(self.folder, people),
            spare=1,
            **options,
        )
        data, ids = record(self.out), {each.id: n for n, each in enumerate(self.students)}
        for paper in data["papers"]:
            code = paper["code"]
            for number, question in enumerate(questions_of(data, paper), 1):
                a, b = question["parameters"]["a"], question["parameters"]["b"]
                self.facts.keys[code, f"{number}a"] = a + b + self.slip
                self.facts.keys[code, f"{number}b"] = a * b
            if paper["spare"]:
                self.spare = code
            elif code not in self.facts.owners:  # A paper's first student is its student for good.
                self.facts.owners[code] = owner = ids[paper["student"]["id"]]
                self.students[owner].paper = code

    def rebuild(self, **options):
        self.build(**options)
        self.grade()

    def run(self, paths=(), **options):
        self.diary.append(f"grade {[path.name for path in paths]} {options}")
        return fairquiz.grade(self.out, paths, feedback=False, holds="answers", **options)

    def grade(self, *entries, paths=(), **options):
        """Marks, and checks the marks against the model with these entries added."""
        grading = self.run(paths, **options)
        self.diary += [f"    {event.number}: {event.what}" for event in grading.events]
        for entry in entries:
            events = grading.events
            if len(paths) > 1:
                events = [event for event in events if entry.source in event.what]
            self.log.append((entry, [event.number for event in events]))
        self.check()
        # What changed nothing has no number, and does not return when another entry is undone.
        self.log = [(entry, numbers) for entry, numbers in self.log if numbers]
        self.sheets.append((table(self.out / "marks.csv"), self.facts.points))
        return grading

    def write(self, file):
        rows = [
            row.who | {heading(cell): row.cells[cell] for cell in file.columns} for row in file.rows
        ]
        self.diary += [f"  {file.name} {row}" for row in rows]
        return save(self.folder / file.name, rows)

    def entry(self, file):
        rows = {row.paper: dict(row.cells) for row in file.rows}
        who = {
            row.paper: (row.who.get("id"), row.who.get("name"), "code" in row.who)
            for row in file.rows
        }
        return model.Import(file.name, rows, self.facts.points, who)

    def mark(self, *files):
        for file in files:  # An empty file is refused.
            if not any(text for row in file.rows for text in row.cells.values()):
                file.rows[0].cells[file.columns[0]] = "7"
        self.files += [file for file in files if file not in self.files]
        return self.grade(*map(self.entry, files), paths=[self.write(file) for file in files])

    # Comparing.

    def model(self):
        return Model([entry for entry, _ in self.log], self.facts)

    def check(self, settled=()):
        """The settled students must have a final score if the model has a score for them."""
        marks, sheet = self.model(), table(self.out / "marks.csv")
        path = self.out / "marks/gradebook-moodle.csv"
        lines = table(path) if path.exists() else []
        book = [(id, score) for id, _, score in map(dict.values, lines)]
        assert {id for id, _ in book} <= {student.id for student in self.students}, self.story()
        for number, student in enumerate(self.students):
            expected = marks.expected(number)
            rows = [row for row in sheet if row["id"] == student.id]
            story = self.story(student, expected, rows)
            scored = [row for row in rows if row["score"]]
            final = [Fraction(row["score"]) for row in scored if row["status"] != "provisional"]
            booked = [Fraction(score) for id, score in book if id == student.id]
            if student.enrolled:
                assert {row["name"] for row in rows} == {student.name}, story
            assert booked == final or not (student.enrolled or booked), story
            if expected.score is None:
                assert final == [], story
                self.counts[expected.why] += 1
                continue
            assert [Fraction(row["score"]) for row in scored] == [expected.score], story
            assert not (final and expected.doubted), story
            assert final or number not in settled, story
            self.counts["final" if final else "doubted"] += 1

    def story(self, *facts):
        return "\n".join([f"seed {self.seed}", *self.diary, *map(str, facts)])

    # Drawing things at random.

    def enrolled(self):
        return [student for student in self.students if student.enrolled]

    def someone(self):
        student = self.random.choice(self.enrolled())
        return self.students.index(student), student

    def some_paper(self):
        """A paper with answers, and a way to name it."""
        number, student = self.someone()
        papers = self.model().papers(number)
        if not papers:
            return None, None
        paper = self.random.choice(papers)
        if len(papers) > 1:
            return paper, paper
        return paper, self.random.choice([paper, student.id, student.name])

    def some_file(self):
        """One whose rows still tell their papers, however they are changed."""
        files = [file for file in self.files if all(map(self.is_clear, file.rows))]
        return self.random.choice(files) if files else self.file()

    def is_clear(self, row):
        """With no code, a row means the id's present student and their present paper."""
        if "code" in row.who:
            return True
        student = self.students[self.facts.owners[row.paper]]
        same_id = row.who["id"] == student.id or row.who["id"] not in self.swapped
        return same_id and row.paper == student.paper

    def text(self, paper, cell):
        kind, part = cell
        if kind == "mark":
            return self.random.choice(MARKS) if self.random.random() < 0.3 else ""
        key = self.facts.keys[paper, part]
        texts = [str(key), str(key + 1), str(key - 1), "", UNREADABLE]
        return self.random.choices(texts, [20, 6, 6, 4, 1])[0]

    def file_name(self):
        self.serial += 1
        return f"file{self.serial}.csv"

    def row(self, file, student):
        who = {"code": student.paper, "id": student.id, "name": student.name}
        cells = {cell: self.text(student.paper, cell) for cell in file.columns}
        return Row(student.paper, {head: who[head] for head in file.heads}, cells)

    def file(self, columns=ANSWERS, students=None):
        heads = self.random.choice([("code", "id", "name"), ("code",), ("id",), ("id", "name")])
        file = File(self.file_name(), heads, columns)
        students = students or self.random.sample(self.enrolled(), self.random.randint(1, 3))
        file.rows = [self.row(file, student) for student in students]
        return file

    def correct(self, file):
        row = self.random.choice(file.rows)
        if len(file.rows) > 1 and self.random.random() < 0.2:
            file.rows.remove(row)
            return
        for cell in self.random.sample(file.columns, self.random.randint(1, 2)):
            row.cells[cell] = self.text(row.paper, cell)

    def decide(self, cell, text, option):
        paper, who = self.some_paper()
        if not paper or cell[1] in self.model().dropped:
            return False
        if text is None:
            text = self.text(paper, cell) or "7"
        decision = model.Decision(paper, cell, text, self.facts.points)
        return self.grade(decision, **{option: {(who, cell[1]): text}})

    # Steps: files.

    @step(4)
    def new_file(self):
        self.mark(self.file())

    @step(2)
    def file_with_marks(self):
        self.mark(self.file(ANSWERS + PART_MARKS))

    @step(2)
    def split_markers(self):
        students = self.random.sample(self.enrolled(), 2)
        files = [self.file(ANSWERS[:2], students), self.file(ANSWERS[2:], students)]
        for file in files:
            if self.random.random() < 0.5:  # The other marker's columns are there, but blank.
                file.columns = ANSWERS
                for row in file.rows:
                    row.cells = dict.fromkeys(ANSWERS, "") | row.cells
            self.mark(file)

    @step(2)
    def several_sources(self):
        self.correct(old := self.some_file())
        self.mark(*self.random.sample([old, self.file(), self.file()], 3))

    @step(6)
    def corrected_file(self):
        self.correct(file := self.some_file())
        self.mark(file)

    @step(2)
    def added_row(self):
        file, (_, student) = self.some_file(), self.someone()
        if any(r.paper == student.paper or r.who.get("id") == student.id for r in file.rows):
            return False
        file.rows.insert(0, self.row(file, student))
        return self.mark(file)

    @step(2)
    def same_file(self):
        file = self.random.choice(self.files)
        stands = self.model().files.get(file.name) == self.entry(file).rows
        self.mark(file if stands else self.some_file())

    @step(3)
    def renamed_file(self):
        old = self.some_file()
        rows = [Row(row.paper, row.who, dict(row.cells)) for row in old.rows]
        file = File(self.file_name(), old.heads, old.columns, rows)
        if self.random.random() < 0.5:
            self.correct(file)
        self.mark(file)

    @step(3)
    def edited_sheet(self):
        rows, points = self.random.choice([self.sheets[-1], self.random.choice(self.sheets)])
        rows, (paper, _), part = (
            [dict(r) for r in rows],
            self.some_paper(),
            self.random.choice(PARTS),
        )
        row = next((row for row in rows if row["code"] == paper and row[part]), None)
        if not row or part in self.model().dropped:
            return False
        row[part] = self.random.choice([mark for mark in MARKS if mark != row[part]])
        self.diary.append(f"  marks.csv, {part} edited: {row}")
        save(self.out / "marks.csv", rows)
        return self.grade(model.Decision(paper, ("mark", part), row[part], points))

    @step(1)
    def stale_sheet(self):
        rows, _ = self.random.choice(self.sheets)
        self.diary.append(f"  marks.csv, unedited: {rows}")
        save(self.out / "marks.csv", rows)
        self.grade()

    # Steps: builds.

    @step(1)
    def mistyped_id(self):
        _, student = self.someone()
        self.serial += 1
        student.id = f"{student.id[:-2]}{self.serial % 100:02}"
        self.rebuild()

    @step(1)
    def mistyped_name(self):
        self.someone()[1].name += "e"
        self.rebuild()

    @step(1)
    def swapped_ids(self):
        one, other = self.random.sample(self.enrolled(), 2)
        one.id, other.id = other.id, one.id
        self.swapped |= {one.id, other.id}
        self.rebuild(match="name")

    @step(1)
    def swapped_names(self):
        one, other = self.random.sample(self.enrolled(), 2)
        one.name, other.name = other.name, one.name
        self.rebuild(match="id")

    @step(1)
    def late_student(self):
        count = len(self.students)
        if count == len(NAMES):
            return False
        self.students.append(Student("00" + str(count + 1) * 5, NAMES[count]))
        return self.rebuild()

    @step(1)
    def leaver_or_return(self):
        student = self.random.choice(self.students)
        if student.enrolled and len(self.enrolled()) < 5:
            return False
        student.enrolled = not student.enrolled
        return self.rebuild()

    @step(1)
    def reissue(self):
        self.rebuild(reissue=[self.someone()[1].id])

    @step(1)
    def new_points(self):
        question, points = self.random.choice("12"), self.random.choice([1, 2, 4])
        self.facts.points = self.facts.points | {question + "a": points, question + "b": points}
        self.rebuild()

    @step(1)
    def corrected_key(self):
        self.slip = 1 - self.slip
        self.rebuild()

    # Steps: decisions.

    @step(3)
    def set_mark(self):
        return self.decide(self.random.choice(PART_MARKS), self.random.choice(MARKS), "override")

    @step(1)
    def set_total(self):
        return self.decide(TOTAL, self.random.choice(["0", "0.5", "1.5", "2"]), "override")

    @step(2)
    def leave_to_rule(self):
        return self.decide(self.random.choice([*PART_MARKS, TOTAL]), "", "override")

    @step(3)
    def set_answer(self):
        return self.decide(self.random.choice(ANSWERS), None, "answer")

    @step(1)
    def comment(self):
        paper, who = self.some_paper()
        if not paper:
            return False
        return self.grade(comment={(who, "1a"): "See page 4."})

    @step(1)
    def give_spare(self):
        number, student = self.someone()
        if any(row.paper == self.spare for file in self.files for row in file.rows):
            return False
        file = File(self.file_name(), ("code",), ANSWERS)
        file.rows = [self.row(file, Student("", "", self.spare))]
        self.mark(file)
        return self.grade(model.Give(self.spare, number), give={self.spare: student.id})

    @step(1)
    def give_unmatched_row(self):
        (number, student), marks = self.someone(), self.model()
        if marks.papers(number) or marks.seen[student.paper]:
            return False
        other = self.random.choice([each for each in self.enrolled() if each is not student])
        matched = self.file(students=[other])
        stray = self.row(matched, student)
        stray.who = dict.fromkeys(matched.heads, f"X{self.serial}")
        stray.cells[ANSWERS[0]] = "7"
        file = File(matched.name, matched.heads, ANSWERS, [stray, *matched.rows])
        grading = self.grade(self.entry(matched), paths=[self.write(file)])
        _, numbers = self.log.pop()
        self.grade(self.entry(file), give={grading.marks.strays[-1].key: student.id})
        self.log[-1][1].extend(numbers)  # The import and the gift are taken back together.
        return None

    @step(1)
    def excuse(self):
        number, student = self.someone()
        self.grade(model.Excuse(number), excuse=[student.id])

    @step(2)
    def drop_or_keep(self):
        part = self.random.choice(["2a", "2b"])
        if part in self.model().dropped:
            self.grade(model.Drop(part, False), keep=[part])
        else:
            self.grade(model.Drop(part, True), drop=[part])

    @step(4)
    def accept(self):
        everyone = set(range(len(self.students)))
        self.grade(model.Accept(everyone), accept=["all"])
        self.check(settled=everyone)

    @step(1)
    def forget_paper(self):
        paper, _ = self.some_paper()
        if not paper:
            return False
        return self.grade(model.Forget(paper), forget=[paper])

    @step(1)
    def forget_file(self):
        name = self.random.choice(self.files).name
        if not self.model().files.get(name):
            return False
        return self.grade(model.Import(name, {}, {}), forget=[str(self.folder / name)])

    @step(3)
    def undo(self):
        if len(self.log) < 2:
            return False
        _, numbers = self.log.pop(self.random.choice([-1, self.random.randrange(len(self.log))]))
        return self.grade(undo=numbers)

    # Steps: kills. The folder becomes what it was at a random change before the last.

    @step(1)
    def killed_marking(self):
        self.kill(lambda: self.run([self.write(self.file())], drop=["1b"]))

    @step(1)
    def killed_build(self):
        points = self.facts.points
        self.facts.points = dict.fromkeys(PARTS, 3)
        self.kill(self.build, afterwards=lambda: setattr(self.facts, "points", points))

    def kill(self, work, afterwards=lambda: None):
        with kills(self.out) as copies:
            work()
        afterwards()
        chosen = self.random.choice(copies[:-1])
        self.diary.append(f"killed at {chosen.name}")
        shutil.rmtree(self.out)
        chosen.rename(self.out)
        for copy in copies:
            if copy != chosen:
                shutil.rmtree(copy)
        self.grade()
