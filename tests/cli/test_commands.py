import json
import os
import re

import pytest

from support import CLASS, SHARED, SUM, record, roster, run, write


def test_the_main_job_says_which_files_are_private(tmp_path):
    done = run("build", "review", "--roster", roster(tmp_path, CLASS), cwd=tmp_path)
    for_students, private = done.stdout.split("Private")
    assert done.returncode == 0
    # On a busy machine the build says how far it has come.
    assert re.fullmatch(r"([\w ]+: \d+ of \d+\n)*", done.stderr)
    assert "minutes), 4 papers" in for_students
    assert "worksheets.pdf" in for_students
    for name in ("answer-key.pdf", "solutions.pdf", "quiz.json", "responses.csv"):
        assert name in private
        assert (tmp_path / "output" / "review" / name).is_file()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("build reveiw", "Did you mean 'review'?"),
        ("build missing.yaml", "missing.yaml: cannot read"),
        ("build review --format pfd", "Did you mean 'pdf'?"),
        ("build review --lang fr", "Choose from: en, ko"),
        ("build review --students 0", "from 1 to 20,000"),
        ("build review --students 1000000000", "from 1 to 20,000"),
        ("build review --students 20000 --spare 1", "over the limit"),
        ("build review --students 2 --roster twice.csv", "not both"),
        ("build review --roster twice.csv", "line 3"),
        ("build review --out twice.csv/out", "cannot write"),
        ("build review --reprint 0012", "nothing has been built"),
        ("show rate-from-tabel", "Did you mean 'rate-from-table'?"),
    ],
)
def test_bad_input_gets_a_short_message_and_status_2(tmp_path, arguments, message):
    write(tmp_path / "twice.csv", "id,name\n0012,Ann\n0012,Bo\n")
    done = run(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert done.stderr.count("\n") == 1


def test_list_names_the_items_and_the_ready_quizzes():
    listed = json.loads(run("list", "--json").stdout)
    assert {"name": "review", "questions": 10}.items() <= next(
        quiz for quiz in listed["quizzes"] if quiz["name"] == "review"
    ).items()
    text = run("list", "--lang", "ko").stdout
    assert all(item["id"] in text and item["title"]["ko"] in text for item in listed["items"])


def test_show_repeats_a_variant_from_its_seed():
    first = run("show", "zero-inclusion", "--case", "split", "--lang", "ko").stdout
    seed = first.splitlines()[0].split()[-1].rstrip(")")
    assert "(a) 미식별" in first
    assert (
        run("show", "zero-inclusion", "--case", "split", "--lang", "ko", "--seed", seed).stdout
        == first
    )


def test_a_legacy_console_is_no_crash():
    done = run(
        "show", "class-means", "--lang", "ko", env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_a_new_quiz_builds_and_is_never_overwritten(tmp_path):
    assert run("new", "quiz", "Ann's: week", cwd=tmp_path).returncode == 0
    assert run("build", "Ann's: week.yaml", "--out", "out", cwd=tmp_path).returncode == 0
    assert record(tmp_path / "out")["title"] == "Ann's: week"
    assert run("new", "quiz", "Ann's: week", cwd=tmp_path).returncode == 2


@pytest.mark.skipif(not SHARED.is_dir(), reason="the sample rosters are not here")
@pytest.mark.parametrize("name", ["korean.xlsx", "hostile-names.csv"])
def test_sample_rosters_reach_the_papers(out, name):
    folder = SHARED / "class-files" / "rosters"
    assert run("build", "metrics", "--roster", folder / name, "--out", out).returncode == 0
    expected = json.loads((folder / "expected.json").read_bytes())[name]
    assert [paper["student"] for paper in record(out)["papers"]] == expected


def test_the_teachers_own_files_come_before_the_banks_of_the_same_name(tmp_path):
    write(tmp_path / "week3.yaml", "title: Mine\nquestions: [signed-gap, hidden-gap]")
    write(tmp_path / "signed-gap.yaml", SUM)
    write(tmp_path / "hidden-gap.yaml", "questions: [hidden-gap]")
    assert run("build", "week3", "--format", "json", cwd=tmp_path).returncode == 0
    data = record(tmp_path / "output" / "week3")
    assert (data["title"], data["slots"]) == ("Mine", ["sum", "hidden-gap"])
