"""Making quizzes for tests, and reading back what a build wrote."""

import json
import re
import subprocess
import sys
import textwrap
from itertools import cycle
from pathlib import Path

import pypdfium2

import fairquiz
from fairquiz.web.app import make_app
from fairquiz.web.site import Site

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
CLASS = {"0020417": "김똠", "0020533": "金敏秀", "0019876": "Nguyễn Thị Hường", "0000731": "Zoë"}
# Between them, the weeks ask every item once. The languages take turns.
WEEKS = list(zip((f"week{n}" for n in range(1, 9)), cycle(["en", "ko"])))
HAND_IN = {"format": "fairquiz hand-in", "version": 1, "time": "2027-03-01T09:00:00Z"}

SUM = """\
id: sum
topic: arithmetic
title: A sum
draw:
  a: between(10, 49)
  b: between(50, 99)
text: Take {{ a }} and {{ b }}.
parts:
  - name: total
    ask: What is their sum?
    answer: a + b
    mistakes:
      gap-reversed: a - b
  - ask: Which is larger?
    options:
      first: {text: The first, right: a > b}
      second: {text: The second, right: a < b}
      equal: {text: Neither, right: a == b}
solution: The sum is {{ working(total) }}.
"""


KINDS = """\
id: kinds
topic: metrics
title: Every kind
draw:
  t: table_where(TPR, fraction(4, 5, 10), total=100)
text: |
  {{ confusion(t) }}

  {{ gap_plot(Table(0, 20, 0, 80), t) }}
parts:
  - kind: order
    ask: Put these in order.
    options: {one: {text: Count}, two: {text: Divide}, three: {text: Compare}, four: {text: Say}}
  - kind: construct
    ask: Build a table of total 100 with the same TPR.
    conditions: [response.tpr == t.tpr, response.total == 100]
    example: t
    mistakes:
      fp-fn-swapped: t.swapped
  - kind: explain
    ask: Why is there no point for TPR?
    model: One group has no actual positives.
    rubric: [Names the empty event., Does not say 0.]
    wrong:
      zero: {text: The gap is zero., mistake: undefined-as-zero}
solution: '{{ mean_bars(model(0.2, 0.5), model(0.6, 0.5)) }}'
"""


def write(path, text):
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    return path


def edited(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def roster(folder, students):
    rows = "".join(f"{id},{name}\n" for id, name in students.items())
    return write(folder / "class.csv", f"id,name\n{rows}")


def record(folder):
    return json.loads((folder / "quiz.json").read_bytes())


def build_json(quiz, out, **options):
    """Build only the record. Returns it, and the build's notes as one text."""
    built = fairquiz.build(quiz, out=out, formats=["json"], **options)
    return record(out), "\n".join(built.notes)


def questions_of(data, paper):
    by_id = {question["id"]: question for question in data["questions"]}
    return [by_id[id] for id in paper["questions"]]


def contents(folder):
    """The bytes of every visible file."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and ".fairquiz" not in path.parts
    }


def pages(path):
    """Each page's text, with single spaces."""
    with pypdfium2.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def squeezed(text):
    return re.sub(r"\s+", "", text)


def run(*arguments, **options):
    """The command line, as a process."""
    command = [sys.executable, "-m", "fairquiz", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def teachers_client(folder, progress_file):
    """Of the pages of a working folder, with the token."""
    client = make_app(Site(frozenset(["localhost"]), folder, progress_file, "t")).test_client()
    client.get("/?token=t")
    return client
