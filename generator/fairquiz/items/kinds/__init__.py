"""The kinds of answer. A kind is a module with a subclass of Rule, and a row of KINDS."""

from fairquiz.items.kinds.choice import ChoiceRule
from fairquiz.items.kinds.construct import ConstructRule
from fairquiz.items.kinds.explain import ExplainRule
from fairquiz.items.kinds.number import NumberRule
from fairquiz.items.kinds.order import OrderRule
from fairquiz.items.kinds.rule import Rule
from fairquiz.items.kinds.select import SelectRule

KINDS: dict[str, type[Rule]] = {
    rule.kind: rule
    for rule in (NumberRule, ChoiceRule, SelectRule, OrderRule, ConstructRule, ExplainRule)
}


def implied_kind(has_options: bool) -> type[Rule]:
    """The kind of a part that names none."""
    return ChoiceRule if has_options else NumberRule
