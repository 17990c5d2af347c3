"""The labs' questions: the bank's reference examples, and its items with a lab's numbers."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from fairquiz.answers.kinds import TOLERANCE
from fairquiz.api.titles import title_in
from fairquiz.core import ACCURACY, FPR, PPV, TPR, Cell, Rate, Table
from fairquiz.items import bank
from fairquiz.items.loading import load_item
from fairquiz.items.parameters import to_json
from fairquiz.items.random_streams import RandomStream
from fairquiz.items.variants import Variant, suited_story, variants
from fairquiz.labs.calibration import Calibration
from fairquiz.labs.selection import Selection
from fairquiz.quizzes.options import draw_options
from fairquiz.quizzes.questions import Draw, Question
from fairquiz.quizzes.quiz import load_quiz
from fairquiz.quizzes.slots import Slot, fill_slots, whole_item
from fairquiz.system.wording import Wording

_SEED = "labs"
_BEYOND_REFERENCE = {
    "calibration": [
        ("can-all-three-hold", "unequal"),
        ("can-all-three-hold", "equal"),
        ("prove-the-theorem", "subtract"),
    ]
}
"""Items and their cases, for what the reference examples do not ask."""
_Pins = tuple[str, dict[str, Any]]


class Offer(NamedTuple):
    """A question that is the same at every visit, so that a kept answer keeps its meaning."""

    draw: Draw
    line: str = ""
    """The mapping that asks it in a quiz file, if it was made from a lab's settings."""

    def title(self, wording: Wording) -> str:
        title = title_in(wording.language, self.draw.slot.item.entry.title)
        rate = self.draw.variant.parameters.get("rate")
        return f"{title} ({wording(rate.lower())})" if rate else title

    def question(self, wording: Wording) -> Question:
        return Question(self.draw, wording, TOLERANCE)


def _draw(slot: Slot, variant: Variant) -> Draw:
    rng = RandomStream(_SEED, slot.item.id)
    story = suited_story(slot.item, variant, rng.pick(slot.item.stories))
    return Draw("", slot, variant, story, draw_options(slot, variant, rng))


@cache
def checks(topic: str) -> list[Offer]:
    slots = fill_slots(load_quiz(bank.quizzes()["reference"]), RandomStream(_SEED))
    cases = [(slot, slot.cases[0]) for slot in slots if slot.item.entry.topic == topic]
    for item, case in _BEYOND_REFERENCE.get(topic, []):
        cases.append((_slot(item), _slot(item).item.cases[case]))
    return [Offer(_draw(slot, next(variants(slot.item, case, _SEED)))) for slot, case in cases]


def titles(offers: list[Offer], wording: Wording) -> list[str]:
    """Offers that share a title are numbered."""
    plain = [each.title(wording) for each in offers]
    return [
        f"{title} ({plain[: at + 1].count(title)})" if plain.count(title) > 1 else title
        for at, title in enumerate(plain)
    ]


def made(lab: Selection | Calibration) -> list[Offer]:
    """One question or more, the nearest to what the lab shows first."""
    pins = _of_selection(lab) if isinstance(lab, Selection) else _of_calibration(lab)
    return [_offer(item, parameters) for item, parameters in pins]


@cache
def _slot(item: str) -> Slot:
    return whole_item(1, load_item(bank.items()[item]))


def _offer(item: str, parameters: dict[str, Any]) -> Offer:
    slot = _slot(item)
    variant = Variant(slot.cases[0].name, {k: to_json(v) for k, v in parameters.items()})
    pins = ", ".join(f"{name}: {_spelled(value)}" for name, value in parameters.items())
    return Offer(_draw(slot, variant), f"{{item: {item}, parameters: {{{pins}}}}}")


def _spelled(value: Any) -> str:
    if isinstance(value, Table):
        return f"'Table({', '.join(map(str, value))})'"
    if isinstance(value, Rate | Cell):
        return value.name.upper()
    return "none" if value is None else str(value)


# Pinned numbers skip an item's requirements, so an item is offered only for numbers of the kind
# that its solution was written for.


def _of_selection(lab: Selection) -> Iterator[_Pins]:
    g0, g1 = lab.groups
    known, ordinary = g1.known, all(g1.population)
    hidden = len(known.hidden)
    seen = {"observed": g1.observed, "q": None if known.q is None else g1.q}
    knowledge = seen | {"total": known.total}
    if lab.scenario == "representative":
        populations = {"population0": g0.population, "population1": g1.population}
        pins = {"rate": TPR, "cell": Cell.TP, "r": Fraction(lab.r)}
        yield "representative-sample", pins | populations
    elif lab.knows == "representative":
        pass
    elif ordinary and not hidden:
        yield from (("recover-population", {"rate": rate} | seen) for rate in (TPR, FPR))
    elif ordinary and (hidden == 1 or (hidden == 2 and known.total)):
        yield from (("zero-inclusion", {"rate": rate} | knowledge) for rate in (TPR, ACCURACY))
    if ordinary and known.free and (all(g1.observed) if known.q is None else hidden == 2):
        yield "sharp-bounds", {"rate": TPR} | knowledge
    if ordinary and all(g1.q):
        yield "observed-from-population", {"rate": TPR, "population": g1.population, "q": g1.q}
    if g0.population != g1.population:
        tables = {"g0": g0.population, "g1": g1.population}
        yield from (("signed-gap", {"rate": rate} | tables) for rate in (TPR, PPV))
    else:
        yield "rate-from-table", {"rate": ACCURACY, "t": g1.population}


def _of_calibration(lab: Calibration) -> Iterator[_Pins]:
    pis = {"pi0": lab.pi0, "pi1": lab.pi1}
    models = pis | {"rho0": lab.rho, "rho1": lab.rho}
    yield "balance-gap", models
    if lab.pi0 != lab.pi1:
        yield "brier-risk", pis | {"rho": lab.rho}
    if lab.tau and 0 < lab.rho < 1:
        if lab.pi0 == lab.pi1:
            yield "threshold-rates", {"pi": lab.pi1, "rho": lab.rho, "tau": lab.tau}
        else:
            yield "threshold-two-groups", models | {"tau0": lab.tau, "tau1": lab.tau}
    yield "class-means", {"pi": lab.pi1, "rho": lab.rho}
