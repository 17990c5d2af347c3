"""The grid keeps what is typed, and on the paper that it was meant for."""

import pytest
from playwright.sync_api import expect

from marking.sitting import grade, marks, sums
from support import CLASS, build_json, roster, write


@pytest.fixture(autouse=True)
def patient():
    expect.set_options(timeout=20_000)


@pytest.fixture
def out(served, tmp_path):
    return served.folder / tmp_path.name


def box(tab, row, part):
    return tab.locator(f"#row-{row['code']} [data-part='{part}']")


def score(tab, row):
    return tab.locator(f"#row-{row['code']} .score")


def test_typing_on_after_a_row_changes_no_other_paper(tab, quiz, out, tmp_path):
    rows = sums(quiz, out, roster=roster(tmp_path, CLASS | {"7": "Bo"}))
    first, second = rows[:2]
    grade(out, rows[1:])
    tab.goto(f"/grid/{out.name}")
    expect(tab.locator("#find")).to_be_focused()
    tab.keyboard.type(f"\n{first['1a']}\n{first['1b']}\n33\n7\nz\n\n1\n")
    expect(tab.locator("#find")).to_be_focused()
    box(tab, first, "1b").press("Tab")
    expect(tab.locator("#find")).to_be_focused()
    tab.keyboard.press("Tab")
    tab.keyboard.type("5")
    expect(tab.locator("#state")).to_have_text("All saved")
    assert [row["score"] for row in marks(out).values()] == ["2"] * 5

    tab.fill("#find", "33")
    for key in ("Enter", "ArrowDown", "Enter"):
        tab.keyboard.press(key)
    expect(box(tab, second, "1a")).to_be_focused()


def test_clearing_a_mark_brings_back_the_answer(tab, quiz, out):
    (row,) = sums(quiz, out, students=1)
    grade(out, [row])
    tab.goto(f"/grid/{out.name}")
    cell = box(tab, row, "1a")
    for is_saved_between in (False, True):
        cell.fill("0.5 pt")
        if is_saved_between:
            cell.press("Escape")
            expect(score(tab, row)).to_have_text("1.5 / 2")
            tab.reload()
        cell.fill("")
        cell.press("Escape")
        expect(tab.locator("#state")).to_have_text("All saved")
        expect(cell).to_have_value(row["1a"])
        assert marks(out)[row["code"]]["score"] == "2"


@pytest.mark.parametrize("sent_again", [False, True])
def test_enter_in_a_korean_syllable_moves_one_box(tab, quiz, out, tmp_path, sent_again):
    _, row, *_ = sums(quiz, out, roster=roster(tmp_path, {"1001": "Ann", "1002": "김똠"}))
    tab.goto(f"/grid/{out.name}?lang=ko")
    expect(tab.locator("#find")).to_be_focused()
    session = tab.context.new_cdp_session(tab)

    def compose(text):
        def enter(kind, code):
            key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": code}
            session.send("Input.dispatchKeyEvent", {"type": kind} | key)

        tab.keyboard.insert_text(text[:-1])
        syllable = {"text": text[-1], "selectionStart": 1, "selectionEnd": 1}
        session.send("Input.imeSetComposition", syllable)
        enter("rawKeyDown", 229)
        session.send("Input.insertText", {"text": text[-1]})
        if sent_again:
            enter("rawKeyDown", 13)
        enter("keyUp", 13)

    compose("김똠")
    compose("0.5점")
    expect(box(tab, row, "1b")).to_be_focused()
    tab.keyboard.type(f"{row['1b']}\n")
    expect(score(tab, row)).to_have_text("1.5 / 2")
    tab.reload()
    expect(box(tab, row, "1a")).to_have_value("0.5점")


def test_a_name_alone_is_kept_and_nothing_is_cut_off(tab, out, tmp_path):
    path = write(tmp_path / "long.yaml", "questions: [{item: signed-gap, count: 6}]\n")
    build_json(path, out, students=1)
    tab.set_viewport_size({"width": 1280, "height": 720})
    tab.goto(f"/grid/{out.name}")
    expect(tab.locator("#find")).to_be_focused()
    tab.keyboard.type("\n202700420001\nAnn Lee")
    tab.keyboard.press("Escape")
    expect(tab.locator("#state")).to_have_text("All saved")
    tab.reload()
    expect(tab.locator("[data-who=id]")).to_have_value("202700420001")
    expect(tab.locator("[data-who=name]")).to_have_value("Ann Lee")
    for part in ("1a", "6c"):
        tab.fill(f"[data-part='{part}']", "not identifiable")
        expect(tab.locator(".score")).to_be_in_viewport(ratio=0.9)
    assert tab.locator(".sheet").evaluate("(sheet) => sheet.scrollLeft") > 0
    cut = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).length"
    assert tab.locator("#rows input, #rows th").evaluate_all(cut) == 0


def test_a_row_says_that_its_student_has_work_under_another_code(tab, quiz, out, tmp_path, axe):
    one, two, three, four, spare = sums(quiz, out, roster=roster(tmp_path, CLASS), spare=1)
    grade(out, [two, two | {"id": one["id"], "name": one["name"]}])
    tab.goto(f"/grid/{out.name}")
    notes = tab.locator(".elsewhere:visible")
    expect(notes).to_have_text([f"Already has work under {two['code']}-2"], timeout=3000)
    expect(tab.locator("#find")).to_have_value(three["code"])
    assert axe(tab) == []

    tab.keyboard.type(f"{spare['code']}\n{four['id']}\n\n0\n\n")
    expect(tab.locator(f"#row-{four['code']}")).to_contain_text(f"work under {spare['code']}")
    tab.click(f"#row-{one['code']} a")
    expect(tab.locator("h1")).to_have_text(f"{one['name']} · {one['id']} · {two['code']}-2")
