"""Filling in a build's response sheet, and reading its marks back."""

import csv

from click.testing import CliRunner

import fairquiz
from fairquiz.cli import main
from support import questions_of, record


def command(*arguments, status=0):
    """The command line, in this process. Returns what it printed."""
    done = CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save(path, rows, encoding="utf-8-sig", **options):
    with path.open("w", encoding=encoding, newline="") as file:
        names = list(dict.fromkeys(name for row in rows for name in row))
        writer = csv.DictWriter(file, names, **options)
        writer.writeheader()
        writer.writerows(rows)
    return path


def marks(folder):
    return {row["code"]: row for row in table(folder / "marks.csv")}


def sums(quiz, out, **options):
    """For the item `sum`: each paper's row, with both answers right."""
    fairquiz.build(quiz, out=out, formats=["json"], **options)
    data, rows = record(out), []
    for paper in data["papers"]:
        (question,) = questions_of(data, paper)
        a, b = question["parameters"]["a"], question["parameters"]["b"]
        options = {each["value"]: each["label"] for each in question["parts"][1]["options"]}
        student = {key: value or "" for key, value in paper["student"].items()}
        rows.append({"code": paper["code"], **student, "1a": str(a + b), "1b": options["second"]})
    return rows


def grade(out, rows=None, name="answers.csv", **options):
    path = None if rows is None else save(out.parent / name, rows)
    return fairquiz.grade(out, path, **{"feedback": False} | options)
