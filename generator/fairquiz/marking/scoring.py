"""The mark of each part of a script: by the key, or by the teacher."""

import re
from fractions import Fraction

from fairquiz.answers import NEAR_MISSES, ChoiceKey, Key, NumberKey, UnreadableError
from fairquiz.core import Value
from fairquiz.items.kinds.explain import ExplainRule
from fairquiz.items.kinds.fields import MODEL
from fairquiz.items.kinds.number import recorded_value
from fairquiz.marking.editions import RecordedEdition, worth
from fairquiz.marking.follow_through import carried, follows
from fairquiz.marking.log import COMMENT, MARK, UNSEEN, Answer
from fairquiz.marking.owners import Work
from fairquiz.marking.points import read_points
from fairquiz.marking.results import Marked, points_text
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.quizzes.from_record import recorded_draw
from fairquiz.quizzes.slots import whole_item

_ZERO = Fraction(0)
_SLIPS = ("wrong", "partly right", *NEAR_MISSES)
_DATE = re.compile(
    r"\d+([-/.] ?\d+){2}|\d\W*(jan|feb|m[aä]r|mrz|apr|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz]|월)"
    r"|^[a-z]{3}\W+\d+$",
    re.IGNORECASE,
)
# A date's cell holds the days since 1900. 1/3 becomes a day of this year, and 7/40 July 1940.
_DAYS_OF_THESE_YEARS, _DAYS_SINCE_1930 = range(43831, 51136), range(10959, 54789)


def mark_parts(work: Work) -> tuple[list[Marked], list[Message]]:
    """Returns the parts, and doubts about the teacher's marks."""
    cells, rows = work.cells, work.script.rows
    blank = {name for row in rows for name in row.blank}
    typed = {cell for each in work.script.decisions for cell in each.cells.items()}
    details = {
        name: answer
        for row in rows
        for name, answer in row.details.items()
        if cells.get(name) == answer.text and (name, answer.text) not in typed
    }
    parts: list[Marked] = []
    for id in work.head.questions:
        parts += _question(work, work.edition.questions[id], blank, details)
    if any(row.cutouts for row in rows):
        parts = [_scanned(part, work, typed) for part in parts]
    doubts: list[Message] = []
    if any(cell.endswith((MARK, COMMENT)) for cell in cells):
        for at, part in enumerate(parts):
            if cells.get(part.name + MARK):
                parts[at] = _by_teacher(part, work, doubts)
            if comment := cells.get(part.name + COMMENT):
                parts[at] = parts[at]._replace(comment=comment)
    return parts, doubts


def _question(
    work: Work, question: record.Question, blank: set[str], details: dict[str, Answer]
) -> list[Marked]:
    recorded, slipped = work.edition, False
    parts: list[Marked] = []
    for index, part in enumerate(question.parts):
        text = work.cells.get(part.name, "" if part.name in blank else None)
        if text and text == part.answer and part.name not in details:
            # The key as the record spells it. Most right answers need no reading.
            most = worth(part.points)
            parts.append(Marked(part.name, question, index, text, "right", most, most))
            continue
        key = recorded.key(question, index)
        marked = _part(work, question, index, key, text, details.get(part.name))
        if marked.verdict in _SLIPS:
            if slipped and _follows(recorded, marked, key, parts):
                points = marked.worth if recorded.record.follow_through else marked.points
                marked = marked._replace(verdict="follows through", points=points)
            slipped = True
        parts.append(marked)
    return parts


def _part(
    work: Work,
    question: record.Question,
    index: int,
    key: Key,
    text: str | None,
    detail: Answer | None,
) -> Marked:
    """`text` is None if no source has the part."""
    most = worth(question.parts[index].points)
    head = question.parts[index].name, question, index, text or ""
    if detail and detail.unreadable:
        return Marked(*head, "unreadable", None, most, why=detail.unreadable)
    if detail and detail.chosen:
        return _explanation(work.edition, Marked(*head, "wrong", _ZERO, most), detail.chosen)
    # Nobody types up a paper's explanations, so only on a screen is a blank the student's own.
    if key.input.shape == "lines" and (text or (work.head.code and not work.script.hand_in)):
        return Marked(*head, "for the teacher", None, most)
    if text == UNSEEN:
        return Marked(*head, "unseen", None, most)
    if text is None:
        return Marked(*head, "not in the file", None, most)
    try:
        mark = key.mark(text)
    except UnreadableError as error:
        is_date = key.input.shape == "number" and _DATE.search(text[:40])
        why = Message("marking.date") if is_date else error.args[0]
        return Marked(*head, "unreadable", None, most, why=why)
    if mark.verdict == "right":
        return Marked(*head, "right", most, most)
    if not mark.misconceptions and _is_day_number(text, key):
        return Marked(*head, "unreadable", None, most, why=Message("marking.date"))
    points = mark.credit * most if mark.credit else _ZERO
    return Marked(*head, mark.verdict, points, most, mark.misconceptions)


def _scanned(part: Marked, work: Work, typed: set[tuple[str, str]]) -> Marked:
    """A machine's reading of handwriting never takes a mark away, even if the key has changed."""
    rows = [row for row in work.script.rows if part.name in row.cutouts]
    if not rows:
        return part
    said = [row for row in work.script.rows if row.cells.get(part.name) == part.answer]
    by_machine = (
        bool(said) and all(row in rows for row in said) and (part.name, part.answer) not in typed
    )
    cutout = (said if by_machine else rows)[-1].cutouts[part.name]
    if by_machine and cutout.sure == "key" and part.verdict != "right":
        return part._replace(
            answer="", verdict="unseen", points=None, misconceptions=(), cutout=cutout
        )
    if part.answer == UNSEEN:
        return part._replace(answer="", cutout=cutout)
    return part._replace(cutout=cutout, by_machine=by_machine)


def _is_day_number(text: str, key: Key) -> bool:
    if not (len(text) == 5 and text.isdecimal() and isinstance(key, NumberKey)):
        return False
    large = isinstance(key.value, Fraction) and key.value.denominator == 1 and key.value >= 1000
    return int(text) in (_DAYS_OF_THESE_YEARS if large else _DAYS_SINCE_1930)


def _explanation(recorded: RecordedEdition, wrong: Marked, chosen: str) -> Marked:
    if chosen == MODEL:
        return wrong._replace(verdict="right", points=wrong.worth)
    rule = recorded.item(wrong.question.item).parts[wrong.position]
    offered = rule.wrong if isinstance(rule, ExplainRule) else ()
    known = (each.misconception for each in offered if each.name == chosen)
    return wrong._replace(misconceptions=tuple(filter(None, known)))


def _follows(recorded: RecordedEdition, marked: Marked, own: Key, before: list[Marked]) -> bool:
    item = recorded.item(marked.question.item)
    sources = item.sources[marked.position]
    if all(before[at].verdict == "right" for at in sources):
        return False
    draw = recorded_draw(whole_item(marked.question.slot, item), marked.question)
    earlier: dict[int, tuple[Value, Value]] = {}
    for at in sources:
        key, part = recorded.key(marked.question, at), before[at]
        if not part.answer or part.verdict in ("unreadable", "unseen"):
            continue
        if isinstance(key, NumberKey):
            earlier[at] = carried(key, key.parse(part.answer).value)
        elif isinstance(key, ChoiceKey):
            value = recorded_value(draw.options[at][key.labels.index(key.parse(part.answer))])
            earlier[at] = value, value
    return follows(draw, marked.position, own, marked.answer, earlier)


def _by_teacher(part: Marked, work: Work, doubts: list[Message]) -> Marked:
    """A mark keeps its share of the points. It is in doubt once they or the answer change."""
    mark = work.cells[cell := part.name + MARK]
    given = work.script.given[cell, mark]
    out_of = worth(given.out_of)
    try:
        points = read_points(mark, max(out_of, part.worth))
    except UnreadableError as error:
        return part._replace(answer=mark, verdict="unreadable", points=None, why=error.args[0])
    if points and out_of != part.worth and points <= out_of:
        was = f"{points_text(points)}/{points_text(out_of)}"
        points *= part.worth / out_of
        now = f"{points_text(points)}/{points_text(part.worth)}"
        doubts.append(Message("ledger.points changed", part=part.name, was=was, now=now))
    answer = work.cells.get(part.name, "")
    # An explanation may well be typed up after it was marked.
    changed = given.answer != answer and (
        given.answer not in ("", UNSEEN) or part.points is not None
    )
    if changed and points != part.points:
        doubts.append(Message("ledger.answer changed", part=part.name, mark=mark))
    part = part._replace(points=points, by_teacher=True, why=None)
    if points == part.worth:
        return part._replace(verdict="right", misconceptions=())
    if part.verdict in ("wrong", "follows through", *NEAR_MISSES):
        return part
    return part._replace(verdict="partly right" if points else "wrong")
