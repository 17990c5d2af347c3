"""Each kind of fault is planted in a sound item, and `check` must catch it."""

import re
import shlex
from fractions import Fraction

import pytest

import fairquiz
from fairquiz.answers import NumberKey
from support import edited, run, write

SOUND = """\
id: sound
topic: arithmetic
title: A sound item
draw:
  a: between(10, 49)
  b: between(10, 49)
require: a != b
text: Take {{ a }} and {{ b }}.
parts:
  - name: total
    ask: What is their sum?
    answer: a + b
    mistakes:
      gap-reversed: a - b
  - ask: Which is larger?
    options:
      first: {text: '{{ a }}', right: a > b}
      second: {text: '{{ b }}', right: a < b}
solution: The sum is {{ working(total) }}.
"""

UNSEEN = """\
id: unseen
topic: selection
title: A hidden cell
draw:
  t: replace(table(40), FN, 0)
let:
  found: bounds(TPR, observation(t, Table(1, 1, 0, 1)))
text: '{{ confusion(t) }}'
parts:
  - {ask: 'TPR?', answer: found.value if t.tp < 5 else t.tp, may_be: not identifiable}
solution: '{{ confusion(found.witnesses[0]) }} {{ confusion(found.witnesses[1]) }}'
"""


def checked(tmp_path, text, *pairs):
    (verdict,) = fairquiz.check([write(tmp_path / "item.yaml", edited(text, *pairs))], draws=20)
    return verdict


def fault(tmp_path, text, *pairs):
    return checked(tmp_path, text, *pairs).fault


@pytest.mark.parametrize("text", [SOUND, UNSEEN], ids=["sound", "unseen"])
def test_a_sound_item_passes(tmp_path, text):
    verdict = checked(tmp_path, text)
    assert (verdict.fault, verdict.advice) == (None, ())


@pytest.mark.parametrize(
    ("pairs", "line", "message"),
    [
        (("Take", "Take க"), 8, "no font has"),
        (("Take", r"Take \alpha"), 8, "printed as it is"),
        (("Take", "Take $ x $"), 8, "printed as it is"),
        (("The sum is", "합은(는)"), 19, "printed as it is"),
        (("Take", "Take " * 1500), 8, "overflows a page"),
        (("Take", "$" + "1000 + " * 60 + "1$"), 8, "too wide"),
        (("The sum is", "It is {{ [1, 2][a - 10] }}"), 19, "has no entry"),
        (("a - b", "b + a"), 14, "value of the key"),
        (("a - b", "a + b + 0.0015"), 14, "value of the key"),
        (("a - b", "a - b\n      complement: a - b + 0.001"), 15, "another mistake"),
        (("'{{ a }}'", "'1/2'", "'{{ b }}'", "'0.5'"), 15, "have one value"),
        (("'{{ a }}'", r"'$\frac{2}{4}$'", "'{{ b }}'", "'50%'"), 15, "have one value"),
        (("a < b", "a < b or a > 45"), 15, "exactly one right option"),
        (("text: Take", "cases:\n  x: {}\n  y: {require: a > 99}\ntext: Take"), 10, "no draw"),
        (("10, 49)\nrequire", "10, 13)\n  c: between(1, 99)\nrequire"), 9, "look the same"),
    ],
)
def test_a_planted_fault_is_caught_at_its_line(tmp_path, pairs, line, message):
    assert re.search(rf"item\.yaml, line {line}: .*{message}", fault(tmp_path, SOUND, *pairs))


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        (("Take", "Take {% if a == 17 %}" + "word " * 1500 + "{% endif %}"), "overflows a page"),
        (("Take", "Take {% if a == 17 %}$" + "1000 + " * 60 + "1${% endif %}"), "too wide"),
        (("The sum", "It {% if a == 17 %}$" + "1000 + " * 60 + "1${% endif %}"), "too wide"),
    ],
    ids=["tall", "wide", "wide solution"],
)
def test_a_fault_of_a_rare_draw_is_caught(tmp_path, pairs, message):
    found = fault(tmp_path, SOUND, *pairs)
    assert message in found
    assert int(re.search(r"--seed (\d+)", found)[1]) > 1


def test_a_rare_key_too_small_for_an_lms_gets_advice(tmp_path):
    lone = SOUND[: SOUND.index("    mistakes:")] + "solution: So."
    verdict = checked(tmp_path, lone, "a + b", "1 / (20000 if a == 17 else 9000)")
    assert re.search(r"Canvas.*\[lms\]", "\n".join(verdict.advice))


def test_the_verdict_does_not_depend_on_the_cores(tmp_path, monkeypatch):
    from fairquiz.system import workers

    verdicts = []
    for count in (1, 2):
        monkeypatch.setattr(workers, "cores", lambda count=count: count)
        verdicts.append(checked(tmp_path, ESSAY, "a != b", "a < b"))
    assert verdicts[0] == verdicts[1]
    assert verdicts[0].advice


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        (("found.value", "NOT_IDENTIFIABLE"), "without witnesses"),
        (("witnesses[1]", "witnesses[0]"), "does not draw both witnesses"),
    ],
)
def test_not_identifiable_needs_its_witnesses(tmp_path, pairs, message):
    assert message in fault(tmp_path, UNSEEN, *pairs)


def test_witnesses_that_do_not_fit_are_no_proof(tmp_path, monkeypatch):
    from fairquiz.core import Observation, Table

    corners = [Table(1, 1, 1, 1), Table(1, 1, 2, 1)]
    monkeypatch.setattr(Observation, "corners", lambda self: corners)
    assert "without witnesses" in fault(tmp_path, UNSEEN)


@pytest.mark.parametrize(("reach", "message"), [(1000, "known mistake earns"), (0, "key does not")])
def test_a_fault_in_the_marking_is_caught(tmp_path, monkeypatch, reach, message):
    monkeypatch.setattr(NumberKey, "reach", lambda key, value: Fraction(reach))
    assert message in fault(tmp_path, SOUND, "a + b", "(a + b) / 3", "a - b", "(a - b) / 3")


def test_a_failure_exits_1_with_a_command_that_shows_it(tmp_path):
    write(tmp_path / "sound.yaml", SOUND)
    write(tmp_path / "rare.yaml", edited(SOUND, "Take", r"Take {{ '\\alpha' if a > 45 }}"))
    write(tmp_path / "quiz.yaml", "questions: [sound]")
    done = run("check", ".", "--draws", 20, cwd=tmp_path)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "1 of 2 items passed.")
    assert re.search(r"sound\.yaml +1 +60 +en ko +300\+ +\d+%", done.stdout)
    command = re.search(r"To see it: fairquiz (.*)", done.stdout)[1]
    assert r"\alpha" in run(*shlex.split(command), cwd=tmp_path).stdout


def test_a_new_item_passes_and_can_be_previewed(tmp_path):
    assert run("new", "item", "My Test", cwd=tmp_path).returncode == 0
    assert run("check", "My Test.yaml", "--draws", 20, cwd=tmp_path).returncode == 0
    for name, start in (("a.pdf", b"%PDF"), ("a.html", b"<!DOCTYPE")):
        assert run("show", "My Test.yaml", "--out", name, cwd=tmp_path).returncode == 0
        assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("pairs", "line", "message"),
    [
        (("between(10, 49)", "between(10, 19)"), 1, "only 90 distinct variants"),
        (("a - b", "{value: a - b, when: a > 99}"), 14, "never applies"),
        (("a + b", "a / (4 * b)"), 10, "effort is uneven"),
        (("a + b", "500"), 10, "always answering 500"),
        (("a != b", "a < b"), 15, "always answering the option 'second'"),
        (
            (
                "'{{ a }}'",
                "'{{ a }} {{ \"indeed\" if a > b }}'",
                "'{{ b }}'",
                "'{{ b }} {{ \"indeed\" if a < b }}'",
            ),
            15,
            "the longest option",
        ),
    ],
)
def test_a_planted_weakness_gets_advice_at_its_line(tmp_path, pairs, line, message):
    verdict = checked(tmp_path, SOUND, *pairs)
    assert verdict.fault is None
    assert re.search(rf"item\.yaml, line {line}: .*{message}", "\n".join(verdict.advice))


ESSAY = edited(
    SOUND,
    "solution:",
    "  - {kind: explain, ask: Say why., model: So., rubric: Says so.}\nsolution:",
)


def test_all_advice_is_given(tmp_path):
    pairs = ("10, 49", "10, 19", "a != b", "a < b", "answer: a + b", "answer: 500")
    advice = checked(tmp_path, ESSAY, *pairs).advice
    subjects = [re.search(r"\[(\w+)\]$", each)[1] for each in advice]
    assert subjects == ["variants", "guessing", "guessing", "options", "options", "lms"]


def test_an_essay_for_paper_fails_only_a_strict_check_unless_it_waives(tmp_path):
    def check(text, *options):
        done = run("check", write(tmp_path / "essay.yaml", text), "--draws", 20, *options)
        return done.returncode, done.stdout

    status, said = check(ESSAY)
    assert status == 0
    assert re.search("ADVICE .*\n.*Moodle.* needs a teacher", said)
    assert check(ESSAY, "--strict")[0] == 1
    status, said = check(ESSAY + "waive: {lms: For paper.}", "--strict")
    assert (status, "Moodle" in said, "waived [lms]: For paper." in said) == (0, False, True)


def test_a_waiver_that_waives_nothing_is_pointed_out(tmp_path):
    (advice,) = checked(tmp_path, SOUND + "waive:\n  effort: It is even.").advice
    assert "line 21: this waives nothing" in advice


@pytest.mark.parametrize(
    ("waiver", "message"),
    [
        ("lms", "needs a reason"),
        ("\n  lms:", "needs a reason"),
        ("{lms: true}", "needs a reason"),
        ("{overflow: It is long.}", "unknown advice 'overflow'"),
    ],
)
def test_a_waiver_needs_a_subject_and_a_reason(tmp_path, waiver, message):
    assert message in fault(tmp_path, f"{SOUND}waive: {waiver}")


def test_an_error_is_found_in_an_item_that_no_lms_takes(tmp_path):
    assert "no font has" in fault(tmp_path, ESSAY + "waive: {lms: For paper.}", "Take", "Take க")
