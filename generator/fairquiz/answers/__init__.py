"""Answer kinds: how each reads a response, marks it and states its key."""

from fairquiz.answers.kinds import (
    NEAR_MISSES,
    ChoiceKey,
    ConstructKey,
    ExplainKey,
    Input,
    Key,
    Mark,
    NumberKey,
    OrderKey,
    SelectKey,
)
from fairquiz.answers.parse import UnreadableError

__all__ = [
    "NEAR_MISSES",
    "ChoiceKey",
    "ConstructKey",
    "ExplainKey",
    "Input",
    "Key",
    "Mark",
    "NumberKey",
    "OrderKey",
    "SelectKey",
    "UnreadableError",
]
