"""The document of one paper, which every writer of papers reads."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from fairquiz.answers import Input
from fairquiz.document.tree import Blocks
from fairquiz.errors import Place
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.questions import Question
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.wording import Wording


class AnswerBox(NamedTuple):
    part: str
    """The name of its part, such as 1a."""
    input: Input


class PaperPart(NamedTuple):
    letter: str
    points: Fraction
    prompt: Blocks
    options: dict[str, Blocks]
    box: AnswerBox
    answer: str
    """The key as a person reads it. Empty unless the document is solved."""

    @property
    def name(self) -> str:
        return self.box.part


class PaperQuestion(NamedTuple):
    id: str
    number: int
    stem: Blocks
    parts: list[PaperPart]
    solution: Blocks
    """Empty unless the document is solved."""
    place: Place
    """What to blame if it cannot be set."""
    section: str = ""
    """The heading of the section that it opens."""
    page_break: bool = False
    """It starts a page."""

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction(0))


class Heading(NamedTuple):
    title: str
    date: str
    place: Place
    """Of the quiz file."""
    course: str = ""


class PaperDocument(NamedTuple):
    paper: Paper
    wording: Wording
    heading: Heading
    instructions: Blocks
    rule: str
    """How it is marked, for a page without bubbles."""
    questions: list[PaperQuestion]
    cover: Blocks | None = None
    """The cover's own text, which may be empty. None if there is no cover."""

    @property
    def parts(self) -> Iterator[PaperPart]:
        return (part for question in self.questions for part in question.parts)

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction(0))


def heading_of(edition: Edition) -> Heading:
    quiz = edition.quiz
    return Heading(quiz.title, quiz.date, quiz.place, quiz.course)


def paper_document(edition: Edition, paper: Paper, solved: bool = False) -> PaperDocument:
    """Unless it is solved, it holds no key, so that no writer can leak one."""
    edition = edition.in_language(paper.language)
    quiz, wording, rule = edition.quiz, edition.wording, edition.rule("written")
    questions, defined = [], set[Blocks]()
    for number, question in enumerate(map(edition.question, paper.questions), 1):
        # A term is defined once, where the paper first uses it.
        terms = [each for each in question.statement.terms if each not in defined]
        defined.update(terms)
        questions.append(
            paper_question(question, wording, solved)._replace(
                stem=sum(terms, question.statement.setting),
                section=quiz.sections.get(number, ""),
                page_break=number in quiz.page_breaks,
            )
        )
    heading = heading_of(edition)
    return PaperDocument(paper, wording, heading, quiz.instructions, rule, questions, quiz.cover)


def paper_question(question: Question, wording: Wording, solved: bool) -> PaperQuestion:
    statement, item = question.statement, question.slot.item
    parts = [
        PaperPart(
            part.letter,
            part.points,
            prompt,
            options,
            AnswerBox(part.name, part.key.input),
            part.key.stated(wording) if solved else "",
        )
        for part, prompt, options in zip(
            question.parts, statement.prompts, statement.options, strict=True
        )
    ]
    solution, place = (question.solution, item.solution.place) if solved else ((), item.text.place)
    return PaperQuestion(question.id, question.slot.number, statement.stem, parts, solution, place)
