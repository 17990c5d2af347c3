"""One variant's keys, known mistakes, options and witnesses."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import combinations

from fairquiz.answers import NumberKey, UnreadableError
from fairquiz.answers.grammar import special_words
from fairquiz.answers.kinds import TOLERANCE, near
from fairquiz.answers.parse import read_number
from fairquiz.answers.spellings import usual_spellings
from fairquiz.core import NOT_IDENTIFIABLE, Observation, Table, select
from fairquiz.document.plain import one_line_text
from fairquiz.document.tree import Blocks
from fairquiz.errors import InputError
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.functions.selection import Finding
from fairquiz.messages import Message
from fairquiz.quizzes.parts import Part
from fairquiz.quizzes.questions import Question


def check_marking(question: Question) -> None:
    for part, options in zip(question.parts, question.statement.options, strict=True):
        _check_marks(part)
        _check_options(part, options)
        if isinstance(part.key, NumberKey) and part.key.value is NOT_IDENTIFIABLE:
            _check_witnesses(question, part)


def _check_marks(part: Part) -> None:
    key = part.key
    if key.input.shape == "lines":
        return
    right = [key.typed]
    wrong = [mistake.answer for mistake in part.mistakes]
    if isinstance(key, NumberKey):
        right += usual_spellings(key.value, key.places(key.value))
        wrong += [each for m in key.mistakes for each in usual_spellings(m, key.places(m))]
    for responses, full in ((right, True), (wrong, False)):
        for response in responses:
            with suppress(UnreadableError):
                if (key.mark(response).credit == 1) == full:
                    continue
            fault = "checks.key not full" if full else "checks.mistake full"
            raise InputError(Message(fault, response=response), part.rule.place)


def _check_options(part: Part, options: dict[str, Blocks]) -> None:
    values = {}
    for text in map(one_line_text, options.values()):
        # "TPR = 0.5" and "FPR = 0.5" are two options, and so are two ways to work a number out.
        bare = re.sub(r"[() ]", "", text).lower()
        if re.fullmatch(r"≈?[-−+]?[\d.,/%]+", bare) or bare.rstrip(".") in special_words():
            with suppress(UnreadableError):
                values[text] = read_number(re.sub(r"[()]", "", text)).value
    for a, b in combinations(values, 2):
        # Options that a part's own tolerance tells apart may lie closer.
        if near(values[a], values[b], Fraction(0) if part.rule.tolerance else 2 * TOLERANCE):
            raise InputError(Message("checks.one value", a=a, b=b), part.rule.place)


def _findings(question: Question, expression: Expression) -> Iterator[Finding]:
    """The bounds that an expression rests on."""
    derived = question.slot.item.derived_in(question.draw.variant.case)
    names = sorted(expression.names)
    for name in names:
        if isinstance(value := question.scope.get(name), Finding):
            yield value
        elif name in derived:
            names += sorted(derived[name].names - {*names})


def _check_witnesses(question: Question, part: Part) -> None:
    answers = part.rule.expressions
    proofs = [each for answer in answers for each in _findings(question, answer) if _disagree(each)]
    if not proofs:
        raise InputError(
            Message("checks.no witnesses"), answers[0].place if answers else part.rule.place
        )
    question.scope.shown = []
    solution = question.slot.item.solution.of(question.draw.variant.case)
    solution.render(question.scope)
    if not any(_are_shown(proof, question.scope.shown) for proof in proofs):
        raise InputError(Message("checks.witnesses not drawn"), solution.place)


def _worlds(finding: Finding) -> list[tuple[Table, ...]]:
    witnesses = finding.bounds.witnesses or ()
    return [each if isinstance(each, tuple) else (each,) for each in witnesses]


def _fits(population: Table, known: Observation) -> bool:
    shows = select(population, known.inclusion_in(population)) == known.observed
    return shows and known.total in (None, population.total)


def _disagree(finding: Finding) -> bool:
    """Whether two worlds show what was observed, yet differ in the rate or in its gap."""
    values = set()
    for world in _worlds(finding):
        if not all(map(_fits, world, finding.known)):
            return False
        rates = [finding.rate(table).value for table in world]
        values.add(rates[0] if len(rates) == 1 else rates[1] - rates[0])
    return len(values) == 2


def _are_shown(finding: Finding, shown: list[object]) -> bool:
    """A group that is the same in both worlds need not be drawn again."""
    groups = zip(*_worlds(finding), strict=True)
    return all(a == b or (a in shown and b in shown) for a, b in groups)
