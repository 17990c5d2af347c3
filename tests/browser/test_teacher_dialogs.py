"""The questions that the teacher's pages ask, and their language."""

import re

import pytest
from playwright.sync_api import expect

from marking.sitting import marks, save
from support import build_json, contents, questions_of, record, roster, write


@pytest.fixture(autouse=True)
def patient():
    expect.set_options(timeout=20_000)


def right_row(data, paper):
    parts = (part for question in questions_of(data, paper) for part in question["parts"])
    return {"code": paper["code"]} | {part["name"]: "".join(part["answer"]) for part in parts}


def answer(tab, label):
    tab.get_by_role("dialog").get_by_role("button", name=label).click()
    expect(tab.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize(
    ("choice", "counts", "scores"),
    [("고친 파일", "채점 1 · 잠정 0 · 미제출 1", ["", "2"]), ("다른 파일", "채점 2", ["2", "2"])],
)
def test_a_second_upload_of_one_name_corrects_the_first_or_adds_to_it(
    tab, served, quiz, tmp_path, axe, choice, counts, scores
):
    out = served.folder / tmp_path.name
    data, _ = build_json(quiz, out, students=2)
    first, second = (right_row(data, paper) for paper in data["papers"])
    tab.goto(f"/builds/{out.name}?lang=ko")
    mark = tab.get_by_role("button", name="채점", exact=True)
    tab.set_input_files("#responses", save(tmp_path / "답안.csv", [first]))
    mark.click()
    expect(tab.get_by_text("채점 1 · 잠정 0 · 미제출 1")).to_be_visible()
    before, address = contents(out), tab.url

    tab.set_input_files("#responses", save(tmp_path / "답안.csv", [second]))
    mark.click()
    expect(tab.get_by_role("dialog")).to_contain_text("이름이 같은 파일(답안.csv)")
    assert axe(tab) == []
    answer(tab, "취소")
    expect(mark).to_be_enabled()
    assert contents(out) == before

    mark.click()
    answer(tab, choice)
    tab.wait_for_url(lambda url: url != address)
    expect(tab.get_by_text(counts)).to_be_visible()
    rows = marks(out)
    assert [rows[each["code"]]["score"] for each in (first, second)] == scores


@pytest.mark.parametrize(("choice", "stays"), [("Go by name", "name"), ("Go by id", "id")])
def test_after_ids_were_swapped_papers_go_by_name_or_by_id(tab, served, tmp_path, choice, stays):
    path = write(served.folder / f"by-{stays}.yaml", "questions: [rate-from-table]\n")
    out = served.folder / "output" / path.stem
    data, _ = build_json(path, out, roster=roster(tmp_path, {"1001": "Ann", "1002": "Bo"}))
    before = contents(out)
    tab.goto(f"/?open={path.name}")
    expect(tab.locator("#built")).to_be_visible()
    tab.set_input_files("#roster", roster(tmp_path, {"1001": "Bo", "1002": "Ann"}))
    expect(tab.locator("#names li")).to_have_count(2)

    tab.click("#build")
    expect(tab.get_by_role("dialog")).to_contain_text("with its name, or with its id?")
    expect(tab.get_by_role("dialog")).not_to_contain_text("--")
    answer(tab, "Cancel")
    expect(tab.locator("#build")).to_be_enabled()
    assert contents(out) == before

    tab.click("#build")
    answer(tab, choice)
    expect(tab.get_by_role("link", name="worksheets.pdf")).to_be_visible()
    papers = record(out)["papers"]
    assert {p["student"]["id"]: p["student"]["name"] for p in papers} == {
        "1001": "Bo",
        "1002": "Ann",
    }
    assert {p["student"][stays]: p["code"] for p in papers} == {
        p["student"][stays]: p["code"] for p in data["papers"]
    }


def test_a_korean_page_tells_errors_and_notes_in_korean_and_names_no_option(tab, served):
    path = write(served.folder / "again.yaml", "questions: [rate-from-table]\n")
    build_json(path, served.folder / "output/again", students=1)
    tab.goto("/?lang=ko&open=again.yaml")
    expect(tab.locator("#built")).to_be_visible()
    tab.fill("#students", "0")
    tab.click("#build")
    expect(tab.locator("#error-students")).to_have_text("1 이상 20,000 이하의 수를 입력하세요.")
    tab.fill("#students", "1")
    tab.locator("#bank li button").last.click()
    tab.once("dialog", lambda dialog: dialog.accept())
    tab.click("#build")
    expect(tab.locator("#notes")).to_contain_text("새 판을 시작합니다")
    expect(tab.locator("main")).not_to_contain_text(re.compile("--[a-z]"))
    assert tab.locator("main [lang=en]").count() == 0
