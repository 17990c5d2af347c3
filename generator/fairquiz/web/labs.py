"""/labs: the selection lab and the calibration lab. They hold nothing private, and keep nothing."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from types import ModuleType
from typing import Annotated, Any
from urllib.parse import quote

from flask import Blueprint, Response, abort, jsonify, redirect, request
from markupsafe import Markup
from msgspec import Meta, Struct
from werkzeug import Response as BaseResponse

from fairquiz import core
from fairquiz.answers import UnreadableError
from fairquiz.answers.kinds import TOLERANCE
from fairquiz.api.drill import Outcome, outcome_of
from fairquiz.document import numerals, placeholders, plot
from fairquiz.document.svg import to_svg
from fairquiz.document.web import to_web
from fairquiz.errors import InputError
from fairquiz.labs import calibration, questions, selection
from fairquiz.labs.form import Form, address
from fairquiz.quizzes.edition import number_rule
from fairquiz.quizzes.questions import Question
from fairquiz.web.question_view import round_view
from fairquiz.web.site import body, is_teacher, page, said, words
from fairquiz.writers.templates import template

_LABS: dict[str, ModuleType] = {"selection": selection, "calibration": calibration}
_LAB = "/<any(selection, calibration):name>"
_COLUMN_DIGITS = 5
_Count = Annotated[int, Meta(ge=0)]


class _Round(Struct):
    """The browser keeps it, and sends all of it each time."""

    at: _Count = 0
    responses: list[str] = []
    hints: _Count = 0


def pages() -> Blueprint:
    blueprint = Blueprint("labs", __name__, url_prefix="/labs")

    @blueprint.get("/", strict_slashes=False)
    def first() -> BaseResponse:
        return redirect("/labs/selection")

    @blueprint.get(_LAB)
    def lab_page(name: str) -> str:
        form, lab = _read(name, request.args)
        return _page(
            f"lab-{name}",
            name,
            form=form,
            errors=_errors(form),
            results=Markup("" if form.errors else _results(name, lab)),
            tour=[(address(name, each), _read(name, each)[1]) for each in _LABS[name].TOUR],
            origin=request.args.get("from"),
        )

    @blueprint.get(f"{_LAB}/results")
    def results(name: str) -> Response:
        form, lab = _read(name, request.args)
        html = None if form.errors else _results(name, lab)
        return jsonify(errors=_errors(form), html=html, sliders=form.wholes)

    @blueprint.get(f"{_LAB}/question")
    def question_page(name: str) -> str | BaseResponse:
        back, form = address(name, request.args), _read(name, request.args)[0]
        if form.errors:
            return redirect(back)
        return _page("lab-question", name, back=back, form=form, teacher=is_teacher())

    @blueprint.post(f"{_LAB}/checks")
    def check(name: str) -> Response:
        return _view(questions.checks(name))

    @blueprint.post(f"{_LAB}/question")
    def made(name: str) -> Response:
        form, lab = _read(name, request.args)
        if form.errors:
            abort(400)
        try:
            return _view(questions.made(lab))
        except InputError as error:
            # Without its place, which is a file of the teacher's computer.
            abort(422, words("labs")("not made", reason=said(error.message)))

    return blueprint


def _read(name: str, query: Mapping[str, str]) -> tuple[Form, Any]:
    form = Form(query, _LABS[name].DEFAULTS)
    return form, _LABS[name].read(form)


def _errors(form: Form) -> dict[str, str]:
    return {field: words("labs")(key) for field, key in form.errors.items()}


def _spellings(name: str) -> dict[str, Any]:
    """What the templates write numbers, figures and Markdown with."""
    wording = words("labs")

    def exact(value: Fraction) -> str:
        whole = value.denominator == 1
        return numerals.as_text(value) if whole else str(value).replace("-", numerals.MINUS)

    def is_long(value: object) -> bool:
        """A fraction that a phone's column could hold only by breaking a number in two."""
        if not isinstance(value, Fraction) or value.denominator == 1:
            return False
        return max(len(str(each)) for each in value.as_integer_ratio()) > _COLUMN_DIGITS

    return {
        "name": name,
        "module": _LABS[name],
        "core": core,
        "address": address,
        "exact": exact,
        "is_long": is_long,
        "decimal": lambda value: plot.number(value, wording),
        "svg": lambda figure: Markup(to_svg(figure)),
        "prose": lambda key: Markup(to_web(placeholders.fill(wording.phrases[key], ()))),
    }


def _results(name: str, lab: object) -> str:
    fragment = template(f"web/lab-{name}-results.html")
    return fragment.render(_spellings(name), lab=lab, wording=words("labs"))


def _page(file: str, name: str, **values: Any) -> str:
    drill = words("drill")
    rule = number_rule(drill, TOLERANCE)
    return page(file, "labs", **_spellings(name), drill=drill, rule=rule, **values)


def _view(offers: list[questions.Offer]) -> Response:
    asked, wording = body(_Round), words("")
    if asked.at >= len(offers):
        abort(400)
    offer, titles = offers[asked.at], questions.titles(offers, wording)
    question = offer.question(wording)
    outcomes = _outcomes(question, asked.responses)
    return jsonify(
        **round_view(question, outcomes, asked.hints, lab=not offer.line),
        title=titles[asked.at],
        titles=titles,
        line=offer.line,
        add=f"/?add={quote(offer.line, safe='')}",
    )


def _outcomes(question: Question, responses: list[str]) -> list[Outcome]:
    """Up to the first response that cannot be read."""
    outcomes: list[Outcome] = []
    with suppress(UnreadableError):
        for index, response in enumerate(responses[: len(question.parts)]):
            outcomes.append(outcome_of(question, index, response))
    return outcomes
