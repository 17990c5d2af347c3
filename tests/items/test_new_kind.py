"""A kind of answer is one module. This one is a toy: the two ends of an interval."""

import base64
import json
import re
import zlib
from dataclasses import dataclass
from fractions import Fraction

import pytest

import fairquiz
from fairquiz.answers import Input, Key, Mark, UnreadableError
from fairquiz.answers.kinds import RIGHT, wrong
from fairquiz.api.drill import Drill
from fairquiz.errors import InputError
from fairquiz.items.kinds import KINDS
from fairquiz.items.kinds.rule import Rule, Solved
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.scope import plain
from fairquiz.marking.editions import RecordedEdition
from support import edited, pages, questions_of, record, write


@dataclass(frozen=True)
class IntervalKey(Key):
    kind = "interval"
    input = Input("cells", ("low", "high"))

    ends: tuple[int, int]

    def parse(self, response):
        if not (found := re.fullmatch(r"(\d+)(?: to |[,;] ?)(\d+)", response)):
            raise UnreadableError("not two whole numbers")
        return tuple(map(int, found.groups()))

    def grade(self, response):
        right = sum(a == b for a, b in zip(response, self.ends, strict=True))
        return [wrong(), Mark(Fraction(1, 2), "partly right"), RIGHT][right]

    @property
    def answer(self):
        return "{} to {}".format(*self.ends)


@dataclass(frozen=True)
class IntervalRule(Rule):
    kind = IntervalKey.kind
    input = IntervalKey.input
    required = ("low", "high")

    low: Expression
    high: Expression

    @classmethod
    def read(cls, common, fields, reader):
        return cls(*common, reader.expression(fields["low"]), reader.expression(fields["high"]))

    def _ends(self, scope):
        return int(plain(self.low(scope))), int(plain(self.high(scope)))

    def solve(self, scope, labels, tolerance):
        return Solved(IntervalKey(self._ends(scope)), [])

    @classmethod
    def recorded_key(cls, recorded):
        return IntervalKey(tuple(map(int, recorded.answer.split(" to "))))

    def draw_options(self, scope, rng, tolerance):
        low, high = self._ends(scope)
        return tuple(rng.shuffled(f"{a} to {b}" for a in (low, low + 1) for b in (high, high + 1)))


ITEM = """\
id: reach
topic: arithmetic
title: An interval
draw:
  middle: between(20, 90)
  reach: between(2, 9)
text: Take the numbers within {{ reach }} of {{ middle }}.
parts:
  - {kind: interval, ask: 'Where do they start and end?', low: middle - reach, high: middle + reach}
solution: Subtract {{ reach }}, and add it.
"""


@pytest.fixture
def item(tmp_path, monkeypatch):
    monkeypatch.setitem(KINDS, IntervalRule.kind, IntervalRule)
    return write(tmp_path / "reach.yaml", ITEM)


def build(item, *formats, **options):
    quiz = write(item.with_name("quiz.yaml"), "seed: s\nquestions: [reach.yaml]\n")
    return fairquiz.build(quiz, out=item.with_name("out"), formats=formats, **options)


def ends(text):
    """The right answer, from what the student reads."""
    reach, middle = map(int, re.search(r"within\D+(\d+)\D+(\d+)", text).groups())
    return middle - reach, middle + reach


def test_it_passes_check(item):
    (verdict,) = fairquiz.check([item], draws=5)
    assert (verdict.fault, verdict.draws) == (None, 15)


def test_it_is_printed_and_recorded(item, tmp_path):
    build(item, "pdf", "html", "json", spare=1)
    out = tmp_path / "out"
    (question,) = record(out)["questions"]
    answer = "{} to {}".format(*ends(question["stem"]))
    assert (question["parts"][0]["kind"], question["parts"][0]["answer"]) == ("interval", answer)
    printed = [" ".join(pages(path)) for path in out.rglob("*.pdf")]
    pages_of_html = [path.read_text("utf-8") for path in out.rglob("*.html")]
    for texts in (printed, pages_of_html):
        assert any(answer in text for text in texts)
        assert any("start and end?" in text and answer not in text for text in texts)


def test_moodle_asks_it_as_a_choice(item, tmp_path):
    build(item, "moodle", variants=3)
    questions = (tmp_path / "out/moodle.xml").read_text("utf-8").split('"multichoice"')[1:]
    assert len(questions) == 3
    for question in questions:
        right = re.findall(r'<answer fraction="100".*?(\d+) to (\d+)', question, re.DOTALL)
        assert [tuple(map(int, each)) for each in right] == [ends(question)]


def test_the_offline_drill_asks_it_as_a_choice(item, tmp_path):
    build(item, "drill", variants=1)
    page = (tmp_path / "out/drill.html").read_text("utf-8")
    packed = json.loads(re.search(r'"batches": ?\[\[1, ?(".*?")', page)[1])
    (variant,) = json.loads(zlib.decompress(base64.b64decode(packed)))
    (part,), (marking,) = variant["parts"], variant["markings"]
    assert part["shape"] == "one"
    stem = re.sub("<.*?>", "", variant["stem"])
    assert dict(part["options"])[marking["right"]] == "{} to {}".format(*ends(stem))


def test_the_drill_marks_it(item, tmp_path):
    round = Drill([item], file=tmp_path / "progress").next()
    drawn = round.question.scope
    low = drawn["middle"] - drawn["reach"]
    assert round.answer(f"{low}; 0").mark.credit == Fraction(1, 2)


def test_a_rebuild_keeps_its_papers_and_corrects_its_keys(item, tmp_path):
    write(item, edited(ITEM, "middle + reach", "middle + 2 * reach"))
    build(item, "json", spare=2)
    papers = record(tmp_path / "out")["papers"]
    write(item, ITEM)
    assert "The key of part 1a changed in 2 of 2 variants." in build(item, "json", spare=2).notes
    assert record(tmp_path / "out")["papers"] == papers


@pytest.mark.parametrize("on_record", [True, False], ids=["from the record", "solved again"])
def test_grade_marks_it(item, tmp_path, monkeypatch, on_record):
    if not on_record:
        monkeypatch.delattr(IntervalRule, "recorded_key")
    build(item, "json", spare=4)
    data, rows = record(tmp_path / "out"), ["code,1a"]
    forms = ["{} to {}", "{} to 0", "{1} to {0}", "wide"]
    for paper, form in zip(data["papers"], forms, strict=True):
        (question,) = questions_of(data, paper)
        rows.append(f"{paper['code']},{form.format(*ends(question['stem']))}")
    graded = fairquiz.grade(tmp_path / "out", [write(tmp_path / "typed.csv", "\n".join(rows))])
    points = {result.code: result.parts[0].points for result in graded.marks.results}
    assert [points[paper["code"]] for paper in data["papers"]] == [1, Fraction(1, 2), 0, None]


def test_an_unknown_kind_is_an_error_in_an_item_and_in_a_record(item, tmp_path, monkeypatch):
    build(item, "json", spare=1)
    monkeypatch.delitem(KINDS, "interval")
    with pytest.raises(InputError, match="unknown kind 'interval'"):
        RecordedEdition(tmp_path / "out")
    (verdict,) = fairquiz.check([write(tmp_path / "other.yaml", ITEM)])
    assert "unknown kind 'interval'" in verdict.fault
