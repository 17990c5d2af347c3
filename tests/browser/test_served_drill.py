"""The drill page of `fairquiz serve`."""

import csv
from fractions import Fraction

import pytest

from browser.drills import DESKTOP, PHONE, Student, cut_off, smallest_label


@pytest.fixture
def opened(open_tab, served):
    def open_(query="of=rate-from-table", **options):
        tab = open_tab(f"{served.origin}/", base_url=served.origin, **options)
        tab.goto(f"/drill?token={served.token}&{query}")
        return Student(tab)

    return open_


def answers(page):
    text = page.request.get("/drill/answers.csv").body().decode("utf-8-sig")
    return list(csv.DictReader(text.splitlines()))


def rate(student):
    """The rate that is asked for, from the table shown. It draws again until that is 'ordinary'."""
    while True:
        cells = student.page.locator("#stem td").all_text_contents()
        tp, fn, fp, tn = (int(each) for each in cells if each.isdigit())
        rates = {"TPR": (tp, fn), "FPR": (fp, tn), "PPV": (tp, fp), "NPV": (tn, fn)}
        ((hits, rest),) = (pair for name, pair in rates.items() if name in student.text("#prompt0"))
        if hits and hits != rest:
            return Fraction(hits, hits + rest)
        student.click("#parts button:text('Skip')")


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_answers_are_marked_saved_and_cleared(opened, screen):
    student = opened(**screen)
    student.reset()
    key = rate(student)
    student.write("1.2.3")
    assert "could not be read" in student.text("#error")
    student.write(str(1 - key))
    student.sees_focus_on(".outcome")
    assert (student.text(".verdict"), student.count(".feedback")) == ("Not right.", 1)
    before = student.text("#question")
    student.reload()
    assert (student.text("#question"), student.standings()) == (before, ["to repeat"])
    student.click("#another")
    student.page.fill("input", str(rate(student)))
    student.click("#hint")
    student.click("#parts .main")
    assert student.text(".verdict") == "Right."
    saved = [(row["verdict"], row["hints"]) for row in answers(student.page)]
    assert saved == [("wrong", "0"), ("right", "1")]
    student.reset()
    assert (answers(student.page), student.standings()) == ([], ["new"])


def test_no_key_is_sent_early_and_an_answer_sent_twice_counts_once(tab):
    def move(action, **body):
        return tab.request.post(f"/drill/{action}?of=rate-profile", data=body).json()

    view = move("reset", part=0)
    assert (view["outcomes"], view["steps"]) == ([], [])
    card = {"title", "stem", "parts", "outcomes", "steps", "more", "round"}
    assert set(view) - {"lab"} == card | {"topics", "kept", "notices"}
    assert {name for part in view["parts"] for name in part} == {
        "kind",
        "shape",
        "labels",
        "prompt",
        "options",
        "words",
    }
    for _ in range(2):
        after = move("answer", round=view["round"], part=0, value="")
        assert (len(after["outcomes"]), after["steps"]) == (1, [])
    assert len(answers(tab)) == 1


def test_a_tab_catches_up_with_its_copy(opened):
    one = opened()
    with one.page.expect_popup() as popup:
        one.page.evaluate("void open(location.href)")
    popup.value.wait_for_selector("#parts form")
    Student(popup.value).write("7")
    one.click("#hint")
    assert "Your answer: 7" in one.text(".outcome")


@pytest.mark.parametrize(("language", "scheme"), [("en", "dark"), ("ko", "light")])
def test_a_table_can_be_built_on_a_phone_without_storage(opened, axe, language, scheme):
    student = opened(f"of=build-a-world&lang={language}", color_scheme=scheme, **PHONE)
    student.page.add_init_script(
        "Object.defineProperty(window, 'sessionStorage', {get() {throw 1}})"
    )
    student.reload()
    student.click("summary")
    while not student.count(".cells"):
        student.guess()
    assert (axe(student.page), student.scrolls_sideways()) == ([], False)
    student.guess()
    assert "1; 1; 1; 1" in student.text(".outcome")


def test_a_topic_can_be_chosen(opened):
    student = opened("")
    student.page.select_option("header select", "calibration")
    with student.page.expect_navigation():
        student.page.click("header button")
    student.wait()
    assert student.page.locator("#topics h3").all_text_contents() == ["Calibration 0%"]


def test_a_restart_of_the_server_is_told_and_keeps_the_typed_answer(opened, served):
    student = opened()
    served.restart()
    student.write("5/13")
    assert "fairquiz serve" in student.text("#error")
    student.page.request.get(f"/drill?token={served.token}")
    student.click("#parts .main")
    assert "nothing was marked" in student.text("#error")
    assert student.page.input_value("input") == "5/13"
    student.click("#parts button:text('Skip')")
    assert (student.text("#error"), student.page.input_value("input")) == ("", "")


def test_a_double_tap_or_click_acts_once(opened):
    student = opened("of=rate-profile", **PHONE)
    # Whatever the first tap brings up, the second finds a "Show answer" under the finger.
    student.page.evaluate("""document.styleSheets[0].insertRule(
        ".actions :nth-child(3) { position: fixed; inset: 0; z-index: 9 }")""")
    student.double_tap("#parts button:text('Show answer')")
    assert student.count(".outcome") == 1
    student.page.mouse.move(50, 50)
    for count in (1, 2):
        student.page.mouse.down(click_count=count)
        student.page.mouse.up(click_count=count)
        student.wait()
    assert student.count(".outcome") == 2


def test_a_right_answer_is_not_to_repeat_and_a_question_outlasts_a_change_of_language(opened):
    student = opened()
    student.reset()
    key, table = str(rate(student)), student.page.locator("#stem td")
    cells = table.all_text_contents()
    student.page.fill("#parts [name]", key)
    for language in ("ko", "en"):
        with student.page.expect_navigation():
            student.page.click(f"[data-language={language}]")
        student.wait()
        assert table.all_text_contents() == cells
        if language == "ko":
            assert "구하세요" in student.text("#prompt0")
            student.click("#parts .main")
    assert (student.text(".verdict"), student.standings()) == ("Right.", ["on the way"])
    student.click("#another")
    student.write("7")
    assert student.standings() == ["to repeat"]


def test_a_plot_and_a_wide_table_can_be_read_on_a_phone(opened):
    student = opened("of=read-gap-plot", **PHONE)
    assert smallest_label(student.page) >= 10
    student.page.goto("/drill?of=table-from-rows")
    student.wait()
    assert cut_off(student.page) == []
