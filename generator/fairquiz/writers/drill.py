"""The drill as one offline page, and that page as a SCORM 1.2 package."""

import re
import zlib
from base64 import b64encode
from fractions import Fraction
from math import lcm
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from fairquiz import limits
from fairquiz.answers import NumberKey
from fairquiz.answers.arithmetic import HIGHEST_POWER, MOST_BRACKETS
from fairquiz.answers.grammar import grammar, special_words
from fairquiz.answers.parse import MOST_MEMBERS
from fairquiz.core import NoNumber, Value
from fairquiz.document.web import to_web
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import Message
from fairquiz.quizzes.drill_question import practised, steps
from fairquiz.quizzes.edition import Batch, Edition, number_rule
from fairquiz.quizzes.questions import Question
from fairquiz.system.wording import wording
from fairquiz.writers.archive import write_zip
from fairquiz.writers.hand_in import hand_in_data
from fairquiz.writers.templates import template
from fairquiz.writers.writer import Writer

Json: TypeAlias = dict[str, Any]


def card(question: Question) -> Json:
    """What the page shows of a question before any answer."""
    statement = question.statement
    parts = [
        {
            "kind": part.key.kind,
            "shape": part.key.input.shape,
            "labels": part.key.input.labels,
            "prompt": to_web(prompt),
            "options": [[label, to_web.bare(text)] for label, text in options.items()],
            "words": [question.scope.wording(each.value) for each in part.key.input.specials],
        }
        for part, prompt, options in zip(
            question.parts, statement.prompts, statement.options, strict=True
        )
    ]
    return {"stem": to_web(statement.stem), "parts": parts}


def _interval(value: Value, key: NumberKey) -> list[str]:
    """A response counts if it lies strictly between the ends, or on them where they are one."""
    if isinstance(value, NoNumber):
        return [value.value]
    return [str(end) for end in key.bounds(value)]


def _grammar() -> Json:
    """What reading.js reads numbers by. A replacement's \\1 is $1 in JavaScript."""
    patterns = {
        name: rule.pattern
        if isinstance(rule, re.Pattern)
        else [[each.pattern, by.replace("\\", "$")] for each, by in rule]
        for name, rule in grammar()._asdict().items()
    }
    return {
        "patterns": patterns,
        "words": {word: special.value for word, special in special_words().items()},
        "limits": {
            "length": limits.RESPONSE_LENGTH,
            "brackets": MOST_BRACKETS,
            "power": HIGHEST_POWER,
            "members": MOST_MEMBERS,
        },
    }


def look_ups(question: Question, index: int) -> Json:
    """All that the page looks up to mark a part."""
    part = question.parts[index]
    key = part.key
    said: dict[str, str] = {}
    for mistake, text in zip(part.mistakes, question.feedback[index], strict=True):
        said[mistake.answer] = said.get(mistake.answer, "") + to_web(text)
    marking: Json = {"stated": key.stated(question.scope.wording)}
    if isinstance(key, NumberKey):
        return marking | {
            "right": _interval(key.value, key),
            "wrong": [[_interval(wrong, key), said[str(wrong)]] for wrong in key.mistakes],
            "key": None if isinstance(key.value, NoNumber) else str(Fraction(key.value)),
            "measure": key.measure,
            "thousands": key.thousands,
        }
    if key.input.shape == "many":
        shares = {label: key.share(label) for label in key.input.labels}
        whole = lcm(*(share.denominator for share in shares.values()))
        marking |= {"shares": {label: int(share * whole) for label, share in shares.items()}}
    return marking | {"right": key.answer, "wrong": said}


class Drill(Writer[Batch, str]):
    """Each batch is compressed by itself, and the page unpacks only the one that it needs."""

    def __init__(self, edition: Edition, path: Path) -> None:
        super().__init__(edition, path)
        self._slots: list[Json] = [
            {
                "item": slot.item.id,
                "title": slot.item.entry.title[edition.quiz.language],
                "batches": [],
            }
            for slot in edition.slots
        ]
        if tables := [
            s.number for s in edition.slots if any(r.input.shape == "cells" for r in s.item.parts)
        ]:
            self.notes.append(Message("lms.drill tables", slots=tables))

    def prepare(self, unit: Batch) -> str:
        variants = msgspec.json.encode([self._variant(id) for id in unit.questions])
        return b64encode(zlib.compress(variants, 6)).decode()

    def _variant(self, id: str) -> Json:
        edition, question = self.edition, self.edition.question(id)
        rng, tolerance = RandomStream(*edition.stream, "drill", id), edition.quiz.tolerance
        draw = practised(question.draw, ("cells", "lines"), rng, tolerance)
        if draw is not question.draw:
            question = Question(draw, edition.wording, tolerance)
        return card(question) | {
            "markings": [look_ups(question, index) for index in range(len(question.parts))],
            "steps": [to_web(step) for step in steps(question.solution)],
        }

    def add(self, unit: Batch, piece: str) -> None:
        self._slots[unit.slot - 1]["batches"].append([len(unit.questions), piece])

    def page(self, scorm: bool) -> str:
        quiz = self.edition.quiz
        return template("web/offline-drill.html").render(
            title=quiz.title,
            wording=wording(quiz.language, "drill"),
            rule=number_rule(self.edition.wording, quiz.tolerance),
            scorm=scorm,
            hand_in=hand_in_data(quiz.language, code=self.edition.mark),
            pool={
                "name": f"fairquiz {self.edition.mark}",
                "slots": self._slots,
                "grammar": _grammar(),
            },
        )

    def close(self) -> None:
        self.path.write_bytes(self.page(scorm=False).encode())


class Scorm(Drill):
    def close(self) -> None:
        edition = self.edition
        manifest = template("web/scorm-manifest.xml").render(
            id=f"fairquiz-{edition.mark}", title=edition.quiz.title
        )
        write_zip(self.path, [("imsmanifest.xml", manifest), ("index.html", self.page(scorm=True))])
