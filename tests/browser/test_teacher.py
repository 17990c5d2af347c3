"""The teacher's pages, from an empty folder to the follow-up quiz."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from marking.sitting import marks, save
from support import (
    CLASS,
    SUM,
    build_json,
    contents,
    pages,
    questions_of,
    record,
    roster,
    run,
    write,
)

ODD_NAME = "<img src=x onerror=alert(1)>"


@pytest.fixture(autouse=True)
def patient():
    expect.set_options(timeout=20_000)


def click(tab, name):
    tab.get_by_role("button", name=name, exact=True).first.click()


def keys(data, paper):
    parts = (part for question in questions_of(data, paper) for part in question["parts"])
    return {part["name"]: "".join(part["answer"]) for part in parts}


def test_from_an_empty_folder_to_the_report_and_the_follow_up(tab, served, tmp_path, axe):
    tab.goto("/")
    tab.get_by_label("Search").fill("signed gap between")
    expect(tab.locator("#bank li")).to_have_count(1)
    click(tab, "Add “A signed gap between two groups”")
    expect(tab.locator("#preview")).to_contain_text("signed gap")
    first = tab.inner_html("#preview")
    click(tab, "New numbers")
    tab.wait_for_function("(old) => byId('preview').innerHTML !== old", arg=first)
    tab.get_by_label("Search").fill("brier-risk")
    tab.locator("[data-id=brier-risk] button").last.click()
    tab.locator("#questions li").last.get_by_title("Move up").click()
    tab.locator("#questions select").last.select_option("negative")
    tab.fill("#question-1", "6")
    tab.fill("#title", "Week <b>1</b>")
    tab.set_input_files("#roster", roster(tmp_path, CLASS | {"0000732": ODD_NAME}))
    expect(tab.locator("#names li")).to_have_count(5)
    expect(tab.locator("#summary")).to_contain_text(re.compile(r"about \d+ min · 9 pts"))
    assert axe(tab) == []
    click(tab, "Build")

    link = tab.get_by_role("link", name="worksheets.pdf")
    sheets = tab.request.get(link.get_attribute("href")).body()
    assert "Week <b>1</b>" in pages(sheets)[0]
    assert yaml.safe_load((served.folder / "week-b-1-b.yaml").read_bytes())["questions"] == [
        {"item": "brier-risk"},
        {"item": "signed-gap", "case": "negative", "points": 6},
    ]
    out = served.folder / "output/week-b-1-b"
    data = record(out)
    assert run("build", out.name, "--format", "json", cwd=served.folder).returncode == 0
    assert record(out) == data

    one, two, three, *_ = data["papers"]
    tab.get_by_role("link", name="Type the answers").click()
    expect(tab.locator("#find")).to_be_focused()
    reversed_gap = keys(data, two) | {"2c": keys(data, two)["2c"].lstrip("-")}
    for paper, answers in ((two, reversed_gap), (one, keys(data, one) | {"1a": "3-Jan"})):
        tab.keyboard.type("\n".join([paper["code"].lower(), *answers.values(), ""]))
    expect(tab.locator(f"#row-{two['code']} .score")).to_have_text("7 / 9")
    expect(tab.locator(f"#row-{one['code']} .unreadable")).to_have_value("3-Jan")
    assert axe(tab) == []
    tab.get_by_role("link", name="Finish").click()

    tab.get_by_label("Your mark, out of 1").fill("5")
    click(tab, "Give")
    expect(tab.locator("#settle .error:visible")).to_contain_text("from 0 to 1")
    expect(tab.get_by_label("Your mark, out of 1")).to_have_value("5")
    assert axe(tab) == []
    tab.get_by_label("The paper says").fill(keys(data, one)["1a"])
    tab.keyboard.press("Enter")
    expect(tab.locator("#settle")).to_have_count(0)
    late = save(tmp_path / "늦은 답안.csv", [{"code": three["code"]} | keys(data, three)])
    tab.set_input_files("#responses", late)
    click(tab, "Mark")
    expect(tab.get_by_text("3 marked · 0 provisional · 2 missing")).to_be_visible()
    assert [row["score"] for row in marks(out).values()] == ["9", "7", "9", "", ""]
    assert ODD_NAME in tab.text_content("#scores")
    assert tab.locator("img, main b").count() == 0

    tab.get_by_role("link", name="Read the class report").click()
    expect(tab.locator(".lessons li").first).to_contain_text("Gap taken as")
    tab.go_back()
    click(tab, "Make the follow-up quiz")
    expect(tab.locator("h1")).to_contain_text("follow-up")
    assert record(served.folder / "output/week-b-1-b-follow-up")["slots"][0] == "signed-gap"
    tab.goto("/?lang=ko")
    tab.emulate_media(color_scheme="dark")
    expect(tab.locator("h1")).to_have_text("퀴즈 만들기")
    assert axe(tab) == []
    tab.get_by_role("link", name="Week <b>1</b>", exact=True).click()
    expect(tab.get_by_role("link", name="학급 보고서 보기")).to_be_visible()


def test_a_class_set_takes_three_clicks(tab, served):
    tab.goto("/")
    click(tab, "Use the review quiz")
    expect(tab.locator("#questions li")).to_have_count(10)
    tab.fill("#students", "2")
    click(tab, "Build")
    expect(tab.get_by_role("link", name="worksheets.pdf")).to_be_visible()
    assert len(record(served.folder / "output/review")["papers"]) == 2


def test_bad_input_is_told_beside_its_field_and_nothing_typed_is_lost(tab, tmp_path):
    tab.goto("/?add={item: brier-risk, parameters: {pi0: 1/5, pi1: 3/5, rho: 1/2}}")
    expect(tab.locator("#preview")).to_contain_text("2/25")
    tab.fill("#title", "Kept")
    tab.fill("#question-0", "many")
    expect(tab.locator("#error-question-0")).to_contain_text("not 'many'")
    tab.set_input_files("#roster", write(tmp_path / "twice.csv", "id,name\n1001,Ann\n1001,Bo\n"))
    expect(tab.locator("#error-roster")).to_contain_text("twice.csv, line 3")
    tab.reload()
    expect(tab.locator("#question-0")).to_have_value("many")
    expect(tab.locator("#title")).to_have_value("Kept")
    tab.fill("#question-0", "")
    click(tab, "Do not use this roster")
    tab.fill("#students", "0")
    click(tab, "Build")
    expect(tab.locator("#error-students")).to_contain_text("from 1 to")


def test_a_file_is_opened_and_saved_with_all_its_keys_and_its_comments_are_kept(tab, served):
    write(
        served.folder / "sum.yaml", SUM.replace("A sum", "<i>Sum</i>").replace("Take", r"<i>x\</i>")
    )
    text = "# mine\nTitle: {en: A, ko: 가}\nseed: 0012\ninstructions: |\n  $\\frac12$\n  no\n"
    text += "questions: [sum, {topic: metrics, count: 2}]\n"
    path = write(served.folder / "mine.yaml", text)
    tab.goto("/")
    tab.select_option("#start", "file:mine.yaml")
    expect(tab.locator("#preview")).to_contain_text("<i>x</i>")
    assert tab.locator("i").count() == 0
    tab.fill("#title", "B")
    click(tab, "Save")
    expect(tab.locator("#saved")).to_have_text("Saved as mine.yaml")
    assert yaml.load(path.read_bytes(), yaml.BaseLoader) == {
        "title": {"en": "B", "ko": "가"},
        "seed": "0012",
        "instructions": "$\\frac12$\nno\n",
        "questions": [{"item": "sum"}, {"topic": "metrics", "count": "2"}],
    }
    assert (served.folder / "mine.yaml.1.bak").read_text("utf-8") == text
    write(path, "questions: [sum]\n")
    click(tab, "Save")
    expect(tab.locator("#error-name")).to_contain_text("has changed since you opened it")
    assert path.read_text() == "questions: [sum]\n"


def test_a_row_typed_while_the_server_is_away_is_saved_later(tab, served, quiz):
    assert run("build", quiz, "--format", "json", "--out", served.folder / "away").returncode == 0
    data = record(served.folder / "away")
    tab.goto("/grid/away")
    expect(tab.locator("#find")).to_be_focused()
    tab.route("**/grid/*", lambda route: route.abort(), times=1)
    tab.keyboard.type("\n".join(["", "0042", "Ann", *keys(data, data["papers"][0]).values(), ""]))
    expect(tab.locator("#error-general")).to_contain_text("did not answer")
    tab.reload()
    expect(tab.locator(".score")).to_have_text("2 / 2")
    (row,) = marks(served.folder / "away").values()
    assert (row["id"], row["name"]) == ("0042", "Ann")
    for cell, score in (("0.5 pt", "1.5 / 2"), ("1", "1 / 2")):
        tab.fill("[data-part='1a']", cell)
        tab.keyboard.press("Escape")
        expect(tab.locator(".score")).to_have_text(score)


def test_two_tabs_keep_each_others_answers(tab, served, quiz):
    data, _ = build_json(quiz, served.folder / "two", students=1)
    answers = keys(data, data["papers"][0])
    other = tab.context.new_page()
    for each in (tab, other):
        each.goto("/grid/two")
    for each, part, score in ((tab, "1a", "1 / 2"), (other, "1b", "2 / 2")):
        each.fill(f"[data-part='{part}']", answers[part])
        each.keyboard.press("Escape")
        expect(each.locator(".score")).to_have_text(score)
    expect(other.locator("[data-part='1a']")).to_have_value(answers["1a"])


def test_a_new_edition_needs_a_yes(tab, served):
    path = write(served.folder / "issued.yaml", "questions: [rate-from-table]\n")
    out = served.folder / "output/issued"
    build_json(path, out, students=1)
    before = contents(out), path.read_text()
    tab.goto("/?open=issued.yaml")
    expect(tab.locator("#built")).to_be_visible()
    click(tab, "Add “Name the rate”")
    tab.once("dialog", lambda dialog: dialog.dismiss())
    with tab.expect_event("dialog") as asked:
        click(tab, "Build")
    assert "new edition" in asked.value.message
    expect(tab.locator("#build")).to_be_enabled()
    assert (contents(out), path.read_text()) == before
    tab.once("dialog", lambda dialog: dialog.accept())
    click(tab, "Build")
    expect(tab.locator("#notes")).to_contain_text("A new edition starts")


def test_the_top_bar_is_one_line_on_a_phone(tab):
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.goto("/no-such-page")
    tops = [link.bounding_box()["y"] for link in tab.locator(".top a").all()]
    assert len(tops) == 6
    assert max(tops) - min(tops) < 5


def test_an_exam_keeps_its_sections_and_takes_a_layout(tab, served, axe):
    entries = [{"section": "One"}, {"item": "signed-gap"}, {"page_break": True}]
    exam = {"cover": True, "questions": [*entries, {"item": "brier-risk"}]}
    write(served.folder / "exam.yaml", yaml.safe_dump(exam))
    tab.goto("/?open=exam.yaml")
    expect(tab.locator("#questions li")).to_contain_text(["Section: One", "1. ", "Page", "2. "])
    expect(tab.locator("#question-3")).to_have_attribute("placeholder", "3")
    tab.click("#more summary")
    tab.get_by_label("Layout").select_option("compact")
    tab.get_by_label("answer sheet").check()
    tab.fill("#students", "1")
    assert axe(tab) == []
    click(tab, "Build")
    expect(tab.get_by_role("link", name="worksheets.pdf")).to_be_visible()
    saved = yaml.safe_load((served.folder / "exam.yaml").read_bytes())
    assert saved == exam | {"layout": "compact", "answer_sheet": True}
    assert "Answer sheet" in pages(served.folder / "output/exam/worksheets.pdf")[1]
