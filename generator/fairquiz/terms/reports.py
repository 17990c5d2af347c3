"""term.csv, and term.html: one web page that needs no other file."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from fairquiz.document.class_plots import percent, places
from fairquiz.document.html import plain_text
from fairquiz.document.svg import to_svg
from fairquiz.document.term_plots import mastery_plot, trend_plot
from fairquiz.marking.reports.report import prose
from fairquiz.marking.results import points_text
from fairquiz.messages import joined, worded
from fairquiz.system.safe_csv import as_text, csv_text
from fairquiz.system.wording import Wording, wording
from fairquiz.terms.gradebook import Gradebook, Points, Row, items_of
from fairquiz.terms.misconceptions import FEWEST, LEVEL, Trend
from fairquiz.writers.templates import template


class _Lesson(NamedTuple):
    """A misconception. Its name, remedy and plot are HTML."""

    trend: Trend
    name: str
    remedy: str
    plot: str


def term_csv(book: Gradebook, topics: Mapping[str, str], language: str) -> str:
    """`topics` has each topic's title."""
    words = wording(language, "term")
    head = [words("id column"), words("name column")]
    for build in book.builds:
        head += [build.name, words("maximum of", build=build.name)]
    head += map(words, ("total", "maximum", "percent", "still open", "settled", "settled maximum"))
    head += [words("mastery of", topic=title) for title in topics.values()]
    head += [words("drill tried"), words("drill right")]
    rows = [head, *(_cells(row, list(topics), words) for row in book.rows)]
    return csv_text([as_text(cell) for cell in row] for row in rows)


def _cells(row: Row, topics: list[str], words: Wording) -> list[str]:
    cells = [row.student.id or "", row.student.name or ""]
    if not any(cells):
        cells[0] = row.label
    for each in row.standings:
        is_final = each.status == "final"
        cells += map(points_text, (each.score, each.most)) if is_final else [words(each.status), ""]
    cells += [*map(points_text, row.total), _percentage(row.total)] if row.total else ["", "", ""]
    cells.append(worded(joined(row.open, " "), words.language, "file"))
    cells += map(points_text, row.settled)
    cells += [_percentage(row.mastery.get(topic, Points())) for topic in topics]
    return [*cells, *(str(count) if any(row.practice) else "" for count in row.practice)]


def _percentage(points: Points) -> str:
    return "" if points.share is None else places(100 * points.share, 2)


def term_html(
    book: Gradebook, trends: Sequence[Trend], topics: Mapping[str, str], language: str
) -> str:
    words = wording(language, "term")
    shares = {
        topic: [s for row in book.rows if (s := row.mastery.get(topic, Points()).share) is not None]
        for topic in topics
    }
    return template("html/term.html").render(
        wording=words,
        book=book,
        topics=topics,
        plots={topic: to_svg(mastery_plot(each, words)) for topic, each in shares.items() if each},
        lessons=_lessons(book, trends, words),
        fewest=FEWEST,
        level=LEVEL,
        percent=percent,
        points=points_text,
        worded=partial(worded, language=language, interface="file"),
    )


def _lessons(book: Gradebook, trends: Sequence[Trend], words: Wording) -> list[_Lesson]:
    items = [item for build in book.builds for item in items_of(build).values()]
    known = {id: texts for item in items for id, texts in item.misconceptions.items()}
    lessons = []
    for trend in trends:
        texts = known.get(trend.id)
        name = (texts and prose(texts.name, words)) or plain_text(trend.id)
        remedy = (texts and prose(texts.remedy, words)) or ""
        plot = to_svg(trend_plot(trend.counts, trend.start, words))
        lessons.append(_Lesson(trend, name, remedy, plot))
    return lessons
