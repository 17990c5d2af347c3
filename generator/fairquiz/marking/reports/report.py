"""The class report: one web page that needs no other file."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from fairquiz.document import class_plots
from fairquiz.document.html import plain_text
from fairquiz.document.svg import to_svg
from fairquiz.document.tree import Figure
from fairquiz.document.web import to_web
from fairquiz.items.item import Item
from fairquiz.items.language.scope import Scope
from fairquiz.items.text import ItemText
from fairquiz.marking import statistics
from fairquiz.marking.editions import RecordedEdition, in_order
from fairquiz.marking.results import Marks, Misconceived, Result, Verdict, points_text
from fairquiz.marking.statistics import Column, QuestionColumn, QuestionKey, Statistic, Undefined
from fairquiz.messages import worded
from fairquiz.rosters.issued_paper import label
from fairquiz.system.wording import Wording, wording
from fairquiz.writers.templates import template


class _Question(NamedTuple):
    name: str
    """Its number. Where items share one, they are 3.1, 3.2 and so on."""
    title: str
    column: QuestionColumn
    case_titles: dict[str, str]


class _Lesson(NamedTuple):
    """A misconception. Its name and remedy are HTML."""

    counts: Misconceived
    name: str
    remedy: str
    parts: list[str]
    students: list[Result]


def report_html(marks: Marks, language: str) -> str:
    words = wording(language, "report")
    analysis, scores = statistics.analyse(marks.results), statistics.Scores(marks.results)
    items = _items(marks.results)
    questions = _questions(analysis.questions, items, language)
    parts = [each for question in questions for each in question.column.parts.items()]
    maxima = {result.most for result in marks.results}
    verdicts = sum((part.verdicts for _, part in parts), Counter[Verdict]())
    return template("html/report.html").render(
        wording=words,
        marks=marks,
        most=maxima.pop() if len(maxima) == 1 else None,
        provisional=[result for result in marks.results if result.provisional],
        lessons=_lessons(marks, items, words),
        scores=scores,
        summary=scores.summary,
        analysis=analysis,
        questions=questions,
        dropped=in_order({name for name, part in parts if part.dropped}),
        waiting=in_order({name for name, part in parts if part.waiting}),
        suspect=in_order({name for name, part in parts if {*part.flags} & {"nobody", "negative"}}),
        verdicts=verdicts,
        histogram=to_svg(class_plots.histogram(scores.settled, scores.provisional, words)),
        plots=[
            *_plot(class_plots.difficulty_plot, lambda c: c.difficulty, questions, words),
            *_plot(class_plots.discrimination_plot, lambda c: c.discrimination, questions, words),
        ],
        limits=statistics,
        percent=class_plots.percent,
        coefficient=class_plots.coefficient,
        points=points_text,
        places=class_plots.places,
        label=label,
        worded=partial(worded, language=language, interface="file"),
    )


def _items(results: list[Result]) -> dict[str, Item]:
    """Each item as the latest edition that used it has it."""
    used: dict[RecordedEdition, set[str]] = defaultdict(set)
    for result in results:
        used[result.edition].update(part.question.item for part in result.parts)
    in_turn = sorted(used, key=lambda recorded: recorded.number)
    return {item: recorded.item(item) for recorded in in_turn for item in used[recorded]}


def _questions(
    columns: dict[QuestionKey, QuestionColumn], items: dict[str, Item], language: str
) -> list[_Question]:
    sharing, seen = Counter(slot for slot, _ in columns), Counter[int]()
    questions = []
    for (slot, item), column in columns.items():
        seen[slot] += 1
        name = f"{slot}.{seen[slot]}" if sharing[slot] > 1 else str(slot)
        entry = items[item].entry
        cases = {case: titles[language] for case, titles in entry.case_titles.items()}
        questions.append(_Question(name, entry.title[language], column, cases))
    return questions


def _lessons(marks: Marks, items: dict[str, Item], words: Wording) -> list[_Lesson]:
    parts: dict[str, set[str]] = defaultdict(set)
    students: dict[str, dict[str, Result]] = defaultdict(dict)
    homes: dict[str, Item] = {}
    for result in marks.results:
        for part in result.parts:
            for id in () if part.dropped else part.misconceptions:
                parts[id].add(part.name)
                students[id][result.key] = result
                homes[id] = items[part.question.item]
    lessons = []
    for counts in marks.misconceptions:
        texts = homes[counts.id].misconceptions.get(counts.id)
        name = (texts and prose(texts.name, words)) or plain_text(counts.id)
        remedy = (texts and prose(texts.remedy, words)) or ""
        who = list(students[counts.id].values())
        lessons.append(_Lesson(counts, name, remedy, in_order(parts[counts.id]), who))
    return lessons


def prose(text: ItemText, words: Wording) -> str:
    """A teacher's own item need not have the report's language."""
    scope = Scope({})
    scope.wording, scope.decimals = words, False
    return to_web.bare(text.render(scope)) if text.has(words.language) else ""


def _plot(
    draw: Callable[[list[class_plots.Row], Wording], Figure],
    statistic: Callable[[Column], Statistic],
    questions: list[_Question],
    words: Wording,
) -> list[str]:
    """No plot, where it would have no point."""

    def value(column: Column) -> float | None:
        found = statistic(column)
        return None if isinstance(found, Undefined) else found

    rows = []
    for name, _, column, _ in questions:
        parts = [each for each in map(value, column.parts.values()) if each is not None]
        rows.append(class_plots.Row(name, value(column), parts))
    has_points = any(row.parts or row.value is not None for row in rows)
    return [to_svg(draw(rows, words))] if has_points else []
