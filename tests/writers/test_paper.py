"""The document of a paper."""

import pytest

import fairquiz
from fairquiz.marking.editions import RecordedEdition
from fairquiz.quizzes.paper import paper_document
from support import record


@pytest.fixture
def edition(out):
    fairquiz.build("week1", out=out, seed="a")
    return RecordedEdition(out).reopened


def test_an_unsolved_document_has_a_box_for_each_part_and_no_key(edition, out):
    parts = [part for question in record(out)["questions"] for part in question["parts"]]
    document = paper_document(edition, edition.papers[0])
    assert [part.box.part for part in document.parts] == [part["name"] for part in parts]
    assert not any(part.answer for part in document.parts)
    assert not any(question.solution for question in document.questions)
    assert all(part.answer for part in paper_document(edition, edition.papers[0], True).parts)
