"""A question as Moodle stores it, for both of its formats. Several parts make a cloze."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from fairquiz.answers.spellings import LONGEST
from fairquiz.document.html import JOINER, Html, delimited_tex, plain_text, text_beside_tex
from fairquiz.document.numerals import decimal_digits
from fairquiz.document.plain import one_line_text
from fairquiz.document.tree import Blocks
from fairquiz.writers.lms.export import Export, Spelled, image, image_name
from fairquiz.writers.lms.forms import Field, Form, figures_in
from fairquiz.writers.lms.widgets import Target, Widget

# Moodle turns (y), (n), :-) and the like into pictures.
_EMOTICON = re.compile(
    r"\((?=(?:[hny ]|heart|grr|martin)\))|:(?=[()]|o\)|-[()/DIPXp])|[;B^](?=-\))"
    r"|8(?=-[).o\[])|[V|](?=-\.)|P(?=-\|)|x(?=x-P)"
)
_LIKE_A_PART = re.compile(r"\{(?=\d*:[A-Z_]+:|#\d)")
# A box is as wide as its longest answer, so each gets the same long wrong one.
_PADDING = {"typed": "_" * LONGEST, "numeric": "-1.2345678901234e-99"}
_TYPES = {"typed": "shortanswer", "numeric": "numerical"}
_CLOZE = {
    "typed": "SHORTANSWER",
    "numeric": "NUMERICAL",
    "one": "MULTICHOICE_V",
    "ticks": "MULTIRESPONSE",
    "places": "MULTICHOICE",
}
# The shares that a question of its own may have are 1/1 to 1/10, among others.
_MOST_ALIKE = 10
# Moodle's theme takes the rules off a table and enlarges its caption, and a question can bring
# no style sheet.
_TABLE = ' style="border-collapse:collapse;display:inline-table;margin:0 2em 1em 0"'
_CELL = ' style="border:1px solid #6a737b;padding:.3em .7em;text-align:center"'
_CAPTION = ' style="caption-side:top;font:inherit;color:inherit;text-align:center;padding:0 0 .3em"'


class Answer(NamedTuple):
    """An option, a number, or the spellings of one. In a box, the first that matches counts."""

    texts: list[str]
    share: Fraction
    feedback: str = ""
    tolerance: Fraction = Fraction(0)


class Part(NamedTuple):
    widget: Widget
    weight: int
    answers: list[Answer]

    @property
    def type(self) -> str:
        return _TYPES.get(self.widget, "multichoice")

    @property
    def code(self) -> str:
        """As it is written in the text of a cloze question."""
        answers = "~".join(_answer_code(each, self.widget) for each in self.answers)
        return f"{{{self.weight}:{_CLOZE[self.widget]}:{answers}}}"


class Question(NamedTuple):
    id: str
    name: str
    points: Fraction
    cloze: bool
    text: str
    """In a cloze question, {#1} stands for the first part."""
    parts: list[Part]
    solution: str
    text_images: list[str]
    solution_images: list[str]


class _StyledHtml(Html):
    def __call__(self, blocks: Blocks) -> str:
        html = super().__call__(blocks).replace("<caption>", f"<caption{_CAPTION}>")
        return re.sub(r'<(td|th scope="\w+")>', rf"<\1{_CELL}>", html)


def literal(html: str) -> str:
    """Restoring a backup would replace $@NULL@$ and the like."""
    return html.replace("$@", f"${JOINER}@")


def _text(text: str) -> str:
    """Braces would be read as a cloze part, or as maths whose tags must be shown."""
    html = literal(text_beside_tex(_EMOTICON.sub(rf"\g<0>{JOINER}", text)))
    return html.replace("{", "&#123;").replace("}", "&#125;")


def _formula(tex: str, display: bool) -> str:
    tex = re.sub(
        r"\\\\|\\[{}]", lambda m: {"{": r"\lbrace ", "}": r"\rbrace "}.get(m[0][1], m[0]), tex
    )
    return delimited_tex(_LIKE_A_PART.sub("{{}", tex), display)


HTML = _StyledHtml(_formula, _text, _TABLE, image("@@PLUGINFILE@@/"))


def percent(share: Fraction) -> str:
    return decimal_digits(100 * share, 5)


@lru_cache(maxsize=65536)
def _in_cloze(html: str) -> str:
    """Moodle decodes entities once, and then \\} and \\#."""
    escaped = html.replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#")
    escaped = escaped.replace("~", "&#126;")
    return f"{escaped} " if escaped.endswith(("\\", "&amp;")) else escaped


def _answer_code(answer: Answer, widget: Widget) -> str:
    # Moodle scales the right options' shares to add up to 1, and leaves the others as written.
    before = "=" if answer.share > 0 else f"%{percent(answer.share)}%"
    after = f":{decimal_digits(answer.tolerance)}" if widget == "numeric" else ""
    if answer.feedback:
        after += f"#{_in_cloze(answer.feedback)}"
    return before + f"{after}~{before}".join(map(_in_cloze, answer.texts)) + after


def _tip(feedback: Blocks) -> str:
    """A part's feedback is shown in a tip, where maths is not set."""
    return _text(one_line_text(feedback))


def _answers(field: Field, html: Callable[[Blocks], str]) -> list[Answer]:
    """`html` writes the feedback."""
    if field.options:
        return [
            Answer([HTML.bare(each.text)], each.share, html(each.feedback))
            for each in field.options
        ]
    if field.widget == "typed":
        wrong = (each for each in field.mistakes if each.spellings)
        mistakes = [Answer(each.spellings, Fraction(0), html(each.feedback)) for each in wrong]
        return [Answer(field.right.spellings, Fraction(1)), *mistakes]
    return [
        Answer(
            [decimal_digits(each.middle)],
            Fraction(each is field.right),
            html(each.feedback),
            each.margin,
        )
        for each in (field.right, *field.mistakes)
    ]


def _cloze_parts(form: Form) -> list[Part]:
    """Weights are whole numbers, in the proportion of the points. They cannot all be 0."""
    points = [field.points if form.points else Fraction(1) for field in form.fields]
    scale = lcm(*(each.denominator for each in points))
    parts = []
    for field, each in zip(form.fields, points, strict=True):
        answers = _answers(field, _tip)
        if not field.options:
            answers.append(Answer([_PADDING[field.widget]], Fraction(0)))
        parts.append(Part(field.widget, int(each * scale), answers))
    return parts


def _cloze_text(form: Form) -> str:
    text = HTML(form.stem)
    for number, field in enumerate(form.fields, 1):
        box = f"{field.place} {{#{number}}}".lstrip()
        text += f'{HTML(field.prompt)}<div style="margin-bottom:1em">{box}</div>'
    return text


def is_cloze(fields: int, options: int) -> bool:
    return fields > 1 or options > _MOST_ALIKE + 1


def make_question(form: Form) -> Question:
    first = form.fields[0]
    cloze = is_cloze(len(form.fields), len(first.options))
    return Question(
        form.id,
        form.name,
        form.points,
        cloze,
        _cloze_text(form) if cloze else HTML(form.text),
        _cloze_parts(form) if cloze else [Part(first.widget, 1, _answers(first, HTML))],
        HTML(form.solution),
        [image_name(figure) for figure in form.figures],
        [image_name(figure) for figure in figures_in(form.solution)],
    )


class Moodle(Export[Spelled]):
    # Its numeric box marks 1/3 as 1, so a typed one is safer wherever spellings can be listed.
    target = Target(
        "Moodle", numeric="last resort", together="anything", mistakes="all", images=True
    )

    @property
    def title(self) -> str:
        """As HTML, and short enough for the name of a quiz or a category."""
        return literal(plain_text(self.edition.quiz.title))[:240]
