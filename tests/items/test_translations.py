"""Translations beside their originals, and a language that is data alone."""

import csv
import os
import re
import shutil

import pytest
import yaml

import fairquiz
from fairquiz.errors import InputError
from fairquiz.items import bank
from fairquiz.items.loading import load_item
from fairquiz.messages import worded
from support import ROOT, SUM, build_json, edited, pages, record, roster, run, write

KOREAN = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/languages.md").read_text("utf-8"), re.S)[1]


@pytest.fixture
def quiz(tmp_path):
    write(tmp_path / "sum.yaml", SUM)
    write(tmp_path / "sum.ko.yaml", KOREAN)
    return write(tmp_path / "week.yaml", "title: Sums\nquestions: [sum]")


def answer_wrongly(out):
    with (out / "responses.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    (question,) = record(out)["questions"]
    rows[0]["1a"] = str(question["parts"][0]["mistakes"][0]["answer"])
    with (out / "responses.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def test_every_case_of_the_bank_has_its_own_title_in_both_languages():
    for id, path in bank.items().items():
        cases = yaml.load(path.read_bytes(), yaml.CBaseLoader)["cases"]
        titles = [case["title"] for case in cases.values()]
        assert len({title["en"] for title in titles}) == len(cases), id
        assert len({title["ko"] for title in titles}) == len(cases), id
        assert all(re.search("[가-힣]", title["ko"]) and title["en"] for title in titles), id
        assert bank.entry_of(id) == bank.entry(bank.read(path))
    assert bank.entry_of("signed-gap").case_titles["zero"]["en"] == "The gap is 0"


@pytest.mark.parametrize(
    ("language", "title", "ask"), [("en", "Sums", "their sum"), ("ko", "합", "두 수의 합")]
)
def test_a_teachers_item_and_quiz_are_translated_beside_them(quiz, language, title, ask):
    write(quiz.with_name("week.ko.yaml"), "- {from: Sums, to: 합}")
    build_json(quiz, quiz.parent / "out", language=language)
    built = record(quiz.parent / "out")
    first, second = built["questions"][0]["parts"]
    assert built["title"] == title and ask in first["prompt"]
    assert "Which is larger?" in second["prompt"]


def test_a_translation_cannot_change_a_key(quiz):
    write(quiz.with_name("sum.ko.yaml"), "- {from: a + b, to: a * b}")
    build_json(quiz, quiz.parent / "out", language="ko")
    (question,) = record(quiz.parent / "out")["questions"]
    assert int(question["parts"][0]["answer"]) == sum(question["parameters"].values())


def test_marking_and_a_follow_up_need_only_the_record(quiz, tmp_path):
    out, students = tmp_path / "out", roster(tmp_path, {"1": "Ann"})
    fairquiz.build(quiz, roster=students, language="ko", out=out)
    for path in tmp_path.glob("*.yaml"):
        path.unlink()
    answer_wrongly(out)
    fairquiz.grade(out, [out / "responses.csv"])
    assert "덧셈" in (out / "marks/report.html").read_text("utf-8")
    fairquiz.follow_up(out, questions=1, out=tmp_path / "next")
    assert "두 수의 합" in record(tmp_path / "next")["questions"][0]["parts"][0]["prompt"]


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "said"),
    [
        ("sum", "their sum", "their product", 5, "sum.yaml no longer has the text 'What is their"),
        ("sum.ko", "What is their sum?", "A  sum", 5, "'A sum' is translated twice"),
        ("sum.ko", KOREAN, "title: 덧셈", 1, "a translation is a list"),
        ("sum.ko", "  to: 덧셈\n", "", 1, "'to' is missing"),
        ("sum.ko", "두 수 {{ a }}", "두 수 {{ c }}", 4, "unknown name 'c'"),
    ],
)
def test_a_translation_that_does_not_fit_is_refused_at_its_line(quiz, name, old, new, line, said):
    path = quiz.with_name(f"{name}.yaml")
    write(path, edited(path.read_text("utf-8"), old, new))
    with pytest.raises(InputError, match=said) as caught:
        build_json(quiz, quiz.parent / "out", language="ko")
    assert caught.value.place == (str(quiz.with_name("sum.ko.yaml")), line)


def test_a_translation_is_no_item_and_no_quiz(quiz):
    translation = quiz.with_name("sum.ko.yaml")
    assert not bank.is_item(translation) and not bank.is_quiz(translation)
    with pytest.raises(InputError, match=r"unknown item 'sum\.ko'"):
        bank.find_item("sum.ko", quiz.parent)
    with pytest.raises(InputError, match=r"is a translation\. Name sum\.yaml instead"):
        load_item(translation)


def test_a_quiz_with_the_name_of_a_translation_stays_a_quiz(quiz):
    other = write(quiz.with_name("week.ko.yaml"), "title: 합\nquestions: [sum]")
    for path, title in (quiz, "Sums"), (other, "합"):
        build_json(path, quiz.parent / title, language="ko")
        assert record(quiz.parent / title)["title"] == title


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("range(a)", "알 수 없는 함수: 'range'. 목록이나"),
        ("length(a)", "필요한 값: 목록. 받은 값: 수"),
    ],
)
def test_an_authors_error_is_korean_throughout(quiz, answer, said):
    write(quiz.with_name("sum.yaml"), edited(SUM, "a + b", answer))
    with pytest.raises(InputError) as caught:
        build_json(quiz, quiz.parent / "out")
    assert said in worded(caught.value, "ko", "command")


def english_texts(data):
    if isinstance(data, dict):
        return [data["en"]] if "en" in data else english_texts(list(data.values()))
    return [text for each in data for text in english_texts(each)] if type(data) is list else []


def test_a_third_language_is_data_alone(tmp_path):
    """The toy language is English with a mark after each text, which says whose text it is."""
    package = tmp_path / "site/fairquiz"
    shutil.copytree(ROOT / "generator/fairquiz", package)
    for name in "item_bank", "templates":
        shutil.copytree(ROOT / name, package / name)
    (package / "templates/wording/xx").mkdir()
    write(package / "templates/wording/xx/common.yaml", "phrases: {undefined: nodef}")
    write(package / "templates/wording/xx/report.yaml", "cases: Kazoj")
    for name in "stories", "phrases", "misconceptions", "metrics/rate-from-table", "quizzes/week1":
        path = package / f"item_bank/{name}.yaml"
        texts = english_texts(yaml.load(path.read_bytes(), yaml.CBaseLoader))
        entries = [{"from": text, "to": f"{text} xx{path.stem[:4]}"} for text in set(texts)]
        write(path.with_suffix(".xx.yaml"), yaml.safe_dump(entries))

    def command(*arguments, fails=False):
        done = run(*arguments, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(package.parent)})
        assert bool(done.returncode) == fails, done.stderr
        return done.stdout + done.stderr

    shown = command("show", "rate-from-table", "--lang", "xx", "--case", "undefined")
    assert all(word in shown for word in ("xxrate", "xxstor", "xxphra", "nodef"))
    assert ".xx" not in command("list")
    assert "not given in 'xx'" in command("show", "signed-gap", "--lang", "xx", fails=True)

    ready = (ROOT / "item_bank/quizzes/week1.yaml").read_text("utf-8").splitlines()[0]
    questions = "questions: [{item: rate-from-table, case: ordinary}]"
    write(package / "item_bank/quizzes/week1.yaml", f"{ready}\n{questions}")
    out, students = tmp_path / "out", roster(tmp_path, {"1": "Ann"})
    command("build", "week1", "--lang", "xx", "--roster", students, "--seed", "s", "--out", out)
    assert record(out)["title"] == "Week 1: tables and rates xxweek"
    assert "xxrate" in pages(out / "worksheets.pdf")[0]

    (package / "item_bank/metrics/rate-from-table.xx.yaml").unlink()
    answer_wrongly(out)
    command("grade", out, out / "responses.csv")
    (feedback,) = out.glob("marks/feedback/*.pdf")
    assert all(word in pages(feedback)[0] for word in ("xxrate", "xxmisc"))
    report = (out / "marks/report.html").read_text("utf-8")
    assert all(each in report for each in ('lang="xx"', "Kazoj", "between 0 and 1 xxrate"))
