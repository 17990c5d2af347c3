"""Carrying the papers on record into a new build, or finding why they cannot be carried."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

import msgspec

from fairquiz.answers import ChoiceKey
from fairquiz.answers.kinds import TOLERANCE
from fairquiz.document.html import to_html
from fairquiz.errors import InputError, some
from fairquiz.items import bank
from fairquiz.items.attachments import Attachments
from fairquiz.items.course import course_of
from fairquiz.items.item import Item
from fairquiz.items.loading import load_item, parse_item
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.from_record import (
    recorded_course,
    recorded_draw,
    recorded_words,
)
from fairquiz.quizzes.options import offers_options
from fairquiz.quizzes.parts import NotOfferedError
from fairquiz.quizzes.questions import Draw, Question
from fairquiz.quizzes.quiz import Quiz
from fairquiz.quizzes.slots import Slot
from fairquiz.rosters.student import Student
from fairquiz.system.wording import wording

_NUMERAL = re.compile(r"\d+(?:\.\d+)?")


class CannotResumeError(Exception):
    """The issued papers cannot survive a change. The message says which."""


def items_as_issued(quiz: Quiz, earlier: record.Record) -> Callable[[Path], Item]:
    """Loads items for an edition that goes on. Of the bank, it keeps what it was built with."""
    course = course_of(Path(quiz.place.file), recorded_words(earlier))

    def load(path: Path) -> Item:
        if bank.holds(path) and earlier.items.get(path.stem) not in (None, bank.read_source(path)):
            source, file = earlier.items[path.stem], f"{record.FILE}, item {path.stem}"
            files = (earlier.attachments or {}).get(path.stem, {})
            return parse_item(source, file, Attachments((*files.items(),), (), True), course)
        return load_item(path, course)

    return load


def resume(edition: Edition, earlier: record.Record, sealed: bool = False) -> list[Message]:
    """Put the record's papers and draws into an empty edition. Returns notes on what changed.

    A `sealed` record was written from this edition's sources, so its keys are not solved again.
    """
    if edition.seed != earlier.seed:
        raise CannotResumeError(Message("record.seed"))
    if earlier.papers and edition.versions != earlier.versions:
        raise CannotResumeError(Message("record.versions"))
    if [slot.item.id for slot in edition.slots] != earlier.slots:
        raise CannotResumeError(Message("record.questions"))
    owners = {id: paper.student for paper in earlier.papers for id in paper.questions}
    corrected: Counter[str] = Counter()
    for issued in earlier.questions:
        corrected.update(_restore(edition, issued, owners.get(issued.id), earlier, sealed))
    edition.papers = list(earlier.papers)
    edition.pools, edition.variants = earlier.pools, earlier.variants
    edition.drills = earlier.drills
    return [*_notes(edition, earlier, corrected)]


def _restore(
    edition: Edition,
    issued: record.Question,
    owner: Student | None,
    earlier: record.Record,
    sealed: bool,
) -> list[str]:
    """Put one question's draw into the edition. Returns the parts whose keys changed."""
    slot = edition.slots[issued.slot - 1]
    try:
        edition.draws[issued.id] = _draw(_form(slot, issued, owner), issued)
        return [] if sealed else _compare(edition, issued, earlier)
    except CannotResumeError as error:
        reason = Message("record.in question", n=slot.number, why=error)
    except NotOfferedError:
        reason = Message("record.not offered", n=slot.number)
    except InputError as error:
        reason = Message("record.no longer works", n=slot.number, why=error)
    except (ValueError, TypeError, KeyError, ZeroDivisionError):
        raise InputError(record.damaged(Message("record.at question", id=issued.id))) from None
    raise CannotResumeError(reason)


def _notes(edition: Edition, earlier: record.Record, corrected: Counter[str]) -> list[Message]:
    slots = Counter(issued.slot for issued in earlier.questions)
    notes = [
        Message("record.key changed", part=name, n=count, of=slots[int(name[:-1])])
        for name, count in corrected.items()
    ]
    if older := [s.item.id for s in edition.forms if s.item.attachments.is_recorded]:
        notes.append(Message("record.newer wording", items=some([*dict.fromkeys(older)])))
    if earlier.language != edition.quiz.language:
        notes.append(Message("record.language", old=earlier.language, new=edition.quiz.language))
    if earlier.page != edition.quiz.page:
        notes.append(Message("record.page", old=earlier.page, new=edition.quiz.page))
    return notes


def _form(slot: Slot, issued: record.Question, owner: Student | None) -> Slot:
    """The form of the slot that allows the question's item and case. Its student's comes first."""
    forms = [
        each for each in (slot.of(owner or Student()), *slot.forms) if each.item.id == issued.item
    ]
    for form in forms:
        if any(case.name == issued.case for case in form.cases):
            return form
    if forms:
        raise CannotResumeError(Message("record.case gone", case=issued.case))
    raise CannotResumeError(Message("record.item gone", item=issued.item))


def _draw(slot: Slot, issued: record.Question) -> Draw:
    item = slot.item
    if issued.parameters.keys() != set(item.parameters):
        raise CannotResumeError(Message("record.other values"))
    if len(issued.parts) != len(item.parts):
        raise CannotResumeError(Message("record.parts"))
    draw = recorded_draw(slot, issued)
    if any(issued.parameters[name] != value for name, value in slot.pinned.items()):
        raise CannotResumeError(Message("record.pins"))
    for rule, part, printed in zip(item.parts, issued.parts, draw.options, strict=True):
        if rule.has_options:
            # Their order is on record, so any stream will do.
            offered = rule.draw_options(draw.variant.scope(item), RandomStream(), TOLERANCE)
            if part.kind != rule.kind or sorted(printed) != sorted(offered):
                raise CannotResumeError(Message("record.options", part=part.name))
        elif part.kind != (ChoiceKey.kind if offers_options(slot, rule) else rule.kind):
            raise CannotResumeError(Message("record.kind", part=part.name))
    return draw


def _compare(edition: Edition, issued: record.Question, earlier: record.Record) -> list[str]:
    """The parts whose keys changed. A difference that only the course's words make is none."""
    question, tolerance = edition.question(issued.id), edition.quiz.tolerance
    try:
        return _corrected_parts(question, issued, earlier.language, tolerance)
    except CannotResumeError as error:
        item = question.slot.item
        try:
            course = recorded_course(earlier, record.FILE)
            as_worded = parse_item(item.source, item.place.file, item.attachments, course)
            draw = question.draw._replace(slot=replace(question.slot, item=as_worded))
            question = Question(draw, edition.wording, tolerance)
            return _corrected_parts(question, issued, earlier.language, tolerance)
        except (InputError, KeyError):  # The item needs words that the course did not have then.
            raise error from None


def _corrected_parts(
    question: Question, issued: record.Question, language: str, tolerance: Fraction
) -> list[str]:
    """The parts whose keys changed, provided that they still answer what the student was asked."""
    # New wording may add a number or drop one. It may not put one in another's place.
    now, before = _encoded(question.statement.shown), _encoded(issued.shown)
    if now - before and before - now:
        raise CannotResumeError(Message("record.numbers"))
    keys = [str(part.key.answer) for part in question.parts]
    old_keys = [str(part.answer) for part in issued.parts]
    if keys == old_keys:
        return []
    # A key that changes along with the question is no correction.
    statement = Question(question.draw, wording(language), tolerance).statement
    prompts, old_prompts = [*map(to_html, statement.prompts)], [p.prompt for p in issued.parts]
    moved = any(
        new != old and new in old_prompts for new, old in zip(prompts, old_prompts, strict=True)
    )
    if moved or (sorted(keys) == sorted(old_keys) and prompts != old_prompts):
        raise CannotResumeError(Message("record.parts moved"))
    options = [to_html(text) for each in statement.options for text in each.values()]
    old_options = [option.text for part in issued.parts for option in part.options]
    if not _same_numerals(
        [to_html(statement.stem), *prompts, *options], [issued.stem, *old_prompts, *old_options]
    ):
        raise CannotResumeError(Message("record.numbers"))
    pairs = zip(issued.parts, keys, old_keys, strict=True)
    return [part.name for part, key, old in pairs if key != old]


def _same_numerals(*statements: list[str]) -> bool:
    """Whether one's numerals all stand in the other, in the same order."""
    fewer, more = sorted((_NUMERAL.findall(" ".join(each)) for each in statements), key=len)
    rest = iter(more)
    return all(numeral in rest for numeral in fewer)


def _encoded(values: list[Any]) -> set[bytes]:
    return {msgspec.json.encode(value, order="sorted") for value in values}
