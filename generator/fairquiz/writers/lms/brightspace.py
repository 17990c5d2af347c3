"""Brightspace's question CSV. A question of several parts is a matching question."""

import csv
from collections.abc import Iterator
from typing import TypeAlias

from fairquiz.document.html import Html, as_unicode
from fairquiz.document.plain import one_line_text
from fairquiz.document.tree import Blocks, Paragraph, Text
from fairquiz.messages import Message
from fairquiz.writers.lms.export import BORDERED, Export, described
from fairquiz.writers.lms.forms import Field, Form
from fairquiz.writers.lms.widgets import Target

Row: TypeAlias = list[str | int]

_COLUMNS = 5
_TYPES = {"typed": "SA", "one": "MC", "ticks": "MS"}
_HTML = Html(as_unicode, table=BORDERED, figure=described)


def _single(field: Field) -> Iterator[Row]:
    if field.widget == "typed":
        yield ["InputBox", 1, 40]
        for spelling in field.right.spellings:
            yield ["Answer", 100, spelling]
        return
    if field.widget == "ticks":
        # Its other rules give marks for ticking nothing.
        yield ["Scoring", "AllOrNothing"]
    weight = 1 if field.widget == "ticks" else 100
    for option in field.options:
        yield ["Option", weight if option.right else 0, one_line_text(option.text)]


def _matching(fields: list[Field]) -> Iterator[Row]:
    """All parts share one list of choices, so each choice bears its part's letter."""
    yield ["Scoring", "EquallyWeighted"]
    choices = [(field.letter, option) for field in fields for option in field.options]
    for number, (letter, option) in enumerate(choices, 1):
        yield ["Choice", number, f"({letter}) {one_line_text(option.text)}"]
    for number, (letter, option) in enumerate(choices, 1):
        if option.right:
            yield ["Match", number, f"({letter})"]


class Brightspace(Export[list[Row]]):
    target = Target(
        "Brightspace",
        numeric="none",
        together="lists",
        mistakes="none",
        ticks="lms.all or nothing",
        # It publishes no limit, so this is Blackboard's.
        most_spellings=100,
    )
    remarks = ("lms.unicode",)

    def spell(self, form: Form) -> list[Row]:
        text: Blocks = form.text
        if not form.single:
            text += (Paragraph((Text(self.edition.wording("match"), italic=True),)),)
        return [
            ["NewQuestion", _TYPES[form.single.widget] if form.single else "M"],
            ["ID", form.id],
            ["Title", f"{self.mark}-{self.pools[form.slot - 1].name} {form.id}"],
            ["QuestionText", _HTML(text), "HTML"],
            # It takes whole points up to 100. The pool that draws the question sets the real ones.
            ["Points", min(max(round(form.points), 1), 100)],
            *(_single(form.single) if form.single else _matching(form.fields)),
            ["Feedback", _HTML(form.solution), "HTML"],
            [],
        ]

    def close(self) -> None:
        if self.edition.quiz.instructions:
            self.adapted(Message("lms.no instructions"))
        rows = (row for pool in self.pools for each in pool.questions.values() for row in each)
        with self.path.open("w", encoding="utf-8-sig", newline="") as file:
            # The comment keeps the byte order mark away from the first question.
            lines: list[Row] = [["//fairquiz"], *rows]
            csv.writer(file).writerows(row + [""] * (_COLUMNS - len(row)) for row in lines)
