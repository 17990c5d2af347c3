"""Without a seed, a build keeps clear of the builds beside it."""

import pytest

import fairquiz
from fairquiz.api.reprint import reprint
from support import build_json, record, write

ITEM = """\
id: sixty
topic: metrics
title: Sixty
draw: {n: 'between(1, 60)'}
text: Take {{ n }}.
parts: [{ask: Double it., answer: 2 * n}]
solution: Add.
"""


@pytest.fixture
def build(tmp_path):
    write(tmp_path / "sixty.yaml", ITEM)
    quiz = write(tmp_path / "q.yaml", "questions: [sixty]")

    def build(name, **options):
        out = tmp_path / "output" / name
        notes = build_json(quiz, out, **options)[1]
        return {each["parameters"]["n"] for each in record(out)["questions"]}, notes

    return build


def drill(tmp_path, variants):
    out = tmp_path / "output/drill"
    built = fairquiz.build(tmp_path / "q.yaml", out=out, formats=["drill"], variants=variants)
    return {each["parameters"]["n"] for each in record(out)["questions"]}, " ".join(built.notes)


def test_papers_pools_and_drills_share_nothing_while_variants_last(build, tmp_path):
    (tmp_path / "output/other").mkdir(parents=True)
    write(tmp_path / "output/other/quiz.json", "another program's file")
    papers, pool = build("monday", students=20)[0], build("lms", variants=20)[0]
    drilled, notes = drill(tmp_path, 20)
    assert (papers | pool | drilled, notes) == (set(range(1, 61)), "")


def test_a_drilled_variant_is_the_last_that_a_paper_gets(build, tmp_path):
    drilled = drill(tmp_path, 20)[0]
    build("monday", students=40)
    papers, notes = build("tuesday", students=40)
    assert papers.isdisjoint(drilled)
    assert "ran out" not in notes
    assert "a drill and graded work share" in build("wednesday", students=41)[1]


def test_with_a_seed_the_builds_beside_change_nothing(build):
    assert build("monday", students=20, seed="s") == build("tuesday", students=20, seed="s")


def test_a_reissue_from_the_record_keeps_clear_too(build, tmp_path):
    others = build("monday", students=57)[0] | build("tuesday", students=2)[0]
    folder = tmp_path / "output/tuesday"
    reprint(folder, record(folder)["papers"][0]["code"], "reissue")
    issued = {each["parameters"]["n"] for each in record(folder)["questions"]}
    assert issued | others == set(range(1, 61))
