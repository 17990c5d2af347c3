"""Through the command line: no command loses a teacher's file, or opens a private one to others."""

import os
import shutil

import openpyxl
import pytest

import fairquiz
from marking.sitting import marks, save, sums, table
from support import ROOT, SUM, contents, edited, questions_of, record, roster, run, write

THREE = {"0011": "Ann", "0012": "Bob", "0013": "Cy"}
ASIDE = ("editions", "backups")
FOR_STUDENTS = {"worksheets.pdf", "worksheets-by-student", "html-worksheets", "reprints"}
posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")


def ok(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return " ".join(done.stdout.split())


def refused(folder, *arguments, **options):
    """The error of a command that has to leave the folder as it was."""
    before = contents(folder)
    done = run(*arguments, **options)
    assert (done.returncode, contents(folder)) == (2, before)
    return " ".join(done.stderr.split())


def append(path, data=b"\n"):
    path.write_bytes(data := path.read_bytes() + data)
    return data


@pytest.fixture
def rows(quiz, out, tmp_path):
    rows = sums(quiz, out, roster=roster(tmp_path, THREE))
    fairquiz.build(quiz, out=out, split=True, reprint=["Ann"])
    return rows


@pytest.fixture
def marked(out, rows, tmp_path):
    fairquiz.grade(out, save(tmp_path / "answers.csv", rows))


@pytest.mark.parametrize("listed", [True, False])
def test_the_teachers_files_stay_where_they_are(quiz, out, rows, marked, listed):
    names = ["marks/feedback/Ann annotated.pdf", "marks/gradebook-canvas copy.csv"]
    names += ["reprints/cover.pdf", f"solutions-by-student/notes-{rows[0]['code']}.txt"]
    for name in names:
        write(out / name, name)
    if not listed:
        shutil.rmtree(out / ".fairquiz")
    ok("grade", out, "--no-feedback")
    ok("build", quiz, "--out", out)
    ok("build", quiz, "--out", out, "--fresh")
    kept = contents(out)
    assert {n: data for n, data in kept.items() if "/" in n and n.split("/")[0] not in ASIDE} == {
        name: name.encode() for name in names
    }
    assert len(marks(out / "editions/1")) == 3


def test_a_file_under_an_outputs_name_is_not_taken_for_it(quiz, tmp_path):
    build = ["build", quiz, "--out", "."]
    ok(*build, "--format", "html", cwd=tmp_path)
    mine = write(tmp_path / "solutions.pdf", "mine")
    ok(*build, "--format", "html", cwd=tmp_path)
    assert "solutions.pdf" in refused(tmp_path, *build, cwd=tmp_path)
    ok(*build, "--format", "html", "--fresh", cwd=tmp_path)
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("name", ["worksheets.pdf", "responses.csv", "quiz.json", "reprints"])
def test_a_first_build_stops_at_a_file_in_its_way(quiz, out, name):
    out.mkdir()
    write(out / name, '{"mine": 1}')
    if name == "reprints":
        ok("build", quiz, "--out", out, "--roster", roster(quiz.parent, THREE))
    more = ["--reprint", "Ann"] if name == "reprints" else ["--fresh"]
    assert f"edited since: {name}." in refused(out, "build", quiz, "--out", out, *more)


@pytest.mark.parametrize(
    ("pattern", "command"),
    [
        ("answer-key.pdf", "build"),
        ("solutions-by-student/*", "build"),
        ("marks/gradebook-moodle.csv", "grade"),
        ("marks/feedback/*", "grade"),
    ],
)
def test_an_edited_output_stops_the_command_until_it_is_moved(quiz, out, marked, pattern, command):
    append(path := min(out.glob(pattern)))
    arguments = ["build", quiz, "--out", out] if command == "build" else ["grade", out]
    assert path.name in refused(out, *arguments)
    path.rename(path.with_name("mine"))
    ok(*arguments)
    assert path.exists()


def test_a_marks_sheet_of_the_teachers_own_is_in_the_way(out, rows, tmp_path):
    write(out / "marks.csv", "id,essay\n0011,7\n")
    assert "marks.csv" in refused(out, "grade", out, save(tmp_path / "answers.csv", rows))


def test_an_edited_output_that_is_outdated_stays_and_is_named(quiz, out, marked):
    feedback, gradebook = min(out.glob("marks/feedback/*")), out / "marks/gradebook-moodle.csv"
    annotated = append(feedback)
    for _ in range(2):
        assert f"you edited it: marks/feedback/{feedback.name}" in ok("grade", out, "--no-feedback")
    adjusted = append(gradebook)
    assert "marks/gradebook-moodle.csv" in ok("build", quiz, "--out", out, "--fresh")
    assert contents(out / "marks") == {
        f"feedback/{feedback.name}": annotated,
        gradebook.name: adjusted,
    }


def test_an_edited_bank_of_an_earlier_edition_is_not_pushed(quiz, out):
    fairquiz.build(quiz, out=out, formats=["canvas-json"], variants=1)
    append(out / "canvas-json.json")
    fairquiz.build(quiz, out=out, formats=["json"], fresh=True)
    push = ["push", "canvas", out, "--url", "http://localhost/courses/1", "--dry-run"]
    assert "earlier edition" in refused(out, *push)


def test_an_edited_record_and_ledger_are_used_and_kept(quiz, out, marked):
    names = ("quiz.json", "marks/ledger.json")
    mine = {f"{name}.1.bak": append(out / name) for name in names}
    ok("build", quiz, "--out", out)
    ok("grade", out)
    assert contents(out / "backups") == mine
    assert [row["score"] for row in marks(out).values()] == ["2"] * 3


def test_a_build_without_its_list_goes_on_and_keeps_what_was_edited(quiz, out, marked):
    shutil.rmtree(out / ".fairquiz")
    names = ("answer-key.pdf", "marks/gradebook-moodle.csv")
    mine = {f"{name}.1.bak": append(out / name) for name in names}
    assert "backups/: answer-key.pdf." in ok("build", quiz, "--out", out)
    assert "gradebook-moodle.csv" in ok("grade", out).partition("backups/")[2]
    assert mine.items() <= contents(out / "backups").items()
    append(out / "answer-key.pdf")
    refused(out, "build", quiz, "--out", out)


def type_into_csv(out):
    rows = table(out / "responses.csv")
    rows[0]["1a"] = "11"
    save(out / "responses.csv", rows)


def type_into_workbook(out):
    book = openpyxl.load_workbook(out / "responses.xlsx")
    book.active["D2"] = "1/3"
    book.save(out / "responses.xlsx")


def give_a_mark(out):
    fairquiz.grade(out, override={("0011", "1a"): "1"}, feedback=False)


@pytest.mark.parametrize("answer", [type_into_csv, type_into_workbook, give_a_mark])
def test_an_edition_with_answers_ends_only_with_fresh(quiz, out, rows, tmp_path, answer):
    answer(out)
    build = ["build", quiz, "--out", out]
    ok(*build, "--roster", roster(tmp_path, THREE | {"0014": "Late"}))
    write(quiz, "questions: [sum, sum]")
    error = refused(out, *build)
    assert ("list of questions changed" in error, "--fresh" in error) == (True, True)
    before = contents(out)
    ok(*build, "--fresh")
    assert contents(out / "editions/1") == before


def test_a_question_that_is_removed_after_marking_and_put_back_loses_no_mark(quiz, out, marked):
    text = quiz.read_text()
    refused(out, "build", write(quiz, "questions: [signed-gap]"), "--out", out)
    ok("build", write(quiz, text), "--out", out)
    assert ("3 papers marked" in ok("grade", out), record(out)["edition"]) == (True, 1)


def test_before_any_answers_the_first_papers_still_mark(quiz, out, rows, tmp_path):
    # Saved by a spreadsheet with nothing typed, which only drops the zeros.
    blank = table(out / "responses.csv")
    save(out / "responses.csv", [row | {"id": row["id"].lstrip("0")} for row in blank])
    for questions in ("[signed-gap]", "[sum]"):
        assert "new edition starts" in ok(
            "build", write(quiz, f"questions: {questions}"), "--out", out
        )
    ok("grade", out, save(tmp_path / "answers.csv", rows))
    assert [marks(out)[row["code"]]["score"] for row in rows] == ["2"] * 3


def test_a_rebuild_says_that_it_keeps_its_papers(quiz, out):
    build = ["build", quiz, "--out", out, "--students", "3", "--format", "json"]
    assert "keep their" not in ok(*build)
    said = ok(*build)
    assert all(text in said for text in ("(3) keep their numbers", "another class", "--fresh"))


def test_a_paper_that_keeps_its_question_against_instead_is_named(quiz, out, rows):
    write(quiz, "questions: [{item: sum, instead: [{item: signed-gap, for: [Bob]}]}]")
    assert "gives their students: Bob 0012" in ok("build", quiz, "--out", out)
    assert "--reissue them" not in ok("build", quiz, "--out", out, "--reissue", "Bob")


@pytest.fixture
def weak(quiz, out, tmp_path):
    """Ann and Bob lose their marks on `sum`, and Cy on `twin`."""
    write(tmp_path / "twin.yaml", edited(SUM, "id: sum", "id: twin"))
    write(quiz, "questions: [sum, twin]")
    fairquiz.build(quiz, out=out, roster=roster(tmp_path, THREE), formats=["json"])
    lost = {"0011": "1", "0012": "1", "0013": "2"}
    parts = ("1a", "1b", "2a", "2b")
    given = {(id, part): str(int(part[0] != lost[id])) for id in THREE for part in parts}
    fairquiz.grade(out, override=given, feedback=False)
    return out.with_name("out-follow-up")


def follow_up(out, aim):
    return "grade", out, "--no-feedback", "--questions", "1", "--follow-up", aim


def asked(folder):
    data = record(folder)
    return [questions_of(data, paper)[0]["item"] for paper in data["papers"]]


@pytest.mark.parametrize("listed", [True, False])
def test_a_follow_up_has_the_papers_of_its_latest_aim(out, weak, listed):
    ok(*follow_up(out, "class"))
    assert asked(weak) == ["sum"] * 3
    if not listed:
        shutil.rmtree(weak / ".fairquiz")
    ok(*follow_up(out, "student"))
    assert asked(weak) == ["sum", "sum", "twin"]
    before = contents(weak)
    ok(*follow_up(out, "student"))
    assert contents(weak) == before


def test_a_follow_up_with_answers_is_not_made_again(out, weak):
    fairquiz.follow_up(out, questions=1)
    type_into_csv(weak)
    assert "--out" in refused(weak, *follow_up(out, "student"))
    ok(*follow_up(out, "student"), "--out", out.with_name("other"))
    fairquiz.follow_up(out, questions=1, fresh=True)
    assert table(weak / "editions/1/responses.csv")[0]["1a"] == "11"


def test_an_edited_follow_up_file_is_in_the_way(out, weak):
    fairquiz.follow_up(out, questions=1)
    append(weak / "follow-up.yaml", b"date: Monday\n")
    assert "follow-up.yaml" in refused(weak, *follow_up(out, "class"))


def test_a_preview_replaces_only_a_preview(out, rows):
    show = ["show", "signed-gap", "--out"]
    ok(*show, out / "preview.html", "--seed", "one")
    ok(*show, out / "preview.html", "--seed", "two")
    refused(out, *show, out / "solutions.pdf")
    refused(out, *show, write(out / "mine.pdf", "mine"))
    append(out / "preview.html")
    refused(out, *show, out / "preview.html")


def open_to_others(folder):
    """The top names under which another account can read something."""
    paths = (each for each in folder.rglob("*") if ".fairquiz" not in each.parts[:-1])
    return {each.relative_to(folder).parts[0] for each in paths if each.stat().st_mode & 0o077}


@posix
def test_only_the_students_files_are_open_to_others(quiz, out, marked):
    append(out / "quiz.json")
    ok("build", quiz, "--out", out, "--fresh", "--format", "json", umask=0o022)
    append(out / "quiz.json")
    more = ["--format", "pdf,html,moodle", "--variants", "1", "--split", "--reprint", "Ann"]
    ok("build", quiz, "--out", out, *more, umask=0o022)
    ok("grade", out, "--set", "Ann:1a=1", umask=0o022)
    assert all((out / name).is_dir() for name in ("editions", "backups", "marks/feedback"))
    assert open_to_others(out) == FOR_STUDENTS
    assert (out / "worksheets.pdf").stat().st_mode & 0o777 == 0o644


@posix
@pytest.mark.parametrize("command", ["build", "grade"])
def test_an_older_folder_is_tightened(tmp_path, command):
    old = shutil.copytree(ROOT / "tests/data/version-1", tmp_path / "old")
    built = old / "built"
    shutil.copytree(ROOT / "tests/data/version-1/built", built / "editions/0")
    for path in built.rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
    rebuild = [old / "quiz.yaml", "--format", "json", "--out"] if command == "build" else []
    ok(command, *rebuild, built, umask=0o022)
    assert open_to_others(built) == set()


@posix
def test_an_export_is_private_and_overwrites_nothing(tmp_path):
    ok("drill", "--export", path := tmp_path / "answers.csv", umask=0o022)
    assert path.stat().st_mode & 0o777 == 0o600
    append(path)
    refused(tmp_path, "drill", "--export", path)
