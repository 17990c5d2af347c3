"""The labs in a browser. Every expected number is typed from the course's worked examples."""

from urllib.parse import parse_qs, urlsplit

import pytest
import yaml
from playwright.sync_api import expect

from browser.drills import DESKTOP, PHONE, Student, cut_off, smallest_label
from fairquiz.labs.selection import SCENARIOS

_SETTLED = """async () => {
  while (document.querySelector("#results[aria-busy=true]")) {
    await new Promise((later) => setTimeout(later, 2));
  }
}"""


class Lab:
    def __init__(self, page, address):
        self.page = page
        page.goto(address)

    def choose(self, **settings):
        for name, value in settings.items():
            self.page.dispatch_event(f"[name={name}][value='{value}']", "click")
        self.page.evaluate(_SETTLED)

    def fill(self, selector, value):
        self.page.fill(selector, str(value))
        self.page.evaluate(_SETTLED)

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def row(self, section, name):
        return self.texts(f"#{section} [data-row={name}] .exact")

    def column(self, section, at):
        """The seven rates, in the course's order."""
        return self.texts(f"#{section} [data-row]:not([data-row=odds]) td:nth-of-type({at}) .exact")

    def tables(self):
        """Both groups, in the drawn order TP, FN, FP, TN."""
        return " ".join(self.texts("#tables [data-cell]"))


@pytest.fixture
def visit(open_tab, served):
    """As a student, who has no token."""

    def visit_(address, **options):
        return Lab(open_tab(f"{served.origin}/", base_url=served.origin, **options), address)

    return visit_


def test_the_five_selection_scenarios(visit):
    lab = visit("/labs/selection")
    usual = ["1/2", "1/2", "4/5", "1/5", "4/5", "4/5", "4/5"]
    shifted = ["3/5", "2/5", "1/2", "2/3", "1/3", "1/2", "2/5"]

    for world, truth, odds in [("a", usual, "0"), ("b", shifted, "7/15")]:
        lab.choose(scenario="unknown", world=world)
        assert lab.tables() == "20 5 5 20 20 5 5 20"
        assert [lab.column("rates", at) for at in (3, 4)] == [usual, truth]
        assert lab.row("rates", "odds") == ["0", odds]
    half, high = "[1/4, 3/4]", "[4/15, 14/15]"
    assert lab.column("identified", 2) == [
        half,
        half,
        high,
        "[1/15, 11/15]",
        high,
        high,
        "[2/5, 9/10]",
    ]
    assert lab.texts("#witnesses-tpr strong")[:2] == ["TPR 4/15", "TPR 14/15"]
    assert lab.texts("#witnesses-tpr .population")[:2] == ["(20, 5, 55, 20)", "(70, 5, 5, 20)"]
    assert lab.texts("#witnesses-tpr .q")[:2] == ["q = (1, 1, 1/11, 1)", "q = (2/7, 1, 1, 1)"]
    lab.choose(source="corrected")
    assert lab.tables() == "? ? ? ? ? ? ? ?"

    lab.choose(scenario="known")
    assert lab.tables() == "40 10 10 40 20 20 40 20"
    assert lab.column("identified", 2) == shifted
    assert lab.row("identified", "odds") == ["7/15"]

    lab.choose(scenario="zeros")
    assert lab.tables() == "40 ? ? 40 40 ? ? 40"
    half, high = "[2/5, 3/5]", "[2/3, 1]"
    assert lab.column("identified", 2) == [half, half, high, "[0, 1/3]", high, high, "4/5"]
    assert lab.column("rates", 4) == ["11/20", "9/20", "8/9", "3/11", "8/11", "8/9", "4/5"]
    lab.choose(source="truth")
    assert lab.tables() == "40 10 10 40 40 5 15 40"
    assert "simulator" in lab.texts("#tables h2")[0]
    lab.choose(source="observed")
    assert lab.tables() == "20 0 0 20 20 0 0 20"
    assert lab.page.is_visible(".unused")

    lab.choose(scenario="representative")
    assert not lab.page.is_visible(".unused")
    for r, tables in [(100, "40 10 10 40 10 10 20 10"), (10, "4 1 1 4 1 1 2 1")]:
        lab.fill("#r", r)
        assert lab.tables() == tables
        assert lab.column("rates", 3) == lab.column("identified", 2) == shifted

    lab.choose(scenario="empty", world="a")
    assert lab.row("rates", "tpr") == ["—", "—", "0", "0", "—", "—"]
    assert lab.row("rates", "ppv") == ["0", "0", "—", "—", "—", "—"]
    lab.choose(world="b")
    assert lab.row("rates", "fpr") == ["1/5", "1/5", "—", "—", "—", "—"]
    assert lab.row("rates", "odds") == ["—", "—"]


def test_the_calibration_table(visit):
    lab = visit("/labs/calibration")
    # μ+ and its gap, μ- and its gap, Brier risks, TPRs, FPRs; then the six indicators.
    for settings, numbers, holding in [
        ({"rho": 0}, "1/5 3/5 2/5, 1/5 3/5 2/5, 4/25 6/25, 0 1, 0 1", "ynnnnn"),
        ({"rho": 50}, "3/5 4/5 1/5, 1/10 3/10 1/5, 2/25 3/25, 1/2 1, 0 1/2", "ynnnnn"),
        ({"rho": 100}, "1 1 0, 0 0 0, 0 0, 1 1, 0 0", "yyynyy"),
        (
            {"pi0": 50, "pi1": 50, "rho": 50},
            "3/4 3/4 0, 1/4 1/4 0, 1/8 1/8, 1 1, 1/2 1/2",
            "yyyyny",
        ),
        ({"tau": 51}, "3/4 3/4 0, 1/4 1/4 0, 1/8 1/8, 1/2 1/2, 0 0", "yyyyny"),
    ]:
        for name, value in settings.items():
            lab.fill(f"#{name}", value)
        rows = [lab.row("results", name) for name in ("positive_mean", "negative_mean")]
        rows += [lab.row("results", name)[:2] for name in ("brier", "tpr", "fpr")]
        assert ", ".join(map(" ".join, rows)) == numbers
        assert "".join(each[0] for each in lab.texts("#indicators strong")) == holding
    lab.page.wait_for_url("**/calibration?pi0=50&pi1=50&rho=50&tau=51")

    lab.page.click("#tour article:nth-child(2) a")
    lab.page.wait_for_url("**rho=100*")
    bins = ["0", "8000", "0", "0", "0", "undefined", "2000", "0", "1"]
    assert lab.texts("#bins table:first-child td") == bins


def test_bad_input_loses_nothing_and_settings_survive_a_change_of_language(visit, axe):
    lab = visit("/labs/selection?scenario=own", **PHONE)
    page = lab.page
    lab.fill("[name=c0tp]", "9" * 3000)
    lab.fill("[name=q1fp]", "3/2")
    assert "from 0 to 1," in page.inner_text("#error-q1fp")
    assert "Type a mass" in page.inner_text("#error-c0tp")
    assert page.input_value("[name=c0tp]") == "9" * 3000
    assert page.get_attribute("#results", "inert") is not None
    page.click("[data-language=ko]")
    expect(page.locator("#error-q1fp")).to_contain_text("확률")
    assert page.input_value("[name=q1fp]") == "3/2"
    lab.fill("[name=c0tp]", "60")
    lab.fill("[name=q1fp]", "0")
    assert lab.tables() == "30 5 5 20 20 5 0 20"
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe(page) == []


def answer(student, response):
    student.page.fill("#parts [name=answer]", response)
    student.page.press("#parts [name=answer]", "Enter")
    student.wait()


def test_check_questions_are_marked_kept_and_cleared(visit, axe):
    page = visit("/labs/calibration", color_scheme="dark", **DESKTOP).page
    student = Student(page)
    student.click("#topics button:has-text('Brier')")
    answer(student, "a lot")
    assert "could not be read" in student.text("#error")
    answer(student, "2/25")
    answer(student, "0.12")
    answer(student, "3/25")
    page.reload()
    student.wait()
    assert page.locator(".verdict").all_text_contents() == ["Right."] * 3
    assert student.text("#learned") == "1 of 6 learned"
    assert "mean squared error" in student.text("#steps")
    assert axe(page) == []
    page.once("dialog", lambda dialog: dialog.accept())
    student.click("#reset")
    student.click("#topics button:has-text('Brier')")
    assert (student.text("#learned"), student.count(".verdict")) == ("0 of 6 learned", 0)


def test_a_question_is_made_from_the_settings(visit, served):
    lab = visit("/labs/selection")
    page = lab.page
    lab.choose(scenario="known")
    page.click("#make")
    page.wait_for_url("**/question?*")
    student = Student(page)
    answer(student, "20")
    answer(student, "4/5")
    assert page.locator(".verdict").all_text_contents() == ["Right.", "Not right."]
    assert student.count(".feedback") == 1
    pins = {"rate": "TPR", "observed": "Table(20, 5, 5, 20)", "q": "Table(1, 1/8, 1/4, 1)"}
    entry = {"item": "recover-population", "parameters": pins}
    assert yaml.safe_load(page.input_value("#line")) == [entry]
    assert student.count("#add") == 0
    page.goto(f"{page.url}&token={served.token}")
    student.wait()
    (added,) = parse_qs(urlsplit(page.get_attribute("#add", "href")).query)["add"]
    assert yaml.safe_load(added) == entry


def test_a_finished_drill_question_opens_in_the_lab(open_tab, served):
    page = open_tab(f"{served.origin}/", base_url=served.origin)
    page.goto(f"/drill?of=class-means&token={served.token}")
    student = Student(page)
    for _ in range(3):
        assert not page.is_visible("#lab")
        student.click("#parts button:text('Show answer')")
    stated = student.text(".part:nth-child(2) .outcome p:nth-child(2)").split()[1]
    page.click("#lab")
    expect(page.locator("#means [data-row=negative_mean] .exact").first).to_have_text(stated)


def test_the_address_and_the_screen_agree_after_back_and_forward(visit):
    lab = visit("/labs/calibration?rho=20&from=question")
    page = lab.page
    assert page.is_visible("#origin")
    lab.fill("#rho", 0)
    assert not page.is_visible("#origin")
    page.click("[href='#explanation']")
    lab.fill("[name=rho]", "70%")
    assert page.input_value("#rho") == "70"
    page.wait_for_url("**rho=70%25&tau=50#explanation")
    # The gap in both means is (1 - rho)(3/5 - 1/5).
    for move, rho, gap in [
        (page.go_back, "0", "2/5"),
        (page.go_forward, "70", "3/25"),
        (page.reload, "70", "3/25"),
    ]:
        move()
        expect(page.locator("#means [data-row=positive_mean] .exact").last).to_have_text(gap)
        assert page.input_value("#rho") == rho
        assert f"rho={rho}" in page.url and f"rho={rho}" in page.get_attribute("#make", "href")


def test_own_numbers_fit_a_phone_and_stay_in_the_address_out_of_sight(visit):
    own = "scenario=own&knows=total&c0tp=437&c0fp=1290&c0tn=40111&q0tp=0.37&q1fn=0.23"
    lab = visit(f"/labs/selection?{own}", **PHONE)
    assert cut_off(lab.page) == []
    assert smallest_label(lab.page) >= 10
    lab.choose(scenario="unknown")
    assert lab.texts("#identified [data-row=tpr] .decimals")[1] == "[≈0.267, ≈0.933]"
    lab.page.wait_for_url("**scenario=unknown*")
    assert "c0tp=437" in lab.page.url


def test_large_masses_stay_readable_on_a_phone(visit):
    lab = visit("/labs/selection?scenario=own&c0tp=1000000", **PHONE)
    assert "(1000000, 10, 10, 40)" in lab.page.inner_text("#simulator")
    # The TPRs are 100000/100001 and 1/2, and their gap is larger than the FPRs' 7/15.
    shown = lab.page.inner_text("#identified [data-row=odds] td")
    assert shown.split() == ["≈0.500", "identified"]


def test_answers_outlast_a_reload_and_a_failed_request(visit):
    page = visit("/labs/calibration/question?pi0=50&pi1=55&rho=99").page
    student = Student(page)
    # Both gaps are 0.01 × 0.05.
    answer(student, "0")
    page.fill("#parts [name]", "0.0005")
    student.reload()
    student.click("#parts .main")
    assert page.locator(".verdict").all_text_contents() == ["Not right.", "Right."]

    page.goto("/labs/calibration")
    student.wait()
    answer(student, "1/5")
    page.route("**/checks?*", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.locator("#notice")).to_contain_text("server did not answer")
    student.reload()
    assert student.text(".verdict") == "Right."


def test_the_theorem_is_checked(visit):
    page = visit("/labs/calibration").page
    student = Student(page)
    assert student.count("#topics button:has-text('both balances')") == 2
    student.click("#topics button:has-text('Prove the compatibility theorem')")
    formulae = page.eval_on_selector_all(
        "#parts .option", "(all) => all.map((each) => each.textContent.replaceAll(/\\s/g, ''))"
    )
    # The proof under "Explanation": the means, their split, the difference, and on to R = Y.
    marks = ["E[R", "=0.6μ", ")=0", "=1+μ", "=1and", "probability1"]
    for menu, mark in zip(page.locator("#parts select").all(), marks, strict=True):
        (letter,) = (each[0] for each in formulae if mark in each)
        menu.select_option(letter)
    student.click("#parts .main")
    assert student.text(".verdict") == "Right."


_OPEN_EACH = """async () => {
  const shown = [];
  for (let at = 0; at < document.querySelectorAll("#topics button").length; at++) {
    document.querySelectorAll("#topics button")[at].click();
    while (document.querySelector("#question[data-busy]")) {
      await new Promise((later) => setTimeout(later));
    }
    const said = ["notice", "error"].map((id) => byId(id).textContent).join("");
    shown.push([byId("title").textContent, said]);
  }
  return shown;
}"""


def test_every_question_of_every_scenario_opens(visit):
    made = [f"selection/question?scenario={each}&world=a" for each in SCENARIOS]
    page = visit("/labs/calibration/question").page
    for address in [None, "selection", "calibration", *made]:
        if address:
            page.goto(f"/labs/{address}")
        titles = Student(page).page.locator("#topics button span").all_text_contents()
        assert titles
        assert page.evaluate(_OPEN_EACH) == [[title, ""] for title in titles], address


def test_an_answer_can_be_composed_in_korean(visit):
    page = visit("/labs/selection/question?scenario=empty&lang=ko").page
    student, method = Student(page), page.context.new_cdp_session(page)

    def compose(*stages):
        for text in stages:
            method.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
            )

    page.focus("#parts [name]")
    compose("ㅁ", "미", "밎")
    method.send("Input.insertText", {"text": "미"})
    compose("저", "정")
    student.press("Enter")
    assert (student.count(".outcome"), page.input_value("#parts [name]")) == (0, "미정")
    method.send("Input.insertText", {"text": "정"})
    student.press("Enter")
    # G0 has no actual positives, and so no TPR.
    assert "미정" in student.text(".outcome.right .verdict + span")
