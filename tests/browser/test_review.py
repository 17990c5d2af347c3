"""From an upload of scans to final marks, by keyboard alone."""

import json
import os
import shutil
from fractions import Fraction
from itertools import chain

import pytest
from playwright.sync_api import expect

import fairquiz
from marking.sitting import marks
from scans.sitting import Messy, class_answers, copier, filled, parts_of, phone
from support import CLASS, KINDS, SUM, roster, write

FULL_CLASS = os.environ.get("FAIRQUIZ_FULL_CLASS") == "1"
LETTERS = "abcdefghijklmnopqrst"
ON_THE_WALL = """() => [...document.querySelectorAll('.tile')].map((tile) => [
    tile.dataset.tile, tile.querySelector('.reading')?.textContent])"""
READY = """() => !byId('confirm').hasAttribute('aria-disabled')
    && [...document.querySelectorAll('.tile img')].every((each) => each.naturalWidth)"""


@pytest.fixture(autouse=True)
def patient():
    expect.set_options(timeout=20_000)


def wait_for_screen(tab):
    tab.wait_for_function(READY)


def press(tab, *keys):
    for key in keys:
        tab.keyboard.press(key)


def confirm(tab):
    wait_for_screen(tab)
    press(tab, "Enter")


def saved(tab):
    expect(tab.locator("#state")).to_have_text("All saved")


def on_the_wall(tab):
    return dict(tab.evaluate(ON_THE_WALL))


def upload(tab, name, files):
    tab.goto(f"/builds/{name}")
    tab.set_input_files("#scans", files)
    tab.get_by_role("button", name="Read the scans").click()
    tab.wait_for_url("**#review", timeout=900_000)


def value(text):
    try:
        return Fraction(text)
    except (ValueError, ZeroDivisionError):
        return text.replace(",", "").replace(" ", "")


def credit(part, said):
    """By the marking rule, for the answers that the simulated students give."""
    if said.right or part["kind"] not in ("order", "select"):
        return Fraction(said.right)
    letters, key = said.split(", "), part["answer"]
    if part["kind"] == "order":
        return Fraction(sum(a == b for a, b in zip(letters, key, strict=True)), len(key))
    hits, others = len({*letters} & {*key}), len(part["options"]) - len(key)
    return max(0, Fraction(hits, len(key)) - Fraction(len(letters) - hits, others or 1))


def correction(part, said):
    """The keys for a box that was misread, after its letter."""
    if said.right:
        return ["y"]
    if credit(part, said) == 0:
        return ["x"]
    return [str(ord(letter) - ord("A") + 1) for letter in said.split(", ")]


def settle(tab, parts, answers):
    """Corrects every misreading, even one that would not change the mark. Returns the keys."""
    pressed = []
    while wall := on_the_wall(tab):
        keys = []
        for letter, (id, reading) in zip(LETTERS, wall.items(), strict=False):
            code, name = id.split()
            if value(reading) != value(answers[code][name]):
                keys += [letter, *correction(parts[code][name], answers[code][name])]
        wait_for_screen(tab)
        press(tab, *keys, "Enter")
        pressed += [*keys, "Enter"]
        assert not wall.keys() & on_the_wall(tab).keys()
    saved(tab)
    return pressed


def assert_final_marks(out, parts, answers):
    rows = marks(out)
    assert rows.keys() == answers.keys()
    faults = [
        (code, name, said, rows[code][name])
        for code, own in answers.items()
        for name, said in own.items()
        if float(rows[code][name] or "nan")
        != pytest.approx(credit(parts[code][name], said) * parts[code][name]["points"], abs=1e-4)
    ]
    # The machine may confirm one wrong answer in 1,000. No right answer may lose a mark.
    wrong = sum(not said.right for own in answers.values() for said in own.values())
    assert [each for each in faults if each[2].right] == []
    assert len(faults) <= wrong // 1000, faults
    assert not any(each.provisional for each in fairquiz.read_marks(out).results)


@pytest.mark.parametrize("channel", ["copier", "phone"] if FULL_CLASS else ["copier"])
def test_a_class_is_settled_by_keyboard(tab, served, tmp_path, axe, channel):
    size, out = 120 if FULL_CLASS else 4, served.folder / channel
    students = roster(tmp_path, {f"{2000 + n}": f"Student {n}" for n in range(size)})
    fairquiz.build("week1", out=out, roster=students, seed="sitting", layout="compact")
    parts, answers = parts_of(out), class_answers(out, wrong=1 / 3)
    pages = filled(out, answers, "test" if FULL_CLASS else "tuning")
    if channel == "copier":
        upload(tab, channel, copier(pages, tmp_path / "scans.pdf"))
    else:
        upload(tab, channel, sorted(phone(pages, tmp_path / "photos").iterdir()))
    expect(tab.locator("#settle")).to_have_count(0)
    expect(tab.get_by_role("link", name="Review the scans")).to_be_focused()
    press(tab, "Enter")
    tab.wait_for_selector(".tile")
    boxes = int(tab.inner_text("#count-open"))
    assert axe(tab) == []

    keystrokes = 1 + len(settle(tab, parts, answers))
    print(f"{channel}: {keystrokes} keystrokes for {boxes} boxes of {size} papers")
    assert keystrokes < (1000 if FULL_CLASS else boxes)
    assert_final_marks(out, parts, answers)


def test_clean_bubbles_need_no_keystroke(tab, served, tmp_path):
    out, size = served.folder / "bubbles", 120 if FULL_CLASS else 3
    quiz = write(tmp_path / "q.yaml", "numbers: choice\nquestions: [rate-from-table, signed-gap]")
    students = roster(tmp_path, {f"{2000 + n}": f"Student {n}" for n in range(size)})
    fairquiz.build(quiz, out=out, roster=students, seed="sitting", layout="compact")
    answers = class_answers(out, wrong=1 / 3)
    upload(tab, "bubbles", copier(filled(out, answers), tmp_path / "scans.pdf"))
    expect(tab.locator("#scan-counts")).to_contain_text("0 to review")
    assert_final_marks(out, parts_of(out), answers)


@pytest.fixture(scope="module")
def sums(tmp_path_factory):
    """Four papers of `sum`, scanned. Each 1a holds 7, which is wrong, and each 1b is right."""
    folder = tmp_path_factory.mktemp("sums")
    write(folder / "sum.yaml", SUM)
    quiz, out = write(folder / "quiz.yaml", "questions: [sum]"), folder / "out"
    fairquiz.build(quiz, out=out, roster=roster(folder, CLASS), seed="sitting")
    answers = {code: own | {"1a": "7"} for code, own in class_answers(out).items()}
    fairquiz.grade(out, copier(filled(out, answers), folder / "scans.pdf"), feedback=False)
    return out


@pytest.fixture
def out(sums, served, tab, request):
    """A copy of `sums` whose review page is open, with its four boxes on one screen."""
    out = shutil.copytree(sums, served.folder / request.node.name[:50])
    tab.goto(f"/review/{out.name}")
    assert list(on_the_wall(tab).values()) == ["7"] * 4
    return out


def first_parts(out):
    results = fairquiz.read_marks(out).results
    return [(each.parts[0].answer, each.parts[0].points) for each in results]


def test_corrections_last_until_saved_and_a_screen_can_be_taken_back(tab, out):
    keys = [own["1a"]["answer"] for own in parts_of(out).values()]
    # With a Korean input method, the key in A's place gives ㅁ.
    tab.dispatch_event("#desk", "keydown", {"key": "ㅁ", "code": "KeyA"})
    press(tab, *keys[0], "b", "x", "c", "y", "d", "Space")
    expect(tab.locator(".earns")).to_have_text(["1/1", "0/1", "1/1", "0/1"])
    tab.reload()
    typed = [keys[0], "wrong", "the key", "blank"]
    expect(tab.locator(".reading")).to_have_text(typed)
    confirm(tab)
    saved(tab)
    assert first_parts(out) == [(keys[0], 1), ("", 0), (keys[2], 1), ("", 0)]
    press(tab, "z")
    expect(tab.locator(".reading")).to_have_text(typed)
    assert first_parts(out) == [("", None)] * 4


def test_a_stale_tab_overwrites_nothing_and_an_unreadable_text_stays(tab, out):
    fairquiz.grade(out, answer={(next(iter(CLASS)), "1a"): "3"}, feedback=False)
    press(tab, "b", "/", "/")
    expect(tab.locator(".earns").nth(1)).to_have_text("?/1")
    confirm(tab)
    expect(tab.locator("#error")).to_contain_text("changed elsewhere")
    expect(tab.locator(".reading")).to_have_text(["//"])
    assert first_parts(out) == [("3", 0), ("", None), ("7", 0), ("7", 0)]


def test_only_what_was_shown_is_confirmed_and_a_held_key_confirms_one_screen(tab, out):
    tab.set_viewport_size({"width": 400, "height": 560})
    tab.reload()
    wait_for_screen(tab)
    first = len(on_the_wall(tab))
    assert 0 < first < 4
    tab.evaluate("""() => [1, 2].forEach(() =>
        byId('desk').dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', bubbles: true})))""")
    wait_for_screen(tab)
    tab.dispatch_event("#desk", "keydown", {"key": "Enter", "repeat": True})
    saved(tab)
    assert first_parts(out) == [("7", 0)] * first + [("", None)] * (4 - first)

    tab.route("**/review-picture/**", lambda route: route.abort())
    tab.reload()
    expect(tab.locator("#confirm")).not_to_have_attribute("aria-disabled", "true")
    press(tab, "Enter")
    expect(tab.locator("#note")).to_contain_text("pictures were not shown")
    assert first_parts(out)[-1] == ("", None)


def test_what_a_machine_read_can_be_corrected(tab, out, axe):
    tab.goto(f"/review/{out.name}?show=machine&lang=ko")
    code = next(iter(on_the_wall(tab))).split()[0]
    other = next(each for each in "AB" if each != parts_of(out)[code]["1b"]["answer"])
    press(tab, "a", "w")
    expect(tab.locator("#sheet img")).to_be_visible()
    assert axe(tab) == []
    press(tab, "w", str(" AB".index(other)))
    confirm(tab)
    expect(tab.locator("#state")).to_have_text("모두 저장됨")
    assert {each: row["1b"] for each, row in marks(out).items() if row["1b"] != "1"} == {code: "0"}


@pytest.mark.parametrize("with_roster", [True, False])
def test_explanations_names_and_stray_pages(tab, served, tmp_path, axe, with_roster):
    out = served.folder / f"kinds-{with_roster}"
    write(tmp_path / "kinds.yaml", KINDS)
    quiz = write(tmp_path / "quiz.yaml", "questions: [{item: kinds, points: 6}]")
    who = {"roster": roster(tmp_path, CLASS), "spare": 1} if with_roster else {"students": 1}
    fairquiz.build(quiz, out=out, seed="sitting", **who)
    code = json.loads((out / "quiz.json").read_bytes())["papers"][-1]["code"]
    pages = list(filled(out, {code: {"name": Messy("731"), "1c": "1 + 2 = 3"}}))
    upload(tab, out.name, copier(chain(pages, [pages[0][:, ::-1][400:1500]]), tmp_path / "s.pdf"))
    tab.goto(f"/review/{out.name}")
    expect(tab.locator(".reading")).to_have_text(["blank", "blank"])
    confirm(tab)
    expect(tab.locator("#rubric")).to_contain_text("Names the empty event.")
    assert axe(tab) == []
    press(tab, "9")
    confirm(tab)
    expect(tab.locator("#note")).to_contain_text("need a word from you")
    press(tab, "Backspace", *"1.5")
    confirm(tab)
    if with_roster:
        tab.keyboard.type("zo")
        expect(tab.locator(".match")).to_contain_text("Zoë")
    else:
        press(tab, *"0000731", "Tab")
        tab.keyboard.type("Zoë")
    assert axe(tab) == []
    confirm(tab)
    expect(tab.locator("#group")).to_have_text("Pages that belong to no paper")
    press(tab, "x")
    confirm(tab)
    saved(tab)
    found = fairquiz.read_marks(out)
    (result,) = found.results
    assert (result.student.id, result.student.name) == ("0000731", "Zoë")
    assert (result.score, result.provisional, found.strays) == (1.5, False, [])
