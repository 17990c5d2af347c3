from unicodedata import normalize

import pytest

from fairquiz.document.html import to_html
from fairquiz.document.placeholders import Word, fill, hole
from fairquiz.document.plain import to_text
from fairquiz.document.tree import Math


def html(source, *values):
    return to_html(fill(source.replace("@", hole(0)), values))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("It costs $500 or $600.", "<p>It costs $500 or $600.</p>"),
        (r"<b>a\</b> & [b](c)", "<p>&lt;b&gt;a&lt;/b&gt; &amp; [b](c)</p>"),
        ("**민감도(TPR)**는", "<p><strong>민감도(TPR)</strong>는</p>"),
        (r"$a_1 * b_2 * 5\%$", r"<p>\(a_1 * b_2 * 5\%\)</p>"),
        ("So\n$$a < b$$", r"<p>So </p><p>\[a &lt; b\]</p>"),
        ("1. a\n2. *b*", "<ol><li><p>a</p></li><li><p><em>b</em></p></li></ol>"),
    ],
)
def test_markdown(source, expected):
    assert html(source) == expected


def test_a_table_has_headers():
    assert html("| | x |\n|-|-|\n| y | @ |", Word("7", "7")) == (
        '<table><thead><tr><td></td><th scope="col">x</th></tr></thead>'
        '<tbody><tr><th scope="row">y</th><td>7</td></tr></tbody></table>'
    )


def test_a_value_is_never_markup():
    assert html("@", Word("*a* $x$ <i>", "")) == "<p>*a* $x$ &lt;i&gt;</p>"


@pytest.mark.parametrize(
    ("before", "forms", "particle"),
    [
        (Word("TPR", ""), "은(는)", "은"),
        (Word("PPV", ""), "은(는)", "는"),
        (Word("선택률(양성 결정)", ""), "을(를)", "을"),
        (Word("정확도", ""), "이(가)", "가"),
        (Word("0.25", ""), "을(를)", "를"),
        (Word("200", ""), "(이)라는", "이라는"),
        (Word("50%", ""), "과(와)", "와"),
        (Word("7", ""), "(으)로", "로"),
        (Word("3", ""), "(으)로", "으로"),
        (Math(r"\frac{3}{4}"), "이(가)", "이"),
        (Math(r"\frac{2}{3}"), "이(가)", "가"),
        (Math(r"\pi"), "을(를)", "를"),
    ],
)
def test_a_korean_particle_agrees_with_the_value_before_it(before, forms, particle):
    assert html(f"@{forms}", before).endswith(f"{particle}</p>")
    assert "(" + forms[-2:] not in html(f"@{forms}", before)


@pytest.mark.parametrize(
    ("tex", "message"),
    [(r"\frak{", "not valid TeX"), (r"\cancel{x}", "cannot be printed"), (r"\def\a{a}", "define")],
)
def test_a_formula_that_cannot_be_set_is_named(tex, message):
    with pytest.raises(ValueError, match=message):
        html(f"${tex}$")


def test_plain_text_spells_maths_in_unicode():
    source = r"$\Pr(\hat{Y} = 1 \mid G_0) = \frac{a + 1}{5} - x^2 = -3$"
    assert to_text(fill(source, ())) == "Pr(Ŷ = 1 ∣ G₀) = (a + 1)/5 − x² = −3"


def test_short_rows_count_in_full_towards_a_tables_size():
    with pytest.raises(ValueError, match="10,000 cells"):
        fill("|a" * 100 + "\n" + "|-" * 100 + "\na" * 100, ())


def test_a_table_loses_no_cell():
    assert r"<td>\(P(Y|R)\)</td><td>2</td>" in html("|a|b|c|\n|-|-|-|\n|x|$P(Y|R)$|2|")
    assert "<td>$5</td><td>$6</td>" in html("|a|b|c|\n|-|-|-|\n|x|$5|$6|")
    with pytest.raises(ValueError, match="more cells"):
        html("|a|b|\n|-|-|\n|1|2|3|")


def test_a_negative_value_is_bracketed_before_it_is_raised():
    assert html("$@^2$", Word("−3", "-3")) == r"<p>\({\left(-3\right)}^2\)</p>"


@pytest.mark.parametrize(
    ("tex", "text"),
    [(r"\frac{1}{2}x", "(1/2)x"), (r"\frac{1}{2x}", "1/(2x)"), (r"\binom{n}{2}", "(n choose 2)")],
)
def test_plain_text_keeps_a_formulas_meaning(tex, text):
    assert to_text(fill(f"${tex}$", ())) == text


@pytest.mark.parametrize(
    ("tex", "text"), [(r"a \not = b = c", "a≠b=c"), (r"a \overset{2} = b", "a=²b")]
)
def test_a_formula_is_not_cut_at_a_sign_that_is_an_argument(tex, text):
    assert normalize("NFC", to_text(fill(f"${tex}$", ()))).replace(" ", "") == text


def test_over_takes_all_that_stands_before_it():
    assert to_text(fill(r"$a = b \over c$", ())) == "(a = b)/c"


def test_an_operators_name_cannot_hold_markup():
    with pytest.raises(ValueError, match="in an operator's name"):
        fill(r"$\operatorname{<} x$", ())
