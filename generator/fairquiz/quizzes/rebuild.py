"""Carrying the papers on record into a new build, or finding why they cannot be carried."""

import re
from collections import Counter
from typing import Any

import msgspec

from fairquiz.document.html import to_html
from fairquiz.errors import InputError
from fairquiz.items.item import OptionsRule
from fairquiz.quizzes import record
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.from_record import recorded_draw
from fairquiz.quizzes.options import named_options
from fairquiz.quizzes.parts import NotOfferedError
from fairquiz.quizzes.questions import Draw, Question
from fairquiz.quizzes.slots import Slot
from fairquiz.rosters.student import Student
from fairquiz.system.wording import wording

_NUMERAL = re.compile(r"\d+(?:\.\d+)?")


class CannotResumeError(Exception):
    """The issued papers cannot survive a change. The message says which."""


def resume(edition: Edition, earlier: record.Record) -> list[str]:
    """Put the record's papers and draws into an empty edition. Returns notes on corrected keys."""
    if edition.seed != earlier.seed:
        raise CannotResumeError("the seed changed")
    if earlier.papers and edition.versions != earlier.versions:
        raise CannotResumeError("the number of versions changed")
    if [slot.item.id for slot in edition.slots] != earlier.slots:
        raise CannotResumeError("the list of questions changed")
    owners = {id: paper.student for paper in earlier.papers for id in paper.questions}
    corrected: Counter[str] = Counter()
    for issued in earlier.questions:
        slot = edition.slots[issued.slot - 1]
        try:
            edition.draws[issued.id] = _draw(_form(slot, issued, owners.get(issued.id)), issued)
            corrected.update(_corrected_parts(edition, issued, earlier.language))
        except CannotResumeError as error:
            raise CannotResumeError(f"in question {slot.number}, {error}") from None
        except NotOfferedError:
            reason = f"in question {slot.number}, the key is not among the printed options"
            raise CannotResumeError(reason) from None
        except InputError as error:
            reason = f"question {slot.number} no longer works with the issued numbers ({error})"
            raise CannotResumeError(reason) from None
        except (ValueError, TypeError, KeyError, ZeroDivisionError):
            raise InputError(record.damaged(f"at question {issued.id}")) from None
    edition.papers = list(earlier.papers)
    edition.pools, edition.variants = earlier.pools, earlier.variants
    edition.drills = earlier.drills
    slots = Counter(issued.slot for issued in earlier.questions)
    notes = [
        f"The key of part {name} changed in {count:,} of {slots[int(name[:-1])]:,} variants."
        for name, count in corrected.items()
    ]
    for option, old, new in (
        ("--lang", earlier.language, edition.quiz.language),
        ("--page", earlier.page, edition.quiz.page),
    ):
        if old != new:
            notes.append(f"The same papers are now '{new}', not '{old}'. {option} {old} goes back.")
    return notes


def _form(slot: Slot, issued: record.Question, owner: Student | None) -> Slot:
    """What its student is now asked, if that can have drawn the question, or else another form."""
    forms = [
        each for each in (slot.of(owner or Student()), *slot.forms) if each.item.id == issued.item
    ]
    for form in forms:
        if any(case.name == issued.case for case in form.cases):
            return form
    gone = f"the case '{issued.case}'" if forms else issued.item
    raise CannotResumeError(f"{gone} is no longer allowed")


def _draw(slot: Slot, issued: record.Question) -> Draw:
    item = slot.item
    if issued.parameters.keys() != set(item.parameters):
        raise CannotResumeError("the item draws other values")
    if len(issued.parts) != len(item.parts):
        raise CannotResumeError("the number of parts changed")
    draw = recorded_draw(slot, issued)
    if any(issued.parameters[name] != value for name, value in slot.pinned.items()):
        raise CannotResumeError("the pinned numbers changed")
    for rule, part, printed in zip(item.parts, issued.parts, draw.options, strict=True):
        if isinstance(rule, OptionsRule):
            if part.kind != rule.kind or sorted(printed) != sorted(
                named_options(rule, draw.variant.scope(item))
            ):
                raise CannotResumeError(f"the options of part {part.name} changed")
        elif part.kind != ("choice" if slot.as_choice and rule.kind == "number" else rule.kind):
            raise CannotResumeError(f"part {part.name} takes another kind of answer")
    return draw


def _corrected_parts(edition: Edition, issued: record.Question, language: str) -> list[str]:
    """The parts whose keys changed, provided that they still answer what the student was asked."""
    question = edition.question(issued.id)
    # New wording may add a number or drop one. It may not put one in another's place.
    now, before = _encoded(question.statement.shown), _encoded(issued.shown)
    if now - before and before - now:
        raise CannotResumeError("the numbers that students read changed")
    keys = [str(part.key.answer) for part in question.parts]
    old_keys = [str(part.answer) for part in issued.parts]
    if keys == old_keys:
        return []
    # A key that changes along with the question is no correction.
    statement = Question(question.draw, wording(language), edition.quiz.tolerance).statement
    prompts, old_prompts = [*map(to_html, statement.prompts)], [p.prompt for p in issued.parts]
    moved = any(
        new != old and new in old_prompts for new, old in zip(prompts, old_prompts, strict=True)
    )
    if moved or (sorted(keys) == sorted(old_keys) and prompts != old_prompts):
        raise CannotResumeError("the parts changed places")
    options = [to_html(text) for each in statement.options for text in each.values()]
    old_options = [option.text for part in issued.parts for option in part.options]
    if not _same_numerals(
        [to_html(statement.stem), *prompts, *options], [issued.stem, *old_prompts, *old_options]
    ):
        raise CannotResumeError("the numbers that students read changed")
    pairs = zip(issued.parts, keys, old_keys, strict=True)
    return [part.name for part, key, old in pairs if key != old]


def _same_numerals(*statements: list[str]) -> bool:
    """Whether one's numerals all stand in the other, in the same order."""
    fewer, more = sorted((_NUMERAL.findall(" ".join(each)) for each in statements), key=len)
    rest = iter(more)
    return all(numeral in rest for numeral in fewer)


def _encoded(values: list[Any]) -> set[bytes]:
    return {msgspec.json.encode(value, order="sorted") for value in values}
