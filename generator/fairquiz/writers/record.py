"""Writing quiz.json."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import msgspec
from msgspec.structs import asdict

from fairquiz.document.html import to_html
from fairquiz.document.numerals import json_number
from fairquiz.quizzes import record
from fairquiz.quizzes.edition import Batch, Edition
from fairquiz.quizzes.questions import Question
from fairquiz.rosters.issued_paper import Paper
from fairquiz.writers.writer import Writer

_encode = msgspec.json.Encoder().encode


class RecordWriter(Writer[Paper | Batch, list[bytes]]):
    """A line for each paper and each question. The lines wait on disk to be put in order."""

    is_cached = True

    def __init__(self, edition: Edition, path: Path) -> None:
        super().__init__(edition, path)
        self._extents: dict[tuple[int, str], tuple[int, int]] = {}

    @cached_property
    def _waiting(self) -> IO[bytes]:
        return TemporaryFile(dir=self.path.parent)

    def prepare(self, unit: Paper | Batch) -> list[bytes]:
        return [_encode(_recorded(self.edition.question(id))) for id in unit.questions]

    def add(self, unit: Paper | Batch, piece: list[bytes]) -> None:
        for id, line in zip(unit.questions, piece, strict=True):
            if (key := (self.edition.draws[id].slot.number, id)) not in self._extents:
                self._extents[key] = self._waiting.tell(), self._waiting.write(line)

    def _line(self, key: tuple[int, str]) -> bytes:
        start, length = self._extents[key]
        self._waiting.seek(start)
        return self._waiting.read(length)

    def close(self) -> None:
        lines = {
            "papers": map(_encode, self.edition.papers),
            "questions": map(self._line, sorted(self._extents)),
        }
        head = {k: v for k, v in asdict(_head(self.edition)).items() if v is not msgspec.UNSET}
        with self._waiting, self.path.open("wb") as file:
            for index, (name, value) in enumerate(head.items()):
                file.write((b",\n" if index else b"{\n") + _encode(name) + b": ")
                file.writelines(_listed(lines[name]) if name in lines else [_encode(value)])
            file.write(b"\n}\n")


def _listed(lines: Iterable[bytes]) -> Iterator[bytes]:
    yield b"["
    for index, line in enumerate(lines):
        yield (b",\n  " if index else b"\n  ") + line
    yield b"\n]"


def _head(edition: Edition) -> record.Record:
    quiz = edition.quiz
    items = [slot.item for slot in edition.forms]
    attachments = {
        item.id: dict(item.attachments.files) for item in items if item.attachments.files
    }
    return record.Record(
        format="fairquiz",
        version=1,
        title=quiz.title,
        language=quiz.language,
        page=quiz.page,
        date=quiz.date,
        instructions=to_html(quiz.instructions),
        seed=edition.seed,
        seed_in_file=quiz.seed,
        language_in_file=quiz.language_in_file,
        page_in_file=quiz.page_in_file,
        layout=quiz.layout,
        layout_in_file=quiz.layout_in_file,
        answer_sheet=quiz.answer_sheet,
        answer_sheet_in_file=quiz.answer_sheet_in_file,
        course=quiz.course,
        translations={code: (each.title, each.date) for code, each in edition.translations.items()}
        or msgspec.UNSET,
        edition=edition.number,
        tolerance=str(quiz.tolerance),
        versions=edition.versions,
        slots=[slot.item.id for slot in edition.slots],
        papers=[],
        variants=edition.variants,
        pools=edition.pools,
        questions=[],
        items={item.id: item.source for item in items},
        attachments=attachments or msgspec.UNSET,
        course_file=items[0].course.source or msgspec.UNSET,
        words=items[0].course.words,
        quiz_file=quiz.file or msgspec.UNSET,
        earlier_codes=edition.earlier_codes,
        drills=edition.drills,
        follow_through=quiz.follow_through,
    )


def _recorded(question: Question) -> record.Question:
    statement, variant = question.statement, question.draw.variant
    texts = zip(
        question.parts, statement.prompts, statement.options, question.feedback, strict=True
    )
    parts = [
        record.Part(
            name=part.name,
            prompt=to_html(prompt),
            points=json_number(part.points),
            **part.key.record,
            tolerance=str(own) if (own := part.rule.tolerance) and not part.options else None,
            options=[
                record.Option(label, to_html(text), part.options[label])
                for label, text in options.items()
            ],
            mistakes=[
                record.Mistake(mistake.answer, mistake.misconception, to_html(words))
                for mistake, words in zip(part.mistakes, feedback, strict=True)
            ],
        )
        for part, prompt, options, feedback in texts
    ]
    return record.Question(
        id=question.id,
        item=question.slot.item.id,
        slot=question.slot.number,
        case=variant.case,
        parameters=dict(variant.parameters),
        story=question.draw.story,
        shown=statement.shown,
        stem=to_html(statement.stem),
        parts=parts,
        solution=to_html(question.solution),
    )
