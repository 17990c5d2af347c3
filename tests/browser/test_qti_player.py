"""Items answered in Cito's QTI player, which must give the marks of the marking rule."""

import re
from base64 import b64encode
from fractions import Fraction
from itertools import combinations, cycle
from operator import eq
from string import ascii_uppercase
from zipfile import ZipFile

import pytest
from lxml import html
from qti_convert import upgrade_qti2_to_qti3

from browser.quizzes import READY
from support import record, squeezed

VERSIONS = ["qti21", "qti30"]
TOLERANCE = Fraction(1, 1000)
WORDS = {"미정": "undefined", "미식별": "not identifiable"}
SHOW = r"""async xml => {
    document.body.innerHTML = xml.replace(/<(qti-[\w-]+)([^<>]*)\/>/g, "<$1$2></$1>");
    window.item = document.querySelector("qti-assessment-item");
    await item.updateComplete;
}"""
OPTIONS = """all => all.map(option => {
    const copy = document.createElement("div");
    copy.innerHTML = option.innerHTML;
    copy.querySelectorAll("math").forEach(each => each.remove());
    return copy.textContent;
})"""
SUBMIT = """() => {
    item.processResponse();
    const value = name => Number(item.variables.find(each => each.identifier === name).value);
    return [value("SCORE"), value("MAXSCORE")];
}"""


def credit(part, response):
    """The marking rule. A response is a text, or a tuple of labels."""
    key = part["answer"]
    if part["kind"] == "order":
        return Fraction(sum(map(eq, response, key)), len(key))
    if part["kind"] in ("construct", "explain"):
        return response == right(part)
    if part["kind"] != "number":
        keys = set(key)
        wrong = {option["label"] for option in part["options"]} - keys
        earned = Fraction(len(keys & set(response)), len(keys))
        return max(0, earned - Fraction(len(wrong & set(response)), len(wrong)))
    response = WORDS.get(response, response).lower()
    try:
        distance = abs(Fraction(response) - Fraction(key))
    except ValueError:
        return response == key
    return distance == 0 if part["measure"] == "count" else distance < TOLERANCE


def right(part):
    """The key, as the question asks for it."""
    key = part["answer"]
    if part["kind"] != "number":
        return tuple(key)
    return (
        key
        if key in WORDS.values()
        else f"{float(Fraction(key.removeprefix('≈'))):.3f}".removesuffix(".000")
    )


def responses(part):
    key = part["answer"]
    if part["kind"] == "order":
        return [tuple(key[::-1]), (key[1], key[0], *key[2:]), (key[0],) * len(key)]
    if part["kind"] != "number":
        labels = [option["label"] for option in part["options"]]
        sizes = range(len(labels) + 1) if part["kind"] == "select" else [1]
        return [chosen for size in sizes for chosen in combinations(labels, size)]
    if "What share" in part["prompt"]:
        steps = [] if key in WORDS.values() else [-2, -1, 1, 2]
        near = [f"{float(Fraction(key) + step * TOLERANCE):.3f}" for step in steps]
        return [*near, key, "Undefined", "NOT IDENTIFIABLE", *WORDS, "0", ""]
    steps = ["-1", "-0.001", "-0.000999", "0.000999", "0.001", "1"]
    near = [f"{float(Fraction(key) + Fraction(step)):.6f}" for step in steps]
    return [*near, "undefined", "1/3", ""]


class Player:
    def __init__(self, page, folder, version):
        self.page, self.version, self.path = page, version, folder / f"{version}.zip"
        data = record(folder)
        by_id = {question["id"]: question for question in data["questions"]}
        self.questions = [by_id[pool[0]] for pool in data["pools"]]

    def show(self, question):
        with ZipFile(self.path) as archive:
            xml = archive.read(f"{question['id']}.xml").decode()
            for name in re.findall(r'src="(.+?)"', xml):
                png = b64encode(archive.read(name)).decode()
                xml = xml.replace(name, f"data:image/png;base64,{png}")
        self.page.evaluate(SHOW, upgrade_qti2_to_qti3(xml) if self.version == "qti21" else xml)
        self.parts, self.given = question["parts"], {}
        for part in self.parts:
            if part["kind"] in ("construct", "explain"):
                self.read_options(part, question["solution"])

    def field(self, part, place=""):
        return self.page.locator(f"[response-identifier=RESPONSE_{part['name'][-1]}{place}]")

    def read_options(self, part, solution):
        """The record has a written answer. Find it among the options, by what they say."""
        texts = self.field(part).locator("qti-simple-choice").evaluate_all(OPTIONS)
        if part["kind"] == "construct":
            rights = [", ".join(re.findall(r"[\d/]+", text)) == part["answer"] for text in texts]
        else:
            words = re.sub(r"\\\(.*?\\\)", "", html.fromstring(solution).text_content())
            rights = [squeezed(text) in squeezed(words) for text in texts]
        assert sum(rights) == 1 < len(rights)
        labels = ascii_uppercase[: len(texts)]
        part.update(answer=labels[rights.index(True)], options=[{"label": n} for n in labels])

    def answer(self, part, response):
        field = self.field(part)
        if part["kind"] == "order":
            for place, label in enumerate(response, 1):
                choices = self.field(part, place).locator("qti-inline-choice")
                choices.filter(has_text=label).dispatch_event("click")
        elif part["kind"] == "number":
            field.locator("input").fill(response)
            self.page.keyboard.press("Tab")
        else:
            ticked = self.given.get(part["name"], ())
            changed = set(response) - set(ticked)
            changed |= set(ticked) - set(response) if part["kind"] == "select" else set()
            for label in changed:
                choice = field.locator("qti-simple-choice").nth(ord(label) - ord("A"))
                choice.dispatch_event("click")
        self.given[part["name"]] = response

    def check_mark(self):
        worth = [Fraction(str(part["points"])) for part in self.parts]
        credits = [credit(part, self.given.get(part["name"], "")) for part in self.parts]
        expected = sum(points * share for points, share in zip(worth, credits, strict=True))
        marks = self.page.evaluate(SUBMIT)
        # The player rounds to three places.
        assert marks == pytest.approx([float(expected), float(sum(worth))], abs=6e-4), self.given
        # The solution would lie over the next answer.
        self.page.evaluate("item.querySelector('qti-modal-feedback').closeFeedback()")
        return expected / sum(worth)


def load_player(page, npm):
    page.add_script_tag(path=npm("@citolab/qti-components/cdn/index.global.js"))
    page.add_style_tag(path=npm("@citolab/qti-components/dist/item.css"))


@pytest.fixture(params=VERSIONS)
def play(request, page, npm, built):
    load_player(page, npm)
    return lambda quiz, language: Player(page, built(quiz, language), request.param)


@pytest.mark.parametrize(
    ("play", "quiz", "slot"),
    [
        *((version, "odd", slot) for slot, version in enumerate(VERSIONS * 2)),
        *((version, "kinds", slot) for slot in range(2) for version in VERSIONS),
    ],
    indirect=["play"],
)
def test_every_kind_of_response_gets_its_mark(play, quiz, slot):
    player = play(quiz, "en")
    question = player.questions[slot]
    player.show(question)
    assert player.check_mark() == 0
    for part in question["parts"]:
        for response in [*responses(part), right(part)]:
            player.answer(part, response)
            share = player.check_mark()
    assert share == 1


def test_ready_items_earn_their_points_part_by_part(page, npm, built):
    """Each item is played once, and the two versions take turns."""
    load_player(page, npm)
    played, versions = set(), cycle(VERSIONS)
    for quiz, language in READY:
        for question in Player(page, built(quiz, language), "qti30").questions:
            if question["item"] not in played:
                played.add(question["item"])
                player = Player(page, built(quiz, language), next(versions))
                player.show(question)
                for part in question["parts"]:
                    player.answer(part, right(part))
                    share = player.check_mark()
                assert share == 1, question["item"]


def test_a_figure_loads_and_that_of_the_solution_waits_for_the_answer(play, page):
    player = play("kinds", "ko")
    player.show(player.questions[0])
    asked, solved = page.locator("img").all()
    assert asked.evaluate("image => image.decode().then(() => image.naturalWidth)") > 300
    assert asked.is_visible() and not solved.is_visible()
    player.answer(player.parts[1], ("A",))
    page.evaluate(SUBMIT)
    solved.wait_for(state="visible")


@pytest.mark.parametrize("play", ["qti30"], indirect=True)
def test_an_option_with_maths_reads_as_one_line(play, page):
    player = play("odd", "en")
    player.show(player.questions[0])
    formula = page.locator("qti-simple-choice math")
    # As a flex item it would be a block, and the words around it would lose their spaces.
    assert formula.evaluate("each => getComputedStyle(each).display") == "math"


def test_a_numeric_box_flags_what_it_cannot_read(play, page):
    player = play("odd", "en")
    player.show(player.questions[0])
    flagged = []
    for response in ("-0.375", "-.375", "2", "", "-3/8", "-0,375", "37.5%", "−0.375", " "):
        player.answer(player.parts[1], response)
        flagged += [response] * page.locator("input:invalid").count()
    assert flagged == ["-3/8", "-0,375", "37.5%", "−0.375", " "]


def test_text_stays_text_and_the_solution_waits_for_the_answer(play, page):
    player = play("odd", "ko")
    player.show(player.questions[0])
    body = page.locator("qti-item-body").inner_text()
    assert "Pay $500 if a < b & c, or } # ]]> and <b>." in body
    assert player.questions[0]["id"] in body
    solution = page.get_by_text("Worked ]]> & out.")
    player.answer(player.parts[0], "0")
    assert solution.count() == 1 and not solution.is_visible()
    page.evaluate(SUBMIT)
    solution.wait_for(state="visible")
