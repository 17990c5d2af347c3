"""A build's pages do what `grade`, `history` and a reprint do on the command line."""

import json
import os
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import fairquiz
from marking.sitting import grade, marks, save, sums
from support import (
    CLASS,
    HAND_IN,
    SUM,
    build_json,
    contents,
    edited,
    pages,
    questions_of,
    record,
    roster,
    write,
)

WHY = """\
id: why
topic: arithmetic
title: A reason
draw: {a: 'between(2, 99)'}
text: Take {{ a }}.
parts:
  - {kind: explain, ask: 'Why is it positive?', model: It is above 0., rubric: [Says why.]}
solution: It is above 0.
"""


@pytest.fixture(autouse=True)
def patient():
    expect.set_options(timeout=20_000)


@pytest.fixture
def out(served, tmp_path):
    return served.folder / tmp_path.name


def decide(place, button, **fields):
    """Fills in the first form with this button, sends it, and waits for the next page."""
    tab = place.page
    found = tab.get_by_role("button", name=button, exact=True)
    form = place.locator("form").filter(has=found).first
    for name, value in fields.items():
        field = form.locator(f"[name={name}]")
        (field.select_option if name in ("how", "part") else field.fill)(value)
    with tab.expect_navigation():
        form.locator(found).click()


def test_rows_spares_and_missing_students_are_settled_and_undone(tab, quiz, out, tmp_path, axe):
    one, two, three, four, spare = sums(quiz, out, roster=roster(tmp_path, CLASS), spare=1)
    grade(out, [one | {"code": "ZZZZZZ", "id": "", "name": ""}, spare])
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.goto(f"/builds/{out.name}")
    assert axe(tab) == []
    decide(tab.locator("#settle"), "Give to this student", value=one["id"])
    for row, button in ((three, "Give 0"), (four, "Excuse")):
        decide(tab.locator("#missing li", has_text=row["id"]), button)
    tab.click("#students summary")
    tab.locator("#scores").get_by_role("link", name=spare["code"]).click()
    decide(tab.locator("#whole"), "Give to this student", value=two["name"])

    def scores():
        rows = {row["id"]: row for row in marks(out).values()}
        return [rows[id]["score"] or rows[id]["status"] for id in CLASS]

    assert scores() == ["2", "2", "0", "excused"]
    tab.goto(f"/history/{out.name}")
    decide(tab.locator("#log li", has_text="excused"), "Undo")
    assert scores() == ["2", "2", "0", "missing"]
    decide(tab.locator("#sources"), "Take this file away")
    assert scores() == ["missing", "missing", "0", "missing"]


def test_feedback_has_the_present_marks_and_comments(tab, quiz, out, tmp_path, axe):
    one, two, *_ = sums(quiz, out, roster=roster(tmp_path, CLASS))
    grade(out, [one, two], feedback=True)
    tab.goto(f"/history/{out.name}?who={one['code']}")
    tab.locator("#whole textarea").fill("Well done.")
    decide(tab.locator("#part-1a"), "Give", value="0.25")
    expect(tab.locator("#part-1a")).to_contain_text("your mark from entry 2")
    decide(tab.locator("#whole"), "Save")
    assert axe(tab) == []
    link = tab.get_by_role("link", name="Download the feedback").get_attribute("href")
    text = pages(tab.request.get(link).body())[0]
    assert "1.25 / 2" in text
    assert "Well done." in text

    decide(tab.locator("#whole"), "Give", value="0.5")
    tab.get_by_role("link", name="Back to the quiz").click()
    link = tab.get_by_role("link", name="Feedback for everyone").get_attribute("href")
    archive = ZipFile(BytesIO(tab.request.get(link).body()))
    texts = {name[-10:-4]: pages(archive.read(name))[0] for name in archive.namelist()}
    assert texts.keys() == {one["code"], two["code"]}
    assert "0.5 / 2" in texts[one["code"]]
    assert tab.request.get(f"/files/{out.name}/marks/feedback").status == 404


def test_hand_in_files_are_uploaded_loose_or_zipped(tab, quiz, out, tmp_path):
    files = []
    for row in sums(quiz, out, roster=roster(tmp_path, CLASS)):
        saved = HAND_IN | row | {"answers": {"1a": row["1a"], "1b": row["1b"]}}
        files.append(write(tmp_path / f"{row['code']}.json", json.dumps(saved)))
    with ZipFile(tmp_path / "lms.zip", "w") as archive:
        archive.write(files[2], "Sam_17_assignsubmission_file/work.json")
    tab.goto(f"/builds/{out.name}")
    tab.set_input_files("#hand-ins", [*files[:2], tmp_path / "lms.zip"])
    decide(tab.locator("main"), "Read the hand-ins")
    link = tab.get_by_role("link", name="feedback.zip").get_attribute("href")
    (name,) = ZipFile(BytesIO(tab.request.get(link).body())).namelist()
    assert name.startswith("Sam_17_assignsubmission_file")
    tab.set_input_files("#responses", files[3])
    decide(tab.locator("main"), "Mark")
    assert [row["score"] for row in marks(out).values()] == ["2"] * 4


def test_a_long_explanation_is_shown_whole_before_and_after_its_mark(tab, out, tmp_path):
    write(tmp_path / "why.yaml", WHY)
    data, _ = build_json(write(tmp_path / "quiz.yaml", "questions: [why]"), out, students=1)
    text = "And so on. " * 150 + "Therefore."
    saved = HAND_IN | {"code": data["papers"][0]["code"], "id": "7", "name": "Sam"}
    path = write(tmp_path / "work.json", json.dumps(saved | {"answers": {"1a": text}}))
    tab.goto(f"/builds/{out.name}")
    tab.set_input_files("#hand-ins", path)
    decide(tab.locator("main"), "Read the hand-ins")
    assert tab.inner_text("#settle q") == text
    tab.click("#settle a")
    decide(tab.locator("#part-1a"), "Give", value="1")
    assert tab.inner_text("#part-1a q") == text


def test_a_part_is_dropped_for_one_edition(tab, quiz, out):
    old, _ = sums(quiz, out, students=2)
    _, new = sums(quiz, out, fresh=True)
    grade(out, [old, new])
    tab.goto(f"/builds/{out.name}#dropping")
    decide(tab.locator("#dropping"), "Drop", part="e1:1a")
    assert [marks(out)[row["code"]]["max"] for row in (old, new)] == ["1", "2"]


def test_any_build_shows_its_notes_and_problems_in_korean(tab, quiz, out):
    sums(quiz, out, students=1)
    (row,) = sums(quiz, out, fresh=True)
    grade(out, [row | {"1a": "3-Jan"}, row | {"1a": "3-Jan"}, row | {"code": "ZZZZZZ"}])
    tab.goto(f"/builds/{out.name}?lang=ko")
    expect(tab.locator("#notes")).to_contain_text("새 판을 시작합니다")
    edit = tab.get_by_role("link", name="퀴즈 고치기")
    expect(edit).to_have_attribute("href", f"/?build={out.name}")
    english = re.compile(r"--[a-z]|[a-z]{2} [a-z]{2,} [a-z]{2}")
    expect(tab.locator("main")).not_to_contain_text(english)
    tab.locator("#settle a").click()
    expect(tab.locator("#log")).to_be_visible()
    expect(tab.locator("main")).not_to_contain_text(english)


def test_a_paper_is_printed_again_from_the_record_alone(tab, quiz, out, tmp_path):
    one, *_ = sums(quiz, out, roster=roster(tmp_path, CLASS))
    before, earlier = contents(out), record(out)
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.goto(f"/builds/{out.name}#one-paper")
    place = tab.locator("#one-paper")

    def printed(how):
        decide(place, "Make the paper", who=one["id"], how=how)
        return pages(tab.request.get(place.locator("a").get_attribute("href")).body())[0]

    assert one["code"] in printed("reprint")
    assert before.items() <= contents(out).items()
    printed("large_print")
    assert record(out)["papers"][0]["large_print"]
    text, data = printed("reissue"), record(out)
    new, *others, old = data["papers"]
    assert (others, old["code"], old["status"]) == (earlier["papers"][1:], one["code"], "replaced")
    assert all(each in data["questions"] for each in earlier["questions"])
    numbers = questions_of(data, new)[0]["parameters"]
    assert numbers not in [each["parameters"] for each in earlier["questions"]]
    assert "Take {a} and {b}".format(**numbers) in text
    graded = fairquiz.grade(out, answer={(one["id"], "1a"): str(sum(numbers.values()))})
    assert [(each.code, each.score) for each in graded.marks.results] == [(new["code"], 1)]
    assert build_json(quiz, out)[0]["papers"] == data["papers"]


def test_a_reprint_has_the_instructions_of_its_unchanged_quiz_file(tab, served):
    write(served.folder / "sum.yaml", SUM)
    path = write(served.folder / "known.yaml", "instructions: No phones.\nquestions: [sum]\n")
    data, _ = build_json(path, served.folder / "output/known", students=1)
    code = data["papers"][0]["code"]
    fairquiz.grade(served.folder / "output/known", answer={(code, "1a"): "0"}, feedback=False)
    tab.goto("/builds/output/known#one-paper")
    decide(tab.locator("#one-paper"), "Make the paper", who=code)
    (pdf,) = (served.folder / "output/known/reprints").iterdir()
    assert "No phones." in pages(pdf)[0]
    # No key has changed, so the marking's files are still good.
    assert tab.get_by_role("link", name="Read the class report").count() == 1
    assert "mark again." not in tab.inner_text("main")


@pytest.mark.parametrize("has_quiz_file", [False, True])
def test_a_reissue_leaves_the_report_and_a_marks_sheet_that_works(tab, served, out, has_quiz_file):
    write(served.folder / "sum.yaml", SUM)
    name = out.name if has_quiz_file else "other"
    path = write(served.folder / f"{name}.yaml", "questions: [sum]\n")
    one, two, *_ = sums(path, out, roster=roster(served.folder, CLASS))
    grade(out, [one])
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.goto(f"/builds/{out.name}#one-paper")
    decide(tab.locator("#one-paper"), "Make the paper", who=two["id"], how="reissue")
    assert tab.get_by_role("link", name="Read the class report").count() == 1
    assert "mark again." not in tab.inner_text("main")
    sheet = marks(out)
    sheet[two["code"]]["1a"] = "1"
    save(out / "marks.csv", [*sheet.values()])
    scores = {each.student.id: each.score for each in grade(out).marks.results}
    assert scores == {one["id"]: 2, two["id"]: 1}


def test_a_chosen_file_is_named_in_korean_and_asked_for_again_once_changed(
    tab, quiz, out, tmp_path
):
    sums(quiz, out, students=1)
    tab.goto(f"/builds/{out.name}?lang=ko")
    form, path = tab.locator("form:has(#responses)"), write(tmp_path / "answers.csv", "code,1a")
    expect(form).to_contain_text("파일 선택…")
    tab.set_input_files("#responses", path)
    expect(form).to_contain_text("answers.csv")
    os.utime(write(path, "code,1a,1b"), (1e9, 1e9))
    form.locator("button").click()
    expect(form.locator(".error")).to_contain_text("answers.csv: 고른 뒤에 파일이 바뀌었거나")
    assert tab.input_value("#responses") == ""


def test_a_comment_of_several_lines_is_shown_whole(tab, quiz, out):
    (row,) = sums(quiz, out, students=1)
    grade(out, [row])
    tab.goto(f"/history/{out.name}?who={row['code']}")
    box = tab.locator("#whole textarea")
    box.fill("One.\nTwo.\nThree.")
    assert box.evaluate("(box) => box.scrollHeight <= box.clientHeight")


def explanations(out, tmp_path, questions="why", students=4):
    """A class that has typed an explanation for each question. Gives each paper's code and `a`."""
    write(tmp_path / "why.yaml", edited(WHY, "model: It is", "model: '{{ a }} is", "0.,", "0.',"))
    quiz = write(tmp_path / "quiz.yaml", f"questions: [{questions}]")
    data, _ = build_json(quiz, out, students=students)
    answers = {f"{n}a": "It just is." for n in range(1, len(data["slots"]) + 1)}
    typed = {(each["code"], part): answers[part] for each in data["papers"] for part in answers}
    grade(out, answer=typed)
    return {each["code"]: questions_of(data, each)[0]["parameters"]["a"] for each in data["papers"]}


def test_an_explanation_has_its_own_model_answer_and_the_rubric(tab, out, tmp_path, axe):
    numbers = explanations(out, tmp_path, students=2)
    for code, a in numbers.items():
        for address, place in (("builds", f".case:has-text('{code}')"), ("history", "#part-1a")):
            tab.goto(f"/{address}/{out.name}?who={code}")
            text = tab.inner_text(place)
            assert all(each in text for each in ("Why is it", f"{a} is above 0.", "Says why."))
    assert axe(tab) == []


def test_a_decision_leads_to_the_next_open_part_but_into_no_field(tab, out, tmp_path, axe):
    *_, third, fourth, fifth = explanations(out, tmp_path, "why, why", students=5)
    tab.goto(f"/builds/{out.name}")
    tab.locator(".case", has_text=fourth).locator("[type=text]").first.focus()
    for code, part in ((fourth, "2a"), (fifth, "1a"), (fifth, "2a"), (third, "2a")):
        with tab.expect_navigation():
            tab.keyboard.type("1\n")
        case = tab.locator(".case", has_text=code)
        expect(case.locator(".open", has_text=part)).to_be_focused(timeout=3000)
        expect(case.locator("h3")).to_be_in_viewport()
        tab.keyboard.type("0\n\n")
        tab.keyboard.press("Tab")
    assert [row["score"] for row in marks(out).values()] == ["0", "0", "0", "2", "2"]
    assert len(fairquiz.history(out).events) == 5 + 4
    assert axe(tab) == []


def test_enter_while_the_next_page_loads_does_not_decide_again(tab, out, tmp_path):
    explanations(out, tmp_path, students=1)
    tab.goto(f"/builds/{out.name}")
    # An empty reply leaves the old page in place, as a slow one does.
    tab.route("**/builds/*", lambda route: route.fulfill(status=204))
    with tab.expect_response("**/builds/*"):
        tab.get_by_label("Your mark").press_sequentially("1\n")
    with tab.expect_request("**/*") as following:
        tab.keyboard.press("Enter")
        tab.evaluate("fetch('/static/dom.js')")
    assert following.value.url.endswith("/static/dom.js")
