"""Reading and marking a response. The kinds of answer are in items/kinds."""

from fairquiz.answers.kinds import NEAR_MISSES, ChoiceKey, Input, Key, Mark, NumberKey
from fairquiz.answers.parse import UnreadableError

__all__ = ["NEAR_MISSES", "ChoiceKey", "Input", "Key", "Mark", "NumberKey", "UnreadableError"]
