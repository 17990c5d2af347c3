"""Quizzes that try the exports, each built once and read back in every format."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import fairquiz
from lms.readers import blackboard, brightspace, canvas, canvas_json, moodle, moodle_backup
from lms.readers.shape import BOX, Input, Question
from support import KINDS, WEEKS, edited, record, write

MOODLE = ["moodle-backup", "moodle"]
FORMATS = {
    "moodle-backup": ("Moodle", "moodle-backup.mbz", moodle_backup),
    "moodle": ("Moodle", "moodle.xml", moodle),
    "canvas": ("Canvas", "canvas.zip", canvas),
    "canvas-json": ("Canvas", "canvas-json.json", canvas_json),
    "blackboard": ("Blackboard", "blackboard.zip", blackboard),
    "brightspace": ("Brightspace", "brightspace.csv", brightspace),
}
HOSTILE = (
    "$500, a < b & c } # ~ ]]> {1:SA:=x} {#1} [parta] P(y) :-) 8-) 8-o xx-P |-. "
    "<b>\"x\"</b> 'y' &amp; %50% a/b \\"
)
# The same in Markdown, with a backslash before HTML, an entity and the last backslash.
TYPED = HOSTILE.replace("</", r"\</").replace("&amp;", r"\&amp;") + "\\"

SHARE = {"ask": "The share?", "answer": "a / b", "mistakes": {"complement": "1 - a / b"}}
GAP = {"ask": "The gap?", "answer": "(a - b) / 70", "mistakes": {"gap-reversed": "(b - a) / 70"}}
COUNT = {"ask": "How many?", "answer": "a * b * 10", "measure": "count"}
MASS = {"ask": "What mass?", "answer": "a * b * 31 / 3", "measure": "mass"}
SPECIAL = {
    "ask": "The rate?",
    "answer": "[UNDEFINED, NOT_IDENTIFIABLE, 0, 1, a / b][n]",
    "may_be": ["undefined", "not identifiable"],
    "mistakes": {"undefined-as-zero": {"value": 0, "when": "n == 0"}},
}


def options(rights, kind="choice", text="Claim"):
    listed = {
        f"o{n}": {"text": f"No. {n + 1}: {text}", "right": right, "feedback": f"Not {text}"}
        for n, right in enumerate(rights)
    }
    return {"ask": f"Which? {text}", "kind": kind, "options": listed}


CHOICE = options(["n < 2", "n == 2", "n > 2"])
SELECT = options(["n > 0", "n > 1", "n > 2", "n > 3"], "select")
NASTY = {
    "ask": f"The share? {TYPED}",
    "answer": "a / b",
    "mistakes": {"complement": {"value": "1 - a / b", "feedback": f"Not {TYPED}"}},
}
NASTY_CHOICE = options(["n < 2", "n >= 2"], text=TYPED)
NASTY_SELECT = options(["n > 0", "n > 1"], "select", TYPED)
STEPS = ["Count", "Divide", "Compare", "Say"]
ORDER = {"kind": "order", "ask": "In order?", "options": {s.lower(): {"text": s} for s in STEPS}}
CONSTRUCT = {
    "kind": "construct",
    "ask": "A table of total 200 with TP {{ a }} and FN {{ b }}?",
    "conditions": ["response.total == 200", "response.tp == a", "response.fn == b"],
    "example": "Table(a, 30, b, 170 - a - b)",
    "mistakes": {"fp-fn-swapped": "Table(a, b, 30, 170 - a - b)"},
}
MODEL = "One group has no actual positives."
EXPLAIN = {"kind": "explain", "ask": "Why?", "model": MODEL, "rubric": ["Names the event."]}
WRONG = {
    "zero": {"text": "The gap is zero.", "mistake": "undefined-as-zero"},
    "small": {"text": "The groups are too small."},
}
PLOT = "{{ mean_bars(model(0.2, 0.5), model(0.6, 0.5)) }}"
ITEMS = {
    "order": [ORDER],
    "construct": [CONSTRUCT],
    "explain": [EXPLAIN | {"wrong": WRONG}],
    "orders": [ORDER, SHARE, ORDER],
    "reasons": [CHOICE, EXPLAIN | {"wrong": WRONG}],
    "tables": [CHOICE, CONSTRUCT],
    "essay": [SHARE, EXPLAIN],
    "rarely-wrong": [EXPLAIN | {"wrong": {"zero": WRONG["zero"] | {"when": "n == 0"}}}],
    "drawn-options": [
        EXPLAIN | {"wrong": {"zero": {"text": PLOT}, "small": WRONG["small"] | {"feedback": PLOT}}}
    ],
    "share": [SHARE],
    "gap": [GAP],
    "count": [COUNT],
    "mass": [MASS],
    "special": [SPECIAL],
    "choice": [CHOICE],
    "select": [SELECT],
    "three": [GAP, SPECIAL, CHOICE],
    "large": [COUNT, MASS],
    "lists": [CHOICE, CHOICE],
    "twelve": [options([f"n * 2 == {n}" for n in range(12)])],
    "ten-ticks": [options([f"n * 3 > {n + 2}" for n in range(10)], "select")],
    "twelve-ticks": [options([f"n * n > {n + 0.5}" for n in range(12)], "select")],
    "mixed": [SHARE, SELECT, CHOICE],
    "long-mixed": [CHOICE, options([f"n * 2 > {n}" for n in range(6)], "select")],
    "unequal": [SHARE | {"points": 0.5}, SELECT | {"points": 2}],
    "eleven-parts": [SHARE] * 11,
    "nasty-number": [NASTY],
    "nasty-choice": [NASTY_CHOICE],
    "nasty-select": [NASTY_SELECT],
    "nasty-parts": [NASTY, NASTY_CHOICE],
    "nasty-lists": [NASTY_CHOICE, NASTY_CHOICE],
}
ITEM = """\
id: SLUG
topic: arithmetic
title: Numbers
draw: {a: 'between(11, 25)', b: 'between(60, 99)'}
cases:
  c0: {draw: {n: 0}}
  c1: {draw: {n: 1}}
  c2: {draw: {n: 2}}
  c3: {draw: {n: 3}}
  c4: {draw: {n: 4}}
text: STEM
parts: PARTS
solution: SOLUTION
"""
NUMBERS = ["share", "gap", "count", "mass", "special", "large", {"item": "three", "points": 2}]
QUIZZES = {
    **{
        f"within {n}": {"tolerance": n, "questions": NUMBERS}
        for n in (1e-4, 1e-3, 0.01, 0.03, 0.05)
    },
    "as choices": {"numbers": "choice", "questions": [*NUMBERS, "signed-gap", "zero-inclusion"]},
    "options": {"questions": ["choice", "select", "lists", "twelve", "ten-ticks", "twelve-ticks"]},
    "mixed": {"questions": [{"item": "mixed", "points": 4.5}, "unequal", "long-mixed"]},
    "kinds": {
        "questions": [
            *("kinds", "order", "construct", "explain", "reasons", "tables"),
            {"item": "orders", "points": 1.5},
        ]
    },
    "hostile": {
        "title": HOSTILE,
        "instructions": TYPED,
        "questions": [id for id in ITEMS if id.startswith("nasty")],
    },
}
READY = [f"{quiz} {language}" for quiz, language in WEEKS]
EXPORTS = [(name, format) for name in (*READY, *QUIZZES) for format in FORMATS]


def write_quiz(folder, quiz, stem="Take {{ a }}, {{ b }} and {{ n }}.", solution="Work it out."):
    for id, parts in ITEMS.items():
        extra = rf" ${{1:SA:=x}} \{{a\}}$ {TYPED}" if id.startswith("nasty") else ""
        values = {"STEM": stem + extra, "PARTS": parts, "SOLUTION": solution + extra, "SLUG": id}
        pairs = (each for name, value in values.items() for each in (name, json.dumps(value)))
        # An item's texts are templates, in which {# opens a comment.
        text = edited(ITEM, *pairs).replace("{#", "{{ '{' }}#")
        write(folder / f"{id}.yaml", text)
    write(folder / "kinds.yaml", KINDS)
    return write(folder / "quiz.yaml", json.dumps({"seed": "lms"} | quiz))


@dataclass
class Bank:
    format: str
    path: Path
    record: dict
    notes: list
    pools: list

    def __iter__(self):
        """Each question as the record has it, and as the LMS does."""
        by_id = {question["id"]: question for question in self.record["questions"]}
        for pool in self.pools:
            for shown in pool.questions:
                yield by_id[re.search(r"ID (Q\d+-\w+)", shown.text)[1]], shown

    def says(self, name, change):
        """Whether the build lists this adaptation for a part or a question."""
        return any(change in note and re.search(rf" {name},", note) for note in self.notes)


def gather_places(bank, question, shown):
    """Make one input of an order's lists. Its response has a letter, or None, for each place."""
    for index, part in enumerate(question["parts"]):
        if bank.says(part["name"], "a letter for each place"):
            span = slice(index, index + len(part["options"]))
            places, passages = Question("", "", shown.inputs[span], "", 0), shown.text.split(BOX)
            letters = [option["label"] for option in part["options"]]
            assert [box.options for box in places.inputs] == [letters] * len(letters)
            for n, passage in enumerate(passages[span], 1):
                assert passage.endswith((f" Place {n} ", f" {n}번째 "))
            weight = sum(box.weight for box in places.inputs)
            shown.inputs[span] = [Input("places", places.mark, weight=weight)]
            passages[span] = [re.sub(r"(Place 1|1번째) $", "", passages[index])]
            shown.text = BOX.join(passages)


def build(quiz, out, formats, **options):
    built = fairquiz.build(quiz, out=out, formats=formats, **{"variants": 5} | options)
    banks = {}
    for format in formats:
        lms, file, reader = FORMATS[format]
        notes = [note for note in built.notes if note.startswith(lms)]
        banks[format] = Bank(format, out / file, record(out), notes, reader.read(out / file))
        for question, shown in banks[format]:
            gather_places(banks[format], question, shown)
    return banks


def build_named(name, folder):
    formats = list(FORMATS)
    if name in QUIZZES:
        return build(write_quiz(folder, QUIZZES[name]), folder / "out", formats)
    quiz, language = name.split()
    return build(quiz, folder, formats, language=language, seed=name, variants=2)
