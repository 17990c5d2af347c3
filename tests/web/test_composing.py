"""The composer's search, and the builds that it opens."""

import shutil

import pytest

from support import ROOT, build_json, record, roster, teachers_client, write


@pytest.fixture
def work(tmp_path):
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


@pytest.fixture
def teacher(work, progress_file):
    return teachers_client(work, progress_file)


def build_again(teacher, name, query="", **more):
    opened = teacher.post("/quiz/open", json={"build": name}).json
    counts = opened["built"]["counts"]
    if opened["built"]["students"]:
        del counts["students"]
    order = {"draft": opened["draft"], "formats": ["json"], "counts": counts} | more
    started = teacher.post(f"/quiz/build{query}", json=order).json
    assert "job" in started, started
    while "address" not in (state := teacher.post(started["job"]).json):
        assert "error" not in state


@pytest.mark.parametrize(
    ("query", "found", "not_found"),
    [
        ("Demographic  parity", {"which-criteria-hold", "price-of-parity"}, "brier-risk"),
        ("confusion matrix", {"rate-from-table", "table-from-story"}, "brier-risk"),
        ("선택 편향", {"hidden-gap", "two-worlds"}, "rate-from-table"),
        ("선택 편햐", {"hidden-gap"}, "rate-from-table"),
        ("조건을 거꾸로", {"rate-from-table"}, "brier-risk"),
        ("risk brier", {"brier-risk"}, "rate-from-table"),
    ],
)
def test_an_item_is_found_by_its_ideas(teacher, query, found, not_found):
    ids = set(teacher.post("/search", json={"query": query}).json)
    assert found <= ids
    assert not_found not in ids


def test_a_build_of_the_first_release_keeps_its_papers_and_points(teacher, work):
    name = "built"

    def issued():
        data = record(work / name)
        points = {each["id"]: [p["points"] for p in each["parts"]] for each in data["questions"]}
        return data["edition"], [paper["code"] for paper in data["papers"]], points

    shutil.copytree(ROOT / "tests/data/version-1" / name, work / name)
    before = issued()
    build_again(teacher, name)
    assert issued() == before


def test_a_ready_quiz_is_not_taken_for_a_file_of_its_name(teacher, work):
    before, _ = build_json("week1", work / "output/week1", students=1)
    other = write(work / "output/week1.yaml", "questions: [brier-risk]")
    build_again(teacher, "output/week1")
    assert record(work / "output/week1")["questions"] == before["questions"]
    assert other.read_text() == "questions: [brier-risk]"


def test_an_option_of_one_build_stays_out_of_the_quiz_file(teacher, work):
    path = write(work / "both.yaml", "questions: [rate-from-table]")
    build_json(path, work / "korean", language="ko", answer_sheet=True)
    write(path, "date: Monday\nquestions: [rate-from-table]")
    build_again(teacher, "korean")
    data = record(work / "korean")
    assert (data["date"], data["language"], data["answer_sheet"]) == ("Monday", "ko", True)
    assert "language" not in path.read_text()


def test_a_student_is_paired_by_hand_and_a_new_edition_is_asked_for(teacher, work, quiz):
    data, _ = build_json(quiz, work / "a", roster=roster(work, {"1001": "Ann"}))
    build_again(teacher, "a", roster=roster(work, {"7777": "Zed"}).name, same="1001 = 7777")
    (paper,) = record(work / "a")["papers"]
    assert (paper["code"], paper["student"]["name"]) == (data["papers"][0]["code"], "Zed")
    build_again(teacher, "a", "?agreed", fresh=True, split=True)
    assert record(work / "a")["edition"] == 2
    assert len([*(work / "a/worksheets-by-student").iterdir()]) == 1


@pytest.mark.parametrize("folder", ["../out", ".", ".hidden", "a/b/c", "a/editions/1"])
def test_a_folder_that_the_page_could_not_list_is_refused(teacher, folder):
    draft = {"quiz": {"questions": ["brier-risk"]}, "folder": folder}
    refused = teacher.post("/quiz/build", json={"draft": draft, "formats": ["json"]})
    assert refused.json["field"] == "folder"
