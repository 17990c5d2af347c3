"""A simulated class. Each week it sits a sum (2 points) and a product (3 points)."""

import fairquiz
from marking.sitting import save
from support import questions_of, record, roster, write

ITEM = """\
id: {id}
topic: {topic}
title: {id}
draw: {{a: 'between(10, 49)', b: 'between(50, 99)'}}
text: Take {{{{ a }}}} and {{{{ b }}}}.
parts:
  - {{ask: 'The {id}?', answer: a {sign} b, mistakes: {{{mistake}: a - b}}}}
solution: Work it out.
"""
FADING, LASTING = "gap-reversed", "fp-fn-swapped"
QUIZ = "title: Week {}\nquestions: [{{item: sum, points: 2}}, {{item: product, points: 3}}]\n"


def build(home, week, students, **options):
    write(home / "sum.yaml", ITEM.format(id="sum", topic="adding", sign="+", mistake=FADING))
    write(
        home / "product.yaml", ITEM.format(id="product", topic="metrics", sign="*", mistake=LASTING)
    )
    quiz, out = write(home / f"week{week}.yaml", QUIZ.format(week)), home / f"week{week}"
    options |= {"roster": roster(home, students), "seed": str(week)}
    fairquiz.build(quiz, out=out, formats=["json"], **options)
    return out


def sit(out, errs, **options):
    """`errs` has, by name, whether the sum and the product are wrong. A text is typed as it is."""
    data, rows = record(out), []
    for paper in data["papers"]:
        if (name := paper["student"]["name"]) in errs:
            (a, b), (c, d) = (map(q["parameters"].get, "ab") for q in questions_of(data, paper))
            first, second = errs[name]
            answer = first if isinstance(first, str) else a - b if first else a + b
            rows.append({"code": paper["code"], "1a": answer, "2a": c - d if second else c * d})
    fairquiz.grade(out, save(out.with_suffix(".csv"), rows), feedback=False, **options)
    return out
