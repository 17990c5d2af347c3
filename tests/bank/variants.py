"""Build many variants of an item through the public API, and read them as a student would."""

import json
import re
from fractions import Fraction
from functools import cache
from html import unescape
from inspect import signature
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

import fairquiz
from bank import audits, calibration, decisions, metrics, selection  # noqa: F401  They register their oracles.
from bank.counting import CELLS
from bank.oracles import ORACLES

VARIANTS = {"written": 60, "choice": 12}
LANGUAGES = ("en", "ko")
CASES = {entry.id: entry.cases for entry in fairquiz.list_bank().items}
ITEMS = sorted(CASES)


@cache
def _built(item, language, numbers):
    """Each paper names every case, so that those of weight 0 are dealt too."""
    asked = [{"item": item, "case": case} for case in CASES[item]]
    with TemporaryDirectory() as folder:
        quiz = Path(folder, "quiz.yaml")
        quiz.write_text(json.dumps({"numbers": numbers, "questions": asked}), encoding="utf-8")
        built = fairquiz.build(
            quiz,
            students=ceil(VARIANTS[numbers] / len(asked)),
            formats=["json"],
            language=language,
            seed="bank",
            out=Path(folder, "out"),
        )
        record = json.loads((built.folder / "quiz.json").read_text(encoding="utf-8"))
    questions = {question["id"]: question for question in record["questions"]}
    return [questions[name] for paper in record["papers"] for name in paper["questions"]]


def variants(item, language="en", numbers="written"):
    return _built(item, language, numbers)


def exact(value):
    """Turn the record's numbers into fractions, and leave names as they are."""
    if isinstance(value, list):
        return [exact(inner) for inner in value]
    if isinstance(value, dict):
        if set(value) == {"text"}:
            return value["text"]
        return {name: exact(inner) for name, inner in value.items()}
    if re.fullmatch(r"-?\d+(/\d+)?", str(value)):
        return Fraction(value)
    return value


def parameters(question):
    return {name: exact(value) for name, value in question["parameters"].items()}


def written_table(text):
    return dict(zip(CELLS, map(Fraction, text.split(", ")), strict=True))


def _among_offered(answer, part):
    offered = [exact(option["value"]) for option in part.get("options", [])]
    if isinstance(answer, list):
        return [name for name in answer if name in offered]
    if not isinstance(answer, dict):
        return answer
    right = {name for name in offered if name != "none-of-these" and answer[name]}
    if part["kind"] == "select":
        return right or {"none-of-these"}
    assert len(right) == 1, f"the right options of a choice are {right}"
    return right.pop()


def called(function, question, **more):
    """It must take every parameter but the drawn offers, and may ask for those and for extras."""
    names, given = signature(function).parameters, parameters(question)
    extras = {"case": question["case"], "question": question} | more
    extras |= {name: given.pop(name) for name in [*given] if name.startswith("offered_")}
    return function(**{name: each for name, each in extras.items() if name in names} | given)


def expected(question):
    answers = called(ORACLES[question["item"]], question)
    return [_among_offered(*pair) for pair in zip(answers, question["parts"], strict=True)]


def key(part):
    """A part's key in an oracle's terms, with labels replaced by what they stand for."""
    if part["kind"] == "explain":
        return None
    if part["kind"] == "construct":
        return written_table(part["answer"])
    if part["kind"] == "number":
        return exact(part["answer"])
    values = {option["label"]: exact(option["value"]) for option in part["options"]}
    if part["kind"] == "choice":
        return values[part["answer"]]
    named = [values[label] for label in part["answer"]]
    return set(named) if part["kind"] == "select" else named


def texts(question):
    """Every text of a question, with each figure replaced by its alt text."""
    found = [question["stem"], question["solution"]]
    for part in question["parts"]:
        found.append(part["prompt"])
        found += [option["text"] for option in part.get("options", [])]
        found += [mistake["feedback"] for mistake in part.get("mistakes", [])]
    return [re.sub(r'<svg [^>]*aria-label="([^"]*)".*?</svg>', r"\1", text) for text in found]


def plain(html):
    r"""Drop tags and TeX's brackets: ``\(q = {\frac{1}{2}}\)`` becomes ``q = 1/2``."""
    text = unescape(re.sub(r"<[^>]+>", "", html))
    text = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text)
    return re.sub(r"\\[()]|[{}]", "", text).replace("−", "-").strip()


def prose(html):
    html = re.sub(r'<svg [^>]*aria-label="([^"]*)".*?</svg>', r"\1", html)
    return plain(re.sub(r"<table>.*?</table>", " ", html))


def number(text):
    """A text that is no number stays as it is."""
    text = text.replace(",", "")
    if not re.fullmatch(r"-?\d+([./]\d+)?%?", text):
        return text
    return Fraction(text.removesuffix("%")) / (100 if "%" in text else 1)


def tables(html):
    """Each table as (caption, {(row heading, column heading): number})."""
    found = []
    for table in re.findall(r"<table>(.*?)</table>", html):
        caption = re.search(r"<caption>(.*?)</caption>", table)
        head, *rows = (
            [plain(cell) for cell in re.findall(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", row)]
            for row in re.findall(r"<tr>(.*?)</tr>", table)
        )
        cells = {
            (row[0], column): number(text)
            for row in rows
            for column, text in zip(head[1:], row[1:], strict=True)
        }
        found.append((plain(caption[1]) if caption else "", cells))
    return found


def confusion(cells):
    """Name a printed table's cells from its headings alone."""
    assert len(cells) == 4
    return {cell: cells[f"Y = {y}", rf"\hatY = {d}"] for cell, (y, d) in CELLS.items()}
