"""One variant of an item, to look at."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from fairquiz.api.titles import title_in
from fairquiz.document.plain import hung_text, to_text
from fairquiz.errors import InputError, Place, sentence, unknown
from fairquiz.items import bank
from fairquiz.items.item import Item
from fairquiz.items.loading import load_item
from fairquiz.items.untranslated import language_notes
from fairquiz.messages import Message, worded
from fairquiz.quizzes.assignment import Dealer
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.questions import Draw, Question
from fairquiz.quizzes.quiz import Quiz
from fairquiz.quizzes.slots import Slot, whole_item
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.student import Student
from fairquiz.system.wording import wording


@dataclass(frozen=True)
class Preview:
    seed: str
    question: Question
    """Its `parts` hold the keys, which can mark a response."""
    _edition: Edition

    def save(self, path: str | Path) -> None:
        """Write the question with its solution as a PDF or a web page, by the name's ending."""
        from fairquiz import writers
        from fairquiz.system.folder import Change, open_folder
        from fairquiz.writers.pdf.booklets import Booklet, Booklets
        from fairquiz.writers.pdf.painter import drawing

        path = Path(path)
        outputs = {".pdf": writers.SPLIT[-1], ".html": writers.FORMATS["html"][-1]}
        if path.suffix.lower() not in outputs:
            raise InputError(Message("cli-errors.preview ending"), Place(str(path)))
        if not path.parent.is_dir():
            raise InputError(Message("cli-errors.no folder for file"), Place(str(path)))
        paper = Paper(self.question.id.partition("-")[2], Student(), (self.question.id,))
        with TemporaryDirectory() as scratch:
            writer = writers.writer(outputs[path.suffix.lower()], self._edition, Path(scratch))
            if isinstance(writer, Booklets):
                # Without the blank page that evens out a booklet.
                writer.add(paper, Booklet([*map(drawing, writer.pages(paper))], []))
            else:
                writer.add(paper, writer.prepare(paper))
            with open_folder(path.parent) as folder:
                copyfile(next(writer.path.iterdir()), folder.staging / path.name)
                folder.commit(Change("preview", path.name, public=[path.name]))

    def text(self, columns: int = 80) -> str:
        """The question, its answers, its solution and its known mistakes."""
        try:
            return self._text(columns)
        except ValueError as error:
            raise InputError(sentence(error), self.question.slot.item.place) from None

    def _repr_html_(self) -> str:
        """What a notebook shows: the question, with its answers and solution folded."""
        from fairquiz.document.web import to_web
        from fairquiz.quizzes.paper import paper_question
        from fairquiz.writers.templates import template

        words = self._edition.wording
        try:
            return template("office/notebook.html").render(
                question=paper_question(self.question, words, solved=True),
                origin=self._origin(),
                wording=words,
                html=to_web,
            )
        except ValueError as error:
            raise InputError(sentence(error), self.question.slot.item.place) from None

    def _origin(self) -> str:
        item, case = self.question.slot.item.id, self.question.draw.variant.case
        origin = Message("api.variant", item=item, case=case, seed=self.seed)
        return str(worded(origin, self._edition.wording.language, "file"))

    def _text(self, columns: int) -> str:
        question, words = self.question, self._edition.wording
        statement = question.statement

        notes = language_notes(question.slot.item, words.language)
        lines = [self._origin(), *(worded(each, words.language, "file") for each in notes)]
        lines += ["", to_text(statement.stem, columns)]
        mistakes = []
        for index, part in enumerate(question.parts):
            lines += ["", hung_text(f"({part.letter})", statement.prompts[index], columns)]
            lines += [
                hung_text(f"{k}.", text, columns, 4) for k, text in statement.options[index].items()
            ]
            for mistake, feedback in zip(part.mistakes, question.feedback[index], strict=True):
                mistakes.append(
                    f"({part.letter}) {mistake.answer}  {mistake.misconception or ''}".rstrip()
                )
                mistakes.append(hung_text("", feedback, columns))
        lines += ["", words("answer")]
        lines += [f"({part.letter}) {part.key.stated(words)}" for part in question.parts]
        lines += ["", words("solution"), to_text(question.solution, columns)]
        return "\n".join([*lines, "", words("mistakes"), *mistakes] if mistakes else lines)


def lone_edition(item: Item, language: str) -> Edition:
    """An edition, without papers, of a quiz that asks this item alone."""
    wording(language)
    quiz = Quiz(item.place, language, title_in(language, item.entry.title))
    return Edition(quiz, "", 1, [whole_item(1, item)], None, [])


def draw_one(slot: Slot, seed: str, case: str | None = None) -> Draw:
    if case is not None:
        if case not in slot.item.cases:
            raise InputError(
                unknown(Message("things.case", item=slot.item.id), case, slot.item.cases)
            )
        slot = replace(slot, cases=tuple(slot.item.chosen_cases([case])))
    return Dealer([slot], (seed, "show")).deal()[0]


def show(
    item: str | Path, *, seed: str | None = None, language: str = "en", case: str | None = None
) -> Preview:
    """Draw one variant of an item, given by its id or its file."""
    edition = lone_edition(load_item(bank.find_item(str(item), Path())), language.lower())
    edition.seed = seed or os.urandom(3).hex()
    draw = draw_one(edition.slots[0], edition.seed, case)
    edition.draws[draw.id] = draw
    return Preview(edition.seed, edition.question(draw.id), edition)
