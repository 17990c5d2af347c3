"""Options that a student could learn to tick, or to pass over, without reading the question."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest

from fairquiz.checks.advice import Advice
from fairquiz.items.item import Item
from fairquiz.items.kinds.options import OptionsRule
from fairquiz.items.variants import variants
from fairquiz.messages import Message

_TRIED = 200
"""Variants of each case, whatever the number of draws, so that the advice does not depend on it."""


def options_advice(item: Item) -> Iterator[Advice]:
    rules = {
        at: rule
        for at, rule in enumerate(item.parts)
        if isinstance(rule, OptionsRule) and rule.input.shape in ("one", "many")
    }
    truths: defaultdict[tuple[int, str], set[bool]] = defaultdict(set)
    options = {(at, each.name): each for at, rule in rules.items() for each in rule.options}
    cases = (islice(variants(item, case, "options"), _TRIED) for case in item.chosen_cases())
    for in_turn in zip_longest(*cases):
        if all(len(truths[each]) == 2 for each in options):
            return
        for variant in filter(None, in_turn):
            scope = variant.scope(item)
            for at, rule in rules.items():
                right = rule.right(scope)
                for option in rule.offered(scope):
                    truths[at, option.name].add(option.name in right)
    for (at, name), option in options.items():
        if len(seen := truths[at, name]) == 1:
            key = "checks.always right" if True in seen else "checks.never right"
            yield Advice("options", Message(key, option=name), option.text.place)
