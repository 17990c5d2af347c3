"""What the class report says."""

from dataclasses import replace
from fractions import Fraction

import pytest
from lxml import html

import fairquiz
from fairquiz.marking.editions import RecordedEdition
from fairquiz.marking.reports.report import report_html
from fairquiz.marking.results import Doubt, Stray
from marking.made_marks import changed, marked, result
from support import SUM, edited, roster, write

ODD = "<b>Zoë</b> &amp;"
NAMES = [ODD, *(f"Student {letter}" for letter in "BCDEFGHIJKL")]
WRONG = {"verdict": "wrong", "points": Fraction(0)}
OWN = "misconceptions:\n  slip: {name: {en: A <slip>}, remedy: {en: Add again.}}\nparts:"


def build(folder, questions):
    write(folder / "sum.yaml", SUM)
    own = edited(SUM, "id: sum", "id: own", "A sum", "Mine", "gap-reversed", "slip", "parts:", OWN)
    write(folder / "own.yaml", own)
    quiz = write(folder / "quiz.yaml", f"title: Week <1>\nquestions: [{questions}]")
    students = roster(folder, {f"{n:03}": name for n, name in enumerate(NAMES)})
    fairquiz.build(quiz, roster=students, formats=["json"], seed="s", out=folder / "out")
    return RecordedEdition(folder / "out")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return build(tmp_path_factory.mktemp("report"), "sum, own")


@pytest.fixture
def marks(book):
    """The first six miss 1a, 1b and 2a, and only the first three get 2b."""

    def mark(number, part):
        if part.name == "2b":
            return WRONG | {"verdict": "blank", "answer": ""} if number > 2 else {}
        shown = {"1a": ("gap-reversed",), "2a": ("slip",) * (number < 2)}.get(part.name, ())
        return WRONG | {"misconceptions": shown} if number < 6 else {}

    return marked(book, mark)


def page(marks, language="en"):
    return html.fromstring(report_html(marks, language))


def text(element):
    return " ".join(" ".join(element.itertext()).split())


def said(tree, id):
    return text(tree.get_element_by_id(id))


def table(tree):
    rows = tree.xpath("//table[@class='items']/tbody/tr")
    return {text(row[0]): [text(cell) for cell in row[1:]] for row in rows}


def test_the_figures_are_those_of_the_marks(marks):
    tree = page(marks)
    # Three have 1 of 4, three have 0 and six have 3.
    assert "Papers marked 12 Mean 44% 1.8 out of 4 Median 50%" in said(tree, "headline")
    assert "0%–10%: 3; 10%–20%: 0; 20%–30%: 3;" in tree.xpath("//svg/@aria-label")[0]
    assert table(tree)["2b"] == ["12", "25%", "−0.58", "Negative: check the key Hard"]
    assert said(tree, "suspect").endswith(": 2b.")
    assert "With only 12 papers" in said(tree, "reliability")
    assert "Out of 48 answers" in said(tree, "answers") and "Blank 9" in said(tree, "answers")
    assert "12 50%" in said(tree, "cases")
    assert not tree.xpath("//*[@id='settle' or @id='dropped' or @id='left-out']")


@pytest.mark.parametrize(("language", "title"), [("en", "Two <digits>"), ("ko", "두 자리 수")])
def test_a_case_goes_by_its_title_or_else_by_its_name(tmp_path, language, title):
    cases = "cases:\n  two:\n    title: {en: Two <digits>, ko: 두 자리 수}\nparts:"
    write(tmp_path / "titled.yaml", edited(SUM, "id: sum", "id: titled", "parts:", cases))
    tree = page(marked(build(tmp_path, "titled, sum"), lambda number, part: {}), language)
    assert tree.xpath("//*[@id='cases']//tbody//th/text()") == [title, "ordinary"]


def test_misconceptions_come_in_order_with_what_to_reteach_and_who(marks):
    tree = page(marks)
    first, second = tree.xpath("//ol/li")
    assert "Every signed gap" in text(first) and "6 of 12 students In 1a" in text(first)
    assert text(second).startswith("A <slip> Reteach: Add again.")
    who = second.xpath(".//details[not(@open)]//li/text()")
    assert who == [f"{ODD} 000", "Student B 001"]
    assert tree.findtext(".//h1") == "Week <1>"


def test_a_misconception_without_the_language_goes_by_its_id(marks):
    first, second = page(marks, "ko").xpath("//ol/li")
    assert "부호 있는 격차" in text(first) and "12명 중 6명" in text(first)
    assert text(second.find(".//h3")) == "slip"


def test_what_is_open_is_listed_with_whom_the_statistics_leave_out(marks, book):
    first, *others, _ = marks.results
    results = [changed(first, "1b", points=None), *others]
    strays = [Stray("ROW-1", Doubt("<row>", ""))]
    tree = page(replace(marks, results=results, missing=book.record.papers[-1:], strays=strays))
    for expected in f"{ODD} 000 · {first.code}", "1b is unreadable", "Student L 011", "<row>":
        assert expected in said(tree, "settle")
    assert said(tree, "left-out").endswith(f"(1) {ODD} 000")
    assert [table(tree)[name][0] for name in ("1a", "1b")] == ["11", "10"]


def test_a_dropped_part_is_shown_as_dropped_and_counts_nowhere(marks):
    tree = page(replace(marks, results=[changed(r, "1a", dropped=True) for r in marks.results]))
    assert table(tree)["1a"] == ["Dropped"] and "1a" in said(tree, "dropped")
    assert "Mean 42% 1.3 out of 3" in said(tree, "headline")
    assert tree.xpath("//ol/li/@id") == ["m-slip"]


def test_editions_with_other_items_under_one_number(marks, tmp_path):
    other = marked(build(tmp_path, "own, own"), lambda number, part: {})
    tree = page(replace(marks, results=marks.results + other.results))
    assert [table(tree)[name][:2] for name in ("1.1 Mine", "1.2 A sum")] == [
        ["12", "100%"],
        ["12", "50%"],
    ]
    assert "— students had different questions" in said(tree, "reliability")


def test_one_student_has_dashes_with_reasons(marks):
    tree = page(replace(marks, results=marks.results[:1]))
    assert table(tree)["1a"] == ["1", "0%", "— too few papers", ""]
    assert "Standard deviation — too few papers" in said(tree, "scores")
    assert "α — too few papers" in said(tree, "reliability")


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("change", [None, {"points": None}, {"dropped": True}])
def test_a_class_without_any_mark_has_no_mean_and_no_plot(marks, book, language, change):
    results = [
        result([part._replace(**change) for part in each.parts], each.key, book)
        for each in (marks.results if change else [])
    ]
    tree = page(replace(marks, results=results), language)
    assert said(tree, "headline").count("—") == 2 and not tree.xpath("//svg")


def test_the_same_mark_is_not_said_of_all_when_a_paper_that_is_left_out_differs(book):
    odd = {(0, "1a"): WRONG, (0, "2b"): {"points": None}}
    marks = marked(book, lambda number, part: odd.get((number, part.name), {}))
    tree = page(replace(marks, results=marks.results[:5]))
    same = "— same mark, leaving out papers with an unmarked part"
    assert table(tree)["1a"][:3] == ["5", "80%", same]
    assert table(tree)["1b"][:3] == ["5", "100%", "— all have the same mark"]
    assert "— the totals compared are the same" in said(tree, "reliability")
