"""The offline page reads and marks as Python does."""

import ast
import json
from fractions import Fraction
from itertools import combinations, permutations, product
from random import Random

import pytest

import fairquiz
from fairquiz.answers import NumberKey, UnreadableError
from fairquiz.answers.parse import read_number
from fairquiz.api.drill import Drill
from fairquiz.document.numerals import rounded
from fairquiz.document.web import to_web
from fairquiz.items import bank
from fairquiz.writers.drill import look_ups
from support import KINDS, ROOT, write

PIECES = [
    *"0123456789" * 3,
    *"..,,//%-+  −–=≈e½²٣５．，％／⁄\t\u00a0\u3000①",
    *["000", ",000", "1,234", "Undefined", "not ", "identifiable", "미정", "constructor"],
]
TERMS = [
    *["7/15", "14/30", "0.467", "0.47", "0.46", "0.5", "46.7%", "47 %p", "0", "0/0", "3", "10"],
    *["-0.1", "1,500", "10 1/2", "1½", "2.9e-4", "2.9×10⁻⁴", "(14+16)", "(0.467)", "0.5²"],
    *[r"\frac{7}{15}", "46명", "약 0.467", "undefined", "(no point)", "TPR", "μ₊", "답", "q₁"],
]
JOINTS = [*["=", " = ", " ≈ "] * 3, *"+-*/^ :~", "", " - ", " is ", "은 ", " or ", "입니다", "."]
SMALL = """\
id: small
topic: t
title: Small keys, and a mass in thirds
draw: {a: 'between(21, 29)'}
text: Take {{ a }}.
parts:
  - {ask: Small, answer: a / 100000}
  - {ask: Smaller, answer: -a / 7000000}
  - {ask: A mass, answer: 100 / 3, measure: mass}
solution: So.
"""


@pytest.fixture
def run(page, quiz, out):
    """Maps a function over cases in a built page. As JSON text, which is far quicker."""
    fairquiz.build(quiz, formats=["drill"], variants=1, out=out)
    page.goto((out / "drill.html").as_uri())
    script = "(cases) => JSON.stringify(JSON.parse(cases).map(%s))"
    return lambda function, cases: json.loads(page.evaluate(script % function, json.dumps(cases)))


def read(response, thousands):
    try:
        number = read_number(response, thousands)
    except UnreadableError:
        return None
    return number if isinstance(number.value, Fraction) else number.value.value


def test_the_page_reads_numbers_as_python_does(run):
    trees = [ast.parse(path.read_bytes()) for path in (ROOT / "tests/answers").glob("*.py")]
    values = [getattr(node, "value", None) for tree in trees for node in ast.walk(tree)]
    texts = [each for each in values if isinstance(each, str)]
    assert "０．４６７" in texts
    random = Random(1)
    texts += ["".join(random.choices(PIECES, k=random.randint(1, 7))) for _ in range(3000)]
    for _ in range(3000):
        links = [random.choice(JOINTS) + random.choice(TERMS) for _ in range(random.randint(1, 3))]
        texts.append(random.choice(TERMS) + "".join(links))
    cases = list(product([*texts, "9" * 200, "9" * 201], [False, True]))
    found = run(
        """([text, thousands]) => {
          const number = readNumber(text, thousands, pool.grammar);
          if (!number || number.word) return number && number.word;
          return [`${number.top}/${number.bottom}`, number.places, !!number.percent];
        }""",
        cases,
    )
    for case, got in zip(cases, found, strict=True):
        assert ((Fraction(got[0]), *got[1:]) if isinstance(got, list) else got) == read(*case), case


def responses(part):
    key, labels = part.key, sorted(part.options)
    if isinstance(key, NumberKey):
        yield from ("undefined", "미식별", "0", "1", "1,000", "x", "")
        for value in (each for each in (key.value, *key.mistakes) if isinstance(each, Fraction)):
            yield from (rounded(value, places) for places in range(6))
            yield from (f"{rounded(100 * value, 0)}%", f"{round(value):,}", str(-value))
            yield from (rounded(100 * value, places) for places in range(3))
            yield from (rounded(value, 3).replace(".", ","), f"{rounded(10_000 * value, 1)}%")
            yield f"{1000 * value.numerator:,}/{1000 * value.denominator:,}"
            for side, nudge in product((-1, 0, 1), repeat=2):
                yield str(value + side * key.tolerance + Fraction(nudge, 10**20))
    elif key.kind == "order":
        yield from map(", ".join, [*permutations(labels), labels[:1] * len(labels)])
    elif key.kind == "select":
        for size in range(len(labels) + 1):
            yield from map(", ".join, combinations(labels, size))
    else:
        yield from [*labels, ""]


def marked(question, index, response):
    try:
        verdict = question.parts[index].key.mark(response).verdict
    except UnreadableError:
        return None
    said = () if verdict in ("right", "blank") else question.diagnosis(index, response)
    return verdict, sorted(to_web(said).replace("\n", "").split("<p>"))


def test_the_page_marks_variants_of_every_item_as_python_does(run, tmp_path):
    parts = []
    own = [write(tmp_path / "kinds.yaml", KINDS), write(tmp_path / "written.yaml", SMALL)]
    for item in [*bank.items(), *own]:
        drill = Drill([item], seed="marking")
        for question in (drill.next().question for _ in range(2)):
            # The page has a choice in the place of a construct part.
            parts += [(question, at, p) for at, p in enumerate(question.parts)]
    parts = [(q, at, part) for q, at, part in parts if part.key.kind != "construct"]
    cases = [(p.key.input.shape, look_ups(q, at), list(responses(p))) for q, at, p in parts]
    found = run("([shape, key, all]) => all.map((each) => lookUp(shape, key, each, pool))", cases)
    verdicts = set()
    for (question, at, _), (*_, tried), outcomes in zip(parts, cases, found, strict=True):
        for response, got in zip(tried, outcomes, strict=True):
            verdicts.add(got and got["verdict"])
            own = got and (got["verdict"], sorted(got["feedback"].replace("\n", "").split("<p>")))
            assert own == marked(question, at, response), (question.slot.item.id, at, response)
    assert verdicts >= {
        "right",
        "partly right",
        "wrong",
        "too coarse",
        "no percent sign",
        "blank",
        None,
    }
