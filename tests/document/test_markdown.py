"""What each piece of Markdown becomes."""

import pytest

from fairquiz.document.placeholders import fill
from fairquiz.document.plain import to_text
from fairquiz.document.tree import Code, Display, Heading, Math, Paragraph, Quote, Rule, Text


def line(text):
    return Paragraph((Text(text),))


@pytest.mark.parametrize(
    "source",
    [
        "a < b",
        "a<b and c>d",
        "# of cases",
        "# TP",
        "> 0.5",
        "> TPR of group 0",
        "E[R](1 - p)",
        "[0, 1](0.5)",
        "3~5명, 6~7명",
        "R&D; _____",
        "0.5 is half",
        "---",
    ],
)
def test_signs_stay_text(source):
    assert fill(source, ()) == (line(source),)


@pytest.mark.parametrize("start", ["# of cases", "# TP = 3", "> 0.5", "_____"])
def test_signs_stay_text_in_a_longer_text(start):
    assert fill(f"{start}\n\nSo.", ()) == (line(start), line("So."))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("## A\nb", [Heading((Text("A"),), 1), line("b")]),
        ("# 안내\n\n### b", [Heading((Text("안내"),), 1), Heading((Text("b"),), 2)]),
        ("A\n===", [Heading((Text("A"),), 1)]),
        ("> Fair\n> to all\n\n---", [Quote((line("Fair to all"),)), Rule()]),
        (
            "[Notes](https://a.org/b) &le; <https://c.org>",
            [line("Notes (https://a.org/b) ≤ https://c.org")],
        ),
        ("$$a$$ $$b$$", [Display("a"), line(" "), Display("b")]),
        ("So\n$$\na\n=\nb\n$$", [line("So "), Display("a\n=\nb")]),
        ("```r\n\tx$a  # </b>\n\n| $a|b$\n```", [Code(("    x$a  # </b>", "", "| $a|b$"))]),
        ("`a  $x$`$y$", [Paragraph((Text("a  $x$", code=True), Math("y")))]),
    ],
)
def test_markup(source, expected):
    assert list(fill(source, ())) == [block for block in expected if block != line(" ")]


def test_a_bar_in_code_ends_no_cell():
    (tables,) = fill("| a | b |\n|-|-|\n| `x | y` | $P(A|B)$ |", ())
    assert tables.grids[0].rows[1] == ((Text("x | y", code=True),), (Math("P(A|B)"),))


def test_a_terminal_keeps_the_spaces_of_code():
    assert to_text(fill("`a  b`\n\n```\nif a:\n  b\n```", ())) == "a  b\n\n    if a:\n      b"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("<b>a</b>", "HTML"),
        ("a<br>b", "HTML"),
        ("&#xE000;", "HTML"),
        ("~~a~~", "struck out"),
        ("a[^1]", "footnotes"),
        ("[a][1]\n\n[1]: https://a.org", "references"),
        ("![a](my file.png)", "write an image"),
        ("![](a.png)", "no description"),
        ("![a](a.png)", "only an item"),
        ("| a |\n|-|\n| ![a](a.png) |", "cannot stand in a table"),
        ("```\na\n", "not closed"),
    ],
)
def test_what_cannot_be_set_is_refused(source, cause):
    with pytest.raises(ValueError, match=cause):
        fill(source, ())
