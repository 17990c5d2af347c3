"""An edition made again from its record alone, with the items as they were at the build."""

from dataclasses import replace
from fractions import Fraction

from fairquiz.errors import Place
from fairquiz.items import shared
from fairquiz.items.attachments import Attachments
from fairquiz.items.course import Course, in_notation, parse_course
from fairquiz.items.item import Item
from fairquiz.items.loading import parse_item
from fairquiz.items.shared import Words
from fairquiz.items.variants import Variant
from fairquiz.quizzes import record
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.questions import Draw
from fairquiz.quizzes.quiz import Quiz
from fairquiz.quizzes.slots import Slot, whole_item


def recorded_draw(slot: Slot, issued: record.Question) -> Draw:
    options = tuple([tuple([option.value for option in part.options]) for part in issued.parts])
    story = issued.story if issued.story in slot.item.course.stories else slot.item.stories[0]
    return Draw(issued.id, slot, Variant(issued.case, issued.parameters), story, options)


def recorded_words(kept: record.Record) -> Words:
    return Words(*kept.words) if kept.words else shared.words("first-")


def recorded_course(kept: record.Record, file: str) -> Course:
    return parse_course(kept.course_file or "", f"{file}, course", recorded_words(kept))


def recorded_item(kept: record.Record, id: str, file: str) -> Item:
    files = (kept.attachments or {}).get(id, {})
    course = recorded_course(kept, file)
    attachments = Attachments(tuple(files.items()), is_recorded=True)
    item = parse_item(kept.items[id], f"{file}, item {id}", attachments, course)
    known = {id: in_notation(each, course) for id, each in item.misconceptions.items()}
    return replace(item, misconceptions=known)


def reopen(kept: record.Record, file: str) -> Edition:
    items = {id: recorded_item(kept, id, file) for id in kept.items}
    examples = {_form(issued): issued for issued in kept.questions}
    forms = {key: _slot(items[issued.item], issued) for key, issued in examples.items()}
    slots = {key[:2]: form for key, form in forms.items()}
    quiz = Quiz(
        place=Place(file),
        language=kept.language,
        title=kept.title,
        date=kept.date,
        tolerance=Fraction(kept.tolerance),
        page=kept.page,
        layout=kept.layout,
        answer_sheet=kept.answer_sheet,
        course=kept.course,
        follow_through=kept.follow_through,
        file=kept.quiz_file or None,
    )
    return Edition(
        quiz=quiz,
        translations={
            code: replace(quiz, language=code, title=title, date=date)
            for code, (title, date) in (kept.translations or {}).items()
        },
        seed=kept.seed,
        number=kept.edition,
        slots=[
            slots.get((number, id)) or whole_item(number, items[id])
            for number, id in enumerate(kept.slots, 1)
        ],
        versions=kept.versions,
        earlier_codes=kept.earlier_codes,
        papers=kept.papers,
        pools=kept.pools,
        variants=kept.variants,
        draws={each.id: recorded_draw(forms[_form(each)], each) for each in kept.questions},
    )


def _form(issued: record.Question) -> tuple[object, ...]:
    return issued.slot, issued.item, *[(part.kind, part.points) for part in issued.parts]


def _slot(item: Item, issued: record.Question) -> Slot:
    pairs = zip(item.parts, issued.parts, strict=True)
    return replace(
        whole_item(issued.slot, item),
        points=tuple(Fraction(str(part.points)) for part in issued.parts),
        as_choice=any(
            rule.input.shape == "number" and rule.kind != part.kind for rule, part in pairs
        ),
    )
