"""Each row of the table of outputs has its wording."""

import re

import pytest

from fairquiz import writers
from fairquiz.messages import worded


@pytest.mark.parametrize("output", writers.ALL, ids=lambda output: output.name)
def test_an_output_has_a_purpose_and_for_an_lms_its_steps(output):
    assert re.search("[가-힣]", worded(output.purpose, "ko", "page"))
    for_lms = output.source == "banks" or output.name == "scorm.zip"
    for interface in ("command", "page"):
        steps = worded(output.import_steps, "ko", interface)
        assert re.search("[가-힣]", steps) if for_lms else steps == ""
