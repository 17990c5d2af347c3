"""The number kind: a value, "undefined" or "not identifiable"."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil
from typing import Any, NamedTuple, Self, cast, get_args

from fairquiz.answers.kinds import TOLERANCE, Input, Key, Measure, NumberKey, Tolerance, near
from fairquiz.core import Approximate, NoNumber, Step, Value
from fairquiz.core.approximate import SIGN, shortened
from fairquiz.core.values import ratio
from fairquiz.document import numerals
from fairquiz.document.tree import Blocks, Math, Paragraph, Text
from fairquiz.errors import InputError
from fairquiz.items.kinds.fields import FieldReader, MistakeRule, applies
from fairquiz.items.kinds.rule import CHOICES, Common, KnownMistake, Recorded, Rule, Solved, chosen
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.scope import Scope, plain
from fairquiz.items.language.vocabulary import describe
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node, listed


class Mistake(NamedTuple):
    rule: MistakeRule
    value: Value
    working: Any
    """The value with its steps, where it has any."""


class Values(NamedTuple):
    key: Value
    working: Any
    mistakes: list[Mistake]
    """Those that no response could confuse with the key or with each other."""
    coinciding: list[MistakeRule]


@dataclass(frozen=True)
class NumberRule(Rule):
    kind = NumberKey.kind
    required = ("answer",)
    optional = ("name", "measure", "may_be", "mistakes", "tolerance")

    answer: Expression
    measure: Measure
    may_be: tuple[NoNumber, ...]
    mistakes: tuple[MistakeRule, ...]

    @classmethod
    def read(cls, common: Common, fields: dict[str, Node], reader: FieldReader) -> Self:
        specials = [special.value for special in NoNumber]
        allowed = {each.one_of("answer", specials) for each in listed(fields, "may_be")}
        measure = "value"
        if "measure" in fields:
            measure = fields["measure"].one_of("measure", get_args(Measure))
        name = fields["name"].text() if "name" in fields else None
        return cls(
            *common,
            name=name,
            tolerance=_tolerance(fields["tolerance"], measure) if "tolerance" in fields else None,
            answer=reader.derived[name] if name else reader.expression(fields["answer"]),
            measure=cast(Measure, measure),
            may_be=tuple(special for special in NoNumber if special.value in allowed),
            mistakes=reader.mistakes(fields, numeric=True),
        )

    @cached_property
    def input(self) -> Input:
        return Input("number", specials=self.may_be, measure=self.measure)

    def apart(self, a: Value, b: Value, tolerance: Fraction) -> Fraction:
        """How far two answers must lie from each other for no response to count as both."""
        if self.tolerance:
            tolerance, relative = self.tolerance
            if relative and isinstance(a, Fraction) and isinstance(b, Fraction):
                return tolerance * (abs(a) + abs(b))
        return ratio(
            0 if self.measure == "count" else 2 * tolerance.numerator, tolerance.denominator
        )

    def confusable(self, a: Value, b: Value, tolerance: Fraction) -> bool:
        return near(a, b, self.apart(a, b, tolerance))

    def solve(self, scope: Scope, labels: dict[str, str], tolerance: Fraction) -> Solved:
        value, working, found, _ = solve_number(self, scope, TOLERANCE if labels else tolerance)
        known = {each.value: each.rule.misconception for each in found}
        mistakes = [
            KnownMistake(str(wrong), each.misconception, each.feedback, steps, working)
            for each, wrong, steps in found
        ]
        amount, relative = self.tolerance or (tolerance, False)
        key = NumberKey(value, self.measure, amount, known, self.may_be, relative)
        return Solved(key, mistakes, working)

    @classmethod
    def recorded_key(cls, recorded: Recorded) -> Key:
        known = {recorded_value(wrong): name for wrong, name in recorded.mistakes.items()}
        value = recorded_value(str(recorded.answer))
        measure = recorded.measure or "value"
        return NumberKey(value, measure, recorded.tolerance, known, relative=recorded.relative)

    def draw_options(self, scope: Scope, rng: RandomStream, tolerance: Fraction) -> tuple[str, ...]:
        return _choices(self, scope, max(tolerance, TOLERANCE), rng)

    def option_texts(self, values: list[str], scope: Scope) -> list[Blocks]:
        numbers = {text: n for text in values if isinstance(n := recorded_value(text), Fraction)}
        shown = dict(zip(numbers, map(Math, _in_one_form([*numbers.values()])), strict=True))
        return [(Paragraph((shown.get(value) or Text(scope.wording(value)),)),) for value in values]

    @property
    def known(self) -> Sequence[MistakeRule]:
        return self.mistakes

    def misconceptions(self, scope: Scope) -> Collection[str | None]:
        return [each.rule.misconception for each in solve_number(self, scope, TOLERANCE).mistakes]

    @property
    def expressions(self) -> Sequence[Expression]:
        return [self.answer]

    def follows(self, scope: Scope, key: Key, response: str, printed: Sequence[str]) -> bool:
        value = plain(self.answer(scope))
        if not isinstance(value, Fraction | NoNumber):
            return False
        if isinstance(key, NumberKey):
            return replace(key, value=value).mark(response).credit == 1
        picked = chosen(key, response, printed)
        if type(value) is Approximate:
            # An earlier option holds fewer digits than the value that it stands for.
            return any(near(recorded_value(each), value, abs(value) / 10**9) for each in picked)
        return picked == {str(value)}


def _tolerance(node: Node, measure: str) -> Tolerance:
    if measure == "count":
        node.fail(Message("parts.count tolerance"))
    text = node.text().strip()
    if not text.endswith("%"):
        return Tolerance(node.number(Message("quantities.tolerance"), Fraction(1, 10**6), 10**6))
    percentage = Node(text.removesuffix("%"), node.place, node.key_place)
    what = Message("parts.relative tolerance")
    return Tolerance(percentage.number(what, Fraction(1, 1000), 20) / 100, relative=True)


def _in_one_form(numbers: list[Fraction]) -> list[str]:
    """Options in TeX, so that the form does not single out the key."""
    if Approximate not in map(type, numbers):
        decimals = all(numerals.terminating(number, 4) for number in numbers)
        return [numerals.as_tex(number, decimals, slash=True) for number in numbers]
    gaps = [b - a for a, b in pairwise(sorted(numbers))]
    places = max(numerals.significant_places(each, 2) for each in (*numbers, *gaps))
    return [rf"\approx {numerals.rounded(number, places)}" for number in numbers]


@lru_cache(maxsize=65536)
def recorded_value(text: str) -> Value:
    if text.startswith(SIGN):
        return Approximate(text.removeprefix(SIGN))
    return NoNumber(text) if text[0].isalpha() else Fraction(text)


def _number(value: Any) -> Any:
    if type(value) not in (Step, Fraction, Approximate, NoNumber):
        raise ValueError(Message("parts.no number", value=describe(value)))
    return value


def _as_recorded(working: Any) -> Value:
    """A key is the same whether it is worked out or read from the record."""
    value: Value = plain(working)
    return value if isinstance(value, NoNumber) else shortened(value)


def solve_number(rule: NumberRule, scope: Scope, tolerance: Fraction) -> Values:
    working = rule.answer(scope, _number)
    key = _as_recorded(working)
    if isinstance(key, NoNumber) and key not in rule.may_be:
        raise InputError(Message("parts.special answer", key=key), rule.answer.place)
    if rule.measure == "count" and isinstance(key, Fraction) and key.denominator != 1:
        raise InputError(Message("parts.count not whole", key=key), rule.answer.place)
    solved = Values(key, working, [], [])
    taken = [key]
    for mistake in rule.mistakes:
        if not applies(mistake, scope):
            continue
        wrong = mistake.value(scope, _number)
        value = _as_recorded(wrong)
        if any(rule.confusable(value, other, tolerance) for other in taken):
            solved.coinciding.append(mistake)
        else:
            solved.mistakes.append(Mistake(mistake, value, wrong))
            taken.append(value)
    return solved


def _choices(
    rule: NumberRule, scope: Scope, tolerance: Fraction, rng: RandomStream
) -> tuple[str, ...]:
    """The key and its mistakes as a choice.

    Every variant offers as many numbers, and each special answer that any variant can have.
    """
    solved = solve_number(rule, scope, TOLERANCE)
    mistakes = [each.value for each in solved.mistakes if isinstance(each.value, Fraction)]
    # Where the key is no number, any of the numbers can stand in for it.
    stand_ins = mistakes or [Fraction(1, 2) if rule.measure == "value" else Fraction(20)]
    key = solved.key if isinstance(solved.key, Fraction) else rng.pick(stand_ins)
    # A fraction among whole masses, or 348/1517 beside 1/4, would be no temptation.
    masses = rule.measure != "value" and key.denominator == 1
    largest = 1 if masses else max(100, 10 * key.denominator)
    if type(key) is not Approximate:
        mistakes = [m for m in mistakes if type(m) is Fraction and m.denominator <= largest]
    apart = rule.apart(key, key, tolerance)
    numbers = [key]
    alike, beyond = _look_alikes(key, mistakes, masses, apart, rng)
    candidates = [*rng.shuffled(mistakes), *alike]
    # The key's rank is drawn first, so that "the smallest" or "the middle one" is no strategy.
    below = rng.below(CHOICES)
    room = {True: below, False: CHOICES - 1 - below}
    for ranked, values in ((True, candidates), (False, candidates + beyond)):
        for value in values:
            wanted = room[value < key] > 0 if ranked else len(numbers) < CHOICES
            if wanted and not any(rule.confusable(value, n, tolerance) for n in numbers):
                numbers.append(value)
                room[value < key] -= 1
    return tuple(map(str, [*rng.shuffled(numbers), *rule.may_be]))


def _look_alikes(
    key: Fraction, mistakes: list[Fraction], masses: bool, apart: Fraction, rng: RandomStream
) -> tuple[list[Fraction], list[Fraction]]:
    """Numbers of like denominator and size on both sides of the key: in its range, and beyond.

    The second are for a wide tolerance, which may leave too little room in the range.
    """
    is_share = abs(key) <= 1 and not masses
    unit = Fraction(1, key.denominator)
    if type(key) is Approximate:
        unit = abs(key) / (12 + rng.below(12))
    elif is_share and key.denominator < 8:
        unit /= 4 if key.denominator > 1 else 10
    elif not is_share and abs(key) >= 20 and key % 5 == 0:
        unit = Fraction(10 if abs(key) >= 60 and key % 10 == 0 else 5)
    unit *= max(1, ceil(apart / unit))
    reach = max(6, min(int(abs(key) / unit * 2 / 3), 40))
    values = [key + steps * unit for steps in rng.shuffled(range(-reach, reach + 1))]
    if type(key) is Approximate:
        # Each is moved a little, so that the key is no multiple of the distances between them.
        moved = (each + unit * Fraction(1 + rng.below(999), 2000) for each in values)
        values = [shortened(Approximate(each)) for each in moved]
    signed = any(each < 0 for each in (key, *mistakes))
    within = [v for v in values if (signed or v >= 0) and (abs(v) <= 1 or not is_share)]
    return within, sorted({*values} - {*within}, reverse=True)
