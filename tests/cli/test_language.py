"""The command line speaks the user's language."""

import re
import tomllib
from string import Formatter
from unicodedata import east_asian_width

import click
import pytest
import yaml
from click.testing import CliRunner

from fairquiz.cli import main
from marking.sitting import save
from support import CLASS, ROOT, SUM, edited, questions_of, record, roster, write

VARIABLES = ("FAIRQUIZ_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
# One of the words that stand alone in English output, or two words in a row.
ENGLISH = re.compile(
    r"\b(Usage|Options|Commands|Error|Aborted|Notes|Private|Missing|default|required)\b"
    r"|(?<![\w./'\"-])[A-Za-z][a-z]* [a-z]{2,}(?![\w./-]*[\w/])"
)
# Commands to type, and the terms that the Korean course keeps in English.
KEPT = re.compile(
    r"fairquiz .*|equalized odds|equal opportunity|(demographic|predictive) parity"
    r"|[\w() ]+( > [a-z ]+)+|\"(Map to|New grade item|Create new grade item)\""  # An LMS's menus.
    r"|\(out of 10\)",
    re.IGNORECASE,
)


def say(*arguments, input=None):
    done = CliRunner().invoke(
        main, [*map(str, arguments)], input, catch_exceptions=False, prog_name="fairquiz"
    )
    return done.output


def english_lines(text):
    return [line for line in text.splitlines() if ENGLISH.search(KEPT.sub("", line))]


def width(text):
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in text)


def commands(command=main, path=()):
    yield path, command
    for name, each in getattr(command, "commands", {}).items():
        yield from commands(each, (*path, name))


@pytest.fixture
def korean(tmp_path, monkeypatch):
    monkeypatch.setenv("FAIRQUIZ_LANG", "ko")
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "sum.yaml", SUM)
    write(tmp_path / "quiz.yaml", "title: 덧셈\nquestions: [sum]\n")


@pytest.mark.parametrize(
    ("settings", "usage"),
    [
        ({}, "Usage:"),
        ({"LANG": "ko_KR.UTF-8"}, "사용법:"),
        ({"LANG": "fr_FR.UTF-8"}, "Usage:"),
        ({"LANG": "ko_KR", "LC_ALL": "C"}, "Usage:"),
        ({"LANG": "en_US", "LC_MESSAGES": "ko_KR", "LC_ALL": ""}, "사용법:"),
        ({"LC_ALL": "en_US", "LANGUAGE": "fr:ko:en"}, "사용법:"),
        ({"LANGUAGE": "ko", "FAIRQUIZ_LANG": "en"}, "Usage:"),
        ({"LANG": "en_US", "FAIRQUIZ_LANG": "KO"}, "사용법:"),
    ],
)
def test_the_first_variable_that_is_set_decides(monkeypatch, settings, usage):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert say("--help").startswith(usage)


def test_a_language_that_is_not_installed_is_refused(monkeypatch):
    monkeypatch.setenv("FAIRQUIZ_LANG", "fr")
    assert say("list") == "Error: FAIRQUIZ_LANG: unknown language 'fr'. Choose from: en, ko.\n"


@pytest.mark.parametrize("language", ["en", "ko"])
def test_help_has_an_entry_for_each_command_and_option_and_no_other(language):
    tables = tomllib.loads((ROOT / f"templates/wording/{language}/help.toml").read_text("utf-8"))
    for english, text in tables.pop("click", {}).items():
        fields = [{each[1] for each in Formatter().parse(t) if each[1]} for t in (text, english)]
        assert fields[0] <= fields[1]
    assert tables["fairquiz"].pop("--help")
    assert {name: set(table) for name, table in tables.items()} == {
        command.name: {"about", *(p.opts[0] for p in command.params if isinstance(p, click.Option))}
        for _, command in commands()
    }


def test_english_is_noticed():
    assert english_lines(say("build", "--help"))
    assert len(english_lines("  a.pdf  the papers, to print\n오류: cannot read\nUsage: 명령")) == 3


def test_all_help_is_korean_and_fits_the_terminal(korean):
    for path, _ in commands():
        text = say(*path, "--help")
        assert english_lines(text) == []
        assert max(map(width, text.splitlines())) <= 80
        assert "\0" not in text


@pytest.mark.parametrize(
    "arguments",
    [
        "biuld",
        "build",
        "build quiz more",
        "build quiz --student 3",
        "build quiz --students",
        "build quiz --students many",
        "build quiz --students 0",
        "build quiz --fresh=yes",
        "build quiz --match both",
        "build quiz --same A",
        "build quiz --reprint 7",
        "build reveiw",
        "push canvas out",
        "grade out --out other",
        "new quiz quiz",
        "serve nowhere",
        "show sum --out a.txt",
        "check --draws 0",
    ],
)
def test_bad_usage_is_told_in_korean(korean, monkeypatch, arguments):
    monkeypatch.delenv("CANVAS_URL", raising=False)
    text = say(*arguments.split())
    assert "오류: " in text
    assert english_lines(text) == []


def test_a_prompt_and_its_end_are_korean(korean):
    text = say("drill", "--reset", input="maybe\n")
    assert "y 또는 n" in text
    assert "중단했습니다" in text
    assert english_lines(text) == []


def test_list_and_show_follow_the_user_but_papers_follow_the_quiz(korean, tmp_path):
    assert "기본 퀴즈" in say("list")
    assert "Ready quizzes" in say("list", "--lang", "en")
    assert "(a) 미식별" in say("show", "zero-inclusion", "--case", "split")
    assert "문제지 1부" in say("build", "quiz", "--format", "json", "--out", "out")
    assert record(tmp_path / "out")["language"] == "en"


def test_columns_stay_aligned_with_wide_characters(korean):
    say("new", "item", "베이즈")
    table = say("check", "베이즈.yaml", "--draws", 20).splitlines()[-4:-2]
    assert table[0].startswith("문제")
    assert [*map(width, table)] == [81, 81]


@pytest.mark.parametrize("kind", ["quiz", "item"])
def test_a_new_file_has_korean_comments_and_names_its_schema(korean, tmp_path, kind):
    say("new", kind, "mine")
    first, *lines = (tmp_path / "mine.yaml").read_text("utf-8").splitlines()
    assert first.endswith(f"/generator/fairquiz/{kind}-file.schema.json")
    comments = [line.partition("# ")[2] for line in lines if "# " in line]
    assert len(comments) > 10
    assert english_lines("\n".join(comments)) == []
    data = yaml.safe_load("\n".join(lines))
    assert data["language"] == "ko" if kind == "quiz" else data["id"] == "mine"


def test_a_teachers_week_is_all_korean(korean, tmp_path):
    build = ["build", "quiz", "--out", "out", "--roster", roster(tmp_path, CLASS)]
    said = [say("list"), say(*build, "--format", "pdf,moodle", "--variants", 2)]
    data = record(tmp_path / "out")
    (question,) = questions_of(data, data["papers"][0])
    right = {part["name"]: "".join(part["answer"]) for part in question["parts"]}
    one, two, *_ = (paper["code"] for paper in data["papers"])
    rows = [{"code": one} | right, {"code": two, "1a": "3-Jan", "1b": "A"}]
    said += [
        say(*build),
        say("grade", "out"),
        say("grade", "out", save(tmp_path / "답안.csv", [*rows, {"code": "ZZZZZZ"} | right])),
        say("grade", "out", "--set", f"{two}:1a=7"),
        say("grade", "out", "--set", f"{two}:1a=1", "--drop", "1b", "--follow-up", "class"),
        say("history", "out"),
        say("history", "out", two),
        say("history", "out", "없는사람"),
        say(*build, "--seed", "other"),
        say(*build, "--fresh"),
        say("build", "missing.yaml"),
        say("build", write(tmp_path / "bad.yaml", "questions: [{item: sum, points: x}]")),
        say("build", "quiz", "--roster", write(tmp_path / "a.csv", "id,name\n0012,가\n0012,나\n")),
        say("check", write(tmp_path / "broken.yaml", edited(SUM, "a + b", "a + c"))),
    ]
    assert "문제지 2부 채점" in said[4]
    found = english_lines("\n".join(said))
    assert not found, "\n".join(dict.fromkeys(found))
