"""A Canvas quiz with a question group for each slot: as its API's JSON, and as a QTI 1.2 zip."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

import msgspec

from fairquiz.document.html import JOINER, Html, delimited_tex, text_beside_tex
from fairquiz.document.numerals import json_number
from fairquiz.document.plain import one_line_text
from fairquiz.document.tree import Picture
from fairquiz.errors import InputError
from fairquiz.messages import Message
from fairquiz.writers.lms.export import BORDERED, Export, described, image
from fairquiz.writers.lms.forms import Field, Form
from fairquiz.writers.lms.widgets import Target
from fairquiz.writers.templates import template

Json: TypeAlias = dict[str, Any]

_LONGEST_STEM = 16_384
_LONGEST_COMMENT = 5_120
_TYPES = {
    "numeric": "numerical_question",
    "typed": "short_answer_question",
    "one": "multiple_choice_question",
    "ticks": "multiple_answers_question",
}
_TARGET = Target(
    "Canvas",
    numeric="safe",
    together="blanks or lists",  # not shown
    mistakes="options",
    ticks="lms.tick for tick",
    ticks_rule="tick for tick",
    places=4,
    # Classic has no limit, and that of New Quizzes is unknown.
    most_spellings=100,
)
# Canvas looks for blanks wherever a word stands in brackets, as in E[R].
_LIKE_A_BLANK = re.compile(r"\[(?=[\w.-]+\])")
# On its results page, the bracket of [0.2, 0.5) would run on to the end of the next blank.
_UNCLOSED = re.compile(r"\[(?![^\[\]]*\])")


def _formula(tex: str, display: bool) -> str:
    return delimited_tex(_LIKE_A_BLANK.sub("[ ", _UNCLOSED.sub(r"\\lbrack ", tex)), display)


def _without_blanks(html: str) -> str:
    return _LIKE_A_BLANK.sub(f"[{JOINER}", _UNCLOSED.sub("［", html))


def _html(figure: Callable[[Picture], str]) -> Html:
    return Html(
        _formula,
        lambda text: _without_blanks(text_beside_tex(text)),
        BORDERED,
        lambda each: _without_blanks(figure(each)),
    )


# Images become course files, which students could find. So no solution has one.
IN_WORDS, _WITH_IMAGES = _html(described), _html(image("%24IMS-CC-FILEBASE%24/images/"))


def _answers(field: Field, html: Html, most: int | None) -> list[Json]:
    if field.widget == "numeric":
        low, high = json_number(field.right.low), json_number(field.right.high)
        kind = {"numerical_answer_type": "range_answer", "answer_weight": 100}
        return [kind | {"answer_range_start": low, "answer_range_end": high}]
    if field.widget in ("typed", "letters"):
        return [
            {"answer_text": each, "answer_weight": 100} for each in field.right.spellings[:most]
        ]
    return [
        {
            "answer_text": one_line_text(option.text),
            "answer_html": html.bare(option.text),
            "answer_weight": 100 if option.right else 0,
            "answer_comment_html": html(option.feedback),
        }
        for option in field.options
    ]


def _question(form: Form, html: Html, most: int | None = None) -> Json:
    """With no more than `most` spellings of a key."""
    if field := form.single:
        kind, text, answers = _TYPES[field.widget], html(form.text), _answers(field, html, most)
    else:
        lists = form.fields[0].widget == "one"
        kind = "multiple_dropdowns_question" if lists else "fill_in_multiple_blanks_question"
        text, answers = html(form.stem), []
        for field in form.fields:
            blank = f"part{field.letter}"
            text += f"{html(field.prompt)}<p>[{blank}]</p>"
            # A list shows plain text only.
            answers += [
                {key: each for key, each in answer.items() if key != "answer_html"}
                | {"blank_id": blank}
                for answer in _answers(field, html, most)
            ]
    if len(text) > _LONGEST_STEM:
        raise InputError(Message("lms.too long for canvas", slot=form.slot, n=_LONGEST_STEM))
    return {
        "question_name": form.name,
        "question_type": kind,
        "question_text": text,
        "points_possible": json_number(form.points),
        "neutral_comments_html": IN_WORDS(form.solution),
        "answers": answers,
    }


def _quiz(export: Export[Any]) -> Json:
    quiz = export.edition.quiz
    return {
        "title": quiz.title,
        "description": IN_WORDS(quiz.instructions),
        "quiz_type": "assignment",
        "shuffle_answers": False,
        # Classmates can draw the same variant, so solutions wait until the teacher shows them.
        "hide_results": "always",
        # This would list every accepted spelling. The solution states the key.
        "show_correct_answers": False,
        "published": False,
    }


class CanvasJson(Export[tuple[Json, bool]]):
    """The bodies of the API's requests: the quiz, its groups, and each group's questions."""

    target = _TARGET

    def spell(self, form: Form) -> tuple[Json, bool]:
        question = _question(form, IN_WORDS)
        too_long = len(question["neutral_comments_html"]) > _LONGEST_COMMENT
        if too_long:
            question["neutral_comments_html"] = IN_WORDS(form.solution[:1])
        # Some releases show the HTML comment only where there is a plain one too.
        return question | {"neutral_comments": self.edition.wording("solution")}, too_long

    def close(self) -> None:
        groups = []
        for pool in self.pools:
            questions, too_long = zip(*pool.questions.values(), strict=True)
            if any(too_long):
                self.adapted(Message("lms.solution cut", slot=pool.number))
            settings = {"name": pool.name, "pick_count": 1}
            groups.append(
                settings | {"question_points": json_number(pool.points), "questions": questions}
            )
        data = msgspec.json.encode({"quiz": _quiz(self), "quiz_groups": groups})
        self.path.write_bytes(msgspec.json.format(data, indent=1) + b"\n")


class CanvasZip(Export[str]):
    target = replace(_TARGET, images=True)
    solution_images = False

    def spell(self, form: Form) -> str:
        question = _question(form, _WITH_IMAGES, most=1)
        blanks, comments = defaultdict(list), []
        for number, answer in enumerate(question["answers"], 1):
            blanks[answer.get("blank_id")].append((number, answer))
            if comment := answer.get("answer_comment_html"):
                comments.append((number, answer.get("blank_id"), comment))
        id = self._ident(form.id)
        return template("lms/canvas-item.xml").render(
            id=id,
            question=question,
            blanks=blanks,
            comments=comments,
            spellings=[field.right.spellings for field in form.fields],
        )

    def _ident(self, name: str) -> str:
        """An import replaces what has the same ident, and one language must not replace another."""
        return f"{name}_{self.edition.quiz.language}"

    def close(self) -> None:
        id = self._ident(f"fairquiz_{self.mark}")
        values = {"id": id, "quiz": _quiz(self), "pools": self.pools, "points": self.edition.points}
        images = self.images()
        files = (
            (name, template(f"lms/canvas-{part}.xml").generate(values, images=images))
            for name, part in (
                ("imsmanifest.xml", "manifest"),
                (f"{id}/assessment_meta.xml", "meta"),
                (f"{id}/{id}.xml", "assessment"),
            )
        )
        self.write_zip(files, "images/")
