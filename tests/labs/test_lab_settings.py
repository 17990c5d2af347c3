"""What the labs show for their settings. The browser tests hold the reference numbers."""

import re
from fractions import Fraction

import pytest

from fairquiz.core import NOT_IDENTIFIABLE, Table
from fairquiz.document.figures import gap_plot
from fairquiz.document.tree import Line
from fairquiz.labs import selection
from fairquiz.labs.form import Form
from fairquiz.system.wording import wording
from fairquiz.web.app import make_app
from fairquiz.web.site import Site


@pytest.fixture(scope="module")
def client():
    return make_app(Site(frozenset(["localhost"]))).test_client()


def own(population, q, knows):
    query = selection.own_query([(Table(*population), Table(*q))] * 2, knows)
    return selection.read(Form(query, selection.DEFAULTS))


def test_one_hidden_cell_is_the_remainder_only_with_a_total():
    given = (40, 10, 10, 40), ("1/2", 0, "1/2", "1/2")
    assert own(*given, "q-total").groups[0].cells("corrected") == [40, 10, 10, 40]
    without = own(*given, "q")
    assert without.groups[0].cells("corrected") == [40, NOT_IDENTIFIABLE, 10, 40]
    identified = {row.rate.name for row in without.rows() if row.bounds[0].identified}
    assert identified == {"tpr", "npv"}


def test_a_false_assumption_gives_its_own_correction_and_is_flagged():
    lab = own((20, 40, 20, 20), (1, "1/8", "1/4", 1), "representative")
    assert lab.groups[1].cells("corrected") == [40, 10, 10, 40]
    assert lab.misled
    assert not own((20, 40, 20, 20), ["1/8"] * 4, "representative").misled


def test_corners_that_agree_do_not_identify_the_equalized_odds_difference():
    usual = Table(40, 10, 10, 40)
    groups = (usual, Table(1, 1, 1, 1)), (usual, Table("1/2", 0, 0, "1/2"))
    lab = selection.read(Form(selection.own_query(groups, "q-total"), selection.DEFAULTS))
    assert lab.odds_verdict().value is NOT_IDENTIFIABLE


def test_only_the_labs_plot_marks_undefined_gaps_and_does_so_outside_the_frame():
    def slanted(crosses):
        pair = Table(0, 20, 0, 80), Table(0, 0, 40, 60)
        lines = [m for m in gap_plot([pair], wording("en"), crosses).marks if isinstance(m, Line)]
        edge = max(x for line in lines if len(line.points) == 5 for x, _ in line.points)
        ends = [line.points for line in lines if len(line.points) == 2]
        return [min(a, c) > edge for (a, b), (c, d) in ends if a != c and b != d]

    assert slanted(crosses=False) == []
    # Two strokes each for TPR and PPV.
    assert slanted(crosses=True) == [True] * 4


@pytest.mark.parametrize(
    ("lab", "query", "field", "says"),
    [
        ("selection", {"q1fp": "1.5"}, "q1fp", "from 0 to 1,"),
        ("selection", {"q1fp": "1/0"}, "q1fp", "from 0 to 1,"),
        ("selection", {"q1fp": "0.0000001"}, "q1fp", "six decimal places"),
        ("selection", {"c0tp": '"><b>many'}, "c0tp", "Type a mass"),
        ("selection", {"c0tp": "undefined"}, "c0tp", "Type a mass"),
        ("selection", {"c0tp": "-1"}, "c0tp", "Type a mass"),
        ("selection", {"c0tp": "9" * 10**6}, "c0tp", "Type a mass"),
        ("selection", dict.fromkeys(["c1tp", "c1fp", "c1fn", "c1tn"], "0"), "c1tp", "some mass"),
        (
            "selection",
            dict.fromkeys(["q0tp", "q0fp", "q0fn", "q0tn"], "0") | {"knows": "representative"},
            "knows",
            "No population fits",
        ),
        ("selection", {"source": "oracle"}, "source", "no such option"),
        ("selection", {"r": "0"}, "r", "from 1 to 100"),
        ("calibration", {"pi0": "100"}, "pi0", "from 1 to 99"),
        ("calibration", {"tau": "0.5", "lang": "ko"}, "tau", "0부터 100까지"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_gets_a_message_beside_its_field_and_no_results(client, lab, query, field, says):
    query = {"scenario": "own", "lang": "en"} | query
    answer = client.get(f"/labs/{lab}/results", query_string=query).json
    assert (list(answer["errors"]), answer["html"]) == ([field], None)
    page = client.get(f"/labs/{lab}", query_string=query).text
    assert says in re.search(f'<p id="error-{field}".*?</p>', page)[0]
    assert "<b>" not in page
    assert client.post(f"/labs/{lab}/question", query_string=query, json={}).status_code == 400


def test_numbers_may_be_typed_as_in_an_answer():
    typed = {"scenario": "own", "c0tp": "2,000", "q0tp": "12.5%", "q0fp": " 0,25 "}
    group = selection.read(Form(typed, selection.DEFAULTS)).groups[0]
    assert (group.population.tp, group.q.tp, group.q.fp) == (2000, Fraction(1, 8), Fraction(1, 4))


def test_no_key_goes_out_before_its_part_is_answered(client):
    def view(**round):
        return client.post("/labs/calibration/checks?lang=en", json=round)

    first = view().json
    assert (first["outcomes"], first["steps"], first["lab"]) == ([], [], None)
    assert [each["verdict"] for each in view(responses=["1/5", "?", "A"]).json["outcomes"]] == [
        "right"
    ]
    assert view(at=99).status_code == view(at=-1).status_code == 400


def test_both_languages_have_every_phrase():
    assert wording("en", "labs").phrases.keys() == wording("ko", "labs").phrases.keys()


def test_fractions_too_long_for_a_question_are_refused_without_naming_a_file(client):
    names = [name for name in selection.DEFAULTS if name[1:2] in ("0", "1")]
    query = {name: f"500009/{999_001 + 2 * at}" for at, name in enumerate(names)}
    query |= {"scenario": "own", "knows": "total", "lang": "en"}
    answer = client.post("/labs/selection/question", query_string=query, json={})
    assert "more than 40 digits" in answer.json["error"]
    assert ".yaml" not in answer.json["error"]
