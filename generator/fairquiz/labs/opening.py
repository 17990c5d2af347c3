"""Opening a question of the bank in a lab."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from fairquiz.core import Observation, Table, reweight
from fairquiz.items import bank
from fairquiz.items.parameters import from_json
from fairquiz.labs import calibration, selection
from fairquiz.labs.form import Form, address
from fairquiz.labs.selection import own_query, uniform
from fairquiz.quizzes.questions import Question

_Given = Mapping[str, Any]
_Query = dict[str, str]


def _fitting(observed: Table, q: Table | None, total: Fraction | None) -> tuple[Table, Table]:
    known = Observation(observed, q, total)
    population = known.samples()[-1]
    return population, Table(*known.inclusion_in(population))


def _observation(given: _Given) -> _Query:
    knows = "-".join(name for name in ("q", "total") if given.get(name) is not None) or "nothing"
    q, total = given["q"], given.get("total")
    tables = given.get("reference") or given["observed"], given["observed"]
    return own_query([_fitting(observed, q, total) for observed in tables], knows)


def _population(given: _Given) -> _Query:
    return own_query([(given["population"], given["q"])] * 2, "q-total")


def _inferred(given: _Given) -> _Query:
    population = given["population"]
    q = Table(*Observation(given["observed"]).inclusion_in(population))
    return own_query([(population, q)] * 2, "q-total")


def _hidden_gap(given: _Given) -> _Query:
    pairs = (given["observed0"], uniform(given["q0"])), (given["observed1"], given["q1"])
    return own_query([(reweight(observed, q), q) for observed, q in pairs], "q")


def _two_worlds(given: _Given) -> _Query:
    worlds = (given["world_a"], uniform(given["q_a"])), (given["world_b"], given["q_b"])
    return own_query(worlds, "total")


def _representative(given: _Given) -> _Query:
    groups = [(given[f"population{g}"], uniform(given["r"] / (100, 200)[g])) for g in (0, 1)]
    return own_query(groups, "representative")


def _model(given: _Given) -> _Query | None:
    """The lab has one rho and one tau for both groups."""
    if any(given.get(f"{name}0") != given.get(f"{name}1") for name in ("rho", "tau")):
        return None
    aliases = {"pi0": ["pi"], "pi1": ["pi"], "rho": ["rho0"], "tau": ["tau0", "after"]}
    return {
        slider: str(100 * given[name])
        for slider, others in aliases.items()
        for name in (slider, *others)
        if name in given
    }


_OBSERVATIONS = (
    *("build-a-world", "recover-population", "review-a-claim", "sharp-bounds", "zero-inclusion"),
    *("undefined-or-unidentified", "what-would-help", "which-rates-survive"),
)
_POPULATIONS = ("expected-not-sampled", "observed-from-population", "selection-or-inclusion")
_MODELS = (
    *("balance-gap", "bin-masses", "brier-risk", "class-means", "threshold-rates"),
    *("threshold-two-groups", "what-threshold-changes"),
)
_SETTINGS: dict[str, Callable[[_Given], _Query | None]] = {
    **dict.fromkeys(_OBSERVATIONS, _observation),
    **dict.fromkeys(_POPULATIONS, _population),
    **dict.fromkeys(_MODELS, _model),
    "infer-inclusion": _inferred,
    "hidden-gap": _hidden_gap,
    "two-worlds": _two_worlds,
    "representative-sample": _representative,
}


def lab_address(question: Question) -> str | None:
    """None unless a lab can show the question's very numbers."""
    item = question.slot.item
    # A teacher's own item may have the id of one in the bank, and other parameters.
    if item.id not in _SETTINGS or item.source != bank.read_source(bank.items()[item.id]):
        return None
    parameters = question.draw.variant.parameters
    query = _SETTINGS[item.id]({name: from_json(data) for name, data in parameters.items()})
    if query is None:
        return None
    lab = selection if item.entry.topic == "selection" else calibration
    lab.read(form := Form(query, lab.DEFAULTS))
    origin = "worlds" if item.id == "two-worlds" else "question"
    return None if form.errors else address(item.entry.topic, query | {"from": origin})
