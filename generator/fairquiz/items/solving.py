"""What the drawing of variants asks of a part."""

from fairquiz.items.kinds.number import solve_number
from fairquiz.items.kinds.rule import Rule
from fairquiz.items.language.scope import Scope

__all__ = ["can_show", "solve_number"]


def can_show(rule: Rule, scope: Scope, misconception: str) -> bool:
    """Whether some answer to the part would be counted under the misconception."""
    return misconception in rule.misconceptions(scope)
