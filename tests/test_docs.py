"""The manual's examples run, and its generated and quoted parts are true."""

import csv
import json
import re
import runpy
import shlex

import jsonschema
import openpyxl
import pytest
import yaml

import fairquiz
from fairquiz import limits
from fairquiz.items import bank
from support import ROOT, build_json, questions_of, record, run, write

FIRST_WEEKS = [("docs/first-week.md", "en"), ("docs/first-week.ko.md", "ko")]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def examples(name, language):
    found = re.findall(rf"```{language}\n(.*?)```", read(name), re.S)
    assert found
    return found


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in examples("docs/record.md", "python"):
        exec(example, {})
    assert (tmp_path / "week3" / "worksheets.pdf").is_file()


def type_the_keys(folder, ids):
    """Fill in these students' rows of responses.xlsx, as a teacher would."""
    data, book = record(folder), openpyxl.load_workbook(folder / "responses.xlsx")
    papers = {paper["student"]["id"]: paper for paper in data["papers"]}
    header, *rows = book.active.iter_rows()
    for row in rows:
        cells = {heading.value: cell for heading, cell in zip(header, row, strict=True)}
        if cells["id"].value in ids:
            for question in questions_of(data, papers[cells["id"].value]):
                for part in question["parts"]:
                    cells[part["name"]].value = "".join(part["answer"])
    book.save(folder / "responses.xlsx")


@pytest.mark.parametrize(("page", "language"), FIRST_WEEKS)
def test_the_first_weeks_commands_run(tmp_path, page, language):
    write(tmp_path / "class.csv", examples(page, "csv")[0])
    folder = tmp_path / "output" / "week1"
    for program, *arguments in map(shlex.split, examples(page, "sh")):
        if program == "fairquiz" and arguments != ["serve"]:
            if arguments[-1].endswith("responses.xlsx"):
                type_the_keys(folder, {"0012", "0013"})
            done = run(*arguments, cwd=tmp_path)
            assert done.returncode == 0, done.stderr
    assert record(folder)["language"] == language
    with (folder / "marks.csv").open(encoding="utf-8-sig") as file:
        marks = {row["id"]: row for row in csv.DictReader(file)}
    most = float(marks["0013"]["max"])
    assert [float(marks[id]["score"]) for id in ("0012", "0013")] == [most - 0.5, most]
    assert marks["0014"]["status"] == "excused"
    assert len(list((folder / "marks" / "feedback").glob("*.pdf"))) == 2
    for path in re.findall(r"`(output/[^`]+)`", read(page)):
        assert (tmp_path / path).exists(), path


@pytest.mark.parametrize(("page", "language"), FIRST_WEEKS)
def test_the_first_week_names_the_pages_own_buttons(page, language):
    labels = yaml.safe_load(read(f"templates/wording/{language}/teacher.yaml"))
    named = re.findall(r"\*\*(.+?)\*\*", read(page))
    assert named
    assert [name for name in named if name not in labels.values()] == []


def test_the_example_quiz_builds(tmp_path, out):
    data, _ = build_json(write(tmp_path / "q.yaml", examples("docs/quizzes.md", "yaml")[0]), out)
    assert data["title"] == "Week 3"


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_example_item_builds(tmp_path, out, language):
    write(tmp_path / "miss-rate.yaml", examples("docs/items.md", "yaml")[0])
    quiz = write(tmp_path / "q.yaml", "questions: [miss-rate]")
    data, _ = build_json(quiz, out, students=12, language=language)
    assert {question["case"] for question in data["questions"]} == {"ordinary", "undefined"}


def test_generated_files_are_up_to_date():
    for path, text in runpy.run_path(ROOT / "docs" / "generate.py")["generated"]().items():
        assert path.read_text(encoding="utf-8") == text, "run: python docs/generate.py"


def test_every_limit_is_stated():
    stated = set(re.findall(r"\d(?:[\d,]*\d)?", read("docs/limits.md")))
    assert {f"{value:,}" for name, value in vars(limits).items() if name.isupper()} <= stated


def test_ci_runs_the_readmes_test_command():
    (command,) = (line for line in read("README.md").splitlines() if "tests/run" in line)
    assert command in read(".ci/run").splitlines()


def anchors(page):
    headings = re.findall(r"^#+ (.+)", read(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        prose = re.sub(r"`[^`\n]+`", "", read(page))
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []


@pytest.mark.parametrize(("kind", "files"), [("item", bank.items()), ("quiz", bank.quizzes())])
def test_the_schemas_for_editors_take_the_bank_and_refuse_a_typo(tmp_path, kind, files):
    schema = json.loads(read(f"generator/fairquiz/{kind}-file.schema.json"))
    validator = jsonschema.Draft202012Validator(schema)
    for path in [*files.values(), getattr(fairquiz, f"new_{kind}")(tmp_path / "new")]:
        data = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        validator.validate(data)
    assert not validator.is_valid(data | {"titel": "x"})
