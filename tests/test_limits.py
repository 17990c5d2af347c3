"""The limits of docs/limits.md, from both sides."""

import json

import pytest

import fairquiz
from fairquiz import limits
from fairquiz.answers.parse import UnreadableError, read_number
from fairquiz.labs.form import Form
from fairquiz.system.spreadsheets import read_sheet
from fairquiz.system.yamlfile import parse
from fairquiz.web.app import make_app
from fairquiz.web.site import Site
from support import write

ITEM = {
    "id": "a",
    "topic": "b",
    "title": "c",
    "text": "Take 1.",
    "parts": [{"ask": "Which?", "answer": "1"}],
    "solution": "So.",
}


def answer(expression, **more):
    return {"parts": [{"ask": "Which?", "answer": expression, **more}]}


def options(defined, offered):
    each = {n: {"text": n, "right": n == 0, "when": n < offered} for n in range(defined)}
    return {"parts": [{"ask": "Which?", "options": each}]}


IN_AN_ITEM = {
    "parts": (26, lambda n: {"parts": ITEM["parts"] * n}),
    "offered options": (12, lambda n: options(n, n)),
    "defined options": (40, lambda n: options(n, 4)),
    "mistakes": (12, lambda n: answer("-1", mistakes={"gap-reversed": list(range(n))})),
    "cases": (50, lambda n: {"cases": {f"c{i}": {"weight": 1} for i in range(n)}}),
    "names": (200, lambda n: {"let": {f"n{i}": i for i in range(n)}}),
    "expression": (1000, lambda n: answer("1 +".ljust(n - 1) + "1")),
    "depth": (40, lambda n: answer("round(" * (n - 1) + "1" + ")" * (n - 1))),
    "digits": (40, lambda n: answer("9" * n)),
    "list": (1000, lambda n: {"draw": {"many": f"picks([1, 2], {n - 1})"}}),
    "text": (20_000, lambda n: {"solution": "x" * n}),
    "brackets": (12, lambda n: {"solution": f"${'(' * n}x{')' * n}$"}),
    "formula": (2000, lambda n: {"solution": f"${'x' * n}$"}),
}


@pytest.mark.parametrize("what", IN_AN_ITEM)
def test_an_item_may_reach_a_limit_but_not_pass_it(tmp_path, what):
    limit, fields = IN_AN_ITEM[what]

    def show(size):
        path = write(tmp_path / "a.yaml", json.dumps(ITEM | fields(size)))
        return fairquiz.show(path, seed="1").text()

    assert "Which?" in show(limit)
    with pytest.raises(fairquiz.InputError, match=rf"line 1: .*\b{limit:,}\b"):
        show(limit + 1)


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        (100, lambda n: "questions:" + "\n- sum" * n),
        (200, lambda n: f"questions: [sum]\ntitle: {'x' * n}"),
        (200, lambda n: f"questions: [sum]\ndate: {'x' * n}"),
        (200_000, lambda n: "{questions: [sum]} ".ljust(n, "#")),
    ],
    ids=["questions", "title", "date", "bytes"],
)
def test_a_quiz_may_reach_a_limit_but_not_pass_it(quiz, out, limit, text):
    assert fairquiz.build(write(quiz, text(limit)), out=out, formats=["json"]).papers
    with pytest.raises(fairquiz.InputError, match=f"limit of {limit:,} "):
        fairquiz.build(write(quiz, text(limit + 1)), out=out, formats=["json"])


def test_yaml_nests_20_deep():
    assert parse("[" * 20 + "]" * 20, "a.yaml").sequence()
    with pytest.raises(fairquiz.InputError, match="20 levels"):
        parse("[" * 21 + "]" * 21, "a.yaml")


def test_a_draft_nested_past_pythons_own_limit_is_refused(tmp_path, progress_file):
    client = make_app(Site(frozenset(["localhost"]), tmp_path, progress_file, "t")).test_client()
    client.get("/?token=t")
    reply = client.post("/quiz/summary", data='{"quiz": {"title": ' + "[" * 400 + "]" * 400 + "}}")
    assert reply.status_code == 400
    assert "20 levels" in reply.json["error"]


def test_a_sheet_has_up_to_100_000_rows(tmp_path):
    path = tmp_path / "a.csv"
    path.write_bytes(b"1\n" * 100_000)
    assert len(read_sheet(path).rows) == 100_000
    path.write_bytes(b"1\n" * 100_001)
    with pytest.raises(fairquiz.InputError, match="100,000 rows"):
        read_sheet(path)


def test_the_filled_cells_of_a_csv_file_are_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SHEET_CELLS", 6)
    assert len(read_sheet(write(tmp_path / "a.csv", "1,,2\n" * 3)).rows) == 3
    with pytest.raises(fairquiz.InputError, match="over 6 cells"):
        read_sheet(write(tmp_path / "a.csv", "1,,2\n" * 3 + "3"))


@pytest.mark.parametrize(
    ("typed", "error"),
    [("1000000", None), ("1000001", "bad mass"), ("1/1000000", None), ("1/1000001", "too fine")],
)
def test_a_labs_numbers_go_up_to_a_million(typed, error):
    form = Form({"tp": typed}, {"tp": "1"})
    form.mass("tp")
    assert form.errors.get("tp") == error


def test_papers_and_variants_together_are_refused_before_any_is_drawn(tmp_path):
    quiz = write(tmp_path / "q.yaml", "questions: [{item: rate-from-table, count: 100}]")
    stages = []
    with pytest.raises(fairquiz.InputError, match="1,999 papers and 2 variants of 100 questions"):
        fairquiz.build(
            quiz, students=1999, variants=2, out=tmp_path, progress=lambda *at: stages.append(at)
        )
    assert stages == []


def test_a_typed_answer_of_200_characters_is_read_and_a_longer_one_is_not():
    assert read_number("0." + "5" * 198).places == 198
    with pytest.raises(UnreadableError, match="longer than 200"):
        read_number("0." + "5" * 199)


@pytest.mark.parametrize(("wanted", "found"), [("a <= 100000", True), ("a < 0", False)])
def test_the_search_for_a_variant_ends_after_3000_tries(tmp_path, wanted, found):
    """One draw in a hundred meets the first requirement, and none the second."""
    text = "id: rare\ntopic: t\ntitle: Rare\ndraw: {a: 'between(1, 10000000)'}\n"
    text += f"require: {wanted}\ntext: '{{{{ a }}}}'\n"
    text += "parts: [{ask: Say it, answer: a}]\nsolution: So.\n"
    item = write(tmp_path / "rare.yaml", text)
    if found:
        assert fairquiz.show(item, seed="s").question.draw.variant.parameters["a"] <= 100000
    else:
        with pytest.raises(fairquiz.InputError, match="worked in 3,000 tries"):
            fairquiz.show(item, seed="s")
