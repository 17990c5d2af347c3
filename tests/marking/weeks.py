"""A week of a class of three, through the command line. The parts are worth one point each."""

from marking.sitting import command, save, table
from support import questions_of, record, roster, write

CLASS = {"0011": "Ann", "0012": "Bob", "0013": "Cy"}
QUIZ = "seed: a\nquestions:\n  - {item: rate-from-table, exclude: undefined}\n  - signed-gap\n"
PARTS = ["1a", "2a", "2b", "2c"]
WRONG = "-7.123"
FULL = {"Ann": "4", "Bob": "4", "Cy": "4"}


class Week:
    def __init__(self, folder):
        self.folder, self.out = folder, folder / "out"
        self.quiz = write(folder / "q.yaml", QUIZ)

    def build(self, students=CLASS, *options, status=0):
        who = ["--roster", roster(self.folder, students)] if students else []
        arguments = [self.quiz, "--out", self.out, "--format", "json", *who, *options]
        return command("build", *arguments, status=status)

    def rows(self):
        """Each current paper's row, with every answer right."""
        data = record(self.out)
        return [
            {"code": paper["code"]}
            | {key: text or "" for key, text in paper["student"].items()}
            | {p["name"]: p["answer"] for q in questions_of(data, paper) for p in q["parts"]}
            for paper in data["papers"]
            if paper["status"] == "current"
        ]

    def file(self, name, rows):
        (self.folder / name).parent.mkdir(exist_ok=True)
        return save(self.folder / name, rows)

    def grade(self, *arguments, status=0):
        return command("grade", self.out, "--no-feedback", *arguments, status=status)

    def mark(self, rows, *options, name="answers.csv", status=0):
        return self.grade(self.file(name, rows), *options, status=status)

    def sheet(self):
        return table(self.out / "marks.csv")

    def scores(self):
        """By name. A score that is not final has its status after it."""
        rows = self.sheet()
        assert len({row["name"] for row in rows}) == len(rows)
        return {row["name"]: f"{row['score']} {row['status']}".strip() for row in rows}

    def gradebook(self):
        """Each student's keys and points."""
        rows = (row.values() for row in table(self.out / "marks/gradebook-moodle.csv"))
        return [[*keys, points] for *keys, _, points in rows]


def only(rows, *parts):
    return [row | {name: "" for name in PARTS if name not in parts} for row in rows]


def without(rows, *columns):
    return [{name: cell for name, cell in row.items() if name not in columns} for row in rows]
