"""The offline drill, opened from a file; and the same page in an LMS."""

import json
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from shutil import copy
from threading import Thread
from zipfile import ZipFile

import pytest
from lxml import etree

import fairquiz
from browser.drills import DESKTOP, PHONE, Student
from support import KINDS, SHARED, edited, write

MARKUP = "</script><img src=x onerror=alert(1)> &amp; <!--"
SEVENTHS = """\
id: first
topic: arithmetic
title: first
draw: {a: 'between(10, 99)'}
require: not whole(a / 7)
text: Take {{ a }}.
parts:
  - ask: What is a seventh of it?
    answer: a / 7
    mistakes:
      complement: {value: 1 - a / 7, feedback: That is the rest.}
solution: |
  Divide.

  It is {{ a / 7 }}.
"""
WORDS = f"""\
id: words
topic: odd
title: '{MARKUP}'
draw: {{a: 'between(10, 99)'}}
text: 'Take {{{{ a }}}} and \\</script>\\<img src=x>.'
parts:
  - {{kind: explain, ask: 'Why?', model: Because., rubric: [Says why.]}}
solution: So.
"""
QUIZZES = {
    "sevenths": "questions: [first, second, third]",
    "words": f"title: '{MARKUP}'\nquestions: [words]",
    "kinds": "questions: [kinds, odd]",
}
SCHEMAS = SHARED / "lms/schemas/scorm12"


@pytest.fixture(scope="module")
def folder_of(tmp_path_factory):
    @cache
    def build(name, language="en"):
        folder = tmp_path_factory.mktemp(name)
        for id in ("first", "second", "third"):
            write(folder / f"{id}.yaml", edited(SEVENTHS, "first", id))
        write(folder / "kinds.yaml", KINDS)
        write(folder / "words.yaml", WORDS)
        copy(Path(__file__).with_name("odd.yaml"), folder)
        quiz = write(folder / "quiz.yaml", QUIZZES[name])
        options = {"variants": 3, "language": language, "seed": "a-secret-seed"}
        fairquiz.build(quiz, formats=["drill", "scorm"], out=folder / "out", **options)
        return folder / "out"

    return build


@pytest.fixture
def opened(open_tab, folder_of):
    def open_(name="sevenths", language="en", script="", **options):
        address = (folder_of(name, language) / "drill.html").as_uri()
        tab = open_tab(address, offline=True, **options)
        tab.add_init_script(script)
        tab.goto(address)
        return Student(tab)

    return open_


def solve(student):
    student.write(f"{student.numbers()[0]}/7")


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_each_answer_gets_its_verdict_and_survives_a_reload(opened, screen):
    student = opened(**screen)
    student.write("1.2.3")
    assert "could not be read" in student.text("#error")
    assert (student.count(".outcome"), student.standings()[0]) == (0, "new")
    seen = []
    for response, verdict, diagnosed in [
        (lambda a: "1000", "Not right.", False),
        (lambda a: f"{7 - a}/7", "Not right.", True),
        (lambda a: f"{a / 7:.1f}", "Close, but too coarse.", False),
        (lambda a: f"{a / 7:.3f}", "Right.", False),
    ]:
        if seen:
            student.click("#another")
            student.sees_focus_on("#title")
        seen += student.numbers()
        student.write(response(seen[-1]))
        student.sees_focus_on(".outcome")
        assert student.text(".verdict") == verdict
        assert ("That is the rest." in student.text(".outcome")) == diagnosed
    assert len(set(seen[:3])) == 3
    before = student.text("#question")
    student.reload()
    assert (student.text("#question"), student.standings()) == (before, ["learned", "new", "new"])
    student.reset()
    student.reload()
    assert (student.count(".outcome"), student.standings()) == (0, ["new"] * 3)


def test_unsent_typing_outlasts_a_reload_and_stays_with_its_question(opened):
    student = opened()
    student.page.fill("#parts [name]", "12/")
    student.reload()
    assert student.page.input_value("#parts [name]") == "12/"
    student.click("text=Skip")
    student.reload()
    assert student.page.input_value("#parts [name]") == ""


def test_hints_come_one_at_a_time_keep_the_typing_and_earn_no_learned_mark(opened):
    student = opened(**PHONE)
    student.page.fill("input", str(student.numbers()[0]))
    student.click("#hint")
    assert student.text("#steps .text") == "Divide."
    student.click("#hint")
    student.sees_focus_on("#steps .text > div")
    assert student.page.is_disabled("#hint")
    student.page.tap("[aria-label='Fraction bar']")
    student.press("7", "Enter")
    assert (student.text(".verdict"), student.standings()[0]) == ("Right.", "to repeat")


def test_by_keyboard_alone_a_missed_question_comes_back_before_a_new_one(opened):
    student = opened()
    student.press("Tab", "0", "Enter")
    student.press("Tab", "Enter")
    assert student.text("#title") == "second"
    student.press("Tab", *f"{student.numbers()[0]}/7", "Enter")
    student.press("Tab", "Enter")
    assert student.text("#title") == "first"
    assert student.standings() == ["to repeat", "learned", "new"]


def test_the_page_works_and_says_so_where_storage_is_refused(opened):
    student = opened(script="Object.defineProperty(window, 'localStorage', {get() {throw 1}})")
    solve(student)
    student.click("#next")
    assert student.standings() == ["learned", "new", "new"]
    assert "not keeping your progress" in student.text("#notice")


def test_garbage_in_storage_is_a_fresh_start(opened):
    student = opened()
    sound = {"turn": 1, "slots": [[0, 0, 0]] * 3}
    round = {"slot": 0, "number": 0, "responses": [], "hints": 0}
    faults = [{"number": 99}, {"responses": ["1", "2"]}, {"responses": [1]}, {"hints": "x"}]
    states = [sound | {"slots": slots} for slots in ("abc", [[9, 0, 0]] * 3, [[3, 0, 0]])]
    states += [sound | {"round": round | fault} for fault in faults]
    for text in ["{", *map(json.dumps, states)]:
        student.page.evaluate("(text) => localStorage.setItem(localStorage.key(0), text)", text)
        student.reload()
        assert (student.standings(), student.page.is_enabled("#hint")) == (["new"] * 3, True), text


def test_two_tabs_keep_each_others_marks(opened):
    one = opened()
    tab = one.page.context.new_page()
    tab.goto(one.page.url)
    two = Student(tab)
    two.click("text=Skip")
    solve(two)
    solve(one)
    two.reload()
    assert two.standings() == ["learned", "learned", "new"]


def test_text_that_looks_like_markup_stays_text(opened):
    student = opened("words", **PHONE)
    student.write(MARKUP + "x" * 80)
    assert student.text("h1") == student.text("#title") == student.text("li span") == MARKUP
    assert "</script><img src=x>" in student.text("#stem")
    assert MARKUP in student.text(".outcome")
    assert student.text(".verdict").startswith("Compare yours")
    assert not student.count("img")
    assert not student.scrolls_sideways()


@pytest.mark.parametrize(("language", "screen"), [("en", DESKTOP), ("ko", PHONE)])
def test_every_kind_of_part_can_be_answered_fits_and_is_accessible(opened, axe, language, screen):
    student = opened("kinds", language, **screen)
    student.click("summary")
    for parts, scheme in ((3, "dark"), (5, "light")):
        student.page.emulate_media(color_scheme=scheme)
        for answered in range(parts):
            assert (student.count(".outcome"), student.scrolls_sideways()) == (answered, False)
            if answered == 0 and (language, scheme) in (("en", "dark"), ("ko", "light")):
                student.click("#parts .main")
                assert student.text("#error")
                assert axe(student.page) == []
            student.guess()
        assert not student.scrolls_sideways()
        if (language, scheme) in (("ko", "dark"), ("en", "light")):
            assert axe(student.page) == []
        student.click("#next")


@pytest.fixture
def lms(folder_of, npm, tmp_path):
    """The address of a course that runs the package on scorm-again."""
    with ZipFile(folder_of("sevenths") / "scorm.zip") as package:
        package.extractall(tmp_path)
    copy(npm("scorm-again/dist/scorm12.min.js"), tmp_path)
    write(tmp_path / "course.html", '<script src="scorm12.min.js"></script><iframe></iframe>')
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


LAUNCH = """(kept) => {
  const runtime = (window.runtime = new Scorm12API({logLevel: 5}));
  runtime.loadFromJSON({cmi: kept});
  window.errors ??= [];
  window.API = new Proxy({}, {get: (_, name) => (...values) => {
    const result = runtime[name](...values), code = runtime.LMSGetLastError();
    if (code !== "0") errors.push([name, ...values, code]);
    return result;
  }});
  const frame = Object.assign(document.querySelector("iframe"), {height: 700, src: "index.html"});
  return new Promise((loaded) => (frame.onload = () => loaded()));
}"""
LEAVE = """async () => {
  const frame = Object.assign(document.querySelector("iframe"), {src: "about:blank"});
  await new Promise((loaded) => (frame.onload = loaded));
  return [runtime.isTerminated(), runtime.renderCMIToJSONObject().cmi];
}"""


def test_an_lms_gets_the_score_and_resumes_the_drill(open_tab, lms):
    course = open_tab(lms)
    course.goto(f"{lms}course.html")
    course.evaluate(LAUNCH, {})
    student = Student(course.frames[1])
    solve(student)
    student.click("#next")
    student.write("미정")
    before = student.text("#question")
    finished, cmi = course.evaluate(LEAVE)
    core = cmi["core"]
    assert (finished, core["lesson_status"], core["exit"]) == (True, "incomplete", "suspend")
    assert core["score"] == {"raw": "33", "min": "0", "max": "100"}
    assert [each["result"] for each in cmi["interactions"].values()] == ["correct", "wrong"]

    kept = {"suspend_data": cmi["suspend_data"], "core": {"score": core["score"]}}
    course.evaluate(LAUNCH, kept)
    student.wait()
    assert student.text("#question") == before
    for move in ("#another", "#next"):
        student.click(move)
        solve(student)
    # More practice never costs marks.
    student.click("#next")
    student.write("0")
    core = course.evaluate(LEAVE)[1]["core"]
    assert (core["score"]["raw"], core["lesson_status"]) == ("100", "completed")
    assert course.evaluate("[errors, localStorage.length]") == [[], 0]


@pytest.mark.skipif(not SCHEMAS.exists(), reason="the SCORM schemas are not at hand")
def test_the_manifest_is_valid_and_lists_the_page(folder_of):
    names = ("imscp_rootv1p1p2", "adlcp_rootv1p2")
    paths = [SCHEMAS / f"{name}.xsd" for name in names]
    imports = "".join(
        f'<import namespace="{etree.parse(path).getroot().get("targetNamespace")}" '
        f'schemaLocation="{path.as_uri()}"/>'
        for path in paths
    )
    both = f'<schema xmlns="http://www.w3.org/2001/XMLSchema">{imports}</schema>'
    with ZipFile(folder_of("words") / "scorm.zip") as package:
        manifest = etree.fromstring(package.read("imsmanifest.xml"))
        assert package.namelist() == ["imsmanifest.xml", *manifest.xpath("//*[not(*)]/@href")]
    etree.XMLSchema(etree.fromstring(both)).assertValid(manifest)
    assert manifest.findtext(".//{*}title") == MARKUP
