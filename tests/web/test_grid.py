"""A box typed in the grid is a decision on that part, and on nothing else."""

import pytest

from fairquiz.web.app import make_app
from fairquiz.web.site import Site
from marking.sitting import grade, marks, sums
from support import CLASS, roster


@pytest.fixture
def rows(quiz, out, tmp_path):
    return sums(quiz, out, roster=roster(tmp_path, CLASS))


@pytest.fixture
def typed(rows, out, tmp_path):
    """Types into the first row, and gives that row of marks.csv."""
    client = make_app(Site(frozenset(["localhost"]), tmp_path, None, "t")).test_client()
    client.get("/?token=t")

    def type_in(part, text):
        cells = {"1a": "stale", "1b": "stale"}
        row = {"code": rows[0]["code"], "cells": cells | {part: text}}
        row["untouched"] = [name for name in cells if name != part]
        assert client.post("/grid/out", json=[row]).status_code == 200
        return marks(out)[rows[0]["code"]]

    return type_in


def test_open_parts_and_doubts_stay(rows, out, typed):
    half = {"code": rows[0]["code"], "1a": "0"}
    grade(out, [half, half])
    row = typed("1a", rows[0]["1a"])
    assert (row["1a"], row["1b"], row["status"]) == ("1", "", "provisional")
    assert "2 rows" in row["notes"]


def test_a_typed_mark_outlasts_the_same_file_and_beats_an_earlier_override(rows, out, typed):
    grade(out, rows)
    assert typed("1a", "0.5 pt")["score"] == "1.5"
    assert grade(out, rows).marks.results[0].score == 1.5
    grade(out, override={(rows[0]["code"], "1a"): "0"})
    assert typed("1a", "0.5 pt")["score"] == "1.5"
    assert typed("1a", "")["score"] == "2"
    assert typed("1a", "")["score"] == "1"
    assert typed("1b", "")["status"] == "missing"


def test_a_refused_mark_does_not_become_the_answer(rows, out, typed):
    grade(out, [rows[0] | {"1a mark": "5"}])
    typed("1b", rows[0]["1b"])
    assert grade(out, override={(rows[0]["code"], "1a"): ""}).marks.results[0].score == 2


def test_a_total_alone_is_not_forgotten(rows, out, typed):
    grade(out, override={(rows[0]["code"], "score"): "2"})
    assert typed("1a", "")["score"] == "2"
