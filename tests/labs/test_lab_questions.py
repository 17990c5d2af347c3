"""From a lab's settings to a question, and from a question to a lab."""

import random
from fractions import Fraction
from urllib.parse import parse_qsl, urlsplit

import pytest

from fairquiz.answers.kinds import TOLERANCE
from fairquiz.core import Table
from fairquiz.items import bank
from fairquiz.items.loading import load_item
from fairquiz.items.parameters import from_json
from fairquiz.items.random_streams import RandomStream
from fairquiz.items.variants import variants
from fairquiz.labs import calibration, questions, selection
from fairquiz.labs.form import Form
from fairquiz.labs.opening import lab_address
from fairquiz.quizzes.options import draw_options
from fairquiz.quizzes.questions import Draw, Question
from fairquiz.quizzes.quiz import load_quiz
from fairquiz.quizzes.slots import fill_slots, whole_item
from fairquiz.system.wording import wording
from support import write


def read(lab, query):
    return lab.read(Form(query, lab.DEFAULTS))


def keys(offer):
    return [
        part.key.stated(wording("en")).split()[0] for part in offer.question(wording("en")).parts
    ]


@pytest.mark.parametrize(
    ("lab", "query", "item", "expected"),
    [
        (selection, {"scenario": "unknown"}, "sharp-bounds", ["4/15", "14/15"]),
        (selection, {"scenario": "known"}, "recover-population", ["20", "1/2"]),
        (selection, {"scenario": "zeros"}, "zero-inclusion", ["not"]),
        (
            selection,
            {"scenario": "representative"},
            "representative-sample",
            ["20", "−3/10", "2/3"],
        ),
        (selection, {"scenario": "empty"}, "signed-gap", ["undefined", "7/10", "undefined"]),
        (calibration, {"rho": "0"}, "balance-gap", ["2/5", "2/5"]),
    ],
)
def test_the_first_question_asks_what_the_lab_shows(lab, query, item, expected):
    first = questions.made(read(lab, query))[0]
    assert first.draw.slot.item.id == item
    assert keys(first)[: len(expected)] == expected


def odd_settings(count):
    chance = random.Random(7)
    for _ in range(count):
        groups = [
            (
                Table(*chance.choices([0, 5, 30, "25/2", 7, 1], k=3), 10),
                Table(1, *chance.choices([0, 1, "1/3", "1/8"], k=3)),
            )
            for _ in range(2)
        ]
        yield read(selection, selection.own_query(groups, chance.choice(selection.KNOWLEDGE)))
        pis = chance.choices(["1", "50", "99"], k=2)
        ends = chance.choices(["0", "1", "50", "100"], k=2)
        yield read(calibration, dict(zip(calibration.SLIDERS, pis + ends, strict=True)))


def test_odd_settings_make_questions_that_a_quiz_file_asks_alike(tmp_path):
    offers = [offer for lab in odd_settings(15) for offer in questions.made(lab)]
    for offer in offers:
        question = offer.question(wording("ko"))
        assert question.statement.stem and question.solution and question.feedback
    each_item = {offer.draw.slot.item.id: offer for offer in offers}.values()
    quiz = write(tmp_path / "q.yaml", "questions:\n" + "".join(f"- {o.line}\n" for o in each_item))
    for slot, offer in zip(fill_slots(load_quiz(quiz), RandomStream("s")), each_item, strict=True):
        assert slot.fixed
        assert next(variants(slot.item, slot.cases[0], "s")).identity == offer.draw.variant.identity


def asked(path):
    slot = whole_item(1, item := load_item(path))
    for case in slot.cases:
        variant = next(variants(item, case, "lab"))
        draw = Draw(
            "", slot, variant, item.stories[0], draw_options(slot, variant, RandomStream("s"))
        )
        given = {name: from_json(data) for name, data in variant.parameters.items()}
        yield Question(draw, wording("en"), TOLERANCE), given


def opened(lab, question):
    address = lab_address(question)
    return address and read(lab, dict(parse_qsl(urlsplit(address).query)))


@pytest.mark.parametrize("item", sorted(set(bank.topics()["selection"]) - {"is-it-representative"}))
def test_the_selection_lab_shows_a_questions_own_tables_and_knowledge(item):
    for question, given in asked(bank.items()[item]):
        g0, g1 = opened(selection, question).groups
        shown = {"observed": g1.observed, "population": g1.population, "total": g1.known.total}
        shown |= {"observed0": g0.observed, "observed1": g1.observed, "q1": g1.q, "q_b": g1.q}
        shown |= {"population0": g0.population, "population1": g1.population}
        shown |= {"world_a": g0.population, "world_b": g1.population}
        shown["q"] = g1.known.q and Table(*g1.known.q)
        assert {name: shown[name] for name in given if name in shown} == {
            name: given[name] for name in given if name in shown
        }
        assert shown.keys() & given.keys()


def test_the_calibration_lab_opens_only_what_its_one_rho_and_tau_can_show():
    refused = []
    for question, given in asked(bank.items()["threshold-two-groups"]):
        lab = opened(calibration, question)
        refused.append(lab is None)
        assert refused[-1] == ((given["rho0"], given["tau0"]) != (given["rho1"], given["tau1"]))
    assert any(refused)
    settings = {"pi0": "13", "pi1": "77", "rho": "31", "tau": "13"}
    offer = questions.made(read(calibration, settings))[2]
    lab = opened(calibration, offer.question(wording("en")))
    assert [lab.pi0, lab.pi1, lab.rho, lab.tau] == [Fraction(n, 100) for n in (13, 77, 31, 13)]


def test_a_teachers_item_under_a_banks_id_has_no_lab(tmp_path):
    source = bank.read_source(bank.items()["class-means"])
    question, _ = next(asked(write(tmp_path / "own.yaml", source + "\n# Changed\n")))
    assert lab_address(question) is None
