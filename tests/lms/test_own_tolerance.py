"""A part's own tolerance in each LMS."""

import pytest

from lms.banks import FORMATS, build
from support import write

ITEM = """\
id: root
topic: statistics
title: A root
draw:
  a: between(2, 400)
text: Take {{ a }}.
parts:
  - ask: What is the root of a + 0.1?
    answer: sqrt(a + 0.1)
    tolerance: TOLERANCE
solution: Use a calculator.
"""


@pytest.mark.parametrize("tolerance", ["0.02", "2%"])
def test_every_box_marks_by_the_parts_tolerance(tmp_path, out, tolerance):
    write(tmp_path / "root.yaml", ITEM.replace("TOLERANCE", tolerance))
    quiz = write(tmp_path / "quiz.yaml", "seed: s\nquestions: [root.yaml]\n")
    for format, bank in build(quiz, out, FORMATS).items():
        for question, shown in bank:
            if shown.inputs[0].kind == "one":
                assert (format, tolerance) == ("brightspace", "2%")
                assert bank.says("1a", "becomes a choice")
                continue
            root = (question["parameters"]["a"] + 0.1) ** 0.5
            reach = 0.02 * root if "%" in tolerance else 0.02
            marks = [shown.mark([f"{root + n * reach:.3f}"]) for n in (-1.1, -0.9, 0, 0.9, 1.1)]
            assert marks == [0, 1, 1, 1, 0], format
