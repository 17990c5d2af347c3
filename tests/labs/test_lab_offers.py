"""Every question that a lab offers can be opened, given up and read to its solution's end."""

from itertools import product

import pytest

from fairquiz.core import Table
from fairquiz.errors import InputError, Place
from fairquiz.labs import calibration, questions, selection
from fairquiz.labs.form import Form
from fairquiz.messages import Message
from fairquiz.web.app import make_app
from fairquiz.web.site import Site

SCENARIOS = [
    {"scenario": scenario, "world": world, "r": r}
    for scenario, world, r in product(selection.SCENARIOS, selection.WORLDS, ["1", "100"])
]
EXTREME_GROUPS = [
    (Table(10**6, "1/1000000", 10**6, 7), Table("1/1000000", 1, "999999/1000000", 1)),
    (Table(1, 0, 0, 0), Table(1, 1, 1, 1)),
    (Table(0, 1, 0, 1), Table(1, 1, 1, 0)),
    (Table(1, 2, 3, 4), Table(0, 1, 0, 0)),
    (Table(1, 2, 3, 4), Table(0, 1, 0, 1)),
    (Table(1, 2, 3, 4), Table(1, 1, 0, 1)),
]
OWN = [
    selection.own_query([first, group], knows)
    for group, knows in product(EXTREME_GROUPS, selection.KNOWLEDGE)
    for first in (group, EXTREME_GROUPS[1])
]
SLIDERS = [
    dict(zip(calibration.SLIDERS, each, strict=True))
    for each in product(["1", "99"], ["1", "99"], ["0", "1", "99", "100"], ["0", "1", "100"])
]


@pytest.fixture(scope="module")
def client():
    return make_app(Site(frozenset(["localhost"]))).test_client()


def finished(client, address, query, at):
    asked = {"at": at, "responses": [""] * 9}
    answer = client.post(address, query_string=query, json=asked)
    assert answer.status_code == 200, (query, at, answer.json)
    view = answer.json
    assert view["steps"] and len(view["outcomes"]) == len(view["parts"]) > 0
    return view


@pytest.mark.parametrize(
    ("lab", "settings"),
    [(selection, SCENARIOS), (selection, OWN), (calibration, SLIDERS + calibration.TOUR)],
    ids=["scenarios", "own numbers", "sliders"],
)
def test_every_made_question_opens(client, lab, settings):
    name = "selection" if lab is selection else "calibration"
    distinct = {
        offer.line: (query, at)
        for query in settings
        for at, offer in enumerate(questions.made(lab.read(Form(query, lab.DEFAULTS))))
    }
    assert len(distinct) > 10
    for (line, (query, at)), language in product(distinct.items(), ["en", "ko"]):
        view = finished(client, f"/labs/{name}/question", query | {"lang": language}, at)
        assert view["line"] == line


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", ["selection", "calibration"])
def test_every_check_question_opens_under_a_title_of_its_own(client, name, language):
    address, query = f"/labs/{name}/checks", {"lang": language}
    titles = finished(client, address, query, 0)["titles"]
    assert len(set(titles)) == len(titles) == 6
    assert [finished(client, address, query, at)["title"] for at in range(6)] == titles


def test_an_error_gives_its_own_cause_and_no_file(client, monkeypatch):
    def fail(lab):
        raise InputError(Message("core.large power"), Place("/home/ann/item.yaml", 3))

    monkeypatch.setattr(questions, "made", fail)
    said = client.post("/labs/selection/question?lang=en", json={}).json["error"]
    assert "this power is too large" in said and "item.yaml" not in said
