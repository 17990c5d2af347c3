"""Moodle XML: a category for each slot, and cloze for a question of several parts."""

import re
from base64 import b64encode
from fractions import Fraction
from math import lcm

from fairquiz.answers.spellings import LONGEST
from fairquiz.document.html import JOINER, Html, delimited_tex, plain_text, text_beside_tex
from fairquiz.document.numerals import decimal_digits
from fairquiz.document.plain import one_line_text
from fairquiz.document.tree import Blocks
from fairquiz.messages import Message
from fairquiz.writers.lms.export import BORDERED, Export, image, image_name
from fairquiz.writers.lms.forms import Answer, Field, Form, figures_in
from fairquiz.writers.lms.widgets import Target
from fairquiz.writers.templates import template

# Moodle turns (y), (n), :-) and the like into pictures.
_EMOTICON = re.compile(
    r"\((?=(?:[hny ]|heart|grr|martin)\))|:(?=[()]|o\)|-[()/DIPXp])|[;B^](?=-\))"
    r"|8(?=-[).o\[])|[V|](?=-\.)|P(?=-\|)|x(?=x-P)"
)
_LIKE_A_PART = re.compile(r"\{(?=\d*:[A-Z_]+:|#\d)")
# A box is as wide as its longest answer, so each gets the same long wrong one.
_PADDING = {"typed": "_" * LONGEST, "numeric": "-1.2345678901234e-99:0"}
_CLOZE = {
    "typed": "SHORTANSWER",
    "numeric": "NUMERICAL",
    "one": "MULTICHOICE_V",
    "ticks": "MULTIRESPONSE",
    "places": "MULTICHOICE",
}
_FILE = re.compile(r'<file name="([^"]+)" path="/" encoding="base64">')
# The shares that a question of its own may have are 1/1 to 1/10, among others.
_MOST_ALIKE = 10


def _text(text: str) -> str:
    """Braces would be read as a cloze part, or as maths whose tags must be shown."""
    html = text_beside_tex(_EMOTICON.sub(rf"\g<0>{JOINER}", text))
    return html.replace("{", "&#123;").replace("}", "&#125;")


def _formula(tex: str, display: bool) -> str:
    tex = re.sub(
        r"\\\\|\\[{}]", lambda m: {"{": r"\lbrace ", "}": r"\rbrace "}.get(m[0][1], m[0]), tex
    )
    return delimited_tex(_LIKE_A_PART.sub("{{}", tex), display)


HTML = Html(_formula, _text, BORDERED, image("@@PLUGINFILE@@/"))


def _percent(share: Fraction) -> str:
    return decimal_digits(100 * share, 5)


def _patterns(field: Field) -> list[tuple[int, str, Blocks]]:
    """Each with its percentage and feedback. The first that matches counts."""
    return [
        *((100, each, ()) for each in field.right.spellings),
        *((0, each, wrong.feedback) for wrong in field.mistakes for each in wrong.spellings),
    ]


def _in_cloze(html: str) -> str:
    """Moodle decodes entities once, and then \\} and \\#."""
    escaped = html.replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#")
    escaped = escaped.replace("~", "&#126;")
    return f"{escaped} " if escaped.endswith(("\\", "&amp;")) else escaped


def _said(feedback: Blocks) -> str:
    """A part's feedback is shown in a tip, where maths is not set."""
    return f"#{_in_cloze(_text(one_line_text(feedback)))}" if feedback else ""


def _cloze_part(field: Field, weight: int) -> str:
    def number(answer: Answer) -> str:
        return f"{decimal_digits(answer.middle)}:{decimal_digits(answer.margin)}"

    if field.options:
        # Moodle scales the right options' shares to add up to 1, and leaves the others as written.
        answers = [
            ("=" if option.right else f"%{_percent(option.share)}%")
            + _in_cloze(HTML.bare(option.text))
            + _said(option.feedback)
            for option in field.options
        ]
    elif field.widget == "typed":
        answers = [f"={_in_cloze(each)}" for each in field.right.spellings]
        for wrong in field.mistakes:
            said = _said(wrong.feedback)
            answers += [f"%0%{_in_cloze(each)}{said}" for each in wrong.spellings]
    else:
        answers = [f"={number(field.right)}"]
        answers += [f"%0%{number(wrong)}{_said(wrong.feedback)}" for wrong in field.mistakes]
    if not field.options:
        answers.append(f"%0%{_PADDING[field.widget]}")
    return f"{field.place} {{{weight}:{_CLOZE[field.widget]}:{'~'.join(answers)}}}".lstrip()


def is_cloze(fields: int, options: int) -> bool:
    return fields > 1 or options > _MOST_ALIKE + 1


def _cloze(form: Form) -> str:
    """Weights are whole numbers, in the proportion of the points. They cannot all be 0."""
    points = [field.points if form.points else Fraction(1) for field in form.fields]
    scale = lcm(*(each.denominator for each in points))
    parts = (
        f"{HTML(field.prompt)}<div>{_cloze_part(field, int(each * scale))}</div>"
        for field, each in zip(form.fields, points, strict=True)
    )
    return HTML(form.stem) + "".join(parts)


class Moodle(Export[str]):
    # Its numeric box marks 1/3 as 1, so a typed one is safer wherever spellings can be listed.
    target = Target(
        "Moodle", numeric="last resort", together="anything", mistakes="all", images=True
    )

    def spell(self, form: Form) -> str:
        field = None if is_cloze(len(form.fields), len(form.fields[0].options)) else form.single
        return template("lms/moodle-question.xml").render(
            form=form,
            field=field,
            text=HTML(form.text) if field else _cloze(form),
            patterns=_patterns,
            percent=_percent,
            html=HTML,
            images=[[*map(image_name, each)] for each in (form.figures, figures_in(form.solution))],
        )

    def close(self) -> None:
        if self.edition.quiz.instructions:
            self.adapted(Message("lms.category instructions"))
        title = plain_text(self.edition.quiz.title)[:240].strip("/ ").replace("/", "//")
        parts = template("lms/moodle.xml").generate(
            category=f"$course$/top/{title} ({self.mark})",
            instructions=HTML(self.edition.quiz.instructions),
            pools=self.pools,
        )
        with self.path.open("w", encoding="utf-8", newline="\n") as file:
            # Each file stands empty in its question, since the images are drawn once for all.
            pngs = {name: b64encode(png).decode() for name, png in self.pngs()}
            file.writelines(_FILE.sub(lambda tag: tag[0] + pngs[tag[1]], part) for part in parts)
