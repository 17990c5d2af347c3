"""Follow-through marks, and the feedback that tells of them."""

import pytest

import fairquiz
from marking.sitting import grade
from support import pages, record, write

# TPR is 4/5 in G0 and 1/2 in G1, so the gap is -3/10. PPV is 2/3 and 1/3.
QUIZ = """\
follow_through: {on}
language: {language}
questions:
  - item: signed-gap
    numbers: {numbers}
    parameters: {{rate: TPR, g0: 'Table(40, 20, 10, 30)', g1: 'Table(20, 40, 20, 20)'}}
"""


def sit(tmp_path, answers, on=False, language="en", **options):
    text = QUIZ.format(on=on, language=language, numbers="written")
    built = fairquiz.build(write(tmp_path / "q.yaml", text), out=tmp_path / "out", formats=["json"])
    row = {"code": built.papers[0].code} | dict(zip(["1a", "1b", "1c"], answers, strict=True))
    return grade(built.folder, [row], **options).marks.results[0]


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [
        (["0.7", "1/2", "-0.2"], "follows through"),
        (["0.7", "0.9", "1/5"], "follows through"),
        (["0.667", "0.333", "-1/3"], "follows through"),
        (["0.667", "0.333", "-0.334"], "follows through"),
        (["undefined", "1/2", "미정"], "follows through"),
        (["0.7", "1/2", "-0.3"], "right"),
        (["0.7", "1/2", "0.2"], "wrong"),
        (["4/5", "1/2", "-0.2"], "wrong"),
        (["", "1/2", "-0.2"], "wrong"),
        (["not identifiable", "1/2", "not identifiable"], "wrong"),
    ],
)
@pytest.mark.parametrize("on", [False, True])
def test_it_is_always_labelled_and_earns_only_where_the_quiz_says(tmp_path, answers, verdict, on):
    last = sit(tmp_path, answers, on).parts[2]
    assert last.verdict == verdict
    assert last.points == (verdict == "right" or (on and verdict == "follows through"))


CHAIN = """\
id: chain
topic: sums
title: A chain
draw: {a: 'between(10, 19)'}
text: Take {{ a }}.
parts:
  - {name: b, ask: Double it., answer: 2 * a}
  - {name: c, ask: Add one., answer: b + 1}
  - {ask: Add both., answer: b + c}
  - ask: Is the double over 50?
    options: {over: {text: It is, right: b > 50}, under: {text: It is not, right: b <= 50}}
solution: Count.
"""


def test_a_chain_builds_on_each_answer_as_given_and_reaches_choices(tmp_path, out):
    write(tmp_path / "chain.yaml", CHAIN)
    quiz = write(tmp_path / "q.yaml", "questions: [{item: chain, parameters: {a: 10}}]")
    code = fairquiz.build(quiz, out=out, formats=["json"]).papers[0].code
    options = record(out)["questions"][0]["parts"][3]["options"]
    over = next(option["label"] for option in options if option["value"] == "over")
    row = {"code": code, "1a": "60", "1b": "21", "1c": "81", "1d": over}
    verdicts = [part.verdict for part in grade(out, [row]).marks.results[0].parts]
    assert verdicts == ["wrong", "right", "follows through", "follows through"]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["Your answer: 2/3 — wrong", "conditions on the wrong event", "This step is sound"]),
        ("ko", ["제출한 답: 2/3 — 오답", "조건을 거꾸로 잡은 값", "이 단계의 계산은 맞습니다"]),
    ],
)
def test_feedback_has_the_answer_the_mark_the_mistake_and_the_key(tmp_path, language, words):
    sit(tmp_path, ["2/3", "1/2", "-1/6"], language=language, feedback=True)
    (path,) = tmp_path.glob("out/marks/feedback/*.pdf")
    text = " ".join(pages(path))
    for each in [*words, "1 / 3", "0 / 1", "−3/10"]:
        assert each in text
