"""A Moodle activity backup: a quiz that draws one question from each category of its own bank."""

from collections.abc import Iterator
from hashlib import sha1, sha256
from itertools import count
from typing import NamedTuple

from fairquiz.writers.archive import Content, write_zip
from fairquiz.writers.lms.forms import Form
from fairquiz.writers.lms.moodle import HTML, Moodle, Question, make_question
from fairquiz.writers.templates import template

_DOCUMENTS = (
    "moodle_backup.xml",
    "questions.xml",
    "files.xml",
    "activities/quiz_1/quiz.xml",
    "activities/quiz_1/module.xml",
    "activities/quiz_1/grades.xml",
    "activities/quiz_1/inforef.xml",
)
# Moodle needs these files, though they hold nothing.
_EMPTY = {
    "roles.xml": "roles_definition",
    "groups.xml": "groups",
    "scales.xml": "scales_definition",
    "outcomes.xml": "outcomes_definition",
    "activities/quiz_1/roles.xml": "roles",
}
# Moodle replaces every id as it restores. The pools' categories are numbered as their slots are.
_IDS = {"context": 999_999_999, "top_category": 1_000_001, "quiz_category": 1_000_002}


class Image(NamedTuple):
    """One use of a figure."""

    name: str
    question: int
    area: str
    hash: str
    size: int


class MoodleBackup(Moodle[Question]):
    def spell(self, form: Form) -> Question:
        return make_question(form)

    def close(self) -> None:
        write_zip(self.path, self._files())

    def _files(self) -> Iterator[tuple[str, Content]]:
        pngs = dict(self.pngs())
        hashes = {name: sha1(png, usedforsecurity=False).hexdigest() for name, png in pngs.items()}
        numbers = self._numbers()
        images = [
            Image(name, numbers[question.id], area, hashes[name], len(pngs[name]))
            for question in self._questions()
            for area, names in (
                ("questiontext", question.text_images),
                ("generalfeedback", question.solution_images),
            )
            for name in names
        ]
        values = {
            **_IDS,
            "title": self.title,
            "mark": self.mark,
            "stamp": self._stamp(),
            "instructions": HTML(self.edition.quiz.instructions),
            "points": self.edition.points,
            "pools": self.pools,
            "numbers": numbers,
            "images": images,
            "next_answer": count(1).__next__,
        }
        for path in _DOCUMENTS:
            yield path, template(f"lms/moodle-backup/{path.split('/')[-1]}").generate(values)
        for path, root in _EMPTY.items():
            yield path, f'<?xml version="1.0" encoding="UTF-8"?>\n<{root}>\n</{root}>'  # not shown
        yield from {f"files/{h[:2]}/{h}": pngs[name] for name, h in hashes.items()}.items()

    def _questions(self) -> Iterator[Question]:
        return (question for pool in self.pools for question in pool.questions.values())

    def _stamp(self) -> str:
        """Moodle merges categories of one stamp, so a corrected bank must have another."""
        digest = sha256()
        for question in self._questions():
            digest.update(repr(question).encode())
        return digest.hexdigest()[:32]

    def _numbers(self) -> dict[str, int]:
        """Each question's id in the backup. The parts of a cloze take the ids after it."""
        numbers, number = {}, 1
        for question in self._questions():
            numbers[question.id] = number
            number += 1 + len(question.parts)
        return numbers
