"""The manual's examples run, and its generated and quoted parts are true."""

import json
import re
import runpy

import jsonschema
import pytest
import yaml

import fairquiz
from fairquiz import limits
from fairquiz.items import bank
from support import ROOT, build_json, write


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


@pytest.mark.parametrize("page", ["README.md", "docs/quizzes.md"])
def test_the_example_quiz_builds(tmp_path, out, page):
    data, _ = build_json(write(tmp_path / "q.yaml", examples(page, "yaml")[0]), out)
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


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(
            r"\]\((?!http)([^)#]+)", re.sub(r"`[^`\n]+`", "", page.read_text(encoding="utf-8"))
        ):
            assert (page.parent / target).exists(), (page, target)


@pytest.mark.parametrize(("kind", "files"), [("item", bank.items()), ("quiz", bank.quizzes())])
def test_the_schemas_for_editors_take_the_bank_and_refuse_a_typo(tmp_path, kind, files):
    schema = json.loads(read(f"generator/fairquiz/{kind}-file.schema.json"))
    validator = jsonschema.Draft202012Validator(schema)
    for path in [*files.values(), getattr(fairquiz, f"new_{kind}")(tmp_path / "new")]:
        data = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        validator.validate(data)
    assert not validator.is_valid(data | {"titel": "x"})
